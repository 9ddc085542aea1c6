//! The shapes that belong to one cell, each defined once, in SVG.
//!
//! Each is drawn in a square of 100 by 100 around its centre, and placed by the
//! cell's top left corner.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::castle;
use crate::picture::scene::model::{Body, Point, Rect, Shape};
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg::{number, path_data};
use crate::picture::style::look::Ink;
use crate::picture::style::theme::{Livery, Theme};
use crate::rules::{Colour, Side};

/// One cell to the right and down, each -1, 0 or 1.
pub type Heading = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Piece(Colour),
    /// Over a piece that is killed.
    Death(Colour),
    /// Where a removed piece stood.
    Vacated,
    /// Covers a piece's emblem, to make room for a number.
    Blank(Colour),
    /// From an attacker in the next cell that way.
    Wedge(Heading),
    /// A bar along that side of the cell, which a Ram cannot pass.
    Stop(Heading),
    /// The corners of the cell of a piece that could have been removed.
    Spared,
    /// An arrow that turns round a piece which is put back.
    Back,
    /// A broken frame with a small question mark, which leaves the cell's piece in sight.
    Doubtful,
    /// Where a piece came from.
    Origin(Rgb),
    /// From this cell to the next one that way.
    Link(Heading, Rgb),
    /// Two cells wide.
    Castle(Side),
    /// One of its cells, which a pair strikes.
    Struck,
    House,
    /// Around a cell, so many hundredths of it thick.
    Frame(Rgb, u8),
    /// Around a piece; a dark one needs a wider gap.
    Ring {
        ink: Ink,
        is_on_dark: bool,
    },
    Cross(Ink),
    /// At the corners of the cell only, so that the piece stays readable.
    CornerCross(Ink),
    /// The pattern of an area in grey.
    Hatch(usize),
    /// Over a cell that nobody saw.
    Fog,
    /// A question mark.
    Unknown,
    /// Its pips, and how many degrees it is still turned as it lands.
    Die(u8, i16),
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
                Icon::Stop(_) => cell.grown(size / 2),
                Icon::Back | Icon::Doubtful => cell.grown(size / 5 + 1),
                Icon::Ring { .. } | Icon::Frame(..) | Icon::Wedge(..) | Icon::Hatch(_) | Icon::Spared => {
                    cell.grown(size / 14 + 1)
                }
                _ => cell,
            };
            let (half, scale) = (number(size as f32 / 2.0), f64::from(size) / 100.0);
            Shape::new(
                bounds,
                Body::Markup(format!(
                    r#"<g transform="translate({half} {half}) scale({scale})">{}</g>"#,
                    self.draw(icon, size)
                )),
            )
        };
        self.icons.borrow_mut().entry((icon, size)).or_insert_with(make).clone()
    }

    fn draw(&self, icon: Icon, size: i32) -> String {
        let (theme, paper) = (self.theme, self.theme.paper);
        match icon {
            Icon::Piece(colour) => match (theme.artwork.get(&colour), theme.livery(colour)) {
                (Some(artwork), _) => artwork.markup(86.0, size),
                (None, livery) => disc(38.5, livery.fill, livery.rim, 5.0, "") + &emblem(theme, colour),
            },
            Icon::Death(colour) if theme.artwork.contains_key(&colour) => {
                dot((0.0, 0.0), 28.0, paper) + &path(&saltire(0.0, 14.5), Ink::plain(theme.kill), 12.0)
            }
            // Light on a dark piece and dark on a light one: crimson would hardly show on red.
            Icon::Death(colour) => {
                let fill = theme.livery(colour).fill;
                let ink = if fill.is_light() && !theme.kill.is_light() { theme.kill } else { theme.ink_on(fill) };
                dot((0.0, 0.0), 33.0, fill) + &path(&saltire(0.0, 19.0), Ink::plain(ink), 13.0)
            }
            Icon::Vacated => keyed(&saltire(0.0, 14.5), paper, Ink::plain(theme.kill), 12.0),
            Icon::Blank(colour) if theme.artwork.contains_key(&colour) => dot((0.0, 0.0), 33.0, paper),
            Icon::Blank(colour) => dot((0.0, 0.0), 33.0, theme.livery(colour).fill),
            // It stays within the victim's cell, clear of the attacker.
            Icon::Wedge((x, y)) => {
                let (x, y) = (f32::from(x), f32::from(y));
                let points = [
                    (x * 24.0, y * 24.0),
                    (x * 50.0 - y * 18.0, y * 50.0 + x * 18.0),
                    (x * 50.0 + y * 18.0, y * 50.0 - x * 18.0),
                ];
                let keyline = format!(r#" stroke="{paper}" stroke-width="8" stroke-linejoin="round""#);
                polygon(&points, paper, &keyline) + &polygon(&points, theme.kill, "")
            }
            Icon::Stop((x, y)) => {
                let (x, y) = (f32::from(x), f32::from(y));
                let ends = [-1.0, 1.0].map(|side| (x * 50.0 + y * 85.0 * side, y * 50.0 + x * 85.0 * side));
                keyed(&path_data(&ends), paper, Ink::plain(theme.ink), 13.0)
            }
            // Not in the colour of death, since the piece lives.
            Icon::Spared => {
                keyed("M-46-22V-46H-22M22-46H46V-22M46 22V46H22M-22 46H-46V22", paper, Ink::plain(theme.ink), 8.0)
            }
            Icon::Back => {
                let head = [(-26.0, -43.0), (8.0, -64.0), (8.0, -22.0)];
                let keyline = format!(r#" stroke="{paper}" stroke-width="9" stroke-linejoin="round""#);
                keyed("M-39-21A44 44 0 1 0 4-44", paper, Ink::plain(theme.route), 10.0)
                    + &polygon(&head, paper, &keyline)
                    + &polygon(&head, theme.route, "")
            }
            Icon::Doubtful => {
                let ink = Ink::plain(theme.ink);
                keyed("M-46-46H46V46H-46z", paper, Ink { pattern: 1, ..ink }, 8.0)
                    + &dot((36.0, -36.0), 29.0, theme.ink)
                    + &path("M26-44a10 10 0 1 1 14 9q-4 2-4 7", Ink::plain(paper), 7.0)
                    + &dot((36.0, -17.0), 4.5, paper)
            }
            Icon::Origin(colour) => format!(
                r#"<rect x="-13" y="-13" width="26" height="26" fill="{paper}" stroke="{colour}" stroke-width="7"/>"#
            ),
            Icon::Link((x, y), colour) => {
                path(&format!("M0 0 {} {}", i32::from(x) * 100, i32::from(y) * 100), Ink::plain(colour), 12.0)
            }
            Icon::Castle(side) => castle::plan(theme, side, theme.castles.get(&side).map(|own| own.markup(90.0, size))),
            Icon::Struck => castle::struck_cell(theme),
            Icon::House => format!(r#"<path d="M0-36 40-2H28V32H9V8H-9V32H-28V-2H-40z" fill="{}"/>"#, theme.village),
            Icon::Frame(colour, width) => keyed("M-46-46H46V46H-46z", paper, Ink::plain(colour), width.into()),
            Icon::Ring { ink, is_on_dark } => {
                let gap =
                    if is_on_dark { disc(42.0, "none", paper, 16.0, "") } else { disc(47.0, "none", paper, 12.0, "") };
                gap + &path("M0-49a49 49 0 0 1 0 98a49 49 0 0 1 0-98", ink, 10.0)
            }
            Icon::Cross(ink) => path(&saltire(0.0, 30.0), ink, 7.0),
            Icon::CornerCross(ink) => keyed(&saltire(25.0, 42.0), paper, ink, 8.0),
            Icon::Hatch(pattern) => path(
                &hatching(pattern),
                Ink::plain(theme.mark.mix(theme.board, 0.25)),
                if pattern == 3 { 10.0 } else { 3.5 },
            ),
            Icon::Fog => format!(
                r#"<rect x="-50" y="-50" width="100" height="100" fill="{}" fill-opacity="0.24"/>"#,
                theme.soft_ink
            ),
            Icon::Unknown => {
                disc(27.0, paper, theme.ink, 4.0, "")
                    + &path("M-9-8a9 9 0 1 1 13 8Q0 2 0 6M0 16h0", Ink::plain(theme.ink), 6.5)
            }
            Icon::Die(pips, 0) => die(theme, pips),
            Icon::Die(pips, degrees) => {
                format!(r#"<g transform="rotate({degrees}) scale(0.8)">{}</g>"#, die(theme, pips))
            }
        }
    }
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

fn path(data: &str, ink: Ink, width: f32) -> String {
    let dashes = ink
        .dashes(width)
        .map(|[on, off]| format!(r#" stroke-dasharray="{} {}""#, number(on), number(off)))
        .unwrap_or_default();
    format!(
        r#"<path d="{data}" fill="none" stroke="{}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{dashes}/>"#,
        ink.colour
    )
}

/// With a keyline that parts it from whatever it touches.
fn keyed(data: &str, paper: Rgb, ink: Ink, width: f32) -> String {
    path(data, Ink::plain(paper), width * 1.5 + 5.0) + &path(data, ink, width)
}

/// Four arms, each from `inner` to `outer`.
fn saltire(inner: f32, outer: f32) -> String {
    [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
        .map(|(x, y)| path_data(&[(x * inner, y * inner), (x * outer, y * outer)]))
        .concat()
}

/// Lines or dots that fill a cell and go on in the next.
fn hatching(pattern: usize) -> String {
    let slants = |sign: f32| {
        let line = |sum: f32| [(sum - 50.0).max(-50.0), (sum + 50.0).min(50.0)].map(|x| (x, sign * (sum - x)));
        [-83.33, -50.0, -16.67, 16.67, 50.0, 83.33].map(|sum| path_data(&line(sum))).concat()
    };
    let (level, upright) = ("M-50-33H50M-50 0H50M-50 33H50", "M-33-50V50M0-50V50M33-50V50");
    match pattern {
        1 => slants(1.0),
        2 => slants(-1.0),
        3 => "M-25-25h0M25-25h0M-25 25h0M25 25h0".to_owned(),
        4 => level.to_owned(),
        5 => upright.to_owned(),
        6 => slants(1.0) + &slants(-1.0),
        _ => [level, upright].concat(),
    }
}

fn on_circle(share: f32, radius: f32) -> Point {
    ((share * TAU).sin() * radius, -(share * TAU).cos() * radius)
}

fn star(rays: usize, outer: f32, inner: f32) -> Vec<Point> {
    (0..2 * rays)
        .map(|index| on_circle(index as f32 / (2 * rays) as f32, if index % 2 == 0 { outer } else { inner }))
        .collect()
}

/// Each colour has its own, so that nothing depends on hue: a rose, a star, a lozenge and a sun.
fn emblem(theme: &Theme, colour: Colour) -> String {
    let Livery { emblem: ink, fill, .. } = theme.livery(colour);
    // A photocopy blurs shapes, so in grey one colour of each side is nearly plain and the other has a bold emblem.
    let scale = match colour {
        _ if !theme.greyscale => 1.0,
        Colour::Red => 1.1,
        Colour::Gold => 1.0,
        Colour::Black | Colour::Silver => 0.5,
    };
    match colour {
        Colour::Red => (0..5)
            .map(|petal| dot(on_circle(petal as f32 / 5.0, 13.5 * scale), 8.5 * scale, ink))
            .chain([dot((0.0, 0.0), 6.5 * scale, fill)])
            .collect(),
        Colour::Black => polygon(&star(4, 24.0 * scale, 8.0 * scale), ink, ""),
        Colour::Silver => path(&(path_data(&star(2, 21.0 * scale, 17.0 * scale)) + "z"), Ink::plain(ink), 5.0 * scale),
        Colour::Gold => polygon(&star(8, 24.0 * scale, 12.5 * scale), ink, ""),
    }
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
