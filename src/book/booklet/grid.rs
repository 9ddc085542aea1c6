//! A worksheet's even grid. Lengths are in millimetres.

use super::sizing::{Arrangement, GAP, Outline, Room, Sizing};

/// A cell on which a pupil can draw a move.
const ROOMY_CELL: f64 = 4.5;
/// One that can still be read.
const LEAST_CELL: f64 = 2.9;
const LARGEST_QUESTION_CELL: f64 = 11.0;
const LARGEST_ANSWER_CELL: f64 = 5.0;
/// The first page has the title too, and every page has the same grid.
const TITLE_ROOM: f64 = 20.0;
const CAPTION_ROOM: f64 = 20.0;
/// An answer's board takes no more of the page's height than this.
const TALLEST_ANSWER: f64 = 0.24;

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    /// Of every row, or None if each is as tall as it needs.
    pub height: Option<f64>,
    /// For the board of one tile.
    room: Room,
    largest_cell: f64,
}

impl Grid {
    pub fn sizing(self, outline: Outline) -> Sizing {
        let cell = outline.fitting_cell(self.room).min(outline.own_cell().unwrap_or(self.largest_cell));
        Sizing { arrangement: Arrangement::Abreast, cell, smaller: None, larger: None }
    }

    fn holds(self, outlines: &[Outline], least_cell: f64) -> bool {
        outlines.iter().all(|outline| outline.fitting_cell(self.room) >= outline.own_cell().unwrap_or(least_cell))
    }
}

impl Room {
    fn column(self, columns: usize) -> f64 {
        (self.width + GAP) / columns as f64 - GAP
    }

    /// Six to a page, or four, or one.
    pub fn grid_of_questions(self, outlines: &[Outline]) -> Grid {
        let grid = |columns: usize, rows: usize| {
            let height = (self.height - TITLE_ROOM) / rows as f64 - GAP;
            let room = Room { width: self.column(columns), height: height - CAPTION_ROOM };
            Grid { columns, height: Some(height), room, largest_cell: LARGEST_QUESTION_CELL }
        };
        let choices = [(grid(2, 3), ROOMY_CELL), (grid(2, 2), LEAST_CELL)];
        choices.into_iter().find(|&(grid, least)| grid.holds(outlines, least)).map_or(grid(1, 1), |(grid, _)| grid)
    }

    /// Three to a row, or two, or one.
    pub fn grid_of_answers(self, outlines: &[Outline]) -> Grid {
        let grid = |columns: usize| {
            let room =
                Room { width: self.column(columns), height: self.height * TALLEST_ANSWER * 3.0 / columns as f64 };
            Grid { columns, height: None, room, largest_cell: LARGEST_ANSWER_CELL }
        };
        [grid(3), grid(2)].into_iter().find(|grid| grid.holds(outlines, LEAST_CELL)).unwrap_or(grid(1))
    }
}
