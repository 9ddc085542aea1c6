//! What the commands that ask about one scenario have in common.

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::Args;

use super::batch::Batch;
use super::console::{Answer, Console, Exit};
use super::flags::{LookFlags, ReadingFlags};
use super::inputs::{self, Input};
use super::output::formats;
use super::sources::Sources;
use crate::error::Error;
use crate::export::warnings;
use crate::picture::content::figure::Figure;
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::report::{check, diagnostic};
use crate::rules::Position;
use crate::scenario::Scenario;
use crate::words::{Lang, msg};

#[derive(Args)]
pub struct Question {
    /// A scenario file, or - for standard input
    file: PathBuf,
    /// Ask about turn N, not the last; 0 is the opening position
    #[arg(long, value_name = "N")]
    pub turn: Option<usize>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    readings: ReadingFlags,
}

impl Question {
    pub fn ask(
        &self,
        console: &Console,
        job: impl Fn(&Input, &Scenario, &mut Answer) -> Result<(), Error> + Sync,
    ) -> Result<Exit, Error> {
        let batch = Batch { console, readings: &self.readings, is_json: self.json };
        Ok(batch.run(&inputs::collect(std::slice::from_ref(&self.file)), job))
    }

    /// Another scenario, under the same `--rule`.
    pub fn load(&self, input: &Input) -> Result<Scenario, Error> {
        self.readings.load(input)
    }

    /// The position asked about. If a broken rule is what led to it, the answer says so.
    pub fn position(&self, replay: &Replay, lang: Lang, answer: &mut Answer) -> Result<Position, Error> {
        let script = &replay.scenario.script;
        let position = replay.history.position_after(script, self.turn)?;
        if replay.history.stop().is_some_and(|(played, _)| self.turn.is_none_or(|turn| turn == played.number)) {
            answer.complaints.extend(check::violation(replay, lang));
            answer.exit = if replay.history.has_unexpected_foul(script) { Exit::No } else { Exit::Fine };
        }
        Ok(position)
    }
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
    /// Writes `NAME` + `ending`, which keeps clear of the files of `render`. Gives a list of what it wrote.
    pub fn draw<'a>(
        &self,
        console: &Console,
        (input, scenario): (&Input, &Scenario),
        ending: &str,
        figure: impl FnOnce() -> Figure<'a>,
        answer: &mut Answer,
    ) -> Result<String, Error> {
        let Some(folder) = &self.output else { return Ok(String::new()) };
        if inputs::is_stream(folder) {
            return Err(msg!("needs-folder").into());
        }
        let options = self.look.options(console)?;
        let look = options.look(scenario, &THEMES)?;
        let scene = figure().scene(&look)?;
        for warning in warnings::of_look(scenario, &look).into_iter().chain(warnings::small_text(scenario, &scene)) {
            // A review draws many pictures with one look.
            let warning = diagnostic::warning(&warning, look.lang);
            if !answer.complaints.contains(&warning) {
                answer.complaints += &warning;
            }
        }
        let mut list = Answer { results: "\n".to_owned(), ..Answer::default() };
        formats::write_stills(&scene, &input.output(folder, ending))?.iter().for_each(|path| list.wrote(path));
        Ok(list.results)
    }
}
