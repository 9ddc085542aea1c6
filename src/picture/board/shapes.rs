//! The shapes that stretch over the page: lines, arrowheads and plates.

use std::rc::Rc;

use super::icons::Heading;
use crate::picture::scene::model::{Body, Placed, Point, Rect, Shape, Stroke};
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg::{self, number, path_data};
use crate::picture::style::look::Ink;

/// The fill and the outline of a plate.
#[derive(Clone, Copy)]
pub struct Finish {
    pub fill: Option<Rgb>,
    pub rim: Rgb,
    pub rim_width: f32,
    pub is_dashed: bool,
}

impl Finish {
    fn attributes(self) -> String {
        let (fill, width) = (self.fill.map_or("none".to_owned(), |fill| fill.to_string()), self.rim_width);
        let dashes =
            self.is_dashed.then(|| format!(r#" stroke-dasharray="{} {}""#, number(width * 2.6), number(width * 1.8)));
        format!(r#"fill="{fill}" stroke="{}" stroke-width="{}"{}"#, self.rim, number(width), dashes.unwrap_or_default())
    }
}

/// A rectangle inside `rect`.
pub fn rounded(rect: Rect, radius: f32, finish: Finish) -> Rc<Shape> {
    let [x, y] = [rect.left, rect.top].map(|edge| number(edge as f32 + finish.rim_width / 2.0));
    let [width, height] = [rect.width(), rect.height()].map(|side| number((side as f32 - finish.rim_width).max(0.5)));
    let markup = format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{}" {}/>"#,
        number(radius),
        finish.attributes()
    );
    Shape::new(rect, Body::Markup(markup))
}

/// A Ram's outline: `rect` with a point on the side of `heading`.
pub fn pointed(rect: Rect, (x, y): Heading, finish: Finish) -> Rc<Shape> {
    let [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(|edge| edge as f32);
    let nose = 0.42 * if x == 0 { right - left } else { bottom - top };
    let mut points = vec![(left, top), (right, top), (right, bottom), (left, bottom)];
    let (after, tip) = match (x, y) {
        (0, ..0) => (1, ((left + right) / 2.0, top - nose)),
        (1.., _) => (2, (right + nose, (top + bottom) / 2.0)),
        (0, _) => (3, ((left + right) / 2.0, bottom + nose)),
        _ => (4, (left - nose, (top + bottom) / 2.0)),
    };
    points.insert(after, tip);
    let markup = format!(r#"<path d="{}z" {} stroke-linejoin="round"/>"#, path_data(&points), finish.attributes());
    Shape::new(Rect::around(&points, finish.rim_width), Body::Markup(markup))
}

pub fn strokes(strokes: Vec<Stroke>) -> Rc<Shape> {
    Shape::new(strokes.iter().map(Stroke::bounds).reduce(Rect::union).unwrap_or_default(), Body::Strokes(strokes))
}

pub fn line(points: &[Point], ink: Ink, width: f32) -> Stroke {
    Stroke { points: points.to_vec(), colour: ink.colour, width, dashes: ink.dashes(width) }
}

/// What goes under a line to part it from whatever it crosses.
pub fn keyline(line: &Stroke, paper: Rgb, gap: f32) -> Stroke {
    Stroke { colour: paper, width: line.width + 2.0 * gap, dashes: None, ..line.clone() }
}

/// The barbs and the tip of an arrowhead that points away from `from`.
pub fn barbs(from: Point, tip: Point, length: f32, spread: f32) -> [Point; 3] {
    let base = towards(tip, from, length);
    let (across_x, across_y) = ((base.1 - tip.1) * spread, (tip.0 - base.0) * spread);
    [(base.0 + across_x, base.1 + across_y), tip, (base.0 - across_x, base.1 - across_y)]
}

pub fn triangle(points: [Point; 3], colour: Rgb, paper: Rgb, gap: f32) -> Rc<Shape> {
    let (data, width) = (path_data(&points), number(2.0 * gap));
    let markup = format!(
        r#"<path d="{data}z" fill="none" stroke="{paper}" stroke-width="{width}" stroke-linejoin="round"/><path d="{data}z" fill="{colour}"/>"#
    );
    Shape::new(Rect::around(&points, gap), Body::Markup(markup))
}

/// The part of a shape within `window`.
pub fn clipped(shape: Rc<Shape>, window: Rect) -> Option<Rc<Shape>> {
    let seen = shape.bounds.overlap(window)?;
    Some(match &shape.body {
        _ if seen == shape.bounds => shape,
        Body::Markup(markup) => Shape::new(seen, Body::Markup(svg::clipped(markup, seen))),
        other => Shape::new(seen, other.clone()),
    })
}

/// The point `distance` from `from` on the way to `to`.
pub fn towards(from: Point, to: Point, distance: f32) -> Point {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let share = distance / (x * x + y * y).sqrt().max(f32::EPSILON);
    (from.0 + x * share, from.1 + y * share)
}

/// The part of a placed shape within `window`. A letter is whole or absent.
pub fn cut(item: Placed, window: Rect) -> Option<Placed> {
    match item.shape.body {
        _ if window.holds(item.bounds) => Some(item),
        Body::Glyph(_) => None,
        Body::Block(colour) => Some(Placed::block(item.bounds.overlap(window)?, colour)),
        _ => Some(Placed::new(clipped(item.shape, window.moved(-item.x, -item.y))?, (item.x, item.y))),
    }
}
