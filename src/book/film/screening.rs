//! A film, laid out and timed. Each take is drawn only when its time comes, so a long film needs no more memory.

use std::io;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::schedule::{Need, Schedule};
use super::storyboard::{Clip, Sight, Storyboard, Take};
use super::{still, subtitles};
use crate::book::Edition;
use crate::error::Error;
use crate::export::options::Canvas;
use crate::export::warnings;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::footage::{Footage, Frame, Screen};
use crate::picture::animate::recorder::reading_time;
use crate::picture::animate::timing::{LAST_DELAY, SHORTEST_DELAY, TICK, Timing};
use crate::picture::layout::card;
use crate::picture::layout::stage::{Demand, Stage};
use crate::picture::scene::model::{Layer, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Size;
use crate::scenario::Problem;
use crate::scenario::notation::length::Length;
use crate::words::{Message, msg};

/// In seconds.
const FADE: f64 = 0.36;
const STILL: f64 = 4.0;
/// On a scene's last frame.
const REST: f64 = 0.5;
/// While the teacher speaks, a scene's first frame waits at most so long, and its last frame for the rest.
const LONGEST_WAIT: f64 = 3.0;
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
        let has_subtitles = medium == Medium::Video && takes.iter().any(|take| !take.paragraphs.is_empty());
        let demand = |stage: &Stage| {
            let of_take = |take: &Take| match &take.sight {
                Sight::Clip(clip) => Ok(staged(edition, clip, timing, stage)?.1),
                Sight::Still(_) => Ok(Demand::default()),
                _ => Ok(card(edition, &look, stage, take).map_or(Demand::BOUNDLESS, |_| Demand::default())),
            };
            takes.iter().try_fold(Demand::default(), |most, take| of_take(take).map(|demand| most.with(demand)))
        };
        let stage = Stage::fitted::<Error>(&look, canvas, has_subtitles, demand)?;
        let (schedule, starts, frame_count, voice_starts, warnings) = Default::default();
        let mut film = Self {
            edition,
            medium,
            look,
            timing,
            stage,
            takes,
            schedule,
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
        (if take > 0 && self.timing.is_smooth { time / delay } else { 0 }, delay)
    }

    /// How much longer than in its own timeline a scene's first frame stays.
    fn wait(&self, take: usize, own: u64) -> u64 {
        let Range { start, end } = self.schedule.times[take];
        let spare = end - start - own - self.hundredths(FADE);
        self.hundredths(FADE) + (spare / 3).min(self.hundredths(LONGEST_WAIT))
    }

    fn time(&mut self, recordings: &[u64]) -> Result<(), Error> {
        let (manuscript, mut needs, mut acts) = (self.edition.manuscript, Vec::new(), Vec::new());
        for (index, Take { sight, paragraphs, .. }) in self.takes.iter().enumerate() {
            let (own, frames, starts) = match sight {
                Sight::Clip(clip) => {
                    let animation = staged(self.edition, clip, self.timing, &self.stage)?.0;
                    (animation.length(), animation.frame_count(), animation.starts())
                }
                Sight::Title => (self.hundredths(reading_time(&self.edition.title) + REST), 1, Vec::new()),
                Sight::Heading(words, _) => {
                    (self.hundredths(reading_time(words) - 2.0 * REST).max(self.hundredths(2.0 * REST)), 1, Vec::new())
                }
                &Sight::Still(image) => {
                    still::placed(&manuscript.images[image], self.stage.inner)?;
                    (self.hundredths(STILL), 1, Vec::new())
                }
            };
            let rest = if index + 1 == self.takes.len() { u64::from(LAST_DELAY / 2) } else { self.hundredths(REST) };
            let is_card = matches!(sight, Sight::Title | Sight::Heading(..));
            needs.push(Need { least: self.hundredths(FADE) + own + rest, paragraphs, is_card });
            acts.push((own, starts));
            self.frame_count += frames + self.fade(index).0 as usize;
        }
        let mut voices = manuscript.voices.iter().zip(recordings).peekable();
        for takes in self.takes.chunk_by(|a, b| a.section == b.section) {
            let (start, needs) = (self.schedule.length(), &needs[self.schedule.times.len()..][..takes.len()]);
            let (mut recorded, mut place) = (0, None);
            while let Some((voice, length)) = voices.next_if(|(voice, _)| voice.section <= takes[0].section) {
                self.voice_starts.push(start + recorded);
                (recorded, place) = (recorded + length, Some(voice.place));
            }
            let Some(place) = place else {
                self.schedule.add_spoken(needs, self.timing);
                continue;
            };
            self.schedule.add_recorded(needs, recorded);
            let [voice, scenes] = [recorded, self.schedule.length() - start].map(|time| (time as usize + 50) / 100);
            self.warnings.extend(
                (scenes > voice + 1).then(|| place.problem(msg!("film-short-voice", voice = voice, scenes = scenes))),
            );
        }
        for (index, (own, starts)) in acts.into_iter().enumerate() {
            let (start, wait) = (self.schedule.times[index].start, self.wait(index, own));
            // A seek to a take's first turn should not land in the fade.
            let (frames, delay) = self.fade(index);
            self.starts.push(start + u64::from(frames * delay));
            self.starts.extend(starts.into_iter().filter(|&time| time > 0).map(|time| start + wait + time));
        }
        Ok(())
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
    pub fn subtitles(&self) -> Option<String> {
        Some(subtitles::subrip(&self.schedule.cues)).filter(|text| !text.is_empty())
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
            words.into_iter().chain(below).chain(&manuscript.front.byline).map(String::as_str)
        });
        let letters = manuscript.origin.as_ref().and_then(|(file, _)| warnings::of_texts(file, written, &self.look));
        [letters, notes, voices].into_iter().flatten()
    }

    /// Fades into a take's first frame, and shows it for the rest of its delay.
    fn enter(&self, take: usize, frame: Frame, screen: &mut Screen) -> io::Result<()> {
        let (frames, delay) = self.fade(take);
        for left in (1..=frames).rev() {
            screen(Frame { delay, veil: left as f32 / (frames + 1) as f32, ..frame })?;
        }
        screen(Frame { delay: (frame.delay - frames * delay).max(SHORTEST_DELAY), ..frame })
    }

    fn play_take(&self, take: usize, screen: &mut Screen) -> io::Result<()> {
        let (length, sight) =
            (self.schedule.times[take].end - self.schedule.times[take].start, &self.takes[take].sight);
        let Sight::Clip(clip) = sight else {
            let mut scene = card(self.edition, &self.look, &self.stage, &self.takes[take]).unwrap_or_default();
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
        let wait = self.wait(take, own);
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

/// Bare paper for what is no card. None if the words do not fit.
fn card(edition: &Edition, look: &Look, stage: &Stage, take: &Take) -> Option<Scene> {
    let (words, byline) = match &take.sight {
        Sight::Title => (&edition.title, Some(&edition.manuscript.front.byline[..])),
        Sight::Heading(words, _) => (words, None),
        Sight::Clip(_) | Sight::Still(_) => return Some(card::paper(look, stage)),
    };
    // With nothing else to look at, what is said is written too, if there is room.
    [&take.paragraphs[..], &[]].into_iter().find_map(|text| card::scene(look, stage, words, byline, text))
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
        (0..self.takes.len()).try_for_each(|take| self.play_take(take, screen))
    }
}
