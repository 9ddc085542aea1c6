//! Draws the moves of a turn. A stretch that several share is one wide ribbon.

use std::collections::{BTreeMap, BTreeSet};

use super::icons::Icon;
use super::lanes::{self, Stretch, Traffic};
use super::painter::Painter;
use super::plates::Plate;
use super::shapes::{self, towards};
use crate::picture::content::sign::MoveSign;
use crate::picture::scene::model::{Layer, Point, Stroke};
use crate::picture::style::look::Ink;
use crate::rules::Cell;
use crate::rules::table::route;
use crate::scenario::Part;

const WIDTH: f32 = 0.08;

/// In cells.
pub fn ribbon_width(pieces: usize) -> f32 {
    (WIDTH + 0.055 * (pieces - 1) as f32).min(0.38)
}

/// A move's arrowhead is open, and so differs from the wedge of a kill.
pub fn chevron(from: Point, tip: Point, ink: Ink, cell: f32) -> Stroke {
    shapes::line(&shapes::barbs(from, tip, cell * 0.22, 0.85), ink, cell * 0.1)
}

/// A ribbon as it was drawn. Of several, the legend explains the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ribbon {
    /// Its number of pieces is written on it.
    pub is_counted: bool,
    pub pieces: usize,
}

struct Route<'m> {
    sign: &'m MoveSign,
    way: &'m [Cell],
    points: Vec<Point>,
    stretches: Vec<Stretch>,
}

