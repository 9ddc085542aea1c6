//! Finds room on a board for numbers and labels, so that they hide no piece and no other label.

use rustc_hash::{FxHashMap, FxHashSet};

use super::grid::Grid;
use super::ground;
use super::icons::Icon;
use super::plates::{self, Plate};
use super::shapes::{self, towards};
use crate::picture::scene::model::{Placed, Point, Rect};
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::text::TextStyle;
use crate::picture::style::look::Ink;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes;
use crate::rules::{Cell, Direction, Position};

/// How far from its cell a label may stand, in cells.
const REACH: i32 = 5;
const MOST_LINES: usize = 3;
/// The widths at which a label is tried, in cells, widest first.
const WIDTHS: [f32; 4] = [9.0, 6.0, 4.0, 3.0];
/// A label lies over a route only where it has no other room, and then goes this many cells further to hide one cell less.
const COST_OF_HIDING: f32 = 3.0;
/// Footnotes go on with `*5`, `*6` and so on.
const FOOTNOTE_SIGNS: [&str; 4] = ["*", "†", "‡", "§"];

/// The directions in which one passes through a cell, if it is a gap between two pieces.
pub fn ways_through(position: &Position, cell: Cell) -> Vec<Direction> {
    let is_held = |direction| position.board().step(cell, direction).is_some_and(|next| position.at(next).is_some());
    let axes = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];
    let is_gap = |axis: &usize| position.is_free(cell) && axes[*axis].into_iter().all(is_held);
    (0..2).filter(is_gap).flat_map(|axis| axes[1 - axis]).collect()
}

pub struct Labels<'a> {
    pen: &'a Pen<'a>,
    grid: &'a Grid,
    position: &'a Position,
    /// Cells with something drawn on them.
    busy: FxHashSet<Cell>,
    /// Cells that the author has labelled, which our own numbers keep off where they can.
    named: FxHashSet<Cell>,
    /// The labels so far, under each cell that they touch.
    taken: FxHashMap<Cell, Vec<Rect>>,
    /// Cells and sizes of label that found no room. The board only fills up, so they never will.
    crowded: FxHashSet<(Cell, i32, i32, bool)>,
    leaders: Vec<Placed>,
    drawn: Vec<Placed>,
    footnotes_before: usize,
    footnotes: Vec<String>,
}

impl<'a> Labels<'a> {
    pub fn new(pen: &'a Pen<'a>, grid: &'a Grid, position: &'a Position, footnotes_before: usize) -> Self {
        let (busy, named, taken, crowded, leaders, drawn, footnotes) = Default::default();
        Self { pen, grid, position, busy, named, taken, crowded, leaders, drawn, footnotes_before, footnotes }
    }

    pub fn avoid(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.busy.extend(cells);
    }

    pub fn reserve(&mut self, cells: impl Iterator<Item = Cell>) {
        self.named.extend(cells);
    }

    /// Nothing but lines is on it.
    pub fn has_room(&self, cell: Cell) -> bool {
        self.grid.shows(cell)
            && self.position.is_free(cell)
            && self.is_untaken(self.grid.square(cell).grown(-self.grid.cell / 4))
    }

