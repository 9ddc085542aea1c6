//! How large a figure's cells are on paper, and which figures share a row. Lengths are in millimetres.

use crate::picture::content::figure::Figure;
use crate::picture::style::look::Look;

/// The standard board and its coordinates then fit the text's width.
const CELLS_ACROSS: f64 = 30.5;
const LARGEST_BASE_CELL: f64 = 5.0;
/// The sizes of a cell against the base one, each with the share of the page's height that a figure may take at that size.
/// They are few, so that figures look like one family.
const STEPS: [(f64, f64); 4] = [(1.0, f64::INFINITY), (1.25, 0.5), (1.5, 0.4), (1.75, 0.34)];
/// These two are only for fitting a page.
const TIGHT_STEP: f64 = 0.85;
const WIDE_STEP: f64 = 1.1;
/// Two boards that would take more of the page's height than this, one under the other, stand side by side if they possibly can.
const TALL_STACK: f64 = 0.45;
/// Two boards, one under the other, that would take more than this may part at the end of a page.
const TALLEST_STACK: f64 = 0.66;
/// In a row of two, each figure's caption needs this share of the width.
const NARROWEST_COLUMN: f64 = 0.35;
/// Their heights may differ by this share of the page's.
const MOST_UNEVEN: f64 = 0.25;
/// What a board's frame and coordinates add to its cells, at most.
const BORDER: f64 = 7.0;
/// Between two boards. `figures.typ` has the same.
pub const GAP: f64 = 6.0;

/// The width and height that a figure may take.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f64,
    pub height: f64,
}

/// What a figure's size follows from.
#[derive(Clone, Copy)]
pub struct Outline {
    cols: f64,
    rows: f64,
    boards: f64,
    /// The author's size.
    cell: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    Abreast,
    Stacked,
    /// Each board is set like a figure of its own.
    Parted,
}

#[derive(Clone)]
pub struct Sizing {
    pub arrangement: Arrangement,
    pub cell: f64,
    /// What the page may take instead, to be well filled.
    pub smaller: Option<f64>,
    pub larger: Option<f64>,
}

impl Outline {
    pub fn of(figure: &Figure, look: &Look, cell: Option<f64>) -> Self {
        let window = figure.window(look);
        Self { cols: window.cols() as f64, rows: window.rows() as f64, boards: figure.panels.len() as f64, cell }
    }

    pub fn own_cell(self) -> Option<f64> {
        self.cell
    }

    /// The largest cell with which its boards, side by side, fit `room`.
    pub fn fitting_cell(self, room: Room) -> f64 {
        let across = ((room.width + GAP) / self.boards - GAP - BORDER) / self.cols;
        across.min((room.height - BORDER) / self.rows)
    }

    fn width(self, cell: f64, arrangement: Arrangement) -> f64 {
        let boards = if arrangement == Arrangement::Abreast { self.boards } else { 1.0 };
        boards * (self.cols * cell + BORDER + GAP) - GAP
    }

    /// Without a tray, so that a position has one size before the strike and after it.
    fn height(self, cell: f64, arrangement: Arrangement) -> f64 {
        let boards = if arrangement == Arrangement::Stacked { self.boards } else { 1.0 };
        boards * (self.rows * cell + BORDER + GAP) - GAP
    }
}

impl Room {
    pub fn base_cell(self) -> f64 {
        (self.width / CELLS_ACROSS).min(LARGEST_BASE_CELL)
    }

    /// `fits` says whether cells of a size fit the width. `height` is the figure's with cells of a size.
    fn sizing(
        self,
        asked: Option<f64>,
        arrangement: Arrangement,
        fits: impl Fn(f64) -> bool,
        height: impl Fn(f64) -> f64,
    ) -> Sizing {
        if let Some(cell) = asked {
            return Sizing { arrangement, cell, smaller: None, larger: None };
        }
        let [tight, wide] = [TIGHT_STEP, WIDE_STEP].map(|step| step * self.base_cell());
        let cells = STEPS.map(|(step, _)| step * self.base_cell());
        if !fits(cells[0]) {
            return Sizing { arrangement, cell: tight, smaller: None, larger: None };
        }
        let suits = |&step: &usize| fits(cells[step]) && height(cells[step]) <= self.height * STEPS[step].1;
        let usual = (0..STEPS.len()).rfind(suits).unwrap_or(0);
        let larger = cells.get(usual + 1).copied().into_iter().chain((usual == 0).then_some(wide));
        Sizing {
            arrangement,
            cell: cells[usual],
            smaller: Some(usual.checked_sub(1).map_or(tight, |step| cells[step])),
            larger: larger.into_iter().find(|&cell| fits(cell)),
        }
    }

    pub fn alone(self, outline: Outline) -> Sizing {
        let base = outline.cell.unwrap_or(self.base_cell());
        let least = outline.cell.unwrap_or(base * TIGHT_STEP);
        let fits_abreast = |cell: f64| outline.width(cell, Arrangement::Abreast) <= self.width;
        let stack = outline.height(base, Arrangement::Stacked) / self.height;
        let arrangement = if outline.boards == 1.0 || fits_abreast(base) || (stack > TALL_STACK && fits_abreast(least))
        {
            Arrangement::Abreast
        } else if stack <= TALLEST_STACK {
            Arrangement::Stacked
        } else {
            Arrangement::Parted
        };
        self.sizing(
            outline.cell,
            arrangement,
            |cell| outline.width(cell, arrangement) <= self.width,
            |cell| outline.height(cell, arrangement),
        )
    }

    /// In a table or a box, where the words come first and no page can resize it.
    pub fn within_text(self, outline: Outline) -> Sizing {
        let cell = outline.cell.unwrap_or(self.base_cell());
        let sizing = self.alone(Outline { cell: Some(cell), ..outline });
        let is_parted = sizing.arrangement == Arrangement::Parted;
        Sizing { arrangement: if is_parted { Arrangement::Stacked } else { sizing.arrangement }, ..sizing }
    }

    /// None if the two cannot stand side by side. They share a size of cell, unless the author has set one.
    pub fn pair(self, outlines: [Outline; 2]) -> Option<[Sizing; 2]> {
        let column = |outline: Outline, cell: f64| {
            outline.width(outline.cell.unwrap_or(cell), Arrangement::Abreast).max(self.width * NARROWEST_COLUMN)
        };
        let fits = |cell: f64| column(outlines[0], cell) + GAP + column(outlines[1], cell) <= self.width;
        let height = |cell: f64| {
            outlines.map(|outline| outline.height(cell, Arrangement::Abreast)).into_iter().fold(0.0, f64::max)
        };
        // A low figure would stand under a hole.
        let [first, second] =
            outlines.map(|outline| outline.height(outline.cell.unwrap_or(self.base_cell()), Arrangement::Abreast));
        let are_alike = (first - second).abs() <= self.height * MOST_UNEVEN;
        (are_alike && fits(self.base_cell()))
            .then(|| outlines.map(|outline| self.sizing(outline.cell, Arrangement::Abreast, fits, height)))
    }
}
