//! Icons as pixels. Each is rasterised by resvg from its own SVG, once.

use std::io;
use std::rc::Rc;

use resvg::usvg;
use rustc_hash::FxHashMap;
use tiny_skia::{LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

use crate::picture::scene::model::{Body, Placed, Rect, SUBPIXELS, Stroke};
use crate::picture::scene::svg;

/// The cache starts afresh at this size, so that a long game needs no more memory than a short one.
const CACHED_PIXELS: i64 = 4_000_000;
const LARGEST_CACHED: i64 = CACHED_PIXELS / 8;

#[derive(Default)]
pub struct Sprites {
    cache: FxHashMap<(u64, i32), Rc<Pixmap>>,
    pixels: i64,
}

impl Sprites {
    /// Premultiplied pixels that cover at least the `wanted` part of the item, and where they lie.
    pub fn get(&mut self, item: &Placed, wanted: Rect) -> io::Result<(Rc<Pixmap>, Rect)> {
        if item.bounds.area() > LARGEST_CACHED || matches!(item.shape.body, Body::Strokes(_)) {
            return Ok((Rc::new(rasterise(item, wanted)?), wanted));
        }
        let key = (item.shape.id, item.phase);
        if let Some(sprite) = self.cache.get(&key) {
            return Ok((sprite.clone(), item.bounds));
        }
        if self.pixels > CACHED_PIXELS {
            *self = Self::default();
        }
        let sprite = Rc::new(rasterise(item, item.bounds)?);
        self.pixels += item.bounds.area();
        self.cache.insert(key, sprite.clone());
        Ok((sprite, item.bounds))
    }
}

fn rasterise(item: &Placed, part: Rect) -> io::Result<Pixmap> {
    let (width, height) = (part.width(), part.height());
    let (x, y) = ((item.x - part.left) as f32 + item.phase as f32 / SUBPIXELS as f32, item.y - part.top);
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or(io::ErrorKind::OutOfMemory)?;
    if let Body::Strokes(lines) = &item.shape.body {
        lines.iter().for_each(|line| draw_line(&mut pixmap, line, Transform::from_translate(x, y as f32)));
        return Ok(pixmap);
    }
    let text = format!(
        r#"<svg {} width="{width}" height="{height}"><g transform="translate({x} {y})">{}</g></svg>"#,
        svg::NAMESPACES,
        svg::markup(&item.shape)
    );
    let tree = usvg::Tree::from_str(&text, &usvg::Options::default()).map_err(io::Error::other)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn draw_line(pixmap: &mut Pixmap, line: &Stroke, shift: Transform) {
    let (mut path, mut paint, [red, green, blue]) = (PathBuilder::new(), Paint::default(), line.colour.0);
    for (x, y) in line.points.iter().map(|&(x, y)| (svg::number(x), svg::number(y))) {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    let stroke = tiny_skia::Stroke {
        width: svg::number(line.width),
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: line.dashes.and_then(|dashes| StrokeDash::new(dashes.map(svg::number).to_vec(), 0.0)),
        ..Default::default()
    };
    if let Some(path) = path.finish() {
        pixmap.stroke_path(&path, &paint, &stroke, shift, None);
    }
}
