//! An animation as raw frames for a video encoder.

use std::io::{self, Write};

use super::compositor::Compositor;
use super::progress::Progress;
use super::timing::Timing;
use crate::picture::film::Film;
use crate::picture::theme::Rgb;
use crate::words::{Message, msg};

/// H.264 counts a frame in blocks of this many pixels a side.
const BLOCK: usize = 16;

/// The most blocks that one level of H.264 allows: along a side, in a frame, and in a second.
struct Level([usize; 3]);

/// What phones and browsers are sure to play.
const LEVEL_5_1: Level = Level([543, 36_864, 983_040]);
/// The highest there is, with the side that encoders accept.
const LEVEL_6_2: Level = Level([1024, 139_264, 16_711_680]);

pub struct Video<'a> {
    film: &'a Film<'a>,
    timing: Timing,
    /// Hundredths of a second a frame: few enough that no step is skipped.
    tick: u64,
}

impl<'a> Video<'a> {
    pub fn new(film: &'a Film<'a>, timing: Timing) -> Result<Self, Message> {
        let video = Self { film, timing, tick: if timing.hundredths(film.shortest_seconds) < 4 { 2 } else { 4 } };
        if video.fits(LEVEL_6_2) { Ok(video) } else { Err(msg!("video-too-large", size = video.size_in_words())) }
    }

    pub fn warning(&self) -> Option<Message> {
        (!self.fits(LEVEL_5_1)).then(|| msg!("video-past-level", size = self.size_in_words()))
    }

    fn fits(&self, Level([side, frame, second]): Level) -> bool {
        let [across, down] = [self.size().0, self.size().1].map(|pixels| (pixels as usize).div_ceil(BLOCK));
        across.max(down) <= side && across * down <= frame && across * down * self.rate() as usize <= second
    }

    fn size_in_words(&self) -> String {
        format!("{}x{}", self.size().0, self.size().1)
    }

    pub fn size(&self) -> (i32, i32) {
        self.film.size()
    }

    /// Frames a second.
    pub fn rate(&self) -> u64 {
        100 / self.tick
    }

    pub fn paper(&self) -> Rgb {
        self.film.theme().paper
    }

    /// Writes each frame as RGBA.
    pub fn send(&self, mut input: impl Write, progress: &dyn Progress) -> io::Result<()> {
        progress.expect(self.film.frame_count);
        let mut compositor = Compositor::default();
        let (mut elapsed, mut sent) = (0, 0);
        self.film.play(|frame| {
            compositor.show(frame.scene)?;
            elapsed += u64::from(self.timing.delay(frame));
            while sent * self.tick < elapsed {
                input.write_all(compositor.canvas())?;
                sent += 1;
            }
            progress.frame_done();
            Ok::<(), io::Error>(())
        })?;
        input.flush()
    }
}
