//! `batog explain`.

use clap::Args;

use crate::analysis::inquiry;
use crate::cli::console::{Console, Exit};
use crate::cli::question::Question;
use crate::error::Error;
use crate::report::explain;
use crate::scenario::notation;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog explain game.yaml d11\n  batog explain game.yaml d11 --turn 3 --lang ru")]
pub struct ExplainCommand {
    #[command(flatten)]
    question: Question,
    /// The piece's cell, such as d11
    cell: String,
}

impl ExplainCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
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
