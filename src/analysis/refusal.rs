//! Why a question gets no answer.

use crate::rules::{Cell, Position, Side};
use crate::scenario::{Address, Script};

#[derive(Debug)]
pub enum Refusal {
    NoSuchTurn(Address),
    /// The foul in turn `stop` ends the game before `turn`.
    TurnNotReached {
        turn: Address,
        stop: Address,
    },
    /// The turn to rule on is in the file already, at this address.
    TurnIsKept(Address),
    /// Two tables do not show who played, and nobody has said.
    SideNotShown,
    OffBoard(Cell),
    /// The cell is empty in `position`, where the moves end.
    NoPiece {
        cell: Cell,
        position: Box<Position>,
    },
    /// A piece of `side` was to be killed there.
    NoVictim {
        cell: Cell,
        side: Side,
    },
    /// The engine gave up on finding the most kills.
    SearchLimit,
}

pub fn require_turn(script: &Script, turn: Address) -> Result<(), Refusal> {
    if script.turn(turn).is_ok() { Ok(()) } else { Err(Refusal::NoSuchTurn(turn)) }
}

pub fn require_cell(script: &Script, cell: Cell) -> Result<(), Refusal> {
    if script.position.board().contains(cell) { Ok(()) } else { Err(Refusal::OffBoard(cell)) }
}
