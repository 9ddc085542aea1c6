//! From the sizes asked for to pixels.

use std::ops::RangeInclusive;

use crate::limits;
use crate::picture::scene::model::Resolution;
use crate::scenario::notation::length::{Length, MILLIMETRES_A_POINT, MILLIMETRES_AN_INCH};
use crate::words::{Arg, Message, msg};

pub const SMALLEST_CELL: i32 = 4;
/// Smaller text cannot be read in print.
pub const SMALLEST_POINTS: f64 = 6.0;
const USUAL_POINTS: f64 = 9.0;
/// Text that goes with a width on paper stays within these sizes, where there is room.
const FITTED_POINTS: RangeInclusive<f64> = 8.0..=11.0;
const PRINT_DPI: f64 = 300.0;
const SCREEN_DPI: f64 = 96.0;
pub const MILLIMETRES_A_SCREEN_PIXEL: f64 = MILLIMETRES_AN_INCH / SCREEN_DPI;

/// What is left out follows from the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub cell: Option<Length>,
    pub text: Option<Length>,
    pub width: Option<Length>,
    pub dpi: Option<f64>,
    /// The exact width and height in pixels, which then decide the rest.
    pub canvas: Option<(i32, i32)>,
    /// The picture will be scaled down, so nothing in it may be smaller than the main text.
    pub is_shrunk: bool,
    /// Its text is to be read when the whole picture is as wide as a phone.
    pub has_large_text: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    /// In pixels, like `em`.
    pub cell: i32,
    pub em: f32,
    pub resolution: Option<Resolution>,
    pub is_shrunk: bool,
}

fn too_large() -> Message {
    msg!("limit-picture", limit = limits::PICTURE_MEGAPIXELS, side = Arg::Limit(limits::PICTURE_SIDE))
}

impl Size {
    /// Cells stay whole pixels, for a crisp grid, so a pixel is stretched a little to make their size on paper exact.
    fn resolution(self) -> Option<Resolution> {
        let exact = self.cell.and_then(Length::millimetres).or(self.width.and_then(Length::millimetres));
        let dpi =
            self.dpi.or(exact.map(|_| PRINT_DPI)).or(self.text.and_then(Length::millimetres).map(|_| SCREEN_DPI))?;
        let dot = MILLIMETRES_AN_INCH / dpi;
        Some(Resolution {
            dpi,
            millimetres_a_pixel: exact.map_or(dot, |length| length / (length / dot).round().max(1.0)),
        })
    }

    /// The metrics, and the picture's width. `width_of` gives the least width that it needs.
    pub fn fit(
        self,
        usual_cell: i32,
        cells_across: usize,
        width_of: impl Fn(Metrics) -> i32,
    ) -> Result<(Metrics, i32), Message> {
        let (resolution, is_shrunk) = (self.resolution(), self.is_shrunk);
        let dot = resolution.map_or(MILLIMETRES_A_SCREEN_PIXEL, |resolution| resolution.millimetres_a_pixel);
        let pixels = |length: Length| {
            Some(length.pixels(dot)).filter(|&pixels| pixels <= limits::PICTURE_SIDE as f64).ok_or_else(too_large)
        };
        let [cell, text, width] = [self.cell, self.text, self.width].map(|length| length.map(pixels).transpose());
        let (cell, width) = (cell?.map(|cell| cell.round() as i32), width?.map(|width| width.round() as i32));
        let points = |points: f64| (points * MILLIMETRES_A_POINT / dot) as f32;
        let em = text?.map(|em| em as f32).or(self.cell.and_then(Length::millimetres).map(|_| points(USUAL_POINTS)));
        if cell.is_some_and(|cell| cell < SMALLEST_CELL) || em.is_some_and(|em| em < 2.0) {
            return Err(msg!("too-small", least = SMALLEST_CELL as usize));
        }
        // Unless its size is given, text grows with the picture, so that it stays legible when that is scaled to a page.
        let ems_across = if self.has_large_text { 26.0 } else { 54.0 };
        let natural = |cell: i32| {
            let grown = (cell as f32 * 0.36).max(cell as f32 * cells_across as f32 / ems_across).max(16.0).round();
            Metrics { cell, em: em.unwrap_or(grown), resolution, is_shrunk }
        };
        let usual = natural(cell.unwrap_or(usual_cell));
        let Some(width) = width else { return Ok((usual, width_of(usual))) };
        let scaled =
            |cell: i32| Metrics { cell, em: em.unwrap_or(usual.em * cell as f32 / usual.cell as f32), ..usual };
        let legible = |cell: i32| {
            let em = scaled(cell).em.clamp(points(*FITTED_POINTS.start()), points(*FITTED_POINTS.end()));
            Metrics { em, ..scaled(cell) }
        };
        let cells = cell.map_or(SMALLEST_CELL..=width / cells_across as i32, |cell| cell..=cell).rev();
        let is_fitted = em.is_none() && self.width.and_then(Length::millimetres).is_some();
        let mut tries = cells.clone().filter(|_| is_fitted).map(legible).chain(cells.map(scaled));
        let least = || width_of(scaled(cell.unwrap_or(SMALLEST_CELL)));
        tries.find(|&metrics| width_of(metrics) <= width).map(|metrics| (metrics, width)).ok_or_else(|| {
            match self.width {
                Some(Length::Millimetres(_)) => {
                    msg!("too-narrow", least = format!("{}mm", (f64::from(least()) * dot).ceil()))
                }
                _ => msg!("too-narrow", least = format!("{}px", least())),
            }
        })
    }
}

impl Metrics {
    /// A length given in ems.
    pub fn ems(self, ems: f32) -> i32 {
        (self.em * ems).round().max(1.0) as i32
    }

    /// A length given in cells.
    pub fn cells(self, cells: f32) -> f32 {
        self.cell as f32 * cells
    }

    /// A size of small text, raised until it can be read on paper, but never past that of the main text.
    pub fn legible(self, size: f32) -> f32 {
        if self.is_shrunk {
            return size.max(self.em);
        }
        let least =
            self.resolution.map_or(0.0, |paper| SMALLEST_POINTS * MILLIMETRES_A_POINT / paper.millimetres_a_pixel);
        size.max(((least as f32 * 4.0).ceil() / 4.0).min(self.em))
    }
}

/// A picture that reaches this far down will be refused, so its layout need not go on.
pub fn is_too_tall(height: i32) -> bool {
    height > limits::PICTURE_SIDE as i32
}

pub fn check_size(width: i32, height: i32) -> Result<(), Message> {
    let pixels = i64::from(width) * i64::from(height);
    if pixels > limits::PICTURE_MEGAPIXELS as i64 * 1_000_000 || is_too_tall(width.max(height)) {
        Err(too_large())
    } else {
        Ok(())
    }
}
