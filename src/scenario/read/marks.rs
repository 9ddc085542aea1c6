//! Reading captions, marks and pauses.

use super::fields::{Fields, Reader};
use crate::limits;
use crate::rules::Board;
use crate::scenario::yaml::Node;
use crate::scenario::{Mark, MarkKind, Note, Problem, notation, spelling};
use crate::words::{Message, excerpt, msg};

const KINDS: [&str; 6] = ["circle", "cross", "area", "arrow", "label", "contour"];

impl Reader<'_> {
    /// The `caption`, `marks` and `hold` of a map.
    pub fn note(&self, fields: &Fields, board: &Board) -> Result<Note, Problem> {
        Ok(Note {
            caption: fields.read("caption", |node| self.text(node))?.unwrap_or_default(),
            marks: fields
                .read("marks", |node| node.items().iter().map(|mark| self.mark(mark, board)).collect())?
                .unwrap_or_default(),
            hold: fields.read("hold", |node| self.parse(node, seconds))?.unwrap_or_default(),
        })
    }

    fn mark(&self, node: &Node, board: &Board) -> Result<Mark, Problem> {
        let keys: Vec<&str> = KINDS.into_iter().chain(["text", "colour", "color"]).collect();
        let fields = self.fields(node, &keys, "circle: d4")?;
        let mut kinds = fields.0.iter().filter(|entry| KINDS.contains(&entry.key));
        let (Some(entry), None) = (kinds.next(), kinds.next()) else {
            return Err(node.span.problem(msg!("mark-kind", known = &KINDS[..])));
        };
        let (value, text) = (entry.value, fields.get("text"));
        let kind = match (entry.key, text) {
            ("label", Some(text)) => {
                MarkKind::Label(self.parse(value, |text| notation::one_cell(text, board))?, self.text(text)?)
            }
            ("label", None) | (_, Some(_)) => return Err(node.span.problem(msg!("label-and-text"))),
            ("circle", _) => MarkKind::Circle(self.ranges(value, board)?),
            ("cross", _) => MarkKind::Cross(self.ranges(value, board)?),
            ("area", _) => MarkKind::Area(self.ranges(value, board)?),
            ("arrow", _) => MarkKind::Arrow(self.parse(value, |text| notation::corners(text, board))?),
            _ => MarkKind::Contour(self.parse(value, spelling::side)?),
        };
        let colour = match (fields.get("colour"), fields.get("color")) {
            (Some(first), Some(second)) => {
                return Err(second.span.problem(msg!("key-twice", key = "colour", line = first.span.line)));
            }
            (first, second) => first.or(second).map(|node| self.parse(node, notation::paint)).transpose()?,
        };
        Ok(Mark { kind, colour })
    }
}

fn seconds(text: &str) -> Result<f64, Message> {
    let number = text.trim().trim_end_matches(['s', 'с']).trim().replace(',', ".").parse().ok();
    number
        .filter(|seconds| (0.0..=limits::HOLD_SECONDS as f64).contains(seconds))
        .ok_or_else(|| msg!("bad-hold", word = excerpt(text), limit = limits::HOLD_SECONDS))
}