impl Painter<'_> {
    pub fn moves(&mut self, signs: &[&MoveSign]) -> Option<Ribbon> {
        let mut routes = Vec::new();
        for &sign in signs {
            // In a column that moves up, only the last piece's step is in plain sight, and it tells all.
            let is_hidden = |way: &&Vec<Cell>| way.iter().all(|&cell| self.position.at(cell).is_some());
            let keeps_all = sign.is_numbered(self.pen.look) && sign.ways.iter().all(|way| is_hidden(&way));
            for way in sign.ways.iter().filter(|way| keeps_all || !is_hidden(way)) {
                let (points, stretches) =
                    self.lanes.take(self.grid, self.position.board(), &route::corners(way), Traffic::Moves);
                routes.push(Route { sign, way, points, stretches });
            }
        }
        let mut users = BTreeMap::<Stretch, usize>::new();
        routes.iter().flat_map(|route| &route.stretches).for_each(|&stretch| *users.entry(stretch).or_default() += 1);
        let (ink, cell) = (Ink::plain(self.pen.theme.route), self.pen.metrics.cells(1.0));
        let mut lines = Vec::new();
        for route in &mut routes {
            if let Some([before, tip]) = self.aim(&mut route.points, route.way[route.way.len() - 1]) {
                lines.push(shapes::line(&route.points, ink, cell * WIDTH));
                self.keyed(Layer::Signs, chevron(before, tip, ink, cell));
            }
        }
        let shared = users.iter().filter(|&(_, &count)| count > 1);
        lines.extend(
            shared.map(|(&stretch, &count)| shapes::line(&self.ends(stretch), ink, cell * ribbon_width(count))),
        );
        // All keylines go under all lines, or they would cut a ribbon where it branches.
        let keylines: Vec<Stroke> =
            lines.iter().map(|line| shapes::keyline(line, self.pen.theme.paper, self.gap())).collect();
        keylines.into_iter().chain(lines).for_each(|line| self.shape(Layer::Routes, shapes::strokes(vec![line])));
        self.number(&routes, &users);
        // A single shared step does not look like a ribbon.
        let two_steps = routes.iter().flat_map(|route| route.stretches.windows(2));
        let widest = two_steps.map(|steps| users[&steps[0]].min(users[&steps[1]])).filter(|&pieces| pieces > 1).max();
        let counted = self.count(&routes, &users).map(|pieces| Ribbon { is_counted: true, pieces });
        counted.or(widest.map(|pieces| Ribbon { is_counted: false, pieces }))
    }

    fn ends(&self, stretch: Stretch) -> [Point; 2] {
        [stretch.0, stretch.1].map(|cell| lanes::shifted(self.grid.centre(cell), lanes::aside(self.grid, stretch)))
    }

    fn number(&mut self, routes: &[Route], users: &BTreeMap<Stretch, usize>) {
        let (look, ink) = (self.pen.look, Ink::plain(self.pen.theme.route));
        for same_move in routes.chunk_by(|a, b| std::ptr::eq(a.sign, b.sign)) {
            for (index, route @ Route { sign, way, .. }) in same_move.iter().enumerate() {
                let place = self.own_ending(route, users).unwrap_or(way[0]);
                let is_tagged = index == 0
                    && sign.is_numbered(look)
                    && self.labels.tag(place, &sign.number.to_string(), Plate::Move);
                if !(is_tagged && place == way[0]) && self.position.at(way[0]).is_none() {
                    self.icon(Layer::Signs, Icon::Origin(ink.colour), way[0]);
                }
            }
        }
        for route in routes.iter().filter(|route| route.sign.ways.len() == 1 && route.sign.is_numbered(look)) {
            // A piece that came later stands on the way, which is drawn on across it so that it does not seem to end there.
            for steps in route.stretches.windows(2).filter(|steps| self.position.at(steps[0].1).is_some()) {
                let ([from, through], [_, to]) = (self.ends(steps[0]), self.ends(steps[1]));
                let points = [from, through, to].map(|point| {
                    towards(through, point, if point == through { 0.0 } else { self.pen.metrics.cells(0.42) })
                });
                let dotted = Stroke {
                    dashes: Some([0.01, self.pen.metrics.cells(0.17)]),
                    ..shapes::line(&points, ink, self.pen.metrics.cells(WIDTH))
                };
                self.keyed(Layer::Signs, dotted);
            }
        }
    }

    /// Where a route that has left a ribbon has room for its number. Nothing else would say which move ends there.
    fn own_ending(&self, route: &Route, users: &BTreeMap<Stretch, usize>) -> Option<Cell> {
        let is_shared = route.sign.ways.len() == 1 && route.stretches.iter().any(|stretch| users[stretch] > 1);
        let own = route.stretches.iter().rev().take_while(|stretch| is_shared && users[stretch] == 1);
        let cells = own.skip(1).map(|&(_, cell, _)| cell);
        cells.clone().skip(1).chain(cells.take(1)).find(|&cell| self.labels.has_room(cell))
    }

    /// Writes on ribbons how many pieces go there, and gives the greatest number written.
    fn count(&mut self, routes: &[Route], users: &BTreeMap<Stretch, usize>) -> Option<usize> {
        let (look, mut counted, mut greatest) = (self.pen.look, BTreeSet::new(), None);
        for route in routes.iter().filter(|_| look.shows(Part::Numbers)) {
            let widest =
                route.stretches.chunk_by(|a, b| users[a] == users[b]).max_by_key(|run| (users[&run[0]], run.len()));
            if let Some(run) = widest.filter(|run| {
                users[&run[0]] > 1 && run.len() > 1 && !run.iter().any(|stretch| counted.contains(stretch))
            }) {
                counted.extend(run.iter().copied());
                let (first, second) = run.split_at(run.len() / 2);
                let cells = second.iter().chain(first.iter().skip(1).rev()).map(|&(cell, ..)| cell);
                // In a narrow place the plate would seem to block the way.
                let board = self.position.board();
                let is_narrow = |&cell: &Cell| {
                    let is_taken = |next: Cell| !self.position.is_free(next);
                    (board.beside(cell).any(is_taken), board.diagonals(cell).any(is_taken))
                };
                if let Some(cell) = cells.filter(|&cell| self.labels.is_open(cell)).min_by_key(is_narrow)
                    && self.labels.tag(cell, &format!("×{}", users[&run[0]]), Plate::Ribbon)
                {
                    greatest = greatest.max(Some(users[&run[0]]));
                }
            }
        }
        greatest
    }
}
