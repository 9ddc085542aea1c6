//! What the commands that ask about one scenario have in common.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use clap::Args;

use super::batch::{Batch, Job};
use super::console::{Console, Exit, Printout};
use super::flags::{LookFlags, ReadingFlags};
use super::inputs::{self, Input};
use super::output::formats;
use super::progress::Bar;
use super::sources::Sources;
use super::values::spelt;
use crate::analysis::dispute::Photo;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::question::{self, Answer, Question, Situation};
use crate::analysis::refusal::Refusal;
use crate::analysis::remarks;
use crate::analysis::review::game::Review;
use crate::error::Error;
use crate::export::warnings;
use crate::picture::content::answers;
use crate::picture::layout::graph::Graph;
use crate::picture::scene::model::Scene;
use crate::picture::style::look::Look;
use crate::picture::style::theme_file::Themes;
use crate::replay::{Node, Replay};
use crate::report::{answer, check, diagnostic};
use crate::rules::Board;
use crate::rules::table::board::PastEdge;
use crate::scenario::{Address, Crop, Scenario, Script};
use crate::wording::{self, Audience};
use crate::words::{Lang, Message, msg};

#[derive(Args)]
pub struct QuestionFlags {
    /// A scenario file, or - for standard input
    file: PathBuf,
    /// Ask about turn N, not the last; 0 is the opening position, and 4a.2 a turn of a variation
    #[arg(long, value_name = "N", value_parser = spelt(Address::parse))]
    pub turn: Option<Address>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub readings: ReadingFlags,
}

impl QuestionFlags {
    pub fn run(&self, console: &Console, job: impl Job) -> Result<Exit, Error> {
        let batch = Batch { console, readings: &self.readings, is_json: self.json };
        Ok(batch.run(&inputs::collect(std::slice::from_ref(&self.file)), job))
    }

    /// All of a command whose question needs nothing from the file.
    pub fn ask(&self, console: &Console, picture: Option<&Illustration>, question: Question) -> Result<Exit, Error> {
        self.run(console, |input, scenario, out| {
            let replay = scenario.replay()?;
            let lang = console.lang_for(scenario);
            self.subject(&replay, lang, out)?;
            let answer = ask(&replay, question.clone(), Situation::after(self.turn))?;
            let written = picture.map(|picture| picture.draw(console, (input, scenario), &answer, out)).transpose()?;
            self.print(&answer, scenario, &written.unwrap_or_default(), lang, out);
            Ok(())
        })
    }

    /// The turn asked about. If a broken rule is what led to its position, the answer says so.
    pub fn subject<'a>(&self, replay: &'a Replay, lang: Lang, out: &mut Printout) -> Result<Node<'a>, Error> {
        let node = question::subject(replay, self.turn).map_err(|refusal| refused(refusal, replay.script()))?;
        out.warn(wording::unsure::unchecked(remarks::unchecked_cells(node)), lang);
        if remarks::is_open(node) {
            out.warn([msg!("turn-is-open")], lang);
        } else if let Some(violation) = check::violation(node, lang) {
            out.complaints += &violation;
            let is_unexpected =
                replay.line(node.address().parent()).turns.iter().any(|turn| turn.has_unexpected_foul());
            out.exit = if is_unexpected { Exit::No } else { Exit::Fine };
        }
        Ok(node)
    }

    /// The last position of the file that `--reach` names.
    pub fn second_position(
        &self,
        first: &Input,
        path: &Path,
        board: &Arc<Board>,
        lang: Lang,
        out: &mut Printout,
    ) -> Result<Photo, Error> {
        if inputs::is_stream(path) && inputs::is_stream(&first.path) {
            return Err(msg!("plan-two-streams").into());
        }
        let after: Scenario = self.readings.load(&Input::file(path))?;
        out.complaints += &diagnostic::warnings(&after, lang);
        let replay = after.replay()?;
        let drawn = after.script.position.board();
        // A diagram at a1 that names no board may be the corner of the first one.
        let is_corner = drawn.past_edge() == PastEdge::Unknown && board.contains(drawn.range().high);
        let path = after.name.as_str();
        if drawn.range() != board.range() && !is_corner {
            let [size, other] = [board, drawn].map(|board| format!("{}x{}", board.cols(), board.rows()));
            let reason = msg!("plan-other-board", path = path, size = size, other = other);
            let is_sure = board.past_edge() == PastEdge::Nothing;
            return Err(if is_sure { reason } else { msg!("or-a-corner", reason = reason) }.into());
        } else if !replay.is_legal() {
            return Err(msg!("plan-after-illegal", path = path).into());
        }
        let last = replay.main_line().last();
        let table = last.left().position;
        let position = if drawn.range() == board.range() { table } else { table.as_corner_of(board.clone()) };
        let doubts = last.doubts();
        let is_all_checked = after.script.unsure.is_some();
        Ok(Photo { position, unsure: (!doubts.is_empty() || is_all_checked).then(|| doubts.into_iter().collect()) })
    }

    /// `notes` follow the text, but not the JSON.
    pub fn print(&self, answer: &Answer, scenario: &Scenario, notes: &str, lang: Lang, out: &mut Printout) {
        match self.json {
            true => out.line(answer::json(answer, scenario, lang)),
            false => out.results = answer::text(answer, &scenario.script, lang) + notes,
        }
    }
}

