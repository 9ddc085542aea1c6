//! Reading `board` and `position`.

use std::sync::Arc;

use super::fields::{Fields, Reader};
use crate::limits;
use crate::rules::table::board::PastEdge;
use crate::rules::{Board, Cell, Colour, Position, Range, Side, Terrain};
use crate::scenario::notation;
use crate::scenario::notation::diagram::{self, Diagram, Square};
use crate::scenario::yaml::{Node, Style, Value};
use crate::scenario::{Problem, Reset, Span, spelling};
use crate::words::{Arg, Message, msg};

/// A diagram and where it stands in the file.
struct PlacedDiagram<'n> {
    diagram: Diagram,
    node: &'n Node,
    /// It may show only a part of the board.
    is_window: bool,
}

/// The opening position, on its board.
pub struct Opening {
    pub position: Position,
    /// The part of the board that its diagram draws, if that is not all.
    pub window: Option<Range>,
    pub is_from_camps: bool,
}

impl Reader<'_> {
    pub fn setup(&self, board: Option<&Node>, position: Option<&Node>) -> Result<Opening, Problem> {
        let placed = position.map(|node| self.diagram(node)).transpose()?.flatten();
        let size = placed.as_ref().filter(|placed| placed.diagram.starts_at_a1()).map(|placed| placed.diagram.size());
        let mut read_board = match board {
            Some(node) => self.board(node, size)?,
            None => size.map_or_else(Board::standard, |(cols, rows)| Board::plain(cols, rows)),
        };
        if let Some(placed) = &placed {
            self.adopt_terrain(placed, &mut read_board)?;
        }
        if size.is_some() && !board.map(|node| self.states_size(node)).transpose()?.unwrap_or(false) {
            read_board.set_past_edge(self.past_edge_of_diagram(&read_board));
        }
        let read_board = Arc::new(read_board);
        let pieces = match position {
            Some(node) => self.position(node, &read_board)?,
            None => self.fill_camps(&read_board, board.map_or(self.source.start(), |node| node.span))?,
        };
        let window = placed.map(|placed| placed.diagram.range()).filter(|&drawn| drawn != read_board.range());
        Ok(Opening {
            position: pieces.with_fragment(self.fragment.unwrap_or(window.is_some()), window),
            window,
            is_from_camps: position.is_none_or(|node| self.is(node, is_start)),
        })
    }

    fn states_size(&self, board: &Node) -> Result<bool, Problem> {
        Ok(matches!(board.value, Value::Scalar(..)) || self.board_fields(board)?.get("size").is_some())
    }

    /// A diagram is a board of its own if it is as large as the standard one, or has both castles in places of its own.
    fn past_edge_of_diagram(&self, drawn: &Board) -> PastEdge {
        let standard = Board::standard();
        let castles = Side::ALL.map(|side| drawn.castle(side));
        let has_own_castles = !castles.contains(&None) && castles != Side::ALL.map(|side| standard.castle(side));
        match self.fragment {
            _ if drawn.contains(standard.range().high) => PastEdge::Nothing,
            Some(true) => PastEdge::Unknown,
            _ if has_own_castles => PastEdge::Nothing,
            Some(false) => PastEdge::EmptyCells,
            None => PastEdge::Unknown,
        }
    }

    /// A turn's `position`.
    pub fn reset(&self, node: &Node, opening: &Position) -> Result<Reset, Problem> {
        self.table(node, self.diagram(node)?, opening)
    }

    /// A photo of the corner at a1 may follow one of the whole game, so here numbers and letters make a window.
    pub fn reach(&self, node: &Node, opening: &Position) -> Result<Reset, Problem> {
        let is_corner = |diagram: &Diagram| diagram.is_labelled && opening.board().contains(diagram.range().high);
        let placed =
            self.diagram(node)?.map(|it| PlacedDiagram { is_window: it.is_window || is_corner(&it.diagram), ..it });
        self.table(node, placed, opening)
    }

    /// Without a diagram to tell, it is as much of the game as the opening position is.
    fn table(&self, node: &Node, placed: Option<PlacedDiagram>, opening: &Position) -> Result<Reset, Problem> {
        let board = opening.board();
        let pieces = placed.as_ref().map_or_else(|| self.position(node, board), |placed| self.drawn(placed, board))?;
        let (pieces, drawn) = (pieces.pieces().collect(), placed.map(|placed| placed.diagram.range()));
        let is_fragment =
            drawn.map_or(opening.is_fragment() && !self.is(node, is_start), |drawn| drawn != board.range());
        Ok(Reset {
            pieces,
            is_fragment: self.fragment.unwrap_or(is_fragment),
            drawn,
            window: drawn.or(opening.window()),
        })
    }

    fn drawn(&self, placed: &PlacedDiagram, board: &Arc<Board>) -> Result<Position, Problem> {
        self.check_terrain(placed, board)?;
        let piece = |cell| match placed.diagram.at(cell) {
            Some(Square::Piece(colour)) => Some((cell, colour, ())),
            _ => None,
        };
        place(board, placed.diagram.range().cells().filter_map(piece))
            .map_err(|(cell, (), message)| self.at_cell(placed, cell, message))
    }

    /// A position on a board that is already known.
    pub fn position(&self, node: &Node, board: &Arc<Board>) -> Result<Position, Problem> {
        if let Some(placed) = self.diagram(node)? {
            return self.drawn(&placed, board);
        }
        if self.is(node, is_start) {
            if Colour::ALL.iter().all(|&colour| board.camp(colour).is_none()) {
                self.warn(node.span.problem(msg!("start-without-camps")));
            }
            return self.fill_camps(board, node.span);
        }
        let mut ranges = Vec::new();
        for entry in self.entries(node, "red: a1:a9", spelling::colour)? {
            ranges.extend(
                self.placed_ranges(entry.value, board)?.into_iter().map(|(span, range)| (range, entry.key, span)),
            );
        }
        let pieces =
            ranges.into_iter().flat_map(|(range, colour, span)| range.cells().map(move |cell| (cell, colour, span)));
        place(board, pieces).map_err(|(cell, span, message)| self.source.find(span, &cell.to_string()).problem(message))
    }

    fn fill_camps(&self, board: &Arc<Board>, span: Span) -> Result<Position, Problem> {
        let camp = |colour| board.camp(colour).into_iter().flat_map(Range::cells).map(move |cell| (cell, colour, ()));
        place(board, Colour::ALL.into_iter().flat_map(camp)).map_err(|(_, (), message)| span.problem(message))
    }

    fn board(&self, node: &Node, drawn_size: Option<(u8, u8)>) -> Result<Board, Problem> {
        if let Value::Scalar(text, _) = &node.value {
            return match text.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
                true => self.parse(node, notation::size).map(|(cols, rows)| Board::plain(cols, rows)),
                false if spelling::word(text) == "война-роз" => Ok(Board::standard()),
                false => self
                    .parse(node, |text| spelling::one_of(text, &[Board::STANDARD_NAME], msg!("what-board")))
                    .map(|_| Board::standard()),
            };
        }
        let fields = self.board_fields(node)?;
        let size = fields.read("size", |node| self.parse(node, notation::size))?.or(drawn_size);
        let (cols, rows) = size.ok_or_else(|| node.span.problem(msg!("board-needs-size")))?;
        self.furnish(Board::plain(cols, rows), &fields)
    }

    fn board_fields<'n>(&self, node: &'n Node) -> Result<Fields<'n>, Problem> {
        self.fields(node, &["size", "castles", "villages", "camps"], "size: 9x14")
    }

    fn furnish(&self, mut board: Board, fields: &Fields) -> Result<Board, Problem> {
        for entry in
            fields.read("castles", |node| self.entries(node, "red-black: d1:e2", spelling::side))?.unwrap_or_default()
        {
            let castle = self.parse(entry.value, |text| notation::range(text, &board))?;
            if (castle.cols(), castle.rows()) != (2, 2) {
                return Err(entry.value.span.problem(msg!("castle-size", range = castle)));
            }
            if let Some(cell) = castle.cells().find(|&cell| board.terrain(cell).is_some()) {
                return Err(entry.value.span.problem(msg!("terrain-overlap", cell = cell)));
            }
            board.set_castle(entry.key, castle);
        }
        for (span, range) in fields.read("villages", |node| self.placed_ranges(node, &board))?.unwrap_or_default() {
            for cell in range.cells() {
                if matches!(board.terrain(cell), Some(Terrain::Castle(_))) {
                    return Err(span.problem(msg!("terrain-overlap", cell = cell)));
                }
                board.set_village(cell);
            }
        }
        for entry in
            fields.read("camps", |node| self.entries(node, "red: b2:g7", spelling::colour))?.unwrap_or_default()
        {
            let camp = self.parse(entry.value, |text| notation::range(text, &board))?;
            board.set_camp(entry.key, camp);
        }
        Ok(board)
    }

    /// The diagram, if the position is one.
    fn diagram<'n>(&self, node: &'n Node) -> Result<Option<PlacedDiagram<'n>>, Problem> {
        let Value::Scalar(text, style) = &node.value else { return Ok(None) };
        if is_start(text) {
            return Ok(None);
        }
        let span = node.span;
        let is_folded = *style == Style::Folded || (*style != Style::Literal && span.end_line > span.line);
        if is_folded && !self.is_wrapped(text, *style, span) {
            let first = if self.source.line(span.line).contains(':') {
                span
            } else {
                Span::on_line(span.line - 1, 1, "position".len())
            };
            return Err(first.problem(msg!("diagram-needs-bar")));
        }
        if let Style::Plain { cut } = *style {
            let comment = self.source.line(span.line).split_once(" #").map(|(_, comment)| comment.trim());
            let is_cut = cut && comment.is_some_and(|rest| rest.is_empty() || diagram::looks_like_row(rest));
            if is_cut || self.is_lost_row(span.line - 1) || self.is_lost_row(span.line + 1) {
                return Err(span.problem(msg!("diagram-cut-by-comment")));
            }
            if text.len() > 3 && text.chars().all(char::is_alphabetic) && Diagram::parse(text).is_err() {
                self.parse(node, |text| spelling::one_of(text, &["start"], msg!("what-position")))?;
            }
        }
        let diagram = Diagram::parse(text).map_err(|(line, message)| self.line_of(node, line).problem(message))?;
        Ok(Some(PlacedDiagram { is_window: !diagram.starts_at_a1(), diagram, node }))
    }

    /// Whether a diagram on several lines is as a program writes it: quoted with its breaks, or one long row.
    fn is_wrapped(&self, text: &str, style: Style, span: Span) -> bool {
        let cells = |line: usize| self.source.line(line).split_whitespace().count();
        let is_one_row = (span.line..span.end_line).all(|line| self.source.is_full(line))
            && (span.line + 1..=span.end_line)
                .any(|line| cells(line) + 1 != cells(span.line) && cells(line) != cells(span.line));
        style != Style::Folded && (is_one_row || (style == Style::Quoted && text.contains('\n')))
    }

    /// The place of a line of a diagram's text.
    fn line_of(&self, node: &Node, line: usize) -> Span {
        let Value::Scalar(_, Style::Literal) = &node.value else { return node.span };
        // A block's place is that of its `|`.
        let number = node.span.line + 1 + line;
        let row = self.source.line(number);
        Span::on_line(number, row.len() - row.trim_start_matches(' ').len() + 1, row.trim().chars().count())
    }

    fn at_cell(&self, placed: &PlacedDiagram, cell: Cell, message: Message) -> Problem {
        self.line_of(placed.node, placed.diagram.line_of(cell)).problem(message)
    }

    fn check_size(&self, placed: &PlacedDiagram, board: &Board) -> Result<(), Problem> {
        let (cols, rows) = placed.diagram.size();
        let drawn = placed.diagram.range();
        let is_window = placed.is_window;
        // From a1, a small diagram is more often a slip than a window, so it takes the word of `fragment`.
        if drawn == board.range() || (board.contains(drawn.high) && (is_window || self.fragment == Some(true))) {
            return Ok(());
        } else if is_window {
            let message = msg!("window-off-board", window = drawn, last = board.range().high);
            return Err(self.at_cell(placed, drawn.high, message));
        }
        let message = msg!(
            if board.contains(drawn.high) { "diagram-too-small" } else { "diagram-size" },
            drawn = format!("{cols}x{rows}"),
            board = format!("{}x{}", board.cols(), board.rows())
        );
        Err(self.at_cell(placed, drawn.high, message))
    }

    /// Gives the board the terrain that only the diagram shows.
    fn adopt_terrain(&self, placed: &PlacedDiagram, board: &mut Board) -> Result<(), Problem> {
        self.check_size(placed, board)?;
        let has_villages = board.range().cells().any(|cell| board.terrain(cell) == Some(Terrain::Village));
        let had_castle = Side::ALL.map(|side| board.castle(side).is_some());
        for cell in placed.diagram.range().cells() {
            match placed.diagram.at(cell).filter(|_| board.terrain(cell).is_none()) {
                Some(Square::Village) if !has_villages => board.set_village(cell),
                Some(Square::Castle) if had_castle != [true; 2] => {
                    let castle = Range::between(cell, Cell::new(cell.col + 1, cell.row + 1));
                    if !castle
                        .cells()
                        .all(|cell| placed.diagram.at(cell) == Some(Square::Castle) && board.terrain(cell).is_none())
                    {
                        return Err(self.at_cell(placed, cell, msg!("diagram-castle-shape", cell = cell)));
                    }
                    let (bottom, rows) = (usize::from(cell.row), usize::from(board.rows()));
                    let side = match (2 * (bottom + 2) <= rows, 2 * bottom >= rows) {
                        (true, _) => Side::RedBlack,
                        (_, true) => Side::SilverGold,
                        _ => return Err(self.at_cell(placed, cell, msg!("diagram-castle-middle", range = castle))),
                    };
                    match board.castle(side) {
                        None => board.set_castle(side, castle),
                        Some(_) if had_castle[side as usize] => {}
                        Some(_) => return Err(self.at_cell(placed, cell, msg!("diagram-castle-twice", side = side))),
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A diagram may leave out all castles or all villages, but may not draw them otherwise.
    fn check_terrain(&self, placed: &PlacedDiagram, board: &Board) -> Result<(), Problem> {
        self.check_size(placed, board)?;
        for kind in [Square::Castle, Square::Village] {
            let is_drawn = |cell| placed.diagram.at(cell) == Some(kind);
            let is_there = |cell| {
                board.terrain(cell).is_some_and(|terrain| (terrain == Terrain::Village) == (kind == Square::Village))
            };
            let differs = placed.diagram.range().cells().find(|&cell| is_drawn(cell) != is_there(cell));
            if let Some(cell) = differs.filter(|_| placed.diagram.range().cells().any(is_drawn)) {
                return Err(self.at_cell(placed, cell, msg!("diagram-terrain", cell = cell)));
            }
        }
        Ok(())
    }
}

fn is_start(text: &str) -> bool {
    matches!(spelling::word(text).as_str(), "start" | "старт" | "начало" | "начальная")
}

/// Puts pieces on the board. An error gives back the cell and what came with it.
fn place<T>(
    board: &Arc<Board>,
    pieces: impl Iterator<Item = (Cell, Colour, T)>,
) -> Result<Position, (Cell, T, Message)> {
    let mut position = Position::empty(board.clone());
    for (count, (cell, colour, origin)) in pieces.enumerate() {
        if count == limits::PIECES {
            return Err((cell, origin, msg!("limit-pieces", limit = Arg::Limit(limits::PIECES))));
        } else if position.at(cell).is_some() {
            return Err((cell, origin, msg!("two-pieces", cell = cell)));
        } else if board.terrain(cell).is_some() {
            return Err((cell, origin, msg!("piece-on-terrain", cell = cell)));
        }
        position.put(cell, colour);
    }
    Ok(position)
}
