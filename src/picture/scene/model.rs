//! A scene: placed shapes in layers.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::font::Font;
use super::rgb::Rgb;
use crate::digest::digest;

/// Letters are placed to this fraction of a pixel along the line; all else sits on whole pixels.
pub const SUBPIXELS: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The pixels within `margin` of any of the points.
    pub fn around(points: &[Point], margin: f32) -> Self {
        let pixel = |&(x, y): &Point| Rect::new(x.floor() as i32, y.floor() as i32, 1, 1);
        points.iter().map(pixel).reduce(Rect::union).unwrap_or_default().grown(margin.ceil() as i32 + 1)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn area(self) -> i64 {
        i64::from(self.width()) * i64::from(self.height())
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.left + x, self.top + y, self.width(), self.height())
    }

    pub fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn union(self, other: Rect) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlap(self, other: Rect) -> Option<Self> {
        let both = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (both.left < both.right && both.top < both.bottom).then_some(both)
    }

    pub fn holds(self, other: Rect) -> bool {
        self.union(other) == self
    }
}

pub type Point = (f32, f32);

/// A line with round ends and corners.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub points: Vec<Point>,
    pub colour: Rgb,
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Stroke {
    pub fn bounds(&self) -> Rect {
        Rect::around(&self.points, self.width / 2.0)
    }
}

impl Hash for Stroke {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let numbers = self.points.iter().flat_map(|&(x, y)| [x, y]).chain(self.dashes.into_iter().flatten());
        numbers.chain([self.width]).for_each(|number| number.to_bits().hash(state));
        self.colour.hash(state);
    }
}

#[derive(Clone, Debug, Hash)]
pub enum Body {
    /// SVG elements.
    Markup(String),
    /// Lines, one over another. They are long and thin, so they are drawn anew where needed and never stored as pixels.
    Strokes(Vec<Stroke>),
    /// A flat rectangle on whole pixels, as large as the bounds.
    Block(Rgb),
    Glyph(Glyph),
}

#[derive(Clone, Debug, Hash)]
pub struct Glyph {
    pub font: &'static Font,
    pub id: u16,
    /// The characters that it stands for.
    pub text: Rc<str>,
    /// The `d` of a path in font units; empty for a space.
    pub outline: Rc<str>,
    pub quarter_pixels: u32,
    pub colour: Rgb,
}

impl Glyph {
    pub fn size(&self) -> f32 {
        self.quarter_pixels as f32 / 4.0
    }

    /// Pixels a font unit.
    pub fn scale(&self) -> f32 {
        self.size() / self.font.units_an_em()
    }
}

/// Something drawn around its own origin.
#[derive(Debug)]
pub struct Shape {
    /// Equal for shapes that look the same.
    pub id: u64,
    pub bounds: Rect,
    pub body: Body,
}

impl Shape {
    pub fn new(bounds: Rect, body: Body) -> Rc<Self> {
        Rc::new(Self { id: digest((bounds, &body)), bounds, body })
    }
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub shape: Rc<Shape>,
    pub x: i32,
    pub y: i32,
    /// Added to `x`, in parts of [`SUBPIXELS`].
    pub phase: i32,
    /// The pixels that it may touch.
    pub bounds: Rect,
}

impl Placed {
    pub fn new(shape: Rc<Shape>, (x, y): (i32, i32)) -> Self {
        Self { bounds: shape.bounds.moved(x, y), shape, x, y, phase: 0 }
    }

    pub fn block(rect: Rect, colour: Rgb) -> Self {
        Self::new(Shape::new(Rect::new(0, 0, rect.width(), rect.height()), Body::Block(colour)), (rect.left, rect.top))
    }

    /// Equal for the same shape in the same place.
    pub fn key(&self) -> (u64, i32, i32, i32) {
        (self.shape.id, self.x, self.y, self.phase)
    }

    pub fn glyph(&self) -> Option<&Glyph> {
        if let Body::Glyph(glyph) = &self.shape.body { Some(glyph) } else { None }
    }

    /// Whether both are letters that can be written in one go.
    pub fn is_in_line_with(&self, other: &Placed) -> bool {
        let style =
            |placed: &Placed| placed.glyph().map(|glyph| (glyph.font, glyph.quarter_pixels, glyph.colour, placed.y));
        style(self).is_some() && style(self) == style(other)
    }

