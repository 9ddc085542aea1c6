//! A scenario once it has been read and checked.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Address, Problem, Source, Span, View, spelling};
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::Orders;
use crate::rules::{Aim, Board, Cell, Colour, Position, Range, ReadingChoices, Rule, Side};
use crate::words::{Message, Text, msg};

#[derive(Clone, Debug)]
pub struct Script {
    pub title: Text,
    /// The caption and marks of the opening position.
    pub opening: Note,
    pub position: Position,
    /// The doubtful cells of the opening position. Empty if they have all been checked, and None if nothing is said.
    pub unsure: Option<Vec<Cell>>,
    /// The part of the board in which the file plays, if its diagram is a window.
    pub window: Option<Range>,
    /// The opening position is the board's full camps.
    pub is_from_camps: bool,
    /// The file has `fragment: false`.
    pub is_said_to_be_whole: bool,
    /// The board is the standard one, whose sizes are assumed.
    pub has_standard_board: bool,
    pub readings: ReadingChoices,
    pub view: View,
    /// `view.crop` is the author's, and not just the window.
    pub has_own_crop: bool,
    /// The main line.
    pub turns: Vec<Turn>,
    pub warnings: Vec<Problem>,
    pub source: Source,
}

impl Script {
    /// The column, from 0, of the dashes under `turns`: where another turn has to be pasted.
    pub fn turn_indent(&self) -> usize {
        let line = self.turns.last().map(|turn| self.source.line(turn.places.turn.line));
        line.and_then(|line| line.find(|c| c != ' ').filter(|&dash| line[dash..].starts_with(spelling::is_dash)))
            .unwrap_or(2)
    }

    /// None for the opening position.
    pub fn turn(&self, address: Address) -> Result<Option<&Turn>, Message> {
        let (number, fork) = (address.number(), address.parent().parent());
        let Some(replaced) = (address.depth() > 0).then(|| self.turn(fork)).transpose()?.flatten() else {
            let turn = number.checked_sub(1).map(|index| self.turns.get(index));
            return turn
                .map(|turn| turn.ok_or_else(|| msg!("no-such-turn", turn = address, last = self.turns.len())))
                .transpose();
        };
        let ends = replaced.variations.iter().zip(1..).map(|(it, letter)| fork.child(letter).child(it.turns.len()));
        let turn = replaced.variations.get(address.parent().number() - 1).and_then(|it| it.turns.get(number - 1));
        let ends: Vec<Address> = if turn.is_some() { return Ok(turn) } else { ends.collect() };
        Err(msg!("no-such-variation", turn = address, fork = fork, count = ends.len(), ends = ends))
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        std::iter::once(&self.opening).chain(with_variations(&self.turns).flat_map(Turn::notes))
    }

    /// The title, and every caption and label.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        let marks = self.notes().flat_map(|note| &note.marks);
        let labels = marks.filter_map(|mark| if let MarkKind::Label(_, text) = &mark.kind { Some(text) } else { None });
        labels
            .chain(self.notes().map(|note| &note.caption))
            .chain(
                with_variations(&self.turns)
                    .flat_map(|turn| turn.variations.iter().map(|it| &it.caption).chain([&turn.ask])),
            )
            .chain([&self.title])
    }
}

/// These turns and those of their variations, in the order of the file.
pub fn with_variations(turns: &[Turn]) -> impl Iterator<Item = &Turn> {
    let mut waiting: Vec<&Turn> = turns.iter().rev().collect();
    std::iter::from_fn(move || {
        let turn = waiting.pop()?;
        waiting.extend(turn.variations.iter().flat_map(|variation| &variation.turns).rev());
        Some(turn)
    })
}

/// What is shown at one moment.
#[derive(Clone, Debug, Default)]
pub struct Note {
    pub caption: Text,
    pub marks: Vec<Mark>,
    /// Seconds.
    pub hold: f64,
}

#[derive(Clone, Debug)]
pub struct Turn {
    /// If the file names it.
    pub side: Option<Side>,
    pub reset: Option<Arc<Reset>>,
    pub orders: Orders,
    /// The table afterwards, which a dispute holds to even where the moves do not lead there.
    pub reach: Option<Arc<Reset>>,
    /// The doubtful cells of its `reach` and its `position`. Empty if they have all been checked.
    pub unsure: Option<Vec<Cell>>,
    pub is_what_if: bool,
    pub note: Note,
    /// Beside `orders.moves`; most moves have none.
    pub move_notes: Vec<Option<Box<Note>>>,
    pub result: Note,
    /// A question to put before the turn is shown.
    pub ask: Text,
    pub grade: Option<Grade>,
    pub claims: Vec<(Span, Claim)>,
    pub variations: Vec<Variation>,
    pub places: Places,
}

