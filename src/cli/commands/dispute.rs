//! `batog dispute`.

use clap::Args;

use crate::analysis::dispute;
use crate::analysis::question::Answer;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, QuestionFlags};
use crate::error::Error;
use crate::scenario::Crop;

/// More large boards than this cannot be read on a phone, so they are cropped to the action unless a crop is given.
const MOST_WHOLE_BOARDS: usize = 2;
const WIDEST_SMALL_BOARD: u8 = 20;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog dispute table.yaml\n  batog dispute game.yaml --turn 7\n  batog dispute table.yaml --rule flank=any -o out --lang ru"
)]
pub struct DisputeCommand {
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    picture: Illustration,
}

impl DisputeCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.run(console, |input, scenario, out| {
            let (dispute, mut framed) = (dispute::about(&scenario.script, self.question.turn)?, scenario.clone());
            if dispute.outcomes.len() > MOST_WHOLE_BOARDS
                && scenario.script.position.board().cols() > WIDEST_SMALL_BOARD
            {
                framed.script.view.crop.get_or_insert(Crop::Auto);
            }
            let answer = Answer::Dispute(dispute);
            let written = self.picture.draw(console, (input, &framed), &answer, out)?;
            self.question.print(&answer, scenario, &written, console.lang_for(scenario), out);
            Ok(())
        })
    }
}
