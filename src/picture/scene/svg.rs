//! A scene as SVG that travels: plain attributes, no CSS, no fonts, and ids of its own.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::model::{Body, Glyph, LAYER_NAMES, Placed, Point, Rect, Scene, Shape, Stroke};
use crate::digest::digest;
use crate::words::printable;

pub const NAMESPACES: &str = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

/// An attribute of every SVG file of ours.
pub const SIGNATURE: &str = r#"data-generator="batog""#;

/// To a hundredth, and never `-0`.
pub fn number(value: f32) -> f32 {
    (value * 100.0).round() / 100.0 + 0.0
}

/// Text for an XML or HTML element or attribute.
pub fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

pub fn path_data(points: &[Point]) -> String {
    points.iter().fold(String::new(), |mut data, &(x, y)| {
        let _ = write!(data, "{}{} {}", if data.is_empty() { 'M' } else { 'L' }, number(x), number(y));
        data
    })
}

pub fn stroke(Stroke { points, colour, width, dashes }: &Stroke) -> String {
    let (data, width) = (path_data(points), number(*width));
    let dashes =
        dashes.map(|[on, off]| format!(r#" stroke-dasharray="{} {}""#, number(on), number(off))).unwrap_or_default();
    format!(
        r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{dashes}/>"#
    )
}

/// A nested `svg` clips, and needs no id.
pub fn clipped(markup: &str, seen: Rect) -> String {
    let (x, y, width, height) = (seen.left, seen.top, seen.width(), seen.height());
    format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">{markup}</svg>"#
    )
}

/// A shape on its own, at its origin.
pub fn markup(shape: &Shape) -> String {
    match &shape.body {
        Body::Markup(markup) => markup.clone(),
        Body::Strokes(lines) => {
            let markup: String = lines.iter().map(stroke).collect();
            if lines.iter().all(|line| shape.bounds.holds(line.bounds())) {
                markup
            } else {
                clipped(&markup, shape.bounds)
            }
        }
        Body::Block(colour) => {
            format!(r#"<rect width="{}" height="{}" fill="{colour}"/>"#, shape.bounds.width(), shape.bounds.height())
        }
        Body::Glyph(glyph @ Glyph { outline, colour, .. }) => {
            format!(r#"<path d="{outline}" transform="scale({})" fill="{colour}"/>"#, glyph.scale())
        }
    }
}

/// What follows the prefix in a definition's id.
#[derive(Clone, Copy)]
enum Naming {
    /// Its number among the definitions, which is short.
    InOrder,
    /// A digest of the shape, which is the same whatever else is drawn.
    ByContent,
}

/// The shapes and letters that one or more pictures use, each defined once.
pub struct Definitions {
    prefix: String,
    naming: Naming,
    numbers: FxHashMap<u64, usize>,
    pub text: String,
}

impl Definitions {
    pub fn new(prefix: String) -> Self {
        Self { prefix, naming: Naming::InOrder, numbers: FxHashMap::default(), text: String::new() }
    }

    fn define(&mut self, key: u64, element: impl FnOnce(&mut Self, &str) -> String) -> usize {
        if let Some(&number) = self.numbers.get(&key) {
            return number;
        }
        let number = self.numbers.len();
        self.numbers.insert(key, number);
        let element = element(self, &self.id(key));
        let _ = writeln!(self.text, "{element}");
        number
    }

    /// Of something that has been defined.
    fn id(&self, key: u64) -> String {
        match self.naming {
            Naming::InOrder => format!("{}{}", self.prefix, self.numbers[&key]),
            Naming::ByContent => format!("{}{key:x}", self.prefix),
        }
    }

    /// Gives its id.
    fn outline(&mut self, outline: &str) -> String {
        let key = digest(outline);
        self.define(key, |_, id| format!(r#"<path id="{id}" d="{outline}"/>"#));
        self.id(key)
    }

    /// The number that follows the prefix in the shape's id.
    pub fn shape(&mut self, shape: &Shape) -> usize {
        self.define(shape.id, |this, id| match &shape.body {
            Body::Glyph(glyph @ Glyph { outline, colour, .. }) => {
                let letter = this.outline(outline);
                let scale = glyph.scale();
                format!(r##"<use id="{id}" xlink:href="#{letter}" transform="scale({scale})" fill="{colour}"/>"##)
            }
            _ => format!(r#"<g id="{id}">{}</g>"#, markup(shape)),
        })
    }

    /// The scene's layers, one element a line.
    /// Drawing programs name a group by its id, which ends in `tag` so that pictures can share a page.
    pub fn layers(&mut self, scene: &Scene, tag: &str) -> String {
        let mut text = String::new();
        for (name, layer) in LAYER_NAMES.iter().zip(&scene.layers).filter(|(_, layer)| !layer.is_empty()) {
            let _ = writeln!(text, r#"<g id="{name}-{tag}" data-layer="{name}">"#);
            for run in layer.chunk_by(Placed::is_in_line_with) {
                let _ = writeln!(text, "{}", self.element(run));
            }
            text.push_str("</g>\n");
        }
        text
    }

    /// One shape, or the letters of one line.
    fn element(&mut self, run: &[Placed]) -> String {
        let Placed { x, y, bounds, ref shape, .. } = run[0];
        match &shape.body {
            Body::Block(colour) => format!(
                r#"<rect x="{x}" y="{y}" width="{}" height="{}" fill="{colour}"/>"#,
                bounds.width(),
                bounds.height()
            ),
            Body::Markup(_) | Body::Strokes(_) if (x, y) == (0, 0) => markup(shape),
            Body::Markup(_) | Body::Strokes(_) => {
                self.shape(shape);
                format!(r##"<use xlink:href="#{}" x="{x}" y="{y}"/>"##, self.id(shape.id))
            }
            Body::Glyph(glyph @ Glyph { colour, .. }) => {
                let scale = glyph.scale();
                let mut line = format!(r#"<g transform="translate({x} {y}) scale({scale})" fill="{colour}">"#);
                for letter in run {
                    if let Some(Glyph { outline, .. }) = letter.glyph().filter(|glyph| !glyph.outline.is_empty()) {
                        let id = self.outline(outline);
                        let offset = ((letter.exact_x() - x as f32) / scale).round();
                        let _ = write!(line, r##"<use xlink:href="#{id}" x="{offset}"/>"##);
                    }
                }
                line + "</g>"
            }
        }
    }
}

pub fn words(scene: &Scene) -> String {
    format!("<title>{}</title>\n<desc>{}</desc>", escape(&scene.title), escape(&scene.description))
}

pub fn document(scene: &Scene) -> String {
    // Ids come from the content, so different pictures can share a page.
    let keys: Vec<_> = scene.items().map(Placed::key).collect();
    let tag = format!("b{:08x}", digest((keys, &scene.title)) as u32);
    document_with(scene, &tag, Naming::InOrder)
}

/// A shape's id depends on that shape alone. So two such pictures differ only in the tags of what really differs, and
/// a page can turn one into the other cheaply.
pub fn patchable(scene: &Scene) -> String {
    document_with(scene, "live", Naming::ByContent)
}

fn document_with(scene: &Scene, tag: &str, naming: Naming) -> String {
    let mut definitions = Definitions { naming, ..Definitions::new(format!("{tag}-")) };
    let layers = definitions.layers(scene, tag);
    let Scene { width, height, .. } = *scene;
    let size = match scene.resolution.map(|paper| (f64::from(width) * paper.millimetres_a_pixel) as f32) {
        Some(wide) => {
            format!(r#"width="{}mm" height="{}mm""#, number(wide), number(wide * height as f32 / width as f32))
        }
        None => format!(r#"width="{width}" height="{height}""#),
    };
    format!(
        "<svg {NAMESPACES} {size} viewBox=\"0 0 {width} {height}\" role=\"img\" {SIGNATURE}>\n{}\n<defs>\n{}</defs>\n{layers}</svg>\n",
        words(scene),
        definitions.text
    )
}
