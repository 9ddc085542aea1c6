//! All the moments of an animation. Those of a turn are made when asked for, so a long game needs little memory.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::moment::Moment;
use super::sequence;
use super::timing::{LAST_DELAY, Timing};
use crate::replay::{PlayedTurn, Replay};
use crate::rules::{Game, Position};
use crate::scenario::{Note, Script, Turn};
use crate::words::Lang;

/// The game is kept before one turn in this many; before any other, it is replayed from there.
const TURNS_A_CHECKPOINT: usize = 16;

pub struct Timeline<'a> {
    script: &'a Script,
    played: &'a [PlayedTurn],
    pub timing: Timing,
    lang: Lang,
    checkpoints: Vec<Game>,
    /// When the opening position and each turn end, in hundredths of a second.
    ends: OnceCell<Vec<u64>>,
}

impl<'a> Timeline<'a> {
    /// `turns` have been played, and count by their place in the file.
    pub fn of(replay: &'a Replay, turns: RangeInclusive<usize>, timing: Timing, lang: Lang) -> Self {
        let (script, history) = (&replay.scenario.script, &replay.history);
        let played = &history.turns[turns.start() - 1..*turns.end()];
        let mut game = history.before(script, *turns.start());
        let mut checkpoints = vec![game.clone()];
        for stretch in played.chunks_exact(TURNS_A_CHECKPOINT) {
            stretch.iter().for_each(|turn| turn.carry_on(&mut game));
            checkpoints.push(game.clone());
        }
        Self { script, played, timing, lang, checkpoints, ends: OnceCell::new() }
    }

    pub fn script(&self) -> &'a Script {
        self.script
    }

    pub fn first_position(&self) -> &Position {
        &self.checkpoints[0].position
    }

    /// The caption and marks of the opening position, if the animation begins there.
    pub fn opening_note(&self) -> Option<&'a Note> {
        self.played.first().is_none_or(|first| first.number == 1).then_some(&self.script.opening)
    }

    /// A turn shown, counted from 0, and the position in which it begins.
    fn turn(&self, index: usize) -> (&'a Turn, &'a PlayedTurn, Position) {
        let mut game = self.checkpoints[index / TURNS_A_CHECKPOINT].clone();
        self.played[index - index % TURNS_A_CHECKPOINT..index].iter().for_each(|turn| turn.carry_on(&mut game));
        (&self.script.turns[self.played[index].number - 1], &self.played[index], game.position)
    }

    pub fn turns(&self) -> impl Iterator<Item = (&'a Turn, &'a PlayedTurn, Position)> {
        (0..self.played.len()).map(|index| self.turn(index))
    }

    /// Part 0 is the opening position, and each later one a turn.
    fn part(&self, part: usize) -> Vec<Moment<'a>> {
        let mut moments = match part.checked_sub(1).map(|index| self.turn(index)) {
            None => sequence::opening(
                self.first_position(),
                self.opening_note(),
                self.played.first(),
                self.timing,
                self.lang,
            ),
            Some((_, played, start)) => sequence::turn(&start, self.script, played, self.timing, self.lang),
        };
        if let Some(last) = moments.last_mut().filter(|_| part == self.played.len()) {
            last.delay = last.delay.max(LAST_DELAY);
        }
        moments
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment<'a>> {
        (0..=self.played.len()).flat_map(|part| self.part(part))
    }

    /// The moment that is shown so many hundredths of a second from the start, unless that is past the end.
    pub fn at(&self, time: u64) -> Option<Moment<'a>> {
        let ends = self.ends.get_or_init(|| {
            let length = |part| self.part(part).iter().map(|moment| u64::from(moment.delay)).sum::<u64>();
            (0..=self.played.len())
                .scan(0, |end, part| {
                    *end += length(part);
                    Some(*end)
                })
                .collect()
        });
        let part = Some(ends.partition_point(|&end| end <= time)).filter(|&part| part < ends.len())?;
        let mut end = part.checked_sub(1).map_or(0, |before| ends[before]);
        self.part(part).into_iter().find(|moment| {
            end += u64::from(moment.delay);
            end > time
        })
    }
}
