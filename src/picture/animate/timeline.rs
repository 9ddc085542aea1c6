//! All the moments of an animation. Those of a turn are made when asked for, so a long game needs little memory.

use std::cell::{OnceCell, RefCell};

use super::moment::Moment;
use super::recorder::Recorder;
use super::sequence::traffic;
use super::timing::{LAST_DELAY, Timing};
use crate::picture::content::board_view::BoardView;
use crate::picture::content::crop;
use crate::picture::content::status::Status;
use crate::picture::style::look::Look;
use crate::replay::{PlayedTurn, Replay};
use crate::rules::{Cell, Colour, Position, Range};
use crate::scenario::{Address, Crop, Note, Part, Script};
use crate::words::msg;

/// What is shown of a turn. Its variations come first, so that the game goes on from the last thing seen.
#[derive(Clone, Copy, PartialEq)]
enum Act {
    /// Its question, put before variations can give the answer away.
    Question,
    /// The way into the variation that it opens.
    Fork,
    Turn {
        asks: bool,
    },
    /// The way back from the variation that it ends.
    Rewind,
}

fn add_acts<'a>(replay: &'a Replay, played: &'a PlayedTurn, look: &Look, acts: &mut Vec<(Act, &'a PlayedTurn<'a>)>) {
    let lines: Vec<_> = replay.node(played).variations().filter(|_| look.shows(Part::Variations)).collect();
    let asks = !played.slot.turn.ask.is_empty();
    acts.extend((asks && !lines.is_empty()).then_some((Act::Question, played)));
    for line in &lines {
        acts.extend(line.turns.first().map(|&first| (Act::Fork, first)));
        line.turns.iter().for_each(|turn| add_acts(replay, turn, look, acts));
        acts.extend(line.turns.last().map(|&last| (Act::Rewind, last)));
    }
    acts.push((Act::Turn { asks: asks && lines.is_empty() }, played));
}

#[derive(Clone)]
pub struct Timeline<'a> {
    pub replay: &'a Replay<'a>,
    first: Option<&'a PlayedTurn<'a>>,
    acts: Vec<(Act, &'a PlayedTurn<'a>)>,
    pub timing: Timing,
    pub look: &'a Look,
    /// The part of the board that is seen: one for all, or one for the opening and each act.
    windows: Vec<Range>,
    first_position: Position,
    /// When the opening position and each act end, in hundredths of a second.
    ends: OnceCell<Vec<u64>>,
    /// The part that was asked for last.
    last: RefCell<Option<(usize, Vec<Moment<'a>>)>>,
}

