//! Leads the eye through a turn: which moment follows which, and how long each stays.

use super::sheet::{Paragraph, Tone};
use super::stage::{self, LineKind, Sign, Stage};
use super::status::Status;
use super::stills::{caption, ending, remark};
use super::storyboard::{Pace, Shot, Story, Walking};
use crate::replay::{Fate, PlayedTurn};
use crate::rules::kill::Kill;
use crate::rules::moves::Walk;
use crate::rules::ram::Ram;
use crate::rules::turn::TurnRecord;
use crate::rules::{Cell, Position, Side};
use crate::scenario::{Note, Turn};
use crate::words::{Lang, Message, msg};

/// A newcomer's reading speed, in characters a second.
const READING_SPEED: f64 = 16.0;
const GLANCE: f64 = 1.0;
const COUNTING: f64 = 0.13;
const ADVANCING: f64 = 0.4;
const AFTER_MOVE: f64 = 0.15;

pub fn direct<'a, E>(story: &Story<'a>, watch: &mut dyn FnMut(&Shot<'a>) -> Result<(), E>) -> Result<(), E> {
    let shot = Shot {
        stage: Stage::plain(story.first_position()),
        stage_revision: 0,
        walking: None,
        status: Status::opening(),
        steps: 0,
        caption: None,
        narration: None,
        words_revision: 0,
        seconds: 0.0,
        is_still: false,
    };
    let mut director = Director { shot, watch, pace: story.pace, lang: story.lang, unread: 0.0 };
    director.stage().traffic = story.played_turns().take(1).flat_map(|(_, played)| traffic(&played.record)).collect();
    let seconds = if *story.turns.start() <= 1 { director.introduce(&story.script.opening) } else { 0.0 };
    director.still(seconds.max(GLANCE))?;
    story.played_turns().try_for_each(|(turn, played)| director.turn(turn, played))
}

struct Director<'a, 'w, E> {
    shot: Shot<'a>,
    watch: &'w mut dyn FnMut(&Shot<'a>) -> Result<(), E>,
    pace: Pace,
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

