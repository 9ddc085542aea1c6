//! The parts of a still, and the words that go with a board.

use super::board_view::BoardView;
use super::describe;
use super::status::Status;
use crate::analysis::remarks::is_open;
use crate::picture::style::look::Look;
use crate::replay::Node;
use crate::replay::course::Slot;
use crate::rules::Range;
use crate::scenario::{Crop, Grade, Note, Part, Script, Turn};
use crate::wording::remarks;
use crate::words::{Lang, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The author's own words.
    Caption,
    Question,
    /// The seconds left to answer it.
    Countdown,
    Footnote,
    /// To a dispute or a threat.
    Answer,
    Aside,
    Neutral,
    Ram,
    Kill,
    Illegal,
    Victory,
}

impl Tone {
    /// A label without its footnote would say nothing, so nothing hides those.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Footnote | Self::Countdown => None,
            Self::Caption | Self::Question => Some(Part::Caption),
            Self::Illegal | Self::Victory | Self::Answer | Self::Aside => Some(Part::Verdict),
            Self::Neutral | Self::Ram | Self::Kill => Some(Part::Narration),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    pub tone: Tone,
    pub text: String,
}

impl Paragraph {
    pub fn is_shown(&self, look: &Look) -> bool {
        self.tone.part().is_none_or(|part| look.shows(part))
    }
}

pub struct Panel<'a> {
    pub heading: String,
    pub view: BoardView<'a>,
    pub footer: Vec<Paragraph>,
}

pub struct Figure<'a> {
    pub title: String,
    /// With the steps spent.
    pub status: Option<(Status, usize)>,
    /// At least one.
    pub panels: Vec<Panel<'a>>,
    /// Its panels follow each other in time.
    pub is_sequence: bool,
    pub prose: Vec<Paragraph>,
    /// So many of its first paragraphs stand above the boards.
    pub lead: usize,
    /// What happened, for a screen reader.
    pub events: String,
    /// It is for a chat: narrow, and cropped to this unless a crop is asked for.
    pub focus: Option<Range>,
    /// What `crop: auto` shows, if not what happens on the boards.
    pub auto_crop: Option<Range>,
}

pub fn caption(note: &Note, lang: Lang) -> Option<Paragraph> {
    note.caption.get(lang).map(|text| Paragraph { tone: Tone::Caption, text: text.to_owned() })
}

/// The author's words for the variation that a turn opens.
pub fn variation_caption(slot: &Slot, lang: Lang) -> Option<Paragraph> {
    slot.opens?.caption.get(lang).map(|text| Paragraph { tone: Tone::Caption, text: text.to_owned() })
}

pub fn question(turn: &Turn, lang: Lang) -> Option<Paragraph> {
    turn.ask.get(lang).map(|text| Paragraph { tone: Tone::Question, text: text.to_owned() })
}

pub fn grade_words(grade: Grade) -> Message {
    match grade {
        Grade::Mistake => msg!("grade-mistake"),
        Grade::Good => msg!("grade-good"),
    }
}

pub fn grade(turn: &Turn, lang: Lang) -> Option<Paragraph> {
    let tone = |grade| if grade == Grade::Mistake { Tone::Illegal } else { Tone::Victory };
    turn.grade.map(|grade| Paragraph { tone: tone(grade), text: lang.say(&grade_words(grade)) })
}

pub fn remark(tone: Tone, message: &Message, lang: Lang) -> Paragraph {
    Paragraph { tone, text: lang.sentence(message) }
}

/// The broken rule or the victory that ends a turn.
pub fn ending(node: Node, lang: Lang) -> Option<Paragraph> {
    let words = remarks::ending(node)?;
    let tone = match node.record()? {
        _ if is_open(node) => Tone::Answer,
        record if record.foul.is_some() => Tone::Illegal,
        _ => Tone::Victory,
    };
    Some(remark(tone, &words, lang))
}

impl Figure<'_> {
    /// Unless the file asks for another.
    pub fn own_crop(&self, script: &Script) -> Option<Crop> {
        self.focus.filter(|_| !script.has_own_crop).map(Crop::To)
    }

    pub fn description(&self, lang: Lang) -> String {
        let panel = |panel: &Panel| {
            let heading = (!panel.heading.is_empty()).then(|| format!("{}.", panel.heading));
            let labels = describe::additions(&panel.view, lang);
            let footer = panel.footer.iter().map(|paragraph| paragraph.text.clone());
            heading
                .into_iter()
                .chain([describe::position(&panel.view.position, lang)])
                .chain(labels)
                .chain(footer)
                .collect::<Vec<String>>()
        };
        let prose = self.prose.iter().map(|paragraph| paragraph.text.clone());
        let parts = prose.chain([self.events.clone()]).chain(self.panels.iter().flat_map(panel));
        parts.filter(|part| !part.is_empty()).collect::<Vec<String>>().join(" ")
    }
}
