//! A scenario played: what came of each turn, and the position at any place in its tree.

use super::claims;
use super::course::{self, Slot};
use super::played::{Fate, PlayedTurn};
use crate::rules::kills::work::Work;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::{Foul, Orders, TurnRecord};
use crate::rules::{Game, Judge, Position, Readings, Side};
use crate::scenario::{Address, Problem, Scenario, Script};
use crate::words::{Message, msg};

/// The game is kept before one turn in this many; before any other, it is replayed from there.
const TURNS_A_CHECKPOINT: usize = 16;

/// A scenario that has been played.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) readings: Readings,
    /// In the order of the file, each line up to the turn that stopped it.
    pub(crate) turns: Vec<PlayedTurn<'a>>,
}

impl<'a> Replay<'a> {
    /// `amend` sees each turn with the game in which it begins, and may give other orders to be played for it.
    pub(crate) fn play(
        scenario: &'a Scenario,
        mut amend: impl FnMut(&Slot, &Game) -> Option<Orders>,
    ) -> Result<Self, Problem> {
        let mut replay = Self { scenario, readings: scenario.script.readings.or_defaults(), turns: Vec::new() };
        // However hard a variation is to judge, the main line has all of its own search.
        let (judge, mut works) = (Judge::new(replay.readings), <[Work; 2]>::default());
        for slot @ Slot { address, turn, .. } in course::slots(&scenario.script) {
            let Some(previous) = replay.find(slot.previous).filter(|node| node.stop().is_none()) else { continue };
            let (mut game, turns_before) =
                (previous.left(), address.steps().step_by(2).map(|number| number - 1).sum::<usize>());
            let checkpoint = (turns_before % TURNS_A_CHECKPOINT == 0).then(|| game.clone());
            slot.begin(&mut game);
            let (amended, table) = (amend(&slot, &game), turn.table_after(&game.position, slot.side));
            let record = game
                .play(slot.side, amended.as_ref().unwrap_or(&turn.orders), &judge, &mut works[address.depth().min(1)])
                .map_err(|_| turn.places.remove.problem(msg!("limit-search")))?;
            let broken = record.foul.as_ref().map(|foul| foul.violation.rule());
            let fate = match broken {
                None if slot.stands => Fate::Stood,
                _ if !slot.stands && (broken.is_none() || broken == turn.expected_violation()) => Fate::TakenBack,
                _ if slot.is_followed_by_reset() => Fate::PlayedOn,
                _ => Fate::Stopped,
            };
            let mut failures = claims::failures(turn, &record, &game.position);
            let table = table.filter(|_| record.foul.is_none());
            failures.extend(table.and_then(|table| claims::missed_table(turn, &table, &game.position)));
            replay.turns.push(PlayedTurn { slot, record, fate, failures, checkpoint });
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
        self.played.inspect(|played| played.slot.begin(&mut game));
        game
    }

    /// The game as the turn ends, even a what-if. After a foul, that is just before it.
    pub fn end(self) -> Game {
        let mut game = self.start();
        if let Some(record) = self.record() {
            record.apply(&mut game.position);
            game.victory = game.victory.or_else(|| record.victory.clone());
            game.last_side = Some(record.side);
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
