//! The page that stills and animations share: a column filled from the top.

use super::status_bar::StatusBar;
use crate::picture::board::grid::Grid;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::content::figure::{Paragraph, Tone};
use crate::picture::content::status::Status;
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::style::look::{self, Look, Metrics};
use crate::picture::style::pen::Pen;
use crate::rules::{Board, Range};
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
    /// Words need this much width, however small the board.
    pub narrowest_ems: f32,
    pub boards_width: F,
}

impl<'a> Page<'a> {
    /// Begins with its title.
    pub fn new(look: &'a Look, title: &str, needs: Needs<impl Fn(Metrics) -> i32>) -> Result<Self, Message> {
        let margin = |metrics: Metrics| metrics.ems(if look.is_bare { 0.4 } else { 1.25 });
        let (metrics, width) =
            Metrics::fit(look.size, needs.usual_cell, needs.window.cols() * needs.boards_abreast, |metrics| {
                let least = if look.is_bare { 0 } else { metrics.ems(needs.narrowest_ems) };
                (needs.boards_width)(metrics).max(least) + 2 * margin(metrics)
            })?;
        look::check_size(width, Footprint::new(look, metrics, needs.window).height)?;
        let (pen, margin) = (Pen::new(look, metrics), margin(metrics));
        let name = if title.is_empty() { pen.say(&msg!("untitled")) } else { title.to_owned() };
        let mut page =
            Self { pen, scene: Scene { width, title: name.into(), ..Scene::default() }, margin, top: margin };
        if !title.is_empty() && !look.is_bare && look.has_prose {
            let style = page.pen.bold(1.4, look.theme.ink);
            let letters = page.pen.letters.paragraph(title, style, margin, page.inner_width(), &mut page.top);
            page.scene.add(Layer::Text, letters);
            page.top += metrics.ems(0.3);
        }
        Ok(page)
    }

    pub fn inner_width(&self) -> i32 {
        self.scene.width - 2 * self.margin
    }

    /// Makes room for any of `statuses`, unless the page is bare.
    pub fn status_bar<'s>(&mut self, statuses: impl Iterator<Item = &'s Status>) -> Option<StatusBar> {
        let bar = StatusBar::new(&self.pen, self.margin, self.inner_width(), self.top, statuses);
        Some(bar).filter(|_| !self.pen.look.is_bare).inspect(|bar| self.top += bar.height(&self.pen))
    }

    /// An empty board, in the middle of a column.
    pub fn board(&mut self, board: &Board, footprint: Footprint, (left, width): (i32, i32), top: i32) -> Grid {
        let grid = footprint.grid_at(&self.pen, left + (width - footprint.width) / 2, top);
        ground::draw_board(&mut self.scene, &self.pen, &grid, board);
        grid
    }

    /// The words that would stand next on the page, and where they end.
    /// A label without its footnote would say nothing, so even a bare board keeps those.
    pub fn prose<'p>(&self, paragraphs: impl Iterator<Item = &'p Paragraph>) -> (Vec<Placed>, i32) {
        let (look, mut bottom) = (self.pen.look, self.top);
        let shown =
            paragraphs.filter(|paragraph| paragraph.tone == Tone::Footnote || (look.has_prose && !look.is_bare));
        (set_prose(&self.pen, shown, self.margin, self.inner_width(), &mut bottom), bottom)
    }

    /// Ends the page below `bottom`, and puts the paper under it.
    pub fn close(&mut self, bottom: i32) -> Result<(), Message> {
        self.scene.height = bottom + self.margin;
        if !self.pen.look.is_transparent {
            let paper = Placed::block(self.scene.rect(), self.pen.theme.paper);
            self.scene.layer(Layer::Paper).insert(0, paper);
        }
        look::check_size(self.scene.width, self.scene.height)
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
    for Paragraph { tone, text } in paragraphs {
        if look::is_too_tall(*top) {
            break;
        }
        *top += metrics.ems(0.5);
        let (style, bar) = match tone {
            Tone::Caption => (pen.regular(1.0, theme.ink), None),
            Tone::Footnote | Tone::Aside => (pen.regular(0.9, theme.soft_ink), None),
            Tone::Neutral => (pen.bold(1.0, theme.ink), Some(theme.route)),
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
