//! What a book is made from: text, and the figures that it orders.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::answers;
use super::settings::{A4, FrontMatter};
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::replay::Node;
use crate::rules::Colour;
use crate::scenario::{Address, Problem, Scenario, Source, Span, View};
use crate::words::{Lang, Message};

#[derive(Default)]
pub struct Manuscript {
    pub front: FrontMatter,
    pub text: Vec<Passage>,
    pub scenarios: Vec<Scenario>,
    pub figures: Vec<FigureOrder>,
    pub images: Vec<LocalImage>,
    pub voices: Vec<Voice>,
    /// One of the images, and the words for it.
    pub cover: Option<(usize, String)>,
    /// The footnotes, in the order of their numbers.
    pub notes: Vec<Vec<Passage>>,
    /// What in the Markdown is not honoured.
    pub warnings: Vec<Problem>,
    /// The Markdown file's name and text, if there is one.
    pub origin: Option<(String, Source)>,
    pub is_worksheet: bool,
}

/// Figures and images are given by their places in the manuscript's lists.
pub enum Passage {
    /// It has no HTML and no images. Each heading has an id.
    Markdown(Event<'static>),
    /// These three stand between blocks, never inside one.
    Figure(usize),
    PageBreak,
    /// Where the answers to the exercises are printed, if not at the end.
    Answers,
    /// In a table's cell or a box.
    FigureInCell(usize),
    Reference(usize),
    /// With the words for it here.
    Image {
        index: usize,
        words: String,
        extent: Option<Extent>,
    },
    Piece(Colour, String),
    /// A footnote's mark.
    Note {
        index: usize,
        is_first: bool,
    },
    /// It begins or ends.
    Underline(bool),
    /// Ours, in the book's language.
    Words(Message),
}

impl Passage {
    pub fn nothing() -> Self {
        Self::Markdown(Event::Text("".into()))
    }
}

/// An image's size: in millimetres, or against the width of the text.
#[derive(Clone, Copy)]
pub enum Extent {
    Width(f64),
    Height(f64),
    Percent(f64),
}

pub struct FigureOrder {
    pub scenario: usize,
    /// It overrides the book's.
    pub view: View,
    /// Those that a film plays. A still tells the last of them.
    pub turns: Option<RangeInclusive<Address>>,
    pub name: String,
    pub place: Span,
    /// Its scenario is written in the text.
    pub is_fenced: bool,
    /// One in a table's cell is not, unless the text refers to it.
    pub is_numbered: bool,
}

/// A recording, which only a film can play.
pub struct Voice {
    pub path: PathBuf,
    /// How many headings stand before it.
    pub section: usize,
    /// How many figures and images do.
    pub pictures_before: usize,
    pub place: Span,
}

pub struct LocalImage {
    pub name: String,
    /// The picture alone, with nothing of what a camera or a program wrote beside it.
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    pub media_type: &'static str,
    /// Its width over its height, if it tells them.
    pub shape: Option<f64>,
    pub is_animated: bool,
    /// How often the text names it.
    pub uses: usize,
}

pub struct Headline {
    /// 0 for a chapter.
    pub depth: usize,
    pub id: String,
    pub words: String,
}

pub fn figure_id(figure: usize) -> String {
    format!("figure-{}", figure + 1)
}

impl Manuscript {
    /// Adds a scenario as a chapter. On paper its stills must tell the whole story, so each turn with words gets one.
    pub fn add_chapter(&mut self, illustrator: &Illustrator, name: &str) {
        let Illustrator { replay, options, look, .. } = illustrator;
        let (script, only_turn, lang) = (replay.script(), options.view.turn, look.lang);
        let (level, id) = (HeadingLevel::H1, Some(format!("chapter-{}", self.scenarios.len() + 1).into()));
        let heading = [
            Event::Start(Tag::Heading { level, id, classes: Vec::new(), attrs: Vec::new() }),
            Event::Text(script.title.get(lang).unwrap_or(name).to_owned().into()),
            Event::End(TagEnd::Heading(level)),
        ];
        self.text.extend(heading.map(Passage::Markdown));
        let main = answers::last_figure(replay);
        let mut left_out = BTreeSet::new();
        if answers::are_put_by(options) {
            left_out = answers::withheld(replay);
            // A first turn's question shows the opening position, with its caption.
            left_out.extend(script.turns.first().filter(|first| !first.ask.is_empty()).map(|_| Address::MAIN));
        }
        let nodes = [replay.opening()].into_iter().chain(replay.turns.iter().map(|played| replay.node(played)));
        let told =
            nodes.filter(|&node| only_turn.is_none() && (node.address() == main || answers::has_words(node, look)));
        let told = told.filter(|node| !left_out.contains(&node.address()));
        for turn in told.map(Node::address).chain(only_turn) {
            self.text.push(Passage::Figure(self.figures.len()));
            let view = View { turn: Some(turn), ..View::default() };
            self.figures.push(FigureOrder {
                scenario: self.scenarios.len(),
                view,
                turns: None,
                name: String::new(),
                place: Span::START,
                is_fenced: false,
                is_numbered: true,
            });
        }
        self.scenarios.push(replay.scenario.clone());
    }

