//! Fonts: the user's, and behind them the bundled DejaVu Sans, whose licence is in `FONT-LICENSE`.

use std::fmt::{self, Write};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Face, Variation};

pub const LICENCE: &str = include_str!("FONT-LICENSE");

pub const WEIGHT_AXIS: &[u8; 4] = b"wght";

pub struct Font {
    pub bytes: &'static [u8],
    pub face: Face<'static>,
    /// That to which a variable font is set.
    pub weight: Option<u16>,
}

static REGULAR: LazyLock<Font> =
    LazyLock::new(|| Font::parse(dejavu::sans::regular()).expect("the bundled font is sound"));
static BOLD: LazyLock<Font> = LazyLock::new(|| Font::parse(dejavu::sans::bold()).expect("the bundled font is sound"));

impl Font {
    fn parse(bytes: &'static [u8]) -> Option<Self> {
        Some(Self { bytes, face: Face::from_slice(bytes, 0)?, weight: None })
    }

    /// A TrueType or OpenType font with outlines, at this weight if it is variable. Each distinct one is kept for as long
    /// as the program runs.
    pub fn load(bytes: Vec<u8>, weight: u16) -> Option<&'static Font> {
        static LOADED: Mutex<Vec<&'static Font>> = Mutex::new(Vec::new());
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) =
            loaded.iter().find(|known| known.bytes == bytes && known.weight.is_none_or(|it| it == weight))
        {
            return Some(known);
        }
        let face = Face::from_slice(&bytes, 0)?;
        let is_drawn = |id| face.outline_glyph(GlyphId(id), &mut PathText::default()).is_some();
        if face.tables().cmap.is_none() || face.tables().hmtx.is_none() || !(0..face.number_of_glyphs()).any(is_drawn) {
            return None;
        }
        let mut font = Self::parse(bytes.leak())?;
        if font.face.variation_axes().into_iter().any(|axis| axis.tag == Tag::from_bytes(WEIGHT_AXIS)) {
            font.face.set_variations(&[Variation { tag: Tag::from_bytes(WEIGHT_AXIS), value: weight.into() }]);
            font.weight = Some(weight);
        }
        loaded.push(Box::leak(Box::new(font)));
        loaded.last().copied()
    }

    pub fn units_an_em(&self) -> f32 {
        self.face.units_per_em() as f32
    }

    /// The SVG path of a glyph, y downwards, and its left, top, right and bottom. A space has none.
    pub fn outline(&self, glyph: u16) -> (String, [f32; 4]) {
        let mut path = PathText::default();
        let Some(bounds) = self.face.outline_glyph(GlyphId(glyph), &mut path) else { return Default::default() };
        let [left, top, right, bottom] = [bounds.x_min, bounds.y_max, bounds.x_max, bounds.y_min].map(f32::from);
        (path.text, [left, -top, right, -bottom])
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a font of {} bytes", self.bytes.len())
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Font {}

/// Not by its address, since ids in an SVG come from hashes.
impl std::hash::Hash for Font {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.bytes.len().hash(state);
        self.weight.inspect(|weight| weight.hash(state));
    }
}

/// The fonts in which a character is looked for, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typeface([&'static Font; 3]);

impl Typeface {
    pub fn regular() -> Self {
        Self([&REGULAR; 3])
    }

    pub fn bold() -> Self {
        Self([&BOLD, &BOLD, &REGULAR])
    }

    pub fn led_by(mut self, font: Option<&'static Font>) -> Self {
        self.0[0] = font.unwrap_or(self.0[0]);
        self
    }

    pub fn first(self) -> &'static Font {
        self.0[0]
    }

    pub fn font_for(self, c: char) -> Option<&'static Font> {
        self.0.into_iter().find(|font| font.face.glyph_index(c).is_some())
    }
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