    pub fn exact_x(&self) -> f32 {
        self.x as f32 + self.phase as f32 / SUBPIXELS as f32
    }
}

/// From the bottom up. What changes at every step has layers of its own, so the rest is not compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Paper,
    Areas,
    Board,
    Coordinates,
    Rams,
    Trail,
    Routes,
    Pieces,
    Mover,
    Signs,
    Marks,
    Labels,
    Riders,
    Title,
    Headings,
    Legend,
    Text,
    Status,
    Dice,
    Counter,
    /// All coordinates in small type, where `Coordinates` has room for only some. A web page shows one or the other.
    Fine,
}

pub const LAYER_NAMES: [&str; 21] = [
    "paper",
    "areas",
    "board",
    "coordinates",
    "rams",
    "trail",
    "routes",
    "pieces",
    "mover",
    "signs",
    "marks",
    "labels",
    "riders",
    "title",
    "headings",
    "legend",
    "text",
    "status",
    "dice",
    "counter",
    "fine",
];

/// How large a picture is on paper.
#[derive(Clone, Copy, Debug)]
pub struct Resolution {
    /// As asked for, and as a PNG records it.
    pub dpi: f64,
    pub millimetres_a_pixel: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub width: i32,
    pub height: i32,
    /// Scenes of an animation share the layers that did not change.
    pub layers: [Rc<Vec<Placed>>; LAYER_NAMES.len()],
    pub resolution: Option<Resolution>,
    pub title: Rc<str>,
    /// The picture in words, for a screen reader.
    pub description: Rc<str>,
}

impl Scene {
    pub fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Whether it lies on paper.
    pub fn is_opaque(&self) -> bool {
        self.items()
            .next()
            .is_some_and(|first| matches!(first.shape.body, Body::Block(_)) && first.bounds == self.rect())
    }

    pub fn layer(&mut self, layer: Layer) -> &mut Vec<Placed> {
        Rc::make_mut(&mut self.layers[layer as usize])
    }

    pub fn add(&mut self, layer: Layer, items: impl IntoIterator<Item = Placed>) {
        self.layer(layer).extend(items);
    }

    pub fn set(&mut self, layer: Layer, items: Vec<Placed>) {
        self.layers[layer as usize] = Rc::new(items);
    }

    pub fn items(&self) -> impl Iterator<Item = &Placed> {
        self.layers.iter().flat_map(|layer| layer.iter())
    }

    pub fn without_text(&self) -> Scene {
        let mut scene = self.clone();
        for layer in scene.layers.iter_mut().filter(|layer| layer.iter().any(|item| item.glyph().is_some())) {
            Rc::make_mut(layer).retain(|item| item.glyph().is_none());
        }
        scene
    }

    /// The edits that turn each layer of `earlier` into this scene's.
    pub fn changes_from<'a>(&'a self, earlier: &'a Scene) -> impl Iterator<Item = Change<'a>> {
        let layers = self.layers.iter().zip(&earlier.layers).enumerate();
        layers
            .filter(|(_, (new, old))| !Rc::ptr_eq(new, old))
            .map(|(layer, (new, old))| Change::between(layer, old, new))
            .filter(|change| change.removed.len() + change.added.len() > 0)
    }
}

/// What leaves one layer, by its old place, and what joins it, by its new place. The rest keeps its order.
pub struct Change<'a> {
    pub layer: usize,
    pub removed: Vec<(usize, &'a Placed)>,
    pub added: Vec<(usize, &'a Placed)>,
}

impl<'a> Change<'a> {
    fn between(layer: usize, old: &'a [Placed], new: &'a [Placed]) -> Self {
        let start = old.iter().zip(new).take_while(|(a, b)| a.key() == b.key()).count();
        let places: FxHashMap<_, usize> =
            new.iter().enumerate().skip(start).map(|(place, item)| (item.key(), place)).collect();
        let mut change = Self { layer, removed: Vec::new(), added: Vec::new() };
        let mut next = start;
        for (place, item) in old.iter().enumerate().skip(start) {
            match places.get(&item.key()).filter(|&&kept| kept >= next) {
                Some(&kept) => {
                    change.added.extend((next..).zip(&new[next..kept]));
                    next = kept + 1;
                }
                None => change.removed.push((place, item)),
            }
        }
        change.added.extend((next..).zip(&new[next..]));
        change
    }
}
