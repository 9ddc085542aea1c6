//! Values as YAML text that people, we and other programs all read alike.

use serde::Serialize;
use serde_yaml::Value as Data;

use crate::rules::table::cell;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Side};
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

/// On one line, which fits anywhere.
pub fn inline(data: &Data) -> String {
    match data {
        Data::Sequence(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<String>>().join(", ")),
        Data::Mapping(keys) => {
            let entries: Vec<String> =
                keys.iter().map(|(key, value)| format!("{}: {}", inline(key), inline(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        Data::String(text) if !is_plain(text) => quoted(text),
        _ => serde_yaml::to_string(data).unwrap_or_default().trim_end().to_owned(),
    }
}

/// Whether a text needs no quotes, even in brackets or for YAML 1.1.
fn is_plain(text: &str) -> bool {
    let is_simple = |c: char| c.is_ascii_alphanumeric() || ('А'..='я').contains(&c) || " -.:ёЁ".contains(c);
    text.starts_with(char::is_alphabetic)
        && text.chars().all(is_simple)
        && !["y", "n", "yes", "no", "on", "off"].contains(&text.to_lowercase().as_str())
        && serde_yaml::to_string(text).is_ok_and(|written| written.trim_end() == text)
}

/// Escapes all that Windows-1251 lacks or that does not show, so that the text fits a file in any encoding.
fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        _ if c == ' '
            || !(c.is_control() || c.is_whitespace() || encoding_rs::WINDOWS_1251.encode(&c.to_string()).2) =>
        {
            c.into()
        }
        _ => format!("\\U{:08X}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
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
            Data::String(rows) if rows.ends_with('\n') && rows.is_ascii() && diagram::Diagram::parse(rows).is_ok() => {
                rows.lines().fold(lead + "|", |text, row| format!("{text}\n{:column$}  {row}", ""))
            }
            _ => lead + &text,
        }
    };
    keys.iter().map(entry).collect::<Vec<String>>().join("\n").trim_start().to_owned()
}
