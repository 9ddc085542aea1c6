//! What is under way in one moment, and where that puts the pieces.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::picture::scene::model::Point;
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::Ram;
use crate::rules::{Cell, Range};

/// Two pieces in neighbouring cells touch when one has come this far, in cells.
pub const CONTACT: f32 = 0.18;

#[derive(Clone, Default)]
pub enum Motion<'a> {
    #[default]
    Rest,
    /// The view is this share of its way from another window, which may be wider or closer.
    Pan { from: Range, share: f32 },
    /// The dice are this share of their way down.
    Dice(f32),
    /// Each piece is so many cells along its way.
    Walk { walks: &'a [Walk], cells: f32 },
    /// Each Ram is so many cells forward, or as far as it goes.
    Strike { rams: Rc<[Ram]>, cells: f32 },
    /// The attackers are so many cells nearer to their victims.
    Close { kills: Rc<[Kill]>, cells: f32 },
    /// The victims have shrunk to this share of their size.
    Leave { kills: Rc<[Kill]>, size: f32 },
}

/// A piece that is not at rest on its cell.
pub struct Displaced {
    pub cell: Cell,
    /// In columns and rows.
    pub by: Point,
    pub size: f32,
    pub is_doomed: bool,
}

/// Slow at both ends. A long way is covered at an even speed between them, so that the eye can follow.
pub fn eased(time: f32, cells: f32) -> f32 {
    let ramp = (1.2 / cells.max(1.0)).clamp(0.12, 0.5);
    let rising = |time: f32| time * time / (2.0 * ramp * (1.0 - ramp));
    cells
        * match time {
            _ if time < ramp => rising(time),
            _ if time > 1.0 - ramp => 1.0 - rising(1.0 - time),
            _ => (time - ramp / 2.0) / (1.0 - ramp),
        }
}

fn from_to(from: Cell, to: Cell) -> Point {
    (f32::from(to.col) - f32::from(from.col), f32::from(to.row) - f32::from(from.row))
}

/// How far a Ram is from where it stood.
pub fn thrust(ram: &Ram, cells: f32) -> Point {
    let ((cols, rows), cells) = (ram.aim.direction.delta(), cells.min(ram.entered.len() as f32));
    (f32::from(cols) * cells, f32::from(rows) * cells)
}

impl Motion<'_> {
    pub fn displaced(&self) -> Vec<Displaced> {
        let moved = |cell, by| Displaced { cell, by, size: 1.0, is_doomed: false };
        let doomed = |cell, size: f32| Displaced { cell, by: (0.0, 0.0), size: size.clamp(0.0, 1.0), is_doomed: true };
        match *self {
            Self::Rest | Self::Pan { .. } | Self::Dice(_) => Vec::new(),
            Self::Walk { walks, cells } => {
                let along = |walk: &Walk| {
                    let step = (cells as usize).min(walk.steps() - 1);
                    let ([done, next], share) =
                        ([step, step + 1].map(|index| from_to(walk.start(), walk.cells[index])), cells - step as f32);
                    moved(walk.start(), (done.0 + (next.0 - done.0) * share, done.1 + (next.1 - done.1) * share))
                };
                walks.iter().map(along).collect()
            }
            Self::Strike { ref rams, cells } => {
                let wall = rams.iter().flat_map(|ram| ram.pierced.iter().zip(0u8..));
                // A pierced piece gives way as fast as the head comes, so the two never overlap.
                let wall = wall.map(|(&cell, depth)| doomed(cell, 1.0 - (cells - f32::from(depth) - CONTACT) / 0.41));
                wall.chain(
                    rams.iter().flat_map(|ram| ram.body.iter().map(move |&cell| moved(cell, thrust(ram, cells)))),
                )
                .collect()
            }
            Self::Close { ref kills, cells } => {
                let attackers: BTreeMap<Cell, Cell> =
                    kills.iter().flat_map(|kill| kill.by.map(|cell| (cell, kill.victim))).collect();
                let nearer =
                    |(cell, victim)| moved(cell, (from_to(cell, victim).0 * cells, from_to(cell, victim).1 * cells));
                attackers.into_iter().map(nearer).collect()
            }
            Self::Leave { ref kills, size } => kills.iter().map(|kill| doomed(kill.victim, size)).collect(),
        }
    }
}
