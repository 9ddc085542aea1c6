//! Draws the marks that a scenario asks for.

use std::collections::BTreeSet;

use super::canvas::Canvas;
use super::icons::Icon;
use crate::picture::scene::model::{Layer, Placed};
use crate::picture::style::theme::Rgb;
use crate::rules::table::route;
use crate::rules::turn::contour::{self, Contour};
use crate::rules::{Cell, Range, Side};
use crate::scenario::{Mark, MarkKind};

impl Canvas<'_> {
    pub fn marks(&mut self, marks: &[&Mark]) {
        let theme = self.pen.theme;
        // A later mark of the same kind hides an earlier one, so each cell is drawn once however many name it.
        let mut seen = [(); 3].map(|()| vec![false; self.position.board().area()]);
        let (mut arrows, mut contours) = (BTreeSet::new(), Vec::new());
        for mark in marks.iter().rev() {
            let colour = theme.mark_colour(mark.colour);
            match &mark.kind {
                MarkKind::Circle(ranges) => {
                    for cell in self.unseen(ranges, &mut seen[0]) {
                        self.icon(Layer::Marks, Icon::Ring(colour), cell);
                        self.labels.avoid([cell]);
                    }
                }
                MarkKind::Cross(ranges) => {
                    for cell in self.unseen(ranges, &mut seen[1]) {
                        let cross =
                            if self.position.is_free(cell) { Icon::Cross(colour) } else { Icon::CornerCross(colour) };
                        self.icon(Layer::Marks, cross, cell);
                        self.labels.avoid([cell]);
                    }
                }
                MarkKind::Area(ranges) => {
                    let cells = self.unseen(ranges, &mut seen[2]);
                    let columns = cells
                        .chunk_by(|a, b| a.col == b.col && a.row + 1 == b.row)
                        .filter_map(|run| Range::around(run.iter().copied()));
                    self.scene.add(
                        Layer::Areas,
                        columns.map(|column| Placed::block(self.grid.span(column), theme.area_colour(colour))),
                    );
                }
                MarkKind::Arrow(corners) if arrows.insert(corners) => {
                    self.arrow(corners, colour, 0.12, false);
                    self.labels.avoid(route::along_legs(self.position.board(), corners));
                }
                MarkKind::Contour(side) if !contours.contains(side) => {
                    contours.push(*side);
                    self.contour(*side, colour);
                }
                MarkKind::Arrow(_) | MarkKind::Contour(_) | MarkKind::Label(..) => {}
            }
        }
        for mark in marks {
            if let MarkKind::Label(cell, text) = &mark.kind {
                self.labels.label(
                    *cell,
                    text.get(self.pen.look.lang).unwrap_or_default(),
                    theme.mark_colour(mark.colour),
                );
            }
        }
    }

    fn unseen(&self, ranges: &[Range], seen: &mut [bool]) -> Vec<Cell> {
        let cells = ranges.iter().flat_map(|&range| self.grid.visible(range));
        cells.filter(|&cell| !std::mem::replace(&mut seen[self.position.board().index(cell)], true)).collect()
    }

    fn contour(&mut self, side: Side, colour: Rgb) {
        match contour::trace(self.position, side) {
            Contour::Closed(wall) => self.wall(&wall, colour),
            Contour::Open(way) if way.len() == 1 => self.icon(Layer::Marks, Icon::DashedRing(colour), way[0]),
            Contour::Open(way) => {
                self.arrow(&route::corners(&way), colour, 0.12, true);
                self.labels.avoid(way);
            }
        }
    }

    /// A band behind the pieces. It goes diagonally only where no piece turns the corner.
    fn wall(&mut self, wall: &BTreeSet<Cell>, colour: Rgb) {
        let board = self.position.board().clone();
        for &cell in wall {
            let is_shortcut = |next: &Cell| {
                wall.contains(&Cell::new(cell.col, next.row)) || wall.contains(&Cell::new(next.col, cell.row))
            };
            let links = board.beside(cell).chain(board.diagonals(cell).filter(|next| !is_shortcut(next)));
            for next in links.filter(|next| *next > cell && wall.contains(next) && self.grid.shows(*next)) {
                self.icon(Layer::Outlines, Icon::Link(self.grid.heading(cell, next), colour), cell);
            }
            self.icon(Layer::Outlines, Icon::Halo(colour), cell);
        }
    }
}
