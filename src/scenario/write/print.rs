//! Values as YAML text that people, we and other programs all read alike.

use serde::Serialize;
use serde_yaml::Value as Data;

use crate::rules::table::cell;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Board, Cell, Colour, Position, Side, Terrain};
use crate::scenario::notation::diagram;

const WIDTH: usize = 100;

#[derive(Serialize)]
struct WrittenTurn<'a> {
    side: Side,
    roll: Option<Data>,
    pass: Option<bool>,
    moves: Option<&'a [Move]>,
    rams: Option<Data>,
    remove: Option<String>,
}

pub fn turn(side: Side, orders: &Orders) -> Data {
    let written = WrittenTurn {
        side,
        roll: orders.roll.map(|roll| match roll {
            Roll::Dice(a, b) => vec![a, b].into(),
            Roll::Number(number) => number.into(),
        }),
        pass: orders.is_pass.then_some(true),
        moves: (!orders.is_pass).then_some(&orders.moves),
        rams: orders.rams.as_ref().map(|rams| match rams {
            Choice::All => "all".into(),
            Choice::Listed(aims) if aims.is_empty() => "none".into(),
            Choice::Listed(aims) => aims.iter().copied().map(aim).collect(),
        }),
        remove: match &orders.remove {
            Choice::All => None,
            Choice::Listed(cells) => Some(if cells.is_empty() { "none".to_owned() } else { cell::ranges(cells) }),
        },
    };
    let mut data = serde_yaml::to_value(written).expect("a turn is plain data");
    data.as_mapping_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    data
}

pub fn aim(aim: Aim) -> String {
    format!("{} {}", aim.head, aim.direction.id())
}

/// A position as the cells of each colour.
pub fn armies(position: &Position) -> Data {
    let mut armies = Vec::new();
    for colour in Colour::ALL {
        let cells: Vec<Cell> = position.army(colour).collect();
        if !cells.is_empty() {
            armies.push((colour.id(), cell::ranges(&cells).into()));
        }
    }
    mapping(armies)
}

/// A board in full.
pub fn board(board: &Board) -> Data {
    let castles = Side::ALL.into_iter().filter_map(|side| Some((side.id(), board.castle(side)?.to_string().into())));
    let camps =
        Colour::ALL.into_iter().filter_map(|colour| Some((colour.id(), board.camp(colour)?.to_string().into())));
    let mut parts = vec![
        ("size", size(board)),
        ("castles", mapping(castles)),
        ("camps", mapping(camps)),
        ("villages", cell::ranges(&villages(board)).into()),
    ];
    parts.retain(|(_, part)| *part != mapping([]) && part != "");
    mapping(parts)
}

pub fn size(board: &Board) -> Data {
    format!("{}x{}", board.cols(), board.rows()).into()
}

pub fn villages(board: &Board) -> Vec<Cell> {
    board.range().cells().filter(|&cell| board.terrain(cell) == Some(Terrain::Village)).collect()
}

pub fn mapping<'a>(entries: impl IntoIterator<Item = (&'a str, Data)>) -> Data {
    Data::Mapping(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

#[derive(Clone, Copy)]
pub enum Syntax {
    Yaml,
    Json,
}

impl Syntax {
    /// On one line, which fits anywhere.
    pub fn inline(self, data: &Data) -> String {
        match data {
            Data::Sequence(items) => {
                format!("[{}]", items.iter().map(|item| self.inline(item)).collect::<Vec<String>>().join(", "))
            }
            Data::Mapping(keys) => {
                let entry = |(key, value)| format!("{}: {}", self.inline(key), self.inline(value));
                format!("{{{}}}", keys.iter().map(entry).collect::<Vec<String>>().join(", "))
            }
            Data::String(text) if matches!(self, Self::Json) || !is_plain(text) => quoted(text),
            _ => serde_yaml::to_string(data).unwrap_or_default().trim_end().to_owned(),
        }
    }
}

fn inline(data: &Data) -> String {
    Syntax::Yaml.inline(data)
}

/// Whether a text needs no quotes outside brackets, even for YAML 1.1.
pub fn is_plain_on_its_line(text: &str) -> bool {
    let is_size =
        text.split_once('x').is_some_and(|(cols, rows)| [cols, rows].iter().all(|side| side.parse::<u8>().is_ok()));
    (text.starts_with(char::is_alphabetic) || is_size)
        && !text.contains(|c: char| c != ' ' && c.is_whitespace())
        && !["y", "n", "yes", "no", "on", "off"].contains(&text.to_lowercase().as_str())
        && serde_yaml::to_string(text).is_ok_and(|written| written.trim_end() == text)
}

/// The same within brackets too.
fn is_plain(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || " -.:".contains(c)) && is_plain_on_its_line(text)
}

/// It does not show, or would end the line.
fn is_unseen(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

pub fn needs_no_escape(text: &str) -> bool {
    !text.contains(|c| c != '\t' && is_unseen(c))
}

/// With only such escapes as YAML and JSON share.
fn quoted(text: &str) -> String {
    let mut before = ' ';
    let escaped = |c: char| match (std::mem::replace(&mut before, c), c) {
        (_, '"' | '\\') => format!("\\{c}"),
        (_, '\n') => "\\n".to_owned(),
        // The reader makes a plain space of an odd one that may be meant as a separator.
        (before, _) if is_unseen(c) || (c.is_whitespace() && c != ' ' && ":,[{ ".contains(before)) => {
            format!("\\u{:04X}", u32::from(c))
        }
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// In the quotes that `old` has, if they can hold it.
pub fn quoted_as(old: &str, text: &str) -> String {
    let is_single = old.starts_with('\'') && !text.contains(|c: char| c == '\'' || is_unseen(c));
    if is_single { format!("'{text}'") } else { quoted(text) }
}

/// One that can stand under a `|`.
pub fn is_diagram(rows: &str) -> bool {
    rows.ends_with('\n') && rows.lines().all(needs_no_escape) && diagram::Diagram::parse(rows).is_ok()
}

/// A map with a line for each key, from `column` on. Long lists wrap.
pub fn block(data: &Data, column: usize) -> String {
    let Some(keys) = data.as_mapping().filter(|keys| !keys.is_empty()) else { return inline(data) };
    let entry = |(key, value): (&Data, &Data)| {
        let lead = format!("{:column$}{}: ", "", inline(key));
        let text = inline(value);
        match value {
            Data::Sequence(items) if !items.is_empty() && items.iter().all(Data::is_mapping) => {
                let item = |item| format!("\n{:column$}  - {}", "", block(item, column + 4));
                lead.trim_end().to_owned() + &items.iter().map(item).collect::<String>()
            }
            Data::Sequence(_) if !text.contains('"') => {
                let indent = " ".repeat(lead.len() + 1);
                let options = textwrap::Options::new(WIDTH).initial_indent(&lead).subsequent_indent(&indent);
                textwrap::fill(&text, options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation))
            }
            Data::String(rows) if is_diagram(rows) => {
                rows.lines().fold(lead + "|", |text, row| format!("{text}\n{:column$}  {row}", ""))
            }
            _ => lead + &text,
        }
    };
    keys.iter().map(entry).collect::<Vec<String>>().join("\n").trim_start().to_owned()
}
