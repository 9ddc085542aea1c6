//! A position drawn in text.

use super::spelling::{is_invisible, latin_letter};
use crate::limits;
use crate::rules::table::cell::column_name;
use crate::rules::{Cell, Colour, Position, Range, Terrain};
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

    pub fn on(position: &Position, cell: Cell) -> Self {
        match position.board().terrain(cell) {
            Some(Terrain::Castle(_)) => Self::Castle,
            Some(Terrain::Village) => Self::Village,
            None => position.at(cell).map_or(Self::Empty, Self::Piece),
        }
    }

    pub fn of(letter: char) -> Option<Self> {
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
    /// Its bottom left cell, as its numbers and letters name it.
    origin: Cell,
    /// It has both row numbers and column letters.
    pub is_labelled: bool,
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

/// Words after `#`, such as those that `show` prints under a diagram.
pub fn is_comment(line: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|&c| c.is_alphabetic() && Square::of(c).is_none()).count() >= 4;
    line.starts_with('#') && line.split_whitespace().any(is_word)
}

/// The first of the columns that a line names in order, if that is what it does. `width` is their number, if known.
fn first_column(line: &str, width: Option<usize>) -> Option<u8> {
    let letters: String = line.chars().filter(|c| !c.is_whitespace()).map(latin_letter).collect::<Option<_>>()?;
    (0..limits::BOARD_SIDE as u8).find(|&first| {
        let mut rest = letters.as_str();
        let named = (first..limits::BOARD_SIDE as u8)
            .map_while(|col| rest.strip_prefix(&column_name(col)).map(|after| rest = after))
            .count();
        rest.is_empty() && width.is_none_or(|width| width == named)
    })
}

/// Whether the first or last of several lines is meant as column letters. `r s` could be two pieces, and is,
/// unless the rows have numbers and it has none.
fn is_lettering(line: &str, has_numbered_rows: bool) -> bool {
    let letters = || line.chars().filter(|c| !c.is_whitespace());
    let strangers = letters().filter(|&c| Square::of(c).is_none() && !matches!(c, 'C' | 'c')).count();
    let is_in_order = first_column(line, None).is_some();
    letters().all(|c| latin_letter(c).is_some())
        && ((is_in_order && (has_numbered_rows || !looks_like_row(line))) || 2 * strangers > letters().count())
}

/// How many rows of the board lie below the diagram, by what most of its numbers say. So a mistyped one is blamed.
fn rows_below(rows: &[Row], numbered: [bool; 2]) -> usize {
    let end = usize::from(!numbered[0]);
    let vote = |(row, own): (&Row, usize)| row.numbers[end].parse::<usize>().ok()?.checked_sub(own);
    let votes: Vec<usize> = rows.iter().rev().zip(1..).filter(|_| numbered[end]).filter_map(vote).collect();
    let support = |below: &usize| (votes.iter().filter(|&other| other == below).count(), *below == 0);
    votes.iter().copied().max_by_key(support).unwrap_or(0)
}

impl Diagram {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let lines = text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty());
        let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !is_comment(line)).collect();
        let has_numbers = lines.iter().any(|(_, line)| line.contains(|c: char| c.is_ascii_digit()));
        let is_outer = |line: usize| lines.len() > 1 && (line == lines[0].0 || line == lines[lines.len() - 1].0);
        let (letter_lines, rows): (Vec<_>, Vec<_>) = lines.iter().copied().partition(|&(line, text)| {
            text.chars().next().and_then(latin_letter) == Some('a')
                || (is_outer(line) && is_lettering(text, has_numbers))
        });
        if let Some(&(line, _)) = rows.get(limits::BOARD_SIDE) {
            return Err((line, msg!("limit-board", limit = limits::BOARD_SIDE)));
        }
        let rows: Vec<Row> = rows.into_iter().map(|(line, text)| Row::split(line, text)).collect();
        // A column of З typed as 3 is no numbering, unless the third row is among others, or alone with column letters.
        let is_number = |digit: u8| digit != b'3' || (rows.len() == 1 && !letter_lines.is_empty());
        let numbered = [0, 1].map(|end| rows.iter().any(|row| row.numbers[end].bytes().any(is_number)));
        let below = rows_below(&rows, numbered);
        if below > limits::BOARD_SIDE - rows.len() {
            return Err((rows[0].line, msg!("limit-board", limit = limits::BOARD_SIDE)));
        }
        let read = |(index, row): (usize, &Row)| match row.read(below + rows.len() - index, numbered) {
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
        let mut left = None;
        for (line, text) in letter_lines {
            let first = first_column(text, Some(width)).filter(|&first| left.is_none_or(|left| left == first));
            left = Some(first.ok_or_else(|| {
                let first = left.or_else(|| first_column(text.split_whitespace().next()?, None)).unwrap_or(0);
                let [first, last] = [first, first + (width - 1) as u8].map(column_name);
                (line, msg!("diagram-columns", word = excerpt(text), first = first, last = last))
            })?);
        }
        rows.reverse();
        Ok(Self {
            rows,
            origin: Cell::new(left.unwrap_or(0), below as u8),
            is_labelled: left.is_some() && numbered != [false; 2],
        })
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        (self.rows[0].1.len() as u8, self.rows.len() as u8)
    }

    /// The cells that it draws.
    pub fn range(&self) -> Range {
        let (cols, rows) = self.size();
        Range::between(self.origin, Cell::new(self.origin.col + (cols - 1), self.origin.row + (rows - 1)))
    }

    pub fn starts_at_a1(&self) -> bool {
        self.origin == Cell::new(0, 0)
    }

    /// The line of one of its own cells.
    pub fn line_of(&self, cell: Cell) -> usize {
        self.rows[usize::from(cell.row - self.origin.row)].0
    }

    pub fn at(&self, cell: Cell) -> Option<Square> {
        let (col, row) = (cell.col.checked_sub(self.origin.col)?, cell.row.checked_sub(self.origin.row)?);
        self.rows.get(usize::from(row))?.1.get(usize::from(col)).copied()
    }
}

/// With row numbers and column letters. `paint` may colour each square.
pub fn write(position: &Position, paint: impl Fn(Square, &str) -> String) -> String {
    write_window(position, position.board().range(), paint)
}

/// The same for a part of the board.
pub fn write_window(position: &Position, window: Range, paint: impl Fn(Square, &str) -> String) -> String {
    let Range { low, high } = window;
    let (number_width, cell_width) = ((high.row + 1).to_string().len(), column_name(high.col).len() + 1);
    let row = |row: u8| {
        let squares = (low.col..=high.col).map(|col| Square::on(position, Cell::new(col, row)));
        let squares: String =
            squares.map(|square| paint(square, &format!("{:>cell_width$}", square.letter()))).collect();
        format!("{:>number_width$}{squares}\n", u16::from(row) + 1)
    };
    let letters: String = (low.col..=high.col).map(|col| format!("{:>cell_width$}", column_name(col))).collect();
    (low.row..=high.row).rev().map(row).collect::<String>() + &format!("{:number_width$}{letters}\n", "")
}
