//! An animation as raw frames for a video encoder.

use std::io::{self, Write};

use super::compositor::Compositor;
use super::progress::Progress;
use crate::limits;
use crate::picture::animate::animation::Animation;
use crate::picture::scene::rgb::Rgb;
use crate::words::{Arg, Message, msg};

/// H.264 counts a frame in blocks of this many pixels a side.
const BLOCK: usize = 16;

/// The most blocks that one level of H.264 allows: along a side, in a frame, and in a second.
struct Level([usize; 3]);

/// What phones and browsers are sure to play.
const LEVEL_5_1: Level = Level([543, 36_864, 983_040]);
/// The highest there is, with the side that encoders accept.
const LEVEL_6_2: Level = Level([limits::VIDEO_SIDE / BLOCK, 139_264, 16_711_680]);

pub struct Video<'v, 'a> {
    animation: &'v Animation<'a>,
    /// Hundredths of a second a frame: few enough that no step is skipped.
    tick: u64,
}

impl<'v, 'a> Video<'v, 'a> {
    pub fn new(animation: &'v Animation<'a>) -> Result<Self, Message> {
        let video = Self { animation, tick: if animation.shortest_delay < 4 { 2 } else { 4 } };
        if video.fits(LEVEL_6_2) {
            Ok(video)
        } else {
            Err(msg!(
                "video-too-large",
                limit = limits::VIDEO_MEGAPIXELS,
                side = Arg::Limit(limits::VIDEO_SIDE),
                size = video.size_in_words()
            ))
        }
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
        self.animation.size()
    }

    /// Frames a second.
    pub fn rate(&self) -> u64 {
        100 / self.tick
    }

    pub fn paper(&self) -> Rgb {
        self.animation.look().theme.paper
    }

    /// Writes each frame as RGBA.
    pub fn send(&self, mut input: impl Write, progress: &dyn Progress) -> io::Result<()> {
        let mut compositor = Compositor::default();
        let length: u64 = self.animation.timeline.moments().map(|moment| u64::from(moment.delay)).sum();
        progress.expect(length.div_ceil(self.tick) as usize);
        for moment in (0..).map_while(|frame| self.animation.timeline.at(frame * self.tick)) {
            compositor.show(&self.animation.scene(&moment))?;
            input.write_all(compositor.canvas())?;
            progress.frame_done();
        }
        input.flush()
    }
}
