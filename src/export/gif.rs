//! Streams footage as a GIF: one palette, and only the pixels that change.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::RgbaImage;

use super::compositor::span;
use super::lzw::Compressor;
use super::palette::{Palette, UNCHANGED};
use super::projector::Projector;
use crate::picture::animate::footage::Footage;
use crate::picture::animate::timing::SHORTEST_DELAY;
use crate::picture::scene::model::{Layer, Rect};
use crate::progress::Progress;

pub fn write(footage: &dyn Footage, out: impl Write, progress: &dyn Progress) -> io::Result<()> {
    progress.expect(footage.frame_count());
    let (width, height) = footage.size();
    let palette = Palette::new(footage.look());
    let mut encoder = Encoder::new(out, width as u16, height as u16, &palette.bytes()).map_err(to_io)?;
    if footage.is_looped() {
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
    }
    let mut screen = Screen::new(palette, width as u32, height as u32);
    let mut reel = Reel { encoder, waiting: None };
    let (mut projector, mut coloured_for) = (Projector::default(), (std::ptr::from_ref(footage.look()), false));
    footage.play(&mut |frame| {
        let (scene, mut delay) = ((frame.draw)(), frame.delay);
        // A moment is one frame, so that no frame shows half of a change. Only the step counter, which lies far
        // from the piece that it counts, may come in a frame of its own, after the shortest delay.
        let first = projector.shown().filter(|_| frame.is_counting && delay >= 2 * SHORTEST_DELAY).map(|shown| {
            let mut first = scene.clone();
            first.layers[Layer::Counter as usize] = shown.layers[Layer::Counter as usize].clone();
            first
        });
        for scene in first.iter().chain([&scene]) {
            let mut dirty = projector.show(scene, frame.veil)?;
            let colours = (std::ptr::from_ref(frame.look), frame.has_image);
            if std::mem::replace(&mut coloured_for, colours) != colours || frame.has_image {
                let of_look = Palette::new(frame.look);
                let palette = if frame.has_image { of_look.with_image(projector.canvas()) } else { of_look };
                dirty.extend(screen.recolour(palette).then(|| scene.rect()));
            }
            let changed = Vec::from_iter(dirty.into_iter().filter_map(|rect| screen.look(projector.canvas(), rect)));
            if !changed.is_empty() {
                reel.push(screen.take(&changed))?;
                delay -= SHORTEST_DELAY;
            }
        }
        reel.prolong(delay);
        progress.part_done();
        Ok(())
    })?;
    reel.finish()
}

/// Ours name no maker, but begin their one palette with the paper's colour twice, first as [`UNCHANGED`].
#[cfg(feature = "cli")]
pub fn is_like_ours(file: impl io::Read) -> bool {
    let Ok(mut decoder) = gif::Decoder::new(file) else { return false };
    let colours = decoder.global_palette().unwrap_or_default().as_chunks::<3>().0;
    let has_our_palette = colours.len() == 256 && colours[0] == colours[1] && colours[1] != colours[2];
    has_our_palette
        && decoder.next_frame_info().is_ok_and(|first| first.is_some_and(|it| it.dispose == DisposalMethod::Keep))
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
    /// The colours of a frame that names none.
    usual: Vec<u8>,
    is_usual: bool,
    width: u32,
    shown: Vec<u8>,
    wanted: Vec<u8>,
    /// The two planes that the compressor takes. Between frames they hold only [`UNCHANGED`].
    planes: [Vec<u8>; 2],
    compressor: Compressor,
}

impl Screen {
    fn new(palette: Palette, width: u32, height: u32) -> Self {
        let [shown, wanted, changes, colours] = [(); 4].map(|()| vec![UNCHANGED; width as usize * height as usize]);
        let (usual, planes) = (palette.bytes(), [changes, colours]);
        Self { palette, usual, is_usual: true, width, shown, wanted, planes, compressor: Compressor::default() }
    }

    /// Says whether the palette is another, so that all has to be shown anew.
    fn recolour(&mut self, palette: Palette) -> bool {
        let is_other = palette.bytes() != self.palette.bytes();
        if is_other {
            (self.is_usual, self.palette) = (palette.bytes() == self.usual, palette);
            self.shown.fill(UNCHANGED);
        }
        is_other
    }

