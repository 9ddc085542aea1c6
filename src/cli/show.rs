//! `batog show`.

use clap::Args;

use super::Outcome;
use super::console::Console;
use super::question::Question;
use crate::report::position;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog show game.yaml\n  batog show game.yaml --turn 0")]
pub struct Show {
    #[command(flatten)]
    question: Question,
}

impl Show {
    pub fn run(&self, console: &Console) -> Outcome {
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
