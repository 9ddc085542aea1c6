//! What is measured of each cell that a piece could stand on.

use glam::{IVec2, Vec2};
use rayon::prelude::*;

use super::outlines::{Edges, Outline};
use super::spread::median;
use super::straight::{CELL, Plane, Tone, place, square};
use crate::rules::{Board, Cell, Colour, Range};

/// So many cells away, the board and its light are still much the same.
const NEIGHBOURHOOD: u8 = 4;
/// Between these fits, the place that is measured moves from where a piece is expected to where the outline is.
const TRUSTED_FITS: [f32; 2] = [0.2, 0.45];

pub struct Look {
    pub cell: Cell,
    pub camp: Option<Colour>,
    /// The median, which a glint or a line does not change.
    pub tone: Tone,
    /// The outline's fit, and the logarithm of how much the tone varies within it.
    pub form: Vec2,
    /// How far the outline is from where a piece should stand, in cells.
    pub stray: Vec2,
    pub neighbours: Vec<Neighbour>,
}

#[derive(Clone, Copy)]
pub struct Neighbour {
    pub index: usize,
    /// 1 beside the cell, and falling with the cube of the distance.
    pub nearness: f32,
}

impl Look {
    pub fn fit(&self) -> f32 {
        self.form.x
    }
}

fn neighbours(cell: Cell, cells: &[Cell], window: Range) -> Vec<Neighbour> {
    let neighbour = |other: Cell| {
        let nearness = place(other).distance(place(cell)).powi(-3);
        cells.binary_search(&other).ok().filter(|_| other != cell).map(|index| Neighbour { index, nearness })
    };
    Range::between(cell, cell).grown(NEIGHBOURHOOD, window).cells().filter_map(neighbour).collect()
}

/// `cells` are in cell order.
pub fn of(tones: &Plane<Tone>, edges: &Edges, radius: f32, board: &Board, cells: &[Cell]) -> Vec<Look> {
    let disc = |share: f32| -> Vec<IVec2> {
        square(CELL / 2).filter(|offset| offset.as_vec2().length() <= share * radius).collect()
    };
    let (core, whole) = (disc(0.65), disc(0.95));
    let look = |(&cell, Outline { fit, offset, lean }): (&Cell, Outline)| {
        let trust = ((fit - TRUSTED_FITS[0]) / (TRUSTED_FITS[1] - TRUSTED_FITS[0])).clamp(0.0, 1.0);
        let centre = tones.centre(cell) + lean.lerp(offset, trust).round().as_ivec2();
        let tone = [0, 1, 2].map(|axis| median(core.iter().map(|&at| tones.at(centre + at)[axis]).collect())).into();
        let mottling = whole.iter().map(|&at| tones.at(centre + at).distance(tone)).sum::<f32>() / whole.len() as f32;
        Look {
            cell,
            camp: Colour::ALL.into_iter().find(|&colour| board.camp(colour).is_some_and(|camp| camp.contains(cell))),
            tone,
            form: Vec2::new(fit, (mottling + 0.02).ln()),
            stray: (offset - lean) / CELL as f32,
            neighbours: neighbours(cell, cells, tones.window),
        }
    };
    cells.par_iter().zip(edges.outlines(cells, radius)).map(look).collect()
}
