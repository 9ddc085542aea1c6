//! A book's text as the blocks between which a page may end.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use crate::book::manuscript::Passage;

#[derive(Clone, Copy, PartialEq)]
pub enum BlockKind {
    /// With its level.
    Heading(usize),
    Paragraph,
    /// A list, a quotation or code.
    Lines,
    Box,
    Table,
    /// A paragraph with an image in it.
    Image,
    /// All that follow each other.
    Figures,
    PageBreak,
    Answers,
}

pub struct Block {
    pub kind: BlockKind,
    pub passages: Range<usize>,
}

pub fn of(passages: &[Passage]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut depth = 0;
    for (at, passage) in passages.iter().enumerate() {
        let kind = kind_of(passage);
        match blocks.last_mut() {
            Some(open) if depth > 0 || (open.kind == BlockKind::Figures && kind == open.kind) => {
                open.passages.end = at + 1;
                if open.kind == BlockKind::Paragraph && kind == BlockKind::Image {
                    open.kind = kind;
                }
            }
            _ => blocks.push(Block { kind, passages: at..at + 1 }),
        }
        match passage {
            Passage::Markdown(Event::Start(_)) => depth += 1,
            Passage::Markdown(Event::End(_)) => depth -= 1,
            _ => {}
        }
    }
    blocks
}

/// Of the block that begins with it.
fn kind_of(passage: &Passage) -> BlockKind {
    match passage {
        Passage::Markdown(Event::Start(Tag::Heading { level, .. })) => BlockKind::Heading(*level as usize),
        Passage::Markdown(Event::Start(Tag::Paragraph)) => BlockKind::Paragraph,
        Passage::Markdown(Event::Start(Tag::BlockQuote(Some(_)))) => BlockKind::Box,
        Passage::Markdown(Event::Start(Tag::Table(_))) => BlockKind::Table,
        Passage::Image { .. } => BlockKind::Image,
        Passage::Figure(_) => BlockKind::Figures,
        Passage::PageBreak => BlockKind::PageBreak,
        Passage::Answers => BlockKind::Answers,
        _ => BlockKind::Lines,
    }
}
