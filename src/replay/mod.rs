//! Plays a scenario and checks its expectations.

mod claims;

pub use claims::Failure;

use crate::rules::turn::{Foul, Phase, TurnRecord};
use crate::rules::work::Work;
use crate::rules::{Game, Judge, Position, Readings, Rule};
use crate::scenario::{Problem, Script, Span};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stood,
    TakenBack,
    /// A broken rule ended the replay here.
    Stopped,
}

#[derive(Clone, Debug)]
pub struct PlayedTurn {
    /// The turn's place in the file, from 1.
    pub number: usize,
    pub record: TurnRecord,
    pub fate: Fate,
}

#[derive(Clone, Debug)]
pub struct History {
    pub readings: Readings,
    /// The file's turns in order, up to the one that stopped the replay.
    pub turns: Vec<PlayedTurn>,
    pub end: Game,
    pub failures: Vec<Failure>,
}

impl History {
    pub fn play(script: &Script, readings: Readings) -> Result<Self, Problem> {
        let judge = Judge::new(readings);
        let mut work = Work::default();
        let mut history =
            Self { readings, turns: Vec::new(), end: Game::new(script.position.clone()), failures: Vec::new() };
        for (turn, number) in script.turns.iter().zip(1..) {
            let before = turn.is_what_if.then(|| history.end.clone());
            let record = history
                .end
                .play(&turn.orders, &judge, &mut work)
                .map_err(|_| turn.places.remove.problem(msg!("limit-search")))?;
            history.failures.extend(claims::failures(number, turn, &record, &history.end.position));
            let broken = record.foul.as_ref().map(|foul| foul.violation.rule());
            let fate = match (broken, before) {
                (None, None) => Fate::Stood,
                (_, Some(before)) if broken.is_none() || broken == turn.expected_violation() => {
                    history.end = before;
                    Fate::TakenBack
                }
                _ => Fate::Stopped,
            };
            history.turns.push(PlayedTurn { number, record, fate });
            if fate == Fate::Stopped {
                break;
            }
        }
        Ok(history)
    }

    /// The turn that stopped the replay, and its broken rule.
    pub fn stop(&self) -> Option<(&PlayedTurn, &Foul)> {
        let last = self.turns.last().filter(|turn| turn.fate == Fate::Stopped)?;
        Some((last, last.record.foul.as_ref()?))
    }

    /// Every expectation holds, and a broken rule was expected.
    pub fn passes(&self, script: &Script) -> bool {
        self.failures.is_empty() && !self.has_unexpected_foul(script)
    }

    pub fn has_unexpected_foul(&self, script: &Script) -> bool {
        self.stop().is_some_and(|(turn, foul)| {
            script.turns[turn.number - 1].expected_violation() != Some(foul.violation.rule())
        })
    }

    /// The turn asked for, or else the last one played; 0 is the opening position.
    pub fn turn_or_last(&self, script: &Script, asked: Option<usize>) -> Result<usize, Message> {
        match asked {
            None => Ok(self.turns.len()),
            Some(turn) if turn > script.turns.len() => {
                Err(msg!("no-such-turn", turn = turn, last = script.turns.len()))
            }
            Some(turn) if turn > self.turns.len() => {
                Err(msg!("turn-not-reached", turn = turn, last = self.turns.len()))
            }
            Some(turn) => Ok(turn),
        }
    }

    /// The game as it stands when turn `number` begins.
    pub fn before(&self, script: &Script, number: usize) -> Game {
        let mut game = Game::new(script.position.clone());
        for turn in self.turns.iter().take(number.saturating_sub(1)).filter(|turn| turn.fate == Fate::Stood) {
            turn.record.apply(&mut game.position);
            game.last_side = Some(turn.record.side);
            game.victory = turn.record.victory.clone();
        }
        game
    }

    /// The position after a turn, even a what-if; without a number, the final one.
    pub fn position_after(&self, script: &Script, number: Option<usize>) -> Result<Position, Message> {
        if number.is_none() {
            return Ok(self.end.position.clone());
        }
        let number = self.turn_or_last(script, number)?;
        let mut position = self.before(script, number).position;
        if let Some(index) = number.checked_sub(1) {
            self.turns[index].record.apply(&mut position);
        }
        Ok(position)
    }
}

/// The place in the file of what broke a rule.
pub fn place_of(script: &Script, turn: usize, foul: &Foul) -> Span {
    let places = &script.turns[turn - 1].places;
    match foul.phase {
        Phase::Start if foul.violation.rule() == Rule::Dice => places.roll,
        Phase::Start => places.side,
        Phase::Move(index) => places.moves[index],
        Phase::Ram(index) => places.rams[index],
        Phase::Removal => {
            foul.violation.cell().map_or(places.remove, |cell| script.source.find(places.remove, &cell.to_string()))
        }
    }
}
