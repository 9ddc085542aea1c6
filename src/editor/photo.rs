//! Answers the page about a photo, and makes a position of what it sends back.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use super::request::{CellName, Colours, Shot, bytes_of};
use crate::photo::{Palette, Photo, Reading, Table};
use crate::rules::{Board, Cell, Colour, Position, Range};
use crate::words::{Lang, Message, msg};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seen {
    /// The address of a picture of the window.
    straightened: String,
    window: [Cell; 2],
    warnings: Vec<String>,
    reading: Option<ReadingView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadingView {
    /// For each cell that a piece could stand on, all that it could hold, with what was read first.
    rankings: BTreeMap<Cell, [Option<Colour>; 5]>,
    unsure: BTreeSet<Cell>,
    palette: Palette,
}

fn placed(pieces: &[(Colour, CellName)], board: &Board) -> Result<Vec<(Colour, Cell)>, Message> {
    pieces.iter().map(|(colour, cell)| Ok((*colour, cell.on(board)?))).collect()
}

pub fn see(Shot { base64, corners, colours }: &Shot, board: &Arc<Board>, lang: Lang) -> Result<Seen, Message> {
    // The browser has already brought its colours to sRGB.
    let photo = Photo::new(Photo::decode(&bytes_of(base64)?)?);
    let [a, b, c, d] = corners.each_ref().map(|(cell, pixel)| cell.on(board).map(|cell| (cell, *pixel)));
    let table = Table::framed(&photo, board, [a?, b?, c?, d?])?;
    let read = |colours: &Colours| match colours {
        Colours::Samples(samples) => table.read(&placed(samples, board)?),
        Colours::Kept(palette) => table.read(&table.samples_like(palette)),
    };
    let reading = colours.as_ref().map(read).transpose()?;
    let warnings = table.warnings.iter().chain(reading.iter().flat_map(|reading| &reading.warnings));
    Ok(Seen {
        straightened: table.straightened(),
        window: [table.window.low, table.window.high],
        warnings: warnings.map(|warning| lang.sentence(warning)).collect(),
        reading: reading.map(|Reading { rankings, unsure, palette, .. }| ReadingView { rankings, unsure, palette }),
    })
}

pub fn position(
    board: &Arc<Board>,
    [low, high]: &[CellName; 2],
    pieces: &[(Colour, CellName)],
) -> Result<Position, Message> {
    let window = Range::between(low.on(board)?, high.on(board)?);
    let mut position = Position::empty(board.clone()).with_fragment(window != board.range(), Some(window));
    for (colour, cell) in placed(pieces, board)? {
        if board.terrain(cell).is_some() {
            return Err(msg!("piece-on-terrain", cell = cell));
        }
        position.put(cell, colour);
    }
    Ok(position)
}
