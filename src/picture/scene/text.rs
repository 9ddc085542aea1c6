//! Measuring, wrapping and placing text.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::font::{Font, Typeface};
use super::model::{Body, Glyph, Placed, Point, Rect, SUBPIXELS, Shape};
use super::rgb::Rgb;
use super::shaping::{self, Shaped};
use crate::words::unbreakable;

const LINE_HEIGHT: f32 = 1.36;
const CAPITAL_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    quarter_pixels: u32,
    typeface: Typeface,
    pub colour: Rgb,
}

impl TextStyle {
    pub fn new(typeface: Typeface, size: f32, colour: Rgb) -> Self {
        Self { quarter_pixels: (size * 4.0).round().max(1.0) as u32, typeface, colour }
    }

    pub fn size(self) -> f32 {
        self.quarter_pixels as f32 / 4.0
    }

    pub fn line_height(self) -> i32 {
        (self.size() * LINE_HEIGHT).ceil() as i32
    }

    pub fn width(self, text: &str) -> f32 {
        let mut ems = 0.0;
        shaping::shape(text, self.typeface, false, |glyph| ems += glyph.advance);
        ems * self.size()
    }

    /// Breaks at spaces, but never before a dash, and inside a word only if it is longer than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let (mut lines, space) = (Vec::new(), self.width(" "));
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in unbreakable(paragraph) {
                let length = self.width(word);
                if !line.is_empty() && used + space + length > width {
                    lines.push(std::mem::take(&mut line));
                }
                if line.is_empty() && length > width + 0.01 {
                    used = 0.0;
                    for letter in word.split_inclusive(|_| true) {
                        if !line.is_empty() && used + self.width(letter) > width {
                            lines.push(std::mem::take(&mut line));
                            used = 0.0;
                        }
                        (line, used) = (line + letter, used + self.width(letter));
                    }
                } else if line.is_empty() {
                    (line, used) = (word.to_owned(), length);
                } else {
                    (line, used) = (line + " " + word, used + space + length);
                }
            }
            lines.push(line);
        }
        lines
    }

    /// In as few lines as `wrap` gives, but of about one length, as centred text should be.
    pub fn wrap_evenly(self, text: &str, width: f32) -> Vec<String> {
        let lines = self.wrap(text, width);
        let longest_word = unbreakable(text).map(|word| self.width(word)).fold(0.0, f32::max);
        let narrower =
            (5..20).map(|twentieths| width * twentieths as f32 / 20.0).filter(|&width| width >= longest_word);
        narrower
            .filter(|_| lines.len() > 1)
            .map(|width| self.wrap(text, width))
            .find(|even| even.len() == lines.len())
            .unwrap_or(lines)
    }
}

type GlyphKey = (&'static Font, u16, Rc<str>, u32, Rgb);

#[derive(Default)]
pub struct Typesetter {
    glyphs: RefCell<FxHashMap<GlyphKey, Rc<Shape>>>,
}

impl Typesetter {
    fn glyph(&self, &Shaped { font, glyph: id, ref text, .. }: &Shaped, style: TextStyle) -> Rc<Shape> {
        let TextStyle { quarter_pixels, colour, .. } = style;
        let make = || {
            let (outline, edges) = font.outline(id);
            let glyph = Glyph { font, id, text: text.clone(), outline: outline.into(), quarter_pixels, colour };
            let [left, top, right, bottom] = edges.map(|edge| edge * glyph.scale());
            // One more pixel on the right leaves room for the phase.
            let bounds = Rect {
                left: left.floor() as i32,
                top: top.floor() as i32,
                right: right.ceil() as i32 + 1,
                bottom: bottom.ceil() as i32,
            };
            Shape::new(bounds, Body::Glyph(glyph))
        };
        self.glyphs.borrow_mut().entry((font, id, text.clone(), quarter_pixels, colour)).or_insert_with(make).clone()
    }

    /// One line from `left`, with its capitals centred on `middle`.
    pub fn line(&self, text: &str, style: TextStyle, left: f32, middle: f32) -> Vec<Placed> {
        self.directed(text, style, (left, middle), shaping::is_right_to_left(text))
    }

    fn directed(&self, text: &str, style: TextStyle, (mut pen, middle): Point, is_right_to_left: bool) -> Vec<Placed> {
        let (size, mut placed) = (style.size(), Vec::new());
        shaping::shape(text, style.typeface, is_right_to_left, |glyph| {
            let x = ((pen + glyph.offset.0 * size) * SUBPIXELS as f32).round() as i32;
            let y = (middle + size * CAPITAL_HEIGHT / 2.0).round() + (glyph.offset.1 * size).round();
            let on_pixel = Placed::new(self.glyph(glyph, style), (x.div_euclid(SUBPIXELS), y as i32));
            placed.push(Placed { phase: x.rem_euclid(SUBPIXELS), ..on_pixel });
            pen += glyph.advance * size;
        });
        placed
    }

    pub fn centred(&self, text: &str, style: TextStyle, centre: f32, middle: f32) -> Vec<Placed> {
        self.line(text, style, centre - style.width(text) / 2.0, middle)
    }

    /// From `*top` downwards, which it moves below them.
    pub fn centred_lines(&self, lines: &[String], style: TextStyle, centre: i32, top: &mut i32) -> Vec<Placed> {
        let mut glyphs = Vec::new();
        for line in lines {
            glyphs.extend(self.centred(line, style, centre as f32, (*top + style.line_height() / 2) as f32));
            *top += style.line_height();
        }
        glyphs
    }

    /// Wraps text into `width` from `*top` downwards, and moves `*top` below it.
    pub fn paragraph(&self, text: &str, style: TextStyle, left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
        let (mut glyphs, is_right_to_left) = (Vec::new(), shaping::is_right_to_left(text));
        for line in style.wrap(text, width as f32) {
            let left = left as f32 + if is_right_to_left { width as f32 - style.width(&line) } else { 0.0 };
            glyphs.extend(self.directed(
                &line,
                style,
                (left, *top as f32 + style.line_height() as f32 / 2.0),
                is_right_to_left,
            ));
            *top += style.line_height();
        }
        glyphs
    }
}
