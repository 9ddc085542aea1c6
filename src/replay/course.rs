//! What follows what. Only this file reads `undo`: a what-if starts from the game as it stands, and leaves nothing
//! behind, neither its moves nor whose turn is next.

use crate::rules::kills::work::{SearchLimit, Work};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Game, Judge, Position, Side};
use crate::scenario::{Problem, Script, Turn};
use crate::words::msg;

/// A turn in its place in the game.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Its number in the game, in which what-ifs do not count.
    pub ordinal: usize,
    pub turn: &'a Turn,
    pub side: Side,
    /// The next turn goes on from this one.
    pub stands: bool,
}

/// Every turn, up to the first whose side is not clear. A scenario has no such turn once it has passed [`check`].
pub fn slots(script: &Script) -> impl Iterator<Item = Slot<'_>> {
    script.turns.iter().zip(1..).scan((None, 1), |(due, next), (turn, number)| {
        let side = turn.side.or(*due).or_else(|| first_owner(turn.orders.moves.first()?, &script.position))?;
        let stands = !turn.is_what_if;
        *due = if stands { Some(side.enemy()) } else { *due };
        let ordinal = std::mem::replace(next, *next + usize::from(stands));
        Some(Slot { number, ordinal, turn, side, stands })
    })
}

pub fn check(script: &Script) -> Result<(), Problem> {
    script.turns.get(slots(script).count()).map_or(Ok(()), |turn| Err(turn.places.turn.problem(msg!("side-unknown"))))
}

/// The turns that lead to turn `last`, and that turn itself even if it is a what-if. Without one, all that stand.
pub fn leading_to(script: &Script, last: Option<usize>) -> impl Iterator<Item = Slot<'_>> {
    slots(script).take(last.unwrap_or(usize::MAX)).filter(move |slot| slot.stands || Some(slot.number) == last)
}

impl Slot<'_> {
    pub fn play(self, game: &mut Game, judge: &Judge, work: &mut Work) -> Result<TurnRecord, SearchLimit> {
        game.play(self.side, &self.turn.orders, judge, work)
    }
}

/// The side that a first move belongs to, if there is just one.
fn first_owner(first: &Move, position: &Position) -> Option<Side> {
    match first {
        Move::Legs(cells) => position.at(cells[0]).map(|colour| colour.side()),
        Move::Route { from, .. } => position.at(*from).map(|colour| colour.side()),
        Move::March { range, .. } => {
            let mut sides = range.cells().filter_map(|cell| position.at(cell)).map(|colour| colour.side());
            sides.next().filter(|&first| sides.all(|side| side == first))
        }
    }
}
