//! One view of the board: its grid, terrain, edges, coordinates and pieces.

use super::grid::Grid;
use super::icons::Icon;
use super::shapes;
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::scene::text::TextStyle;
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::Metrics;
use crate::rules::table::cell::column_name;
use crate::rules::{Board, Cell, Colour, Direction, Position, Range, Side, Terrain};

/// The room that a board takes with its frame and coordinates.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub width: i32,
    pub height: i32,
    /// From its top left corner to that of the cells.
    inset: (i32, i32),
    window: Range,
}

fn line_width(metrics: Metrics) -> i32 {
    (metrics.cell / 32).max(1)
}

fn frame_width(metrics: Metrics) -> i32 {
    (metrics.cell / 12).max(2)
}

pub fn coordinate_style(look: &Look, metrics: Metrics) -> TextStyle {
    let size = (metrics.em * 0.8).min(metrics.cells(0.52).max(metrics.em * 0.55));
    TextStyle::new(look.theme.regular, metrics.legible(size), look.theme.soft_ink)
}

impl Footprint {
    pub fn new(look: &Look, metrics: Metrics, window: Range) -> Self {
        let frame = frame_width(metrics);
        let style = coordinate_style(look, metrics);
        let numbers = style.width(&(u16::from(window.high.row) + 1).to_string()) + style.size() * 0.45;
        let (left, bottom) = if look.has_coordinates { (numbers.ceil() as i32, style.line_height()) } else { (0, 0) };
        Self {
            width: left + window.cols() as i32 * metrics.cell + 2 * frame,
            height: window.rows() as i32 * metrics.cell + 2 * frame + bottom,
            inset: (left + frame, frame),
            window,
        }
    }

    /// Where it ends on the page.
    pub fn bottom(&self, grid: &Grid) -> i32 {
        grid.top - self.inset.1 + self.height
    }

    pub fn grid_at(&self, pen: &Pen, left: i32, top: i32) -> Grid {
        Grid {
            window: self.window,
            is_flipped: pen.look.is_flipped,
            cell: pen.metrics.cell,
            left: left + self.inset.0,
            top: top + self.inset.1,
        }
    }
}

/// Everything that stays the same all game.
pub fn draw_board(scene: &mut Scene, pen: &Pen, grid: &Grid, board: &Board) {
    draw_cells(scene, pen, grid, board);
    draw_border(scene, pen, grid, board);
}

/// The part within `view` of a board that passes behind it, with the board's own edge.
pub fn cut_out(pen: &Pen, whole: &Grid, board: &Board, view: Rect) -> Scene {
    let (mut behind, mut seen) = (Scene::default(), Scene::default());
    draw_cells(&mut behind, pen, whole, board);
    for layer in [Layer::Paper, Layer::Board] {
        seen.add(layer, std::mem::take(behind.layer(layer)).into_iter().filter_map(|item| shapes::cut(item, view)));
    }
    let rim = view.grown(frame_width(pen.metrics));
    seen.add(Layer::Board, edges(pen, whole, board).into_iter().filter_map(|edge| shapes::cut(edge, rim)));
    seen
}

pub fn draw_border(scene: &mut Scene, pen: &Pen, grid: &Grid, board: &Board) {
    scene.add(Layer::Board, edges(pen, grid, board));
    if pen.look.has_coordinates {
        let style = coordinate_style(pen.look, pen.metrics);
        let named = coordinates(pen, grid, style);
        let fine = TextStyle::new(pen.theme.regular, pen.metrics.cells(0.72), pen.theme.soft_ink);
        let all = pen.metrics.is_shrunk.then(|| coordinates(pen, grid, fine));
        scene.add(Layer::Fine, all.filter(|all| all.len() > named.len()).into_iter().flatten());
        scene.add(Layer::Coordinates, named);
    }
}

fn draw_cells(scene: &mut Scene, pen: &Pen, grid: &Grid, board: &Board) {
    let (theme, rect) = (pen.theme, grid.rect());
    scene.add(Layer::Paper, [Placed::block(rect, theme.board)]);
    let camp = |colour| Some(Placed::block(grid.span(board.camp(colour)?).overlap(rect)?, theme.livery(colour).camp));
    scene.add(Layer::Paper, Colour::ALL.into_iter().filter_map(camp));

    let thin = line_width(pen.metrics);
    let columns = (1..grid.window.cols() as i32)
        .map(|col| Rect::new(rect.left + col * grid.cell - thin / 2, rect.top, thin, rect.height()));
    let rows = (1..grid.window.rows() as i32)
        .map(|row| Rect::new(rect.left, rect.top + row * grid.cell - thin / 2, rect.width(), thin));
    scene.add(Layer::Board, columns.chain(rows).map(|line| Placed::block(line, theme.grid)));
    let villages = grid.window.cells().filter(|&cell| board.terrain(cell) == Some(Terrain::Village));
    scene.add(Layer::Board, villages.filter_map(|cell| icon(pen, grid, Icon::House, cell)));
    let castle = |side| {
        let place = grid.span(board.castle(side)?);
        shapes::cut(Placed::new(pen.icons.icon(Icon::Castle(side), place.width()), (place.left, place.top)), rect)
    };
    scene.add(Layer::Board, Side::ALL.into_iter().filter_map(castle));
}

