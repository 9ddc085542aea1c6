//! How long each take of a film lasts, and when its words are said. Times are in hundredths of a second.

use std::ops::Range;

use super::subtitles::{self, Cue};
use crate::picture::animate::timing::Timing;

/// An unhurried speaker's, in characters a second.
const SPEAKING_SPEED: f64 = 14.0;
/// Seconds without words at each end of a take.
const BREATH: f64 = 0.3;
/// Over a long scene, words are spread out to at most so many times what it takes to say them.
const MOST_STRETCH: u64 = 2;

/// What a take asks for.
pub struct Need<'a> {
    /// The time that it takes without words.
    pub least: u64,
    pub paragraphs: &'a [String],
    /// It takes no time that a scene of its section could have.
    pub is_card: bool,
}

impl Need<'_> {
    fn characters(&self) -> u64 {
        self.paragraphs.iter().map(|paragraph| paragraph.chars().count() as u64 + 1).sum()
    }
}

#[derive(Default)]
pub struct Schedule {
    /// One for each take.
    pub times: Vec<Range<u64>>,
    pub cues: Vec<Cue>,
}

impl Schedule {
    pub fn length(&self) -> u64 {
        self.times.last().map_or(0, |last| last.end)
    }

    /// Each take lasts until its words have been said.
    pub fn add_spoken(&mut self, takes: &[Need], timing: Timing) {
        let breath = u64::from(timing.hundredths(BREATH));
        for take in takes {
            let (start, speech) =
                (self.length(), u64::from(timing.hundredths(take.characters() as f64 / SPEAKING_SPEED)));
            let length = take.least.max(speech + 2 * breath);
            let said = start + breath..start + breath + (length - 2 * breath).min(MOST_STRETCH * speech);
            self.cues.extend(subtitles::spread(take.paragraphs, said));
            self.times.push(start..start + length);
        }
    }

    /// A section lasts as long as its recording, unless its scenes need longer. We cannot hear where a paragraph
    /// ends, so a take gets the share that its words have of the characters, or else the time that it needs.
    pub fn add_recorded(&mut self, takes: &[Need], recording: u64) {
        let (start, mut still_needed) = (self.length(), takes.iter().map(|take| take.least).sum::<u64>());
        let end = start + recording.max(still_needed);
        let has_words = takes.iter().any(|take| take.characters() > 0);
        let weight = |take: &Need| if has_words { take.characters() } else { u64::from(!take.is_card) * take.least };
        let (whole, mut passed) = (takes.iter().map(weight).sum::<u64>(), 0);
        for take in takes {
            (passed, still_needed) = (passed + weight(take), still_needed - take.least);
            let due = if still_needed == 0 { end } else { start + recording * passed / whole.max(1) };
            let time = self.length()..due.clamp(self.length() + take.least, end - still_needed);
            self.cues.extend(subtitles::spread(take.paragraphs, time.clone()));
            self.times.push(time);
        }
    }
}
