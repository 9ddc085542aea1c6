//! Finds the outlines of things like the sample pieces, whatever their colour, and gives each to one cell.

use std::f32::consts::TAU;

use glam::{IVec2, Mat3, Vec2, Vec3};

use super::straight::{CELL, Plane, Tone, place, square};
use crate::rules::{Cell, Range};

const HALF: i32 = CELL / 2;
const TILE: usize = (CELL * CELL) as usize;
/// In pixels, like every length here.
pub const RADII: [f32; 5] = [3.8, 4.6, 5.4, 6.2, 7.0];
/// Across a pixel, the change of tone that counts as half an edge.
const FAINT_EDGE: f32 = 0.1;
const FAINTEST_OUTLINE: f32 = 0.1;
/// How far from where it is expected a piece may stand.
const REACH: i32 = 10;
/// What a fit loses with the square of that distance: at first, and once the pieces' lean is known.
const STRAYING: [f32; 2] = [0.004, 0.012];
const FARTHEST_LEAN: f32 = 6.0;

/// A value for each pixel of one cell.
type Tile = [f32; TILE];

#[derive(Clone, Copy)]
pub struct Outline {
    /// From 0 for no outline to 1 for a whole one.
    pub fit: f32,
    /// From the cell's centre.
    pub offset: Vec2,
    /// Where a piece in the middle of this cell would be seen, since it has a height.
    pub lean: Vec2,
}

/// Each edge's direction as a doubled angle, so that light on dark and dark on light are the same.
pub struct Edges(Plane<Vec2>);

/// An outline's pixels, each with the edge that it would have.
struct Ring(Vec<(IVec2, Vec2)>);

impl Ring {
    fn new(radius: f32) -> Self {
        let count = (TAU * radius) as usize / 4 * 4;
        // A piece is told from the board's lines mostly by its slanting parts.
        let weights = Vec2::new(0.2, 1.8) / count as f32;
        let point = |angle: f32| {
            ((Vec2::from_angle(angle) * radius).round().as_ivec2(), Vec2::from_angle(2.0 * angle) * weights)
        };
        Self((0..count).map(|at| point(TAU * at as f32 / count as f32)).collect())
    }

    /// How well it fits around each pixel of a row.
    fn slide(&self, edges: &Edges, from: IVec2, fits: &mut [f32]) {
        for &(offset, wanted) in &self.0 {
            fits.iter_mut().zip(edges.0.row(from + offset)).for_each(|(fit, edge)| *fit += edge.dot(wanted));
        }
    }

    fn tile(&self, edges: &Edges, cell: Cell) -> Tile {
        let mut tile = [0.0; TILE];
        for (row, y) in tile.chunks_mut(CELL as usize).zip(-HALF..) {
            self.slide(edges, edges.0.centre(cell) + IVec2::new(-HALF, y), row);
        }
        tile
    }
}

fn offset_in_tile(at: usize) -> IVec2 {
    IVec2::new(at as i32 % CELL, at as i32 / CELL) - HALF
}

fn peak(tile: &Tile, lines: &Tile) -> f32 {
    let merit = |at: usize| tile[at] - lines[at] - STRAYING[0] * offset_in_tile(at).length_squared() as f32;
    (0..TILE).map(merit).fold(f32::MIN, f32::max)
}

/// What the board's lines alone give: the mean of the cells that show least.
fn lines(mut tiles: Vec<Tile>) -> Tile {
    tiles.sort_by_cached_key(|tile| (peak(tile, &[0.0; TILE]) * 1e4) as i32);
    let barest = &tiles[..tiles.len().div_ceil(2)];
    std::array::from_fn(|at| barest.iter().map(|tile| tile[at]).sum::<f32>() / (barest.len() + 1) as f32)
}

impl Edges {
    pub fn of(tones: &Plane<Tone>) -> Self {
        Self(Plane::new(tones.window, |pixel| {
            let [across, up] = [IVec2::X, IVec2::Y].map(|way| tones.at(pixel + way) - tones.at(pixel - way));
            let (xx, yy) = (across.length_squared(), up.length_squared());
            Vec2::new(xx - yy, 2.0 * across.dot(up)) / (xx + yy + FAINT_EDGE.powi(2))
        }))
    }

    /// The one that fits the samples best, or a middling one if there are none.
    pub fn radius(&self, cells: &[Cell], samples: &[Cell]) -> f32 {
        let merit = |radius: f32| {
            let (ring, some) = (Ring::new(radius), cells.iter().step_by((cells.len() / 40) | 1));
            let lines = lines(some.map(|&cell| ring.tile(self, cell)).collect());
            // A small circle may fit by chance, or be a pawn's head.
            samples.iter().map(|&cell| peak(&ring.tile(self, cell), &lines)).sum::<f32>() * radius.powf(1.2)
        };
        let merits = RADII.into_iter().map(|radius| (merit(radius), radius)).filter(|&(merit, _)| merit > 0.0);
        merits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(RADII[3], |(_, radius)| radius)
    }