pub fn ask<'a>(replay: &'a Replay, question: Question, situation: Situation) -> Result<Answer<'a>, Message> {
    question::ask(replay, question, situation, WorkBudget::default(), &Bar::new())
        .map_err(|refusal| refused(refusal, replay.script()))
}

pub fn refused(refusal: Refusal, script: &Script) -> Message {
    wording::refusal::reason(refusal, script, Audience::Terminal)
}

/// For the whole run, since a review draws many pictures and none of these commands watches for changes.
static THEMES: LazyLock<Themes> = LazyLock::new(|| Themes::new(Box::leak(Box::<Sources>::default())));

/// Drawing an answer.
#[derive(Args)]
pub struct Illustration {
    /// Also draw the answer, as SVG and PNG, into this folder
    #[arg(short, long, visible_alias = "out", value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    look: LookFlags,
}

impl Illustration {
    /// The files' names have endings, which keep clear of those of `render`. Gives a list of what it wrote.
    pub fn draw(
        &self,
        console: &Console,
        (input, scenario): (&Input, &Scenario),
        answer: &Answer,
        out: &mut Printout,
    ) -> Result<String, Error> {
        let Some(folder) = &self.output else { return Ok(String::new()) };
        let script = &scenario.script;
        let figures = || answers::figures(answer, script, Audience::Terminal, console.lang_for(scenario));
        if matches!(answer, Answer::Review(_)) && !inputs::is_stream(folder) {
            figures().try_for_each(|(ending, _)| formats::refuse_foreign_stills(&input.output(folder, &ending)))?;
        }
        let mut list = Printout::default();
        let mut write = |ending: &str, crop: Option<Crop>, draw: &dyn Fn(&Look) -> Result<Scene, Message>| {
            if inputs::is_stream(folder) {
                return Err(msg!("needs-folder").into());
            }
            let mut options = self.look.options(console)?;
            options.view.crop = crop;
            let look = options.look(scenario, &THEMES)?;
            let scene = draw(&look)?;
            for warning in warnings::of_look(scenario, &look).into_iter().chain(warnings::small_text(scenario, &scene))
            {
                // A review draws many pictures with one look.
                let warning = diagnostic::warning(&warning, look.lang);
                if !out.complaints.contains(&warning) {
                    out.complaints += &warning;
                }
            }
            formats::write_stills(&scene, &input.output(folder, ending))?.iter().for_each(|path| list.wrote(path));
            Ok::<(), Error>(())
        };
        if let Answer::Review(review @ Review { is_of_game: true, .. }) = answer
            && !review.turns.is_empty()
        {
            let points = review.points();
            write("-review", None, &|look| {
                let title = script.title.get(look.lang).unwrap_or_default();
                Ok(Graph { title, points: &points, turns: points.len() }.draw(look)?.scene)
            })?;
        }
        for (ending, figure) in figures() {
            write(&ending, figure.own_crop(script), &|look| figure.scene(look))?;
        }
        Ok(if list.results.is_empty() { list.results } else { format!("\n{}", list.results) })
    }
}
