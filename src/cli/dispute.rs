//! `batog dispute`.

use clap::Args;

use super::Outcome;
use super::console::Console;
use super::question::{Illustration, Question};
use crate::analysis::dispute::dispute;
use crate::picture::stills;
use crate::report;
use crate::words::msg;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog dispute table.yaml\n  batog dispute table.yaml --rule flank=any -o out --lang ru"
)]
pub struct Dispute {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    picture: Illustration,
}

impl Dispute {
    pub fn run(&self, console: &Console) -> Outcome {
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
                || stills::dispute(script, &dispute, lang),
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
