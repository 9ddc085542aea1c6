//! Draws what changes from one frame to the next: trails, pieces under way, and the labels on them.

use super::moment::Moment;
use super::motion::{Displaced, Motion, thrust};
use crate::picture::board::grid::Grid;
use crate::picture::board::icons::Icon;
use crate::picture::board::plates::{self, Plate};
use crate::picture::board::{ground, shapes};
use crate::picture::content::sign::RamState;
use crate::picture::scene::model::{Placed, Point, Rect};
use crate::picture::style::pen::Pen;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::Ram;
use crate::rules::{Cell, Range};
use crate::scenario::{Mark, MarkKind, Part};

pub struct Movers<'m> {
    pub pen: &'m Pen<'m>,
    pub grid: &'m Grid,
    pub moment: &'m Moment<'m>,
    pub displaced: Vec<Displaced>,
}

impl Movers<'_> {
    /// Columns and rows as pixels.
    fn pixels(&self, (cols, rows): Point) -> (i32, i32) {
        let cell = if self.grid.is_flipped { -self.grid.cell } else { self.grid.cell } as f32;
        ((cols * cell).round() as i32, (-rows * cell).round() as i32)
    }

    fn cut(&self, item: Placed) -> Option<Placed> {
        shapes::cut(item, self.grid.rect().grown(self.grid.cell / 12))
    }

    pub fn pieces(&self) -> Vec<Placed> {
        let piece = |&Displaced { cell, by, size, is_doomed }: &Displaced| {
            // A shrinking piece keeps its middle, so it loses a pixel on each side at a time.
            let inset = ((1.0 - size) * self.grid.cell as f32 / 2.0).round() as i32;
            let colour = self.moment.position.at(cell).filter(|_| self.grid.cell - 2 * inset > 2);
            let ((left, top), (x, y)) = (self.grid.corner(cell), self.pixels(by));
            let icons = colour
                .into_iter()
                .flat_map(move |colour| [Some(Icon::Piece(colour)), is_doomed.then_some(Icon::Death(colour))]);
            icons.flatten().map(move |icon| {
                Placed::new(self.pen.icons.icon(icon, self.grid.cell - 2 * inset), (left + x + inset, top + y + inset))
            })
        };
        self.displaced.iter().flat_map(piece).filter_map(|item| self.cut(item)).collect()
    }

    /// The ways that have been walked to their ends.
    pub fn trails(&self) -> Vec<Placed> {
        self.moment.trails.iter().flat_map(|walk| self.trail(walk, walk.steps())).collect()
    }

    /// The first `steps` of a way.
    fn trail(&self, walk: &Walk, steps: usize) -> Vec<Placed> {
        let (grid, theme) = (self.grid, self.pen.theme);
        let colour = if self.moment.are_trails_faint { theme.faint_trail() } else { theme.trail() };
        let links = walk.cells[..=steps]
            .windows(2)
            .filter(|step| grid.shows(step[1]))
            .map(|step| (Icon::Link(grid.heading(step[0], step[1]), colour), step[0]));
        let icons = links.chain([(Icon::Origin(colour), walk.start())]).filter(|_| self.pen.look.shows(Part::Routes));
        icons.filter_map(|(icon, cell)| ground::icon(self.pen, grid, icon, cell)).collect()
    }

    /// What lies under the pieces that are under way.
    pub fn wake(&self) -> Vec<Placed> {
        match self.moment.motion {
            // A link is drawn once the piece hides its far end.
            Motion::Walk { walks, cells } => {
                walks.iter().flat_map(|walk| self.trail(walk, (cells + 0.35) as usize)).collect()
            }
            Motion::Strike { ref rams, cells } => {
                let band = |ram: &Ram| {
                    let body = self.grid.span(Range::around(ram.body.iter().copied())?);
                    let heading = self.grid.facing(ram.aim.direction);
                    let shape = plates::ram_band(self.pen.theme, RamState::Fires, body, heading, self.grid.cell as f32);
                    self.cut(Placed::new(shape, self.pixels(thrust(ram, cells))))
                };
                rams.iter().filter_map(band).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn riders(&self) -> Vec<Placed> {
        let rider = |(&cell, mark): (&Cell, &&Mark)| {
            let MarkKind::Label(_, text) = &mark.kind else { return None };
            let piece = self.displaced.iter().find(|piece| piece.cell == cell);
            let (text, style) = (text.get(self.pen.look.lang)?, plates::tag_style(self.pen, 0.36));
            let ((x, y), (width, height)) =
                (self.pixels(piece.map_or((0.0, 0.0), |piece| piece.by)), plates::tag_size(text, style));
            let square = self.grid.square(cell).moved(x, y);
            let corner = Rect::new(square.right - width, square.top, width, height)
                .moved(self.grid.cell / 12, -self.grid.cell / 12);
            let is_seen = self.grid.rect().holds(square) && piece.is_none_or(|piece| piece.size > 0.5);
            is_seen.then(|| {
                plates::draw(self.pen, Plate::Note(self.pen.look.ink(mark.colour)), corner, &[text.to_owned()], style)
            })
        };
        self.moment.riders.iter().filter_map(rider).flatten().collect()
    }
}
