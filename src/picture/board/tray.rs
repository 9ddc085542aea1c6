//! The tray under a board. Where a Ram stands on the cells of the dead, no sign there could mean them, so they lie here.

use super::grid::Grid;
use super::ground::{self, Footprint};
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

/// Each piece has the name of its cell under it.
pub struct Tray<'a> {
    pen: &'a Pen<'a>,
    dead: Vec<(Cell, Colour)>,
    /// The room of one piece.
    place: (i32, i32),
    abreast: usize,
    padding: i32,
}

impl<'a> Tray<'a> {
    pub fn new(pen: &'a Pen<'a>, grid: &Grid, dead: Vec<(Cell, Colour)>) -> Self {
        let (style, padding) = (ground::coordinate_style(pen.look, pen.metrics), grid.cell / 8);
        let widest = dead.iter().map(|(cell, _)| style.width(&cell.to_string())).fold(0.0, f32::max);
        let place = (((widest + style.size() * 0.4) as i32).max(grid.cell), grid.cell + style.line_height());
        let abreast = ((grid.rect().width() - 2 * padding) / place.0).max(1) as usize;
        Self { pen, dead, place, abreast, padding }
    }

    /// What it adds to the board's footprint. An empty one is not drawn.
    pub fn height(&self) -> i32 {
        match self.dead.len().div_ceil(self.abreast) as i32 {
            0 => 0,
            rows => rows * self.place.1 + 3 * self.padding,
        }
    }

    pub fn draw(&self, grid: &Grid) -> Vec<Placed> {
        if self.dead.is_empty() {
            return Vec::new();
        }
        let (pen, board) = (self.pen, grid.rect());
        let style = ground::coordinate_style(pen.look, pen.metrics);
        let width = self.dead.len().min(self.abreast) as i32 * self.place.0 + 2 * self.padding;
        let top = Footprint::new(pen.look, pen.metrics, grid.window).bottom(grid) + self.padding;
        let left = (board.left + (board.width() - width) / 2).min(board.right - width).max(0);
        let mut drawn =
            vec![Placed::new(outline(pen, Rect::new(0, 0, width, self.height() - self.padding)), (left, top))];
        for (index, &(cell, colour)) in self.dead.iter().enumerate() {
            let centre = left + self.padding + (index % self.abreast) as i32 * self.place.0 + self.place.0 / 2;
            let top = top + self.padding + (index / self.abreast) as i32 * self.place.1;
            let icons = [Icon::Piece(colour), Icon::Death(colour)].map(|icon| pen.icons.icon(icon, grid.cell));
            drawn.extend(icons.map(|icon| Placed::new(icon, (centre - grid.cell / 2, top))));
            let middle = (top + grid.cell + style.line_height() / 2) as f32;
            drawn.extend(pen.letters.centred(&cell.to_string(), style, centre as f32, middle));
        }
        drawn
    }
}
