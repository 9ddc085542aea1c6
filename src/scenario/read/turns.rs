//! Reading `turns`.

use std::sync::Arc;

use super::fields::{Fields, Reader};
use crate::limits;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Board, Cell, Position};
use crate::scenario::yaml::{Node, Value};
use crate::scenario::{Grade, Note, Places, Problem, Span, Turn, Variation, notation, spelling};
use crate::words::{Arg, Message, msg};

const KEYS: [&str; 18] = [
    "side",
    "roll",
    "moves",
    "remove",
    "rams",
    "pass",
    "caption",
    "marks",
    "hold",
    "result",
    "undo",
    "ask",
    "grade",
    "expect",
    "position",
    "reach",
    "unsure",
    "variations",
];

impl Reader<'_> {
    /// `depth` counts the variations around them. Those that are `known` are not read again.
    pub fn turns(
        &self,
        node: &Node,
        opening: &Position,
        depth: usize,
        known: &[Option<&Turn>],
    ) -> Result<Vec<Turn>, Problem> {
        if let Some(extra) = node.items().get(limits::TURNS - self.turns_read.get()) {
            return Err(extra.span.problem(msg!("limit-turns", limit = Arg::Limit(limits::TURNS))));
        }
        self.turns_read.update(|count| count + node.items().len());
        let read = |(index, item): (usize, &Node)| match (known.get(index), &item.value) {
            // The turns of its variations would have to be counted.
            (Some(Some(turn)), Value::Map(keys, _)) if turn.variations.is_empty() && !keys.is_empty() => {
                Ok(moved_to_line(turn, keys[0].span.line))
            }
            _ => self.turn(item, opening, depth),
        };
        node.items().iter().enumerate().map(read).collect()
    }

    fn variations(&self, node: &Node, opening: &Position, depth: usize) -> Result<Vec<Variation>, Problem> {
        let variation = |(index, item): (usize, &Node)| {
            if index == limits::VARIATIONS || depth > limits::VARIATION_DEPTH {
                let message = msg!("limit-variations", count = limits::VARIATIONS, depth = limits::VARIATION_DEPTH);
                return Err(item.span.problem(message));
            }
            let key = |name: &str| match spelling::one_of(name, &["caption", "turns"], msg!("what-key")) {
                Err(_) if KEYS.iter().any(|key| spelling::is_key(name, key)) => Err(msg!("variation-needs-turns")),
                found => found.map(|index| ["caption", "turns"][index]),
            };
            let fields = Fields(self.entries(item, "- turns: [{moves: [d1-d5]}]", key)?);
            let turns =
                fields.read("turns", |node| self.turns(node, opening, depth, &[]))?.filter(|turns| !turns.is_empty());
            Ok(Variation {
                caption: fields.read("caption", |node| self.text(node))?.unwrap_or_default(),
                turns: turns.ok_or_else(|| item.span.problem(msg!("variation-needs-turns")))?,
            })
        };
        node.items().iter().enumerate().map(variation).collect()
    }

    fn turn(&self, node: &Node, opening: &Position, depth: usize) -> Result<Turn, Problem> {
        let board = opening.board();
        let fields = self.fields(node, &KEYS, "- moves: [d1-d5]")?;
        let move_nodes = fields.get("moves").map(|node| node.items()).unwrap_or_default();
        let (moves, move_notes): (Vec<Move>, _) =
            move_nodes.iter().map(|node| self.noted_move(node, board)).collect::<Result<_, Problem>>()?;
        let side = fields.read("side", |node| self.parse(node, spelling::side))?;
        let named_rams = fields.get("rams").filter(|node| !self.is(node, spelling::is_all));
        let (ram_places, aims) =
            named_rams.map(|node| self.aims(node, board)).transpose()?.unwrap_or_default().into_iter().unzip();
        let remove = fields.get("remove").filter(|node| !self.is(node, spelling::is_all));
        let turn_place = fields.0.first().map_or(node.span, |entry| entry.key_span);
        let place = |key: &str| fields.get(key).map_or(turn_place, |node| node.span);
        Ok(Turn {
            side,
            reset: fields.read("position", |node| self.reset(node, opening))?.map(Arc::new),
            orders: Orders {
                roll: fields.read("roll", |node| self.roll(node))?,
                is_pass: self.is_pass(&fields)?,
                moves,
                rams: fields.get("rams").map(|_| if named_rams.is_some() { Choice::Listed(aims) } else { Choice::All }),
                remove: remove.map_or(Ok(Choice::All), |node| self.pieces(node, board).map(Choice::Listed))?,
            },
            reach: fields.read("reach", |node| self.reach(node, opening))?.map(Arc::new),
            unsure: self.unsure(&fields, board)?,
            is_what_if: fields.read("undo", |node| self.flag(node))?.unwrap_or(false),
            note: self.note(&fields, board)?,
            move_notes,
            ask: fields.read("ask", |node| self.text(node))?.unwrap_or_default(),
            grade: fields.read("grade", |node| self.parse(node, grade))?,
            result: fields
                .read("result", |node| {
                    self.note(&self.fields(node, &["caption", "marks", "hold"], "caption: …")?, board)
                })?
                .unwrap_or_default(),
            claims: fields.read("expect", |node| self.claims(node, board))?.unwrap_or_default(),
            variations: fields
                .read("variations", |node| self.variations(node, opening, depth + 1))?
                .unwrap_or_default(),
            places: Places {
                turn: turn_place,
                side: place("side"),
                roll: place("roll"),
                remove: place("remove"),
                reach: place("reach"),
                moves: move_nodes.iter().map(|node| node.span).collect(),
                rams: ram_places,
            },
        })
    }

    fn unsure(&self, fields: &Fields, board: &Board) -> Result<Option<Vec<Cell>>, Problem> {
        let has_table = fields.get("reach").or(fields.get("position")).is_some();
        fields.read("unsure", |node| {
            if has_table { self.pieces(node, board) } else { Err(node.span.problem(msg!("unsure-needs-table"))) }
        })
    }

    fn is_pass(&self, fields: &Fields) -> Result<bool, Problem> {
        let is_pass = fields.read("pass", |node| self.flag(node))?.unwrap_or(false);
        match fields.0.iter().find(|entry| is_pass && ["moves", "rams", "remove"].contains(&entry.key)) {
            Some(entry) => Err(entry.key_span.problem(msg!("pass-with", key = entry.key))),
            None => Ok(is_pass),
        }
    }

    fn roll(&self, node: &Node) -> Result<Roll, Problem> {
        let parts = node.items().iter().map(|die| self.scalar(die)).collect::<Result<Vec<&str>, Problem>>()?;
        match notation::roll(&parts.join(", ")) {
            // `[5]` may be one die or the sum.
            Ok(Roll::Number(_)) if matches!(node.value, Value::List(..)) => Err(node.span.problem(msg!("one-die"))),
            roll => roll.map_err(|message| node.span.problem(message)),
        }
    }

    fn noted_move(&self, node: &Node, board: &Board) -> Result<(Move, Option<Box<Note>>), Problem> {
        let read = |node| self.parse(node, |text| notation::one_move(text, board));
        let Value::Map(items, _) = &node.value else { return Ok((read(node)?, None)) };
        if items.first().is_some_and(|key| self.parse(key, |text| notation::one_cell(text, board)).is_ok()) {
            return Err(node.span.problem(msg!("range-with-space")));
        }
        let fields = self.fields(node, &["move", "caption", "marks", "hold"], "")?;
        let wanted = fields.get("move").ok_or_else(|| node.span.problem(msg!("move-missing")))?;
        Ok((read(wanted)?, Some(Box::new(self.note(&fields, board)?))))
    }

    pub fn aims(&self, node: &Node, board: &Board) -> Result<Vec<(Span, Aim)>, Problem> {
        let mut aims = Vec::new();
        for item in node.items().iter().filter(|_| !self.is(node, spelling::is_none)) {
            aims.extend(self.parse(item, |text| notation::aims(text, board))?.into_iter().map(|aim| (item.span, aim)));
        }
        Ok(aims)
    }
}

/// The same turn, with its first key on another line.
fn moved_to_line(turn: &Turn, line: usize) -> Turn {
    let lines = line as isize - turn.places.turn.line as isize;
    let mut moved = turn.clone();
    let Places { turn, side, roll, remove, reach, moves, rams } = &mut moved.places;
    let claims = moved.claims.iter_mut().map(|(span, _)| span);
    for span in [turn, side, roll, remove, reach].into_iter().chain(moves).chain(rams).chain(claims) {
        *span = span.lowered(lines);
    }
    moved
}

fn grade(text: &str) -> Result<Grade, Message> {
    match spelling::word(text).as_str() {
        "ошибка" => Ok(Grade::Mistake),
        "верно" => Ok(Grade::Good),
        _ => spelling::one_of(text, &["mistake", "good"], msg!("what-value"))
            .map(|index| [Grade::Mistake, Grade::Good][index]),
    }
}
