//! Finds room on a board for numbers and labels, so that they hide no piece and no other label.

use rustc_hash::{FxHashMap, FxHashSet};

use super::grid::Grid;
use super::icons::{self, PIECE_RADIUS, towards};
use crate::picture::scene::model::{Placed, Rect};
use crate::picture::scene::text::TextStyle;
use crate::picture::style::look;
use crate::picture::style::pen::Pen;
use crate::picture::style::theme::Rgb;
use crate::rules::{Cell, Position};

/// How far from its cell a label may stand, in cells.
const REACH: i32 = 5;
const MOST_LINES: usize = 3;
/// The widths at which a label is tried, in cells, widest first.
const WIDTHS: [f32; 4] = [9.0, 6.0, 4.0, 3.0];
/// A label may lie over a route, but would go this many cells further to avoid one.
const COST_OF_HIDING: f32 = 3.0;

pub struct Labels<'a> {
    pen: &'a Pen<'a>,
    grid: &'a Grid,
    position: &'a Position,
    /// Cells with something drawn on them.
    busy: FxHashSet<Cell>,
    /// The labels so far, under each cell that they touch.
    taken: FxHashMap<Cell, Vec<Rect>>,
    /// Cells and sizes of label that found no room. The board only fills up, so they never will.
    crowded: FxHashSet<(Cell, i32, i32)>,
    leaders: Vec<Placed>,
    drawn: Vec<Placed>,
    first_footnote: usize,
    footnotes: Vec<String>,
}

impl<'a> Labels<'a> {
    pub fn new(pen: &'a Pen<'a>, grid: &'a Grid, position: &'a Position, first_footnote: usize) -> Self {
        Self {
            pen,
            grid,
            position,
            busy: FxHashSet::default(),
            taken: FxHashMap::default(),
            crowded: FxHashSet::default(),
            leaders: Vec::new(),
            drawn: Vec::new(),
            first_footnote,
            footnotes: Vec::new(),
        }
    }

    pub fn avoid(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.busy.extend(cells);
    }

    pub fn is_clear(&self, cell: Cell) -> bool {
        self.grid.shows(cell)
            && self.position.is_free(cell)
            && !self.busy.contains(&cell)
            && self.is_untaken(self.grid.square(cell))
    }

    fn is_untaken(&self, rect: Rect) -> bool {
        self.grid
            .under(rect)
            .filter_map(|cell| self.taken.get(&cell))
            .flatten()
            .all(|taken| taken.overlap(rect).is_none())
    }

    pub fn finish(mut self) -> (Vec<Placed>, Vec<String>) {
        self.leaders.append(&mut self.drawn);
        (self.leaders, self.footnotes)
    }

    /// A character or two: in the middle of a clear cell, or in a corner of any other.
    pub fn badge(&mut self, cell: Cell, text: &str, colour: Rgb) {
        self.put_badge(cell, text, colour, self.is_clear(cell));
    }

    /// A number that covers its piece, for the moment of counting.
    pub fn tally(&mut self, cell: Cell, number: usize, colour: Rgb) {
        self.put_badge(cell, &number.to_string(), colour, true);
    }

    fn put_badge(&mut self, cell: Cell, text: &str, colour: Rgb, is_centred: bool) {
        let square = self.grid.square(cell);
        let style = TextStyle::bold(
            self.pen.metrics.cells(if is_centred { 0.46 } else { 0.33 }),
            self.pen.theme.ink_on(colour),
        );
        let height = (style.size() * 1.4).round() as i32;
        let width = ((style.width(text) + style.size() * 0.6).round() as i32).max(height);
        let (spare_x, spare_y) = (square.width() - width, square.height() - height);
        let spots = if is_centred {
            vec![(spare_x / 2, spare_y / 2)]
        } else {
            vec![(spare_x, 0), (spare_x, spare_y), (0, 0), (0, spare_y)]
        };
        let mut rects = spots.into_iter().map(|(x, y)| Rect::new(square.left + x, square.top + y, width, height));
        if let Some(rect) = rects.find(|&rect| self.grid.shows(cell) && self.is_untaken(rect)) {
            self.plate(rect, &[text.to_owned()], style, colour, colour);
        }
    }

