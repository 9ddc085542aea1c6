//! An animation as raw frames for a video encoder.

use std::io::{self, Write};

use image::RgbaImage;

use super::compositor::Compositor;
use super::progress::Progress;
use crate::limits;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::timing::TICK;
use crate::picture::scene::model::Rect;
use crate::words::{Arg, Message, msg};

/// H.264 counts a frame in blocks of this many pixels a side.
const BLOCK: usize = 16;
/// A pause is cut into frames of at most so many hundredths of a second, so that a player can seek in it.
const LONGEST_FRAME: u64 = 200;

/// The most blocks that one level of H.264 allows: along a side, in a frame, and in a second.
struct Level([usize; 3]);

/// What phones and browsers are sure to play.
const LEVEL_5_1: Level = Level([543, 36_864, 983_040]);
/// The highest there is, with the side that encoders accept.
const LEVEL_6_2: Level = Level([limits::VIDEO_SIDE / BLOCK, 139_264, 16_711_680]);

pub struct Video<'v, 'a> {
    animation: &'v Animation<'a>,
}

impl<'v, 'a> Video<'v, 'a> {
    pub fn new(animation: &'v Animation<'a>) -> Result<Self, Message> {
        let (video, (width, height)) = (Self { animation }, animation.size());
        if animation.look().size.canvas.is_some() && (width % 2, height % 2) != (0, 0) {
            return Err(msg!("video-odd-size", size = video.size_in_words()));
        }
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
        across.max(down) <= side && across * down <= frame && across * down * (100 / TICK) as usize <= second
    }

    fn size_in_words(&self) -> String {
        format!("{}x{}", self.size().0, self.size().1)
    }

    /// Players want even sides.
    pub fn size(&self) -> (i32, i32) {
        let (width, height) = self.animation.size();
        (width + width % 2, height + height % 2)
    }

    /// Writes an IVF stream of raw frames in 4:2:0 colour. Each has its own time, so a pause is not sent again and again.
    pub fn send(&self, mut input: impl Write, progress: &dyn Progress) -> io::Result<()> {
        let ((width, height), timeline) = (self.size(), &self.animation.timeline);
        let sides = [width, height].map(|side| (side as u16).to_le_bytes());
        let time_base = [100u32, 1, 0, 0].map(u32::to_le_bytes);
        input.write_all(&[b"DKIF\0\0\x20\0I420", sides.as_flattened(), time_base.as_flattened()].concat())?;
        progress.expect(self.animation.moment_count);
        let (mut compositor, mut planes) = (Compositor::default(), Planes::new(width as usize, height as usize));
        // The last frame has no next one to end it, so it is sent once more, just before the end.
        let (mut time, last) = (0, timeline.length() - u64::from(TICK));
        while let Some((moment, end)) = timeline.at(time) {
            for rect in compositor.show(&self.animation.scene(&moment))? {
                planes.convert(compositor.canvas(), rect);
            }
            input.write_all(&[&(planes.bytes.len() as u32).to_le_bytes()[..], &time.to_le_bytes()].concat())?;
            input.write_all(&planes.bytes)?;
            time = if time == last { end } else { end.min(time + LONGEST_FRAME).min(last) };
            if time == end {
                progress.frame_done();
            }
        }
        input.flush()
    }
}

/// A frame as brightness, and two planes of colour with one value for four pixels.
struct Planes {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Planes {
    fn new(width: usize, height: usize) -> Self {
        Self { width, height, bytes: vec![0; width * height * 3 / 2] }
    }

    /// By BT.709, in the limited range. Past an odd side, the last pixel is repeated.
    fn convert(&mut self, canvas: &RgbaImage, rect: Rect) {
        let (luma, chroma) = self.bytes.split_at_mut(self.width * self.height);
        let (blues, reds) = chroma.split_at_mut(self.width * self.height / 4);
        let halves = |start: i32, end: i32| start as usize / 2..(end as usize).div_ceil(2);
        for (row, col) in
            halves(rect.top, rect.bottom).flat_map(|row| halves(rect.left, rect.right).map(move |col| (row, col)))
        {
            let (mut blue_sum, mut red_sum) = (0, 0);
            for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (2 * col + x, 2 * row + y)) {
                let pixel = canvas.get_pixel((x as u32).min(canvas.width() - 1), (y as u32).min(canvas.height() - 1));
                let [red, green, blue, _] = pixel.0.map(i32::from);
                luma[y * self.width + x] =
                    (16 + ((11_966 * red + 40_254 * green + 4064 * blue + (1 << 15)) >> 16)) as u8;
                blue_sum += -6596 * red - 22_188 * green + 28_784 * blue;
                red_sum += 28_784 * red - 26_145 * green - 2639 * blue;
            }
            let place = row * self.width / 2 + col;
            [blues[place], reds[place]] = [blue_sum, red_sum].map(|sum| (128 + ((sum + (1 << 17)) >> 18)) as u8);
        }
    }
}
