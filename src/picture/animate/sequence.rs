//! Leads the eye through a turn: which moment follows which, and how long each stays.

use std::rc::Rc;

use super::moment::Moment;
use super::motion::{Motion, eased};
use super::recorder::{GLANCE, Recorder};
use super::timing::Pace;
use crate::picture::board::{labels, plates};
use crate::picture::content::board_view::{self, BoardView};
use crate::picture::content::figure::{Paragraph, Tone, caption, ending, grade, question, remark};
use crate::picture::content::judged;
use crate::picture::content::sign::Sign;
use crate::picture::content::status::Status;
use crate::replay::{Fate, Node, PlayedTurn};
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position};
use crate::scenario::{Mark, MarkKind, Note, Part, Turn};
use crate::wording::remarks;
use crate::words::msg;

const SECONDS_TO_THINK: f64 = 5.0;
const MOST_DOTS: usize = 10;
/// More moves than this share the pauses that so many would get.
const UNHURRIED_MOVES: f64 = 8.0;
/// What all the steps of a turn of very many moves take.
const BRISK_SECONDS: f64 = 1.5;

/// Few steps are shown slowly and many quickly: 9 take under 3 seconds, 120 under 10.
fn step_time(steps: usize) -> f64 {
    (0.75 / (steps as f64).sqrt()).min(0.4)
}

