//! `batog explain`.

use clap::Args;

use crate::analysis::{castle, inquiry};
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
    /// The cell of a piece or a castle, such as d11
    cell: String,
}

impl ExplainCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, |_, scenario, answer| {
            let (script, lang) = (&scenario.script, console.lang_for(scenario));
            let cell = notation::one_cell(&self.cell, script.position.board()).map_err(|wrong| wrong.message)?;
            let history = scenario.replay()?.history;
            let (name, is_json) = (&scenario.name, self.question.json);
            let turn = history.turn_or_last(script, self.question.turn)?;
            let (turn, told) = match castle::account(script, &history, turn, cell) {
                Some(account) if is_json => (turn, explain::castle_json(name, &account, turn, lang) + "\n"),
                Some(account) => (turn, explain::castle_text(&account, turn, lang)),
                None => match inquiry::about(script, &history, self.question.turn, cell)? {
                    (turn, piece) if is_json => (turn, explain::json(name, &piece, turn, lang) + "\n"),
                    (turn, piece) => (turn, explain::text(&piece, turn, lang)),
                },
            };
            if history.turns[..turn].last().is_some_and(|played| played.has_unexpected_foul(script)) {
                answer.exit = Exit::No;
            }
            answer.results = told;
            Ok(())
        })
    }
}