    /// Chapters that are each one exercise become a worksheet: one grid on A4, with no headings and no contents.
    pub fn make_worksheet_if_it_is_one(&mut self, options: &Options) {
        let asks = |order: &FigureOrder| {
            let turn = order.view.turn.and_then(|turn| self.scenarios[order.scenario].script.turn(turn).ok().flatten());
            turn.is_some_and(|turn| !turn.ask.is_empty())
        };
        let is_one_exercise_each = self.figures.len() == self.scenarios.len() && self.figures.iter().all(asks);
        self.is_worksheet = answers::are_put_by(options) && self.scenarios.len() > 1 && is_one_exercise_each;
        if self.is_worksheet {
            self.text.retain(|passage| matches!(passage, Passage::Figure(_)));
            self.front.has_contents = false;
            self.front.sheet = A4;
        }
    }

    pub fn seems_russian(&self) -> bool {
        let words = self
            .text
            .iter()
            .filter_map(|it| if let Passage::Markdown(Event::Text(words)) = it { Some(&**words) } else { None });
        Lang::of(&String::from_iter(words)) == Lang::Ru
    }

    /// Chapters are the headings of the highest level that is used.
    pub fn chapter_level(&self) -> usize {
        let level = |passage: &Passage| match passage {
            Passage::Markdown(Event::Start(Tag::Heading { level, .. })) => Some(*level as usize),
            _ => None,
        };
        self.text.iter().filter_map(level).min().unwrap_or(1)
    }

    pub fn headlines(&self) -> Vec<Headline> {
        let (top, mut found, mut open) = (self.chapter_level(), Vec::new(), None);
        for passage in &self.text {
            match passage {
                Passage::Markdown(Event::Start(Tag::Heading { level, id, .. })) => {
                    let id = id.as_deref().unwrap_or_default().to_owned();
                    open = Some(Headline { depth: *level as usize - top, id, words: String::new() });
                }
                Passage::Markdown(Event::Text(words) | Event::Code(words)) => {
                    open.iter_mut().for_each(|headline| headline.words += words);
                }
                Passage::Markdown(Event::End(TagEnd::Heading(_))) => found.extend(open.take()),
                _ => {}
            }
        }
        found
    }

    /// Points at a place in the Markdown, or else names the scenario.
    pub fn error(&self, order: &FigureOrder, message: Message) -> Error {
        self.error_at(order.place, message).about(&self.scenarios[order.scenario].name, None)
    }

    pub fn error_at(&self, place: Span, message: Message) -> Error {
        match &self.origin {
            Some((name, source)) => Error::at(name, source, place.problem(message)),
            None => message.into(),
        }
    }
}
