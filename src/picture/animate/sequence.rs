//! Leads the eye through a turn: which moment follows which, and how long each stays.

use std::rc::Rc;

use super::moment::{Moment, Walking};
use super::timing::{Pace, Timing};
use crate::picture::content::board_view::{self, BoardView};
use crate::picture::content::figure::{Paragraph, Tone, caption, ending, remark};
use crate::picture::content::sign::{MoveSign, RamSign, RamState, Sign};
use crate::picture::content::status::Status;
use crate::replay::{Fate, PlayedTurn};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position};
use crate::scenario::{Note, Script, Turn};
use crate::words::{Lang, Message, msg};

/// A newcomer's reading speed, in characters a second.
const READING_SPEED: f64 = 16.0;
const GLANCE: f64 = 1.0;
const COUNTING: f64 = 0.13;
const ADVANCING: f64 = 0.4;
const AFTER_MOVE: f64 = 0.15;

/// The position before `first`, the first turn shown. `note` goes with it if it opens the game.
pub fn opening<'a>(
    start: &Position,
    note: Option<&'a Note>,
    first: Option<&PlayedTurn>,
    timing: Timing,
    lang: Lang,
) -> Vec<Moment<'a>> {
    let mut sequence = Sequence::new(start, Status::opening(), first, timing, lang);
    let seconds = note.map_or(0.0, |note| sequence.introduce(note));
    sequence.still(seconds.max(GLANCE));
    sequence.moments
}

pub fn turn<'a>(
    start: &Position,
    script: &'a Script,
    played: &'a PlayedTurn,
    timing: Timing,
    lang: Lang,
) -> Vec<Moment<'a>> {
    let mut sequence = Sequence::new(start, Status::of_turn(script, played), Some(played), timing, lang);
    sequence.turn(&script.turns[played.number - 1], played, start);
    sequence.moments
}

struct Sequence<'a> {
    moments: Vec<Moment<'a>>,
    /// The moment being made.
    next: Moment<'a>,
    timing: Timing,
    lang: Lang,
    /// The seconds that a winning turn's result still needs, while the siege is shown beside it.
    unread: f64,
}

fn traffic(record: &TurnRecord) -> Vec<Cell> {
    record.walks().flat_map(|walk| &walk.cells).copied().collect()
}

fn reading_time(paragraph: Option<&Paragraph>) -> f64 {
    paragraph.map_or(0.0, |paragraph| GLANCE + paragraph.text.chars().count() as f64 / READING_SPEED)
}

/// Few steps are shown slowly and many quickly: 9 take about 3 seconds, 120 about 12.
fn step_time(steps: usize) -> f64 {
    (1.1 / (steps as f64).sqrt()).min(0.45)
}

impl<'a> Sequence<'a> {
    fn new(start: &Position, status: Status, played: Option<&PlayedTurn>, timing: Timing, lang: Lang) -> Self {
        let traffic = played.map(|played| traffic(&played.record)).unwrap_or_default();
        let (view, status) = (Rc::new(BoardView { traffic, ..BoardView::plain(start.clone()) }), Rc::new(status));
        let next =
            Moment { view, walking: None, status, steps: 0, caption: None, narration: None, delay: 0, is_still: false };
        Self { moments: Vec::new(), next, timing, lang, unread: 0.0 }
    }

    fn show(&mut self, seconds: f64) {
        self.unread = (self.unread - seconds).max(0.0);
        self.moments.push(Moment { delay: self.timing.hundredths(seconds), ..self.next.clone() });
        self.next.is_still = false;
    }

    fn still(&mut self, seconds: f64) {
        self.next.is_still = true;
        self.show(seconds)
    }

    /// Shows a turn's result for `least` seconds, and for the time that its words need unless a victory follows.
    fn linger(&mut self, record: &TurnRecord, words: f64, least: f64) {
        if record.victory.is_none() {
            return self.show(words.max(least));
        }
        (self.unread, self.next.is_still) = (words, false);
        self.show(least)
    }

