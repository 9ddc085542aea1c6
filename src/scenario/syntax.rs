//! Says what a YAML parser's error means to someone who has never heard of YAML.

use saphyr_parser::ScanError;

use super::{Problem, Source, Span, diagram};
use crate::limits;
use crate::words::{Message, msg};

/// `open_bracket` is the innermost bracket or brace that was not yet closed.
pub fn explain(error: &ScanError, source: &Source, open_bracket: Option<Span>) -> Problem {
    let (mut number, info) = (error.marker().line(), error.info());
    let mut span = Span::on_line(number, error.marker().col() + 1, 1);
    // At the end of the file, point at the last thing typed.
    while number > 1 && source.line(number).trim().is_empty() {
        number -= 1;
        span = Span::on_line(number, source.line(number).chars().count().max(1), 1);
    }
    if info.contains("recursion limit") {
        return span.problem(msg!("limit-nesting", limit = limits::NESTING));
    }
    if info.contains("quoted scalar") || info.contains("escape") {
        return span.problem(msg!("syntax-quote"));
    }
    if info.contains("anchor") || info.contains("alias") || info.contains("tag") {
        return span.problem(msg!("syntax-special-start"));
    }
    if let Some(bracket) = open_bracket {
        return bracket.problem(msg!("syntax-bracket"));
    }
    let near = [number, number - 1].into_iter().find(|&line| lacks_space_after_colon(source.line(line)));
    if let Some(line) = near {
        return source.find(Span::on_line(line, 1, 1), ":").problem(msg!("syntax-space-after-colon"));
    }
    span.problem(by_line(source.line(number), info))
}

fn by_line(line: &str, info: &str) -> Message {
    let entry = line.trim_start().trim_start_matches("- ");
    let value = entry.split_once(": ").map(|(_, value)| value.trim_start());
    match value {
        _ if info.starts_with("tab") => msg!("tab-indent"),
        Some(value) if value.starts_with(['"', '\'']) && !info.contains("block") => msg!("syntax-quote"),
        Some(value) if value.starts_with(['[', '{']) && info.contains("flow") => msg!("syntax-bracket"),
        Some(value) if !value.starts_with('{') && (value.contains(": ") || value.ends_with(':')) => {
            msg!("syntax-colon-in-text")
        }
        Some(value) if value.starts_with(['@', '`', '%', '*', '!', '-', '?', '>', '|']) && value.len() > 2 => {
            msg!("syntax-special-start")
        }
        _ if entry.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) => {
            msg!("syntax-space-after-dash")
        }
        None if diagram::looks_like_row(entry) => msg!("diagram-needs-bar"),
        None if info.contains("simple key") => msg!("syntax-missing-colon"),
        _ => msg!("syntax-indent"),
    }
}

/// `roll:7`, which YAML reads as one word.
pub fn lacks_space_after_colon(line: &str) -> bool {
    let entry = line.trim_start().trim_start_matches("- ");
    entry.split_once(':').is_some_and(|(key, value)| {
        !key.is_empty()
            && key.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
            && value.starts_with(|c: char| !c.is_whitespace())
    })
}
