//! A position as a text diagram that a scenario can read again.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::json;
use super::terminal::styled;
use crate::rules::{Colour, Position};
use crate::scenario::notation::diagram::{self, Square};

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

/// Indented, so that it can go under `position: |` as it is.
pub fn text(position: &Position) -> String {
    diagram::write(position, |square, text| styled(style(square), text))
        .lines()
        .map(|line| format!("  {line}\n"))
        .collect()
}

#[derive(Serialize)]
struct PositionJson {
    size: String,
    position: json::Armies,
    contours: json::Contours,
    diagram: String,
}

pub fn json(file: &str, position: &Position) -> String {
    let size = format!("{}x{}", position.board().cols(), position.board().rows());
    let diagram = diagram::write(position, |_, text| text.to_owned());
    json::line(
        Some(file),
        PositionJson { size, position: json::armies(position), contours: json::contours(position), diagram },
    )
}
