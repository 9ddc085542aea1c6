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
use crate::picture::style::look::Ink;
use crate::picture::style::pen::Pen;
use crate::picture::style::theme::Theme;
use crate::rules::kills::pairs::Kill;
use crate::rules::{Cell, Direction, Range};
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

/// Its rim keeps apart the pairs that stand side by side.
pub fn siege_band(theme: &Theme, corners: &[Point], cell: f32) -> Vec<Stroke> {
    let coats = [(theme.victory, 0.97), (theme.siege_fill(), 0.88)];
    Vec::from(coats.map(|(colour, width)| shapes::line(corners, Ink::plain(colour), cell * width)))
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
            Sign::Pair(kill) => self.wedges(kill),
            Sign::Spared(cell) | Sign::Stays(cell) => self.icon(Layer::Signs, Icon::Spared, cell),
            Sign::Gone(cell, _) if self.position.is_free(cell) => self.icon(Layer::Rams, Icon::Vacated, cell),
            Sign::Gone(..) | Sign::SetOut(..) => {}
            Sign::Holds(ref wall, direction) => self.wall_that_holds(wall, direction),
            Sign::Struck(kill) => self.siege(kill),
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
            Sign::WrongWay(ref corners) => self.wrong_way(corners),
        }
    }

    fn wedges(&mut self, Kill { victim, by }: Kill) {
        for attacker in by {
            self.icon(Layer::Signs, Icon::Wedge(self.grid.heading(victim, attacker)), victim);
        }
    }

    /// One band holds the pair and the cell that it strikes.
    fn siege(&mut self, Kill { victim, by: [first, second] }: Kill) {
        let corners = [first, victim, second].map(|cell| self.grid.centre(cell));
        self.shape(Layer::Rams, shapes::strokes(siege_band(self.pen.theme, &corners, self.grid.cell as f32)));
        self.icon(Layer::Signs, Icon::Struck, victim);
    }

    /// A bar before the wall, and its pieces numbered like the stones of a Go diagram.
    fn wall_that_holds(&mut self, wall: &[Cell], direction: Direction) {
        let (pen, grid) = (self.pen, self.grid);
        let Some(&front) = wall.first() else { return };
        self.icon(Layer::Signs, Icon::Stop(grid.facing(direction.opposite())), front);
        for (&cell, number) in wall.iter().zip(1..).filter(|(cell, _)| grid.shows(**cell)) {
            if let Some(colour) = self.position.at(cell) {
                self.scene.add(Layer::Signs, plates::on_piece(pen, colour, number, grid.square(cell)));
            }
        }
    }

    fn ram(&mut self, ram: &RamSign) {
        let cells = Range::around(ram.body.iter().chain(&ram.wall).copied());
        let (Some(range), Some(&tail)) = (cells, ram.body.last()) else { return };
        let (heading, board) = (self.grid.facing(ram.direction), self.position.board());
        let band = plates::ram_band(self.pen.theme, ram.state, self.grid.span(range), heading, self.grid.cell as f32);
        self.shape(Layer::Rams, band);
        if ram.is_counted && self.pen.look.shows(Part::Numbers) {
            let mut spots = board.step(tail, ram.direction.opposite()).into_iter().chain(board.beside(tail));
            let spot = spots
                .find(|&cell| self.labels.is_clear(cell))
                .or_else(|| ram.body.iter().rev().copied().find(|&cell| self.grid.shows(cell)));
            spot.map(|cell| self.labels.tag(cell, &ram.body.len().to_string(), Plate::Ram(ram.state, heading)));
        }
    }
}