/// A broken band on the board's edge, which says even without words that this is a variation.
pub fn variation_frame(pen: &Pen, grid: &Grid) -> impl Iterator<Item = Placed> {
    let (thick, cell) = (pen.metrics.cells(0.1).ceil() as i32, grid.cell);
    let (inner, outer) = (grid.rect().grown(-thick / 2), grid.rect().grown(thick.max(frame_width(pen.metrics))));
    let sides = [
        Rect { bottom: inner.top, ..outer },
        Rect { top: inner.bottom, ..outer },
        Rect { right: inner.left, ..outer },
        Rect { left: inner.right, ..outer },
    ];
    let (cols, rows, rect) = (grid.window.cols() as i32, grid.window.rows() as i32, grid.rect());
    let across =
        (0..cols).map(move |col| Rect::new(rect.left + col * cell + cell / 4, outer.top, cell / 2, outer.height()));
    let down =
        (0..rows).map(move |row| Rect::new(outer.left, rect.top + row * cell + cell / 4, outer.width(), cell / 2));
    let gaps = across.flat_map(move |gap| [sides[0], sides[1]].map(|side| side.overlap(gap)));
    let gaps = gaps.chain(down.flat_map(move |gap| [sides[2], sides[3]].map(|side| side.overlap(gap))));
    let (band, paper) = (pen.theme.route, pen.theme.paper);
    sides
        .map(|side| Placed::block(side, band))
        .into_iter()
        .chain(gaps.flatten().map(move |gap| Placed::block(gap, paper)))
}

/// The board's real edge is a thick line; where a crop cuts it, the line is thin and broken.
fn edges(pen: &Pen, grid: &Grid, board: &Board) -> Vec<Placed> {
    let rect = grid.rect();
    let is_real = |seen| {
        [grid.window.low, grid.window.high].iter().any(|&corner| board.step(corner, grid.on_board(seen)).is_none())
    };
    let [up, down, left, right] =
        Direction::ALL.map(|seen| if is_real(seen) { frame_width(pen.metrics) } else { line_width(pen.metrics) });
    let outer =
        Rect { left: rect.left - left, top: rect.top - up, right: rect.right + right, bottom: rect.bottom + down };
    let sides = [
        Rect { bottom: rect.top, ..outer },
        Rect { top: rect.bottom, ..outer },
        Rect { right: rect.left, ..outer },
        Rect { left: rect.right, ..outer },
    ];
    let mut lines = Vec::new();
    for (seen, side) in Direction::ALL.into_iter().zip(sides) {
        if is_real(seen) {
            lines.push(Placed::block(side, pen.theme.frame));
            continue;
        }
        let (dash, is_across) = (grid.cell / 2, matches!(seen, Direction::Up | Direction::Down));
        let starts = (0..if is_across { rect.width() } else { rect.height() })
            .step_by(grid.cell as usize)
            .map(|at| at + dash / 2);
        lines.extend(starts.map(|at| match is_across {
            true => Placed::block(Rect::new(rect.left + at, side.top, dash, side.height()), pen.theme.soft_ink),
            false => Placed::block(Rect::new(side.left, rect.top + at, side.width(), dash), pen.theme.soft_ink),
        }));
    }
    lines
}

fn coordinates(pen: &Pen, grid: &Grid, style: TextStyle) -> Vec<Placed> {
    let outer = grid.rect().grown(frame_width(pen.metrics));
    let Range { low, high } = grid.window;
    // Where cells are too small for a name each, only some are named.
    let every = |room: f32| (room / grid.cell as f32).ceil().max(1.0) as usize;
    let mut glyphs = Vec::new();
    for col in (low.col..=high.col).step_by(every(style.width(if high.col < 26 { "m" } else { "am" }) + 1.0)) {
        let middle = outer.bottom as f32 + style.line_height() as f32 * 0.45;
        glyphs.extend(pen.letters.centred(&column_name(col), style, grid.centre(Cell::new(col, low.row)).0, middle));
    }
    for row in (low.row..=high.row).step_by(every(style.size() * 1.1)) {
        let name = (u16::from(row) + 1).to_string();
        let left = outer.left as f32 - style.width(&name) - style.size() * 0.4;
        glyphs.extend(pen.letters.line(&name, style, left, grid.centre(Cell::new(low.col, row)).1));
    }
    glyphs
}

/// An icon on a cell, if that is in view.
pub fn icon(pen: &Pen, grid: &Grid, icon: Icon, cell: Cell) -> Option<Placed> {
    grid.shows(cell).then(|| Placed::new(pen.icons.icon(icon, grid.cell), grid.corner(cell)))
}

/// `lifted` is in cell order.
pub fn pieces(pen: &Pen, grid: &Grid, position: &Position, lifted: &[Cell]) -> Vec<Placed> {
    let standing = position.pieces().filter(|(cell, _)| lifted.binary_search(cell).is_err());
    standing.filter_map(|(cell, colour)| icon(pen, grid, Icon::Piece(colour), cell)).collect()
}
