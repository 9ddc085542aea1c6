//! Leads the eye through a turn: which moment follows which, and how long each stays.

use std::rc::Rc;

use super::moment::Moment;
use super::motion::{Motion, eased};
use super::recorder::{GLANCE, Recorder};
use super::timing::Pace;
use crate::picture::content::board_view::{self, BoardView};
use crate::picture::content::figure::{Paragraph, Tone, caption, ending, grade, question};
use crate::picture::content::sign::Sign;
use crate::picture::content::status::Status;
use crate::replay::{Fate, PlayedTurn};
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position, Range};
use crate::scenario::{Address, Mark, MarkKind, Note, Part, Script, Turn};
use crate::words::msg;

const COUNTDOWN_SECONDS: usize = 5;

/// Few steps are shown slowly and many quickly: 9 take under 3 seconds, 120 under 10.
fn step_time(steps: usize) -> f64 {
    (0.85 / (steps as f64).sqrt()).min(0.4)
}

fn is_telling(note: &Note) -> bool {
    !note.caption.is_empty() || !note.marks.is_empty() || note.hold > 0.0
}

impl<'a> Recorder<'a, '_> {
    /// The position before `first`, the first turn shown. `note` goes with it if it opens the game.
    pub fn opening(&mut self, note: Option<&'a Note>, first: Option<&PlayedTurn>) {
        self.view().traffic = first.map(|first| traffic(&first.record)).unwrap_or_default();
        note.into_iter().for_each(|note| self.introduce(note, &[]));
        self.next.is_still = true;
        self.linger(
            if note.is_some_and(|note| !note.marks.is_empty()) { 1.5 * GLANCE } else { GLANCE },
            note.map_or(0.0, |note| note.hold),
        );
    }

    fn introduce(&mut self, note: &'a Note, arrivals: &[Cell]) {
        self.caption(caption(note, self.look.lang));
        self.mark(&note.marks, arrivals);
    }

    /// From the window of the moment before.
    pub fn pan(&mut self, from: Range) {
        if from != self.next.window {
            self.glide(0.6, |next, time| next.motion = Motion::Pan { from, share: eased(time, 1.0) });
        }
    }

    /// What comes before a turn's moves: a reset, the dice, and its question if it `asks` one.
    pub fn begin(&mut self, script: &'a Script, played: &'a PlayedTurn, asks: bool) {
        let (turn, status) = (played.slot.turn, self.next.status.clone());
        if played.slot.reset.is_some() {
            self.announce(Tone::Aside, &msg!("position-reset"));
            self.next.is_still = true;
            self.linger(GLANCE, 0.0);
            self.narrate(None);
        }
        self.caption(question(turn, self.look.lang).filter(|_| asks).or_else(|| caption(&turn.note, self.look.lang)));
        if status.dice.is_some() && self.look.shows(Part::Status) {
            self.glide(0.4, |next, time| next.motion = Motion::Dice(time));
        }
        self.next.motion = Motion::Rest;
        if asks {
            self.ask(if played.slot.address == Address::MAIN.child(1) { &script.opening.marks } else { &[] });
            self.next.status = Rc::new(Status::of_turn(script, played));
            self.caption(caption(&turn.note, self.look.lang));
        }
    }

    pub fn turn(&mut self, played: &'a PlayedTurn) {
        let (turn, record, start) = (played.slot.turn, &played.record, self.next.position.clone());
        self.mark(&turn.note.marks, &record.walks().map(Walk::end).collect::<Vec<Cell>>());
        self.hold(if self.timing.is_smooth && turn.note.marks.is_empty() { 0.24 } else { 0.6 }, turn.note.hold);
        self.moves(turn, record);
        self.end(turn, record, &start);
        if played.fate == Fate::TakenBack {
            let Moment { turn, window, status, .. } = self.next.clone();
            self.next = Moment {
                turn,
                is_still: true,
                ..Recorder::new(&start, window, Status::clone(&status), self.timing, self.look).next
            };
            self.announce(Tone::Neutral, &msg!("taken-back"));
            self.show(1.2 * GLANCE);
        }
    }

    fn ask(&mut self, marks: &'a [Mark]) {
        self.mark(marks, &[]);
        self.next.is_still = true;
        self.linger(GLANCE, 0.0);
        for left in (1..=COUNTDOWN_SECONDS).rev() {
            let text = self.look.lang.say(&msg!("countdown", left = left, dots = "●".repeat(left)));
            self.next.narration = Some(Rc::new(Paragraph { tone: Tone::Countdown, text }));
            self.show(1.0);
        }
        self.unmark(marks);
        (self.next.caption, self.next.narration) = (None, None);
    }

    fn moves(&mut self, turn: &'a Turn, record: &'a TurnRecord) {
        let (seconds_a_step, own_caption) = (step_time(record.steps()), self.next.caption.clone());
        for (walks, note) in record.moves.iter().zip(&turn.move_notes) {
            if let Some(note) = note {
                if !note.caption.is_empty() {
                    self.catch_up();
                }
                self.introduce(note, &walks.iter().map(Walk::end).collect::<Vec<Cell>>());
                self.hold(if note.marks.is_empty() { 0.24 } else { 0.6 }, note.hold);
            }
            match (self.timing.pace, self.timing.is_smooth) {
                (Pace::Turn, _) => self.arrive(walks),
                (Pace::Step, false) => walks.chunks(1).for_each(|walk| self.jump(walk, seconds_a_step)),
                (Pace::Step, true) => {
                    // A column is given more time than one piece, but far less than all of them in turn.
                    self.walk(walks, 0.12 + seconds_a_step * walks[0].steps() as f64 * (walks.len() as f64).sqrt());
                    self.next.is_still = true;
                    self.show(0.08);
                }
                (Pace::Move, is_smooth) => {
                    self.walk(walks, 0.56);
                    self.next.is_still = true;
                    self.show(if is_smooth { 0.24 } else { 0.8 });
                }
            }
            if let Some(note) = note {
                if !note.caption.is_empty() || self.timing.pace == Pace::Turn {
                    self.catch_up();
                }
                self.unmark(&note.marks);
                self.next.caption.clone_from(&own_caption);
            }
        }
    }

    /// The pieces of one move glide as one.
    fn walk(&mut self, walks: &'a [Walk], seconds: f64) {
        let before = self.next.steps;
        self.glide(seconds, |next, time| {
            let cells = eased(time, walks[0].steps() as f32);
            (next.motion, next.steps) = (Motion::Walk { walks, cells }, before + walks.len() * cells.round() as usize);
        });
        self.next.steps = before;
        self.arrive(walks);
    }

    fn jump(&mut self, walks: &'a [Walk], seconds_a_step: f64) {
        let before = self.next.steps;
        for steps in 1..=walks[0].steps() {
            (self.next.motion, self.next.steps, self.next.is_still) =
                (Motion::Walk { walks, cells: steps as f32 }, before + steps, true);
            self.show(seconds_a_step + if steps == walks[0].steps() { 0.12 } else { 0.0 });
        }
        self.next.steps = before;
        self.arrive(walks);
    }

    fn arrive(&mut self, walks: &'a [Walk]) {
        walks.iter().for_each(|walk| self.shift(walk.start(), Some(walk.end())));
        self.next.motion = Motion::Rest;
        self.next.steps += walks.iter().map(Walk::steps).sum::<usize>();
        Rc::make_mut(&mut self.next.trails).extend(walks.iter().filter(|_| self.timing.pace != Pace::Turn));
        // Labels stay where they were put, which the eye prefers; these marks depend on where the pieces are.
        if self
            .next
            .view
            .marks
            .iter()
            .any(|mark| matches!(mark.kind, MarkKind::Contour(_) | MarkKind::Circle(_) | MarkKind::Cross(_)))
        {
            self.view();
        }
    }

    /// From the end of the moves to the end of the turn.
    fn end(&mut self, turn: &'a Turn, record: &'a TurnRecord, start: &Position) {
        let (is_brief, has_removal) = (self.timing.pace == Pace::Turn, !record.strike.removed().is_empty());
        let mut signs = BoardView::before_strike(start, record).signs;
        signs.retain(|sign| !sign.is_of_siege() && (is_brief || !matches!(sign, Sign::Move(_))));
        let offending = record.foul.as_ref().and_then(|foul| turn.move_notes.get(foul.move_number()? - 1)?.as_deref());
        let is_news = is_brief || has_removal || record.moves.is_empty() || !signs.is_empty() || record.foul.is_some();
        if has_removal {
            self.strike(turn, record, signs, start);
        } else {
            for note in offending.into_iter().chain([&turn.result]).filter(|note| !note.caption.is_empty()) {
                self.catch_up();
                self.view().signs.clone_from(&signs);
                self.caption(caption(note, self.look.lang));
            }
            self.view().signs = signs;
            offending.into_iter().for_each(|note| self.mark(&note.marks, &[]));
        }
        self.mark(&turn.result.marks, &[]);
        for (sign, count) in record.victory.iter().flat_map(board_view::siege).zip(1usize..) {
            self.view().signs.push(sign);
            if !is_brief {
                self.announce(Tone::Neutral, &msg!("narrate-struck", count = count));
                self.show(0.8 * GLANCE);
            }
        }
        if let Some(ending) = ending(record, self.look.lang) {
            self.narrate(Some(ending));
        }
        self.next.grade = grade(turn, self.look.lang).map(Rc::new);
        let has_words = is_telling(&turn.result) || turn.grade.is_some() || record.victory.is_some();
        self.next.is_still = is_news || has_words;
        let least = if has_removal || has_words || is_brief { 1.8 } else { 0.6 };
        self.linger(least * GLANCE, turn.result.hold + offending.map_or(0.0, |note| note.hold));
    }
}

pub fn traffic(record: &TurnRecord) -> Vec<Cell> {
    record.walks().flat_map(|walk| &walk.cells).copied().collect()
}