    /// One for each of `cells`, which are in cell order.
    pub fn outlines(&self, cells: &[Cell], radius: f32) -> Vec<Outline> {
        let (ring, window) = (Ring::new(radius), self.0.window);
        let raw = Plane::by_rows(window, HALF, |from, row| ring.slide(self, from, row));
        let tile = |&cell: &Cell| std::array::from_fn(|at| raw.at(raw.centre(cell) + offset_in_tile(at)));
        let lines = lines(cells.iter().map(tile).collect());
        let fits = Plane::new(window, |at| raw.at(at) - lines[(at.y % CELL * CELL + at.x % CELL) as usize]);
        let finds = Finds { peaks: peaks(&fits), fits, cells, radius };
        let upright = finds.shared_out(&vec![Vec2::ZERO; cells.len()], STRAYING[0]);
        finds.shared_out(&leans(cells, &upright), STRAYING[1])
    }
}

/// How well a circle fits at each pixel.
struct Finds<'a> {
    fits: Plane<f32>,
    /// For each row of pixels, the columns where it fits better than all around.
    peaks: Vec<Vec<i32>>,
    cells: &'a [Cell],
    radius: f32,
}

fn peaks(fits: &Plane<f32>) -> Vec<Vec<i32>> {
    let is_peak = |pixel: IVec2| {
        let (fit, ways) = (fits.at(pixel), [IVec2::X, IVec2::Y, IVec2::ONE, IVec2::new(1, -1)]);
        fit > FAINTEST_OUTLINE && ways.iter().all(|&way| fit >= fits.at(pixel + way) && fit > fits.at(pixel - way))
    };
    (0..fits.size.y).map(|y| (0..fits.size.x).filter(|&x| is_peak(IVec2::new(x, y))).collect()).collect()
}

impl Finds<'_> {
    fn peaks_near(&self, pixel: IVec2) -> impl Iterator<Item = IVec2> {
        let row = |y: i32| self.peaks[y as usize].iter().map(move |&x| IVec2::new(x, y));
        (pixel.y - REACH..=pixel.y + REACH).flat_map(row).filter(move |peak| (peak.x - pixel.x).abs() <= REACH)
    }

    /// The best outlines choose their cells first, and two cannot overlap much.
    fn shared_out(&self, leans: &[Vec2], straying: f32) -> Vec<Outline> {
        let (Self { fits, cells, .. }, mut claims, mut outlines) = (self, Vec::new(), Vec::new());
        for (index, (&cell, &lean)) in cells.iter().zip(leans).enumerate() {
            let expected = fits.centre(cell) + lean.round().as_ivec2();
            let fit = square(1).map(|offset| fits.at(expected + offset)).fold(f32::MIN, f32::max);
            outlines.push(Outline { fit, offset: lean, lean });
            for pixel in self.peaks_near(expected) {
                let offset = (pixel - fits.centre(cell)).as_vec2();
                let merit = fits.at(pixel) - straying * offset.distance_squared(lean);
                let outline = Outline { fit: merit.midpoint(fits.at(pixel)), offset, lean };
                claims.extend((merit > fit).then_some((merit, index, pixel, outline)));
            }
        }
        claims.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut taken: Vec<Option<IVec2>> = vec![None; cells.len()];
        for (_, index, pixel, outline) in claims {
            let around = Range::between(cells[index], cells[index]).grown(1, fits.window);
            let mut others = around.cells().filter_map(|other| taken[cells.binary_search(&other).ok()?]);
            let is_clear = |other: IVec2| (other - pixel).as_vec2().length() > 1.3 * self.radius;
            if taken[index].is_none() && others.all(is_clear) {
                (taken[index], outlines[index]) = (Some(pixel), outline);
            }
        }
        outlines
    }
}

/// Pieces lean away from the camera, and the more the farther they are.
fn leans(cells: &[Cell], outlines: &[Outline]) -> Vec<Vec2> {
    let middle = cells.iter().map(|&cell| place(cell)).sum::<Vec2>() / cells.len() as f32;
    let clearest = outlines.iter().map(|outline| outline.fit).fold(0.3, f32::max);
    let terms = |cell: Cell| (place(cell) - middle).extend(1.0);
    let outer = |a: Vec3, b: Vec3| Mat3::from_cols(a * b.x, a * b.y, a * b.z);
    // Least squares, drawn towards no lean while there are few pieces.
    let (mut spread, mut pull) = (Mat3::from_diagonal(Vec3::new(150.0, 150.0, 2.0)), Mat3::ZERO);
    for (&cell, outline) in cells.iter().zip(outlines) {
        let weight = (2.2 * outline.fit / clearest - 1.0).clamp(0.0, 1.0);
        spread += outer(terms(cell), terms(cell)) * weight;
        pull += outer(outline.offset.extend(0.0), terms(cell)) * weight;
    }
    let law = pull * spread.inverse();
    cells.iter().map(|&cell| (law * terms(cell)).truncate().clamp_length_max(FARTHEST_LEAN)).collect()
}