    fn view(&mut self) -> &mut BoardView<'a> {
        Rc::make_mut(&mut self.next.view)
    }

    fn set_caption(&mut self, paragraph: Option<Paragraph>) {
        self.next.caption = paragraph.map(Rc::new);
    }

    /// Gives the time that it takes to read.
    fn narrate(&mut self, paragraph: Option<Paragraph>) -> f64 {
        self.next.narration = paragraph.map(Rc::new);
        reading_time(self.next.narration.as_deref())
    }

    fn announce(&mut self, tone: Tone, message: &Message) -> f64 {
        self.narrate(Some(remark(tone, message, self.lang)))
    }

    /// Adds a note's caption and marks, and gives the time that they need.
    fn introduce(&mut self, note: &'a Note) -> f64 {
        let paragraph = caption(note, self.lang);
        let seconds = reading_time(paragraph.as_ref()).max(if note.marks.is_empty() { 0.0 } else { 1.5 * GLANCE });
        if paragraph.is_some() {
            self.set_caption(paragraph);
        }
        self.view().marks.extend(&note.marks);
        seconds + note.hold
    }

    fn clear(&mut self) {
        self.view().signs.clear();
        self.view().marks.clear();
        self.set_caption(None);
        self.narrate(None);
    }

    fn turn(&mut self, turn: &'a Turn, played: &'a PlayedTurn, start: &Position) {
        let record = &played.record;
        let seconds = self.introduce(&turn.note);
        self.show(seconds.max(GLANCE));
        self.moves(turn, record);

        let has_removal = !record.strike.removed().is_empty();
        if has_removal {
            self.strike(turn, record, start);
        } else {
            self.conclude(turn, record, start);
        }
        if let Some(victory) = &record.victory {
            self.siege(board_view::siege(victory));
            let seconds = self.narrate(ending(record, self.lang));
            self.still(seconds + self.unread);
        }
        if played.fate == Fate::TakenBack {
            self.clear();
            self.view().position = start.clone();
            self.next.steps = 0;
            let seconds = self.announce(Tone::Neutral, &msg!("taken-back"));
            self.still(seconds.min(2.0 * GLANCE));
        }
    }

    fn moves(&mut self, turn: &'a Turn, record: &'a TurnRecord) {
        let seconds_a_step = step_time(record.steps());
        for (walks, note) in record.moves.iter().zip(&turn.move_notes) {
            if self.timing.pace != Pace::Turn && !self.next.view.signs.is_empty() {
                self.view().signs.clear();
            }
            let seconds = note.as_ref().map_or(0.0, |note| self.introduce(note));
            if seconds > 0.0 {
                self.show(seconds);
            }
            for walk in walks {
                if self.timing.pace == Pace::Step {
                    self.walk(walk, seconds_a_step, if walks.len() == 1 { AFTER_MOVE } else { 0.0 });
                } else {
                    self.next.steps += walk.steps();
                    self.view().signs.push(Sign::Move(MoveSign {
                        number: 1,
                        count: 1,
                        ways: vec![walk.cells.clone()],
                    }));
                }
                self.view().position.shift(walk.start(), walk.end());
            }
            if self.timing.pace == Pace::Move {
                self.still(0.8 * GLANCE);
            }
            if note.is_some() {
                self.view().marks.truncate(turn.note.marks.len());
                self.set_caption(caption(&turn.note, self.lang));
            }
        }
    }

    /// Shows each step of one piece, with a pause after the last.
    fn walk(&mut self, walk: &'a Walk, seconds_a_step: f64, pause: f64) {
        for steps in 1..=walk.steps() {
            self.next.walking = Some(Walking { walk, steps });
            self.next.steps += 1;
            self.still(seconds_a_step + if steps == walk.steps() { pause } else { 0.0 });
        }
        self.next.walking = None;
    }

    /// The end of a turn in which nothing leaves.
    fn conclude(&mut self, turn: &'a Turn, record: &TurnRecord, start: &Position) {
        let mut signs = BoardView::before_strike(start, record).signs;
        signs.retain(|sign| match sign {
            Sign::Move(_) => self.timing.pace == Pace::Turn,
            other => !other.is_of_siege(),
        });
        let is_news = self.timing.pace == Pace::Turn || record.moves.is_empty() || !signs.is_empty();
        self.view().signs = signs;
        let offending_note =
            record.foul.as_ref().and_then(|foul| turn.move_notes.get(foul.move_number()? - 1)?.as_deref());
        let mut seconds = offending_note.map_or(0.0, |note| self.introduce(note)) + self.introduce(&turn.result);
        if record.foul.is_some() {
            seconds += self.narrate(ending(record, self.lang));
        }
        self.next.is_still = is_news || seconds > 0.0;
        self.linger(record, seconds, if self.timing.pace == Pace::Turn { 2.0 * GLANCE } else { 0.6 * GLANCE })
    }

    fn strike(&mut self, turn: &'a Turn, record: &TurnRecord, start: &Position) {
        let strike = &record.strike;
        let routes = if self.timing.pace == Pace::Turn { board_view::routes(record) } else { Vec::new() };
        let (late, early): (Vec<Kill>, Vec<Kill>) =
            strike.kills.iter().partition(|kill| board_view::follows_advance(kill, strike));
        self.view().signs.clone_from(&routes);
        if self.timing.pace != Pace::Turn {
            strike.rams.iter().for_each(|ram| self.count(ram));
            self.pairs(&early);
        }
        self.view().signs = routes.into_iter().chain(board_view::threats(start, record)).collect();
        self.still(if self.timing.pace == Pace::Turn { 2.5 * GLANCE } else { 0.6 * GLANCE });

        self.view().marks.clear();
        let seconds = self.introduce(&turn.result);
        if self.timing.pace != Pace::Turn {
            self.advance(&strike.rams);
            self.pairs(&late);
        }
        let after = BoardView::after_strike(start, record);
        self.view().position = after.position;
        self.view().signs = after.signs.into_iter().filter(|sign| !sign.is_of_siege()).collect();
        let removed = strike.removed().len();
        self.announce(Tone::Kill, &msg!("narrate-removed", count = removed));
        self.next.is_still = true;
        self.linger(record, seconds, 1.8 * GLANCE)
    }

    /// Outlines a Ram and counts it from tail to head.
    fn count(&mut self, ram: &Ram) {
        let seconds =
            self.announce(Tone::Ram, &msg!("narrate-ram", length = ram.body.len(), depth = ram.pierced.len()));
        let earlier = self.next.view.signs.len();
        self.view().signs.push(Sign::Ram(RamSign::advanced(ram, 0)));
        for (&cell, number) in ram.body.iter().rev().zip(1..) {
            self.view().signs.push(Sign::Number(cell, number));
            self.show(COUNTING);
        }
        self.view().signs.extend(ram.pierced.iter().copied().map(Sign::Pierced));
        self.show((seconds - COUNTING * ram.body.len() as f64).max(GLANCE));
        self.view().signs.truncate(earlier);
        self.view().signs.extend(
            [Sign::Ram(RamSign::of(ram, RamState::Fires))]
                .into_iter()
                .chain(ram.pierced.iter().copied().map(Sign::Pierced)),
        );
    }

    fn pairs(&mut self, kills: &[Kill]) {
        for (index, &kill) in kills.iter().enumerate() {
            let signs = &mut self.view().signs;
            signs.retain(|sign| *sign != Sign::Victim(kill.victim));
            signs.extend([Sign::Victim(kill.victim), Sign::Pair(kill)]);
            let seconds =
                self.announce(Tone::Kill, &msg!("narrate-kill", victim = kill.victim, a = kill.by[0], b = kill.by[1]));
            // The first teaches the wording; the rest only need to be seen.
            self.show(if index == 0 { seconds } else { (6.0 / kills.len() as f64).min(1.2 * GLANCE) });
        }
    }

    /// Moves all Rams together, each as one body, a cell at a time.
    fn advance(&mut self, rams: &[Ram]) {
        let furthest = rams.iter().map(|ram| ram.entered.len()).max().unwrap_or(0);
        for cells in 1..=furthest {
            let view = self.view();
            view.signs.retain(|sign| !matches!(sign, Sign::Ram(_) | Sign::Pierced(_) | Sign::Pair(_)));
            for ram in rams {
                let body = ram.body_after(cells);
                ram.body_after(cells - 1).into_iter().zip(&body).for_each(|(from, &to)| view.position.shift(from, to));
                view.signs.push(Sign::Ram(RamSign::advanced(ram, cells)));
                view.signs.extend(ram.pierced.iter().skip(cells).copied().map(Sign::Pierced));
            }
            self.show(if cells == furthest { 2.0 * ADVANCING } else { ADVANCING });
        }
    }

    /// Strikes the castle's cells one by one, each with its pair.
    fn siege(&mut self, signs: Vec<Sign>) {
        for (sign, count) in signs.into_iter().zip(1usize..) {
            self.view().signs.push(sign);
            if self.timing.pace != Pace::Turn {
                self.announce(Tone::Neutral, &msg!("narrate-struck", count = count));
                self.show(1.3 * GLANCE);
            }
        }
    }
}
