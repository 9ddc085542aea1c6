//! `batog dispute`.

use clap::Args;

use crate::analysis::dispute::dispute;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, Question};
use crate::error::Error;
use crate::picture::content::figures;
use crate::report;
use crate::scenario::Crop;
use crate::words::msg;

/// More large boards than this cannot be read on a phone, so they are cropped to the action unless a crop is given.
const MOST_WHOLE_BOARDS: usize = 2;
const WIDEST_SMALL_BOARD: u8 = 20;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog dispute table.yaml\n  batog dispute game.yaml --turn 7\n  batog dispute table.yaml --rule flank=any -o out --lang ru"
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
            if let Some(turn) = self.question.turn
                && let Some((last, _)) = dispute.outcomes[0].stop(script).filter(|&(last, _)| last < turn)
            {
                return Err(msg!("turn-not-reached", turn = turn, last = last).into());
            }
            let mut framed = scenario.clone();
            if dispute.outcomes.len() > MOST_WHOLE_BOARDS && script.position.board().cols() > WIDEST_SMALL_BOARD {
                framed.script.view.crop.get_or_insert(Crop::Auto);
            }
            let written = self.picture.draw(
                console,
                (input, &framed),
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
