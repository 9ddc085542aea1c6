//! A film, laid out and timed. Each take is drawn only when its time comes, so a long film needs no more memory.

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::schedule::{FADE, Need, Schedule};
use super::speaking::Speaker;
use super::storyboard::{Clip, Sight, Storyboard, Take};
use super::subtitles::Cue;
use super::{still, subtitles, voices};
use crate::book::Edition;
use crate::error::Error;
use crate::export::options::Canvas;
use crate::export::warnings;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::footage::{Footage, Frame, Screen};
use crate::picture::animate::recorder::reading_time;
use crate::picture::animate::timing::{LAST_DELAY, SHORTEST_DELAY, TICK, Timing};
use crate::picture::layout::card;
use crate::picture::layout::speech::Speech;
use crate::picture::layout::stage::{Demand, Stage};
use crate::picture::scene::model::{Layer, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Size;
use crate::scenario::notation::length::Length;
use crate::scenario::{Part, Problem};
use crate::words::{Message, msg};

/// In seconds.
const STILL: f64 = 4.0;
/// On a scene's last frame.
const REST: f64 = 0.5;
/// What the title, the cover and the headings before the first picture share, so that it is there within two seconds.
const OPENING: f64 = 1.5;
/// A caption that is on screen for less has not been seen.
const GLIMPSE: f64 = 1.0;
/// Every frame of a fade is a whole picture, so a GIF gets only two. In hundredths of a second.
const GIF_FADE_FRAME: u32 = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Video,
    Gif,
}

