//! Reading a whole scenario file.

use super::fields::Reader;
use super::setup::Opening;
use crate::rules::turn::moves::Move;
use crate::rules::{Board, Cell, Range, ReadingChoices};
use crate::scenario::notation::length::Length;
use crate::scenario::notation::{self, Misspelt};
use crate::scenario::yaml::{self, Node, Value};
use crate::scenario::{Crop, Panels, Part, Parts, Problem, Script, Source, Turn, View, spelling, theme_name};
use crate::words::{excerpt, msg};

const FORMAT: usize = 1;
const KEYS: [&str; 11] =
    ["format", "title", "caption", "board", "position", "fragment", "rules", "view", "marks", "hold", "turns"];

/// Reads a scenario. An error comes with the text that it points into.
pub fn scenario(source: Source) -> Result<Script, Box<(Problem, Source)>> {
    match Reader::new(&source).script() {
        Ok(script) => Ok(Script { source, ..script }),
        Err(problem) => Err(Box::new((problem, source))),
    }
}

impl Reader<'_> {
    fn script(mut self) -> Result<Script, Problem> {
        let root = yaml::parse(self.source)?.ok_or_else(|| self.source.start().problem(msg!("empty-file")))?;
        self.check_format(&root)?;
        let fields = self.fields(&root, &KEYS, "position: start")?;
        if fields.0.is_empty() {
            return Err(root.span.problem(msg!("empty-file")));
        }
        self.fragment = fields.read("fragment", |node| self.flag(node))?;
        let Opening { position, window, is_from_camps } = self.setup(fields.get("board"), fields.get("position"))?;
        let board = position.board().clone();
        let turns = fields.read("turns", |node| self.turns(node, &position))?.unwrap_or_default();
        let window = window.map(|window| widened(window, &turns, &board));
        let mut script = Script {
            title: fields.read("title", |node| self.text(node))?.unwrap_or_default(),
            opening: self.note(&fields, &board)?,
            has_standard_board: *board == Board::standard(),
            readings: fields.read("rules", |node| self.readings(node))?.unwrap_or_default(),
            view: fields.read("view", |node| self.view(node, &board, turns.len()))?.unwrap_or_default(),
            position,
            window,
            is_from_camps,
            is_said_to_be_whole: self.fragment == Some(false),
            turns,
            warnings: self.warnings.into_inner(),
            source: Source::default(),
        };
        script.view.crop = script.view.crop.or(window.map(Crop::To));
        Ok(script)
    }

    /// Comes before all else, since a newer format may have keys that we do not know.
    fn check_format(&self, root: &Node) -> Result<(), Problem> {
        let Value::Map(items, _) = &root.value else { return Ok(()) };
        let is_format = |pair: &&[Node]| {
            self.is(&pair[0], |key| spelling::word(key) == "format") && !matches!(pair[1].value, Value::Missing)
        };
        let Some(pair) = items.chunks_exact(2).find(is_format) else { return Ok(()) };
        self.parse(&pair[1], |text| match text.trim().parse::<f64>() {
            Ok(format) if format == FORMAT as f64 => Ok(()),
            Ok(format) if format > FORMAT as f64 => Err(msg!("newer-format", format = excerpt(text), known = FORMAT)),
            _ => Err(msg!("bad-format", known = FORMAT)),
        })
    }

    fn readings(&self, node: &Node) -> Result<ReadingChoices, Problem> {
        let mut choices = ReadingChoices::default();
        for entry in self.entries(node, "flank: opposite", spelling::reading)? {
            choices.set(entry.key, self.parse(entry.value, |text| spelling::reading_choice(entry.key, text))?);
        }
        Ok(choices)
    }

    fn view(&self, node: &Node, board: &Board, turns: usize) -> Result<View, Problem> {
        let fields = self.fields(node, &View::KEYS, "crop: auto")?;
        let flag = |key| fields.read(key, |node| self.flag(node));
        let turn = |node| match self.count(node)? {
            turn if turn > turns => Err(node.span.problem(msg!("no-such-turn", turn = turn, last = turns))),
            turn => Ok(turn),
        };
        let panel =
            |text: &str| spelling::one_of(text, &Panels::NAMES, msg!("what-value")).map(|index| Panels::ALL[index]);
        let parts = |key| {
            let lists = fields.get(key).into_iter().flat_map(Node::items).map(|item| self.parse(item, Part::list));
            lists.collect::<Result<Vec<Vec<Part>>, Problem>>().map(|lists| lists.concat())
        };
        Ok(View {
            cell: fields.read("cell", |node| self.parse(node, Length::parse))?,
            text: fields.read("text", |node| self.parse(node, Length::parse_with_unit))?,
            parts: Parts::of(&parts("hide")?, &parts("show")?)
                .map_err(|both| fields.get("show").unwrap_or(node).span.problem(both))?,
            crop: fields.read("crop", |node| self.parse(node, |text| Crop::parse(text, board)))?,
            flip: flag("flip")?,
            theme: fields.read("theme", |node| self.parse(node, theme_name))?,
            coordinates: flag("coordinates")?,
            lang: fields.read("lang", |node| self.parse(node, spelling::lang))?,
            bare: flag("bare")?,
            turn: fields.read("turn", turn)?,
            panel: fields.read("panel", |node| self.parse(node, panel))?,
        })
    }
}

/// A window, grown to hold the cells outside it that the turns name, so that no move leaves the picture.
fn widened(window: Range, turns: &[Turn], board: &Board) -> Range {
    let named = |wanted: &Move| match *wanted {
        Move::Legs(ref corners) => corners.clone(),
        Move::Route { from, to } => vec![from, to],
        Move::March { range, direction, distance } => [range.low, range.high]
            .iter()
            .filter_map(|&cell| board.ray(cell, direction).take(distance).last())
            .collect(),
    };
    let moved = turns.iter().flat_map(|turn| &turn.orders.moves).flat_map(named);
    let placed = turns.iter().filter_map(|turn| turn.reset.as_deref()).flat_map(|reset| {
        let corners = reset.drawn.into_iter().flat_map(|drawn| [drawn.low, drawn.high]);
        reset.pieces.iter().map(|&(cell, _): &(Cell, _)| cell).chain(corners)
    });
    Range::around(moved.chain(placed).chain([window.low, window.high])).unwrap_or(window)
}

impl Crop {
    pub fn parse(text: &str, board: &Board) -> Result<Self, Misspelt> {
        match spelling::word(text).as_str() {
            "auto" | "авто" => Ok(Self::Auto),
            "follow" => Ok(Self::Follow),
            _ if spelling::is_none(text) => Ok(Self::Whole),
            _ => notation::range(text, board).map(Self::To),
        }
    }
}
