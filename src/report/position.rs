//! A position as a text diagram that a scenario can read again.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::json;
use super::terminal::styled;
use crate::rules::{Colour, Position, Range};
use crate::scenario::notation::diagram::{self, Square};
use crate::words::{Lang, phrases};

/// Black and silver would vanish on a dark or a light terminal, so they borrow blue and the text's own colour.
fn style(square: Square) -> Style {
    match square {
        Square::Empty => Style::new().dimmed(),
        Square::Castle | Square::Village => AnsiColor::Green.on_default(),
        Square::Piece(Colour::Red) => AnsiColor::Red.on_default().bold(),
        Square::Piece(Colour::Black) => AnsiColor::Blue.on_default().bold(),
        Square::Piece(Colour::Silver) => Style::new().bold(),
        Square::Piece(Colour::Gold) => AnsiColor::Yellow.on_default().bold(),
    }
}

/// The file's window, grown to hold every piece; without one, the whole board.
fn drawn(position: &Position, window: Option<Range>, paint: impl Fn(Square, &str) -> String) -> String {
    let grown = |window: Range| Range::around(position.pieces().map(|(cell, _)| cell).chain([window.low, window.high]));
    // A smaller diagram from a1 would be read back as a board of its own.
    match window.and_then(grown).filter(|window| window.low != position.board().range().low) {
        Some(window) => diagram::write_window(position, window, paint),
        None => diagram::write(position, paint),
    }
}

/// Indented, and with the Contours in a comment, so that it can go under `position: |` as it is.
pub fn text(position: &Position, window: Option<Range>, lang: Lang) -> String {
    let drawn = drawn(position, window, |square, text| styled(style(square), text));
    let rows: String = drawn.lines().map(|line| format!("  {line}\n")).collect();
    format!("{rows}# {}\n", lang.sentence(&phrases::contours(position)))
}

#[derive(Serialize)]
struct PositionJson {
    size: String,
    position: json::Armies,
    contours: json::Contours,
    diagram: String,
}

pub fn json(file: &str, position: &Position, window: Option<Range>) -> String {
    let size = format!("{}x{}", position.board().cols(), position.board().rows());
    let diagram = drawn(position, window, |_, text| text.to_owned());
    json::line(
        Some(file),
        PositionJson { size, position: json::armies(position), contours: json::contours(position), diagram },
    )
}
