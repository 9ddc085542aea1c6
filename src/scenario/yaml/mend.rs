//! Gives the parser a copy in which typing habits with one plain meaning are valid YAML.
//!
//! Every value keeps its line and column, so places point into the text as it was typed.

use crate::scenario::notation::{diagram, spelling};
use crate::scenario::{Problem, Source, Span};
use crate::words::msg;

const LISTS: [&str; 5] = ["turns:", "moves:", "marks:", "rams:", "remove:"];

/// YAML lets no value in brackets begin with `>` or `|`, but format 1 does, as in `{label: a1, text: >9}`.
/// So the parser sees them as two noncharacters, unless they open a block.
pub const DISGUISES: [(&str, &str); 2] = [(">", "\u{fdd0}"), ("|", "\u{fdd1}")];

pub fn mend(source: &Source) -> Result<String, Problem> {
    let mut lines: Vec<&str> = source.lines().map(|line| if line.trim().is_empty() { "" } else { line }).collect();
    let is_typed = |line: &&str| !line.is_empty();
    // A scenario copied from a chat may come between lines of backticks.
    for edge in [lines.iter().position(is_typed), lines.iter().rposition(is_typed)].into_iter().flatten() {
        if lines[edge].strip_prefix("```").is_some_and(|name| name.trim().chars().all(char::is_alphabetic)) {
            lines[edge] = "";
        }
    }
    let is_json = lines.iter().copied().find(is_typed).is_some_and(|line| line.trim_start().starts_with('{'));
    let mut mended = String::new();
    // The indents at which a list is under way, and whether the last line began one.
    let (mut lists, mut awaits_list) = (Vec::new(), false);
    let mut rest = &lines[..];
    while let Some(&line) = rest.split_off_first() {
        let number = source.lines_before + lines.len() - rest.len();
        let (indent, body) = (indent_of(line), line.trim_start());
        let blank = &line[..line.len() - body.len()];
        mended.extend(blank.chars().map(|_| ' '));
        if body.is_empty() || body.starts_with('#') {
            mended.extend([body, "\n"]);
            continue;
        }
        if let Some(odd) = blank.chars().find(|&c| c != ' ' && !(is_json && c == '\t')) {
            let message = if odd == '\t' { msg!("tab-indent") } else { msg!("odd-space-indent") };
            return Err(Span::on_line(number, indent + 1, 1).problem(message));
        }
        lists.retain(|&list| list <= indent);
        let is_bullet = |c| c == '-' || (spelling::is_dash(c) && (awaits_list || lists.last() == Some(&indent)));
        let item = body.strip_prefix(is_bullet).and_then(|rest| rest.strip_prefix(char::is_whitespace));
        // A wrapped text may go on with a dash.
        let may_begin_list = awaits_list || !source.is_full(number - 1);
        lists.extend(item.filter(|_| may_begin_list && lists.last() != Some(&indent)).map(|_| indent));
        let entry = with_plain_separators(item.unwrap_or(body));
        let code = entry.split(" #").next().unwrap_or_default().trim();
        awaits_list = LISTS.iter().any(|key| code.eq_ignore_ascii_case(key));
        let is_block = opens_block(code);
        let disguises = DISGUISES.iter().filter(|(sign, _)| !is_block && entry.contains(sign));
        let disguised = disguises.fold(entry.clone(), |entry, (sign, disguise)| entry.replace(sign, disguise));
        mended.extend([item.map_or("", |_| "- "), &disguised, "\n"]);
        if is_block {
            let parent = indent + if item.is_some() && code.contains(':') { 2 + indent_of(&entry) } else { 0 };
            let length = rest.iter().take_while(|line| line.is_empty() || indent_of(line) > parent).count();
            align_block(rest.split_off(..length).unwrap_or_default(), &mut mended);
        }
    }
    Ok(mended.replace('\u{85}', " ").replace('\u{feff}', ""))
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn opens_block(code: &str) -> bool {
    let header = code.trim_end_matches(|c: char| c == '-' || c == '+' || c.is_ascii_digit());
    let Some(before) = header.strip_suffix(['|', '>']) else { return false };
    let key = before.split_whitespace().rfind(|word| !word.starts_with('&'));
    (before.is_empty() || before.ends_with(' ')) && key.is_none_or(|key| key.ends_with(':'))
}

/// Makes plain the no-break spaces and tabs that YAML needs as separators, and leaves those in texts.
fn with_plain_separators(entry: &str) -> String {
    let (mut is_text, mut quote, mut last) = (false, None, ' ');
    let (mut has_key, mut is_flow) = (false, false);
    let mend = |c: char| {
        let follows_separator = matches!(last, ':' | ',' | '[' | '{' | ' ');
        match (quote, c) {
            _ if is_text => {}
            (Some(open), _) => quote = Some(open).filter(|&open| open != c),
            (None, '"' | '\'') if follows_separator => quote = Some(c),
            (None, _) if c.is_whitespace() => {
                has_key |= last == ':';
                return if follows_separator { ' ' } else { c };
            }
            (None, '[' | '{') if follows_separator => is_flow = true,
            (None, _) => is_text = has_key && !is_flow,
        }
        last = c;
        c
    };
    entry.trim_end().chars().map(mend).collect()
}

/// YAML takes a block's indent from its first line, but people indent column letters further.
fn align_block(block: &[&str], mended: &mut String) {
    let is_content =
        |line: &&&str| !line.is_empty() && (!line.trim_start().starts_with('#') || diagram::looks_like_row(line));
    let mut least = block.iter().filter(is_content).map(|line| indent_of(line)).min();
    for line in block {
        let excess = least.take_if(|_| !line.is_empty()).map_or(0, |least| indent_of(line).saturating_sub(least));
        mended.extend([&line[excess..], "\n"]);
    }
}
