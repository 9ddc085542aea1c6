//! `batog dispute`.

use std::path::PathBuf;

use clap::Args;

use crate::analysis::dispute;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::question::{self, Answer};
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, QuestionFlags, refused};
use crate::cli::values::{possible_roll, spelt};
use crate::error::Error;
use crate::rules::Side;
use crate::rules::turn::dice::Roll;
use crate::scenario::{Turn, spelling};

const EXAMPLES: &str = "\
Examples:
  batog dispute table.yaml
  batog dispute before.yaml --reach after.yaml --roll 3+4 -o out
  batog dispute game.yaml --turn 7 --rule flank=any --lang ru";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct DisputeCommand {
    #[command(flatten)]
    question: QuestionFlags,
    /// Rule on one more turn, which ended in the last position of this scenario
    #[arg(long, value_name = "AFTER")]
    reach: Option<PathBuf>,
    /// Who played that turn: red-black or silver-gold [default: the side that the tables show]
    #[arg(long, value_parser = spelt(spelling::side), requires = "reach")]
    side: Option<Side>,
    /// Its roll: the dice 3+4, their sum 7, or the steps 70
    #[arg(long, value_name = "N", value_parser = spelt(possible_roll), requires = "reach")]
    roll: Option<Roll>,
    #[command(flatten)]
    picture: Illustration,
}

impl DisputeCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.run(console, |input, scenario, out| {
            let script = &scenario.script;
            let lang = console.lang_for(scenario);
            let turn = self.question.turn;
            let next: Turn;
            let dispute = match &self.reach {
                Some(path) => {
                    let photo = self.question.second_position(input, path, script.position.board(), lang, out)?;
                    let replay = scenario.replay()?;
                    let last = question::subject(&replay, turn);
                    next = last
                        .and_then(|last| dispute::turn_to(last, &photo, self.side, self.roll))
                        .map_err(|refusal| refused(refusal, script))?;
                    dispute::about_next(script, turn, &next, WorkBudget::default())
                }
                None => dispute::about(script, turn, WorkBudget::default()),
            };
            let answer = Answer::Dispute(dispute.map_err(|refusal| refused(refusal, script))?);
            let written = self.picture.draw(console, (input, scenario), &answer, out)?;
            self.question.print(&answer, scenario, &written, lang, out);
            Ok(())
        })
    }
}
