//! Collects moments, and keeps count of the reading that is still to be done.

use std::rc::Rc;

use super::moment::Moment;
use super::motion::{Motion, eased};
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
/// In seconds.
pub const GLANCE: f64 = 1.0;
const PAN: f64 = 0.6;
const BRISK_PAN: f64 = 0.4;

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
    /// The author tells how this turn ends, so we do not.
    pub is_result_told: bool,
    /// For the end of the turn, if its grade is not to stand with its words.
    pub graded_status: Option<Status>,
    /// So much happens in this turn that nothing in it can be dwelt on.
    pub is_brisk: bool,
    /// The seconds that the words on screen still need.
    unread: f64,
}

impl<'a, 'l> Recorder<'a, 'l> {
    pub fn new(start: &Position, window: Range, status: Status, timing: Timing, look: &'l Look) -> Self {
        let view = Rc::new(BoardView { is_variation: status.is_variation, ..BoardView::plain(start.clone()) });
        let (position, status) = (Rc::new(start.clone()), Rc::new(status));
        let (turn, motion, riders, trails, steps, delay, is_still) = Default::default();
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
            said: None,
            are_trails_faint: false,
            delay,
            is_still,
        };
        Self {
            moments: Vec::new(),
            next,
            timing,
            look,
            close_up: window,
            gap_labels: Vec::new(),
            is_result_told: false,
            graded_status: None,
            is_brisk: false,
            unread: 0.0,
        }
    }

    fn push(&mut self, delay: u32) {
        self.moments.push(Moment { delay, ..self.next.clone() });
        self.next.is_still = false;
    }

    fn spend(&mut self, seconds: f64) {
        self.unread = (self.unread - seconds).max(0.0);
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
        self.hold(self.unread.max(least), hold);
    }

    /// Waits until the words have been read.
    pub fn catch_up(&mut self) {
        if self.unread > 0.0 {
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

    /// From the window of the moment before. It takes the same time in however many frames.
    pub fn pan(&mut self, from: Range) {
        if from == self.next.window || !self.timing.is_smooth {
            return;
        }
        // A brisk turn has many views, so where frames are dear its view jumps.
        let (seconds, haste) = if self.is_brisk { (BRISK_PAN, 2) } else { (PAN, 1) };
        let time = (self.timing.hundredths(seconds) + TICK / 2) / TICK * TICK;
        let is_dear = self.timing.pan_tick > TICK;
        let frames = time.div_ceil(self.timing.pan_tick.saturating_mul(if is_dear { haste } else { 1 }));
        for frame in 1..=frames {
            self.next.motion = Motion::Pan { from, share: eased(frame as f32 / frames as f32, 1.0) };
            self.push(time * frame / frames - time * (frame - 1) / frames);
        }
        self.next.motion = Motion::Rest;
        self.spend(seconds);
    }

    pub fn pan_to(&mut self, window: Range) {
        let from = std::mem::replace(&mut self.next.window, window);
        self.pan(from);
    }

    /// Routes that have done their work.
    pub fn fade_trails(&mut self) {
        if !self.next.trails.is_empty() && self.timing.is_smooth {
            self.next.are_trails_faint = true;
            self.show(0.2);
        }
        (self.next.trails, self.next.are_trails_faint) = Default::default();
    }

    fn is_told(&self, paragraph: &Paragraph) -> bool {
        paragraph.tone.part().is_none_or(|part| self.look.tells(part))
    }

    /// It first waits until the words that it replaces have been read.
    pub fn say(&mut self, paragraph: Option<Paragraph>) {
        if let Some(paragraph) = paragraph.filter(|paragraph| self.is_told(paragraph)) {
            self.catch_up();
            self.unread = reading_time(&paragraph.text);
            self.next.said = Some(Rc::new(paragraph));
        }
    }

    /// Makes one block of it and the words on screen, if there are any.
    pub fn say_also(&mut self, paragraph: Option<Paragraph>, join: impl Fn(&Paragraph, Paragraph) -> Paragraph) {
        if let Some(paragraph) = paragraph.filter(|paragraph| self.is_told(paragraph)) {
            self.unread += reading_time(&paragraph.text);
            let said = self.next.said.take();
            self.next.said = Some(Rc::new(said.map_or(paragraph.clone(), |said| join(&said, paragraph))));
        }
    }

    pub fn announce(&mut self, tone: Tone, message: &Message) {
        self.say(Some(remark(tone, message, self.look.lang)));
    }

    /// Our account of a strike or a siege.
    pub fn narrate(&mut self, paragraph: Paragraph) {
        self.say(Some(paragraph).filter(|_| !self.is_result_told));
    }

    /// Takes our own words away once they have been read.
    pub fn hush(&mut self) {
        if self.next.said.as_ref().is_some_and(|said| said.tone != Tone::Caption) {
            self.catch_up();
            self.next.said = None;
        }
    }

    pub fn hush_if_read(&mut self) {
        if self.unread == 0.0 {
            self.hush();
        }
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
