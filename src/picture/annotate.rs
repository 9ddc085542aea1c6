//! Draws on a board what the engine reported: routes, Rams, victims and faults.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::grid::Grid;
use super::labels::Labels;
use super::look::Pen;
use super::panel;
use super::scene::{Layer, Placed, Point, Scene, Shape};
use super::shapes::{self, Icon, PIECE_RADIUS, towards};
use super::stage::{LineKind, Sign, Stage};
use super::theme::Rgb;
use crate::rules::{Cell, Position, Range, Terrain, route};

/// Routes that share cells run side by side, this far from the middle, in cells.
const LANES: [f32; 7] = [0.0, 0.14, -0.14, 0.28, -0.28, 0.42, -0.42];

pub struct Annotator<'a> {
    pub scene: &'a mut Scene,
    pub pen: &'a Pen<'a>,
    pub grid: &'a Grid,
    pub position: &'a Position,
    pub labels: Labels<'a>,
    /// Steps already drawn, with their lane.
    lanes: FxHashSet<(Cell, Cell, usize)>,
}

/// Draws a stage's signs and marks. Gives back the labels that found no room, as footnotes.
pub fn annotate(scene: &mut Scene, pen: &Pen, grid: &Grid, stage: &Stage, first_footnote: usize) -> Vec<String> {
    let labels = Labels::new(pen, grid, &stage.position, first_footnote);
    let mut annotator = Annotator { scene, pen, grid, position: &stage.position, labels, lanes: FxHashSet::default() };
    // Outlines go under routes, and routes under the marks of the doomed.
    let mut signs: Vec<&Sign> = stage.signs.iter().collect();
    signs.sort_by_key(|sign| (!matches!(sign, Sign::Line { .. }), !matches!(sign, Sign::Route(_))));
    annotator.labels.avoid(signs.iter().flat_map(|sign| sign.cells()));
    if !stage.marks.is_empty() {
        annotator.labels.avoid(stage.traffic.iter().copied());
    }
    signs.into_iter().for_each(|sign| annotator.sign(sign));
    annotator.marks(&stage.marks);
    let (drawn, footnotes) = annotator.labels.finish();
    scene.add(Layer::Marks, drawn);
    footnotes
}

impl Annotator<'_> {
    pub fn icon(&mut self, layer: Layer, icon: Icon, cell: Cell) {
        self.scene.add(layer, panel::icon(self.pen, self.grid, icon, cell));
    }

    /// A shape in the page's own coordinates, cut off where the view ends.
    pub fn shape(&mut self, layer: Layer, shape: Rc<Shape>) {
        let seen = shapes::clipped(shape, self.grid.rect().grown(self.grid.cell / 12));
        self.scene.add(layer, seen.map(|shape| Placed::new(shape, (0, 0))));
    }

    fn sign(&mut self, sign: &Sign) {
        let theme = self.pen.theme;
        match *sign {
            Sign::Route(ref way) => self.route(way),
            Sign::Line { ref body, kind, is_counted } => self.line(body, kind, is_counted),
            Sign::Number(cell, number) => self.labels.tally(cell, number, theme.ram),
            Sign::Advance(from, to) => self.arrow(&[from, to], theme.ram, 0.15, false),
            Sign::Pierced(cell) => self.icon(Layer::Outlines, Icon::Burst, cell),
            Sign::Victim(cell) => self.icon(Layer::Outlines, Icon::Halo(theme.kill), cell),
            Sign::Pair(kill) => kill.by.into_iter().for_each(|attacker| self.wedge(attacker, kill.victim, theme.kill)),
            Sign::Spared(cell) => self.icon(Layer::Marks, Icon::DashedRing(theme.kill), cell),
            Sign::Ghost(cell, colour) => self.icon(Layer::Outlines, Icon::Ghost(colour), cell),
            Sign::Struck(cell) => self.icon(Layer::Areas, Icon::Struck, cell),
            Sign::Besieger(cell) => self.besieger(cell),
            Sign::Fault(cell) => {
                self.icon(Layer::Marks, Icon::Ring(theme.illegal), cell);
                self.labels.badge(cell, "!", theme.illegal);
            }
            Sign::WrongWay(ref corners) => self.arrow(corners, theme.illegal, 0.11, true),
        }
    }

    fn wedge(&mut self, attacker: Cell, target: Cell, colour: Rgb) {
        self.icon(Layer::Marks, Icon::Wedge(self.grid.heading(target, attacker), colour), target);
    }

    fn besieger(&mut self, cell: Cell) {
        let (board, colour) = (self.position.board(), self.pen.theme.victory);
        let enemy = self.position.at(cell).map(|piece| Terrain::Castle(piece.side().enemy()));
        for tower in board.beside(cell).filter(|&next| board.terrain(next) == enemy) {
            self.wedge(cell, tower, colour);
        }
    }

    fn route(&mut self, way: &[Cell]) {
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
            let origin = panel::icon(self.pen, self.grid, Icon::Origin(colour), way[0]);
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
        self.shape(Layer::Outlines, self.pen.shapes.line(&points, colour, metrics.cells(width), is_dashed));
        self.shape(Layer::Marks, self.pen.shapes.arrowhead(before, tip, colour, head));
    }

    fn line(&mut self, body: &[Cell], kind: LineKind, is_counted: bool) {
        let (Some(range), Some(&tail)) = (Range::around(body.iter().copied()), body.last()) else { return };
        let (theme, metrics) = (self.pen.theme, self.pen.metrics);
        let colour = if kind == LineKind::Illegal { theme.illegal } else { theme.ram };
        let fill = (kind == LineKind::Fires).then_some(theme.ram_fill);
        let outline = self.grid.span(range).grown(metrics.cell / 16);
        self.shape(
            Layer::Outlines,
            shapes::rounded(outline, metrics.cells(0.52), fill, colour, metrics.cells(0.075), kind != LineKind::Fires),
        );
        if !is_counted {
            return;
        }
        let backwards = body[0].direction_to(tail);
        let behind = backwards.and_then(|direction| self.position.board().step(tail, direction));
        let spot = (behind.into_iter().chain(self.position.board().beside(tail)))
            .find(|&cell| self.labels.is_clear(cell))
            .or_else(|| body.iter().rev().copied().find(|&cell| self.grid.shows(cell)));
        if let Some(cell) = spot {
            self.labels.badge(cell, &body.len().to_string(), colour);
        }
    }
}