/// A line that is played instead of a turn.
#[derive(Clone, Debug)]
pub struct Variation {
    pub caption: Text,
    /// At least one.
    pub turns: Vec<Turn>,
}

/// The pieces as they really stood before a turn, or after it. It holds no board, so that a long game on a large one stays small.
#[derive(Debug, PartialEq)]
pub struct Reset {
    pub pieces: Vec<(Cell, Colour)>,
    pub is_fragment: bool,
    /// What its diagram draws, if it is one.
    pub drawn: Option<Range>,
    /// What was in sight.
    pub window: Option<Range>,
}

impl Reset {
    pub fn of(position: &Position) -> Self {
        let (is_fragment, window) = (position.is_fragment(), position.window());
        Self { pieces: position.pieces().collect(), is_fragment, drawn: window, window }
    }

    pub fn on(&self, board: &Arc<Board>) -> Position {
        let mut position = Position::empty(board.clone()).with_fragment(self.is_fragment, self.window);
        self.pieces.iter().for_each(|&(cell, colour)| position.put(cell, colour));
        position
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Grade {
    Mistake,
    Good,
}

impl Turn {
    /// One of which only the roll and the table afterwards are known. It is in no file, so all of it stands at `span`.
    pub fn reaching(side: Side, roll: Option<Roll>, photo: &Position, unsure: Vec<Cell>, span: Span) -> Self {
        Self {
            side: Some(side),
            reset: None,
            orders: Orders { roll, ..Orders::default() },
            reach: Some(Arc::new(Reset::of(photo))),
            unsure: Some(unsure),
            is_what_if: false,
            note: Note::default(),
            move_notes: Vec::new(),
            result: Note::default(),
            ask: Text::default(),
            grade: None,
            claims: Vec::new(),
            variations: Vec::new(),
            places: Places {
                turn: span,
                side: span,
                roll: span,
                remove: span,
                reach: span,
                moves: Vec::new(),
                rams: Vec::new(),
            },
        }
    }

    /// Nobody wrote its moves down, so what it did is worked out from the tables before and after it.
    pub fn is_known_by_tables(&self) -> bool {
        self.reach.is_some() && self.orders.moves.is_empty() && !self.orders.is_pass
    }

    /// The position under `reach`, for a turn of `side` that begins in `start`.
    pub fn table_after(&self, start: &Position, side: Side) -> Option<Position> {
        Some(start.as_in(&self.reach.as_ref()?.on(start.board()), side))
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        [&self.note].into_iter().chain(self.move_notes.iter().filter_map(Option::as_deref)).chain([&self.result])
    }

    pub fn expected_violation(&self) -> Option<Rule> {
        self.claims.iter().find_map(|(_, claim)| if let Claim::Illegal(rule) = claim { Some(*rule) } else { None })
    }
}

/// Where a turn's parts stand in the file. A part that is left out has the turn's own place.
#[derive(Clone, Debug)]
pub struct Places {
    pub turn: Span,
    pub side: Span,
    pub roll: Span,
    pub remove: Span,
    pub reach: Span,
    pub moves: Vec<Span>,
    pub rams: Vec<Span>,
}

/// One line of `expect`. Lists are sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Steps(usize),
    Removed(Vec<Cell>),
    RemovedCount(usize),
    Spared(Vec<Cell>),
    Rams(Vec<Aim>),
    Winner(Option<Side>),
    /// Whether each of these sides has its Contour closed.
    Contour(Vec<(Side, bool)>),
    Position(Vec<(Cell, Colour)>),
    Illegal(Rule),
}

impl Claim {
    pub fn key(&self) -> &'static str {
        match self {
            Self::Steps(_) => "steps",
            Self::Removed(_) | Self::RemovedCount(_) => "removed",
            Self::Spared(_) => "spared",
            Self::Rams(_) => "rams",
            Self::Winner(_) => "winner",
            Self::Contour(_) => "contour",
            Self::Position(_) => "position",
            Self::Illegal(_) => "illegal",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub kind: MarkKind,
    /// Red, green and blue; left out, the theme chooses.
    pub colour: Option<[u8; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MarkKind {
    Circle(Vec<Range>),
    Cross(Vec<Range>),
    Area(Vec<Range>),
    Arrow(Vec<Cell>),
    Label(Cell, Text),
    Contour(Side),
}

/// A position and a script of turns, read and checked but not yet played.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) name: String,
    /// Where a theme file that it names is looked for.
    pub(crate) folder: PathBuf,
    pub(crate) script: Script,
}
