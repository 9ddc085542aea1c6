//! Puts icons, routes and arrows on one view of the board.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::grid::Grid;
use super::ground;
use super::icons::{self, Icon, PIECE_RADIUS, towards};
use super::labels::Labels;
use crate::picture::scene::model::{Layer, Placed, Point, Scene, Shape};
use crate::picture::style::pen::Pen;
use crate::picture::style::theme::Rgb;
use crate::rules::table::route;
use crate::rules::{Cell, Position, Range};

/// Routes that share cells run side by side, this far from the middle, in cells.
const LANES: [f32; 7] = [0.0, 0.14, -0.14, 0.28, -0.28, 0.42, -0.42];

pub struct Canvas<'a> {
    pub scene: &'a mut Scene,
    pub pen: &'a Pen<'a>,
    pub grid: &'a Grid,
    pub position: &'a Position,
    pub labels: Labels<'a>,
    /// Steps already drawn, with their lane.
    pub lanes: FxHashSet<(Cell, Cell, usize)>,
}

impl Canvas<'_> {
    pub fn icon(&mut self, layer: Layer, icon: Icon, cell: Cell) {
        self.scene.add(layer, ground::icon(self.pen, self.grid, icon, cell));
    }

    /// A shape in the page's own coordinates, cut off where the view ends.
    pub fn shape(&mut self, layer: Layer, shape: Rc<Shape>) {
        let seen = icons::clipped(shape, self.grid.rect().grown(self.grid.cell / 12));
        self.scene.add(layer, seen.map(|shape| Placed::new(shape, (0, 0))));
    }

    pub fn route(&mut self, way: &[Cell]) {
        // In a column that moves up, only the last piece's step is in plain sight, and it tells all.
        if way.iter().all(|&cell| self.position.at(cell).is_some()) {
            return;
        }
        let (corners, colour) = (route::corners(way), self.pen.theme.route);
        let mut points: Vec<Point> = corners.iter().map(|&cell| self.grid.centre(cell)).collect();
        for (index, leg) in corners.windows(2).enumerate() {
            let aside = self.pen.metrics.cells(self.take_lane(leg[0], leg[1])).round();
            for (x, y) in &mut points[index..=index + 1] {
                *(if leg[0].col == leg[1].col { x } else { y }) += aside;
            }
        }
        if self.position.at(way[0]).is_none() {
            let centre = self.grid.centre(way[0]);
            let aside = ((points[0].0 - centre.0) as i32, (points[0].1 - centre.1) as i32);
            let origin = ground::icon(self.pen, self.grid, Icon::Origin(colour), way[0]);
            self.scene.add(Layer::Trail, origin.map(|at| Placed::new(at.shape, (at.x + aside.0, at.y + aside.1))));
        }
        self.arrow_through(points, way[way.len() - 1], colour, 0.085, false);
    }

    /// The least used lane of a straight leg.
    fn take_lane(&mut self, from: Cell, to: Cell) -> f32 {
        let cells: Vec<Cell> = Range::between(from, to).cells().collect();
        let steps = |lane: usize| cells.windows(2).map(move |step| (step[0], step[1], lane));
        let lane = (0..LANES.len())
            .min_by_key(|&lane| steps(lane).filter(|step| self.lanes.contains(step)).count())
            .unwrap_or(0);
        self.lanes.extend(steps(lane));
        LANES[lane]
    }

    /// An arrow through two cells or more. It runs under pieces and stops at the rim of the last.
    pub fn arrow(&mut self, corners: &[Cell], colour: Rgb, width: f32, is_dashed: bool) {
        let Some(&last) = corners.last() else { return };
        self.arrow_through(
            corners.iter().map(|&cell| self.grid.centre(cell)).collect(),
            last,
            colour,
            width,
            is_dashed,
        );
    }

    fn arrow_through(&mut self, mut points: Vec<Point>, last: Cell, colour: Rgb, width: f32, is_dashed: bool) {
        let metrics = self.pen.metrics;
        let [.., before, end] = points[..] else { return };
        let ends_on_piece = !self.position.is_free(last);
        let head = metrics.cells(0.2 + width * 1.3);
        let tip = towards(end, before, metrics.cells(if ends_on_piece { PIECE_RADIUS - 0.03 } else { -0.12 }));
        points.pop();
        points.push(towards(tip, before, head * 0.8));
        self.shape(Layer::Outlines, self.pen.icons.line(&points, colour, metrics.cells(width), is_dashed));
        self.shape(Layer::Marks, self.pen.icons.arrowhead(before, tip, colour, head));
    }
}
