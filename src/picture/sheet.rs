//! Lays out a still: title, status, one or more boards, prose and legend.

use super::look::{self, Look, Metrics, Pen};
use super::panel::{self, Footprint};
use super::scene::{Layer, Placed, Rect, Scene};
use super::stage::Stage;
use super::status::{Status, StatusBar};
use super::{annotate, camera, describe, legend};
use crate::rules::Range;
use crate::words::Message;

/// Prose needs this much width, however small the board.
pub const NARROWEST_EMS: f32 = 25.0;
const PANEL_GAP_EMS: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The author's own words.
    Caption,
    Footnote,
    Neutral,
    Ram,
    Kill,
    Illegal,
    Victory,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    pub tone: Tone,
    pub text: String,
}

pub struct Panel<'a> {
    pub heading: String,
    pub stage: Stage<'a>,
    pub footer: Vec<Paragraph>,
}

pub struct Sheet<'a> {
    pub title: String,
    /// With the steps spent.
    pub(super) status: Option<(Status, usize)>,
    /// At least one.
    pub panels: Vec<Panel<'a>>,
    pub prose: Vec<Paragraph>,
    /// What happened, for a screen reader.
    pub events: String,
}

pub fn margin(look: &Look, metrics: Metrics) -> i32 {
    metrics.ems(if look.is_bare { 0.4 } else { 1.25 })
}

/// Sets paragraphs from `*top` downwards. What the engine says has a bar of colour beside it.
pub fn set_prose(pen: &Pen, paragraphs: &[Paragraph], left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
    let (theme, metrics) = (pen.theme, pen.metrics);
    let mut drawn = Vec::new();
    for Paragraph { tone, text } in paragraphs {
        if look::is_too_tall(*top) {
            break;
        }
        *top += metrics.ems(0.5);
        let (style, bar) = match tone {
            Tone::Caption => (pen.regular(1.0, theme.ink), None),
            Tone::Footnote => (pen.regular(0.9, theme.soft_ink), None),
            Tone::Neutral => (pen.bold(1.0, theme.ink), Some(theme.route)),
            Tone::Ram => (pen.bold(1.0, theme.ink), Some(theme.ram)),
            Tone::Kill => (pen.bold(1.0, theme.ink), Some(theme.kill)),
            Tone::Illegal => (pen.bold(1.0, theme.illegal), Some(theme.illegal)),
            Tone::Victory => (pen.bold(1.15, theme.victory), Some(theme.victory)),
        };
        let (start, indent) = (*top, bar.map_or(0, |_| metrics.ems(0.8)));
        drawn.extend(pen.letters.paragraph(text, style, left + indent, width - indent, top));
        drawn.extend(bar.map(|colour| Placed::block(Rect::new(left, start, metrics.ems(0.3), *top - start), colour)));
    }
    drawn
}

pub fn set_title(pen: &Pen, title: &str, left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
    if title.is_empty() || pen.look.is_bare || !pen.look.has_prose {
        return Vec::new();
    }
    let drawn = pen.letters.paragraph(title, pen.bold(1.4, pen.theme.ink), left, width, top);
    *top += pen.metrics.ems(0.3);
    drawn
}

/// Puts the paper under a scene whose size is now known.
pub fn lay_paper(scene: &mut Scene, look: &Look) {
    if !look.is_transparent {
        let paper = Placed::block(scene.rect(), look.theme.paper);
        scene.layer(Layer::Paper).insert(0, paper);
    }
}

/// How the boards stand: how many abreast, and the width of each one's column.
struct Columns {
    count: i32,
    width: i32,
    footprint: Footprint,
}

impl Columns {
    fn total(&self, metrics: Metrics) -> i32 {
        self.count * self.width + (self.count - 1) * metrics.ems(PANEL_GAP_EMS)
    }
}

