//! What follows what. Only this file reads `undo`: a what-if starts from the game as it stands, and leaves nothing
//! behind, neither its moves nor whose turn is next. A turn with a `position` starts afresh, whatever went before.

use crate::rules::kills::work::{SearchLimit, Work};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Game, Judge, Position, Side};
use crate::scenario::{Problem, Reset, Script, Turn};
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
        let owner = |position: &Position| first_owner(turn.orders.moves.first()?, position);
        let side = match &turn.reset {
            Some(reset) => turn.side.or_else(|| owner(&reset.on(script.position.board()))).or(*due)?,
            None => turn.side.or(*due).or_else(|| owner(&script.position))?,
        };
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

/// Whether the game goes on after a foul in turn `number`: the next turn says where the pieces then stood.
pub fn resumes_after(script: &Script, number: usize) -> bool {
    script.turns.get(number).is_some_and(|next| next.reset.is_some() && !next.is_what_if)
}

/// Sets the pieces anew. Either side may move then, and no earlier victory stops it.
pub fn restart(game: &mut Game, reset: Option<&Reset>) {
    if let Some(reset) = reset {
        *game = Game::new(reset.on(game.position.board()));
    }
}

impl Slot<'_> {
    pub fn play(self, game: &mut Game, judge: &Judge, work: &mut Work) -> Result<TurnRecord, SearchLimit> {
        restart(game, self.turn.reset.as_deref());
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
