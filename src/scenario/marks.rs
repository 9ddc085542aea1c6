//! Reading captions, marks and pauses.

use super::fields::{Fields, Reader};
use super::yaml::Node;
use super::{Mark, MarkKind, Note, Problem, notation, spelling};
use crate::limits;
use crate::rules::Board;
use crate::words::{Message, excerpt, msg};

const KINDS: [&str; 6] = ["circle", "cross", "area", "arrow", "label", "contour"];

/// English name, Russian stem, value.
const COLOURS: [(&str, &str, [u8; 3]); 15] = [
    ("red", "красн", [0xd3, 0x2f, 0x2f]),
    ("orange", "оранжев", [0xe0, 0x7b, 0x00]),
    ("yellow", "желт", [0xe6, 0xc2, 0x00]),
    ("green", "зелен", [0x1b, 0x8a, 0x3c]),
    ("cyan", "голуб", [0x00, 0x97, 0xa7]),
    ("blue", "син", [0x1f, 0x6f, 0xb2]),
    ("purple", "фиолетов", [0x7b, 0x3f, 0xb0]),
    ("pink", "розов", [0xe0, 0x4f, 0x94]),
    ("brown", "коричнев", [0x79, 0x4b, 0x26]),
    ("black", "черн", [0x1a, 0x1a, 0x1a]),
    ("grey", "сер", [0x75, 0x75, 0x75]),
    ("gray", "сер", [0x75, 0x75, 0x75]),
    ("white", "бел", [0xff, 0xff, 0xff]),
    ("silver", "серебрист", [0x8b, 0x95, 0xa3]),
    ("gold", "золот", [0xc9, 0x97, 0x00]),
];

/// A colour by name, or as `#rgb` or `#rrggbb`.
pub fn paint(text: &str) -> Result<[u8; 3], Message> {
    let word = spelling::word(text);
    if let Some(hex) = word.strip_prefix('#') {
        let digits: Option<Vec<u8>> = hex.chars().take(7).map(|c| c.to_digit(16).map(|digit| digit as u8)).collect();
        return match digits.as_deref() {
            Some(&[r, g, b]) => Ok([r * 17, g * 17, b * 17]),
            Some(six @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])),
            _ => Err(msg!("bad-colour", word = excerpt(text))),
        };
    }
    let russian = COLOURS.iter().position(|(_, stem, _)| spelling::is_adjective(&word, stem));
    let index =
        russian.map_or_else(|| spelling::one_of(text, &COLOURS.map(|(name, ..)| name), msg!("what-colour")), Ok)?;
    Ok(COLOURS[index].2)
}

impl Reader<'_> {
    /// The `caption`, `marks` and `hold` of a map.
    pub fn note(&self, fields: &Fields, board: &Board) -> Result<Note, Problem> {
        Ok(Note {
            caption: fields.read("caption", |node| self.text(node))?.unwrap_or_default(),
            marks: fields
                .read("marks", |node| self.items(node).iter().map(|mark| self.mark(mark, board)).collect())?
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
            (first, second) => first.or(second).map(|node| self.parse(node, paint)).transpose()?,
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
