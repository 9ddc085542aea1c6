//! A scenario played: what came of each turn, and the position at any place in its tree.

use std::collections::BTreeSet;

use super::course::{self, Slot};
use super::played::{Fate, PlayedTurn};
use super::{claims, tables};
use crate::rules::kills::work::Work;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::{Foul, Orders, TurnRecord};
use crate::rules::{Cell, Game, Judge, Position, Readings, Side};
use crate::scenario::{Address, Problem, Scenario, Script};
use crate::words::{Message, msg};

/// The game is kept before one turn in this many; before any other, it is replayed from there.
const TURNS_A_CHECKPOINT: usize = 16;

/// Searches for the turn that leads from a game to a table, or for the rule that forbids one. None if it gives up.
/// The search is the planners', which stand above this layer, so the caller lends it.
pub type TurnFinder = fn(&Game, &Slot, &Position, &Judge) -> Option<TurnRecord>;

/// A scenario that has been played.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) readings: Readings,
    find_turn: TurnFinder,
    /// Every turn in the order of the file, also those that are never played.
    pub(crate) slots: Vec<Slot<'a>>,
    /// In the order of the file, each line up to the turn that stopped it.
    pub(crate) turns: Vec<PlayedTurn<'a>>,
}

impl<'a> Replay<'a> {
    pub(crate) fn play(scenario: &'a Scenario, find_turn: TurnFinder) -> Result<Self, Problem> {
        Self::play_knowing(scenario, find_turn, |_, _| None, &[])
    }

    /// `amend` sees each recorded turn with the game in which it begins, and may give other orders to be played for it.
    pub(crate) fn amended(&self, amend: impl FnMut(&Slot, &Game) -> Option<Orders>) -> Result<Self, Problem> {
        Self::play_knowing(self.scenario, self.find_turn, amend, &[])
    }

    /// Plays a scenario that may begin as an `earlier` one does. Until the two part, turns are not judged again.
    pub(crate) fn play_again(scenario: &'a Scenario, earlier: &Replay) -> Result<Self, Problem> {
        let opening = &scenario.script.position;
        let earlier_opening = &earlier.script().position;
        let begins_alike = scenario.script.readings.or_defaults() == earlier.readings
            && opening == earlier_opening
            && opening.is_fragment() == earlier_opening.is_fragment()
            && opening.window() == earlier_opening.window();
        Self::play_knowing(scenario, earlier.find_turn, |_, _| None, if begins_alike { &earlier.turns } else { &[] })
    }

    /// `known` are the turns of a game with the same opening and readings.
    fn play_knowing(
        scenario: &'a Scenario,
        find_turn: TurnFinder,
        mut amend: impl FnMut(&Slot, &Game) -> Option<Orders>,
        mut known: &[PlayedTurn],
    ) -> Result<Self, Problem> {
        let slots = course::check(&scenario.script)?;
        let turns = Vec::with_capacity(slots.len());
        let mut replay = Self { scenario, readings: scenario.script.readings.or_defaults(), find_turn, slots, turns };
        let judge = Judge::new(replay.readings);
        // However hard a variation is to judge, the main line has all of its own search.
        let mut main_work = Work::default();
        let mut variations_work = Work::default();
        // Most turns go on from the one just played, whose game then need not be rebuilt from a checkpoint.
        let mut just_stood: Option<(Address, Game)> = None;
        for index in 0..replay.slots.len() {
            let slot = replay.slots[index];
            let mut game = match just_stood.take() {
                Some((address, game)) if address == slot.previous => game,
                _ => match replay.find(slot.previous) {
                    Some(previous) if previous.stop().is_none() => previous.left(),
                    _ => continue,
                },
            };
            let turns_before: usize = slot.address.steps().step_by(2).map(|number| number - 1).sum();
            let checkpoint = turns_before.is_multiple_of(TURNS_A_CHECKPOINT).then(|| game.clone());
            slot.begin(&mut game);
            let table = slot.turn.table_after(&game.position, slot.side);

            let twin = known.split_off_first().filter(|twin| twin.is_ordered_like(&slot));
            let mut is_untraced = false;
            let record = match (twin.filter(|twin| twin.needed_no_shared_search()), slot.only_table(&game.position)) {
                (Some(twin), _) => {
                    is_untraced = twin.is_untraced;
                    slot.finish(&mut game, &twin.record);
                    twin.record.clone()
                }
                (None, Some(table)) => {
                    let found = if slot.is_side_known { find_turn(&game, &slot, &table, &judge) } else { None };
                    is_untraced = found.is_none();
                    let record = found.unwrap_or_else(|| TurnRecord::before_moves(slot.side, &slot.turn.orders));
                    slot.finish(&mut game, &record);
                    record
                }
                (None, None) => {
                    let amended = amend(&slot, &game);
                    let work = if slot.address.depth() == 0 { &mut main_work } else { &mut variations_work };
                    let record = game.play(slot.side, amended.as_ref().unwrap_or(&slot.turn.orders), &judge, work);
                    record.map_err(|_| slot.turn.places.remove.problem(msg!("limit-search")))?
                }
            };
            let fate = Fate::of(&slot, &record);
            if twin.is_none_or(|twin| twin.fate != fate) {
                known = &[];
            }

            let failures = if is_untraced {
                vec![claims::untraced(slot.turn)]
            } else {
                claims::failures(slot.turn, &record, table.as_ref(), &game.position)
            };
            replay.turns.push(PlayedTurn { slot, record, fate, is_untraced, failures, checkpoint });
            just_stood = (fate == Fate::Stood).then_some((slot.address, game));
        }
        Ok(replay)
    }

