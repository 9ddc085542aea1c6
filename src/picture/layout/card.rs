//! A film's frames without a board: its title, its headings, and bare paper.

use super::stage::Stage;
use crate::picture::board::icons::Icon;
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::rules::Colour;

const PIECE_EMS: f32 = 2.6;
const LONGEST_LINE_EMS: f32 = 36.0;

pub fn paper(look: &Look, stage: &Stage) -> Scene {
    let mut scene = Scene { width: stage.canvas.0, height: stage.canvas.1, ..Scene::default() };
    scene.add(Layer::Paper, [Placed::block(scene.rect(), look.theme.paper)]);
    scene
}

/// A chapter's heading; or, with a `byline` that may be empty, the film's title. `text` stands under it. None if the words do not fit.
pub fn scene(look: &Look, stage: &Stage, words: &str, byline: Option<&[String]>, text: &[String]) -> Option<Scene> {
    let (pen, mut scene, inner) = (Pen::new(look, stage.fit.metrics), paper(look, stage), stage.inner);
    let (metrics, centre) = (pen.metrics, inner.left.midpoint(inner.right));
    let styled = [(words, pen.bold(if byline.is_some() { 2.2 } else { 1.8 }, look.theme.ink))].into_iter();
    let small = byline.into_iter().flatten().map(|line| (line.as_str(), pen.regular(1.0, look.theme.soft_ink)));
    let (gap, plain) = (("\n", pen.regular(0.4, look.theme.ink)), pen.regular(1.0, look.theme.ink));
    let prose = text.iter().flat_map(|paragraph| [gap, (paragraph.as_str(), plain)]);
    let lines = Vec::from_iter(styled.chain(small).chain(prose).flat_map(|(words, style)| {
        style
            .wrap(words, inner.width().min(metrics.ems(LONGEST_LINE_EMS)) as f32)
            .into_iter()
            .map(move |line| (line, style))
    }));
    let (ornament, gap) = (metrics.ems(if byline.is_some() { PIECE_EMS } else { 0.2 }), metrics.ems(0.7));
    let height = ornament + gap + lines.iter().map(|(_, style)| style.line_height()).sum::<i32>();
    let mut top = ((scene.height - height) / 2).min(inner.bottom - height);
    if top < inner.top {
        return None;
    }
    if byline.is_some() {
        let piece = |(colour, place)| {
            Placed::new(pen.icons.icon(Icon::Piece(colour), ornament), (centre + place * ornament, top))
        };
        scene.add(Layer::Pieces, Colour::ALL.into_iter().zip(-2..).map(piece));
    } else {
        scene.add(Layer::Title, [Placed::block(Rect::new(centre - 2 * gap, top, 4 * gap, ornament), look.theme.ram)]);
    }
    top += ornament + gap;
    for (line, style) in lines {
        scene.add(Layer::Title, pen.letters.centred_lines(&[line], style, centre, &mut top));
    }
    Some(scene)
}
