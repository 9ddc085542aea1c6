//! `batog explain`.

use clap::Args;

use crate::analysis::question::{Answer, Question, ask};
use crate::analysis::verdicts::Wording;
use crate::cli::console::{Console, Exit};
use crate::cli::question::QuestionFlags;
use crate::error::Error;
use crate::report::{answer, lines};
use crate::scenario::notation;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog explain game.yaml d11\n  batog explain game.yaml d11 --turn 3 --lang ru")]
pub struct ExplainCommand {
    #[command(flatten)]
    question: QuestionFlags,
    /// The cell of a piece or a castle, such as d11
    cell: String,
}

impl ExplainCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.run(console, |_, scenario, out| {
            let cell =
                notation::one_cell(&self.cell, scenario.script.position.board()).map_err(|wrong| wrong.message)?;
            let replay = scenario.replay()?;
            let answer = ask(&replay, self.question.turn, Question::Explain(cell))?;
            if let Answer::Piece(turn, _) | Answer::Castle(turn, _) = answer
                && replay.at(turn)?.played.is_some_and(|played| played.has_unexpected_foul())
            {
                out.exit = Exit::No;
            }
            let lang = console.lang_for(scenario);
            let [before, after] =
                answer::around(&answer, &replay, Wording::WithIds, lang).map(|it| lines::for_terminal(&it));
            self.question.print(&answer, scenario, &after, lang, out);
            out.results.insert_str(0, if self.question.json { "" } else { &before });
            Ok(())
        })
    }
}
