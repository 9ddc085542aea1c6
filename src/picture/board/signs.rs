//! Draws on a board what the engine reported: routes, Rams, victims and faults.

use rustc_hash::FxHashSet;

use super::canvas::Canvas;
use super::grid::Grid;
use super::icons::{self, Icon};
use super::labels::Labels;
use crate::picture::content::board_view::{BoardView, RamState, Sign};
use crate::picture::content::figure::{Paragraph, Tone};
use crate::picture::scene::model::{Layer, Scene};
use crate::picture::style::pen::Pen;
use crate::picture::style::theme::Rgb;
use crate::rules::{Cell, Range, Terrain};

/// Draws a view's signs and marks. Gives back the labels that found no room, as footnotes.
pub fn draw(scene: &mut Scene, pen: &Pen, grid: &Grid, view: &BoardView, first_footnote: usize) -> Vec<Paragraph> {
    let labels = Labels::new(pen, grid, &view.position, first_footnote);
    let mut canvas = Canvas { scene, pen, grid, position: &view.position, labels, lanes: FxHashSet::default() };
    // Outlines go under routes, and routes under the marks of the doomed.
    let mut signs: Vec<&Sign> = view.signs.iter().collect();
    signs.sort_by_key(|sign| (!matches!(sign, Sign::Ram { .. }), !matches!(sign, Sign::Route(_))));
    canvas.labels.avoid(signs.iter().flat_map(|sign| sign.cells()));
    if !view.marks.is_empty() {
        canvas.labels.avoid(view.traffic.iter().copied());
    }
    signs.into_iter().for_each(|sign| canvas.sign(sign));
    canvas.marks(&view.marks);
    let (drawn, footnotes) = canvas.labels.finish();
    scene.add(Layer::Marks, drawn);
    footnotes.into_iter().map(|text| Paragraph { tone: Tone::Footnote, text }).collect()
}

impl Canvas<'_> {
    fn sign(&mut self, sign: &Sign) {
        let theme = self.pen.theme;
        match *sign {
            Sign::Route(ref way) => self.route(way),
            Sign::Ram { ref body, kind, is_counted } => self.ram(body, kind, is_counted),
            Sign::Number(cell, number) => self.labels.tally(cell, number, theme.ram),
            Sign::Advance(from, to) => self.arrow(&[from, to], theme.ram, 0.15, false),
            Sign::Pierced(cell) => self.icon(Layer::Outlines, Icon::Burst, cell),
            Sign::Victim(cell) => self.icon(Layer::Outlines, Icon::Halo(theme.kill), cell),
            Sign::Pair(kill) => kill.by.into_iter().for_each(|attacker| self.wedge(attacker, kill.victim, theme.kill)),
            Sign::Spared(cell) => self.icon(Layer::Marks, Icon::DashedRing(theme.kill), cell),
            Sign::Ghost(cell, colour) => self.icon(Layer::Outlines, Icon::Ghost(colour), cell),
            Sign::Struck(cell) => self.icon(Layer::Areas, Icon::Struck, cell),
            Sign::Besieger(cell) => self.besieger(cell),
            Sign::Fault(cell) => {
                self.icon(Layer::Marks, Icon::Ring(theme.illegal), cell);
                self.labels.badge(cell, "!", theme.illegal);
            }
            Sign::WrongWay(ref corners) => self.arrow(corners, theme.illegal, 0.11, true),
        }
    }

    fn wedge(&mut self, attacker: Cell, target: Cell, colour: Rgb) {
        self.icon(Layer::Marks, Icon::Wedge(self.grid.heading(target, attacker), colour), target);
    }

    fn besieger(&mut self, cell: Cell) {
        let (board, colour) = (self.position.board(), self.pen.theme.victory);
        let enemy = self.position.at(cell).map(|piece| Terrain::Castle(piece.side().enemy()));
        for tower in board.beside(cell).filter(|&next| board.terrain(next) == enemy) {
            self.wedge(cell, tower, colour);
        }
    }

    fn ram(&mut self, body: &[Cell], kind: RamState, is_counted: bool) {
        let (Some(range), Some(&tail)) = (Range::around(body.iter().copied()), body.last()) else { return };
        let (theme, metrics) = (self.pen.theme, self.pen.metrics);
        let colour = if kind == RamState::Illegal { theme.illegal } else { theme.ram };
        let fill = (kind == RamState::Fires).then_some(theme.ram_fill);
        let outline = self.grid.span(range).grown(metrics.cell / 16);
        self.shape(
            Layer::Outlines,
            icons::rounded(outline, metrics.cells(0.52), fill, colour, metrics.cells(0.075), kind != RamState::Fires),
        );
        if !is_counted {
            return;
        }
        let backwards = body[0].direction_to(tail);
        let behind = backwards.and_then(|direction| self.position.board().step(tail, direction));
        let spot = (behind.into_iter().chain(self.position.board().beside(tail)))
            .find(|&cell| self.labels.is_clear(cell))
            .or_else(|| body.iter().rev().copied().find(|&cell| self.grid.shows(cell)));
        if let Some(cell) = spot {
            self.labels.badge(cell, &body.len().to_string(), colour);
        }
    }
}
