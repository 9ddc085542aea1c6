//! The doubtful cells on which a ruling turns. Each is tried with everything else that it might have held.

use std::collections::BTreeSet;

use super::outcome::{Outcome, Table, Unsure};
use crate::analysis::between::TurnBetween;
use crate::analysis::plan::budget::ReachLimits;
use crate::analysis::plan::search::reach::ReachSearch;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::redress::JudgedTurn;
use crate::replay::tables;
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Phase, TurnRecord};
use crate::rules::turn::violation::NoPair;
use crate::rules::{Cell, Colour, Game, Judge, Position, Violation};
use crate::scenario::{Address, Script};

/// Past so many tries the doubts that are left count as mattering, which is the safe side.
const MOST_CELLS_TRIED: usize = 32;

/// `asked` is the only turn that is judged, if there is one.
pub fn of_outcome(script: &Script, outcome: &Outcome, asked: Option<Address>, limits: ReachLimits) -> Unsure {
    let mut trial = Trial { outcome, asked, limits, cells_tried: 0, unsure: Unsure::default() };
    let listed = |cells: &Option<Vec<Cell>>| cells.iter().flatten().copied().collect();
    let mut game = Game::new(script.position.clone());
    let mut stretch = Stretch::from(0, &game, Table::Before(Address::MAIN.child(1)), listed(&script.unsure));
    for (place, (slot, record)) in outcome.turns.iter().enumerate() {
        slot.begin(&mut game);
        if slot.reset.is_some() {
            stretch = Stretch::from(place, &game, Table::Before(slot.address), listed(&slot.turn.unsure));
        }
        let has_table = slot.turn.reach.is_some();
        let is_followed_by_reset = outcome.turns.get(place + 1).is_none_or(|(next, _)| next.reset.is_some());
        let doubts_after = tables::doubts_after(slot.turn, &game.position, slot.side);
        if has_table || is_followed_by_reset {
            trial.try_all(&stretch, LastTurn { place, start: &game.position }, &doubts_after);
        }
        slot.finish(&mut game, record);
        if has_table {
            stretch = Stretch::from(place + 1, &game, Table::After(slot.address), doubts_after);
        }
    }
    trial.unsure
}

/// The turns from one table up to the next.
struct Stretch {
    /// The place of its first turn in the outcome.
    first: usize,
    start: Position,
    /// The one that it starts from.
    table: Table,
    doubts: BTreeSet<Cell>,
}

impl Stretch {
    fn from(first: usize, game: &Game, table: Table, doubts: BTreeSet<Cell>) -> Self {
        Self { first, start: game.position.clone(), table, doubts }
    }
}

/// The turn that ends a stretch.
#[derive(Clone, Copy)]
struct LastTurn<'a> {
    place: usize,
    start: &'a Position,
}

/// How much of a ruling another content of a cell can change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Nothing,
    Victims,
    /// A foul of this turn may be none, or there may be one where none is seen.
    Verdict(Address),
}

struct Trial<'a> {
    outcome: &'a Outcome<'a>,
    asked: Option<Address>,
    limits: ReachLimits,
    cells_tried: usize,
    unsure: Unsure,
}

