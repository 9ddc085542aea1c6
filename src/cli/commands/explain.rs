//! `batog explain`.

use clap::Args;

use crate::analysis::question::{Answer, Question, Situation};
use crate::analysis::remarks;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{QuestionFlags, ask};
use crate::error::Error;
use crate::report::{answer, lines};
use crate::scenario::notation;
use crate::wording::{Audience, unsure};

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
            let answer = ask(&replay, Question::Explain { cell }, Situation::after(self.question.turn))?;
            let lang = console.lang_for(scenario);
            if let Answer::Piece(turn, _) | Answer::Castle(turn, _) = answer {
                let node = replay.at(turn)?;
                out.warn(unsure::unchecked(remarks::unchecked_cells(node)), lang);
                if remarks::is_surprising_foul(node) {
                    out.exit = Exit::No;
                }
            }
            let context = answer::context(&answer, &replay, Audience::Terminal, lang);
            self.question.print(&answer, scenario, &lines::for_terminal(&context.after), lang, out);
            if !self.question.json {
                out.results.insert_str(0, &lines::for_terminal(&context.before));
            }
            Ok(())
        })
    }
}
