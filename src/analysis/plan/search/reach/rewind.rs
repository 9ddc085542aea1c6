//! The positions in which the moves of a turn may have ended, given the table after its strike.
//!
//! Enemies do not move, so those that are missing were removed, and one whose cell the mover now holds was pierced.
//! Drawing the Rams back gives the position in which the moves ended.

use super::breach::EndOfMoves;
use crate::analysis::plan::start::TurnStart;
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::RamJudge;
use crate::rules::turn::strike::{Choice, Strike, StrikeError, Striker};
use crate::rules::{Cell, Judge, Position};

/// The work of one guess at the Rams, for each cell of the board.
const GUESS_WORK_A_CELL: usize = 20;

/// A turn of which only the start and the table afterwards are known.
pub struct UnknownTurn<'a> {
    pub from: TurnStart<'a>,
    pub after: &'a Position,
    /// The enemies that are gone, in cell order.
    pub removed: Vec<Cell>,
    pub judge: &'a Judge,
}

/// The legal ends of the moves.
#[derive(Default)]
pub struct Endings {
    pub found: Vec<EndOfMoves>,
    /// Some may have been missed.
    pub is_cut: bool,
}

impl<'a> UnknownTurn<'a> {
    pub fn new(from: TurnStart<'a>, after: &'a Position, judge: &'a Judge) -> Self {
        let mut removed = from.enemies();
        removed.retain(|&cell| !after.holds(cell, from.side.enemy()));
        Self { from, after, removed, judge }
    }

    /// The table with the dead put back wherever their cells are empty, and no Ram drawn back yet.
    pub fn before_removal(&self) -> EndOfMoves {
        let mut position = self.after.clone();
        for (cell, colour) in self.from.position.pieces() {
            if colour.side() != self.from.side && self.after.at(cell).is_none() {
                position.put(cell, colour);
            }
        }
        EndOfMoves { position, rams: Vec::new() }
    }

    /// Lets the rules fire the ending's Rams and remove the pieces that are gone.
    pub fn strike(&self, ending: &EndOfMoves) -> Result<Strike, StrikeError> {
        let TurnStart { position: at_start, side, .. } = self.from;
        let striker = Striker { at_start, position: &ending.position, side, judge: self.judge };
        let rams = Choice::Listed(ending.rams.clone());
        striker.strike(Some(&rams), &Choice::Listed(self.removed.clone()), &mut Work::default())
    }

    /// Stops when `work` passes `most_work`.
    pub fn endings(&self, work: &Work, most_work: usize) -> Endings {
        let mut rewinder = Rewinder { turn: self, work, most_work, endings: Endings::default() };
        rewinder.rewind(self.before_removal());
        rewinder.endings
    }
}

struct Rewinder<'a> {
    turn: &'a UnknownTurn<'a>,
    work: &'a Work,
    most_work: usize,
    endings: Endings,
}

impl Rewinder<'_> {
    /// Tries each Ram that could have made the first breach that is not yet accounted for.
    fn rewind(&mut self, ending: EndOfMoves) {
        let UnknownTurn { from, judge, .. } = *self.turn;
        self.work.charge(GUESS_WORK_A_CELL * from.position.board().area());
        if self.work.spent() > self.most_work {
            self.endings.is_cut = true;
            return;
        }
        let Some(breach) = ending.first_breach(from, &self.turn.removed) else { return self.keep_if_legal(ending) };
        for guess in ending.drawn_back_from(from, breach) {
            let ram = RamJudge::new(from.position, &guess.ending.position, from.side, judge).check(guess.aim);
            if ram.is_ok_and(|ram| ram.body.len() == guess.length) {
                self.rewind(guess.ending);
            }
        }
    }

    fn keep_if_legal(&mut self, ending: EndOfMoves) {
        match self.turn.strike(&ending) {
            Ok(strike) => {
                let mut end = ending.position.clone();
                strike.apply(&mut end);
                if end == *self.turn.after {
                    self.endings.found.push(ending);
                }
            }
            Err(StrikeError::Undecided) => {
                // The engine has searched up to its own limit, which is too slow to risk again.
                self.work.charge(self.most_work);
                self.endings.is_cut = true;
            }
            Err(StrikeError::Illegal(..)) => {}
        }
    }
}
