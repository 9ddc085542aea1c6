//! One palette for a whole GIF: the scenes' flat colours and ramps between them. It cannot flicker.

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

pub struct Palette {
    /// The first entry is [`UNCHANGED`].
    colours: Vec<Rgb>,
    nearest: FxHashMap<Pixel, u8>,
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
        let ramps = edges.into_iter().flat_map(|edge| ramp(edge, RAMP));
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
        Self { colours, nearest: FxHashMap::default() }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// Writes the nearest entry for each of a row of opaque pixels.
    pub fn index(&mut self, pixels: &[Pixel], indices: &mut [u8]) {
        let mut last = ([0; 4], UNCHANGED);
        for (&pixel, index) in pixels.iter().zip(indices) {
            if pixel != last.0 {
                let colour = Rgb([pixel[0], pixel[1], pixel[2]]);
                let search = || {
                    (1..self.colours.len()).min_by_key(|&entry| distance(self.colours[entry], colour)).unwrap_or(1)
                        as u8
                };
                last = (pixel, *self.nearest.entry(pixel).or_insert_with(search));
            }
            *index = last.1;
        }
    }
}
