//! One palette for a whole GIF: the scenes' flat colours and ramps between them. It cannot flicker.

use color_quant::NeuQuant;
use image::RgbaImage;
use rustc_hash::{FxHashMap, FxHashSet};

use super::compositor::Pixel;
use crate::picture::scene::rgb::Rgb;
use crate::picture::style::look::Look;

/// "As in the frame before".
pub const UNCHANGED: u8 = 0;
const SIZE: usize = 256;
/// Shades between two colours that often meet. More make smoother edges and a larger file.
const RAMP: usize = 5;
/// However many colours the marks have, the pieces and the text keep their ramps.
const MOST_FLAT: usize = 130;
/// A frame that keeps to these has shorter codes, so a later entry must be nearer by `WORTH_A_BIT`, or exact.
const SHORT_ENTRIES: usize = 128;
const WORTH_A_BIT: i32 = 1800;
const REMEMBERED: usize = 4096;
const KEPT_BESIDE_IMAGE: usize = 16;
/// One pixel in so many is looked at.
const IMAGE_SAMPLING: i32 = 10;

pub struct Palette {
    /// The first entry is [`UNCHANGED`].
    colours: Vec<Rgb>,
    nearest: FxHashMap<Pixel, u8>,
    /// Some of those, by a hash of the pixel: far quicker to ask, with no branch at a change of colour.
    recent: Box<[(u32, u8); REMEMBERED]>,
}

fn distance(a: Rgb, b: Rgb) -> i32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| i32::from(a.0[channel]) - i32::from(b.0[channel]));
    3 * red * red + 4 * green * green + 2 * blue * blue
}

fn distinct(colours: impl Iterator<Item = Rgb>) -> impl Iterator<Item = Rgb> {
    let mut seen = FxHashSet::default();
    colours.filter(move |&colour| seen.insert(colour))
}

fn ramp((from, to): (Rgb, Rgb), shades: usize) -> impl Iterator<Item = Rgb> {
    (1..=shades).map(move |shade| from.mix(to, shade as f32 / (shades + 1) as f32))
}

impl Palette {
    pub fn new(look: &Look) -> Self {
        let theme = &look.theme;
        let marks: Vec<Rgb> = look.mark_colours.iter().take(MOST_FLAT).map(|&own| look.ink(own).colour).collect();
        let (flat, edges) = theme.inks(&marks);
        let flat: Vec<Rgb> = distinct(flat.into_iter()).take(MOST_FLAT).collect();
        // In a film's fades the board is half seen, and too large to be a shade off.
        let fading = [theme.board, theme.grid].into_iter().flat_map(|colour| ramp((theme.paper, colour), 2));
        let ramps = fading.chain(edges.into_iter().flat_map(|edge| ramp(edge, RAMP)));
        let mut colours: Vec<Rgb> =
            [theme.paper].into_iter().chain(distinct(flat.iter().copied().chain(ramps))).take(SIZE).collect();

        // The rest goes to those blends of any two colours that are worst served so far.
        let pairs = flat.iter().enumerate().flat_map(|(index, &a)| flat[..index].iter().map(move |&b| (a, b)));
        let error = |blend: Rgb| colours.iter().map(|&colour| distance(colour, blend)).min().unwrap_or(0);
        let mut blends: Vec<(i32, Rgb)> =
            pairs.flat_map(|pair| ramp(pair, 2)).map(|blend| (error(blend), blend)).collect();
        while let Some(&(_, worst)) = blends.iter().max_by_key(|(error, _)| error).filter(|_| colours.len() < SIZE) {
            colours.push(worst);
            blends.iter_mut().for_each(|(error, blend)| *error = (*error).min(distance(worst, *blend)));
        }
        Self { colours, nearest: FxHashMap::default(), recent: Box::new([(0, UNCHANGED); REMEMBERED]) }
    }

    /// Keeps the paper and the ink, and takes the other colours from a picture that holds an image.
    pub fn with_image(mut self, picture: &RgbaImage) -> Self {
        self.colours.truncate(KEPT_BESIDE_IMAGE);
        let found = NeuQuant::new(IMAGE_SAMPLING, SIZE - self.colours.len(), picture.as_raw()).color_map_rgb();
        self.colours.extend(found.as_chunks().0.iter().copied().map(Rgb));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    fn search(&self, colour: Rgb) -> u8 {
        let cost = |&entry: &usize| match distance(self.colours[entry], colour) {
            0 => 0,
            distance => distance + if entry < SHORT_ENTRIES { 0 } else { WORTH_A_BIT },
        };
        (1..self.colours.len()).min_by_key(cost).unwrap_or(1) as u8
    }

    #[cold]
    fn look_up(&mut self, pixel: Pixel) -> u8 {
        let entry =
            self.nearest.get(&pixel).copied().unwrap_or_else(|| self.search(Rgb([pixel[0], pixel[1], pixel[2]])));
        *self.nearest.entry(pixel).or_insert(entry)
    }

    #[inline]
    fn entry(&mut self, pixel: Pixel) -> u8 {
        let key = u32::from_le_bytes(pixel);
        let place = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - REMEMBERED.ilog2())) as usize;
        if self.recent[place].0 != key {
            self.recent[place] = (key, self.look_up(pixel));
        }
        self.recent[place].1
    }

    /// Writes the nearest entry for each of a row of opaque pixels.
    pub fn index(&mut self, pixels: &[Pixel], indices: &mut [u8]) {
        let ((eights, rest), (index_eights, index_rest)) = (pixels.as_chunks::<8>(), indices.as_chunks_mut::<8>());
        for (eight, indices) in eights.iter().zip(index_eights) {
            *indices = if *eight == [eight[0]; 8] { [self.entry(eight[0]); 8] } else { eight.map(|it| self.entry(it)) };
        }
        rest.iter().zip(index_rest).for_each(|(&pixel, index)| *index = self.entry(pixel));
    }
}