impl Trial<'_> {
    fn judges(&self, turn: Address) -> bool {
        self.asked.is_none_or(|asked| asked == turn)
    }

    /// `after` has the doubts of the table in which the stretch ends.
    fn try_all(&mut self, stretch: &Stretch, last: LastTurn, after: &BTreeSet<Cell>) {
        let last_turn = self.outcome.turns[last.place].0.address;
        if !self.judges(last_turn) {
            return;
        }
        for &cell in stretch.doubts.union(after) {
            let effect = self.effect(stretch, last, cell);
            if let Effect::Verdict(turn) = effect {
                self.unsure.turns.insert(turn);
            }
            if effect == Effect::Nothing {
                self.unsure.harmless.insert(cell);
            } else {
                self.unsure.cells.extend(stretch.doubts.contains(&cell).then_some((stretch.table, cell)));
                self.unsure.cells.extend(after.contains(&cell).then_some((Table::After(last_turn), cell)));
            }
        }
    }

    fn effect(&mut self, stretch: &Stretch, last: LastTurn, cell: Cell) -> Effect {
        let (slot, record) = &self.outcome.turns[last.place];
        let foul = record.foul.as_ref();
        let after = slot.turn.table_after(last.start, slot.side);
        let is_from_tables = foul.is_none_or(|foul| foul.phase == Phase::Reach);
        let has_changed = after.is_some_and(|after| after.at(cell) != last.start.at(cell));
        // A piece too many or too few may be on any cell that was misread.
        let is_count_wrong = foul.is_some_and(|foul| matches!(foul.violation, Violation::ArmyChanged { .. }));
        if (is_from_tables && has_changed) || is_count_wrong || self.cells_tried == MOST_CELLS_TRIED {
            return Effect::Verdict(slot.address);
        }
        let start = &stretch.start;
        if start.board().terrain(cell).is_some() {
            return Effect::Nothing;
        }
        self.cells_tried += 1;
        let others = Colour::ALL.map(Some).into_iter().chain([None]).filter(|&other| other != start.at(cell));
        others.map(|other| self.effect_of(stretch, last, cell, other)).max().unwrap_or(Effect::Nothing)
    }

    /// Plays the stretch with `content` on the cell. Two tables that agree on it are changed alike, since a change to one
    /// alone would only make a piece appear or vanish.
    fn effect_of(&self, stretch: &Stretch, last: LastTurn, cell: Cell, content: Option<Colour>) -> Effect {
        let start = &stretch.start;
        let altered = |position: &Position| {
            let mut position = position.clone();
            if position.at(cell) == start.at(cell) {
                position.take(cell);
                if let Some(colour) = content {
                    position.put(cell, colour);
                }
            }
            position
        };
        let judge = Judge::new(self.outcome.combinations[0]);
        let mut game = Game::new(altered(start));
        for (slot, usual) in &self.outcome.turns[stretch.first..=last.place] {
            // No table bears on a turn that may not begin.
            if usual.foul.as_ref().is_some_and(|foul| foul.phase == Phase::Start) {
                break;
            }
            let is_judged = self.judges(slot.address);
            let before = game.position.clone();
            let orders = &slot.turn.orders;
            let photo = slot.turn.reach.as_ref().map(|table| altered(&table.on(before.board())));
            let mut search = ReachSearch::new(self.limits);
            let record = match &photo {
                Some(photo) => {
                    let from = TurnStart { position: &before, side: slot.side, readings: judge.readings() };
                    let table = &before.as_in(photo, slot.side);
                    TurnBetween { from, orders, table, judge: &judge }.play(
                        &mut game,
                        &mut search,
                        &mut Work::default(),
                    )
                }
                None => game.play(slot.side, orders, &judge, &mut Work::default()).ok(),
            };
            let Some(record) = record else { return Effect::Verdict(slot.address) };
            if !has_same_foul(usual, &record) {
                // Earlier turns stand as played, so they rule this content out.
                return if is_judged { Effect::Verdict(slot.address) } else { Effect::Nothing };
            }
            let has_same_victims = match self.outcome.redresses.get(&slot.address) {
                Some(usual) => {
                    let turn =
                        JudgedTurn { start: &before, orders, record: &record, photo: photo.as_ref(), judge: &judge };
                    turn.redress(&mut search).is_some_and(|redress| redress.lawful() == usual.lawful())
                }
                None => {
                    record.strike.removed() == usual.strike.removed()
                        && record.victory.is_some() == usual.victory.is_some()
                }
            };
            if is_judged && !has_same_victims {
                return Effect::Victims;
            }
        }
        Effect::Nothing
    }
}

/// Both are legal, or both break a rule in the same way. A longer detour or another diagonal neighbour is no other way.
fn has_same_foul(one: &TurnRecord, other: &TurnRecord) -> bool {
    let essence = |record: &TurnRecord| {
        let mut violation = record.foul.as_ref()?.violation.clone();
        match &mut violation {
            Violation::Budget { needed: steps, .. } | Violation::TooFar { at_least: steps, .. } => *steps = 0,
            Violation::PairKill { why: NoPair::TooFew { diagonal, .. }, .. } => diagonal.clear(),
            _ => {}
        }
        Some(violation)
    };
    essence(one) == essence(other)
}
