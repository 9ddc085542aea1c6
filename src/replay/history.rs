//! A scenario played: what came of each turn.

use std::sync::Arc;

use super::course::{self, Slot};
use super::{Failure, claims};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Foul, Phase, TurnRecord};
use crate::rules::{Game, Judge, Position, Readings, Rule};
use crate::scenario::{Problem, Reset, Scenario, Script, Span, Turn};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stood,
    TakenBack,
    /// It broke a rule, but the players went on from the next turn's `position`.
    PlayedOn,
    /// A broken rule ended the replay here.
    Stopped,
}

#[derive(Clone, Debug)]
pub struct PlayedTurn {
    /// The turn's place in the file, from 1.
    pub number: usize,
    /// Its number in the game, for headings.
    pub ordinal: usize,
    pub record: TurnRecord,
    pub fate: Fate,
    pub is_what_if: bool,
    pub reset: Option<Arc<Reset>>,
}

impl PlayedTurn {
    /// Makes the game that the earlier turns left the game in which this one begins.
    pub fn begin(&self, game: &mut Game) {
        course::restart(game, self.reset.as_deref());
    }

    /// Its broken rule, unless it was a what-if that is meant to break one.
    pub fn foul(&self) -> Option<&Foul> {
        self.record.foul.as_ref().filter(|_| self.fate != Fate::TakenBack)
    }

    pub fn has_unexpected_foul(&self, script: &Script) -> bool {
        self.foul()
            .is_some_and(|foul| script.turns[self.number - 1].expected_violation() != Some(foul.violation.rule()))
    }

    /// Makes the game that the earlier turns left the game that this one leaves.
    pub fn carry_on(&self, game: &mut Game) {
        if matches!(self.fate, Fate::Stood | Fate::PlayedOn) {
            self.begin(game);
            self.record.apply(&mut game.position);
            game.last_side = Some(self.record.side);
            game.victory = self.record.victory.clone();
        }
    }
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
        Self::play_amended(script, readings, |_, _| None)
    }

    /// `amend` sees each turn with the game that the earlier ones leave, and may give another to be played for it.
    pub fn play_amended(
        script: &Script,
        readings: Readings,
        mut amend: impl FnMut(Slot, &Game) -> Option<Turn>,
    ) -> Result<Self, Problem> {
        let judge = Judge::new(readings);
        let mut work = Work::default();
        let mut history =
            Self { readings, turns: Vec::new(), end: Game::new(script.position.clone()), failures: Vec::new() };
        for slot @ Slot { number, ordinal, turn, stands, .. } in course::slots(script) {
            let before = (!stands).then(|| history.end.clone());
            let amended = amend(slot, &history.end);
            let record = Slot { turn: amended.as_ref().unwrap_or(turn), ..slot }
                .play(&mut history.end, &judge, &mut work)
                .map_err(|_| turn.places.remove.problem(msg!("limit-search")))?;
            history.failures.extend(claims::failures(number, turn, &record, &history.end.position));
            let broken = record.foul.as_ref().map(|foul| foul.violation.rule());
            let fate = match (broken, before) {
                (None, None) => Fate::Stood,
                (_, Some(before)) if broken.is_none() || broken == turn.expected_violation() => {
                    history.end = before;
                    Fate::TakenBack
                }
                _ if course::resumes_after(script, number) => Fate::PlayedOn,
                _ => Fate::Stopped,
            };
            history.turns.push(PlayedTurn {
                number,
                ordinal,
                record,
                fate,
                is_what_if: !stands,
                reset: turn.reset.clone(),
            });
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
        self.turns.iter().any(|turn| turn.has_unexpected_foul(script))
    }

    /// The fouls after which the game went on, and the one that stopped it.
    pub fn fouls(&self) -> impl Iterator<Item = (&PlayedTurn, &Foul)> {
        self.turns.iter().filter_map(|turn| Some((turn, turn.foul()?)))
    }

    /// The foul that a verdict names: the first that was not expected, or else the first.
    pub fn chief_foul(&self, script: &Script) -> Option<(&PlayedTurn, &Foul)> {
        self.fouls().min_by_key(|(turn, _)| !turn.has_unexpected_foul(script))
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

    /// The game as the turns up to and including `number` leave it.
    pub fn left_by(&self, script: &Script, number: usize) -> Game {
        let mut game = Game::new(script.position.clone());
        let turns = &self.turns[..number.min(self.turns.len())];
        let last_reset = turns.iter().rposition(|turn| turn.reset.is_some() && turn.fate == Fate::Stood);
        turns[last_reset.unwrap_or(0)..].iter().for_each(|turn| turn.carry_on(&mut game));
        game
    }

    /// The game as it stands when turn `number` begins, with that turn's own `position` if it has one.
    pub fn before(&self, script: &Script, number: usize) -> Game {
        let mut game = self.left_by(script, number.saturating_sub(1));
        number.checked_sub(1).and_then(|index| self.turns.get(index)).inspect(|turn| turn.begin(&mut game));
        game
    }

    /// Each turn with the position in which it begins.
    pub fn with_starts(&self, script: &Script) -> impl Iterator<Item = (&PlayedTurn, Position)> {
        self.turns.iter().scan(Game::new(script.position.clone()), |game, turn| {
            let mut start = game.clone();
            turn.begin(&mut start);
            turn.carry_on(game);
            Some((turn, start.position))
        })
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

/// A scenario that has been played.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) history: History,
}

impl Replay<'_> {
    /// No broken rule stopped the play.
    pub fn is_legal(&self) -> bool {
        self.history.stop().is_none()
    }

    /// Every expectation holds, and a rule is broken only where that was expected.
    pub fn passes(&self) -> bool {
        self.history.passes(&self.scenario.script)
    }
}
