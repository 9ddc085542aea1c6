//! Corrects the corners that a finger gave, by the board's own lines.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::perspective::Perspective;
use super::straight::{CELL, Plane, Tone, place};
use crate::rules::{Cell, Range};

/// In cells. At a half, lines between the cells could not be told from lines through them.
const FARTHEST: f32 = 0.45;
/// The share of a perfect fit that it costs to move all corners by half a cell.
const STIFFNESS: f32 = 0.2;
/// A line of more contrast than this counts no more, so that the glint of a piece does not outweigh many lines.
const FULL_CONTRAST: f32 = 0.12;
/// Of the lines, so many must lie on the grid; and nearly all, if that took moving a corner most of the way.
const LEAST_AGREEMENT: [f32; 2] = [0.7, 0.96];
const PATCHES_A_SIDE: usize = 8;

/// Some cells, and how their lines lie.
struct Patch {
    middle: Vec2,
    /// For each axis, the strength and phase of the lines as a wave, one cell long.
    waves: [Vec2; 2],
}

fn wave(tones: &Plane<Tone>, cell: Cell, across: IVec2, darkness: f32) -> Vec2 {
    let (centre, half) = (tones.centre(cell), CELL / 2);
    let light = |pixel| darkness * tones.at(pixel).x;
    let line = |at: i32| {
        // The lower median, since a line runs the whole length of a cell and a gap between pieces does not.
        let mut contrasts = [-6, -4, -2, 2, 4, 6].map(|along| {
            let pixel = centre + across * at + across.perp() * along;
            light(pixel - 2 * across).min(light(pixel + 2 * across)) - light(pixel)
        });
        contrasts.sort_by(f32::total_cmp);
        Vec2::from_angle(TAU * at as f32 / CELL as f32) * contrasts[1].clamp(0.0, FULL_CONTRAST)
    };
    (-half..=half).map(line).sum()
}

fn patches(tones: &Plane<Tone>, darkness: f32) -> Vec<Patch> {
    let Range { low, high } = tones.window;
    let step = tones.window.cols().max(tones.window.rows()).div_ceil(PATCHES_A_SIDE);
    let patch = |first: Cell| {
        let last = |from: u8, most: u8| most.min(from + (step - 1) as u8);
        let cells = Range::between(first, Cell::new(last(first.col, high.col), last(first.row, high.row)));
        Patch {
            middle: place(cells.low).midpoint(place(cells.high)),
            waves: [IVec2::X, IVec2::Y].map(|axis| cells.cells().map(|cell| wave(tones, cell, axis, darkness)).sum()),
        }
    };
    let firsts = |col| (low.row..=high.row).step_by(step).map(move |row| Cell::new(col, row));
    (low.col..=high.col).step_by(step).flat_map(firsts).map(patch).collect()
}

#[derive(Clone, Copy, Default)]
struct Fit {
    shifts: [Vec2; 4],
    merit: f32,
    /// The share of the lines that lie where it puts them: of the columns or of the rows, whichever is less.
    agreement: f32,
}

/// `phase` is 0 for lines through the cells' centres, and a half for lines between cells.
fn fit(patches: &[Patch], corners: [Vec2; 4], phase: f32) -> Fit {
    let perfect: Vec2 = patches.iter().map(|patch| Vec2::from(patch.waves.map(Vec2::length))).sum();
    let tried = |shifts: [Vec2; 4]| {
        let moved = Perspective::through(corners, [0, 1, 2, 3].map(|at| corners[at] + shifts[at]))?;
        let in_step = |patch: &Patch| {
            let shift = moved.pixel(patch.middle) - patch.middle + phase;
            Vec2::from([0, 1].map(|axis| patch.waves[axis].dot(Vec2::from_angle(TAU * shift[axis]))))
        };
        let agreeing: Vec2 = patches.iter().map(in_step).sum();
        let strain: f32 = shifts.iter().map(|shift| shift.length_squared()).sum();
        let merit = (agreeing - STIFFNESS * perfect * strain / 2.0).element_sum();
        Some(Fit { shifts, merit, agreement: (agreeing / (perfect + 1e-6)).min_element() })
    };
    let mut best = tried([Vec2::ZERO; 4]).unwrap_or_default();
    for step in [0.1, 0.1, 0.1, 0.1, 0.1, 0.05, 0.05, 0.025, 0.025] {
        for (corner, way) in (0..4).flat_map(|at| [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| (at, way))) {
            let mut shifts = best.shifts;
            shifts[corner] = (shifts[corner] + way * step).clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
            best = tried(shifts).filter(|fit| fit.merit > best.merit).unwrap_or(best);
        }
    }
    best
}

/// `tones` were straightened by `rough`. The lines may be dark or light, and run between the cells or through them.
/// Also says whether they then lie on the grid.
pub fn aligned(rough: &Perspective, tones: &Plane<Tone>) -> (Perspective, bool) {
    let (low, high) = (place(tones.window.low), place(tones.window.high));
    let corners = [low, low.with_x(high.x), high, high.with_x(low.x)];
    let fits = [1.0, -1.0].into_iter().flat_map(|darkness| {
        let patches = patches(tones, darkness);
        [0.0, 0.5].map(|phase| fit(&patches, corners, phase))
    });
    let best = fits.max_by(|a, b| a.merit.total_cmp(&b.merit)).unwrap_or_default();
    let pixels = [0, 1, 2, 3].map(|at| rough.pixel(corners[at] + best.shifts[at]));
    let is_strained = best.shifts.iter().any(|shift| shift.abs().max_element() > 0.8 * FARTHEST);
    (
        Perspective::through(corners, pixels).unwrap_or(*rough),
        best.agreement > LEAST_AGREEMENT[usize::from(is_strained)],
    )
}