    /// No broken rule stopped the main line.
    pub fn is_legal(&self) -> bool {
        self.main_line().last().stop().is_none()
    }

    /// Every expectation holds, and a rule is broken only where that was expected, in the variations too.
    pub fn passes(&self) -> bool {
        self.turns.iter().all(PlayedTurn::passes)
    }

    pub(crate) fn script(&self) -> &'a Script {
        &self.scenario.script
    }

    pub(crate) fn opening(&self) -> Node<'_> {
        Node { replay: self, played: None }
    }

    pub(crate) fn node<'r>(&'r self, played: &'r PlayedTurn) -> Node<'r> {
        Node { replay: self, played: Some(played) }
    }

    /// None for the opening position, and if there is no such turn.
    pub(crate) fn slot(&self, address: Address) -> Option<Slot<'a>> {
        let index = self.slots.binary_search_by_key(&address, |slot| slot.address).ok()?;
        Some(self.slots[index])
    }

    /// None if there is no such turn, or it is never played.
    pub(crate) fn find(&self, address: Address) -> Option<Node<'_>> {
        match self.turns.binary_search_by_key(&address, |played| played.slot.address) {
            Ok(index) => Some(self.node(&self.turns[index])),
            Err(_) => (address == Address::MAIN).then(|| self.opening()),
        }
    }

    /// The turn at `address` or, if it is never played, the one that stops the game before it.
    pub(crate) fn nearest(&self, address: Address) -> Node<'_> {
        let stop = || self.turns.iter().find(|turn| turn.fate == Fate::Stopped && turn.slot.address.leads_to(address));
        self.find(address).unwrap_or_else(|| Node { replay: self, played: stop() })
    }

    pub(crate) fn at(&self, address: Address) -> Result<Node<'_>, Message> {
        self.script().turn(address)?;
        self.find(address)
            .ok_or_else(|| msg!("turn-not-reached", turn = address, last = self.nearest(address).address()))
    }

    pub(crate) fn main_line(&self) -> Line<'_> {
        self.line(Address::MAIN)
    }

    pub(crate) fn line(&self, address: Address) -> Line<'_> {
        let turns = (1..).map_while(|number| self.find(address.child(number))?.played).collect();
        Line { replay: self, address, turns }
    }

    /// Those that were played, at any depth.
    pub(crate) fn variations(&self) -> impl Iterator<Item = Line<'_>> {
        self.turns.iter().filter(|turn| turn.slot.opens.is_some()).map(|first| self.line(first.slot.address.parent()))
    }
}

/// The turns of the main line, or of one variation, that were played.
pub struct Line<'a> {
    replay: &'a Replay<'a>,
    pub address: Address,
    pub turns: Vec<&'a PlayedTurn<'a>>,
}

impl<'a> Line<'a> {
    pub fn last(&self) -> Node<'a> {
        Node { replay: self.replay, played: self.turns.last().copied() }
    }

    /// The turn that its last position follows, which no what-if is.
    pub fn end(&self) -> Node<'a> {
        Node { replay: self.replay, played: self.turns.iter().rfind(|turn| turn.fate != Fate::TakenBack).copied() }
    }

    /// The fouls after which it went on, and the one that stopped it.
    pub fn fouls(&self) -> impl Iterator<Item = (&'a PlayedTurn<'a>, &'a Foul)> {
        self.turns.iter().filter_map(|&turn| Some((turn, turn.foul()?)))
    }

    /// The foul that a verdict names: the first that was not expected, or else the first.
    pub fn chief_foul(&self) -> Option<(&'a PlayedTurn<'a>, &'a Foul)> {
        self.fouls().min_by_key(|(turn, _)| !turn.has_unexpected_foul())
    }

    pub fn passes(&self) -> bool {
        self.turns.iter().all(|turn| turn.passes())
    }
}

