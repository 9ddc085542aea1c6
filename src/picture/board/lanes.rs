//! Keeps lines that share cells side by side. Moves that go the same way share a lane, and so merge.

use rustc_hash::FxHashMap;

use super::grid::Grid;
use super::shapes::towards;
use crate::picture::scene::model::Point;
use crate::rules::table::route;
use crate::rules::{Board, Cell, Direction};

/// How far each lane lies from the middle of its cells, in cells.
const LANES: [f32; 5] = [0.0, 0.24, -0.24, 0.4, -0.4];

/// Who uses a lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    Moves,
    Arrow,
}

/// One step of a line, in its lane.
pub type Stretch = (Cell, Cell, usize);

#[derive(Default)]
pub struct Lanes(FxHashMap<Stretch, Traffic>);

impl Lanes {
    /// The points of a line through `corners`, and its steps.
    pub fn take(
        &mut self,
        grid: &Grid,
        board: &Board,
        corners: &[Cell],
        traffic: Traffic,
    ) -> (Vec<Point>, Vec<Stretch>) {
        let (mut points, mut stretches) = (Vec::<Point>::new(), Vec::new());
        let mut last: Option<(Option<Direction>, Point)> = None;
        for leg in corners.windows(2) {
            let direction = leg[0].direction_to(leg[1]);
            let cells = if direction.is_some() { route::along_legs(board, leg) } else { leg.to_vec() };
            let steps = |lane: usize| cells.windows(2).map(move |step| (step[0], step[1], lane));
            let is_taken = |&(from, to, lane): &Stretch| {
                self.0.contains_key(&(to, from, lane))
                    || self
                        .0
                        .get(&(from, to, lane))
                        .is_some_and(|&user| user == Traffic::Arrow || traffic == Traffic::Arrow)
            };
            let lane = (0..LANES.len()).min_by_key(|&lane| steps(lane).filter(is_taken).count()).unwrap_or(0);
            self.0.extend(steps(lane).map(|step| (step, traffic)));
            stretches.extend(steps(lane));
            let aside = aside(grid, (leg[0], leg[1], lane));
            let [start, end] = [leg[0], leg[1]].map(|cell| shifted(grid.centre(cell), aside));
            match (last, direction) {
                // At a right angle, each leg keeps its own lane up to the corner.
                (Some((Some(before), other)), Some(now)) if before != now && before != now.opposite() => {
                    points.pop();
                    points.push(shifted(start, other));
                }
                _ => points.push(start),
            }
            points.push(end);
            last = Some((direction, aside));
        }
        points.dedup();
        (points, stretches)
    }
}

/// From the middle of a stretch's cells to its lane, whichever way it is walked.
pub fn aside(grid: &Grid, (from, to, lane): Stretch) -> Point {
    let [start, end] = [from.min(to), from.max(to)].map(|cell| grid.centre(cell));
    let along = towards((0.0, 0.0), (end.0 - start.0, end.1 - start.1), LANES[lane] * grid.cell as f32);
    (along.1.round(), -along.0.round())
}

pub fn shifted(point: Point, by: Point) -> Point {
    (point.0 + by.0, point.1 + by.1)
}
