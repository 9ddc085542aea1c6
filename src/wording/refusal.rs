//! Why a question gets no answer, and what to do about it.

use super::voice::Audience::{self, Page, Terminal};
use crate::analysis::refusal::Refusal;
use crate::scenario::Script;
use crate::words::{Message, msg, phrases};

pub fn reason(refusal: Refusal, script: &Script, audience: Audience) -> Message {
    match (refusal, audience) {
        // The script's own complaint says which turns there are.
        (Refusal::NoSuchTurn(turn), _) => script.turn(turn).expect_err("the turn was refused for being absent"),
        (Refusal::TurnNotReached { turn, stop }, _) => msg!("turn-not-reached", turn = turn, last = stop),
        (Refusal::TurnIsKept(turn), _) => msg!("dispute-turn-is-kept", turn = turn),
        (Refusal::SideNotShown, Terminal) => msg!("dispute-needs-side"),
        (Refusal::SideNotShown, Page) => msg!("editor-plain-side-not-shown"),
        (Refusal::OffBoard(cell), _) => msg!("asked-off-board", cell = cell),
        (Refusal::NoPiece { cell, position }, Terminal) => {
            msg!("no-piece-there", cell = cell, pieces = phrases::armies(&position))
        }
        (Refusal::NoPiece { cell, .. }, Page) => msg!("no-piece-there-on-page", cell = cell),
        (Refusal::NoVictim { cell, side }, Terminal) => {
            msg!("in-option", option = "--kill", reason = msg!("plan-no-victim", cell = cell, side = side))
        }
        (Refusal::NoVictim { cell, .. }, Page) => msg!("plan-no-victim-on-page", cell = cell),
        (Refusal::SearchLimit, Terminal) => msg!("limit-search"),
        (Refusal::SearchLimit, Page) => msg!("limit-search-on-page"),
    }
}
