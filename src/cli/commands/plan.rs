//! `batog plan`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use crate::analysis::advice::answer::Purpose;
use crate::analysis::dispute::Photo;
use crate::analysis::player::level::Level;
use crate::analysis::question::{Answer, Question, Situation};
use crate::cli::append;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, QuestionFlags, ask};
use crate::cli::values::{level, possible_roll, spelt};
use crate::error::Error;
use crate::rules::turn::dice::Roll;
use crate::rules::{Board, Cell, Range, Side};
use crate::scenario::{notation, spelling};
use crate::wording::plans;
use crate::words::{Message, msg};

const EXAMPLES: &str = "\
Examples:
  batog plan game.yaml --best --roll 7
  batog plan game.yaml --side red-black --occupy d2:d10
  batog plan game.yaml --side red-black --kill e15 -o out
  batog plan game.yaml --side gold --most --roll 7
  batog plan game.yaml --side gold --defend --roll 7
  batog plan game.yaml --side gold --reach after.yaml --roll 3+4 --append";

const OTHER_PURPOSES: [&str; 5] = ["occupy", "kill", "most", "defend", "reach"];

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("purpose").required(true))]
pub struct PlanCommand {
    #[command(flatten)]
    question: QuestionFlags,
    /// Who moves: red-black or silver-gold. With --best, it is by default the side whose turn it is
    #[arg(long, value_parser = spelt(spelling::side), required_unless_present = "best")]
    side: Option<Side>,
    /// Play a whole turn for --roll, as the computer would
    #[arg(long, group = "purpose", requires = "roll")]
    best: bool,
    /// How well --best plays: 1, 2 or 3 [default: 3]
    #[arg(long, value_name = "N", value_parser = spelt(level), conflicts_with_all = OTHER_PURPOSES)]
    level: Option<Level>,
    /// Fill these cells and ranges
    #[arg(long, value_name = "CELLS", num_args = 1.., group = "purpose")]
    occupy: Vec<String>,
    /// Kill the pieces on these cells, by pairs or Rams
    #[arg(long, value_name = "CELLS", num_args = 1.., group = "purpose")]
    kill: Vec<String>,
    /// Win, or else kill as many pieces as can be found for --roll
    #[arg(long, group = "purpose", requires = "roll")]
    most: bool,
    /// Leave the enemy the least chance to win that can be found for --roll
    #[arg(long, group = "purpose", requires = "roll")]
    defend: bool,
    /// Lead to the last position of this scenario
    #[arg(long, value_name = "AFTER", group = "purpose")]
    reach: Option<PathBuf>,
    /// The roll that must pay for the turn: the dice 3+4, their sum 7, or the steps 70
    #[arg(long, value_name = "N", value_parser = spelt(possible_roll))]
    roll: Option<Roll>,
    /// Add the turn to the file: at its end or, in mid-game, as a variation
    #[arg(long)]
    append: bool,
    #[command(flatten)]
    picture: Illustration,
}

impl PlanCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.run(console, |input, scenario, out| {
            let replay = scenario.replay()?;
            let lang = console.lang_for(scenario);
            if self.append {
                append::check(input, &replay, self.question.turn)?;
            }
            let node = self.question.subject(&replay, lang, out)?;
            let board = scenario.script.position.board();
            let photo = self
                .reach
                .as_ref()
                .map(|path| self.question.second_position(input, path, board, lang, out))
                .transpose()?;
            let purpose = self.purpose(photo.as_ref(), board)?;
            let situation = Situation { side: self.side, roll: self.roll, ..Situation::after(self.question.turn) };
            let answer = ask(&replay, Question::Plan(purpose), situation)?;
            let Answer::Plan(advice) = &answer else { return Ok(()) };
            let appended = advice.playable().filter(|_| self.append);
            let longer =
                appended.map(|proposal| append::extended(input, node, proposal, photo.as_ref())).transpose()?;
            out.warn(plans::warnings(advice), lang);
            let mut notes = self.picture.draw(console, (input, scenario), &answer, out)?;
            if let Some((bytes, told)) = longer {
                append::save(input, scenario, &bytes)?;
                notes.extend(told.iter().map(|note| lang.sentence(note) + "\n"));
            }
            if advice.playable().is_none() {
                out.exit = Exit::No;
            }
            let notes = notes.lines().map(str::trim).filter(|note| !note.is_empty());
            self.question.print(
                &answer,
                scenario,
                &notes.map(|note| format!("# {note}\n")).collect::<String>(),
                lang,
                out,
            );
            Ok(())
        })
    }

    fn purpose(&self, photo: Option<&Photo>, board: &Board) -> Result<Purpose, Error> {
        if let Some(photo) = photo {
            Ok(Purpose::Reach(photo.position.clone()))
        } else if self.best {
            Ok(Purpose::Best { level: self.level.unwrap_or_default() })
        } else if self.most {
            Ok(Purpose::Most)
        } else if self.defend {
            Ok(Purpose::Defend)
        } else if self.kill.is_empty() {
            Ok(Purpose::Occupy(cells("--occupy", &self.occupy, board)?))
        } else {
            Ok(Purpose::Kill { cells: cells("--kill", &self.kill, board)? })
        }
    }
}

/// Distinct, and in cell order.
fn cells(option: &str, typed: &[String], board: &Board) -> Result<Vec<Cell>, Message> {
    let ranges = notation::ranges(&typed.join(" "), board)
        .map_err(|wrong| msg!("in-option", option = option, reason = wrong.message))?;
    let mut cells: Vec<Cell> = ranges.into_iter().flat_map(Range::cells).collect();
    cells.sort();
    cells.dedup();
    Ok(cells)
}
