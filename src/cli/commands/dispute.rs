//! `batog dispute`.

use clap::Args;

use crate::analysis::dispute::dispute;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, Question};
use crate::error::Error;
use crate::picture::content::figures;
use crate::report;
use crate::words::msg;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog dispute table.yaml\n  batog dispute table.yaml --rule flank=any -o out --lang ru"
)]
pub struct DisputeCommand {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    picture: Illustration,
}

impl DisputeCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, |input, scenario, answer| {
            let (script, lang) = (&scenario.script, console.lang_for(scenario));
            if let Some(turn) = self.question.turn.filter(|&turn| turn > script.turns.len()) {
                return Err(msg!("no-such-turn", turn = turn, last = script.turns.len()).into());
            }
            let dispute = dispute(script, self.question.turn);
            let written = self.picture.draw(
                console,
                (input, scenario),
                "-dispute",
                || figures::dispute(script, &dispute, lang),
                answer,
            )?;
            match self.question.json {
                true => answer.line(report::json::dispute(scenario, &dispute, lang)),
                false => answer.results = report::dispute::text(script, &dispute, lang) + &written,
            }
            Ok(())
        })
    }
}
