//! Reading a whole scenario file.

use super::fields::{Fields, Reader};
use super::setup::Opening;
use crate::rules::turn::moves::Move;
use crate::rules::{Board, Cell, Range, ReadingChoices};
use crate::scenario::yaml::{self, Node, Value};
use crate::scenario::{Crop, Problem, Script, Source, Turn, View, spelling, with_variations};
use crate::words::{excerpt, msg};

const FORMAT: usize = 1;
const KEYS: [&str; 12] = [
    "format", "title", "caption", "board", "position", "unsure", "fragment", "rules", "view", "marks", "hold", "turns",
];

/// Reads a scenario. An error comes with the text that it points into.
pub fn scenario(source: Source) -> Result<Script, Box<(Problem, Source)>> {
    let root = yaml::parse(&source).and_then(|root| root.ok_or_else(|| source.start().problem(msg!("empty-file"))));
    match root.and_then(|root| Reader::new(&source).script(&root, &[])) {
        Ok(script) => Ok(Script { source, ..script }),
        Err(problem) => Err(Box::new((problem, source))),
    }
}

/// The same for a text that has been parsed already. `known` has, by their places, turns of the main line that have been
/// read before and have not changed. They give no warnings again.
pub fn scenario_from_tree(source: &Source, root: &Node, known: &[Option<&Turn>]) -> Result<Script, Problem> {
    Ok(Script { source: source.clone(), ..Reader::new(source).script(root, known)? })
}

impl Reader<'_> {
    fn script(mut self, root: &Node, known: &[Option<&Turn>]) -> Result<Script, Problem> {
        self.check_format(root)?;
        let fields = self.fields(root, &KEYS, "position: start")?;
        if fields.0.is_empty() {
            return Err(root.span.problem(msg!("empty-file")));
        }
        self.fragment = fields.read("fragment", |node| self.flag(node))?;
        let Opening { position, window, is_from_camps } = self.setup(fields.get("board"), fields.get("position"))?;
        let board = position.board().clone();
        let turns = fields.read("turns", |node| self.turns(node, &position, 0, known))?.unwrap_or_default();
        let view =
            fields.read("view", |node| self.fields(node, &View::KEYS, "crop: auto"))?.unwrap_or(Fields(Vec::new()));
        let crop = window.map(|window| Crop::To(widened(window, with_variations(&turns), &board)));
        let mut script = Script {
            title: fields.read("title", |node| self.text(node))?.unwrap_or_default(),
            opening: self.note(&fields, &board)?,
            has_standard_board: *board == Board::standard(),
            readings: fields.read("rules", |node| self.readings(node))?.unwrap_or_default(),
            view: self.view(&view, &board)?,
            has_own_crop: view.get("crop").is_some(),
            position,
            unsure: fields.read("unsure", |node| self.pieces(node, &board))?,
            window: window.map(|window| widened(window, turns.iter(), &board)),
            is_from_camps,
            is_said_to_be_whole: self.fragment == Some(false),
            turns,
            warnings: self.warnings.into_inner(),
            source: Source::default(),
        };
        script.view.crop = script.view.crop.or(crop);
        if let Some((node, turn)) = view.get("turn").zip(script.view.turn) {
            script.turn(turn).map_err(|missing| node.span.problem(missing))?;
        }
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

    /// Those of the fields that are keys of a view.
    pub fn view(&self, fields: &Fields, board: &Board) -> Result<View, Problem> {
        let mut view = View::default();
        for entry in fields.0.iter().filter(|entry| View::KEYS.contains(&entry.key)) {
            let values =
                if View::LISTS.contains(&entry.key) { entry.value.items() } else { std::slice::from_ref(entry.value) };
            values.iter().try_for_each(|value| self.parse(value, |text| view.set(entry.key, text, board)))?;
        }
        Ok(view)
    }
}

/// A window, grown to hold the cells outside it that the turns name, so that no move leaves the picture.
fn widened<'a>(window: Range, turns: impl Iterator<Item = &'a Turn>, board: &Board) -> Range {
    let named = |wanted: &Move| match *wanted {
        Move::Legs(ref corners) => corners.clone(),
        Move::Route { from, to } => vec![from, to],
        Move::March { range, direction, distance } => [range.low, range.high]
            .iter()
            .filter_map(|&cell| board.ray(cell, direction).take(distance).last())
            .collect(),
    };
    let turns: Vec<&Turn> = turns.collect();
    let moved = turns.iter().flat_map(|turn| &turn.orders.moves).flat_map(named);
    let placed = turns.iter().filter_map(|turn| turn.reset.as_deref()).flat_map(|reset| {
        let corners = reset.drawn.into_iter().flat_map(|drawn| [drawn.low, drawn.high]);
        reset.pieces.iter().map(|&(cell, _): &(Cell, _)| cell).chain(corners)
    });
    Range::around(moved.chain(placed).chain([window.low, window.high])).unwrap_or(window)
}
