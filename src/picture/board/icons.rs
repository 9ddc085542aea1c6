//! Every shape, each defined once, in SVG.
//!
//! A shape for one cell is drawn in a square of 100 by 100 around its centre, and placed by the
//! cell's top left corner.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::picture::scene::model::{Body, Point, Rect, Shape, Stroke};
use crate::picture::scene::svg::{self, number, path_data};
use crate::picture::style::theme::{Rgb, Theme};
use crate::rules::{Colour, Side};

/// One cell to the right and down, each -1, 0 or 1.
pub type Heading = (i8, i8);

pub const PIECE_RADIUS: f32 = 0.41;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Piece(Colour),
    /// Where a removed piece stood.
    Ghost(Colour),
    /// Where a piece came from.
    Origin(Rgb),
    Tower(Side),
    House,
    /// Behind a pierced piece.
    Burst,
    /// Behind a piece.
    Halo(Rgb),
    Ring(Rgb),
    DashedRing(Rgb),
    /// At the corners of the cell only, so that the piece stays readable.
    CornerCross(Rgb),
    Cross(Rgb),
    /// From an attacker in the next cell that way.
    Wedge(Heading, Rgb),
    /// From this cell to the next one that way.
    Link(Heading, Rgb),
    /// Behind the tower of a castle cell that has its pair.
    Struck,
    Die(u8),
}

pub struct Icons<'a> {
    pub theme: &'a Theme,
    icons: RefCell<FxHashMap<(Icon, i32), Rc<Shape>>>,
}

impl<'a> Icons<'a> {
    pub fn new(theme: &'a Theme) -> Self {
        Self { theme, icons: RefCell::default() }
    }

    /// An icon for a cell of `size` pixels.
    pub fn icon(&self, icon: Icon, size: i32) -> Rc<Shape> {
        let make = || {
            let cell = Rect::new(0, 0, size, size);
            let bounds = match icon {
                Icon::Link((x, y), _) => cell.union(cell.moved(i32::from(x) * size, i32::from(y) * size)),
                Icon::Burst | Icon::Wedge(..) => cell.grown(size / 4 + 1),
                Icon::Halo(_) => cell.grown(size / 25 + 1),
                _ => cell,
            };
            let (half, scale) = (number(size as f32 / 2.0), f64::from(size) / 100.0);
            Shape::new(
                bounds,
                Body::Markup(format!(
                    r#"<g transform="translate({half} {half}) scale({scale})">{}</g>"#,
                    self.draw(icon)
                )),
            )
        };
        self.icons.borrow_mut().entry((icon, size)).or_insert_with(make).clone()
    }

