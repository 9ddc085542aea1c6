//! The page that stills and animations share: a column filled from the top.

use super::status_bar::StatusBar;
use crate::picture::board::ground::Footprint;
use crate::picture::content::figure::{Paragraph, Tone};
use crate::picture::content::status::Status;
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::text::TextStyle;
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::{self, Metrics};
use crate::rules::Range;
use crate::scenario::Part;
use crate::words::{Message, msg};

pub struct Page<'a> {
    pub pen: Pen<'a>,
    pub scene: Scene,
    /// Its prose is set like subtitles, if it stands under the board.
    pub is_film: bool,
    fit: Fit,
    margin: i32,
    /// The column of words: where it begins, and how far down it is filled.
    pub left: i32,
    pub top: i32,
    /// How far down the boards reach, if they have a column of their own.
    boards_bottom: i32,
}

/// The sizes and the arrangement of a page.
#[derive(Clone, Copy)]
pub struct Fit {
    pub metrics: Metrics,
    pub width: i32,
    /// The words stand beside the boards, not above and below them.
    pub is_beside: bool,
    /// Left empty above the words and the boards, to centre them on a canvas.
    pub gaps: Slack,
}

/// Pixels of height, in the column of words and in that of boards.
#[derive(Clone, Copy, Default)]
pub struct Slack {
    pub words: i32,
    pub boards: i32,
}

/// What a page must have room for.
pub struct Needs<F> {
    pub window: Range,
    pub boards_abreast: usize,
    pub boards_down: usize,
    /// A cell's size in pixels, unless another is asked for.
    pub usual_cell: i32,
    /// The least width for words, where there is room.
    pub prose_ems: f32,
    pub boards_width: F,
}

/// Words need this much width, however small the board.
const NARROWEST_EMS: f32 = 20.0;

pub fn margin(look: &Look, metrics: Metrics) -> i32 {
    if look.size.canvas.is_some() {
        return metrics.ems(0.7);
    }
    // On paper, the book's own page has margins.
    metrics.ems(if look.has_words() && metrics.resolution.is_none() && !metrics.is_shrunk { 1.25 } else { 0.4 })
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
    pub fn new(look: &'a Look, title: &str, needs: &Needs<impl Fn(Metrics) -> i32>, fit: Fit) -> Result<Self, Message> {
        let Fit { metrics, width, .. } = fit;
        sizes::check_size(width, Footprint::new(look, metrics, needs.window).height)?;
        let (pen, margin) = (Pen::new(look, metrics), margin(look, metrics));
        let name = if title.is_empty() { pen.say(&msg!("untitled")) } else { title.to_owned() };
        let scene = Scene { width, resolution: metrics.resolution, title: name.into(), ..Scene::default() };
        let left = margin + if fit.is_beside { (needs.boards_width)(metrics) + metrics.ems(1.0) } else { 0 };
        let mut page =
            Self { pen, scene, is_film: false, fit, margin, left, top: margin + fit.gaps.words, boards_bottom: 0 };
        if !title.is_empty() && look.shows(Part::Title) {
            let is_tight = metrics.resolution.is_some() || look.size.canvas.is_some();
            let style = page.pen.bold(if is_tight { 1.2 } else { 1.4 }, look.theme.ink);
            let letters = page.pen.letters.paragraph(title, style, left, page.inner_width(), &mut page.top);
            page.scene.add(Layer::Title, letters);
            page.top += metrics.ems(0.3);
        }
        Ok(page)
    }

    /// Of the column of words.
    pub fn inner_width(&self) -> i32 {
        self.scene.width - self.left - self.margin
    }

    /// Makes room for any of `statuses`, unless they are hidden.
    pub fn status_bar<'s>(&mut self, statuses: impl Iterator<Item = &'s Status>) -> Option<StatusBar> {
        let bar = StatusBar::new(&self.pen, self.left, self.inner_width(), self.top, statuses);
        Some(bar).filter(|_| self.pen.look.shows(Part::Status)).inspect(|bar| self.top += bar.height(&self.pen))
    }

    /// Lets `draw` set the boards from `top` downwards, in a column whose left and width it is given.
    pub fn with_boards<T>(&mut self, draw: impl FnOnce(&mut Self, (i32, i32)) -> T) -> T {
        if !self.fit.is_beside {
            return draw(self, (self.left, self.inner_width()));
        }
        let words_top =
            std::mem::replace(&mut self.top, self.margin + self.fit.gaps.boards - self.pen.metrics.ems(0.5));
        let drawn = draw(self, (self.margin, self.left - self.margin - self.pen.metrics.ems(1.0)));
        self.boards_bottom = std::mem::replace(&mut self.top, words_top);
        drawn
    }

    /// The words that would stand next on the page, and where they end.
    pub fn prose<'p>(&self, paragraphs: impl Iterator<Item = &'p Paragraph>) -> (Vec<Placed>, i32) {
        let mut bottom = self.top;
        let set = if self.is_film && !self.fit.is_beside { set_centred } else { set_prose };
        (set(&self.pen, paragraphs, self.left, self.inner_width(), &mut bottom), bottom)
    }

    /// Ends the page below `bottom`, and puts the paper under it. Gives what is left of a canvas.
    pub fn close(&mut self, bottom: i32) -> Result<Slack, Message> {
        self.scene.height = self.pen.look.size.canvas.map_or(bottom + self.margin, |(_, height)| height);
        let [words, boards] = [bottom, if self.fit.is_beside { self.boards_bottom } else { bottom }]
            .map(|end| self.scene.height - self.margin - end);
        if !self.pen.look.is_transparent {
            let paper = Placed::block(self.scene.rect(), self.pen.theme.paper);
            self.scene.layer(Layer::Paper).insert(0, paper);
        }
        sizes::check_size(self.scene.width, self.scene.height).map(|()| Slack { words, boards })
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
    set_each(pen, paragraphs, top, |Paragraph { tone, text }, top| {
        let (style, bar) = style_of(pen, *tone);
        let (start, indent) = (*top, bar.map_or(0, |_| pen.metrics.ems(0.8)));
        let mut drawn = pen.letters.paragraph(text, style, left + indent, width - indent, top);
        drawn.extend(
            bar.map(|colour| Placed::block(Rect::new(left, start, pen.metrics.ems(0.3), *top - start), colour)),
        );
        drawn
    })
}

