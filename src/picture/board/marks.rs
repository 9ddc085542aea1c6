//! Draws the marks that a scenario asks for.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::icons::Icon;
use super::painter::Painter;
use super::shapes;
use crate::picture::scene::model::{Layer, Placed};
use crate::picture::scene::rgb::Rgb;
use crate::picture::style::look::Ink;
use crate::rules::table::route;
use crate::rules::turn::contour::{self, Contour};
use crate::rules::{Cell, Range, Side};
use crate::scenario::{Mark, MarkKind};

impl Painter<'_> {
    pub fn marks(&mut self, marks: &[&Mark]) {
        let look = self.pen.look;
        // A later mark of the same kind hides an earlier one, so each cell is drawn once however many name it.
        let mut seen = [(); 3].map(|()| vec![false; self.position.board().area()]);
        for mark in marks.iter().rev() {
            let ink = look.ink(mark.colour);
            match &mark.kind {
                MarkKind::Circle(ranges) => {
                    self.unseen(ranges, &mut seen[0]).into_iter().for_each(|cell| self.ring(cell, ink))
                }
                MarkKind::Cross(ranges) => {
                    for cell in self.unseen(ranges, &mut seen[1]) {
                        self.icon(
                            Layer::Marks,
                            if self.position.is_free(cell) { Icon::Cross(ink) } else { Icon::CornerCross(ink) },
                            cell,
                        );
                        self.labels.avoid([cell]);
                    }
                }
                MarkKind::Area(ranges) => self.area(&self.unseen(ranges, &mut seen[2]), ink),
                _ => {}
            }
        }
        let mut drawn = FxHashSet::default();
        for mark in marks.iter().filter(|&&mark| drawn.insert(mark)) {
            match &mark.kind {
                MarkKind::Arrow(corners) => self.arrow(corners, look.ink(mark.colour)),
                MarkKind::Contour(side) => self.contour(*side, look.ink(mark.colour)),
                _ => {}
            }
        }
        for mark in marks {
            if let MarkKind::Label(cell, text) = &mark.kind {
                self.labels.label(*cell, text.get(look.lang).unwrap_or_default(), look.ink(mark.colour));
            }
        }
    }

    fn ring(&mut self, cell: Cell, ink: Ink) {
        let is_on_dark = self.position.at(cell).is_some_and(|colour| !self.pen.theme.livery(colour).fill.is_light());
        self.icon(Layer::Marks, Icon::Ring { ink, is_on_dark }, cell);
        self.labels.avoid([cell]);
    }

    fn area(&mut self, cells: &[Cell], ink: Ink) {
        if ink.pattern > 0 {
            return cells.iter().for_each(|&cell| self.icon(Layer::Areas, Icon::Hatch(ink.pattern), cell));
        }
        let columns = cells
            .chunk_by(|a, b| a.col == b.col && a.row + 1 == b.row)
            .filter_map(|run| Range::around(run.iter().copied()));
        let tint = self.pen.theme.area_colour(ink.colour);
        self.scene.add(Layer::Areas, columns.map(|column| Placed::block(self.grid.span(column), tint)));
    }

    fn unseen(&self, ranges: &[Range], seen: &mut [bool]) -> Vec<Cell> {
        let cells = ranges.iter().flat_map(|&range| self.grid.visible(range));
        cells.filter(|&cell| !std::mem::replace(&mut seen[self.position.board().index(cell)], true)).collect()
    }

    fn contour(&mut self, side: Side, ink: Ink) {
        match contour::trace(self.position, side) {
            Contour::Closed(rows) => rows.iter().for_each(|row| self.wall(row, ink.colour)),
            Contour::Open(way) if way.len() == 1 => self.ring(way[0], Ink { pattern: 1, ..ink }),
            Contour::Open(way) => self.arrow(&route::corners(&way), Ink { pattern: 1, ..ink }),
        }
    }

    /// A band behind the pieces, and a chain between them. It goes diagonally only where no piece turns the corner.
    fn wall(&mut self, wall: &BTreeSet<Cell>, colour: Rgb) {
        let (board, tint) = (self.position.board().clone(), Ink::plain(self.pen.theme.area_colour(colour)));
        for &cell in wall {
            let is_shortcut = |next: &Cell| {
                wall.contains(&Cell::new(cell.col, next.row)) || wall.contains(&Cell::new(next.col, cell.row))
            };
            let links = board.beside(cell).chain(board.diagonals(cell).filter(|next| !is_shortcut(next)));
            for next in links.filter(|next| *next > cell && wall.contains(next)).chain([cell]) {
                let ends = [cell, next].map(|cell| self.grid.centre(cell));
                self.shape(
                    Layer::Areas,
                    shapes::strokes(vec![shapes::line(&ends, tint, self.pen.metrics.cells(1.08))]),
                );
                if next != cell && self.grid.shows(next) {
                    self.icon(Layer::Rams, Icon::Link(self.grid.heading(cell, next), colour), cell);
                }
            }
        }
    }
}
