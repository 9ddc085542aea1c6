//! `batog review`.

use clap::Args;

use crate::analysis::question::Question;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, QuestionFlags};
use crate::error::Error;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog review game.yaml\n  batog review game.yaml --turn 7 -o out",
    mut_arg("turn", |turn| turn.help("Review only turn N"))
)]
pub struct ReviewCommand {
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    picture: Illustration,
}

impl ReviewCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, Some(&self.picture), Question::Review)
    }
}