impl<'a> Timeline<'a> {
    /// `turns` follow one another in one line.
    pub fn of(replay: &'a Replay, turns: &[&'a PlayedTurn], timing: Timing, look: &'a Look) -> Self {
        let (first, mut acts) = (turns.first().copied(), Vec::new());
        turns.iter().for_each(|played| add_acts(replay, played, look, &mut acts));
        let later = first.filter(|first| first.slot.address != Address::MAIN.child(1));
        let timeline = Self {
            replay,
            first,
            acts,
            timing,
            look,
            windows: Vec::new(),
            first_position: later.map_or(replay.opening(), |first| replay.node(first)).start().position,
            ends: OnceCell::new(),
            last: RefCell::default(),
        };
        Self { windows: timeline.find_windows(), ..timeline }
    }

    fn find_windows(&self) -> Vec<Range> {
        let board = self.first_position().board();
        let opening = BoardView::plain(self.first_position().clone())
            .with_marks(self.opening_note().into_iter().flat_map(|note| &note.marks));
        let turns = self.acts.iter().map(|&(_, played)| {
            let (turn, start) = (played.slot.turn, self.start(played));
            let before =
                BoardView::before_strike(&start, &played.record).with_marks(turn.notes().flat_map(|note| &note.marks));
            [before, BoardView::after_strike(&start, &played.record).with_marks(&turn.result.marks)]
        });
        if self.look.crop != Crop::Follow || self.acts.is_empty() {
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
        self.replay.script()
    }

    pub fn first_position(&self) -> &Position {
        &self.first_position
    }

    /// The caption and marks of the opening position, if the animation begins there.
    fn opening_note(&self) -> Option<&'a Note> {
        self.first.is_none_or(|first| first.slot.address == Address::MAIN.child(1)).then_some(&self.script().opening)
    }

    fn start(&self, played: &PlayedTurn) -> Position {
        self.replay.node(played).start().position
    }

    /// Every status that is shown after the opening.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        let own = self.acts.iter().map(|&(_, played)| Status::of_turn(self.script(), played));
        own.chain(self.acts.iter().map(|&(act, played)| self.status(act, played)))
    }

    /// The status with which an act begins.
    fn status(&self, act: Act, played: &PlayedTurn) -> Status {
        match act {
            Act::Question | Act::Turn { asks: true } => Status::of_question(self.script(), played),
            Act::Turn { asks: false } => Status::of_turn(self.script(), played),
            Act::Fork => Status::of_fork(&played.slot),
            Act::Rewind => {
                Status { heading: msg!("status-rewind", turn = played.slot.fork), ..Status::of_fork(&played.slot) }
            }
        }
    }

    /// The dead under the board after each turn in which a Ram strikes. Other turns have no tray, and are not replayed.
    pub fn trays(&self) -> impl Iterator<Item = Vec<(Cell, Colour)>> {
        let rammed = self.acts.iter().filter(|(_, played)| !played.record.strike.rams.is_empty());
        rammed.map(|(_, played)| BoardView::after_strike(&self.start(played), &played.record).tray())
    }

    /// Part 0 is the opening position, and each later one an act.
    fn part(&self, part: usize) -> Vec<Moment<'a>> {
        let recorder =
            |start: &Position, status| Recorder::new(start, self.window(part), status, self.timing, self.look);
        let mut moments = match part.checked_sub(1).map(|index| self.acts[index]) {
            None => {
                let mut recorder = recorder(self.first_position(), Status::before(self.first));
                recorder.opening(self.opening_note(), self.first);
                recorder.moments
            }
            Some((act, played)) => {
                let (node, line) = (self.replay.node(played), played.slot.address.parent());
                let game = if act == Act::Rewind { node.left() } else { node.start() };
                let mut recorder = recorder(&game.position, self.status(act, played));
                (recorder.next.turn, recorder.view().traffic) = (played.slot.address, traffic(&played.record));
                recorder.pan(self.window(part - 1));
                match act {
                    Act::Question => recorder.begin(self.script(), played, true),
                    Act::Fork => recorder.fork(played),
                    Act::Turn { asks } => {
                        recorder.begin(self.script(), played, asks);
                        recorder.turn(played);
                    }
                    Act::Rewind => recorder.rewind(&self.replay.line(line), self.replay.nearest(line.parent())),
                }
                recorder.moments
            }
        };
        if let Some(last) = moments.last_mut().filter(|_| part == self.acts.len()) {
            last.delay = last.delay.max(LAST_DELAY);
        }
        moments
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment<'a>> {
        (0..=self.acts.len()).flat_map(|part| self.part(part))
    }

    fn ends(&self) -> &[u64] {
        self.ends.get_or_init(|| {
            let end = |end: &mut u64, part| {
                *end += self.part(part).iter().map(|moment| u64::from(moment.delay)).sum::<u64>();
                Some(*end)
            };
            (0..=self.acts.len()).scan(0, end).collect()
        })
    }

    /// In hundredths of a second, like every time here.
    pub fn length(&self) -> u64 {
        self.ends()[self.acts.len()]
    }

    /// The moment that is shown at a time, and when it ends.
    pub fn at(&self, time: u64) -> Option<(Moment<'a>, u64)> {
        let part = Some(self.ends().partition_point(|&end| end <= time)).filter(|&part| part <= self.acts.len())?;
        let (mut last, mut end) = (self.last.borrow_mut(), part.checked_sub(1).map_or(0, |before| self.ends()[before]));
        last.take_if(|(known, _)| *known != part);
        let moment = last.get_or_insert_with(|| (part, self.part(part))).1.iter().find(|moment| {
            end += u64::from(moment.delay);
            end > time
        });
        moment.map(|moment| (moment.clone(), end))
    }
}