pub fn is_telling(note: &Note) -> bool {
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
        self.say(caption(note, self.look.lang));
        self.mark(&note.marks, arrivals);
    }

    /// The pieces stand otherwise than a moment ago, though nobody has moved them.
    pub fn reset(&mut self) {
        self.announce(Tone::Aside, &msg!("position-new"));
        self.next.is_still = true;
        self.show(0.8 * GLANCE);
    }

    pub fn roll(&mut self) {
        if self.next.status.dice.is_some() && self.look.shows(Part::Status) {
            self.glide(0.4, |next, time| next.motion = Motion::Dice(time));
        }
        self.next.motion = Motion::Rest;
    }

    /// The turn's question, and its `hold` as the time to think. With an `opening`, the question is the first thing seen.
    pub fn ask(&mut self, turn: &Turn, marks: &'a [Mark], opening: Option<&Note>, has_countdown: bool) {
        self.say(opening.and_then(|note| caption(note, self.look.lang)));
        self.say_also(question(turn, self.look.lang), |before, asked| Paragraph {
            text: format!("{}\n{}", before.text, asked.text),
            ..asked
        });
        self.mark(marks, &[]);
        if opening.is_none() {
            self.roll();
        }
        self.next.is_still = true;
        self.linger(GLANCE, opening.map_or(0.0, |note| note.hold));
        let seconds = if turn.note.hold > 0.0 { turn.note.hold } else { SECONDS_TO_THINK };
        if !has_countdown {
            return self.show(seconds);
        }
        let asked = self.next.said.as_ref().map(|asked| format!("{}\n", asked.text)).unwrap_or_default();
        let counts = seconds.ceil() as usize;
        for left in (1..=counts).rev() {
            let dots = "●".repeat((left * counts.min(MOST_DOTS)).div_ceil(counts));
            let text = asked.clone() + &self.look.lang.say(&msg!("countdown", left = left, dots = dots));
            self.next.said = Some(Rc::new(Paragraph { tone: Tone::Countdown, text }));
            self.show((seconds - (left - 1) as f64).min(1.0));
        }
        self.unmark(marks);
        self.next.said = None;
    }

    /// The dice land first, unless they have for a question.
    pub fn turn(&mut self, node: Node<'a>, played: &'a PlayedTurn, has_rolled: bool) {
        let (turn, record, start) = (played.slot.turn, &played.record, self.next.position.clone());
        self.say(caption(&turn.note, self.look.lang));
        self.is_result_told = !turn.result.caption.is_empty() && self.look.tells(Part::Caption);
        let (mut end, arrivals) = (Position::clone(&start), Vec::from_iter(record.walks().map(Walk::end)));
        record.apply_moves(&mut end);
        // A label on a gap that the turn opens would point at the piece that is still there.
        for mark in &turn.note.marks {
            match &mark.kind {
                MarkKind::Label(cell, text)
                    if !start.is_free(*cell)
                        && !text.get(self.look.lang).is_some_and(plates::is_short)
                        && !labels::ways_through(&end, *cell).is_empty() =>
                {
                    self.gap_labels.push((*cell, mark))
                }
                _ => self.mark(std::slice::from_ref(mark), &arrivals),
            }
        }
        // After the marks, so that a label which was on the board before does not blink.
        if !has_rolled {
            self.roll();
        }
        let hold = if turn.ask.is_empty() { turn.note.hold } else { 0.0 };
        self.hold(if self.timing.is_smooth && turn.note.marks.is_empty() { 0.24 } else { 0.6 }, hold);
        if played.ends_in_a_leap() {
            self.leap(node, turn);
        } else {
            if remarks::found_moves(played).is_some() {
                self.announce(Tone::Aside, &msg!("narrate-found-moves"));
            }
            self.moves(turn, record);
            self.hush();
            self.end(node, turn, record, &start);
        }
        if played.fate == Fate::TakenBack {
            let Moment { turn, window, status, .. } = self.next.clone();
            self.next = Moment {
                turn,
                is_still: true,
                ..Recorder::new(&start, window, Status::clone(&status), self.timing, self.look).next
            };
            self.announce(Tone::Neutral, &msg!("taken-back"));
            self.linger(1.2 * GLANCE, 0.0);
        }
    }

    /// With no legal moves to show, the table afterwards takes the place of the one before.
    fn leap(&mut self, node: Node, turn: &'a Turn) {
        let seen = judged::leap(node);
        self.next.position = Rc::new(seen.position);
        self.view().signs = seen.signs;
        self.mark(&turn.result.marks, &[]);
        self.say(ending(node, self.look.lang));
        self.next.is_still = true;
        self.linger(1.8 * GLANCE, turn.result.hold);
    }

    fn moves(&mut self, turn: &'a Turn, record: &'a TurnRecord) {
        let ease = (UNHURRIED_MOVES / record.moves.len() as f64).min(1.0);
        // Nobody can follow so many moves one by one, and what they bring about matters more.
        self.is_brisk = record.moves.len() as f64 > 1.5 * UNHURRIED_MOVES;
        let seconds_a_step = if self.is_brisk && self.timing.is_smooth {
            BRISK_SECONDS / record.steps() as f64
        } else {
            step_time(record.steps())
        };
        for (walks, number) in record.moves.iter().zip(1..) {
            // Moves that were found for two tables have no notes.
            let note = turn.move_notes.get(number - 1).and_then(Option::as_deref);
            if let Some(note) = note {
                self.introduce(note, &walks.iter().map(Walk::end).collect::<Vec<Cell>>());
                self.hold(if note.marks.is_empty() { 0.24 } else { 0.6 }, note.hold);
            }
            match (self.timing.pace, self.timing.is_smooth) {
                (Pace::Turn, _) => self.arrive(walks),
                (Pace::Step, false) => walks.chunks(1).for_each(|walk| self.jump(walk, seconds_a_step)),
                (Pace::Step, true) => {
                    // A column is given more time than one piece, but far less than all of them in turn.
                    let way = seconds_a_step * walks[0].steps() as f64 * (walks.len() as f64).sqrt();
                    self.walk(walks, 0.12 * ease + way);
                    self.next.is_still = true;
                    self.show((0.08 * ease).max(0.04));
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
                // It must not seem to tell of the next move. The turn's caption would be read again if it came back.
                let is_outdated = number < record.moves.len() || !note.marks.is_empty();
                self.next.said.take_if(|_| !note.caption.is_empty() && is_outdated);
            }
            self.hush_if_read();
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
        let opened = Vec::from_iter(self.gap_labels.extract_if(.., |(cell, _)| self.next.position.is_free(*cell)));
        opened.into_iter().for_each(|(_, label)| self.view().marks.push(label));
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
    fn end(&mut self, node: Node, turn: &'a Turn, record: &'a TurnRecord, start: &Position) {
        let (is_brief, has_removal) = (self.timing.pace == Pace::Turn, !record.strike.removed().is_empty());
        let mut signs = BoardView::before_strike(start, record).signs;
        signs.retain(|sign| !sign.is_of_siege() && (is_brief || !matches!(sign, Sign::Move(_))));
        let offending = record.foul.as_ref().and_then(|foul| turn.move_notes.get(foul.move_number()? - 1)?.as_deref());
        let is_news = is_brief || has_removal || record.moves.is_empty() || !signs.is_empty() || record.foul.is_some();
        if has_removal || record.victory.is_some() {
            self.fade_trails();
        }
        if has_removal {
            self.strike(turn, record, signs, start);
        } else {
            self.pan_to(self.close_up);
            for note in offending.into_iter().chain([&turn.result]).filter(|note| !note.caption.is_empty()) {
                self.catch_up();
                self.view().signs.clone_from(&signs);
                self.say(caption(note, self.look.lang));
            }
            self.view().signs = signs;
            offending.into_iter().for_each(|note| self.mark(&note.marks, &[]));
        }
        self.mark(&turn.result.marks, &[]);
        let struck = Vec::from_iter(record.victory.iter().flat_map(board_view::siege));
        if !is_brief && !struck.is_empty() {
            self.narrate(remark(Tone::Neutral, &msg!("narrate-struck", count = struck.len()), self.look.lang));
        }
        for sign in struck {
            self.view().signs.push(sign);
            if !is_brief {
                self.show(0.6 * GLANCE);
            }
        }
        self.say(ending(node, self.look.lang));
        let mut grade = grade(turn, self.look.lang);
        if let Some(status) = self.graded_status.take() {
            (self.next.status, grade) = (Rc::new(status), None);
        }
        if grade.is_some() && self.next.said.as_ref().is_some_and(|said| said.tone.part() == Some(Part::Narration)) {
            self.hush();
        }
        self.say_also(grade, |said, grade| Paragraph {
            tone: said.tone,
            text: format!("{}\n{}", said.text, grade.text),
        });
        let has_words = is_telling(&turn.result) || turn.grade.is_some() || record.victory.is_some();
        self.next.is_still = is_news || has_words;
        let least = if has_removal || has_words || is_brief { 1.8 } else { 0.6 };
        self.linger(least * GLANCE, turn.result.hold + offending.map_or(0.0, |note| note.hold));
    }
}

pub fn traffic(record: &TurnRecord) -> Vec<Cell> {
    record.walks().flat_map(|walk| &walk.cells).copied().collect()
}
