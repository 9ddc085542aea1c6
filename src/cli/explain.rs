//! `batog explain`.

use clap::Args;

use super::Outcome;
use super::console::{Console, Exit};
use super::question::Question;
use crate::analysis::inquiry;
use crate::report::explain;
use crate::scenario::notation;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog explain game.yaml d11\n  batog explain game.yaml d11 --turn 3 --lang ru")]
pub struct Explain {
    #[command(flatten)]
    question: Question,
    /// The piece's cell, such as d11
    cell: String,
}

impl Explain {
    pub fn run(&self, console: &Console) -> Outcome {
        self.question.ask(console, |_, scenario, answer| {
            let (script, lang) = (&scenario.script, console.lang_for(scenario));
            let cell = notation::one_cell(&self.cell, script.position.board()).map_err(|wrong| wrong.message)?;
            let history = scenario.replay()?.history;
            let (turn, explanation) = inquiry::about(script, &history, self.question.turn, cell)?;
            if turn == history.turns.len() && history.has_unexpected_foul(script) {
                answer.exit = Exit::No;
            }
            match self.question.json {
                true => answer.line(explain::json(&scenario.name, &explanation, turn, lang)),
                false => answer.results = explain::text(&explanation, turn, lang),
            }
            Ok(())
        })
    }
}