    pub fn label(&mut self, cell: Cell, text: &str, colour: Rgb) {
        let least_footnotes_height = self.footnotes.len() as i32 * self.pen.metrics.ems(1.0);
        if text.is_empty() || !self.grid.shows(cell) || look::is_too_tall(least_footnotes_height) {
            return;
        }
        if text.chars().count() <= 2 && TextStyle::bold(1.0, colour).width(text) < 1.6 {
            return self.badge(cell, text, colour);
        }
        let metrics = self.pen.metrics;
        let style = TextStyle::bold((metrics.em * 0.85).min(metrics.cells(0.56)), self.pen.theme.ink);
        let padding = (style.size() * 0.4).ceil() as i32;
        // Wrapping is slow, so a text whose beginning already overflows goes straight to a footnote.
        let beginning: String = text.chars().filter(|letter| !letter.is_whitespace()).take(300).collect();
        let may_fit = style.width(&beginning) <= metrics.cells(WIDTHS[0]) * MOST_LINES as f32;
        for widest in WIDTHS.into_iter().filter(|_| may_fit) {
            let lines = style.wrap(text, metrics.cells(widest) - 2.0 * padding as f32);
            let breaks_a_word = lines.iter().map(|line| line.split_whitespace().count()).sum::<usize>()
                != text.split_whitespace().count();
            if lines.len() > MOST_LINES || breaks_a_word {
                break;
            }
            let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max).ceil() as i32 + 2 * padding;
            let height = lines.len() as i32 * style.line_height() + padding / 2;
            if self.crowded.contains(&(cell, width, height)) {
                continue;
            }
            if let Some(rect) = self.find_room(cell, width, height) {
                self.leader(cell, rect, colour);
                return self.plate(rect, &lines, style, self.pen.theme.paper, colour);
            }
            self.crowded.insert((cell, width, height));
        }
        let number = self.first_footnote + self.footnotes.len();
        self.badge(cell, &number.to_string(), colour);
        self.footnotes.push(format!("{number} ({cell}): {text}"));
    }

    fn find_room(&self, cell: Cell, width: i32, height: i32) -> Option<Rect> {
        let (size, square) = (self.grid.cell, self.grid.square(cell));
        let centred = Rect::new(square.left + (size - width) / 2, square.top + (size - height) / 2, width, height);
        let cost = |(across, down): (i32, i32)| {
            let rect =
                Some(centred.moved(across * size / 2, down * size / 2)).filter(|&rect| self.grid.rect().holds(rect))?;
            let hidden = self.grid.under(rect.grown(-size / 12));
            let hidden = hidden.filter(|near| !self.position.is_free(*near) || self.busy.contains(near));
            let routes = hidden
                .map(|near| (self.position.is_free(near) && near != cell).then_some(COST_OF_HIDING))
                .sum::<Option<f32>>()?;
            let gap = (rect.left - square.left).max(square.right - rect.right).max(0)
                + (rect.top - square.top).max(square.bottom - rect.bottom).max(0);
            let distance = gap as f32 / size as f32 + (across.abs() + down.abs()) as f32 / 20.0;
            self.is_untaken(rect.grown(1)).then_some((distance + routes, rect))
        };
        let halves = -2 * (REACH - 1)..=2 * (REACH - 1);
        let spots = halves.clone().flat_map(|down| halves.clone().map(move |across| (across, down)));
        spots.filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rect)| rect)
    }

    /// A line from a label to its cell, unless it stands on it.
    fn leader(&mut self, cell: Cell, label: Rect, colour: Rgb) {
        let centre = self.grid.centre(cell);
        let nearest = (
            centre.0.clamp(label.left as f32, label.right as f32),
            centre.1.clamp(label.top as f32, label.bottom as f32),
        );
        if nearest != centre {
            let metrics = self.pen.metrics;
            let end = towards(
                centre,
                nearest,
                if self.position.is_free(cell) { 0.0 } else { metrics.cells(PIECE_RADIUS - 0.12) },
            );
            self.leaders
                .push(Placed::new(self.pen.icons.line(&[nearest, end], colour, metrics.cells(0.07), false), (0, 0)));
        }
    }

    fn plate(&mut self, rect: Rect, lines: &[String], style: TextStyle, fill: Rgb, rim: Rgb) {
        let radius = (style.size() * 0.7).min(rect.height() as f32 / 2.0);
        let shape = icons::rounded(
            Rect::new(0, 0, rect.width(), rect.height()),
            radius,
            Some(fill),
            rim,
            self.pen.metrics.cells(0.045),
            false,
        );
        self.drawn.push(Placed::new(shape, (rect.left, rect.top)));
        let centre = (rect.left + rect.right) as f32 / 2.0;
        let first = (rect.top + rect.bottom - (lines.len() as i32 - 1) * style.line_height()) as f32 / 2.0;
        for (index, line) in lines.iter().enumerate() {
            self.drawn.extend(self.pen.letters.centred(
                line,
                style,
                centre,
                first + (index as i32 * style.line_height()) as f32,
            ));
        }
        self.grid.under(rect).for_each(|cell| self.taken.entry(cell).or_default().push(rect));
    }
}
