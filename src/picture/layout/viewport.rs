//! The room on a page through which an animation looks at the board, from near or far.

use crate::picture::board::grid::Grid;
use crate::picture::board::ground::Footprint;
use crate::picture::scene::model::Rect;
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::{Metrics, SMALLEST_CELL};
use crate::rules::{Board, Cell, Range};
use crate::scenario::Crop;

/// However few cells a steady view has, none is larger than this beside the text.
const LARGEST_CELL_EMS: f32 = 4.0;

/// A window's place on the page, and the pen for cells of its size.
pub struct Placing<'a> {
    pub pen: Pen<'a>,
    pub grid: Grid,
    /// Where its coordinates end.
    pub bottom: i32,
}

#[derive(Clone, Copy)]
pub struct Viewport<'a> {
    pub look: &'a Look,
    pub metrics: Metrics,
    /// With the board's frame and coordinates.
    pub room: Rect,
}

impl<'a> Viewport<'a> {
    fn footprint(&self, cell: i32, window: Range, board: &Board) -> Footprint {
        // A view that moves leaves room for the longest row numbers.
        let rise = if self.look.crop == Crop::Follow { board.rows() - 1 - window.high.row } else { 0 };
        let [low, high] = [window.low, window.high].map(|corner| Cell::new(corner.col, corner.row + rise));
        Footprint::new(self.look, Metrics { cell, ..self.metrics }, Range { low, high })
    }

    /// The largest cell with which the window fits.
    pub fn cell(&self, window: Range, board: &Board) -> Option<i32> {
        let most = (self.room.width() / window.cols() as i32).min(self.room.height() / window.rows() as i32);
        let is_close_up = self.look.crop == Crop::Follow && window != board.range();
        let most = if is_close_up { most } else { most.min(self.metrics.ems(LARGEST_CELL_EMS).max(self.metrics.cell)) };
        (SMALLEST_CELL..=most).rev().find(|&cell| {
            let footprint = self.footprint(cell, window, board);
            footprint.width <= self.room.width() && footprint.height <= self.room.height()
        })
    }

    /// As large as fits, and in the middle. A following view fills the room with more of the board.
    pub fn place(&self, mut window: Range, board: &Board) -> Placing<'a> {
        let cell = self.cell(window, board).unwrap_or(SMALLEST_CELL);
        let spare = |window| {
            let footprint = self.footprint(cell, window, board);
            (footprint, self.room.width() - footprint.width, self.room.height() - footprint.height)
        };
        if self.look.crop == Crop::Follow {
            let (_, across, down) = spare(window);
            let filled = |cells: usize, spare: i32| (cells as i32 + spare.div_euclid(cell)).max(1) as usize;
            window = window.resized(filled(window.cols(), across), filled(window.rows(), down), board.range());
        }
        let ((footprint, across, down), pen) = (spare(window), Pen::new(self.look, Metrics { cell, ..self.metrics }));
        let grid = Grid { window, ..footprint.grid_at(&pen, self.room.left + across / 2, self.room.top + down / 2) };
        Placing { bottom: footprint.bottom(&grid), pen, grid }
    }

    /// A share of the way from one view to another: the whole board, and the part of the page where it is seen.
    pub fn between(&self, grids: [Grid; 2], share: f32, board: &Board) -> (Placing<'a>, Rect) {
        let edges = |rect: Rect| [rect.left, rect.top, rect.right, rect.bottom].map(|edge| edge as f32);
        let mixed = |[from, to]: [[f32; 4]; 2]| [0, 1, 2, 3].map(|edge| from[edge] + (to[edge] - from[edge]) * share);
        let page = mixed(grids.map(|grid| edges(grid.rect())));
        // In cells from the board's corner.
        let seen = mixed(grids.map(|grid| {
            let whole = grid.span(board.range());
            edges(grid.rect().moved(-whole.left, -whole.top)).map(|edge| edge / grid.cell as f32)
        }));
        let scale = |axis: usize| (page[axis + 2] - page[axis]) / (seen[axis + 2] - seen[axis]);
        let cell = scale(0).max(scale(1)).round();
        let [left, top] = [0, 1].map(|axis| (page[axis] + page[axis + 2] - (seen[axis] + seen[axis + 2]) * cell) / 2.0);
        let (cell, page) = (cell as i32, page.map(|edge| edge.round() as i32));
        let grid = Grid { window: board.range(), cell, left: left.round() as i32, top: top.round() as i32, ..grids[1] };
        let view = Rect { left: page[0], top: page[1], right: page[2], bottom: page[3] };
        let pen = Pen::new(self.look, Metrics { cell, ..self.metrics });
        (Placing { pen, grid, bottom: view.bottom }, view.overlap(grid.rect()).unwrap_or(view))
    }
}
