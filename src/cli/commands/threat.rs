//! `batog threat`.

use clap::Args;

use crate::analysis::question::Question;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, QuestionFlags};
use crate::error::Error;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog threat game.yaml\n  batog threat game.yaml --turn 5 -o out")]
pub struct ThreatCommand {
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    picture: Illustration,
}

impl ThreatCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, Some(&self.picture), Question::Threat)
    }
}
