//! How long each take of a film lasts, and when its words are said. Times are in hundredths of a second.

use std::ops::Range;

use super::subtitles::{self, Cue};
use crate::picture::animate::timing::Timing;

/// In seconds.
pub const FADE: f64 = 0.36;
/// An unhurried speaker's, in characters a second.
const SPEAKING_SPEED: f64 = 14.0;
/// Seconds without words at each end of a take.
const BREATH: f64 = 0.3;
/// Over a long scene, words are spread out to at most so many times what it takes to say them.
const MOST_STRETCH: u64 = 2;
/// While the teacher speaks, a scene's first frame waits at most so many seconds, and its last frame for the rest.
const LONGEST_WAIT: f64 = 3.0;

/// What a take asks for.
pub struct Need<'a> {
    /// The time that it takes without words.
    pub least: u64,
    /// The part of that in which its scene plays.
    pub own: u64,
    /// When in its scene a caption or a verdict first appears.
    pub first_words: Option<u64>,
    pub paragraphs: &'a [String],
    /// It takes no time that a scene of its section could have.
    pub is_card: bool,
}

impl Need<'_> {
    fn characters(&self) -> u64 {
        self.paragraphs.iter().map(|paragraph| paragraph.chars().count() as u64 + 1).sum()
    }
}

pub struct Schedule {
    timing: Timing,
    /// One for each take.
    pub times: Vec<Range<u64>>,
    /// The same: how much longer than in its own timeline a scene's first frame stays.
    pub waits: Vec<u64>,
    /// In order, each with the take whose words it has.
    pub cues: Vec<(Cue, usize)>,
}

impl Schedule {
    pub fn new(timing: Timing) -> Self {
        Self { timing, times: Vec::new(), waits: Vec::new(), cues: Vec::new() }
    }

    pub fn length(&self) -> u64 {
        self.times.last().map_or(0, |last| last.end)
    }

    fn hundredths(&self, seconds: f64) -> u64 {
        self.timing.hundredths(seconds).into()
    }

    fn usual_wait(&self, take: &Need, length: u64) -> u64 {
        let fade = self.hundredths(FADE);
        fade + (length.saturating_sub(take.own + fade) / 3).min(self.hundredths(LONGEST_WAIT))
    }

    fn add(&mut self, take: &Need, length: u64, wait: u64, said: Range<u64>) {
        let number = self.times.len();
        self.cues.extend(subtitles::spread(take.paragraphs, said).into_iter().map(|cue| (cue, number)));
        self.times.push(self.length()..self.length() + length);
        self.waits.push(wait);
    }

    /// It lasts until its words have been said. Its scene waits, if its own words would come before that.
    pub fn add_spoken(&mut self, take: &Need) {
        let (start, breath) = (self.length(), self.hundredths(BREATH));
        let speech = self.hundredths(take.characters() as f64 / SPEAKING_SPEED);
        let mut length = take.least.max(if take.paragraphs.is_empty() { 0 } else { speech + 2 * breath });
        let mut wait = self.usual_wait(take, length);
        let mut end = length.saturating_sub(breath).min(breath + MOST_STRETCH * speech);
        if let Some(first_words) = take.first_words.filter(|_| !take.paragraphs.is_empty()) {
            wait = self.hundredths(FADE).max((breath + speech).saturating_sub(first_words));
            length = length.max(take.least + wait - self.hundredths(FADE));
            end = end.min(wait + first_words);
        }
        self.add(take, length, wait, start + breath..start + end);
    }

    /// The takes last as long as their recording, unless they need longer. We cannot hear where a paragraph ends, so
    /// the words are spread evenly over the recording, and each take lasts while its own are said, or as long as it needs.
    pub fn add_recorded(&mut self, takes: &[Need], recording: u64) {
        let (start, mut still_needed) = (self.length(), takes.iter().map(|take| take.least).sum::<u64>());
        let end = start + recording.max(still_needed);
        let has_words = takes.iter().any(|take| take.characters() > 0);
        let weight = |take: &Need| if has_words { take.characters() } else { u64::from(!take.is_card) * take.least };
        let (whole, mut passed) = (takes.iter().map(weight).sum::<u64>().max(1), 0);
        for take in takes {
            let said = start + recording * passed / whole..start + recording * (passed + weight(take)) / whole;
            (passed, still_needed) = (passed + weight(take), still_needed - take.least);
            let due = if still_needed == 0 { end } else { said.end };
            let length = due.clamp(self.length() + take.least, end - still_needed) - self.length();
            self.add(take, length, self.usual_wait(take, length), said);
        }
    }
}