impl Sheet<'_> {
    pub fn window(&self, look: &Look) -> Range {
        camera::window(look.crop, self.panels[0].stage.position.board(), self.panels.iter().map(|panel| &panel.stage))
    }

    /// Wide, low boards go one under another.
    fn abreast(&self, window: Range) -> usize {
        match self.panels.len() {
            _ if window.cols() > 12 && window.cols() >= 2 * window.rows() => 1,
            4 => 2,
            count => count.min(3),
        }
    }

    fn columns(&self, look: &Look, metrics: Metrics, window: Range) -> Columns {
        let footprint = Footprint::new(look, metrics, window);
        let has_footer = self.panels.iter().any(|panel| !panel.footer.is_empty());
        let least =
            if look.is_bare || self.panels.len() == 1 { 0 } else { metrics.ems(if has_footer { 16.0 } else { 11.7 }) };
        Columns { count: self.abreast(window) as i32, width: footprint.width.max(least), footprint }
    }

    pub fn scene(&self, look: &Look) -> Result<Scene, Message> {
        let window = self.window(look);
        let usual_cell = match window.cols().max(window.rows()) {
            0..=8 => 52,
            9..=40 => 36,
            _ => 20,
        };
        let (metrics, width) = Metrics::fit(look.size, usual_cell, window.cols() * self.abreast(window), |metrics| {
            let least = if look.is_bare { 0 } else { metrics.ems(NARROWEST_EMS) };
            self.columns(look, metrics, window).total(metrics).max(least) + 2 * margin(look, metrics)
        })?;
        let columns = self.columns(look, metrics, window);
        look::check_size(width, columns.footprint.height)?;

        let pen = Pen::new(look, metrics);
        let mut scene = Scene { width, ..Scene::default() };
        let left = margin(look, metrics);
        let (inner, mut top) = (width - 2 * left, left);
        scene.add(Layer::Text, set_title(&pen, &self.title, left, inner, &mut top));
        if let Some((status, steps)) = self.status.as_ref().filter(|_| !look.is_bare) {
            let bar = StatusBar::new(&pen, left, inner, top, [status].into_iter());
            let (fixed, counter) = bar.draw(&pen, status);
            scene.add(Layer::Status, fixed);
            scene.add(Layer::Counter, counter.iter().flat_map(|counter| counter.draw(&pen, *steps)));
            top += bar.height(&pen);
        }
        let footnotes = self.draw_panels(&mut scene, &pen, &columns, &mut top);
        if !look.is_bare {
            let stages: Vec<&Stage> = self.panels.iter().map(|panel| &panel.stage).collect();
            scene.add(Layer::Text, legend::draw(&pen, &stages, left, inner, &mut top));
            top += metrics.ems(0.3);
        }
        // A label without its footnote would say nothing, so even a bare board keeps them.
        let prose = self.prose.iter().filter(|_| look.has_prose && !look.is_bare).cloned();
        let prose: Vec<Paragraph> =
            footnotes.into_iter().map(|text| Paragraph { tone: Tone::Footnote, text }).chain(prose).collect();
        scene.add(Layer::Text, set_prose(&pen, &prose, left, inner, &mut top));
        scene.height = top + left;
        look::check_size(scene.width, scene.height)?;
        lay_paper(&mut scene, look);
        scene.title =
            if self.title.is_empty() { pen.say(&crate::words::msg!("untitled")) } else { self.title.clone() }.into();
        scene.description = self.description(look).into();
        Ok(scene)
    }

    fn draw_panels(&self, scene: &mut Scene, pen: &Pen, columns: &Columns, top: &mut i32) -> Vec<String> {
        let (metrics, has_words) = (pen.metrics, !pen.look.is_bare);
        let first_left = (scene.width - columns.total(metrics)) / 2;
        let mut footnotes = Vec::new();
        for (index, row) in self.panels.chunks(columns.count as usize).enumerate() {
            *top += if has_words || index > 0 { metrics.ems(0.6) } else { 0 };
            let lefts = (0..).map(|place| first_left + place * (columns.width + metrics.ems(PANEL_GAP_EMS)));
            let (start, is_alone) = (*top, self.panels.len() == 1);
            for (panel, left) in
                row.iter().zip(lefts.clone()).filter(|(panel, _)| has_words && !panel.heading.is_empty())
            {
                let (left, width) = if is_alone {
                    (margin(pen.look, metrics), scene.width - 2 * margin(pen.look, metrics))
                } else {
                    (left, columns.width)
                };
                let style = if panel.footer.is_empty() {
                    pen.regular(0.95, pen.theme.soft_ink)
                } else {
                    pen.bold(0.95, pen.theme.ink)
                };
                let mut bottom = start;
                for line in style.wrap(&panel.heading, width as f32) {
                    scene.add(
                        Layer::Text,
                        pen.letters.centred(
                            &line,
                            style,
                            (left + width / 2) as f32,
                            (bottom + style.line_height() / 2) as f32,
                        ),
                    );
                    bottom += style.line_height();
                }
                *top = (*top).max(bottom + metrics.ems(0.35));
            }
            let start = *top;
            for (panel, left) in row.iter().zip(lefts) {
                let grid = columns.footprint.grid_at(pen, left + (columns.width - columns.footprint.width) / 2, start);
                panel::draw_board(scene, pen, &grid, panel.stage.position.board());
                scene.add(Layer::Pieces, panel::pieces(pen, &grid, &panel.stage.position, None));
                footnotes.extend(annotate::annotate(scene, pen, &grid, &panel.stage, footnotes.len() + 1));
                let mut bottom = start + columns.footprint.height;
                if has_words {
                    scene.add(Layer::Text, set_prose(pen, &panel.footer, left, columns.width, &mut bottom));
                }
                *top = (*top).max(bottom);
            }
        }
        footnotes
    }

    fn description(&self, look: &Look) -> String {
        let panel = |panel: &Panel| {
            let heading = (!panel.heading.is_empty()).then(|| format!("{}.", panel.heading));
            let labels = panel.stage.marks.iter().filter_map(|mark| match &mark.kind {
                crate::scenario::MarkKind::Label(cell, text) => Some(format!("{cell}: {}.", text.get(look.lang)?)),
                _ => None,
            });
            let footer = panel.footer.iter().map(|paragraph| paragraph.text.clone());
            heading
                .into_iter()
                .chain([describe::position(&panel.stage.position, look.lang)])
                .chain(labels)
                .chain(footer)
                .collect::<Vec<String>>()
        };
        let prose = self.prose.iter().map(|paragraph| paragraph.text.clone());
        let parts = prose.chain([self.events.clone()]).chain(self.panels.iter().flat_map(panel));
        parts.filter(|part| !part.is_empty()).collect::<Vec<String>>().join(" ")
    }
}
