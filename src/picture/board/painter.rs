//! What the signs, routes and marks of one view are drawn with.

use std::rc::Rc;

use super::grid::Grid;
use super::ground;
use super::icons::Icon;
use super::labels::Labels;
use super::lanes::{Lanes, Traffic};
use super::shapes::{self, towards};
use crate::picture::scene::model::{Layer, Placed, Point, Scene, Shape, Stroke};
use crate::picture::style::look::Ink;
use crate::picture::style::pen::Pen;
use crate::rules::{Cell, Position};

pub struct Painter<'a> {
    pub scene: &'a mut Scene,
    pub pen: &'a Pen<'a>,
    pub grid: &'a Grid,
    pub position: &'a Position,
    pub labels: Labels<'a>,
    pub(super) lanes: Lanes,
}

impl Painter<'_> {
    pub fn icon(&mut self, layer: Layer, icon: Icon, cell: Cell) {
        self.scene.add(layer, ground::icon(self.pen, self.grid, icon, cell));
    }

    /// A shape in the page's own coordinates, cut off where the view ends.
    pub fn shape(&mut self, layer: Layer, shape: Rc<Shape>) {
        let seen = shapes::clipped(shape, self.grid.rect().grown(self.grid.cell / 12));
        self.scene.add(layer, seen.map(|shape| Placed::new(shape, (0, 0))));
    }

    /// The width of a keyline.
    pub fn gap(&self) -> f32 {
        self.pen.metrics.cells(0.04)
    }

    pub fn keyed(&mut self, layer: Layer, line: Stroke) {
        self.shape(layer, shapes::strokes(vec![shapes::keyline(&line, self.pen.theme.paper, self.gap()), line]));
    }

    /// Draws a line's end back to where its arrowhead has its tip: inside the last cell, but short of a piece's emblem.
    pub fn aim(&self, points: &mut [Point], last: Cell) -> Option<[Point; 2]> {
        let [.., before, end] = points else { return None };
        *end = towards(*end, *before, self.pen.metrics.cells(if self.position.is_free(last) { -0.14 } else { 0.3 }));
        Some([*before, *end])
    }

    /// An arrow with a solid head, unlike that of a move. It runs under pieces.
    pub fn arrow(&mut self, corners: &[Cell], ink: Ink) {
        self.arrow_short_of(corners, ink, 0.0);
    }

    /// It stops clear of a piece that it runs into, which has done no wrong.
    pub fn wrong_way(&mut self, corners: &[Cell]) {
        let is_blocked = corners.last().is_some_and(|&last| self.position.at(last).is_some());
        let ink = Ink { colour: self.pen.theme.illegal, pattern: 1 };
        self.arrow_short_of(corners, ink, if is_blocked { 0.2 } else { 0.0 });
    }

    fn arrow_short_of(&mut self, corners: &[Cell], ink: Ink, cells: f32) {
        let (mut points, stretches) = self.lanes.take(self.grid, self.position.board(), corners, Traffic::Arrow);
        let Some([before, tip]) = corners.last().and_then(|&last| self.aim(&mut points, last)) else { return };
        let (metrics, last) = (self.pen.metrics, points.len() - 1);
        let tip = towards(tip, before, metrics.cells(cells));
        points[last] = towards(tip, before, metrics.cells(0.28));
        self.keyed(Layer::Routes, shapes::line(&points, ink, metrics.cells(0.11)));
        let head = shapes::barbs(before, tip, metrics.cells(0.36), 0.52);
        self.shape(Layer::Marks, shapes::triangle(head, ink.colour, self.pen.theme.paper, self.gap()));
        self.labels.avoid(stretches.into_iter().flat_map(|(from, to, _)| [from, to]));
    }
}
