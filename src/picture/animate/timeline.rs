//! All the moments of an animation. Those of a turn are made when asked for, so a long game needs little memory.

use std::cell::OnceCell;
use std::rc::Rc;

use super::acts::{Act, Role};
use super::moment::Moment;
use super::motion::Motion;
use super::recorder::Recorder;
use super::sequence::{is_telling, traffic};
use super::shots::{self, Shot, Subject};
use super::timing::{LAST_DELAY, Timing};
use crate::picture::content::board_view::BoardView;
use crate::picture::content::status::Status;
use crate::picture::content::{crop, figure};
use crate::picture::style::look::Look;
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::{Cell, Colour, Position, Range};
use crate::scenario::{Address, Crop, Note, Part, Script};
use crate::words::msg;

#[derive(Clone)]
pub struct Timeline<'a> {
    pub replay: &'a Replay<'a>,
    first: Option<&'a PlayedTurn<'a>>,
    acts: Vec<(Act, &'a PlayedTurn<'a>)>,
    role: Role,
    pub timing: Timing,
    pub look: &'a Look,
    /// What is seen of the board: one shot for all, or one for the opening and each act.
    shots: Vec<Shot>,
    first_position: Position,
    /// When the opening position and each act end, in hundredths of a second.
    ends: OnceCell<Vec<u64>>,
}

