//! A position drawn in text.

use super::spelling::{is_invisible, latin_letter};
use crate::limits;
use crate::rules::table::cell::column_name;
use crate::rules::{Cell, Colour, Position, Terrain};
use crate::words::{Message, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Empty,
    Castle,
    Village,
    Piece(Colour),
}

impl Square {
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Castle => '#',
            Self::Village => '^',
            Self::Piece(colour) => ['R', 'B', 'S', 'G'][colour as usize],
        }
    }

    fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '.' | '·' | '•' | '∙' | '⋅' => Self::Empty,
            '#' => Self::Castle,
            '^' => Self::Village,
            'R' | 'r' | 'К' | 'к' => Self::Piece(Colour::Red),
            'B' | 'b' | 'Ч' | 'ч' => Self::Piece(Colour::Black),
            'S' | 's' | 'С' | 'с' => Self::Piece(Colour::Silver),
            'G' | 'g' | 'З' | 'з' => Self::Piece(Colour::Gold),
            _ => return None,
        })
    }
}

#[derive(Debug)]
pub struct Diagram {
    /// Bottom row first, each with its line in the text, counted from 0.
    rows: Vec<(usize, Vec<Square>)>,
}

/// A fault on a line of the diagram's text, counted from 0.
pub type Fault = (usize, Message);

/// Whether a line holds only what a diagram's row may hold.
pub fn looks_like_row(line: &str) -> bool {
    let mut squares = line.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).peekable();
    squares.peek().is_some() && squares.all(|c| Square::of(c).is_some())
}

struct Row<'a> {
    line: usize,
    /// The numbers to its left and right.
    numbers: [&'a str; 2],
    squares: &'a str,
}

impl<'a> Row<'a> {
    fn split(line: usize, text: &'a str) -> Self {
        let after_left = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let squares = after_left.trim_end_matches(|c: char| c.is_ascii_digit());
        Self { line, numbers: [&text[..text.len() - after_left.len()], &after_left[squares.len()..]], squares }
    }

    fn read(&self, number: usize, numbered: [bool; 2]) -> Result<Vec<Square>, Message> {
        for (typed, is_numbered) in self.numbers.into_iter().zip(numbered) {
            let is_right = if is_numbered { typed.parse() == Ok(number) } else { typed.is_empty() };
            if !is_right && !typed.is_empty() && typed.bytes().all(|digit| digit == b'3') && !is_numbered {
                return Err(msg!("diagram-digit-three"));
            } else if !is_right {
                return Err(msg!("diagram-row-number", number = number));
            }
        }
        let letters = self.squares.chars().filter(|&c| !c.is_whitespace() && !is_invisible(c));
        // Word processors turn three dots into one character.
        let letters =
            letters.flat_map(|c| if c == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(c, 1) });
        let square = |letter: char| {
            Square::of(letter).ok_or_else(|| match letter {
                '3' => msg!("diagram-digit-three"),
                'C' | 'c' => msg!("diagram-latin-c"),
                _ => msg!("diagram-letter", letter = letter.to_string(), code = format!("U+{:04X}", u32::from(letter))),
            })
        };
        letters.take(limits::BOARD_SIDE + 1).map(square).collect()
    }
}

impl Diagram {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let lines = text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty());
        let (letter_lines, rows): (Vec<_>, Vec<_>) =
            lines.partition(|(_, line)| line.chars().next().and_then(latin_letter) == Some('a'));
        if let Some(&(line, _)) = rows.get(limits::BOARD_SIDE) {
            return Err((line, msg!("limit-board", limit = limits::BOARD_SIDE)));
        }
        let rows: Vec<Row> = rows.into_iter().map(|(line, text)| Row::split(line, text)).collect();
        // A column of З typed as 3 is no numbering, unless the third row is among others.
        let numbered = [0, 1].map(|end| rows.iter().any(|row| row.numbers[end].bytes().any(|digit| digit != b'3')));
        let read = |(index, row): (usize, &Row)| match row.read(rows.len() - index, numbered) {
            Ok(squares) if squares.len() > limits::BOARD_SIDE => {
                Err((row.line, msg!("limit-board", limit = limits::BOARD_SIDE)))
            }
            Ok(squares) => Ok((row.line, squares)),
            Err(message) => Err((row.line, message)),
        };
        let mut rows = rows.iter().enumerate().map(read).collect::<Result<Vec<_>, Fault>>()?;

        let widths = || rows.iter().map(|(_, squares)| squares.len());
        let usual = widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count());
        let width = usual.filter(|&width| width > 0).ok_or((0, msg!("diagram-empty")))?;
        if let Some((line, squares)) = rows.iter().find(|(_, squares)| squares.len() != width) {
            return Err((*line, msg!("diagram-row-length", length = squares.len(), usual = width)));
        }
        let names: String = (0..width as u8).map(column_name).collect();
        for (line, text) in letter_lines {
            let letters = text.chars().filter(|c| !c.is_whitespace()).map(|c| latin_letter(c).unwrap_or(c));
            if !letters.eq(names.chars()) {
                return Err((line, msg!("diagram-columns", word = excerpt(text), last = column_name(width as u8 - 1))));
            }
        }
        rows.reverse();
        Ok(Self { rows })
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        (self.rows[0].1.len() as u8, self.rows.len() as u8)
    }

    pub fn line_of(&self, cell: Cell) -> usize {
        self.rows[usize::from(cell.row)].0
    }

    pub fn at(&self, cell: Cell) -> Option<Square> {
        self.rows.get(usize::from(cell.row))?.1.get(usize::from(cell.col)).copied()
    }
}

fn square(position: &Position, cell: Cell) -> Square {
    match position.board().terrain(cell) {
        Some(Terrain::Castle(_)) => Square::Castle,
        Some(Terrain::Village) => Square::Village,
        None => position.at(cell).map_or(Square::Empty, Square::Piece),
    }
}

/// With row numbers and column letters. `paint` may colour each square.
pub fn write(position: &Position, paint: impl Fn(Square, &str) -> String) -> String {
    let board = position.board();
    let (number_width, cell_width) = (board.rows().to_string().len(), column_name(board.cols() - 1).len() + 1);
    let row = |row: u8| {
        let squares = (0..board.cols()).map(|col| square(position, Cell::new(col, row)));
        let squares: String =
            squares.map(|square| paint(square, &format!("{:>cell_width$}", square.letter()))).collect();
        format!("{:>number_width$}{squares}\n", u16::from(row) + 1)
    };
    let letters: String = (0..board.cols()).map(|col| format!("{:>cell_width$}", column_name(col))).collect();
    (0..board.rows()).rev().map(row).collect::<String>() + &format!("{:number_width$}{letters}\n", "")
}
