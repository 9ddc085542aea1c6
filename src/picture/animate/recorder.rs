//! Collects moments, and keeps count of the reading that is still to be done.

use std::rc::Rc;

use super::moment::Moment;
use super::timing::{TICK, Timing};
use crate::picture::board::plates;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::{Paragraph, Tone, remark};
use crate::picture::content::status::Status;
use crate::picture::style::look::Look;
use crate::rules::{Cell, Position, Range};
use crate::scenario::{Mark, MarkKind};
use crate::words::Message;

/// A newcomer's reading speed, in characters a second.
const READING_SPEED: f64 = 16.0;
pub const GLANCE: f64 = 1.0;

/// In seconds.
pub fn reading_time(words: &str) -> f64 {
    GLANCE + words.chars().count() as f64 / READING_SPEED
}

pub struct Recorder<'a, 'l> {
    pub moments: Vec<Moment<'a>>,
    /// The moment being made.
    pub next: Moment<'a>,
    pub timing: Timing,
    pub look: &'l Look,
    /// The window for the end of the turn.
    pub close_up: Range,
    /// They wait until their cells are empty.
    pub gap_labels: Vec<(Cell, &'a Mark)>,
    /// The seconds that the caption and the narration still need.
    unread: [f64; 2],
}

impl<'a, 'l> Recorder<'a, 'l> {
    pub fn new(start: &Position, window: Range, status: Status, timing: Timing, look: &'l Look) -> Self {
        let view = Rc::new(BoardView { is_variation: status.is_variation, ..BoardView::plain(start.clone()) });
        let (position, status) = (Rc::new(start.clone()), Rc::new(status));
        let (turn, motion, riders, trails, steps, delay, is_still) = Default::default();
        let (caption, question, narration, grade) = Default::default();
        let next = Moment {
            turn,
            window,
            position,
            motion,
            view,
            riders,
            trails,
            status,
            steps,
            caption,
            question,
            narration,
            grade,
            delay,
            is_still,
        };
        Self { moments: Vec::new(), next, timing, look, close_up: window, gap_labels: Vec::new(), unread: [0.0; 2] }
    }

    fn push(&mut self, delay: u32) {
        self.moments.push(Moment { delay, ..self.next.clone() });
        self.next.is_still = false;
    }

    fn spend(&mut self, seconds: f64) {
        self.unread = self.unread.map(|unread| (unread - seconds).max(0.0));
    }

    pub fn show(&mut self, seconds: f64) {
        self.hold(seconds, 0.0);
    }

    /// The author's `hold` comes on top of any reading.
    pub fn hold(&mut self, seconds: f64, hold: f64) {
        self.spend(seconds);
        self.push(self.timing.hundredths(seconds + hold));
    }

    /// Shows the moment for `least` seconds, or until its words have been read.
    pub fn linger(&mut self, least: f64, hold: f64) {
        self.hold(self.unread.into_iter().fold(least, f64::max), hold);
    }

    /// Waits until the words have been read.
    pub fn catch_up(&mut self) {
        if self.unread != [0.0; 2] {
            self.linger(0.0, 0.0);
        }
    }

    /// With smooth motion, a frame for every tick. `pose` is given the share of the time that has passed.
    pub fn glide(&mut self, seconds: f64, mut pose: impl FnMut(&mut Moment<'a>, f32)) {
        if self.timing.is_smooth {
            let ticks = (self.timing.hundredths(seconds) + TICK / 2) / TICK * (TICK / self.timing.tick);
            for tick in 1..=ticks {
                pose(&mut self.next, tick as f32 / ticks as f32);
                self.push(self.timing.tick);
            }
            self.spend(seconds);
        }
    }

    /// The signs and marks, laid out anew for the present position.
    pub fn view(&mut self) -> &mut BoardView<'a> {
        let view = Rc::make_mut(&mut self.next.view);
        view.position.clone_from(&self.next.position);
        view
    }

    /// Moves a piece, or takes it off, together with its label.
    pub fn shift(&mut self, from: Cell, to: Option<Cell>) {
        let position = Rc::make_mut(&mut self.next.position);
        position.take(from).zip(to).into_iter().for_each(|(colour, to)| position.put(to, colour));
        if self.next.riders.contains_key(&from) {
            let riders = Rc::make_mut(&mut self.next.riders);
            let label = riders.remove(&from);
            riders.extend(to.zip(label));
        }
    }

    fn reading_time(&self, paragraph: Option<&Paragraph>) -> f64 {
        let shown = paragraph.filter(|paragraph| paragraph.tone.part().is_none_or(|part| self.look.tells(part)));
        shown.map_or(0.0, |paragraph| reading_time(&paragraph.text))
    }

    /// Like `narrate`, it first waits until the words that it replaces have been read.
    pub fn caption(&mut self, paragraph: Option<Paragraph>) {
        if paragraph.is_some() {
            self.finish_reading(0);
            self.unread[0] = self.reading_time(paragraph.as_ref());
            self.next.caption = paragraph.map(Rc::new);
        }
    }

    /// It is read after the caption.
    pub fn question(&mut self, paragraph: Option<Paragraph>) {
        self.unread[0] += self.reading_time(paragraph.as_ref());
        self.next.question = paragraph.map(Rc::new);
    }

    pub fn narrate(&mut self, paragraph: Option<Paragraph>) {
        self.finish_reading(1);
        self.unread[1] = self.reading_time(paragraph.as_ref());
        self.next.narration = paragraph.map(Rc::new);
    }

    pub fn drop_read_narration(&mut self) {
        self.next.narration.take_if(|_| self.unread[1] == 0.0);
    }

    fn finish_reading(&mut self, which: usize) {
        if self.unread[which] > 0.0 {
            self.show(self.unread[which]);
        }
    }

    pub fn announce(&mut self, tone: Tone, message: &Message) {
        self.narrate(Some(remark(tone, message, self.look.lang)));
    }

    /// A short label on a piece belongs to that piece, unless its cell is one of `arrivals` and so names a later one.
    pub fn mark(&mut self, marks: &'a [Mark], arrivals: &[Cell]) {
        let mut fixed = Vec::new();
        for mark in marks {
            match &mark.kind {
                MarkKind::Label(cell, text)
                    if text.get(self.look.lang).is_some_and(plates::is_short)
                        && self.next.position.at(*cell).is_some()
                        && !arrivals.contains(cell)
                        && !self.next.riders.contains_key(cell) =>
                {
                    _ = Rc::make_mut(&mut self.next.riders).insert(*cell, mark)
                }
                _ => fixed.push(mark),
            }
        }
        if !fixed.is_empty() {
            self.view().marks.extend(fixed);
        }
    }

    pub fn unmark(&mut self, marks: &'a [Mark]) {
        let is_theirs = |mark: &Mark| marks.as_ptr_range().contains(&std::ptr::from_ref(mark));
        if !marks.is_empty() {
            self.view().marks.retain(|mark| !is_theirs(mark));
            Rc::make_mut(&mut self.next.riders).retain(|_, mark| !is_theirs(mark));
        }
    }
}
