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
            let (window, lang) = (scenario.script.window, console.lang_for(scenario));
            let shown = self.question.position(&scenario.replay()?, lang, answer)?;
            match self.question.json {
                true => answer.line(position::json(&scenario.name, &shown, window)),
                false => answer.results = position::text(&shown, window, lang),
            }
            Ok(())
        })
    }
}
