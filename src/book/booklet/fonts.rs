//! A theme's fonts, by the names under which Typst finds them.

use rustybuzz::ttf_parser::{Width, name_id};

use super::typst_text::string;
use crate::picture::scene::font::Font;

/// Typst takes these off the end of a family's name, and tells the faces apart by their weight and width.
const STYLES: &str = "normal italic oblique slanted thin th hairline light lt regular medium med md bold bd demi extb black \
                      blk bk heavy narrow condensed cond cn cd compressed expanded exp";
const DEGREES: &str = "extra ext ex x semi sem sm demi dem ultra";
const GAPS: [char; 3] = [' ', '-', '_'];

fn without_last<'a>(name: &'a str, words: &str) -> Option<&'a str> {
    let without = |word: &str| {
        let (start, end) = name.split_at_checked(name.len().checked_sub(word.len())?)?;
        end.eq_ignore_ascii_case(word).then_some(start)
    };
    words.split_whitespace().find_map(without)
}

fn without_style(name: &str) -> &str {
    let trimmed = without_last(name, STYLES).and_then(|start| {
        let before_degree = without_last(start.trim_end_matches(GAPS), DEGREES);
        before_degree.into_iter().chain([start]).find(|start| start.ends_with(GAPS))
    });
    trimmed.map_or(name, |start| without_style(start.trim_end_matches(GAPS)))
}

/// The arguments of Typst's `text` that choose it, before the `fallback`.
pub fn choice(font: &Font, fallback: &str) -> String {
    let mut names = font.face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
    let family = names.find_map(|name| name.to_string()).unwrap_or_default();
    let stretch = match font.face.width() {
        Width::UltraCondensed => 50.0,
        Width::ExtraCondensed => 62.5,
        Width::Condensed => 75.0,
        Width::SemiCondensed => 87.5,
        Width::Normal => 100.0,
        Width::SemiExpanded => 112.5,
        Width::Expanded => 125.0,
        Width::ExtraExpanded => 150.0,
        Width::UltraExpanded => 200.0,
    };
    let weight = font.weight.unwrap_or(font.face.weight().to_number());
    format!(
        "(font: ({}, {}), stretch: {stretch}%, weight: {weight})",
        string(without_style(family.trim())),
        string(fallback)
    )
}