pub struct Film<'a> {
    edition: &'a Edition<'a>,
    medium: Medium,
    /// Of the cards and stills.
    look: Look,
    timing: Timing,
    stage: Stage,
    takes: Vec<Take<'a>>,
    /// So many takes come before the first picture, with nothing said over them.
    opening: usize,
    schedule: Schedule,
    starts: Vec<u64>,
    frame_count: usize,
    /// When each of the manuscript's voices begins.
    pub voice_starts: Vec<u64>,
    pub notes: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Film<'a> {
    /// `recordings` are the lengths of the manuscript's voices. The book's own size of text is for paper, so `text` is the flag's.
    pub fn new(
        edition: &'a Edition<'a>,
        medium: Medium,
        text: Option<Length>,
        recordings: &[u64],
    ) -> Result<Self, Error> {
        let (options, shape) = (&edition.options, edition.options.canvas.unwrap_or(Canvas::WIDE));
        let (canvas, timing) =
            if medium == Medium::Gif { (shape.gif, options.timing) } else { (shape.full, options.video_timing()) };
        let size = Size { canvas: Some(canvas), text, ..Size::default() };
        let Storyboard { mut takes, notes, .. } = Storyboard::of(edition, size)?;
        if takes.is_empty() {
            return Err(msg!("film-empty").into());
        }
        let mut look = Look { size, is_transparent: false, ..options.plain_look(edition.theme.clone()) };
        share_mark_colours(&mut look, &mut takes);
        let has_subtitles = (medium == Medium::Video || look.shows(Part::Subtitles))
            && takes.iter().any(|take| !take.paragraphs.is_empty());
        let first_picture = takes.iter().position(|take| take.picture.is_some());
        let opening =
            first_picture.filter(|&first| takes[..first].iter().all(|take| take.paragraphs.is_empty())).unwrap_or(0);
        let demand = |stage: &Stage| {
            let of_take = |take: &Take| match &take.sight {
                Sight::Clip(clip) => Ok(staged(edition, clip, timing, stage)?.1),
                Sight::Still(_) => Ok(Demand::default()),
                _ => Ok(card(edition, &look, stage, take, &[]).map_or(Demand::BOUNDLESS, |_| Demand::default())),
            };
            takes.iter().try_fold(Demand::default(), |most, take| of_take(take).map(|demand| most.with(demand)))
        };
        let stage = Stage::fitted::<Error>(&look, canvas, has_subtitles, demand)?;
        let (starts, frame_count, voice_starts, warnings) = Default::default();
        let mut film = Self {
            edition,
            medium,
            look,
            timing,
            stage,
            takes,
            opening,
            schedule: Schedule::new(timing),
            starts,
            frame_count,
            voice_starts,
            notes,
            warnings,
        };
        film.time(recordings).map(|()| film)
    }

    fn hundredths(&self, seconds: f64) -> u64 {
        self.timing.hundredths(seconds).into()
    }

    /// The frames of the fade into a take, and the length of each.
    fn fade(&self, take: usize) -> (u32, u32) {
        let delay = if self.medium == Medium::Gif { GIF_FADE_FRAME } else { self.timing.tick };
        let time = self.timing.hundredths(FADE) / TICK * TICK;
        (if take > 0 && take >= self.opening && self.timing.is_smooth { time / delay } else { 0 }, delay)
    }

    fn time(&mut self, recordings: &[u64]) -> Result<(), Error> {
        let (manuscript, mut needs, mut scenes) = (self.edition.manuscript, Vec::new(), Vec::new());
        for (index, take) in self.takes.iter().enumerate() {
            let (mut frames, mut starts, mut words) = (1, Vec::new(), Vec::new());
            let own = match &take.sight {
                Sight::Clip(clip) => {
                    let animation = staged(self.edition, clip, self.timing, &self.stage)?.0;
                    (frames, starts, words) =
                        (animation.frame_count(), animation.starts(), animation.timeline.times_of_words());
                    animation.length()
                }
                Sight::Title => self.hundredths(reading_time(&self.edition.title) + REST),
                Sight::Heading(words, _) => self.hundredths((reading_time(words) - 2.0 * REST).max(2.0 * REST)),
                &Sight::Still(image) => {
                    still::placed(&manuscript.images[image], self.stage.inner)?;
                    self.hundredths(STILL)
                }
            };
            let rest = if index + 1 == self.takes.len() { u64::from(LAST_DELAY / 2) } else { self.hundredths(REST) };
            let least = if index < self.opening {
                self.hundredths(OPENING / self.opening as f64)
            } else {
                self.hundredths(FADE) + own + rest
            };
            let first_words = words.first().map(|time| time.start);
            needs.push(Need { least, own, first_words, paragraphs: &take.paragraphs, is_card: take.is_card() });
            scenes.push((starts, words));
            self.frame_count += frames + self.fade(index).0 as usize;
        }
        for voiced in voices::assign(&manuscript.voices, &self.takes) {
            needs[self.schedule.times.len()..voiced.takes.start].iter().for_each(|need| self.schedule.add_spoken(need));
            let (start, mut recorded) = (self.schedule.length(), 0);
            for length in &recordings[voiced.voices.clone()] {
                self.voice_starts.push(start + recorded);
                recorded += length;
            }
            self.schedule.add_recorded(&needs[voiced.takes], recorded);
            let [voice, scenes] = [recorded, self.schedule.length() - start].map(|time| (time as usize + 50) / 100);
            let place = manuscript.voices[voiced.voices.end - 1].place;
            self.warnings.extend(
                (scenes > voice + 1).then(|| place.problem(msg!("film-short-voice", voice = voice, scenes = scenes))),
            );
        }
        needs[self.schedule.times.len()..].iter().for_each(|need| self.schedule.add_spoken(need));
        self.frame_count += 2 * self.written_cues().len();
        for (index, (starts, words)) in scenes.into_iter().enumerate() {
            let (start, wait) = (self.schedule.times[index].start, self.schedule.waits[index]);
            // A seek to a take's first turn should not land in the fade.
            let (frames, delay) = self.fade(index);
            self.starts.push(start + u64::from(frames * delay));
            self.starts.extend(starts.into_iter().filter(|&time| time > 0).map(|time| start + wait + time));
            self.notes.extend(self.covered_words(index, &words));
        }
        Ok(())
    }

    /// Those that stand at the foot of the picture. A card has its own written on it.
    fn written_cues(&self) -> Vec<&Cue> {
        let is_on_card = |take: &Take| {
            take.is_card() && card(self.edition, &self.look, &self.stage, take, &take.paragraphs).is_some()
        };
        let cues = self.schedule.cues.iter().filter(|_| self.look.shows(Part::Subtitles));
        cues.filter(|(_, take)| !is_on_card(&self.takes[*take])).map(|(cue, _)| cue).collect()
    }

    /// When the last cue that is written over a take ends, or 0.
    fn speech_end(&self, take: usize) -> u64 {
        let Range { start, end } = self.schedule.times[take];
        let begun = self.schedule.cues.partition_point(|(cue, _)| cue.time.start < end);
        let last = self.schedule.cues[..begun].last().filter(|_| self.look.shows(Part::Subtitles));
        last.map(|(cue, _)| cue.time.end).filter(|&last| last > start).unwrap_or(0)
    }

    /// A recording does not wait for a scene's captions, and what it says takes their place.
    fn covered_words(&self, take: usize, words: &[Range<u64>]) -> Option<Problem> {
        let Sight::Clip(clip) = &self.takes[take].sight else { return None };
        let (time, speech_end) = (&self.schedule.times[take], self.speech_end(take));
        let start = time.start + self.schedule.waits[take];
        let is_covered = |(words, is_last): (&Range<u64>, bool)| {
            let end = if is_last { time.end } else { start + words.end };
            start + words.start < speech_end && end < speech_end + self.hundredths(GLIMPSE)
        };
        let count = words.iter().zip(1..).filter(|&(time, place)| is_covered((time, place == words.len()))).count();
        (count > 0).then(|| {
            self.edition.manuscript.figures[clip.figure].place.problem(msg!("film-words-covered", count = count))
        })
    }

    /// Each heading, with the time of its section.
    pub fn chapters(&self) -> Vec<(&str, Range<u64>)> {
        let mut chapters: Vec<(&str, Range<u64>)> = Vec::new();
        for (take, time) in self.takes.iter().zip(self.schedule.times.iter().cloned()) {
            match (&take.sight, chapters.last_mut()) {
                (Sight::Heading(words, _), _) => chapters.push((words, time)),
                (_, Some((_, open))) => open.end = time.end,
                // An MP4's chapters begin at 0, whatever they are told.
                (_, None) if self.takes[self.takes.len() - 1].section > 0 => chapters.push((&self.edition.title, time)),
                (_, None) => {}
            }
        }
        chapters
    }

    /// None if nothing is said.
    pub fn subrip(&self) -> Option<String> {
        (!self.schedule.cues.is_empty()).then(|| subtitles::subrip(self.schedule.cues.iter().map(|(cue, _)| cue)))
    }

    pub fn web_vtt(&self) -> Option<String> {
        (!self.schedule.cues.is_empty()).then(|| subtitles::web_vtt(self.schedule.cues.iter().map(|(cue, _)| cue)))
    }

    pub fn has_words_in_picture(&self) -> bool {
        self.look.shows(Part::Subtitles)
    }

    /// What the film cannot show.
    pub fn omissions(&self) -> impl Iterator<Item = Message> {
        let manuscript = self.edition.manuscript;
        let notes = (!manuscript.notes.is_empty()).then(|| msg!("film-footnotes"));
        let voices = (self.medium == Medium::Gif && !manuscript.voices.is_empty()).then(|| msg!("film-mute-gif"));
        let written = self.takes.iter().flat_map(|take| {
            let (words, below) = match &take.sight {
                Sight::Title => (Some(&self.edition.title), &take.paragraphs[..]),
                Sight::Heading(words, _) => (Some(words), &take.paragraphs[..]),
                Sight::Clip(clip) => (Some(&clip.title), &[][..]),
                Sight::Still(_) => (None, &[][..]),
            };
            let below = if self.has_words_in_picture() { &take.paragraphs[..] } else { below };
            words.into_iter().chain(below).chain(&manuscript.front.byline).map(String::as_str)
        });
        let letters = manuscript.origin.as_ref().and_then(|(file, _)| warnings::of_texts(file, written, &self.look));
        let stills =
            self.takes.iter().filter_map(|take| if let Sight::Still(image) = take.sight { Some(image) } else { None });
        let moving = BTreeSet::from_iter(stills)
            .into_iter()
            .map(|image| &manuscript.images[image])
            .filter(|image| image.is_animated);
        let frozen = Vec::from_iter(moving.map(|image| msg!("film-first-frame", path = image.name.as_str())));
        [letters, notes, voices].into_iter().flatten().chain(frozen)
    }

    /// Fades into a take's first frame, and shows it for the rest of its delay.
    fn enter(&self, take: usize, frame: Frame, screen: &mut Screen) -> io::Result<()> {
        let (frames, delay) = self.fade(take);
        for left in (1..=frames).rev() {
            screen(Frame { delay, veil: left as f32 / (frames + 1) as f32, ..frame })?;
        }
        screen(Frame { delay: (frame.delay - frames * delay).max(SHORTEST_DELAY), ..frame })
    }

    /// The opening's cards are too brief to be read one by one, so each shows them all.
    fn card(&self, take: usize) -> Scene {
        let drawn = |take: &Take, text: &[String]| card(self.edition, &self.look, &self.stage, take, text);
        let own = &self.takes[take];
        let mut opening = self.takes[..self.opening].iter().filter(|_| take < self.opening && own.is_card());
        let first = opening.find(|take| take.is_card());
        let later = opening
            .filter_map(|take| if let Sight::Heading(words, _) = &take.sight { Some(words.clone()) } else { None });
        let later = Vec::from_iter(later);
        // With nothing else to look at, what is said is written on the card, if there is room.
        let tries = first.map(|first| (first, &later[..])).into_iter().chain([(own, &own.paragraphs[..]), (own, &[])]);
        tries.into_iter().find_map(|(take, text)| drawn(take, text)).unwrap_or_default()
    }

    fn play_take(&self, take: usize, screen: &mut Screen) -> io::Result<()> {
        let (length, sight) =
            (self.schedule.times[take].end - self.schedule.times[take].start, &self.takes[take].sight);
        let Sight::Clip(clip) = sight else {
            let mut scene = self.card(take);
            if let Sight::Still(image) = *sight {
                let placed = still::placed(&self.edition.manuscript.images[image], self.stage.inner);
                scene.add(Layer::Board, [placed.map_err(|why| io::Error::other(self.edition.say(&why)))?]);
            }
            let (draw, has_image) = (&|| scene.clone(), matches!(sight, Sight::Still(_)));
            let frame =
                Frame { draw, delay: length as u32, look: &self.look, is_counting: false, has_image, veil: 0.0 };
            return self.enter(take, frame, screen);
        };
        let animation = staged(self.edition, clip, self.timing, &self.stage).map_err(io::Error::other)?.0;
        let (own, last, mut numbers) = (animation.length(), animation.frame_count() - 1, 0..);
        let wait = self.schedule.waits[take];
        animation.play(&mut |frame| {
            let number = numbers.next();
            let delay = frame.delay + if number == Some(last) { (length - own - wait) as u32 } else { 0 };
            match number {
                Some(0) => self.enter(take, Frame { delay: delay + wait as u32, ..frame }, screen),
                _ => screen(Frame { delay, ..frame }),
            }
        })
    }
}

