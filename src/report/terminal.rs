//! Text for the terminal. It may hold colour codes, which the console drops where they do not belong.

use anstyle::Style;

const WIDTH: usize = 100;

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn bold(text: &str) -> String {
    styled(Style::new().bold(), text)
}

/// Words in lines of a readable length: the first after `lead`, the others indented as far.
pub fn paragraph(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent).break_words(false);
    let glued = text.replace(" — ", "\u{a0}— ");
    textwrap::fill(&glued, options.word_splitter(textwrap::WordSplitter::NoHyphenation)).replace("\u{a0}—", " —") + "\n"
}