impl<'a, E> Director<'a, '_, E> {
    fn show(&mut self, seconds: f64) -> Result<(), E> {
        self.shot.seconds = seconds;
        self.unread = (self.unread - seconds).max(0.0);
        let result = (self.watch)(&self.shot);
        self.shot.is_still = false;
        result
    }

    fn still(&mut self, seconds: f64) -> Result<(), E> {
        self.shot.is_still = true;
        self.show(seconds)
    }

    /// Shows a turn's result for `least` seconds, and for the time that its words need unless a victory follows.
    fn linger(&mut self, record: &TurnRecord, words: f64, least: f64) -> Result<(), E> {
        if record.victory.is_none() {
            return self.show(words.max(least));
        }
        (self.unread, self.shot.is_still) = (words, false);
        self.show(least)
    }

    fn stage(&mut self) -> &mut Stage<'a> {
        self.shot.stage_revision += 1;
        &mut self.shot.stage
    }

    fn set_caption(&mut self, paragraph: Option<Paragraph>) {
        self.shot.words_revision += usize::from(self.shot.caption != paragraph);
        self.shot.caption = paragraph;
    }

    /// Gives the time that it takes to read.
    fn narrate(&mut self, paragraph: Option<Paragraph>) -> f64 {
        self.shot.words_revision += usize::from(self.shot.narration != paragraph);
        self.shot.narration = paragraph;
        reading_time(self.shot.narration.as_ref())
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
        self.stage().marks.extend(&note.marks);
        seconds + note.hold
    }

    fn clear(&mut self) {
        self.stage().signs.clear();
        self.stage().marks.clear();
        self.set_caption(None);
        self.narrate(None);
    }

    fn turn(&mut self, turn: &'a Turn, played: &'a PlayedTurn) -> Result<(), E> {
        let record = &played.record;
        let start = self.shot.stage.position.clone();
        self.clear();
        self.shot.status = Status::of_turn(played.number, turn, record);
        self.shot.steps = 0;
        self.stage().traffic = traffic(record);
        let seconds = self.introduce(&turn.note);
        self.show(seconds.max(GLANCE))?;
        self.moves(turn, record)?;

        let has_removal = !record.strike.removed().is_empty();
        if has_removal {
            self.strike(turn, record, &start)?;
        } else {
            self.conclude(turn, record, &start)?;
        }
        if let Some(victory) = &record.victory {
            self.siege(stage::siege(victory), victory.side)?;
            let seconds = self.narrate(ending(record, self.lang));
            self.still(seconds + self.unread)?;
        }
        if played.fate == Fate::TakenBack {
            self.clear();
            self.stage().position = start;
            self.shot.steps = 0;
            let seconds = self.announce(Tone::Neutral, &msg!("taken-back"));
            self.still(seconds.min(2.0 * GLANCE))?;
        }
        Ok(())
    }

    fn moves(&mut self, turn: &'a Turn, record: &'a TurnRecord) -> Result<(), E> {
        let seconds_a_step = step_time(record.steps());
        for (walks, note) in record.moves.iter().zip(&turn.move_notes) {
            if self.pace != Pace::Turn && !self.shot.stage.signs.is_empty() {
                self.stage().signs.clear();
            }
            let seconds = note.as_ref().map_or(0.0, |note| self.introduce(note));
            if seconds > 0.0 {
                self.show(seconds)?;
            }
            for walk in walks {
                if self.pace == Pace::Step {
                    self.walk(walk, seconds_a_step, if walks.len() == 1 { AFTER_MOVE } else { 0.0 })?;
                } else {
                    self.shot.steps += walk.steps();
                    self.stage().signs.push(Sign::Route(walk.cells.clone()));
                }
                self.stage().position.shift(walk.start(), walk.end());
            }
            if self.pace == Pace::Move {
                self.still(0.8 * GLANCE)?;
            }
            if note.is_some() {
                self.stage().marks.truncate(turn.note.marks.len());
                self.set_caption(caption(&turn.note, self.lang));
            }
        }
        Ok(())
    }

    /// Shows each step of one piece, with a pause after the last.
    fn walk(&mut self, walk: &'a Walk, seconds_a_step: f64, pause: f64) -> Result<(), E> {
        for steps in 1..=walk.steps() {
            self.shot.walking = Some(Walking { walk, steps });
            self.shot.steps += 1;
            self.still(seconds_a_step + if steps == walk.steps() { pause } else { 0.0 })?;
        }
        self.shot.walking = None;
        Ok(())
    }

    /// The end of a turn in which nothing leaves.
    fn conclude(&mut self, turn: &'a Turn, record: &TurnRecord, start: &Position) -> Result<(), E> {
        let mut signs = Stage::before_strike(start, record).signs;
        signs.retain(|sign| match sign {
            Sign::Route(_) => self.pace == Pace::Turn,
            other => !other.is_of_siege(),
        });
        let is_news = self.pace == Pace::Turn || record.moves.is_empty() || !signs.is_empty();
        self.stage().signs = signs;
        let offending_note =
            record.foul.as_ref().and_then(|foul| turn.move_notes.get(foul.move_number()? - 1)?.as_deref());
        let mut seconds = offending_note.map_or(0.0, |note| self.introduce(note)) + self.introduce(&turn.result);
        if record.foul.is_some() {
            seconds += self.narrate(ending(record, self.lang));
        }
        self.shot.is_still = is_news || seconds > 0.0;
        self.linger(record, seconds, if self.pace == Pace::Turn { 2.0 * GLANCE } else { 0.6 * GLANCE })
    }

    fn strike(&mut self, turn: &'a Turn, record: &TurnRecord, start: &Position) -> Result<(), E> {
        let strike = &record.strike;
        let routes = if self.pace == Pace::Turn { stage::routes(record) } else { Vec::new() };
        let (late, early): (Vec<Kill>, Vec<Kill>) =
            strike.kills.iter().partition(|kill| stage::follows_advance(kill, strike));
        self.stage().signs.clone_from(&routes);
        if self.pace != Pace::Turn {
            strike.rams.iter().try_for_each(|ram| self.count(ram))?;
            self.pairs(&early)?;
        }
        self.stage().signs = routes.into_iter().chain(stage::threats(strike)).collect();
        self.still(if self.pace == Pace::Turn { 2.5 * GLANCE } else { 0.6 * GLANCE })?;

        self.stage().marks.clear();
        let seconds = self.introduce(&turn.result);
        if self.pace != Pace::Turn {
            self.advance(&strike.rams)?;
            self.pairs(&late)?;
        }
        let after = Stage::after_strike(start, record);
        self.stage().position = after.position;
        self.stage().signs = after.signs.into_iter().filter(|sign| !sign.is_of_siege()).collect();
        let removed = strike.removed().len();
        self.announce(Tone::Kill, &msg!("narrate-removed", count = removed));
        self.shot.is_still = true;
        self.linger(record, seconds, 1.8 * GLANCE)
    }

    /// Outlines a Ram and counts it from tail to head.
    fn count(&mut self, ram: &Ram) -> Result<(), E> {
        let seconds =
            self.announce(Tone::Ram, &msg!("narrate-ram", length = ram.body.len(), depth = ram.pierced.len()));
        let earlier = self.shot.stage.signs.len();
        self.stage().signs.push(Sign::Line { body: ram.body.clone(), kind: LineKind::Fires, is_counted: false });
        for (&cell, number) in ram.body.iter().rev().zip(1..) {
            self.stage().signs.push(Sign::Number(cell, number));
            self.show(COUNTING)?;
        }
        self.stage().signs.extend(ram.pierced.iter().copied().map(Sign::Pierced));
        self.show((seconds - COUNTING * ram.body.len() as f64).max(GLANCE))?;
        self.stage().signs.truncate(earlier);
        self.stage().signs.extend(
            [stage::line(ram, LineKind::Fires)].into_iter().chain(ram.pierced.iter().copied().map(Sign::Pierced)),
        );
        Ok(())
    }

    fn pairs(&mut self, kills: &[Kill]) -> Result<(), E> {
        for (index, &kill) in kills.iter().enumerate() {
            let signs = &mut self.stage().signs;
            signs.retain(|sign| *sign != Sign::Victim(kill.victim));
            signs.extend([Sign::Victim(kill.victim), Sign::Pair(kill)]);
            let seconds =
                self.announce(Tone::Kill, &msg!("narrate-kill", victim = kill.victim, a = kill.by[0], b = kill.by[1]));
            // The first teaches the wording; the rest only need to be seen.
            self.show(if index == 0 { seconds } else { (6.0 / kills.len() as f64).min(1.2 * GLANCE) })?;
        }
        Ok(())
    }

    /// Moves all Rams together, each as one body, a cell at a time.
    fn advance(&mut self, rams: &[Ram]) -> Result<(), E> {
        let furthest = rams.iter().map(|ram| ram.entered.len()).max().unwrap_or(0);
        for cells in 1..=furthest {
            let stage = self.stage();
            stage.signs.retain(|sign| !matches!(sign, Sign::Line { .. } | Sign::Pierced(_) | Sign::Pair(_)));
            for ram in rams {
                let body = ram.body_after(cells);
                ram.body_after(cells - 1).into_iter().zip(&body).for_each(|(from, &to)| stage.position.shift(from, to));
                stage.signs.push(Sign::Line { body, kind: LineKind::Fires, is_counted: false });
                stage.signs.extend(ram.pierced.iter().skip(cells).copied().map(Sign::Pierced));
            }
            self.show(if cells == furthest { 2.0 * ADVANCING } else { ADVANCING })?;
        }
        Ok(())
    }

    /// Strikes the castle's cells one by one, each with its pair.
    fn siege(&mut self, signs: Vec<Sign>, side: Side) -> Result<(), E> {
        let struck: Vec<_> =
            signs.iter().filter_map(|sign| if let Sign::Struck(cell) = sign { Some(*cell) } else { None }).collect();
        let earlier = self.shot.stage.signs.len();
        for (cell, count) in struck.into_iter().zip(1usize..).filter(|_| self.pace != Pace::Turn).collect::<Vec<_>>() {
            let position = &self.shot.stage.position;
            let pair: Vec<Sign> =
                position.board().beside(cell).filter(|&next| position.holds(next, side)).map(Sign::Besieger).collect();
            self.stage().signs.extend(pair.into_iter().chain([Sign::Struck(cell)]));
            self.announce(Tone::Neutral, &msg!("narrate-struck", count = count));
            self.show(1.3 * GLANCE)?;
        }
        self.stage().signs.truncate(earlier);
        self.stage().signs.extend(signs);
        Ok(())
    }
}