/// Then a GIF's one palette serves every scene. In grey, a colour's place in the list is its pattern, and must stay.
fn share_mark_colours(look: &mut Look, takes: &mut [Take]) {
    let clips =
        takes.iter_mut().filter_map(|take| if let Sight::Clip(clip) = &mut take.sight { Some(clip) } else { None });
    let mut looks = Vec::from_iter(clips.map(|clip| &mut clip.look).filter(|look| !look.theme.greyscale));
    let mut seen = FxHashSet::default();
    look.mark_colours =
        looks.iter().flat_map(|look| &look.mark_colours).copied().filter(|&it| seen.insert(it)).collect();
    looks.iter_mut().for_each(|own| own.mark_colours.clone_from(&look.mark_colours));
}

fn staged<'c>(
    edition: &Edition,
    clip: &'c Clip,
    timing: Timing,
    stage: &Stage,
) -> Result<(Animation<'c>, Demand), Error> {
    Animation::staged(clip.timeline(timing), &clip.title, stage).map_err(|why| edition.blame(clip.figure, why))
}

/// With `text` under its words, or bare paper for what is no card. None if the words do not fit.
fn card(edition: &Edition, look: &Look, stage: &Stage, take: &Take, text: &[String]) -> Option<Scene> {
    let (words, byline) = match &take.sight {
        Sight::Title => (&edition.title, Some(&edition.manuscript.front.byline[..])),
        Sight::Heading(words, _) => (words, None),
        Sight::Clip(_) | Sight::Still(_) => return Some(card::paper(look, stage)),
    };
    card::scene(look, stage, words, byline, text)
}

impl Footage for Film<'_> {
    fn size(&self) -> (i32, i32) {
        self.stage.canvas
    }

    fn look(&self) -> &Look {
        &self.look
    }

    fn is_looped(&self) -> bool {
        self.timing.is_looped
    }

    fn frame_count(&self) -> usize {
        self.frame_count
    }

    fn length(&self) -> u64 {
        self.schedule.length()
    }

    fn starts(&self) -> Vec<u64> {
        self.starts.clone()
    }

    fn play(&self, screen: &mut Screen) -> io::Result<()> {
        let cues = self.written_cues();
        let speech = Speech::fitted(&self.look, &self.stage, cues.iter().map(|cue| cue.words.as_str()));
        let mut speaker = Speaker::new(&speech, &cues);
        (0..self.takes.len()).try_for_each(|take| {
            let quiet_until = self.speech_end(take);
            self.play_take(take, &mut |frame| speaker.show(frame, quiet_until, screen))
        })
    }
}