    /// Reads a rectangle of the canvas, and gives the part of it that differs from what is shown.
    fn look(&mut self, canvas: &RgbaImage, rect: Rect) -> Option<Rect> {
        let mut changed: Option<Rect> = None;
        for y in rect.top..rect.bottom {
            let span = span(self.width, rect, y);
            self.palette.index(&canvas.as_chunks().0[span.clone()], &mut self.wanted[span.clone()]);
            let (new, old) = (&self.wanted[span.clone()], &self.shown[span]);
            if new != old {
                let differs = || new.iter().zip(old).map(|(new, old)| new != old);
                let first = rect.left + differs().position(|differs| differs).unwrap_or(0) as i32;
                let last = rect.left + differs().rposition(|differs| differs).unwrap_or(0) as i32;
                let row = Rect::new(first, y, last - first + 1, 1);
                changed = Some(changed.map_or(row, |above| above.union(row)));
            }
        }
        changed
    }

    /// The compressed frame that brings these rectangles up to date.
    fn take(&mut self, changed: &[Rect]) -> Frame<'static> {
        let whole = changed.iter().copied().reduce(Rect::union).unwrap_or_default();
        let rows = || changed.iter().flat_map(|&rect| (rect.top..rect.bottom).map(move |y| (rect, y)));
        let within = |(rect, y): (Rect, i32)| span(whole.width() as u32, rect.moved(-whole.left, 0), y - whole.top);
        let ([changes, colours], mut used) = (self.planes.each_mut().map(|it| &mut it[..whole.area() as usize]), 1);
        for row @ (rect, y) in rows() {
            let span = span(self.width, rect, y);
            let (wanted, shown) = (&self.wanted[span.clone()], &mut self.shown[span]);
            for ((change, &new), &old) in changes[within(row)].iter_mut().zip(wanted).zip(&*shown) {
                *change = if new == old { *change } else { new };
                used |= new;
            }
            colours[within(row)].copy_from_slice(wanted);
            shown.copy_from_slice(wanted);
        }
        let frame = Frame {
            transparent: changes.contains(&UNCHANGED).then_some(UNCHANGED),
            palette: (!self.is_usual).then(|| self.palette.bytes()),
            ..patch(whole, self.compressor.compress(changes, colours, used.ilog2() as u8 + 1))
        };
        rows()
            .for_each(|row| [&mut *changes, &mut *colours].into_iter().for_each(|it| it[within(row)].fill(UNCHANGED)));
        frame
    }
}

fn patch(rect: Rect, compressed: Vec<u8>) -> Frame<'static> {
    Frame {
        left: rect.left as u16,
        top: rect.top as u16,
        width: rect.width() as u16,
        height: rect.height() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: compressed.into(),
        ..Frame::default()
    }
}

/// Holds the last frame back, since a moment that changes nothing only prolongs it.
struct Reel<W: Write> {
    encoder: Encoder<W>,
    waiting: Option<(Frame<'static>, u64)>,
}

impl<W: Write> Reel<W> {
    fn push(&mut self, frame: Frame<'static>) -> io::Result<()> {
        self.release().map(|()| self.waiting = Some((frame, SHORTEST_DELAY.into())))
    }

    fn prolong(&mut self, by: u32) {
        if let Some((_, delay)) = &mut self.waiting {
            *delay += u64::from(by);
        }
    }

    fn release(&mut self) -> io::Result<()> {
        let Some((mut frame, mut delay)) = self.waiting.take() else { return Ok(()) };
        // A pause too long for one frame goes on in empty ones.
        for frames_left in (1..=delay.div_ceil(u16::MAX.into())).rev() {
            frame.delay = (delay / frames_left) as u16;
            delay -= u64::from(frame.delay);
            self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(to_io)?;
            if delay > 0 {
                frame = patch(Rect::new(0, 0, 1, 1), Compressor::default().compress(&[UNCHANGED], &[UNCHANGED], 1));
            }
        }
        Ok(())
    }

    fn finish(mut self) -> io::Result<()> {
        self.release()?;
        self.encoder.into_inner().map_err(to_io)?.flush()
    }
}
