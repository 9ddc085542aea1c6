//! Mends typing habits that are not valid YAML but have one plain meaning. No line moves.

use super::spelling::{is_dash, is_odd_space};
use super::{Problem, Span, diagram};
use crate::words::msg;

pub fn repair(text: &str) -> Result<String, Problem> {
    let mut lines: Vec<&str> = text.split('\n').map(|line| if line.trim().is_empty() { "" } else { line }).collect();
    remove_code_fence(&mut lines);
    let mut mended = String::with_capacity(text.len() + 1);
    // Indents at which a list is under way, and whether the last line left its value to come.
    let mut lists: Vec<usize> = Vec::new();
    let mut awaits_value = false;
    let mut index = 0;
    while index < lines.len() {
        let line = lines[index];
        index += 1;
        let indent = indent_of(line);
        let body = line.trim_start();
        if body.is_empty() || body.starts_with('#') {
            mended.extend([&line[..indent], body, "\n"]);
            continue;
        }
        if let Some(odd) = line[indent..].chars().next().filter(|c| c.is_whitespace()) {
            let message = if odd == '\t' { msg!("tab-indent") } else { msg!("odd-space-indent") };
            return Err(Span::on_line(index, indent + 1, 1).problem(message));
        }
        lists.truncate(lists.partition_point(|&list| list <= indent));
        let may_be_item = awaits_value || lists.last() == Some(&indent) || body.starts_with('-');
        let item =
            body.strip_prefix(|c| is_dash(c) && may_be_item).and_then(|rest| rest.strip_prefix(char::is_whitespace));
        if item.is_some() && lists.last() != Some(&indent) {
            lists.push(indent);
        }
        let entry = mend_separators(item.unwrap_or(body));
        mended.extend([&line[..indent], if item.is_some() { "- " } else { "" }, &entry, "\n"]);

        let code = entry.split(" #").next().unwrap_or_default().trim_end();
        awaits_value = ["turns:", "moves:", "marks:", "rams:", "remove:"]
            .iter()
            .any(|key| code.trim_start().eq_ignore_ascii_case(key));
        if opens_block(code) {
            let has_key = code.contains(':');
            let parent = indent + if item.is_some() && has_key { 2 + indent_of(&entry) } else { 0 };
            let length = lines[index..].iter().take_while(|line| line.is_empty() || indent_of(line) > parent).count();
            align_block(&lines[index..index + length], &mut mended);
            index += length;
        }
    }
    Ok(mended)
}

/// A scenario copied from a chat or a manual may come between lines of backticks.
fn remove_code_fence(lines: &mut [&str]) {
    let is_typed = |line: &&str| !line.is_empty();
    for edge in [lines.iter().position(is_typed), lines.iter().rposition(is_typed)].into_iter().flatten() {
        if lines[edge].strip_prefix("```").is_some_and(|name| name.trim().chars().all(char::is_alphabetic)) {
            lines[edge] = "";
        }
    }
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
fn mend_separators(entry: &str) -> String {
    let mut mended = String::with_capacity(entry.len());
    let (mut is_text, mut quote, mut last) = (false, None, ' ');
    let (mut has_key, mut is_flow) = (false, false);
    for c in entry.trim_end().chars() {
        let follows_separator = matches!(last, ':' | ',' | '[' | '{' | ' ');
        match (quote, c) {
            _ if is_text => {}
            (Some(open), _) => quote = Some(open).filter(|&open| open != c),
            (None, '"' | '\'') if follows_separator => quote = Some(c),
            (None, _) if c == ' ' || c == '\t' || is_odd_space(c) => {
                has_key |= last == ':';
                mended.push(if follows_separator { ' ' } else { c });
                continue;
            }
            (None, '[' | '{') if follows_separator => is_flow = true,
            (None, _) => is_text = has_key && !is_flow,
        }
        mended.push(c);
        last = c;
    }
    mended
}

/// YAML takes a block's indent from its first line, but people indent column letters further.
fn align_block(block: &[&str], mended: &mut String) {
    let is_content =
        |line: &&&str| !line.is_empty() && (!line.trim_start().starts_with('#') || diagram::looks_like_row(line));
    let indent = block.iter().filter(is_content).map(|line| indent_of(line)).min();
    let first = block.iter().position(|line| !line.is_empty());
    for (index, line) in block.iter().enumerate() {
        let excess = indent.filter(|_| Some(index) == first).map_or(0, |indent| indent_of(line).saturating_sub(indent));
        mended.extend([&line[excess..], "\n"]);
    }
}
