//! Lays out what was read from a photo, over that photo.

use super::page::{Fit, Needs, Page, Slack};
use crate::photo::{Reading, Table};
use crate::picture::board::grid::Grid;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::icons::Icon;
use crate::picture::content::describe;
use crate::picture::content::figure::{Tone, remark};
use crate::picture::scene::model::{Body, Layer, Placed, Rect, Scene, Shape};
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::rules::{Cell, Side};
use crate::words::{Message, msg};

/// `notes` stand under the board.
pub fn scene(table: &Table, reading: &Reading, notes: &[Message], look: &Look) -> Result<Scene, Message> {
    let (window, board) = (table.window, reading.position.board());
    let boards_width = |metrics| Footprint::new(look, metrics, window).width;
    let usual_cell = if window.cols().max(window.rows()) <= 40 { 42 } else { 20 };
    let needs = Needs { window, boards_abreast: 1, boards_down: 1, usual_cell, prose_ems: 30.0, boards_width };
    let (metrics, width) = needs.fit(look)?;
    let fit = Fit { metrics, width, is_beside: false, gaps: Slack::default() };
    let mut page = Page::new(look, &look.lang.say(&msg!("photo-title")), &needs, fit)?;
    let footprint = Footprint::new(look, metrics, window);
    let grid = footprint.grid_at(&page.pen, (width - footprint.width) / 2, page.top + metrics.ems(0.5));
    page.top = footprint.bottom(&grid);

    let (scene, pen, (wide, high)) = (&mut page.scene, &page.pen, (grid.rect().width(), grid.rect().height()));
    let image = format!(r#"<image width="{wide}" height="{high}" xlink:href="{}"/>"#, table.straightened());
    let photo = Shape::new(Rect::new(0, 0, wide, high), Body::Markup(image));
    scene.add(Layer::Paper, [Placed::new(photo, (grid.left, grid.top))]);
    ground::draw_border(scene, pen, &grid, board);
    // The real ones show around ours only if the board faces the way that the corners say.
    let castles = Side::ALL.into_iter().filter_map(|side| Some((Icon::Castle(side), grid.span(board.castle(side)?))));
    let castles = castles.filter(|&(_, place)| grid.rect().holds(place));
    scene.add(Layer::Board, castles.map(|(icon, place)| small(pen, icon, place)));
    let pieces = reading.position.pieces().map(|(cell, colour)| small(pen, Icon::Piece(colour), grid.square(cell)));
    scene.add(Layer::Pieces, pieces);
    scene.add(Layer::Signs, reading.unsure.iter().flat_map(|&cell| doubt(pen, &grid, cell)));

    let notes = notes.iter().map(|note| remark(Tone::Caption, note, look.lang));
    let notes = Vec::from_iter(notes.chain([remark(Tone::Aside, &msg!("photo-key"), look.lang)]));
    let (prose, bottom) = page.prose(notes.iter());
    page.scene.add(Layer::Text, prose);
    page.close(bottom)?;
    Ok(Scene { description: describe::position(&reading.position, look.lang).into(), ..page.scene })
}

/// It leaves the real thing in sight around it.
fn small(pen: &Pen, icon: Icon, place: Rect) -> Placed {
    let inner = place.grown(-place.width() / 4);
    Placed::new(pen.icons.icon(icon, inner.width()), (inner.left, inner.top))
}

fn doubt(pen: &Pen, grid: &Grid, cell: Cell) -> [Placed; 2] {
    let (square, size) = (grid.square(cell), grid.cell * 2 / 3);
    let frame = Placed::new(pen.icons.icon(Icon::Frame(pen.theme.kill, 8), grid.cell), (square.left, square.top));
    [frame, Placed::new(pen.icons.icon(Icon::Unknown, size), (square.right - size * 3 / 4, square.top - size / 4))]
}
