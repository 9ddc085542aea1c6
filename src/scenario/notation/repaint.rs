//! Changes a diagram in the hand in which it was typed: its letters, spacing and notes stay.

use super::diagram::{self, Diagram, Square};
use crate::rules::{Cell, Position, Range};

/// The letters that a diagram uses.
struct Hand {
    is_cyrillic: bool,
    is_small: bool,
    empty: char,
}

impl Hand {
    fn of(text: &str, old: &Diagram) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let Range { low, high } = old.range();
        let rows = (low.row..=high.row).map(|row| lines[old.line_of(Cell::new(low.col, row))]);
        let typed: Vec<char> = rows.flat_map(str::chars).collect();
        let piece = typed.iter().find(|&&c| matches!(Square::of(c), Some(Square::Piece(_))));
        Self {
            is_cyrillic: piece.is_some_and(|letter| !letter.is_ascii()),
            is_small: piece.is_some_and(|letter| letter.is_lowercase()),
            empty: typed.iter().copied().find(|&c| Square::of(c) == Some(Square::Empty)).unwrap_or('.'),
        }
    }

    fn letter(&self, square: Square) -> char {
        let capital = match square {
            Square::Empty => self.empty,
            Square::Piece(colour) if self.is_cyrillic => ['К', 'Ч', 'С', 'З'][colour as usize],
            _ => square.letter(),
        };
        capital.to_lowercase().next().filter(|_| self.is_small).unwrap_or(capital)
    }
}

/// `text` is what `old` was read from, and shows `before`. The result shows the `window` of `after`.
pub fn repainted(text: &str, old: &Diagram, before: &Position, after: &Position, window: Range) -> String {
    // Castles or villages that the diagram leaves to `board` stay left out.
    let is_left_out =
        |kind: Square| old.range().cells().any(|cell| Square::on(before, cell) == kind && old.at(cell) != Some(kind));
    let left_out: Vec<Square> =
        [Square::Castle, Square::Village].into_iter().filter(|&kind| is_left_out(kind)).collect();
    let shown = |square: Square| if left_out.contains(&square) { Square::Empty } else { square };
    let (hand, wanted) = (Hand::of(text, old), |cell| shown(Square::on(after, cell)));
    // A row of small letters, such as `r s`, can pass for the names of columns.
    let is_right = |text: &String| {
        Diagram::parse(text)
            .is_ok_and(|new| new.range() == window && window.cells().all(|cell| new.at(cell) == Some(wanted(cell))))
    };
    let in_place = (window == old.range()).then(|| in_place(text, old, &hand, wanted)).filter(is_right);
    in_place.unwrap_or_else(|| {
        let letter =
            |square: Square, padded: &str| padded.replace(square.letter(), &hand.letter(shown(square)).to_string());
        let notes = text.lines().map(str::trim).enumerate().filter(|(_, line)| diagram::is_comment(line));
        let (above, below): (Vec<_>, Vec<_>) = notes.partition(|&(line, _)| line < old.line_of(old.range().high));
        let [above, below] =
            [above, below].map(|notes| String::from_iter(notes.into_iter().flat_map(|(_, note)| [note, "\n"])));
        above + &diagram::write_window(after, window, letter) + &below
    })
}

fn in_place(text: &str, old: &Diagram, hand: &Hand, wanted: impl Fn(Cell) -> Square) -> String {
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    let Range { low, high } = old.range();
    for row in low.row..=high.row {
        let cells = || (low.col..=high.col).map(|col| Cell::new(col, row));
        if cells().any(|cell| old.at(cell) != Some(wanted(cell))) {
            let (line, mut squares) = (&mut lines[old.line_of(Cell::new(low.col, row))], cells().map(&wanted));
            let repaint = |typed: char| match Square::of(typed).and_then(|was| squares.next().filter(|&now| now != was))
            {
                Some(now) => hand.letter(now),
                None => typed,
            };
            *line = line.replace('…', "...").chars().map(repaint).collect();
        }
    }
    lines.join("\n")
}
