//! `batog show`.

use clap::Args;

use crate::analysis::question::Question;
use crate::cli::console::{Console, Exit};
use crate::cli::question::QuestionFlags;
use crate::error::Error;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog show game.yaml\n  batog show game.yaml --turn 0")]
pub struct ShowCommand {
    #[command(flatten)]
    question: QuestionFlags,
}

impl ShowCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, None, Question::Position)
    }
}
