//! A position as a text diagram that a scenario can read again.

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

use super::{json, styled};
use crate::rules::cell::column_name;
use crate::rules::{Cell, Colour, Position, Terrain};
use crate::scenario::notation::diagram::Square;

fn square(position: &Position, cell: Cell) -> Square {
    match position.board().terrain(cell) {
        Some(Terrain::Castle(_)) => Square::Castle,
        Some(Terrain::Village) => Square::Village,
        None => position.at(cell).map_or(Square::Empty, Square::Piece),
    }
}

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

fn lines(position: &Position, paint: impl Fn(Style, &str) -> String) -> String {
    let board = position.board();
    let (number_width, cell_width) = (board.rows().to_string().len(), column_name(board.cols() - 1).len() + 1);
    let row = |row: u8| {
        let squares = (0..board.cols()).map(|col| square(position, Cell::new(col, row)));
        let squares: String =
            squares.map(|square| paint(style(square), &format!("{:>cell_width$}", square.letter()))).collect();
        format!("{:>number_width$}{squares}\n", u16::from(row) + 1)
    };
    let letters: String = (0..board.cols()).map(|col| format!("{:>cell_width$}", column_name(col))).collect();
    (0..board.rows()).rev().map(row).collect::<String>() + &format!("{:number_width$}{letters}\n", "")
}

/// Indented, so that it can go under `position: |` as it is.
pub fn text(position: &Position) -> String {
    lines(position, styled).lines().map(|line| format!("  {line}\n")).collect()
}

pub fn json(file: &str, position: &Position) -> Value {
    json!({
        "format": json::FORMAT,
        "file": file,
        "size": format!("{}x{}", position.board().cols(), position.board().rows()),
        "position": json::position(position),
        "contours": json::contours(position),
        "diagram": lines(position, |_, text| text.to_owned()),
    })
}
