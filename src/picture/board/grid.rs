//! From cells to pixels. Cropping and flipping happen here and nowhere else.

use super::icons::Heading;
use crate::picture::scene::model::{Point, Rect};
use crate::rules::{Cell, Direction, Range};

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub window: Range,
    /// Seen from silver-gold's seat.
    pub is_flipped: bool,
    pub cell: i32,
    pub left: i32,
    pub top: i32,
}

impl Grid {
    pub fn rect(&self) -> Rect {
        Rect::new(self.left, self.top, self.window.cols() as i32 * self.cell, self.window.rows() as i32 * self.cell)
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.window.contains(cell)
    }

    /// A cell's top left corner, even if it is cropped away.
    pub fn corner(&self, cell: Cell) -> (i32, i32) {
        let (col, row, Range { low, high }) = (i32::from(cell.col), i32::from(cell.row), self.window);
        let (across, down) = match self.is_flipped {
            false => (col - i32::from(low.col), i32::from(high.row) - row),
            true => (i32::from(high.col) - col, row - i32::from(low.row)),
        };
        (self.left + across * self.cell, self.top + down * self.cell)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let (left, top) = self.corner(cell);
        Rect::new(left, top, self.cell, self.cell)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let (left, top) = self.corner(cell);
        (left as f32 + self.cell as f32 / 2.0, top as f32 + self.cell as f32 / 2.0)
    }

    pub fn span(&self, range: Range) -> Rect {
        self.square(range.low).union(self.square(range.high))
    }

    /// The way on the page from a cell to a neighbour.
    pub fn heading(&self, from: Cell, to: Cell) -> Heading {
        let (from, to) = (self.corner(from), self.corner(to));
        ((to.0 - from.0).signum() as i8, (to.1 - from.1).signum() as i8)
    }

    /// The way on the page of a direction on the board.
    pub fn facing(&self, direction: Direction) -> Heading {
        let (right, up) = self.on_board(direction).delta();
        (right, -up)
    }

    /// The direction on the board that looks like this one on the page.
    pub fn on_board(&self, seen: Direction) -> Direction {
        if self.is_flipped { seen.opposite() } else { seen }
    }

    /// The cells in view that a rectangle of the page touches.
    pub fn under(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        let Range { low, high } = self.window;
        let at = |x: i32, y: i32| {
            let [across, down] = [x - self.left, y - self.top].map(|pixels| (pixels / self.cell) as u8);
            match self.is_flipped {
                false => Cell::new(low.col + across, high.row - down),
                true => Cell::new(high.col - across, low.row + down),
            }
        };
        let range = rect
            .overlap(self.rect())
            .map(|seen| Range::between(at(seen.left, seen.top), at(seen.right - 1, seen.bottom - 1)));
        range.into_iter().flat_map(Range::cells)
    }

    /// The cells of a range that are in view.
    pub fn visible(&self, range: Range) -> impl Iterator<Item = Cell> + use<> {
        let low = Cell::new(range.low.col.max(self.window.low.col), range.low.row.max(self.window.low.row));
        let high = Cell::new(range.high.col.min(self.window.high.col), range.high.row.min(self.window.high.row));
        (low.col <= high.col && low.row <= high.row).then_some(Range { low, high }).into_iter().flat_map(Range::cells)
    }
}
