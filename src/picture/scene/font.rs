//! The bundled font, DejaVu Sans. Its licence is in `FONT-LICENSE`.

use std::fmt::Write;
use std::sync::OnceLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub const UNITS_AN_EM: f32 = 2048.0;
pub const LICENCE: &str = include_str!("FONT-LICENSE");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

fn face(weight: Weight) -> &'static Face<'static> {
    static FACES: [OnceLock<Face<'static>>; 2] = [OnceLock::new(), OnceLock::new()];
    FACES[weight as usize].get_or_init(|| {
        let bytes = if weight == Weight::Bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
        Face::parse(bytes, 0).expect("the bundled font is sound")
    })
}

/// The face that has the character; one that neither has is an empty box.
fn glyph(c: char, weight: Weight) -> (&'static Face<'static>, GlyphId) {
    let in_face = |weight| Some((face(weight), face(weight).glyph_index(c)?));
    in_face(weight).or_else(|| in_face(Weight::Regular)).unwrap_or((face(weight), GlyphId(0)))
}

pub fn has(c: char) -> bool {
    c.is_whitespace() || face(Weight::Regular).glyph_index(c).is_some()
}

/// How far `c` moves the pen before `next`, in font units.
pub fn advance(c: char, next: Option<char>, weight: Weight) -> i32 {
    let (face, id) = glyph(c, weight);
    // Only letters are kerned, so that a counter's digits stay put.
    let kerning = next.filter(|_| c.is_alphabetic()).and_then(|next| {
        let (table, next) = (face.tables().kern?, face.glyph_index(next)?);
        table.subtables.into_iter().find_map(|subtable| subtable.glyphs_kerning(id, next))
    });
    i32::from(face.glyph_hor_advance(id).unwrap_or(0)) + i32::from(kerning.unwrap_or(0))
}

/// The SVG path of a character, y downwards, and its left, top, right and bottom. A space has none.
pub fn outline(c: char, weight: Weight) -> Option<(String, [i16; 4])> {
    let (face, id) = glyph(c, weight);
    let mut path = PathText::default();
    let bounds = face.outline_glyph(id, &mut path)?;
    Some((path.text, [bounds.x_min, -bounds.y_max, bounds.x_max, -bounds.y_min]))
}

/// Writes relative commands in whole units, which is half as long as absolute ones.
#[derive(Default)]
struct PathText {
    text: String,
    pen: (i32, i32),
}

impl PathText {
    fn command(&mut self, letter: char, points: &[(f32, f32)]) {
        let from = if letter == 'M' { (0, 0) } else { self.pen };
        self.text.push(letter);
        for &(x, y) in points {
            self.pen = (x.round() as i32, -y.round() as i32);
            for number in [self.pen.0 - from.0, self.pen.1 - from.1] {
                let gap = if number < 0 || self.text.ends_with(letter) { "" } else { " " };
                let _ = write!(self.text, "{gap}{number}");
            }
        }
    }
}

impl OutlineBuilder for PathText {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('l', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('c', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.text.push('z');
    }
}
