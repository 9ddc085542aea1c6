//! Straightens a photo of the table, and reads the pieces off it.

use std::sync::Arc;

use crate::editor::protocol::{Bilingual, Colours, PhotoResponse, ReadingView, Shot};
use crate::photo::{Photo, Reading, Table};
use crate::rules::Board;
use crate::words::Message;

pub fn read(shot: &Shot, board: &Arc<Board>) -> Result<PhotoResponse, Message> {
    // The browser has already brought its colours to sRGB.
    let photo = Photo::new(Photo::decode(&shot.base64.bytes()?)?);
    let [a, b, c, d] = shot.corners.each_ref().map(|(cell, pixel)| cell.on(board).map(|cell| (cell, *pixel)));
    let table = Table::framed(&photo, board, [a?, b?, c?, d?])?;
    let mut response = PhotoResponse {
        straightened: table.straightened(),
        window: [table.window.low, table.window.high],
        warnings: table.warnings.iter().map(Bilingual::sentence).collect(),
        reading: None,
    };
    let Some(colours) = &shot.colours else { return Ok(response) };
    let samples = match colours {
        Colours::Samples(named) => {
            named.iter().map(|(colour, cell)| Ok((*colour, cell.on(board)?))).collect::<Result<_, Message>>()?
        }
        Colours::Kept(palette) => table.samples_like(palette),
    };
    let Reading { rankings, unsure, palette, warnings, .. } = table.read(&samples)?;
    response.warnings.extend(warnings.iter().map(Bilingual::sentence));
    response.reading = Some(ReadingView { rankings, unsure, palette });
    Ok(response)
}