/// A turn that was played, or the opening position.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub replay: &'a Replay<'a>,
    pub played: Option<&'a PlayedTurn<'a>>,
}

/// Where a new turn would be played, as seen from a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Place {
    Instead,
    After,
}

/// A game that waits for a turn.
pub struct ToMove {
    pub game: Game,
    pub side: Side,
    /// If the dice have been rolled.
    pub roll: Option<Roll>,
}

impl<'a> Node<'a> {
    pub fn address(self) -> Address {
        self.played.map_or(Address::MAIN, |played| played.slot.address)
    }

    pub fn record(self) -> Option<&'a TurnRecord> {
        self.played.map(|played| &played.record)
    }

    /// The broken rule, if its line ends here for that.
    pub fn stop(self) -> Option<&'a Foul> {
        self.played.filter(|played| played.fate == Fate::Stopped)?.foul()
    }

    /// The game that the turns before it leave.
    fn inherited(self) -> Game {
        let Some(played) = self.played else { return Game::new(self.replay.script().position.clone()) };
        played.checkpoint.clone().unwrap_or_else(|| self.replay.nearest(played.slot.previous).left())
    }

    /// The game in which the turn begins.
    pub fn start(self) -> Game {
        let mut game = self.inherited();
        if let Some(played) = self.played {
            played.slot.begin(&mut game);
        }
        game
    }

    /// The game as the turn ends, even a what-if. After a foul in recorded moves, that is just before it.
    pub fn end(self) -> Game {
        let mut game = self.start();
        if let Some(played) = self.played {
            played.slot.finish(&mut game, &played.record);
        }
        game
    }

    /// The game that the turn leaves to the next in its line.
    pub fn left(self) -> Game {
        if self.played.is_some_and(|played| played.fate == Fate::TakenBack) { self.inherited() } else { self.end() }
    }

    /// The table that was seen after the turn, if the file has it.
    pub fn table_after(self) -> Option<Position> {
        let slot = self.played?.slot;
        slot.turn.reach.as_ref()?;
        slot.turn.table_after(&self.start().position, slot.side)
    }

    /// The turn with the last table on the way to this one's end, or else the opening position.
    fn last_table(self) -> Self {
        let mut node = self;
        while let Some(PlayedTurn { slot, .. }) = node.played {
            let has_table = slot.turn.reach.is_some() || slot.turn.reset.is_some();
            if has_table && (slot.stands || slot.address == self.address()) {
                break;
            }
            node = self.replay.nearest(slot.previous);
        }
        node
    }

    /// That one and, if it is a table after a turn, the one from which the turn began.
    pub fn tables_behind(self) -> Vec<Self> {
        let last = self.last_table();
        let with_two = last.played.filter(|played| played.slot.turn.reach.is_some() && played.slot.reset.is_none());
        let before = with_two.map(|played| self.replay.nearest(played.slot.previous).last_table());
        [last].into_iter().chain(before).collect()
    }

    /// The doubtful cells of the last table.
    pub fn doubts(self) -> BTreeSet<Cell> {
        let node = self.last_table();
        match node.played.map(|played| &played.slot) {
            Some(slot) if slot.turn.reach.is_some() => {
                tables::doubts_after(slot.turn, &node.start().position, slot.side)
            }
            Some(slot) => slot.turn.unsure.iter().flatten().copied().collect(),
            None => self.replay.script().unsure.iter().flatten().copied().collect(),
        }
    }

    pub fn to_move(self, place: Place) -> ToMove {
        match (self.played.map(|played| &played.slot), place) {
            (Some(slot), Place::Instead) => ToMove { game: self.start(), side: slot.side, roll: slot.turn.orders.roll },
            (Some(slot), Place::After) => ToMove { game: self.end(), side: slot.side.enemy(), roll: None },
            (None, _) => {
                let side = self.replay.turns.first().map_or(Side::RedBlack, |first| first.slot.side);
                ToMove { game: self.start(), side, roll: None }
            }
        }
    }

    /// The lines that were played instead of the turn.
    pub fn variations(self) -> impl Iterator<Item = Line<'a>> {
        let count = self.played.map_or(0, |played| played.slot.turn.variations.len());
        (1..=count).map(move |letter| self.replay.line(self.address().child(letter)))
    }
}
