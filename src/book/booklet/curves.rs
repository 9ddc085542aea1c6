//! An SVG as Typst's own curves. Typst keeps an image in RGB, whose black a press makes of four inks.

use std::fmt::Write;

use resvg::usvg::{self, FillRule, Group, LineCap, LineJoin, Node, Opacity, Paint, PaintOrder};
use tiny_skia::{PathSegment, Point};

use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg::number;

/// A path is its fill, stroke and rule, and then its segments, each known by how many numbers it has.
const PATH: &str = "\
#let path(fill, stroke, rule, ..segments) = place(top + left, curve(fill: fill, stroke: stroke, fill-rule: rule, ..segments.pos().map(it => {
  let points = it.chunks(2, exact: true).map(((x, y)) => (x * 1pt, y * 1pt))
  if it.len() == 3 { curve.move(..points) } else if it.len() == 2 { curve.line(..points) } else if it.len() == 4 { curve.quad(..points) }
  else if it.len() == 6 { curve.cubic(..points) } else { curve.close(mode: \"straight\") }
})))
#let clip(x, y, width, height, body) = place(top + left, dx: x * 1pt, dy: y * 1pt,
  box(width: width * 1pt, height: height * 1pt, clip: true, place(top + left, dx: -x * 1pt, dy: -y * 1pt, box(body))))
";

/// As a tint of black ink.
pub fn black_ink(Rgb([red, green, blue]): Rgb) -> String {
    let lightness = (0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)) / 2.55;
    format!("cmyk(0%, 0%, 0%, {:.0}%)", (100.0 - lightness).max(0.0))
}

/// None if it has more than flat colours and square clips. `ink` gives each colour in Typst's words.
pub fn of(svg: &str, ink: &dyn Fn(Rgb) -> String) -> Option<String> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let mut source = format!(
        "{PATH}#let size = ({width}pt, {height}pt)\n#let body = box(width: {width}pt, height: {height}pt, clip: true, {{\n"
    );
    group(tree.root(), ink, &mut source)?;
    Some(source + "})\n")
}

fn group(parent: &Group, ink: &dyn Fn(Rgb) -> String, source: &mut String) -> Option<()> {
    let is_flat = parent.opacity() == Opacity::ONE && parent.mask().is_none() && parent.filters().is_empty();
    is_flat.then_some(())?;
    if let Some(clip) = parent.clip_path() {
        let [Node::Path(outline)] = clip.root().children() else { return None };
        let transform = parent.abs_transform().pre_concat(clip.transform());
        let (bounds, points) = (outline.data().bounds(), outline.data().points());
        let is_corner = |at: &Point| {
            [bounds.left(), bounds.right()].contains(&at.x) && [bounds.top(), bounds.bottom()].contains(&at.y)
        };
        let rect = bounds
            .transform(transform)
            .filter(|_| points.len() > 3 && points.iter().all(is_corner) && !transform.has_skew())?;
        let _ = writeln!(source, "clip({}, {}, {}, {}, {{", rect.x(), rect.y(), rect.width(), rect.height());
    }
    for child in parent.children() {
        match child {
            Node::Group(inner) => group(inner, ink, source)?,
            Node::Path(drawn) if drawn.is_visible() => path(drawn, ink, source)?,
            Node::Path(_) => {}
            _ => return None,
        }
    }
    source.extend(parent.clip_path().map(|_| "})\n"));
    Some(())
}

fn path(path: &usvg::Path, ink: &dyn Fn(Rgb) -> String, source: &mut String) -> Option<()> {
    let paint = |paint: &Paint, opacity: Opacity| match paint {
        Paint::Color(colour) if opacity == Opacity::ONE => Some(ink(Rgb([colour.red, colour.green, colour.blue]))),
        _ => None,
    };
    let transform = path.abs_transform();
    let scale = (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt();
    let stroke = |stroke: &usvg::Stroke| {
        let cap = match stroke.linecap() {
            LineCap::Butt => "butt",
            LineCap::Round => "round",
            LineCap::Square => "square",
        };
        let join = match stroke.linejoin() {
            LineJoin::Round => "round",
            LineJoin::Bevel => "bevel",
            _ => "miter",
        };
        let dashes: String =
            stroke.dasharray().into_iter().flatten().map(|dash| format!("{}pt,", number(dash * scale))).collect();
        let (paint, width) = (paint(stroke.paint(), stroke.opacity())?, number(stroke.width().get() * scale));
        Some(format!(r#"(paint: {paint}, thickness: {width}pt, cap: "{cap}", join: "{join}", dash: ({dashes}))"#))
    };
    let none = || Some("none".to_owned());
    let (fill, stroke) = (
        path.fill().map_or_else(none, |fill| paint(fill.paint(), fill.opacity()))?,
        path.stroke().map_or_else(none, stroke)?,
    );
    let rule = if path.fill().is_some_and(|fill| fill.rule() == FillRule::EvenOdd) { "even-odd" } else { "non-zero" };
    let numbers =
        |points: &[Point]| String::from_iter(points.iter().map(|at| format!("{},{},", number(at.x), number(at.y))));
    let segment = |segment: PathSegment| match segment {
        PathSegment::MoveTo(to) => format!("({}0),", numbers(&[to])),
        PathSegment::LineTo(to) => format!("({}),", numbers(&[to])),
        PathSegment::QuadTo(by, to) => format!("({}),", numbers(&[by, to])),
        PathSegment::CubicTo(first, second, to) => format!("({}),", numbers(&[first, second, to])),
        PathSegment::Close => "(),".to_owned(),
    };
    let segments: String = path.data().clone().transform(transform)?.segments().map(segment).collect();
    let coats = match path.paint_order() {
        PaintOrder::FillAndStroke => vec![[&*fill, &stroke]],
        PaintOrder::StrokeAndFill => vec![["none", &stroke], [&fill, "none"]],
    };
    coats.iter().for_each(|[fill, stroke]| _ = writeln!(source, r#"path({fill}, {stroke}, "{rule}", {segments})"#));
    Some(())
}