    fn draw(&self, icon: Icon) -> String {
        let theme = self.theme;
        match icon {
            Icon::Piece(colour) => {
                let livery = theme.livery(colour);
                disc(38.5, livery.fill, livery.rim, 5.0, "") + &emblem(colour, livery.emblem, livery.fill)
            }
            Icon::Ghost(colour) => {
                disc(34.0, theme.faded(theme.livery(colour).fill), theme.soft_ink, 4.0, r#" stroke-dasharray="9 8.8""#)
                    + &cross(0.0, 14.0, theme.ink, 6.0)
            }
            Icon::Origin(colour) => disc(22.0, theme.board, colour, 5.0, r#" stroke-dasharray="9.8 7.5""#),
            Icon::Tower(side) => tower(theme, side),
            Icon::House => format!(r#"<path d="M0-36 40-2H28V32H9V8H-9V32H-28V-2H-40z" fill="{}"/>"#, theme.village),
            Icon::Burst => polygon(&star(12, 64.0, 45.0), theme.ram, ""),
            Icon::Halo(colour) => disc(48.5, theme.paper, colour, 9.0, ""),
            Icon::Ring(colour) => disc(45.5, "none", colour, 9.0, ""),
            Icon::DashedRing(colour) => disc(46.5, "none", colour, 7.0, r#" stroke-dasharray="14 10.35""#),
            Icon::CornerCross(colour) => cross(23.0, 41.0, theme.paper, 17.0) + &cross(23.0, 41.0, colour, 10.0),
            Icon::Cross(colour) => cross(0.0, 27.0, colour, 11.0),
            Icon::Wedge((x, y), colour) => {
                let (x, y) = (f32::from(x), f32::from(y));
                let points = [
                    (x * 27.0, y * 27.0),
                    (x * 65.0 - y * 23.0, y * 65.0 + x * 23.0),
                    (x * 65.0 + y * 23.0, y * 65.0 - x * 23.0),
                ];
                polygon(
                    &points,
                    colour,
                    &format!(r#" stroke="{}" stroke-width="5" stroke-linejoin="round""#, theme.paper),
                )
            }
            Icon::Link((x, y), colour) => {
                let points = vec![(0.0, 0.0), (f32::from(x) * 100.0, f32::from(y) * 100.0)];
                svg::stroke(&Stroke { points, colour, width: 14.0, dashes: None })
            }
            Icon::Struck => {
                format!(r#"<rect x="-49" y="-49" width="98" height="98" rx="10" fill="{}"/>"#, theme.victory)
            }
            Icon::Die(pips) => die(theme, pips),
        }
    }

    /// A line with a rim of the board's colour, so that crossing lines stay apart.
    pub fn line(&self, points: &[Point], colour: Rgb, width: f32, is_dashed: bool) -> Rc<Shape> {
        let dashes = is_dashed.then_some([width * 1.4, width * 2.0]);
        let line = Stroke { points: points.to_vec(), colour, width, dashes };
        let rim = Stroke { colour: self.theme.board, width: width * 1.7, ..line.clone() };
        Shape::new(rim.bounds(), Body::Strokes(vec![rim, line]))
    }

    /// An arrowhead that points from `from` and ends at `tip`.
    pub fn arrowhead(&self, from: Point, tip: Point, colour: Rgb, length: f32) -> Rc<Shape> {
        let base = towards(tip, from, length);
        let (across_x, across_y) = ((base.1 - tip.1) * 0.58, (tip.0 - base.0) * 0.58);
        let points = [tip, (base.0 + across_x, base.1 + across_y), (base.0 - across_x, base.1 - across_y)];
        let rim = format!(
            r#" stroke="{}" stroke-width="{}" stroke-linejoin="round""#,
            self.theme.board,
            number(length / 12.0)
        );
        Shape::new(Rect::around(&points, length / 10.0), Body::Markup(polygon(&points, colour, &rim)))
    }
}

/// A rectangle with round corners, inside `rect`.
pub fn rounded(rect: Rect, radius: f32, fill: Option<Rgb>, rim: Rgb, rim_width: f32, is_dashed: bool) -> Rc<Shape> {
    let [x, y, width, height, radius] = [
        rect.left as f32 + rim_width / 2.0,
        rect.top as f32 + rim_width / 2.0,
        (rect.width() as f32 - rim_width).max(0.5),
        (rect.height() as f32 - rim_width).max(0.5),
        radius,
    ]
    .map(number);
    let dashes = if is_dashed {
        format!(r#" stroke-dasharray="{} {}""#, number(rim_width * 2.6), number(rim_width * 1.8))
    } else {
        String::new()
    };
    let fill = fill.map_or("none".to_owned(), |fill| fill.to_string());
    let rim_width = number(rim_width);
    let markup = format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{rim_width}"{dashes}/>"#
    );
    Shape::new(rect, Body::Markup(markup))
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

fn polygon(points: &[Point], fill: Rgb, extra: &str) -> String {
    format!(r#"<path d="{}z" fill="{fill}"{extra}/>"#, path_data(points))
}

fn disc(radius: f32, fill: impl std::fmt::Display, rim: Rgb, rim_width: f32, extra: &str) -> String {
    format!(r#"<circle r="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{rim_width}"{extra}/>"#)
}

fn dot((x, y): Point, radius: f32, fill: Rgb) -> String {
    format!(r#"<circle cx="{}" cy="{}" r="{radius}" fill="{fill}"/>"#, number(x), number(y))
}

/// The four arms of a saltire, each from `inner` to `outer`.
fn cross(inner: f32, outer: f32, colour: Rgb, width: f32) -> String {
    let data = format!(
        "M{inner} {inner} {outer} {outer}M-{inner} {inner}-{outer} {outer}M{inner}-{inner} {outer}-{outer}M-{inner}-{inner}-{outer}-{outer}"
    );
    format!(r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#)
}

fn on_circle(share: f32, radius: f32) -> Point {
    ((share * TAU).sin() * radius, -(share * TAU).cos() * radius)
}

fn star(rays: usize, outer: f32, inner: f32) -> Vec<Point> {
    (0..2 * rays)
        .map(|index| on_circle(index as f32 / (2 * rays) as f32, if index % 2 == 0 { outer } else { inner }))
        .collect()
}

/// Each colour has its own, so that nothing depends on hue: a rose, a star, a ring and a sun.
fn emblem(colour: Colour, ink: Rgb, fill: Rgb) -> String {
    match colour {
        Colour::Red => (0..5)
            .map(|petal| dot(on_circle(petal as f32 / 5.0, 13.5), 8.5, ink))
            .chain([dot((0.0, 0.0), 6.5, fill)])
            .collect(),
        Colour::Black => polygon(&star(4, 24.0, 8.0), ink, ""),
        Colour::Silver => disc(16.0, "none", ink, 6.0, ""),
        Colour::Gold => polygon(&star(8, 24.0, 12.5), ink, ""),
    }
}

fn tower(theme: &Theme, side: Side) -> String {
    const WALLS: &str = "M-32-35H-17V-23H-7V-35H7V-23H17V-35H32V-9L25-4V35H-25V-4L-32-9z";
    let [first, second] = side.colours().map(|colour| theme.livery(colour));
    let (wall, gate) = if side == Side::RedBlack { (second, first) } else { (first, second) };
    // A dark tower would be lost on a struck cell.
    let aura = if wall.fill.is_light() { 0 } else { 11 };
    format!(
        r#"<path d="{WALLS}" fill="none" stroke="{}" stroke-width="{aura}" stroke-linejoin="round"/><path d="{WALLS}" fill="{}" stroke="{}" stroke-width="5" stroke-linejoin="round"/><path d="M-11 33V13a11 11 0 0 1 22 0V33z" fill="{}" stroke="{}" stroke-width="4"/>"#,
        theme.board, wall.fill, wall.rim, gate.fill, wall.emblem
    )
}

fn die(theme: &Theme, pips: u8) -> String {
    let face = format!(
        r#"<rect x="-46" y="-46" width="92" height="92" rx="18" fill="{}" stroke="{}" stroke-width="6"/>"#,
        theme.paper, theme.ink
    );
    let pairs = [(2, (23.0, -23.0)), (4, (23.0, 23.0)), (6, (23.0, 0.0))];
    let outer = pairs.into_iter().filter(|&(least, _)| pips >= least).flat_map(|(_, (x, y))| [(x, y), (-x, -y)]);
    outer.chain((pips % 2 == 1).then_some((0.0, 0.0))).fold(face, |markup, at| markup + &dot(at, 9.5, theme.ink))
}
