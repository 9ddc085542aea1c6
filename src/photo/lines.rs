//! Corrects the corners that a finger gave, by the board's own lines.

use std::f32::consts::TAU;

use glam::Vec2;
use rayon::prelude::*;

use super::camera::Photo;
use super::perspective::Perspective;
use super::straight::{self, CELL, place};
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
#[derive(Clone, Copy)]
struct Patch {
    middle: Vec2,
    /// For each axis, the strength and phase of the lines as a wave, one cell long.
    waves: [Vec2; 2],
}

/// As a wave one cell long: the dark lines that cross this way through a cell, and the light ones.
fn waves(light: &impl Fn(Vec2) -> f32, cell: Cell, across: Vec2) -> [Vec2; 2] {
    const HALF: i32 = CELL / 2;
    let strips: [[f32; CELL as usize + 4]; 6] = [-6.0, -4.0, -2.0, 2.0, 4.0, 6.0].map(|along| {
        let offset = |at: usize| across * (at as i32 - HALF - 2) as f32 + across.perp() * along;
        std::array::from_fn(|at| light(place(cell) + offset(at) / CELL as f32))
    });
    [1.0, -1.0].map(|darkness| {
        let line = |at: usize| {
            // Nearly the least, since a line runs the whole length of a cell and a gap between pieces does not.
            let mut contrasts = strips
                .each_ref()
                .map(|strip| (darkness * strip[at]).min(darkness * strip[at + 4]) - darkness * strip[at + 2]);
            contrasts.sort_unstable_by(f32::total_cmp);
            Vec2::from_angle(TAU * (at as i32 - HALF) as f32 / CELL as f32) * contrasts[1].clamp(0.0, FULL_CONTRAST)
        };
        (0..CELL as usize).map(line).sum()
    })
}

/// With their dark lines, and with their light ones. A diagonal of each crosses all its lines, so that is enough.
fn patches(light: &(impl Fn(Vec2) -> f32 + Sync), window: Range) -> Vec<[Patch; 2]> {
    let step = window.cols().max(window.rows()).div_ceil(PATCHES_A_SIDE);
    let patch = |first: Cell| {
        let diagonal = (0..step as u8).map(|far| Cell::new(first.col + far, first.row + far));
        let cells = Vec::from_iter(diagonal.filter(|&cell| window.contains(cell)));
        let seen = [Vec2::X, Vec2::Y].map(|axis| Vec::from_iter(cells.iter().map(|&cell| waves(light, cell, axis))));
        [0, 1].map(|kind| Patch {
            middle: place(first).midpoint(place(cells[cells.len() - 1])),
            waves: seen.each_ref().map(|cells| cells.iter().map(|waves| waves[kind]).sum()),
        })
    };
    let is_first =
        |cell: &Cell| [cell.col - window.low.col, cell.row - window.low.row].map(|far| far % step as u8) == [0; 2];
    Vec::from_iter(window.cells().filter(is_first)).into_par_iter().map(patch).collect()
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

/// The lines may be dark or light, and run between the cells or through them. Also says whether they lie on the grid now.
pub fn aligned(photo: &Photo, rough: &Perspective, window: Range) -> (Perspective, bool) {
    let (low, high, tone) = (place(window.low), place(window.high), straight::sampler(photo, rough));
    let (corners, patches) = ([low, low.with_x(high.x), high, high.with_x(low.x)], patches(&|at| tone(at).x, window));
    let fits = [0, 1].into_iter().flat_map(|kind| {
        let patches = Vec::from_iter(patches.iter().map(|both| both[kind]));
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
