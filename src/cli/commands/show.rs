//! `batog show`.

use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::cli::question::Question;
use crate::error::Error;
use crate::report::position;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog show game.yaml\n  batog show game.yaml --turn 0")]
pub struct ShowCommand {
    #[command(flatten)]
    question: Question,
}

impl ShowCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, |_, scenario, answer| {
            let shown = self.question.position(&scenario.replay()?, console.lang_for(scenario), answer)?;
            match self.question.json {
                true => answer.line(position::json(&scenario.name, &shown)),
                false => answer.results = position::text(&shown),
            }
            Ok(())
        })
    }
}
