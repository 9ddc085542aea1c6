//! All the moments of an animation. Those of a turn are made when asked for, so a long game needs little memory.

use std::cell::{OnceCell, RefCell};
use std::ops::RangeInclusive;

use super::moment::Moment;
use super::recorder::Recorder;
use super::timing::{LAST_DELAY, Timing};
use crate::picture::content::board_view::BoardView;
use crate::picture::content::crop;
use crate::picture::content::status::Status;
use crate::picture::style::look::Look;
use crate::replay::{PlayedTurn, Replay};
use crate::rules::{Cell, Colour, Game, Position, Range};
use crate::scenario::{Crop, Note, Script, Turn};

/// The game is kept before one turn in this many; before any other, it is replayed from there.
const TURNS_A_CHECKPOINT: usize = 16;

#[derive(Clone)]
pub struct Timeline<'a> {
    script: &'a Script,
    played: &'a [PlayedTurn],
    pub timing: Timing,
    pub look: &'a Look,
    /// The part of the board that is seen: one for all, or one for the opening and each turn.
    windows: Vec<Range>,
    first_position: Position,
    checkpoints: Vec<Game>,
    /// When the opening position and each turn end, in hundredths of a second.
    ends: OnceCell<Vec<u64>>,
    /// The part that was asked for last.
    last: RefCell<Option<(usize, Vec<Moment<'a>>)>>,
}

impl<'a> Timeline<'a> {
    /// `turns` have been played, and count by their place in the file.
    pub fn of(replay: &'a Replay, turns: RangeInclusive<usize>, timing: Timing, look: &'a Look) -> Self {
        let (script, history) = (&replay.scenario.script, &replay.history);
        let played = &history.turns[turns.start() - 1..*turns.end()];
        let mut game = history.left_by(script, turns.start() - 1);
        let mut checkpoints = vec![game.clone()];
        for stretch in played.chunks_exact(TURNS_A_CHECKPOINT) {
            stretch.iter().for_each(|turn| turn.carry_on(&mut game));
            checkpoints.push(game.clone());
        }
        let timeline = Self {
            script,
            played,
            timing,
            look,
            windows: Vec::new(),
            first_position: history.before(script, if *turns.start() == 1 { 0 } else { *turns.start() }).position,
            checkpoints,
            ends: OnceCell::new(),
            last: RefCell::default(),
        };
        Self { windows: timeline.find_windows(), ..timeline }
    }

    fn find_windows(&self) -> Vec<Range> {
        let board = self.first_position().board();
        let opening = BoardView::plain(self.first_position().clone())
            .with_marks(self.opening_note().into_iter().flat_map(|note| &note.marks));
        let turns = self.turns().map(|(turn, played, start)| {
            let before =
                BoardView::before_strike(&start, &played.record).with_marks(turn.notes().flat_map(|note| &note.marks));
            [before, BoardView::after_strike(&start, &played.record).with_marks(&turn.result.marks)]
        });
        if self.look.crop != Crop::Follow || self.played.is_empty() {
            return vec![crop::window(self.look, board, [opening].into_iter().chain(turns.flatten()))];
        }
        let mut opening = Some(opening);
        let actions = turns.map(|views| crop::action(self.look, board, opening.take().into_iter().chain(views)));
        // In a turn without action, such as a pass, the window stays.
        let actions: Vec<Option<Range>> = actions.collect();
        let first = actions.iter().flatten().next().copied().unwrap_or(board.range());
        let actions = [None].iter().chain(&actions).scan(first, |last, action| {
            *last = action.unwrap_or(*last);
            Some(*last)
        });
        crop::following(&actions.collect::<Vec<Range>>(), board)
    }

    pub fn window(&self, part: usize) -> Range {
        self.windows[part.min(self.windows.len() - 1)]
    }

    pub fn script(&self) -> &'a Script {
        self.script
    }

    pub fn first_position(&self) -> &Position {
        &self.first_position
    }

    /// The caption and marks of the opening position, if the animation begins there.
    fn opening_note(&self) -> Option<&'a Note> {
        self.played.first().is_none_or(|first| first.number == 1).then_some(&self.script.opening)
    }

    /// A turn shown, counted from 0, and the position in which it begins.
    fn turn(&self, index: usize) -> (&'a Turn, &'a PlayedTurn, Position) {
        let mut game = self.checkpoints[index / TURNS_A_CHECKPOINT].clone();
        self.played[index - index % TURNS_A_CHECKPOINT..index].iter().for_each(|turn| turn.carry_on(&mut game));
        self.played[index].begin(&mut game);
        (&self.script.turns[self.played[index].number - 1], &self.played[index], game.position)
    }

    pub fn turns(&self) -> impl Iterator<Item = (&'a Turn, &'a PlayedTurn, Position)> {
        (0..self.played.len()).map(|index| self.turn(index))
    }

    /// The dead under the board after each turn in which a Ram strikes. Other turns have no tray, and are not replayed.
    pub fn trays(&self) -> impl Iterator<Item = Vec<(Cell, Colour)>> {
        let rammed = (0..self.played.len()).filter(|&index| !self.played[index].record.strike.rams.is_empty());
        rammed
            .map(|index| self.turn(index))
            .map(|(_, played, start)| BoardView::after_strike(&start, &played.record).tray())
    }

    /// Part 0 is the opening position, and each later one a turn.
    fn part(&self, part: usize) -> Vec<Moment<'a>> {
        let recorder =
            |start: &Position, status| Recorder::new(start, self.window(part), status, self.timing, self.look);
        let mut moments = match part.checked_sub(1).map(|index| self.turn(index)) {
            None => {
                let mut recorder = recorder(self.first_position(), Status::before(self.played.first()));
                recorder.opening(self.opening_note(), self.played.first());
                recorder.moments
            }
            Some((_, played, start)) => {
                let mut recorder = recorder(&start, Status::of_turn(self.script, played));
                recorder.turn(self.script, played, self.window(part - 1));
                recorder.moments
            }
        };
        if let Some(last) = moments.last_mut().filter(|_| part == self.played.len()) {
            last.delay = last.delay.max(LAST_DELAY);
        }
        moments
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment<'a>> {
        (0..=self.played.len()).flat_map(|part| self.part(part))
    }

    fn ends(&self) -> &[u64] {
        self.ends.get_or_init(|| {
            let end = |end: &mut u64, part| {
                *end += self.part(part).iter().map(|moment| u64::from(moment.delay)).sum::<u64>();
                Some(*end)
            };
            (0..=self.played.len()).scan(0, end).collect()
        })
    }

    /// In hundredths of a second, like every time here.
    pub fn length(&self) -> u64 {
        self.ends()[self.played.len()]
    }

    /// The moment that is shown at a time, and when it ends.
    pub fn at(&self, time: u64) -> Option<(Moment<'a>, u64)> {
        let part = Some(self.ends().partition_point(|&end| end <= time)).filter(|&part| part <= self.played.len())?;
        let (mut last, mut end) = (self.last.borrow_mut(), part.checked_sub(1).map_or(0, |before| self.ends()[before]));
        last.take_if(|(known, _)| *known != part);
        let moment = last.get_or_insert_with(|| (part, self.part(part))).1.iter().find(|moment| {
            end += u64::from(moment.delay);
            end > time
        });
        moment.map(|moment| (moment.clone(), end))
    }
}
