//! How a picture is to look, and its sizes.

use super::theme::Theme;
use crate::limits;
use crate::scenario::Crop;
use crate::words::{Arg, Lang, Message, msg};

pub const SMALLEST_CELL: i32 = 4;
const LONGEST_SIDE: i32 = limits::PICTURE_SIDE as i32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    #[default]
    Natural,
    Cell(u32),
    Width(u32),
}

#[derive(Clone, Debug)]
pub struct Look {
    pub theme: Theme,
    pub lang: Lang,
    pub crop: Crop,
    pub is_flipped: bool,
    pub has_coordinates: bool,
    pub is_bare: bool,
    /// Without it, whoever shows the picture sets its title and captions as text.
    pub has_prose: bool,
    pub is_transparent: bool,
    pub size: Size,
}

/// A cell's size and the text's, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    pub cell: i32,
    pub em: f32,
}

impl Metrics {
    /// Text grows with the picture, so that it stays legible when the picture is scaled to a page.
    fn natural(cell: i32, cells_across: usize) -> Self {
        let width = cell as f32 * cells_across as f32;
        Self { cell, em: (cell as f32 * 0.36).max(width / 54.0).max(16.0).round() }
    }

    /// The metrics that give `size`, and the picture's width.
    pub fn fit(
        size: Size,
        usual_cell: i32,
        cells_across: usize,
        width_of: impl Fn(Metrics) -> i32,
    ) -> Result<(Self, i32), Message> {
        let too_large =
            || msg!("limit-picture", limit = limits::PICTURE_MEGAPIXELS, side = Arg::Limit(limits::PICTURE_SIDE));
        let pixels =
            |value: u32| i32::try_from(value).ok().filter(|&value| value <= LONGEST_SIDE).ok_or_else(too_large);
        let usual = Self::natural(usual_cell, cells_across);
        match size {
            Size::Natural => Ok((usual, width_of(usual))),
            Size::Cell(cell) => {
                let metrics = Self::natural(pixels(cell)?, cells_across);
                Ok((metrics, width_of(metrics)))
            }
            Size::Width(width) => {
                // Cells stay whole pixels, for a crisp grid; the margins take up what is left.
                let width = pixels(width)?;
                let scaled = |cell: i32| Self { cell, em: usual.em * cell as f32 / usual_cell as f32 };
                let largest = width * usual_cell / width_of(usual) + 2;
                let fitting = (SMALLEST_CELL..=largest).rev().map(scaled).find(|&metrics| width_of(metrics) <= width);
                fitting
                    .map(|metrics| (metrics, width))
                    .ok_or_else(|| msg!("too-narrow", least = width_of(scaled(SMALLEST_CELL)) as usize))
            }
        }
    }

    /// A length given in ems.
    pub fn ems(self, ems: f32) -> i32 {
        (self.em * ems).round().max(1.0) as i32
    }

    /// A length given in cells.
    pub fn cells(self, cells: f32) -> f32 {
        self.cell as f32 * cells
    }
}

/// A picture that reaches this far down will be refused, so its layout need not go on.
pub fn is_too_tall(height: i32) -> bool {
    height > LONGEST_SIDE
}

pub fn check_size(width: i32, height: i32) -> Result<(), Message> {
    let is_too_large = i64::from(width) * i64::from(height) > limits::PICTURE_MEGAPIXELS as i64 * 1_000_000
        || width > LONGEST_SIDE
        || is_too_tall(height);
    if is_too_large {
        Err(msg!("limit-picture", limit = limits::PICTURE_MEGAPIXELS, side = Arg::Limit(limits::PICTURE_SIDE)))
    } else {
        Ok(())
    }
}
