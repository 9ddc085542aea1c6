//! Streams an animation as a GIF: one palette, and only the pixels that change.

use std::io::{self, Write};
use std::rc::Rc;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::compositor::{Compositor, span};
use super::palette::{Palette, UNCHANGED};
use super::progress::Progress;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::moment::Moment;
use crate::picture::animate::timing::SHORTEST_DELAY;
use crate::picture::scene::model::{Layer, Rect};

const BATCH_PIXELS: usize = 2_000_000;

pub fn write(animation: &Animation<'_>, out: impl Write, progress: &dyn Progress) -> io::Result<()> {
    progress.expect(animation.moment_count);
    let (width, height) = animation.size();
    let palette = Palette::new(animation.look());
    let mut encoder = Encoder::new(out, width as u16, height as u16, &palette.bytes()).map_err(to_io)?;
    if animation.timeline.timing.is_looped {
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
    }
    let blank = vec![UNCHANGED; width as usize * height as usize];
    let mut screen = Screen { palette, width: width as u32, shown: blank.clone(), wanted: blank };
    let mut reel = Reel { encoder, waiting: None, batch: Vec::new(), batch_pixels: 0 };
    let mut compositor = Compositor::default();
    let mut shown: Option<Moment> = None;
    for moment in animation.timeline.moments() {
        let scene = animation.scene(&moment);
        // A moment is one frame, so that no frame shows half of a change. Only the step counter, which lies far
        // from the piece that it counts, may come in a frame of its own, after the shortest delay.
        let is_counting =
            shown.is_some_and(|shown| Rc::ptr_eq(&shown.status, &moment.status) && shown.steps < moment.steps);
        let first = compositor.shown().filter(|_| is_counting && moment.delay >= 2 * SHORTEST_DELAY).map(|shown| {
            let mut first = scene.clone();
            first.layers[Layer::Counter as usize] = shown.layers[Layer::Counter as usize].clone();
            first
        });
        let mut delay = moment.delay;
        for scene in first.iter().chain([&scene]) {
            let changed = compositor.show(scene)?.into_iter().filter_map(|rect| screen.look(&compositor, rect));
            let changed: Vec<Rect> = changed.collect();
            if !changed.is_empty() {
                reel.push(screen.take(&changed))?;
                delay -= SHORTEST_DELAY;
            }
        }
        reel.prolong(delay);
        shown = Some(moment);
        progress.frame_done();
    }
    reel.finish()
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// What a viewer shows so far and what it should show, as palette entries.
struct Screen {
    palette: Palette,
    width: u32,
    shown: Vec<u8>,
    wanted: Vec<u8>,
}

impl Screen {
    /// Reads a rectangle of the canvas, and gives the part of it that differs from what is shown.
    fn look(&mut self, compositor: &Compositor, rect: Rect) -> Option<Rect> {
        let changed_in_row = |y: i32| {
            let span = span(self.width, rect, y);
            self.palette.index(compositor.row(rect, y), &mut self.wanted[span.clone()]);
            let differs =
                || self.wanted[span.clone()].iter().zip(&self.shown[span.clone()]).map(|(new, old)| new != old);
            let (first, last) = (differs().position(|differs| differs)?, differs().rposition(|differs| differs)?);
            Some(Rect::new(rect.left + first as i32, y, (last - first) as i32 + 1, 1))
        };
        (rect.top..rect.bottom).filter_map(changed_in_row).reduce(Rect::union)
    }

    /// The frame that brings these rectangles up to date.
    fn take(&mut self, changed: &[Rect]) -> Frame<'static> {
        let whole = changed.iter().copied().reduce(Rect::union).unwrap_or_default();
        let mut pixels = vec![UNCHANGED; whole.area() as usize];
        for (rect, y) in changed.iter().flat_map(|&rect| (rect.top..rect.bottom).map(move |y| (rect, y))) {
            let within = &mut pixels[span(whole.width() as u32, rect.moved(-whole.left, 0), y - whole.top)];
            let span = span(self.width, rect, y);
            for ((pixel, &new), old) in within.iter_mut().zip(&self.wanted[span.clone()]).zip(&mut self.shown[span]) {
                *pixel = if new == std::mem::replace(old, new) { *pixel } else { new };
            }
        }
        patch(whole, pixels)
    }
}

fn patch(rect: Rect, pixels: Vec<u8>) -> Frame<'static> {
    Frame {
        left: rect.left as u16,
        top: rect.top as u16,
        width: rect.width() as u16,
        height: rect.height() as u16,
        dispose: DisposalMethod::Keep,
        transparent: pixels.contains(&UNCHANGED).then_some(UNCHANGED),
        buffer: pixels.into(),
        ..Frame::default()
    }
}

/// Holds frames back: the last, since a moment that changes nothing only prolongs it, and a batch to compress on all cores.
struct Reel<W: Write> {
    encoder: Encoder<W>,
    waiting: Option<(Frame<'static>, u64)>,
    batch: Vec<Frame<'static>>,
    batch_pixels: usize,
}

impl<W: Write> Reel<W> {
    fn push(&mut self, frame: Frame<'static>) -> io::Result<()> {
        self.release();
        self.waiting = Some((frame, SHORTEST_DELAY.into()));
        if self.batch_pixels > BATCH_PIXELS { self.write_batch() } else { Ok(()) }
    }

    fn prolong(&mut self, by: u32) {
        if let Some((_, delay)) = &mut self.waiting {
            *delay += u64::from(by);
        }
    }

    fn release(&mut self) {
        let Some((mut frame, mut delay)) = self.waiting.take() else { return };
        self.batch_pixels += frame.buffer.len();
        // A pause too long for one frame goes on in empty ones.
        for frames_left in (1..=delay.div_ceil(u16::MAX.into())).rev() {
            frame.delay = (delay / frames_left) as u16;
            delay -= u64::from(frame.delay);
            self.batch.push(std::mem::replace(&mut frame, patch(Rect::new(0, 0, 1, 1), vec![UNCHANGED])));
        }
    }

    fn write_batch(&mut self) -> io::Result<()> {
        // Many steps look alike, and are compressed once.
        let mut compressed: FxHashMap<Vec<u8>, Vec<u8>> = FxHashMap::default();
        for frame in &self.batch {
            if !compressed.contains_key(&*frame.buffer) {
                compressed.insert(frame.buffer.to_vec(), Vec::new());
            }
        }
        compressed.iter_mut().par_bridge().for_each(|(pixels, bytes)| {
            let mut frame = Frame { buffer: pixels.into(), ..Frame::default() };
            frame.make_lzw_pre_encoded();
            *bytes = frame.buffer.into_owned();
        });
        self.batch_pixels = 0;
        self.batch.drain(..).try_for_each(|frame| {
            let buffer = compressed[&*frame.buffer].as_slice().into();
            self.encoder.write_lzw_pre_encoded_frame(&Frame { buffer, ..frame }).map_err(to_io)
        })
    }

    fn finish(mut self) -> io::Result<()> {
        self.release();
        self.write_batch()?;
        self.encoder.into_inner().map_err(to_io)?.flush()
    }
}
