//! The page that stills and animations share: a column filled from the top.

use super::status_bar::StatusBar;
use crate::picture::board::grid::Grid;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::content::figure::{Paragraph, Tone};
use crate::picture::content::status::Status;
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::{self, Metrics};
use crate::rules::{Board, Range};
use crate::scenario::Part;
use crate::words::{Message, msg};

pub struct Page<'a> {
    pub pen: Pen<'a>,
    pub scene: Scene,
    /// On every side.
    pub margin: i32,
    /// How far down it is filled.
    pub top: i32,
}

/// What a page must have room for.
pub struct Needs<F> {
    pub window: Range,
    pub boards_abreast: usize,
    /// A cell's size in pixels, unless another is asked for.
    pub usual_cell: i32,
    /// The least width for words, where there is room.
    pub prose_ems: f32,
    pub boards_width: F,
}

/// Words need this much width, however small the board.
const NARROWEST_EMS: f32 = 20.0;

fn margin(look: &Look, metrics: Metrics) -> i32 {
    // On paper, the book's own page has margins.
    metrics.ems(if look.has_words() && metrics.resolution.is_none() { 1.25 } else { 0.4 })
}

impl<F: Fn(Metrics) -> i32> Needs<F> {
    /// The sizes of cells and text, and the page's width.
    pub fn fit(&self, look: &Look) -> Result<(Metrics, i32), Message> {
        let is_tight = look.size.width.is_some_and(|width| width.millimetres().is_some() || look.size.text.is_some());
        look.size.fit(self.usual_cell, self.window.cols() * self.boards_abreast, |metrics| {
            let least =
                if look.has_words() { metrics.ems(if is_tight { NARROWEST_EMS } else { self.prose_ems }) } else { 0 };
            (self.boards_width)(metrics).max(least) + 2 * margin(look, metrics)
        })
    }
}

impl<'a> Page<'a> {
    /// Begins with its title.
    pub fn new(look: &'a Look, title: &str, needs: Needs<impl Fn(Metrics) -> i32>) -> Result<Self, Message> {
        let (metrics, width) = needs.fit(look)?;
        sizes::check_size(width, Footprint::new(look, metrics, needs.window).height)?;
        let (pen, margin) = (Pen::new(look, metrics), margin(look, metrics));
        let name = if title.is_empty() { pen.say(&msg!("untitled")) } else { title.to_owned() };
        let mut page = Self {
            pen,
            scene: Scene { width, resolution: metrics.resolution, title: name.into(), ..Scene::default() },
            margin,
            top: margin,
        };
        if !title.is_empty() && look.shows(Part::Title) {
            let style = page.pen.bold(if metrics.resolution.is_some() { 1.2 } else { 1.4 }, look.theme.ink);
            let letters = page.pen.letters.paragraph(title, style, margin, page.inner_width(), &mut page.top);
            page.scene.add(Layer::Title, letters);
            page.top += metrics.ems(0.3);
        }
        Ok(page)
    }

    pub fn inner_width(&self) -> i32 {
        self.scene.width - 2 * self.margin
    }

    /// Makes room for any of `statuses`, unless they are hidden.
    pub fn status_bar<'s>(&mut self, statuses: impl Iterator<Item = &'s Status>) -> Option<StatusBar> {
        let bar = StatusBar::new(&self.pen, self.margin, self.inner_width(), self.top, statuses);
        Some(bar).filter(|_| self.pen.look.shows(Part::Status)).inspect(|bar| self.top += bar.height(&self.pen))
    }

    /// An empty board, in the middle of a column.
    pub fn board(&mut self, board: &Board, footprint: Footprint, (left, width): (i32, i32), top: i32) -> Grid {
        let grid = footprint.grid_at(&self.pen, left + (width - footprint.width) / 2, top);
        ground::draw_board(&mut self.scene, &self.pen, &grid, board);
        grid
    }

    /// The words that would stand next on the page, and where they end.
    pub fn prose<'p>(&self, paragraphs: impl Iterator<Item = &'p Paragraph>) -> (Vec<Placed>, i32) {
        let mut bottom = self.top;
        (set_prose(&self.pen, paragraphs, self.margin, self.inner_width(), &mut bottom), bottom)
    }

    /// Ends the page below `bottom`, and puts the paper under it.
    pub fn close(&mut self, bottom: i32) -> Result<(), Message> {
        self.scene.height = bottom + self.margin;
        if !self.pen.look.is_transparent {
            let paper = Placed::block(self.scene.rect(), self.pen.theme.paper);
            self.scene.layer(Layer::Paper).insert(0, paper);
        }
        sizes::check_size(self.scene.width, self.scene.height)
    }
}

/// Sets paragraphs from `*top` downwards. What the engine says has a bar of colour beside it.
pub fn set_prose<'p>(
    pen: &Pen,
    paragraphs: impl Iterator<Item = &'p Paragraph>,
    left: i32,
    width: i32,
    top: &mut i32,
) -> Vec<Placed> {
    let (theme, metrics) = (pen.theme, pen.metrics);
    let mut drawn = Vec::new();
    for Paragraph { tone, text } in
        paragraphs.filter(|paragraph| paragraph.tone.part().is_none_or(|part| pen.look.shows(part)))
    {
        if sizes::is_too_tall(*top) {
            break;
        }
        *top += metrics.ems(0.5);
        let (style, bar) = match tone {
            Tone::Caption => (pen.regular(1.0, theme.ink), None),
            Tone::Footnote | Tone::Aside => (pen.regular(0.9, theme.soft_ink), None),
            Tone::Neutral | Tone::Answer => (pen.bold(1.0, theme.ink), Some(theme.route)),
            Tone::Ram => (pen.bold(1.0, theme.ink), Some(theme.ram)),
            Tone::Kill => (pen.bold(1.0, theme.ink), Some(theme.kill)),
            Tone::Illegal => (pen.bold(1.0, theme.illegal), Some(theme.illegal)),
            Tone::Victory => (pen.bold(1.15, theme.victory), Some(theme.victory)),
        };
        let (start, indent) = (*top, bar.map_or(0, |_| metrics.ems(0.8)));
        drawn.extend(pen.letters.paragraph(text, style, left + indent, width - indent, top));
        drawn.extend(bar.map(|colour| Placed::block(Rect::new(left, start, metrics.ems(0.3), *top - start), colour)));
    }
    drawn
}
