//! An answer's words, a line for each thought. The terminal and the page each lay them out.

use serde::Serialize;

use super::terminal::{bold, paragraph};
use crate::words::{Lang, Message};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Role {
    Lead,
    Text,
    Section,
    Detail,
    Item,
    SmallPrint,
    /// YAML, to be pasted. The page is never sent one.
    Setting,
    /// Advice about flags. The page is never sent one.
    Hint,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    pub role: Role,
    pub text: String,
}

impl Role {
    pub fn line(self, text: String) -> Line {
        Line { role: self, text }
    }

    pub fn sentence(self, message: &Message, lang: Lang) -> Line {
        self.line(lang.sentence(message))
    }
}

pub fn for_terminal(lines: &[Line]) -> String {
    let line = |Line { role, text }: &Line| match role {
        Role::Lead => bold(paragraph("", text).trim_end()) + "\n",
        Role::Text => paragraph("", text),
        Role::Section | Role::SmallPrint | Role::Hint => format!("\n{}", paragraph("", text)),
        Role::Detail => paragraph("  ", text),
        Role::Item => paragraph("  - ", text),
        Role::Setting => format!("  {text}\n"),
    };
    lines.iter().map(line).collect()
}
