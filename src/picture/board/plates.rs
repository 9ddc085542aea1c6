//! The small plates that carry numbers and labels. None is dark or round, so none looks like a piece.

use std::rc::Rc;

use super::icons::{Heading, Icon};
use super::shapes::{self, Finish};
use crate::picture::content::sign::RamState;
use crate::picture::scene::model::{Placed, Rect, Shape};
use crate::picture::scene::text::TextStyle;
use crate::picture::style::look::Ink;
use crate::picture::style::pen::Pen;
use crate::picture::style::theme::Theme;
use crate::rules::Colour;

#[derive(Clone, Copy)]
pub enum Plate {
    /// A move's number.
    Move,
    /// How many pieces go one way.
    Ribbon,
    /// A Ram's length, in a Ram's shape.
    Ram(RamState, Heading),
    /// The author's words.
    Note(Ink),
}

fn ram_finish(theme: &Theme, state: RamState, rim_width: f32) -> Finish {
    let rim = if state == RamState::Illegal { theme.illegal } else { theme.ram };
    Finish {
        fill: (state == RamState::Fires).then_some(theme.ram_fill),
        rim,
        rim_width,
        is_dashed: state != RamState::Fires,
    }
}

/// A line that cannot fire has no point, which would reach into the wall.
pub fn ram_band(theme: &Theme, state: RamState, rect: Rect, heading: Heading, cell: f32) -> Rc<Shape> {
    let finish = ram_finish(theme, state, cell * 0.075);
    if state == RamState::Illegal { shapes::rounded(rect, 0.0, finish) } else { shapes::pointed(rect, heading, finish) }
}

/// The text of a plate that belongs to one cell.
pub fn tag_style(pen: &Pen, cells: f32) -> TextStyle {
    pen.bold((pen.metrics.cells(cells) / pen.metrics.em).min(1.15), pen.theme.ink)
}

pub fn tag_size(text: &str, style: TextStyle) -> (i32, i32) {
    let height = (style.size() * 1.25).round() as i32;
    (((style.width(text) + style.size() * 0.4).round() as i32).max(height), height)
}

pub fn draw(pen: &Pen, plate: Plate, rect: Rect, lines: &[String], style: TextStyle) -> Vec<Placed> {
    let (theme, rim_width) = (pen.theme, (style.size() * 0.09).max(1.0));
    let finish = |rim| Finish { fill: Some(theme.paper), rim, rim_width, is_dashed: false };
    let own = Rect::new(0, 0, rect.width(), rect.height());
    let shape = match plate {
        Plate::Move => shapes::rounded(own, 0.0, finish(theme.route)),
        Plate::Ribbon => shapes::rounded(own, style.size() * 0.3, finish(theme.paper)),
        Plate::Ram(state, heading) => {
            let outline = ram_finish(theme, state, rim_width);
            shapes::pointed(
                own,
                heading,
                Finish { fill: outline.fill.or(Some(theme.paper)), is_dashed: false, ..outline },
            )
        }
        Plate::Note(ink) => {
            shapes::rounded(own, style.size() * 0.36, Finish { is_dashed: ink.pattern % 4 > 0, ..finish(ink.colour) })
        }
    };
    // A point must not reach into the next cell.
    let rect = if let Plate::Ram(_, (x, y)) = plate {
        rect.moved(-i32::from(x) * rect.height() / 5, -i32::from(y) * rect.height() / 5)
    } else {
        rect
    };
    let centre = (rect.left + rect.right) as f32 / 2.0;
    let first = (rect.top + rect.bottom - (lines.len() as i32 - 1) * style.line_height()) as f32 / 2.0;
    let letters = lines.iter().zip(0..).flat_map(|(line, index)| {
        pen.letters.centred(line, style, centre, first + (index * style.line_height()) as f32)
    });
    [Placed::new(shape, (rect.left, rect.top))].into_iter().chain(letters).collect()
}

/// A number in the place of a piece's emblem.
pub fn on_piece(pen: &Pen, colour: Colour, number: usize, square: Rect) -> Vec<Placed> {
    let theme = pen.theme;
    let fill = if theme.artwork.contains_key(&colour) { theme.paper } else { theme.livery(colour).fill };
    let size = square.width() as f32 * if number < 10 { 0.56 } else { 0.42 };
    let style = TextStyle::new(theme.bold, size, theme.ink_on(fill));
    let centre = (square.left + square.right) as f32 / 2.0;
    let middle = (square.top + square.bottom) as f32 / 2.0;
    let mut drawn = vec![Placed::new(pen.icons.icon(Icon::Blank(colour), square.width()), (square.left, square.top))];
    drawn.extend(pen.letters.centred(&number.to_string(), style, centre, middle));
    drawn
}

/// Whether a label fits the corner of a piece.
pub fn is_short(text: &str) -> bool {
    (1..=2).contains(&text.chars().take(3).count())
}
