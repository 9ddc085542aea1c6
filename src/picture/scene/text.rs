//! Measuring, wrapping and placing text.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::font::{self, UNITS_AN_EM, Weight};
use super::model::{Body, Placed, Rect, SUBPIXELS, Shape};
use crate::picture::style::theme::Rgb;

const LINE_HEIGHT: f32 = 1.36;
const CAPITAL_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    quarter_pixels: u32,
    weight: Weight,
    pub colour: Rgb,
}

impl TextStyle {
    pub fn regular(size: f32, colour: Rgb) -> Self {
        Self { quarter_pixels: (size * 4.0).max(1.0) as u32, weight: Weight::Regular, colour }
    }

    pub fn bold(size: f32, colour: Rgb) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size, colour) }
    }

    pub fn size(self) -> f32 {
        self.quarter_pixels as f32 / 4.0
    }

    pub fn line_height(self) -> i32 {
        (self.size() * LINE_HEIGHT).ceil() as i32
    }

    /// Each character, and how far it moves the pen.
    fn advances(self, text: &str) -> impl Iterator<Item = (char, f32)> {
        let following = text.chars().skip(1).map(Some).chain([None]);
        text.chars()
            .zip(following)
            .map(move |(c, next)| (c, font::advance(c, next, self.weight) as f32 * self.size() / UNITS_AN_EM))
    }

    pub fn width(self, text: &str) -> f32 {
        self.advances(text).map(|(_, advance)| advance).sum()
    }

    /// Breaks at spaces, and inside a word only if it is longer than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
                if !line.is_empty() && used + self.width(" ") + self.width(word) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                let space = (!line.is_empty()).then(|| (' ', self.width(" ")));
                for (c, advance) in space.into_iter().chain(self.advances(word)) {
                    if !line.is_empty() && used + advance > width + 0.01 {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push(c);
                    used += advance;
                }
            }
            lines.push(line);
        }
        lines
    }
}

/// A space has no shape.
type Glyphs = FxHashMap<(char, TextStyle), Option<Rc<Shape>>>;

#[derive(Default)]
pub struct Typesetter {
    glyphs: RefCell<Glyphs>,
}

impl Typesetter {
    fn glyph(&self, c: char, style: TextStyle) -> Option<Rc<Shape>> {
        let make = || {
            let (outline, edges) = font::outline(c, style.weight)?;
            let [left, top, right, bottom] = edges.map(|edge| f32::from(edge) * style.size() / UNITS_AN_EM);
            // One more pixel on the right leaves room for the phase.
            let bounds = Rect {
                left: left.floor() as i32,
                top: top.floor() as i32,
                right: right.ceil() as i32 + 1,
                bottom: bottom.ceil() as i32,
            };
            Some(Shape::new(
                bounds,
                Body::Glyph { outline: outline.into(), quarter_pixels: style.quarter_pixels, colour: style.colour },
            ))
        };
        self.glyphs.borrow_mut().entry((c, style)).or_insert_with(make).clone()
    }

    /// One line from `left`, with its capitals centred on `middle`.
    pub fn line(&self, text: &str, style: TextStyle, left: f32, middle: f32) -> Vec<Placed> {
        let baseline = (middle + style.size() * CAPITAL_HEIGHT / 2.0).round() as i32;
        let mut pen = left;
        let place = |(c, advance)| {
            let at = (pen * SUBPIXELS as f32).round() as i32;
            pen += advance;
            Some(Placed {
                phase: at.rem_euclid(SUBPIXELS),
                ..Placed::new(self.glyph(c, style)?, (at.div_euclid(SUBPIXELS), baseline))
            })
        };
        style.advances(text).filter_map(place).collect()
    }

    pub fn centred(&self, text: &str, style: TextStyle, centre: f32, middle: f32) -> Vec<Placed> {
        self.line(text, style, centre - style.width(text) / 2.0, middle)
    }

    /// Wraps text into `width` from `*top` downwards, and moves `*top` below it.
    pub fn paragraph(&self, text: &str, style: TextStyle, left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
        let mut glyphs = Vec::new();
        for line in style.wrap(text, width as f32) {
            glyphs.extend(self.line(&line, style, left as f32, *top as f32 + style.line_height() as f32 / 2.0));
            *top += style.line_height();
        }
        glyphs
    }
}
