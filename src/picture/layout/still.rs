//! Lays out a still: title, status, one or more boards, prose and legend.

use super::legend;
use super::page::{Needs, Page, set_prose};
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::signs;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::crop;
use crate::picture::content::figure::{Figure, Paragraph};
use crate::picture::scene::model::{Layer, Scene};
use crate::picture::style::look::{Look, Metrics};
use crate::rules::Range;
use crate::words::Message;

const PANEL_GAP_EMS: f32 = 1.6;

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

impl Figure<'_> {
    pub fn window(&self, look: &Look) -> Range {
        crop::window(look.crop, self.panels[0].view.position.board(), self.panels.iter().map(|panel| &panel.view))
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
        let boards_width = |metrics| self.columns(look, metrics, window).total(metrics);
        let needs =
            Needs { window, boards_abreast: self.abreast(window), usual_cell, narrowest_ems: 25.0, boards_width };
        let mut page = Page::new(look, &self.title, needs)?;
        if let Some((status, steps)) = &self.status
            && let Some(bar) = page.status_bar([status].into_iter())
        {
            let (fixed, counter) = bar.draw(&page.pen, status);
            page.scene.add(Layer::Status, fixed);
            page.scene.add(Layer::Counter, counter.iter().flat_map(|counter| counter.draw(&page.pen, *steps)));
        }
        let columns = self.columns(look, page.pen.metrics, window);
        let footnotes = self.draw_panels(&mut page, &columns);
        if !look.is_bare {
            let views: Vec<&BoardView> = self.panels.iter().map(|panel| &panel.view).collect();
            let legend = legend::draw(&page.pen, &views, page.margin, page.inner_width(), &mut page.top);
            page.scene.add(Layer::Text, legend);
            page.top += page.pen.metrics.ems(0.3);
        }
        let (prose, bottom) = page.prose(footnotes.iter().chain(&self.prose));
        page.scene.add(Layer::Text, prose);
        page.close(bottom)?;
        Ok(Scene { description: self.description(look.lang).into(), ..page.scene })
    }

    fn draw_panels(&self, page: &mut Page, columns: &Columns) -> Vec<Paragraph> {
        let (metrics, has_words) = (page.pen.metrics, !page.pen.look.is_bare);
        let first_left = (page.scene.width - columns.total(metrics)) / 2;
        let mut footnotes = Vec::new();
        for (index, row) in self.panels.chunks(columns.count as usize).enumerate() {
            page.top += if has_words || index > 0 { metrics.ems(0.6) } else { 0 };
            let lefts = (0..).map(|place| first_left + place * (columns.width + metrics.ems(PANEL_GAP_EMS)));
            let (start, is_alone) = (page.top, self.panels.len() == 1);
            for (panel, left) in
                row.iter().zip(lefts.clone()).filter(|(panel, _)| has_words && !panel.heading.is_empty())
            {
                let (left, width) = if is_alone { (page.margin, page.inner_width()) } else { (left, columns.width) };
                let style = if panel.footer.is_empty() {
                    page.pen.regular(0.95, page.pen.theme.soft_ink)
                } else {
                    page.pen.bold(0.95, page.pen.theme.ink)
                };
                let mut bottom = start;
                for line in style.wrap(&panel.heading, width as f32) {
                    page.scene.add(
                        Layer::Text,
                        page.pen.letters.centred(
                            &line,
                            style,
                            (left + width / 2) as f32,
                            (bottom + style.line_height() / 2) as f32,
                        ),
                    );
                    bottom += style.line_height();
                }
                page.top = (page.top).max(bottom + metrics.ems(0.35));
            }
            let start = page.top;
            for (panel, left) in row.iter().zip(lefts) {
                let grid = page.board(panel.view.position.board(), columns.footprint, (left, columns.width), start);
                page.scene.add(Layer::Pieces, ground::pieces(&page.pen, &grid, &panel.view.position, None));
                footnotes.extend(signs::draw(&mut page.scene, &page.pen, &grid, &panel.view, footnotes.len() + 1));
                let mut bottom = start + columns.footprint.height;
                if has_words {
                    page.scene
                        .add(Layer::Text, set_prose(&page.pen, panel.footer.iter(), left, columns.width, &mut bottom));
                }
                page.top = (page.top).max(bottom);
            }
        }
        footnotes
    }
}
