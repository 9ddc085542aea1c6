//! Points at the publisher's text: by a paragraph's number, and by a few words of ours to find it by.

use std::collections::BTreeSet;

use crate::rules::{Paragraph, Rule};
use crate::words::{Message, joined, msg};

/// `claim`, with the numbers of the paragraphs that bear it out.
pub fn cited(claim: Message, paragraphs: &[Paragraph]) -> Message {
    if paragraphs.is_empty() {
        return claim;
    }
    let numbers: Vec<usize> = paragraphs.iter().map(|paragraph| paragraph.0).collect();
    msg!("cited", claim = claim, count = numbers.len(), numbers = numbers)
}

/// Where to look, or that there is nowhere.
pub fn place(paragraphs: &BTreeSet<Paragraph>) -> Message {
    if paragraphs.is_empty() {
        return msg!("paragraphs-none");
    }
    msg!("paragraphs-place", places = joined("as-well", paragraphs.iter().map(|&paragraph| signpost(paragraph))))
}

fn signpost(Paragraph(number): Paragraph) -> Message {
    msg!("paragraph", number = number, words = msg!(format!("paragraph-{number}")))
}

/// A rule in one clause, which holds under each of its readings.
pub fn gist(rule: Rule) -> Message {
    msg!(format!("rule-{}-gist", rule.id()))
}

/// Why we hold a rule. Where two places disagree, it names both.
pub fn reason(rule: Rule) -> Message {
    msg!(format!("rule-{}-why", rule.id()))
}

/// For a rule that has been broken: the answer to the place that seems to excuse it, if there is one.
pub fn answer_to_plea(rule: Rule) -> Option<Message> {
    let has_plea =
        matches!(rule, Rule::Budget | Rule::RamDepth | Rule::RamLength | Rule::CapturedColumn | Rule::TwinRams);
    has_plea.then(|| msg!(format!("rule-{}-plea", rule.id())))
}
