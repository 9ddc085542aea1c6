//! The photo as if it were taken from straight above, in colours on which a change of light is a shift.

use glam::{IVec2, Vec2, Vec3};
use rayon::prelude::*;

use super::camera::Photo;
use super::perspective::Perspective;
use crate::rules::{Cell, Range};

/// Pixels to a cell. It is odd, so that a cell has a middle pixel.
pub const CELL: i32 = 15;
/// Keeps the noise of the darkest pixels from counting as contrast.
const BLACK_LEVEL: f32 = 30.0;

pub fn place(cell: Cell) -> Vec2 {
    Vec2::new(cell.col.into(), cell.row.into())
}

/// The offsets that go at most so far along each axis.
pub fn square(reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| IVec2::new(x, y)))
}

/// A value for each pixel of a window and of one more cell all round. Rows go up.
pub struct Plane<T> {
    pub window: Range,
    pub size: IVec2,
    values: Vec<T>,
}

impl<T: Copy + Default + Send> Plane<T> {
    pub fn new(window: Range, value: impl Fn(IVec2) -> T + Sync) -> Self {
        Self::by_rows(window, 0, |from, row| {
            row.iter_mut().zip(0..).for_each(|(stored, x)| *stored = value(from.with_x(x)));
        })
    }

    /// `fill` gets each row and its first pixel, but nothing within `rim` of the edge.
    pub fn by_rows(window: Range, rim: i32, fill: impl Fn(IVec2, &mut [T]) + Sync) -> Self {
        let size = (IVec2::new(window.cols() as i32, window.rows() as i32) + 2) * CELL;
        let mut values = vec![T::default(); size.element_product() as usize];
        let rows = values.par_chunks_mut(size.x as usize).enumerate().take((size.y - rim) as usize).skip(rim as usize);
        rows.for_each(|(y, row)| fill(IVec2::new(rim, y as i32), &mut row[rim as usize..(size.x - rim) as usize]));
        Self { window, size, values }
    }

    pub fn at(&self, pixel: IVec2) -> T {
        self.row(pixel.clamp(IVec2::ZERO, self.size - 1))[0]
    }

    /// From this pixel on.
    pub fn row(&self, pixel: IVec2) -> &[T] {
        &self.values[(pixel.y * self.size.x + pixel.x) as usize..]
    }

    pub fn centre(&self, cell: Cell) -> IVec2 {
        ((place(cell) - place(self.window.low)).as_ivec2() + 1) * CELL + CELL / 2
    }
}

/// Lightness, red against green, and yellow against blue, all as logarithms.
pub type Tone = Vec3;

/// Gives the tone of one of our pixels, around any place.
pub fn sampler(photo: &Photo, perspective: &Perspective) -> impl Fn(Vec2) -> Tone {
    let logarithms: [f32; 256] = std::array::from_fn(|level| (level as f32 + BLACK_LEVEL).ln());
    move |place| {
        let colour = photo.mean(perspective, place, 1.0 / CELL as f32);
        let [red, green, blue] = colour.map(|level| logarithms[usize::from(level)]);
        Tone::new((red + green + blue) / 3.0, red - green, (red + green) / 2.0 - blue)
    }
}

pub fn tones(photo: &Photo, perspective: &Perspective, window: Range) -> Plane<Tone> {
    let (tone, origin) = (sampler(photo, perspective), place(window.low) - 1.5);
    Plane::new(window, |pixel| tone(origin + (pixel.as_vec2() + 0.5) / CELL as f32))
}

/// `tone` under the glare that has made `ground` so much lighter. Unlike light, glare adds the same to all.
pub fn glared(tone: Tone, ground: Tone, lighter: f32) -> Tone {
    let energy = |lightness: f32| (lightness.exp() - BLACK_LEVEL).max(0.0).powi(2);
    let glare = (energy(ground.x + lighter) - energy(ground.x)).max(0.0);
    let lightness = ((energy(tone.x) + glare).sqrt() + BLACK_LEVEL).ln();
    (tone * (tone.x - lightness).exp()).with_x(lightness)
}
