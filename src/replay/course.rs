//! Lays the tree of turns out as a list in the order of the file, and says of each what it follows and whose it is.
//!
//! A what-if starts from the game as it stands, and leaves nothing behind, neither its moves nor whose turn is next.
//! A turn with a `position` starts afresh, whatever went before. A variation starts where the turn that it replaces does.

use super::tables;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Game, Position, Range, Side};
use crate::scenario::{Address, Problem, Reset, Script, Turn, Variation};
use crate::words::msg;

/// A turn in its place in the game.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'a> {
    pub address: Address,
    /// Its number in headings. On the main line what-ifs do not count; in a variation it is the address, to be typed.
    pub ordinal: Address,
    /// The ordinal of the turn that its line replaces.
    pub fork: Address,
    /// The turn before it, or the opening position.
    pub previous: Address,
    pub turn: &'a Turn,
    /// The rest of its line.
    pub later: &'a [Turn],
    /// The variation of which it is the first turn.
    pub opens: Option<&'a Variation>,
    pub side: Side,
    /// False where two tables do not show who played, and nobody has said. Then `side` is a mere placeholder.
    pub is_side_known: bool,
    /// Whose turn it should be by those before it. None until one of them stands.
    pub due: Option<Side>,
    /// Whose turn the next in its line is, if that does not say.
    pub next_side: Side,
    /// The next turn goes on from this one.
    pub stands: bool,
    /// Its own `position`, or that of the turn which it replaces.
    pub reset: Option<&'a Reset>,
    /// The last `position` on the way here.
    pub last_reset: Option<&'a Reset>,
}

/// What the turns so far mean for the next.
#[derive(Clone, Copy, Default)]
struct LineState<'a> {
    previous: Address,
    due: Option<Side>,
    last_reset: Option<&'a Reset>,
    /// Until a turn of the variation stands.
    replaced: Option<Slot<'a>>,
}

/// Every turn in the order of the file. A scenario that has passed [`check`] has none whose side is not clear.
pub fn slots(script: &Script) -> Vec<Slot<'_>> {
    check(script).unwrap_or_default()
}

/// Only the page can show a turn that waits to be told its side.
pub fn require_sides(slots: &[Slot]) -> Result<(), Problem> {
    match slots.iter().find(|slot| !slot.is_side_known) {
        Some(slot) => Err(slot.turn.places.turn.problem(msg!("side-not-shown"))),
        None => Ok(()),
    }
}

pub fn check(script: &Script) -> Result<Vec<Slot<'_>>, Problem> {
    let main = LineOfTurns { address: Address::MAIN, fork: Address::MAIN, turns: &script.turns, variation: None };
    let mut slots = Vec::with_capacity(script.turns.len());
    add_line(&script.position, main, LineState::default(), &mut slots)?;
    Ok(slots)
}

/// The main line or a variation.
struct LineOfTurns<'a> {
    address: Address,
    /// The ordinal of the turn that it replaces.
    fork: Address,
    turns: &'a [Turn],
    variation: Option<&'a Variation>,
}

fn add_line<'a>(
    opening: &Position,
    line: LineOfTurns<'a>,
    mut state: LineState<'a>,
    slots: &mut Vec<Slot<'a>>,
) -> Result<(), Problem> {
    let mut standing = 0;
    for (turn, number) in line.turns.iter().zip(1..) {
        let address = line.address.child(number);
        let reset = turn.reset.as_deref().or(state.replaced.and_then(|replaced| replaced.reset));
        let known_side = state.side_of(turn, reset, opening);
        let placeholder = turn.is_known_by_tables().then_some(Side::RedBlack);
        let side = known_side.or(placeholder).ok_or_else(|| turn.places.turn.problem(msg!("side-unknown")))?;
        let stands = !turn.is_what_if;
        let slot = Slot {
            address,
            ordinal: if line.variation.is_none() { line.address.child(standing + 1) } else { address },
            fork: line.fork,
            previous: state.previous,
            turn,
            later: &line.turns[number..],
            opens: line.variation.filter(|_| number == 1),
            side,
            is_side_known: known_side.is_some(),
            due: state.due,
            next_side: if stands { side.enemy() } else { state.due.unwrap_or(side) },
            stands,
            reset,
            last_reset: reset.or(state.last_reset),
        };
        slots.push(slot);
        for (variation, letter) in turn.variations.iter().zip(1..) {
            let address = address.child(letter);
            let line = LineOfTurns { address, fork: slot.ordinal, turns: &variation.turns, variation: Some(variation) };
            add_line(opening, line, LineState { replaced: Some(slot), ..state }, slots)?;
        }
        state.previous = address;
        if stands {
            standing += 1;
            state =
                LineState { previous: address, due: Some(side.enemy()), last_reset: slot.last_reset, replaced: None };
        }
    }
    Ok(())
}