    /// It has room that no label will want.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.has_room(cell) && !self.named.contains(&cell)
    }

    pub fn is_clear(&self, cell: Cell) -> bool {
        self.is_open(cell) && !self.busy.contains(&cell)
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

    /// A few characters, in the middle of an empty cell or else in a corner. Says whether there was room.
    pub fn tag(&mut self, cell: Cell, text: &str, plate: Plate) -> bool {
        let style = plates::tag_style(self.pen, 0.5);
        let rect = self.centred(cell, plates::tag_size(text, style));
        (self.has_room(cell) && self.put(rect, text, style, plate)) || self.corner_tag(cell, text, plate)
    }

    pub fn corner_tag(&mut self, cell: Cell, text: &str, plate: Plate) -> bool {
        let (style, square) = (plates::tag_style(self.pen, 0.36), self.grid.square(cell).grown(self.grid.cell / 12));
        let (width, height) = plates::tag_size(text, style);
        let (right, bottom) = (square.right - width, square.bottom - height);
        let mut corners =
            [(right, square.top), (right, bottom), (square.left, square.top), (square.left, bottom)].into_iter();
        self.grid.shows(cell)
            && corners.any(|(left, top)| self.put(Rect::new(left, top, width, height), text, style, plate))
    }

    /// A `!` in the cell's corner. Where cells are so small that it would hide the piece, it stands beside it or nowhere.
    pub fn alarm(&mut self, cell: Cell, plate: Plate) {
        let is_large = plates::tag_style(self.pen, 0.36).size() > self.pen.metrics.cells(0.45);
        if !is_large || self.position.at(cell).is_none() {
            self.corner_tag(cell, "!", plate);
        } else if let Some(spot) = self.position.board().beside(cell).find(|&spot| self.is_clear(spot)) {
            self.tag(spot, "!", plate);
        }
    }

    /// A number on a piece, for the moment of counting. It takes no room, so every label stays where it was.
    pub fn tally(&mut self, cell: Cell, number: usize) {
        let (text, style) = (number.to_string(), plates::tag_style(self.pen, 0.42));
        let rect = self.centred(cell, plates::tag_size(&text, style));
        let plate = plates::draw(self.pen, Plate::Note(Ink::plain(self.pen.theme.ram)), rect, &[text], style);
        self.leaders.extend(plate.into_iter().filter(|_| self.grid.shows(cell)));
    }

    fn centred(&self, cell: Cell, (width, height): (i32, i32)) -> Rect {
        let square = self.grid.square(cell);
        Rect::new(
            square.left + (square.width() - width) / 2,
            square.top + (square.height() - height) / 2,
            width,
            height,
        )
    }

    fn put(&mut self, rect: Rect, text: &str, style: TextStyle, plate: Plate) -> bool {
        let fits = self.is_untaken(rect);
        if fits {
            self.plate(rect, &[text.to_owned()], style, plate);
        }
        fits
    }

    fn plate(&mut self, rect: Rect, lines: &[String], style: TextStyle, plate: Plate) {
        self.drawn.extend(plates::draw(self.pen, plate, rect, lines, style));
        self.grid.under(rect).for_each(|cell| self.taken.entry(cell).or_default().push(rect));
    }

    pub fn label(&mut self, cell: Cell, text: &str, ink: Ink) {
        let least_footnotes_height = self.footnotes.len() as i32 * self.pen.metrics.ems(1.0);
        if text.is_empty() || !self.grid.shows(cell) || sizes::is_too_tall(least_footnotes_height) {
            return;
        }
        let style = self.pen.bold((self.pen.metrics.cells(0.56) / self.pen.metrics.em).min(0.85), self.pen.theme.ink);
        if plates::is_short(text) && self.short_label(cell, text, ink) {
            return;
        }
        self.avoid(self.way_through(cell));
        if [false, true].into_iter().any(|may_hide| self.long_label(cell, text, style, ink, may_hide)) {
            return;
        }
        let number = self.footnotes_before + self.footnotes.len();
        let mut sign = FOOTNOTE_SIGNS.get(number).map_or_else(|| format!("*{}", number + 1), |&sign| sign.to_owned());
        while self.pen.look.short_labels.contains(&sign) {
            sign.push('′');
        }
        // An empty cell may be only the place for the words, and its name would read as that of what they tell of.
        let is_nameless = self.position.is_free(cell) || !self.pen.look.has_coordinates;
        let is_shown = self.short_label(cell, &sign, ink) && is_nameless;
        self.footnotes.push(if is_shown { format!("{sign} {text}") } else { format!("{sign} ({cell}): {text}") });
    }

    /// If the cell is a gap between two pieces, the way through it. A label across that would seem to close it.
    fn way_through(&self, cell: Cell) -> Vec<Cell> {
        let (board, ways) = (self.position.board(), ways_through(self.position, cell));
        let free = |&way| board.ray(cell, way).take(REACH as usize).take_while(|&next| self.position.is_free(next));
        ways.iter().flat_map(free).chain(ways.first().map(|_| cell)).collect()
    }

    fn short_label(&mut self, cell: Cell, text: &str, ink: Ink) -> bool {
        if self.busy.contains(&cell) {
            self.corner_tag(cell, text, Plate::Note(ink))
        } else {
            self.tag(cell, text, Plate::Note(ink))
        }
    }

    fn long_label(&mut self, cell: Cell, text: &str, style: TextStyle, ink: Ink, may_hide: bool) -> bool {
        let (metrics, padding) = (self.pen.metrics, (style.size() * 0.4).ceil() as i32);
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
            if self.crowded.contains(&(cell, width, height, may_hide)) {
                continue;
            }
            if let Some(rect) = self.find_room(cell, (width, height), may_hide) {
                self.point_out(cell, rect, ink.colour);
                self.plate(rect, &lines, style, Plate::Note(ink));
                return true;
            }
            self.crowded.insert((cell, width, height, may_hide));
        }
        false
    }

    fn find_room(&self, cell: Cell, (width, height): (i32, i32), may_hide: bool) -> Option<Rect> {
        let (size, square, centred) = (self.grid.cell, self.grid.square(cell), self.centred(cell, (width, height)));
        let halves = -2 * (REACH - 1)..=2 * (REACH - 1);
        let spots = halves.clone().flat_map(|down| halves.clone().map(move |across| (across, down)));
        let mut best: Option<(f32, Rect)> = None;
        // Squeezed in by a gap, a label would look like a part of the wall.
        let is_at_gap = !self.way_through(cell).is_empty();
        let squeeze =
            |rect: Rect| self.grid.under(rect.grown(size / 3)).filter(|&near| !self.position.is_free(near)).count();
        for (across, down) in spots {
            let rect = centred.moved(across * size / 2, down * size / 2);
            let gap = (rect.left - square.left).max(square.right - rect.right).max(0)
                + (rect.top - square.top).max(square.bottom - rect.bottom).max(0);
            let distance = gap as f32 / size as f32 + (across.abs() + down.abs()) as f32 / 20.0;
            let distance = distance + if is_at_gap { squeeze(rect) as f32 } else { 0.0 };
            let is_better = |cost: &f32| best.is_none_or(|(least, _)| *cost < least);
            // A label stands on its cell or clear of it.
            let is_sound =
                self.grid.rect().holds(rect) && (self.leader(cell, rect).is_none() || rect.overlap(square).is_none());
            if is_better(&distance) && is_sound && self.is_untaken(rect.grown(1)) {
                best = self
                    .hiding(cell, rect)
                    .filter(|&cost| may_hide || cost == 0.0)
                    .map(|cost| cost + distance)
                    .filter(is_better)
                    .map(|cost| (cost, rect))
                    .or(best);
            }
        }
        best.map(|(_, rect)| rect)
    }

    /// What a label here would cost in hidden routes. It may hide no piece, and its line may cross nothing at all.
    fn hiding(&self, cell: Cell, rect: Rect) -> Option<f32> {
        let is_used = |near: &Cell| !self.position.is_free(*near) || self.busy.contains(near);
        let hidden = self.grid.under(rect.grown(-self.grid.cell / 12)).filter(is_used);
        let cost = hidden
            .map(|near| (self.position.is_free(near) && near != cell).then_some(COST_OF_HIDING))
            .sum::<Option<f32>>()?;
        let Some([from, to]) = self.leader(cell, rect) else { return Some(cost) };
        let (length, size) = ((to.0 - from.0).hypot(to.1 - from.1), self.grid.cell as f32);
        let is_crossing = |point: Point| {
            let (spot, reach) = (Rect::around(&[point], 0.0), size * 0.48);
            let is_hit =
                |near: Cell| (self.grid.centre(near).0 - point.0).hypot(self.grid.centre(near).1 - point.1) < reach;
            !self.is_untaken(spot) || self.grid.under(spot).filter(|near| *near != cell && is_used(near)).any(is_hit)
        };
        (!(1..=(length / size * 6.0) as usize).any(|step| is_crossing(towards(from, to, step as f32 * size / 6.0))))
            .then_some(cost)
    }

    /// A line from a label to the edge of its cell, unless it stands on it.
    fn leader(&self, cell: Cell, label: Rect) -> Option<[Point; 2]> {
        let centre = self.grid.centre(cell);
        let nearest = (
            centre.0.clamp(label.left as f32, label.right as f32),
            centre.1.clamp(label.top as f32, label.bottom as f32),
        );
        let (across, down) = (nearest.0 - centre.0, nearest.1 - centre.1);
        let share = self.pen.metrics.cells(0.46) / across.abs().max(down.abs());
        (nearest != centre).then_some([nearest, (centre.0 + across * share, centre.1 + down * share)])
    }

    /// A frame says which cell is meant, where a line alone would get lost in a route.
    fn point_out(&mut self, cell: Cell, label: Rect, colour: Rgb) {
        let Some([from, to]) = self.leader(cell, label) else { return };
        let line = shapes::line(
            &[towards(from, to, -self.pen.metrics.cells(0.12)), to],
            Ink::plain(colour),
            self.pen.metrics.cells(0.05),
        );
        self.leaders.extend(ground::icon(self.pen, self.grid, Icon::Frame(colour, 5), cell));
        self.leaders.push(Placed::new(shapes::strokes(vec![line]), (0, 0)));
    }
}
