//! Draws on a board what the engine reported: routes, Rams, victims and faults.

use super::grid::Grid;
use super::ground::{self, Footprint};
use super::icons::Icon;
use super::labels::Labels;
use super::lanes::Lanes;
use super::painter::Painter;
use super::plates::{self, Plate};
use super::routes::Ribbon;
use super::shapes;
use super::tray::Tray;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::{Paragraph, Tone};
use crate::picture::content::sign::{MoveSign, RamSign, Sign};
use crate::picture::scene::model::{Layer, Point, Scene, Stroke};
use crate::picture::scene::rgb::Rgb;
use crate::picture::style::look::Ink;
use crate::picture::style::pen::Pen;
use crate::picture::style::theme::Theme;
use crate::rules::Range;
use crate::rules::kills::pairs::Kill;
use crate::scenario::{MarkKind, Part};

/// What is left to explain under the boards.
#[derive(Default)]
pub struct Notes {
    /// The labels that found no room.
    pub footnotes: Vec<Paragraph>,
    pub ribbon: Option<Ribbon>,
}

/// Draws a view's signs and marks, and adds to the `notes` of the boards before it.
pub fn draw(scene: &mut Scene, pen: &Pen, grid: &Grid, view: &BoardView, notes: Notes) -> Notes {
    let (notes, board) = (draw_on_board(scene, pen, grid, view, notes), grid.rect());
    let bottom = Footprint::new(pen.look, pen.metrics, grid.window).bottom(grid);
    scene.add(Layer::Signs, Tray::new(pen, board.width(), view.tray()).draw(board, bottom));
    notes
}

/// The same without the tray.
pub fn draw_on_board(scene: &mut Scene, pen: &Pen, grid: &Grid, view: &BoardView, mut notes: Notes) -> Notes {
    scene.add(Layer::Rams, view.is_variation.then(|| ground::variation_frame(pen, grid)).into_iter().flatten());
    let labels = Labels::new(pen, grid, &view.position, notes.footnotes.len());
    let mut painter = Painter { scene, pen, grid, position: &view.position, labels, lanes: Lanes::default() };
    let signs: Vec<&Sign> = view.shown_signs(pen.look).collect();
    painter.labels.avoid(signs.iter().flat_map(|sign| sign.cells()));
    if !view.marks.is_empty() {
        painter.labels.avoid(view.traffic.iter().copied());
    }
    painter.labels.reserve(
        view.marks.iter().filter_map(|mark| if let MarkKind::Label(cell, _) = mark.kind { Some(cell) } else { None }),
    );
    let ribbon = painter.moves(
        &signs
            .iter()
            .filter_map(|sign| if let Sign::Move(sign) = sign { Some(sign) } else { None })
            .collect::<Vec<&MoveSign>>(),
    );
    signs.into_iter().for_each(|sign| painter.sign(sign));
    painter.marks(&view.marks);
    let (drawn, footnotes) = painter.labels.finish();
    scene.add(Layer::Labels, drawn);
    notes.footnotes.extend(footnotes.into_iter().map(|text| Paragraph { tone: Tone::Footnote, text }));
    Notes { ribbon: notes.ribbon.max(ribbon), ..notes }
}

/// Joins two besiegers. It is narrower than they are, so that pairs which stand side by side stay apart.
pub fn bond(pen: &Pen, ends: [Point; 2], cell: f32) -> Stroke {
    shapes::line(&ends, Ink::plain(pen.theme.victory), cell * 0.28)
}

pub fn lacking(theme: &Theme) -> Icon {
    Icon::Ring { ink: Ink { colour: theme.victory, pattern: 2 }, is_on_dark: false }
}

impl Painter<'_> {
    fn sign(&mut self, sign: &Sign) {
        let theme = self.pen.theme;
        match *sign {
            Sign::Move(_) => {}
            Sign::Ram(ref ram) => self.ram(ram),
            Sign::Number(cell, number) => self.labels.tally(cell, number),
            Sign::Advance(from, to) => self.arrow(&[from, to], Ink::plain(theme.ram)),
            Sign::Pierced(cell) | Sign::Victim(cell) => {
                self.position.at(cell).into_iter().for_each(|colour| self.icon(Layer::Signs, Icon::Death(colour), cell))
            }
            Sign::Pair(kill) => self.wedges(kill, theme.kill),
            Sign::Spared(cell) => self.icon(Layer::Signs, Icon::Spared, cell),
            Sign::Gone(cell, colour) if self.position.is_free(cell) => {
                self.icon(Layer::Rams, Icon::Ghost(colour), cell)
            }
            Sign::Gone(..) => {}
            Sign::Struck(kill) => {
                let ends = kill.by.map(|cell| self.grid.centre(cell));
                self.keyed(Layer::Rams, bond(self.pen, ends, self.grid.cell as f32));
                self.wedges(kill, theme.victory);
            }
            Sign::Fault(cell) => {
                self.icon(Layer::Signs, Icon::Frame(theme.illegal, 9), cell);
                self.labels.alarm(cell, Plate::Note(Ink::plain(theme.illegal)));
            }
            Sign::Lacking(cell) => self.icon(Layer::Signs, lacking(self.pen.theme), cell),
            Sign::Changed(cell) => self.icon(Layer::Signs, Icon::Frame(theme.route, 6), cell),
            Sign::Disputed(cell) => self.icon(Layer::Signs, Icon::Frame(theme.ink, 8), cell),
            Sign::Fog => {
                let (position, grid) = (self.position, self.grid);
                let outside = grid
                    .visible(position.board().range())
                    .filter(|&cell| position.window().is_some_and(|it| !it.contains(cell)));
                outside.for_each(|cell| self.icon(Layer::Rams, Icon::Fog, cell));
            }
            Sign::Unseen(cell) => self.icon(Layer::Signs, Icon::Unknown, cell),
            Sign::Unsure(cell) => self.icon(Layer::Signs, Icon::Doubtful, cell),
            Sign::Back(cell) => self.icon(Layer::Signs, Icon::Back, cell),
            Sign::WrongWay(ref corners) => self.arrow(corners, Ink { colour: theme.illegal, pattern: 1 }),
        }
    }

    fn wedges(&mut self, Kill { victim, by }: Kill, colour: Rgb) {
        by.into_iter().for_each(|attacker| {
            self.icon(Layer::Signs, Icon::Wedge(self.grid.heading(victim, attacker), colour), victim)
        });
    }

    fn ram(&mut self, ram: &RamSign) {
        let cells = Range::around(ram.body.iter().chain(&ram.wall).copied());
        let (Some(range), Some(&tail)) = (cells, ram.body.last()) else { return };
        let (heading, board) = (self.grid.facing(ram.direction), self.position.board());
        let finish = plates::ram_finish(self.pen.theme, ram.state, self.pen.metrics.cells(0.075));
        self.shape(Layer::Rams, shapes::pointed(self.grid.span(range), heading, finish));
        if ram.is_counted && self.pen.look.shows(Part::Numbers) {
            let mut spots = board.step(tail, ram.direction.opposite()).into_iter().chain(board.beside(tail));
            let spot = spots
                .find(|&cell| self.labels.is_clear(cell))
                .or_else(|| ram.body.iter().rev().copied().find(|&cell| self.grid.shows(cell)));
            spot.map(|cell| self.labels.tag(cell, &ram.body.len().to_string(), Plate::Ram(ram.state, heading)));
        }
    }
}
