//! Says what a YAML parser's error means to someone who has never heard of YAML.

use granit_parser::{ErrorKind, ScanError};

use crate::limits;
use crate::scenario::notation::diagram;
use crate::scenario::{Problem, Source, Span};
use crate::words::{Message, msg};

/// `open_bracket` is the innermost bracket or brace that was not yet closed.
pub fn explain(error: &ScanError, source: &Source, open_bracket: Option<Span>) -> Problem {
    use ErrorKind::*;
    let mut span = Span::on_line(source.lines_before + error.marker().line(), error.marker().col() + 1, 1);
    // At the end of the file, point at the last thing typed.
    while span.line > source.start().line && source.line(span.line).trim().is_empty() {
        span = Span::on_line(span.line - 1, source.line(span.line - 1).chars().count().max(1), 1);
    }
    let glued = [span.line, span.line - 1].into_iter().find(|&line| lacks_space_after_colon(source.line(line)));
    span.problem(match (error.kind(), open_bracket, glued) {
        (RecursionLimitExceeded, ..) => msg!("limit-nesting", limit = limits::NESTING),
        (UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape | InvalidUnicodeEscape, ..)
        | (InvalidLowSurrogateHexEscape | InvalidLowSurrogate | MissingLowSurrogate | UnpairedLowSurrogate, ..) => {
            msg!("syntax-escape")
        }
        (UnclosedQuotedScalar | InvalidQuotedScalarIndent | DocumentIndicatorInQuotedScalar, ..)
        | (InvalidTrailingSingleQuotedScalar | InvalidTrailingDoubleQuotedScalar, ..) => msg!("syntax-quote"),
        (UnknownAnchor | MissingAnchorOrAliasName | UndeclaredTagHandle | InvalidTagTerminator, ..) => {
            msg!("syntax-special-start")
        }
        (UnclosedFlowCollection { .. } | MismatchedFlowCollectionEnd { .. }, ..) | (_, Some(_), _) => {
            return open_bracket.unwrap_or(span).problem(msg!("syntax-bracket"));
        }
        (.., Some(line)) => {
            return source.find(Span::on_line(line, 1, 1), ":").problem(msg!("syntax-space-after-colon"));
        }
        (kind, ..) => by_line(source.line(span.line), kind),
    })
}

/// The parser stops where it loses its way, which says little of the slip. The line's shape says more.
fn by_line(line: &str, kind: &ErrorKind) -> Message {
    let entry = line.trim_start().trim_start_matches("- ");
    match entry.split_once(": ").map(|(_, value)| value.trim_start()) {
        _ if *kind == ErrorKind::MisplacedFlowCollectionEnd => msg!("syntax-bracket"),
        Some(value) if !value.starts_with(['{', '"', '\'']) && (value.contains(": ") || value.ends_with(':')) => {
            msg!("syntax-colon-in-text")
        }
        Some(value) if value.starts_with(['@', '`', '%', '*', '!', '-', '?', '>', '|']) && value.len() > 2 => {
            msg!("syntax-special-start")
        }
        _ if entry.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) => {
            msg!("syntax-space-after-dash")
        }
        None if diagram::looks_like_row(entry) => msg!("diagram-needs-bar"),
        None if *kind == ErrorKind::SimpleKeyExpected => msg!("syntax-missing-colon"),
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