impl LineState<'_> {
    /// Whose the next turn is. After a `position` either side may move, so there its own play counts for most.
    fn side_of(&self, turn: &Turn, reset: Option<&Reset>, opening: &Position) -> Option<Side> {
        let owner_in = |position: &Position| match turn.orders.moves.first() {
            Some(first) => first_owner(first, position),
            None => {
                let after = turn.reach.as_ref()?.on(position.board());
                tables::mover(position, &after, turn.unsure.as_deref().unwrap_or_default())
            }
        };
        let rival = self.replaced.map(|replaced| replaced.side);
        turn.side.or_else(|| match reset {
            Some(reset) => owner_in(&reset.on(opening.board())).or(rival).or(self.due),
            None => self.due.or_else(|| owner_in(opening)).or(rival),
        })
    }
}

/// The turns that lead to `last`, and that turn itself even if it is a what-if. Without one, the main line.
pub fn leading_to(script: &Script, last: Option<Address>) -> Vec<Slot<'_>> {
    let end = last.unwrap_or(Address::MAIN.child(usize::MAX));
    slots(script)
        .into_iter()
        .filter(|slot| slot.address == end || (slot.stands && slot.address.leads_to(end)))
        .collect()
}

impl<'a> Slot<'a> {
    /// A turn that is in no file, played after `last` or else from the opening position.
    pub fn after(last: Option<Slot<'a>>, turn: &'a Turn, side: Side) -> Self {
        let first = Address::MAIN.child(1);
        Self {
            address: last.map_or(first, |last| last.address.next()),
            ordinal: last.map_or(first, |last| last.ordinal.next()),
            fork: last.map_or(Address::MAIN, |last| last.fork),
            previous: last.map_or(Address::MAIN, |last| last.address),
            turn,
            later: &[],
            opens: None,
            side,
            is_side_known: true,
            due: last.map(|last| last.next_side),
            next_side: side.enemy(),
            stands: true,
            reset: None,
            last_reset: last.and_then(|last| last.last_reset),
        }
    }

    /// Makes the game that the earlier turns left the game in which this one begins. After a `position`, either side
    /// may move, and no earlier victory stops it.
    pub fn begin(&self, game: &mut Game) {
        if let Some(reset) = self.reset {
            *game = Game::new(reset.on(game.position.board()));
        }
    }

    /// The table afterwards, if that is all that is known of the turn.
    pub fn only_table(&self, start: &Position) -> Option<Position> {
        if self.turn.is_known_by_tables() { self.turn.table_after(start, self.side) } else { None }
    }

    /// Does to the game in which this turn began what the turn did. One that is known by its tables ends in the second,
    /// legal or not.
    pub fn finish(&self, game: &mut Game, record: &TurnRecord) {
        match self.only_table(&game.position) {
            Some(table) => game.position = table,
            None => record.apply(&mut game.position),
        }
        if game.victory.is_none() {
            game.victory = record.victory.clone();
        }
        game.last_side = Some(record.side);
    }

    /// Whether the game goes on after a foul here: there is a next turn, and it is known where the pieces then stood.
    pub fn outlasts_a_foul(&self) -> bool {
        let Some(next) = self.later.first() else { return false };
        (next.reset.is_some() && !next.is_what_if) || (self.stands && self.turn.is_known_by_tables())
    }
}

/// The side that a first move belongs to, if there is just one.
pub fn first_owner(first: &Move, position: &Position) -> Option<Side> {
    match first {
        Move::Legs(cells) => position.at(cells[0]).map(|colour| colour.side()),
        Move::Route { from, .. } => position.at(*from).map(|colour| colour.side()),
        Move::March { range, .. } => only_side_in(*range, position),
    }
}

/// None if the range is empty, or holds pieces of both sides.
pub fn only_side_in(range: Range, position: &Position) -> Option<Side> {
    let mut sides = range.cells().filter_map(|cell| position.at(cell)).map(|colour| colour.side());
    sides.next().filter(|&first| sides.all(|side| side == first))
}
