//! The tray under a board, where the dead can be counted once they have left it.

use super::ground;
use super::icons::Icon;
use super::shapes::{self, Finish};
use crate::picture::scene::model::{Placed, Rect, Shape};
use crate::picture::style::pen::Pen;
use crate::rules::{Cell, Colour};

pub fn outline(pen: &Pen, rect: Rect) -> std::rc::Rc<Shape> {
    let rim_width = pen.metrics.cells(0.035).max(1.0);
    let finish = Finish { fill: Some(pen.theme.paper), rim: pen.theme.soft_ink, rim_width, is_dashed: false };
    shapes::rounded(rect, pen.metrics.cells(0.2), finish)
}

/// Each piece has the name of its cell under it, if the board names its cells.
pub struct Tray<'a> {
    pen: &'a Pen<'a>,
    dead: Vec<(Cell, Colour)>,
    /// The room of one piece.
    place: (i32, i32),
    abreast: usize,
    padding: i32,
}

impl<'a> Tray<'a> {
    /// For a board `width` wide.
    pub fn new(pen: &'a Pen<'a>, width: i32, dead: Vec<(Cell, Colour)>) -> Self {
        let (style, padding) = (ground::coordinate_style(pen.look, pen.metrics), pen.metrics.cell / 8);
        let widest = dead.iter().map(|(cell, _)| style.width(&cell.to_string())).fold(0.0, f32::max);
        let cell = pen.metrics.cell;
        let place = match pen.look.has_coordinates {
            true => (((widest + style.size() * 0.4) as i32).max(cell), cell + style.line_height()),
            false => (cell, cell),
        };
        // Rows of one length are easier to count.
        let rows = dead.len().div_ceil(((width - 2 * padding) / place.0).max(1) as usize).max(1);
        let abreast = dead.len().div_ceil(rows).max(1);
        Self { pen, dead, place, abreast, padding }
    }

    /// What it adds to the board's footprint. An empty one is not drawn.
    pub fn height(&self) -> i32 {
        match self.dead.len().div_ceil(self.abreast) as i32 {
            0 => 0,
            rows => rows * self.place.1 + 3 * self.padding,
        }
    }

    /// Under the cells of `board`, whose footprint ends at `bottom`.
    pub fn draw(&self, board: Rect, bottom: i32) -> Vec<Placed> {
        if self.dead.is_empty() {
            return Vec::new();
        }
        let (pen, size) = (self.pen, self.pen.metrics.cell);
        let style = ground::coordinate_style(pen.look, pen.metrics);
        let width = self.dead.len().min(self.abreast) as i32 * self.place.0 + 2 * self.padding;
        let top = bottom + self.padding;
        let left = (board.left + (board.width() - width) / 2).min(board.right - width).max(0);
        let mut drawn =
            vec![Placed::new(outline(pen, Rect::new(0, 0, width, self.height() - self.padding)), (left, top))];
        for (index, &(cell, colour)) in self.dead.iter().enumerate() {
            let centre = left + self.padding + (index % self.abreast) as i32 * self.place.0 + self.place.0 / 2;
            let top = top + self.padding + (index / self.abreast) as i32 * self.place.1;
            let icons = [Icon::Piece(colour), Icon::Death(colour)].map(|icon| pen.icons.icon(icon, size));
            drawn.extend(icons.map(|icon| Placed::new(icon, (centre - size / 2, top))));
            let middle = (top + size + style.line_height() / 2) as f32;
            if pen.look.has_coordinates {
                drawn.extend(pen.letters.centred(&cell.to_string(), style, centre as f32, middle));
            }
        }
        drawn
    }
}