impl<'a> Timeline<'a> {
    /// `turns` follow one another in one line.
    pub fn of(replay: &'a Replay, turns: &[&'a PlayedTurn], role: Role, timing: Timing, look: &'a Look) -> Self {
        let (first, acts) = (turns.first().copied(), role.acts(replay, turns, look));
        let later = first.filter(|first| first.slot.address != Address::MAIN.child(1) || role.is_introduced);
        let timeline = Self {
            replay,
            first,
            acts,
            role,
            timing,
            look,
            shots: Vec::new(),
            first_position: later.map_or(replay.opening(), |first| replay.node(first)).start().position,
            ends: OnceCell::new(),
        };
        Self { shots: timeline.find_shots(), ..timeline }
    }

    fn find_shots(&self) -> Vec<Shot> {
        let board = self.first_position().board();
        let opening = BoardView::plain(self.first_position().clone())
            .with_marks(self.opening_note().into_iter().flat_map(|note| &note.marks));
        let turns = self.acts.iter().map(|&(_, played)| {
            let (turn, start) = (played.slot.turn, self.start(played));
            let before =
                BoardView::before_strike(&start, &played.record).with_marks(turn.notes().flat_map(|note| &note.marks));
            [before, BoardView::after_strike(&start, &played.record).with_marks(&turn.result.marks)]
        });
        let question = |played: &PlayedTurn| {
            let set_up = BoardView::plain(self.start(played)).with_marks(opening.marks.iter().copied());
            crop::question(&set_up, &played.record)
        };
        if self.look.crop != Crop::Follow {
            let action = crop::window(self.look, board, [opening.clone()].into_iter().chain(turns.flatten()));
            let asking = self.acts.iter().filter(|(act, _)| act.asks() && self.look.crop == Crop::Auto);
            return vec![Shot::steady(asking.map(|(_, played)| question(played)).fold(action, Range::union))];
        }
        let subjects = self.acts.iter().zip(turns).map(|(&(act, played), views)| match act {
            Act::Turn { asks: false } => Subject::of_turn(self.look, views, &played.record),
            Act::Fork | Act::Rewind | Act::Undo | Act::Resume => {
                Subject { climax: None, ..Subject::of_turn(self.look, views, &played.record) }
            }
            Act::Turn { asks: true } | Act::Question | Act::Riddle => {
                let climax = Subject::of_turn(self.look, views, &played.record).climax;
                Subject { action: Some(question(played)), climax: climax.filter(|_| matches!(act, Act::Turn { .. })) }
            }
        });
        let set_up = self.has_opening().then(|| Subject::of_set_up(self.look, &opening));
        shots::following(&Vec::from_iter([set_up.unwrap_or_default()].into_iter().chain(subjects)), board)
    }

    fn shot(&self, part: usize) -> Shot {
        self.shots[part.min(self.shots.len() - 1)]
    }

    /// The window for which the page is laid out.
    pub fn frame(&self) -> Range {
        if self.look.crop == Crop::Follow {
            shots::frame(&self.shots, self.first_position.board())
        } else {
            self.shots[0].wide
        }
    }

    /// The first turn's `position` replaces the opening one.
    fn is_opening_replaced(&self) -> bool {
        self.opening_note().is_some() && self.first.is_some_and(|first| first.slot.reset.is_some())
    }

    /// A question comes at once, since the first frame is the thumbnail.
    fn has_opening(&self) -> bool {
        let is_needed = self.role.is_alone || self.opening_note().is_some_and(is_telling);
        match self.acts.first() {
            None => true,
            Some((act, _)) if act.asks() => is_needed && self.is_opening_replaced(),
            Some(_) => is_needed,
        }
    }

    /// In a game, as against a lesson or one turn, it matters who is ahead.
    pub fn counts_armies(&self) -> bool {
        let turns = || self.acts.iter().filter(|(act, played)| matches!(act, Act::Turn { .. }) && played.slot.stands);
        self.first_position.is_whole_game()
            && turns().count() > 1
            && turns().any(|(_, played)| !played.record.strike.removed().is_empty())
    }

    pub fn script(&self) -> &'a Script {
        self.replay.script()
    }

    pub fn first_position(&self) -> &Position {
        &self.first_position
    }

    /// The caption and marks of the opening position, if the animation begins there.
    fn opening_note(&self) -> Option<&'a Note> {
        let is_due = |first: &PlayedTurn| first.slot.address == Address::MAIN.child(1) && !self.role.is_introduced;
        self.first.is_none_or(is_due).then_some(&self.script().opening)
    }

    fn start(&self, played: &PlayedTurn) -> Position {
        self.replay.node(played).start().position
    }

    fn opening_status(&self) -> Status {
        Status::before(self.first, self.role.is_alone && self.script().is_from_camps)
    }

    /// Every status that is shown.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        let own = self.acts.iter().map(|&(_, played)| Status::of_turn(self.script(), played));
        let own = own.chain(self.acts.iter().filter_map(|&(_, played)| self.graded_status(played)));
        own.chain(self.acts.iter().map(|&(act, played)| self.status(act, played))).chain([self.opening_status()])
    }

    /// What is said over a scene may take the place of its words, so there a grade stands in the heading.
    fn graded_status(&self, played: &PlayedTurn) -> Option<Status> {
        let grade = played.slot.turn.grade.filter(|_| self.role.is_spoken_over && self.look.shows(Part::Verdict))?;
        let status = Status::of_turn(self.script(), played);
        Some(Status {
            heading: msg!("status-graded", heading = status.heading.clone(), grade = figure::grade_words(grade)),
            ..status
        })
    }

    /// The turn for which that of a variation stands.
    fn replaced(&self, played: &PlayedTurn) -> Node<'a> {
        self.replay.nearest(played.slot.address.parent().parent())
    }

    /// The status with which an act begins.
    fn status(&self, act: Act, played: &PlayedTurn) -> Status {
        match act {
            Act::Question | Act::Riddle | Act::Turn { asks: true } => Status::of_question(self.script(), played),
            Act::Turn { asks: false } => Status::of_turn(self.script(), played),
            Act::Fork => Status::of_fork(&played.slot),
            Act::Undo => Status::plain(msg!("status-rewind", turn = played.slot.ordinal)),
            Act::Resume => Status::plain(msg!("status-resume")),
            Act::Rewind => {
                Status { heading: msg!("status-rewind", turn = played.slot.fork), ..Status::of_fork(&played.slot) }
            }
        }
    }

    /// The dead under the board after each turn in which a Ram strikes. Other turns have no tray, and are not replayed.
    pub fn trays(&self) -> impl Iterator<Item = Vec<(Cell, Colour)>> {
        let rammed =
            self.acts.iter().filter(|(act, played)| *act != Act::Riddle && !played.record.strike.rams.is_empty());
        rammed.map(|(_, played)| BoardView::after_strike(&self.start(played), &played.record).tray())
    }

    /// Part 0 is the opening position, which may be left out, and each later one an act.
    fn part(&self, part: usize) -> Vec<Moment<'a>> {
        let mut moments = match part.checked_sub(1) {
            None if !self.has_opening() => Vec::new(),
            None => {
                let mut recorder = self.recorder(0, self.first_position(), self.opening_status());
                recorder.opening(self.opening_note(), self.first);
                recorder.moments
            }
            Some(index) => self.act(index),
        };
        if let Some(last) = moments.last_mut().filter(|_| part == self.acts.len() && self.role.is_alone) {
            last.delay = last.delay.max(LAST_DELAY);
        }
        moments
    }

    fn recorder(&self, part: usize, start: &Position, status: Status) -> Recorder<'a, 'a> {
        let mut recorder = Recorder::new(start, self.shot(part).wide, status, self.timing, self.look);
        recorder.close_up = self.shot(part).close;
        recorder
    }

    fn act(&self, index: usize) -> Vec<Moment<'a>> {
        let (act, played) = self.acts[index];
        let (node, line) = (self.replay.node(played), played.slot.address.parent());
        let game = match act {
            Act::Rewind | Act::Undo => node.left(),
            Act::Resume => self.replaced(played).left(),
            _ => node.start(),
        };
        let mut recorder = self.recorder(index + 1, &game.position, self.status(act, played));
        (recorder.next.turn, recorder.view().traffic) = (played.slot.address, traffic(&played.record));
        recorder.pan(self.shot(index).close);
        let is_first = index == 0 && !self.has_opening();
        let is_news = if index == 0 { self.is_opening_replaced() && !is_first } else { played.slot.reset.is_some() };
        if is_news && !matches!(act, Act::Fork | Act::Rewind | Act::Undo | Act::Resume) {
            recorder.reset();
        }
        if act.asks() {
            let opening = self.opening_note().filter(|_| index == 0);
            let wordless = Note::default();
            let marks = opening.map_or(&[][..], |note| &note.marks);
            recorder.ask(played.slot.turn, marks, is_first.then(|| opening.unwrap_or(&wordless)), act != Act::Riddle);
            recorder.next.status = Rc::new(Status::of_turn(self.script(), played));
        } else if is_first && act != Act::Fork {
            // A film waits on this frame, so the dice must not be in the air.
            recorder.next.motion = Motion::Dice(0.0);
            recorder.show(0.4);
        }
        match act {
            Act::Question | Act::Riddle => {}
            Act::Fork => recorder.fork(played),
            Act::Turn { asks } => {
                recorder.graded_status = self.graded_status(played).filter(|_| self.look.shows(Part::Status));
                recorder.turn(node, played, asks);
            }
            Act::Rewind => recorder.rewind(&self.replay.line(line), self.replaced(played)),
            Act::Undo => {
                recorder.walk_back(&[played], node);
                recorder.show(0.4);
            }
            Act::Resume => {
                recorder.next.is_still = true;
                recorder.show(1.8);
            }
        }
        recorder.moments
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment<'a>> {
        (0..=self.acts.len()).flat_map(|part| self.part(part))
    }

    /// When each block of words is on screen.
    pub fn times_of_words(&self) -> Vec<std::ops::Range<u64>> {
        let (mut times, mut last, mut time) = (Vec::<std::ops::Range<u64>>::new(), None, 0);
        for Moment { said, delay, .. } in self.moments() {
            let end = time + u64::from(delay);
            match times.last_mut().filter(|_| said == last) {
                _ if said.is_none() => {}
                Some(open) => open.end = end,
                None => times.push(time..end),
            }
            (last, time) = (said, end);
        }
        times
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

    /// When each act begins.
    pub fn starts(&self) -> &[u64] {
        &self.ends()[..self.acts.len()]
    }
}
