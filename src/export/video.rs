//! Footage as raw frames for a video encoder.

use std::io::{self, Write};

use image::RgbaImage;

use super::projector::Projector;
use crate::limits;
use crate::picture::animate::footage::Footage;
use crate::picture::animate::timing::TICK;
use crate::picture::scene::model::Rect;
use crate::progress::Progress;
use crate::words::{Arg, Message, msg};

/// H.264 counts a frame in blocks of this many pixels a side.
const BLOCK: usize = 16;
/// A pause is cut into frames of at most so many hundredths of a second, so that a player can seek in it.
const LONGEST_FRAME: u64 = 200;
/// The same from one keyframe to the next.
const LONGEST_GROUP: u64 = 800;

/// The most blocks that one level of H.264 allows: along a side, in a frame, and in a second.
struct Level([usize; 3]);

/// What phones and browsers are sure to play.
const LEVEL_5_1: Level = Level([543, 36_864, 983_040]);
/// The highest there is, with the side that encoders accept.
const LEVEL_6_2: Level = Level([limits::VIDEO_SIDE / BLOCK, 139_264, 16_711_680]);

/// So many frames in so many seconds.
#[derive(Clone, Copy, Debug)]
pub struct FrameRate {
    pub frames: u32,
    pub seconds: u32,
}

impl FrameRate {
    /// The moments at which a frame may begin, where no rate is asked for.
    const HUNDREDTHS: Self = Self { frames: 100, seconds: 1 };
    const USUAL: Self = Self { frames: 100 / TICK, seconds: 1 };

    /// 29.97 and its like are television's names for a thousand frames in 1001 parts.
    pub fn a_second(frames: f64) -> Self {
        match frames.ceil() {
            whole if whole == frames => Self { frames: whole as u32, seconds: 1 },
            whole if (whole / 1.001 - frames).abs() < 0.005 => Self { frames: whole as u32 * 1000, seconds: 1001 },
            _ => Self { frames: (frames * 1000.0).round() as u32, seconds: 1000 },
        }
    }

    /// The first frame that begins at this time or later.
    fn frame_at(self, hundredths: u64) -> u64 {
        (hundredths * u64::from(self.frames)).div_ceil(100 * u64::from(self.seconds))
    }
}

pub struct Video<'v> {
    footage: &'v dyn Footage,
    /// If it is constant.
    pub rate: Option<FrameRate>,
}

impl<'v> Video<'v> {
    pub fn new(footage: &'v dyn Footage, rate: Option<FrameRate>) -> Result<Self, Message> {
        let (video, (width, height)) = (Self { footage, rate }, footage.size());
        if footage.look().size.canvas.is_some() && (width % 2, height % 2) != (0, 0) {
            return Err(msg!("video-odd-size", size = format!("{width}x{height}")));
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
        let blocks_a_second = across * down * self.fastest().frame_at(100) as usize;
        across.max(down) <= side && across * down <= frame && blocks_a_second <= second
    }

    fn size_in_words(&self) -> String {
        format!("{}x{}", self.size().0, self.size().1)
    }

    /// Players want even sides.
    pub fn size(&self) -> (i32, i32) {
        let (width, height) = self.footage.size();
        (width + width % 2, height + height % 2)
    }

    /// The rate at which pieces move.
    pub fn fastest(&self) -> FrameRate {
        self.rate.unwrap_or(FrameRate::USUAL)
    }

    /// What the times of the frames are counted in.
    pub fn clock(&self) -> FrameRate {
        self.rate.unwrap_or(FrameRate::HUNDREDTHS)
    }

    /// Its length by that clock; at a constant rate, its frames.
    pub fn ticks(&self) -> u64 {
        self.clock().frame_at(self.footage.length())
    }

    /// In seconds: where each turn begins, and within those that are long.
    pub fn keyframes(&self) -> Vec<f64> {
        let (mut starts, clock) = (self.footage.starts(), self.clock());
        starts.insert(0, 0);
        starts.push(self.footage.length());
        let within = |two: &[u64]| {
            let (start, length) = (two[0], two[1] - two[0]);
            let parts = length.div_ceil(LONGEST_GROUP);
            (0..parts).map(move |part| clock.frame_at(start + length * part / parts))
        };
        let seconds = |frame: u64| frame as f64 * f64::from(clock.seconds) / f64::from(clock.frames);
        starts.windows(2).flat_map(within).map(seconds).collect()
    }

    /// Writes an IVF stream of raw frames in 4:2:0 colour. Each has its own time, so a pause is not sent again and again.
    pub fn send(&self, mut input: impl Write, progress: &dyn Progress) -> io::Result<()> {
        let ((width, height), clock) = (self.size(), self.clock());
        let sides = [width, height].map(|side| (side as u16).to_le_bytes());
        let time_base = [clock.frames, clock.seconds, 0, 0].map(u32::to_le_bytes);
        input.write_all(&[b"DKIF\0\0\x20\0I420", sides.as_flattened(), time_base.as_flattened()].concat())?;
        progress.expect(self.footage.frame_count());
        let (mut projector, mut planes) = (Projector::default(), Planes::new(width as usize, height as usize));
        // The last frame has no next one to end it, so it is sent once more, just before the end.
        let last = self.ticks() - if self.rate.is_some() { 1 } else { u64::from(TICK) };
        let (mut time, longest) = (0, clock.frame_at(LONGEST_FRAME) as usize);
        self.footage.play(&mut |frame| {
            let shown = clock.frame_at(time)..clock.frame_at(time + u64::from(frame.delay));
            time += u64::from(frame.delay);
            progress.part_done();
            if shown.is_empty() {
                return Ok(());
            }
            for rect in projector.show(&(frame.draw)(), frame.veil)? {
                planes.convert(projector.canvas(), rect);
            }
            let ending = shown.contains(&last).then_some(last);
            (shown.start..shown.end.min(last)).step_by(longest).chain(ending).try_for_each(|time| {
                input.write_all(&[&(planes.bytes.len() as u32).to_le_bytes()[..], &time.to_le_bytes()].concat())?;
                input.write_all(&planes.bytes)
            })
        })?;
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