/// The same in the middle, with the author's words in bold.
fn set_centred<'p>(
    pen: &Pen,
    paragraphs: impl Iterator<Item = &'p Paragraph>,
    left: i32,
    width: i32,
    top: &mut i32,
) -> Vec<Placed> {
    set_each(pen, paragraphs, top, |Paragraph { tone, text }, top| {
        let style = if *tone == Tone::Caption { pen.bold(1.0, pen.theme.ink) } else { style_of(pen, *tone).0 };
        pen.letters.centred_lines(&style.wrap_evenly(text, width as f32), style, left + width / 2, top)
    })
}

fn set_each<'p>(
    pen: &Pen,
    paragraphs: impl Iterator<Item = &'p Paragraph>,
    top: &mut i32,
    set: impl Fn(&Paragraph, &mut i32) -> Vec<Placed>,
) -> Vec<Placed> {
    let mut drawn = Vec::new();
    for paragraph in paragraphs.filter(|paragraph| paragraph.is_shown(pen.look)) {
        if sizes::is_too_tall(*top) {
            break;
        }
        *top += pen.metrics.ems(0.5);
        drawn.extend(set(paragraph, top));
    }
    drawn
}

/// With the colour of its bar, if it has one.
fn style_of(pen: &Pen, tone: Tone) -> (TextStyle, Option<Rgb>) {
    let theme = pen.theme;
    match tone {
        Tone::Question | Tone::Countdown => (pen.bold(1.0, theme.ink), None),
        Tone::Caption => (pen.regular(1.0, theme.ink), None),
        Tone::Footnote | Tone::Aside => (pen.regular(0.9, theme.soft_ink), None),
        Tone::Answer => (pen.bold(1.0, theme.ink), Some(theme.route)),
        // Our narration is quieter than the author's words.
        Tone::Neutral => (pen.regular(0.9, theme.ink), Some(theme.route)),
        Tone::Ram => (pen.regular(0.9, theme.ink), Some(theme.ram)),
        Tone::Kill => (pen.regular(0.9, theme.ink), Some(theme.kill)),
        Tone::Illegal => (pen.bold(1.0, theme.illegal), Some(theme.illegal)),
        Tone::Victory => (pen.bold(1.15, theme.victory), Some(theme.victory)),
    }
}
