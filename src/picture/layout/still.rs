//! Lays out a still: title, status, one or more boards, prose and legend.

use super::page::{Fit, Needs, Page, Slack, set_prose};
use super::{canvas, legend};
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::shapes;
use crate::picture::board::signs::{self, Notes};
use crate::picture::board::tray::Tray;
use crate::picture::content::crop;
use crate::picture::content::figure::{Figure, Panel};
use crate::picture::scene::model::{Layer, Placed, Point, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Metrics;
use crate::rules::Range;
use crate::scenario::notation::length::Length;
use crate::scenario::{Crop, Part};
use crate::words::Message;

const PANEL_GAP_EMS: f32 = 1.8;
/// Boards stand side by side only while their cells stay this large, and the figure fits the text of an A5 page.
const SMALL_CELL_MILLIMETRES: f64 = 4.0;
const SMALL_CELL_PIXELS: i32 = 22;
const WIDEST_MILLIMETRES: f64 = 128.0;
/// A wider picture would be scaled down on a screen.
const MOST_CELLS_ABREAST: usize = 40;

/// In a chat two boards stand side by side only up to this many columns each, to be legible on a phone.
const WIDEST_HALF: usize = 9;

/// How the boards stand: how many abreast, and the width of each one's column.
struct Columns {
    count: i32,
    width: i32,
    gap: i32,
    footprint: Footprint,
}

impl Columns {
    fn total(&self) -> i32 {
        self.count * (self.width + self.gap) - self.gap
    }
}

impl Figure<'_> {
    pub fn window(&self, look: &Look) -> Range {
        if let Some(window) = self.auto_crop.filter(|_| matches!(look.crop, Crop::Auto | Crop::Follow)) {
            return window;
        }
        crop::window(look, self.panels[0].view.position.board(), self.panels.iter().map(|panel| &panel.view))
    }

    fn columns(&self, look: &Look, metrics: Metrics, window: Range, count: usize) -> Columns {
        let footprint = Footprint::new(look, metrics, window);
        let has_footer = look.shows(Part::Verdict) && self.panels.iter().any(|panel| !panel.footer.is_empty());
        let ems = if has_footer {
            16.0
        } else if look.shows(Part::Headings) && count > 1 {
            10.5
        } else {
            0.0
        };
        Columns {
            count: count as i32,
            width: footprint.width.max(metrics.ems(ems)),
            gap: metrics.ems(PANEL_GAP_EMS),
            footprint,
        }
    }

    fn needs(&self, look: &Look, window: Range, boards_abreast: usize) -> Needs<impl Fn(Metrics) -> i32> {
        let usual_cell = match window.cols().max(window.rows()) {
            _ if self.focus.is_some() => 36,
            0..=8 => 52,
            9..=40 => 36,
            _ => 20,
        };
        let boards_width = move |metrics| self.columns(look, metrics, window, boards_abreast).total();
        Needs {
            window,
            boards_abreast,
            boards_down: self.panels.len().div_ceil(boards_abreast),
            usual_cell,
            prose_ems: 30.0,
            boards_width,
        }
    }

    /// Boards go one under another if they are wide and low, or if side by side their cells would be small.
    fn abreast(&self, look: &Look, window: Range) -> usize {
        let most = match self.panels.len() {
            count if self.focus.is_some() => {
                if window.cols() <= WIDEST_HALF || window.rows() >= 2 * window.cols() {
                    count.min(2)
                } else {
                    1
                }
            }
            _ if window.cols() > 12 && window.cols() >= 2 * window.rows() => 1,
            4 => 2,
            count => count.min(3),
        };
        let is_roomy = |&count: &usize| {
            let Ok((metrics, width)) = self.needs(look, window, count).fit(look) else { return false };
            let millimetres =
                |pixels: i32| metrics.resolution.map(|paper| f64::from(pixels) * paper.millimetres_a_pixel);
            match (look.size.cell, look.size.width) {
                (Some(_), Some(_)) => true,
                (None, Some(Length::Millimetres(_))) => millimetres(metrics.cell) >= Some(SMALL_CELL_MILLIMETRES),
                (None, Some(Length::Pixels(_))) => metrics.cell >= SMALL_CELL_PIXELS,
                (Some(Length::Millimetres(_)), None) => millimetres(width) <= Some(WIDEST_MILLIMETRES),
                (_, None) => window.cols() * count <= MOST_CELLS_ABREAST,
            }
        };
        (2..=most).rev().find(is_roomy).unwrap_or(1)
    }

    pub fn scene(&self, look: &Look) -> Result<Scene, Message> {
        let window = self.window(look);
        let counts = if look.size.canvas.is_some() {
            (1..=self.panels.len()).collect()
        } else {
            vec![self.abreast(look, window)]
        };
        let arrangements: Vec<_> = counts.into_iter().map(|count| self.needs(look, window, count)).collect();
        canvas::fitted(look, &arrangements, |needs, fit| self.laid_out(look, needs, fit))
    }

    fn laid_out(
        &self,
        look: &Look,
        needs: &Needs<impl Fn(Metrics) -> i32>,
        fit: Fit,
    ) -> Result<(Scene, Slack), Message> {
        let (window, abreast) = (needs.window, needs.boards_abreast);
        let mut page = Page::new(look, &self.title, needs, fit)?;
        if let Some((status, steps)) = &self.status
            && let Some(bar) = page.status_bar([status].into_iter())
        {
            let (fixed, counter) = bar.draw(&page.pen, status);
            page.scene.add(Layer::Status, fixed);
            page.scene.add(Layer::Dice, counter.iter().flat_map(|counter| counter.dice(&page.pen, 1.0)));
            page.scene.add(Layer::Counter, counter.iter().flat_map(|counter| counter.draw(&page.pen, *steps)));
        }
        // A canvas has one place for words.
        let (above, below) = self.prose.split_at(if look.size.canvas.is_none() { self.lead } else { 0 });
        let (left, width) = (page.left, page.inner_width());
        page.scene.add(Layer::Text, set_prose(&page.pen, above.iter(), left, width, &mut page.top));
        let (columns, mut notes) = (self.columns(look, page.pen.metrics, window, abreast), Notes::default());
        page.with_boards(|page, room| {
            for (index, row) in self.panels.chunks(abreast).enumerate() {
                self.draw_row(page, (&columns, room), row, index == 0, &mut notes);
            }
        });
        if look.shows(Part::Legend) {
            let legend = legend::draw(&page.pen, self, notes.ribbon, page.left, page.inner_width(), &mut page.top);
            page.scene.add(Layer::Legend, legend);
        }
        let (prose, bottom) = page.prose(notes.footnotes.iter().chain(below));
        page.scene.add(Layer::Text, prose);
        let slack = page.close(bottom)?;
        Ok((Scene { description: self.description(look.lang).into(), ..page.scene }, slack))
    }

    fn draw_row(
        &self,
        page: &mut Page,
        (columns, (room_left, room)): (&Columns, (i32, i32)),
        row: &[Panel],
        is_first: bool,
        notes: &mut Notes,
    ) {
        let (look, metrics) = (page.pen.look, page.pen.metrics);
        let lefts = (0..).map(|place| room_left + (room - columns.total()) / 2 + place * (columns.width + columns.gap));
        if !is_first && self.is_sequence {
            page.top += metrics.ems(1.1);
            then(page, ((room_left + room / 2) as f32, page.top as f32), (0.0, 1.0));
        }
        page.top += if look.has_words() || !is_first { metrics.ems(0.5) } else { 0 };
        let start = page.top;
        for (panel, left) in
            row.iter().zip(lefts.clone()).filter(|(panel, _)| look.shows(Part::Headings) && !panel.heading.is_empty())
        {
            let width = if columns.count == 1 { room } else { columns.width };
            let style = if panel.footer.is_empty() {
                page.pen.regular(0.9, look.theme.soft_ink)
            } else {
                page.pen.bold(0.95, look.theme.ink)
            };
            let mut bottom = start;
            for line in style.wrap(&panel.heading, width as f32) {
                let (centre, middle) = (left + columns.width / 2, bottom + style.line_height() / 2);
                page.scene.add(Layer::Headings, page.pen.letters.centred(&line, style, centre as f32, middle as f32));
                bottom += style.line_height();
            }
            page.top = page.top.max(bottom + metrics.ems(0.3));
        }
        let start = page.top;
        for (index, (panel, left)) in row.iter().zip(lefts).enumerate() {
            let grid =
                columns.footprint.grid_at(&page.pen, left + (columns.width - columns.footprint.width) / 2, start);
            ground::draw_board(&mut page.scene, &page.pen, &grid, panel.view.position.board());
            page.scene.add(Layer::Pieces, ground::pieces(&page.pen, &grid, &panel.view.position, &[]));
            *notes = signs::draw(&mut page.scene, &page.pen, &grid, &panel.view, std::mem::take(notes));
            if index > 0 && self.is_sequence {
                then(page, ((left - columns.gap / 4) as f32, (grid.top + grid.rect().height() / 2) as f32), (1.0, 0.0));
            }
            let mut bottom = start
                + columns.footprint.height
                + Tray::new(&page.pen, grid.rect().width(), panel.view.tray()).height();
            page.scene.add(Layer::Text, set_prose(&page.pen, panel.footer.iter(), left, columns.width, &mut bottom));
            page.top = page.top.max(bottom);
        }
    }
}

/// An arrowhead between two panels, which says which comes first even without their headings.
fn then(page: &mut Page, tip: Point, (x, y): Point) {
    let (theme, em) = (page.pen.theme, page.pen.metrics.em);
    let corners = shapes::barbs((tip.0 - x, tip.1 - y), tip, em * 0.8, 0.75);
    page.scene
        .add(Layer::Headings, [Placed::new(shapes::triangle(corners, theme.soft_ink, theme.soft_ink, 0.5), (0, 0))]);
}
