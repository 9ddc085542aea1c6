//! Users' own text.

use super::Lang;

const LONGEST_EXCERPT: usize = 40;

/// A title, caption or label, in one language or in each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text([Option<String>; 2]);

impl Text {
    pub fn set(&mut self, lang: Lang, text: String) {
        self.0[lang as usize] = Some(text);
    }

    pub fn is_empty(&self) -> bool {
        self.get(Lang::En).is_none()
    }

    pub fn own(&self, lang: Lang) -> Option<&str> {
        self.0[lang as usize].as_deref().filter(|text| !text.is_empty())
    }

    /// The text in `lang`, or else in the language that it has.
    pub fn get(&self, lang: Lang) -> Option<&str> {
        self.0[lang as usize].iter().chain(self.0.iter().flatten()).map(String::as_str).find(|text| !text.is_empty())
    }
}

/// Replaces what a terminal or an XML reader would take for a command. Keeps the count of characters.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// The start of a text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The stretches between the spaces at which a line may break. No line begins with a dash.
pub fn unbreakable(text: &str) -> impl Iterator<Item = &str> {
    let may_break = |&at: &usize| !matches!(text[at..].split_whitespace().next(), Some("—" | "–" | "-"));
    let ends = text.match_indices(' ').map(|(at, _)| at).filter(may_break).chain([text.len()]);
    let stretches = ends.scan(0, |start, end| Some(text[std::mem::replace(start, end)..end].trim_matches(' ')));
    stretches.filter(|stretch| !stretch.is_empty())
}
