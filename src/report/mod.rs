//! Results for the terminal and as JSON. Text may hold colour codes, which the console drops where they do not belong.

pub mod check;
pub mod diagnostic;
pub mod dispute;
pub mod explain;
pub mod json;
pub mod position;
pub mod routes;
mod rule_diagrams;
pub mod rules;

use anstyle::Style;

const WIDTH: usize = 100;

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

fn bold(text: &str) -> String {
    styled(Style::new().bold(), text)
}

/// Words in lines of a readable length: the first after `lead`, the others indented as far.
fn wrapped<'a>(lead: &str, words: impl IntoIterator<Item = &'a str>) -> String {
    let indent = lead.chars().count();
    let (mut text, mut used) = (lead.to_owned(), indent);
    for (index, word) in words.into_iter().enumerate() {
        let length = word.chars().count();
        if index > 0 && used + 1 + length > WIDTH {
            text += &format!("\n{:indent$}", "");
            used = indent;
        } else if index > 0 {
            text.push(' ');
            used += 1;
        }
        text += word;
        used += length;
    }
    text + "\n"
}

fn paragraph(lead: &str, text: &str) -> String {
    wrapped(lead, text.split(' '))
}
