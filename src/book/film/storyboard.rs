//! What a film shows, in order, and what is said over each part of it.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use rustc_hash::FxHashMap;

use crate::book::Edition;
use crate::book::answers;
use crate::book::manuscript::Passage;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::picture::animate::acts::Role;
use crate::picture::animate::timeline::Timeline;
use crate::picture::animate::timing::Timing;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Size;
use crate::replay::Replay;
use crate::scenario::{Address, Panels, Part, Problem};
use crate::words::msg;

/// It crosses out the letter before it, which subtitles have no other way to do.
const STROKE: char = '\u{336}';

/// A figure as a scene.
pub struct Clip<'a> {
    pub figure: usize,
    pub title: String,
    pub look: Look,
    replay: &'a Replay<'a>,
    turns: Vec<Address>,
    role: Role,
}

impl Clip<'_> {
    pub fn timeline(&self, timing: Timing) -> Timeline<'_> {
        let turns = Vec::from_iter(self.turns.iter().filter_map(|&turn| self.replay.nearest(turn).played));
        Timeline::of(self.replay, &turns, self.role.clone(), timing, &self.look)
    }
}

pub enum Sight<'a> {
    Title,
    Heading(String, HeadingLevel),
    Clip(Box<Clip<'a>>),
    /// One of the manuscript's images.
    Still(usize),
}

/// What is seen from one fade to the next.
pub struct Take<'a> {
    pub sight: Sight<'a>,
    pub paragraphs: Vec<String>,
    /// How many headings have come by then. What precedes the first take belongs to it.
    pub section: usize,
    /// Its place among the figures and images of the text, if it is one.
    pub picture: Option<usize>,
}

impl Take<'_> {
    pub fn is_card(&self) -> bool {
        matches!(self.sight, Sight::Title | Sight::Heading(..))
    }
}

pub struct Storyboard<'a> {
    pub takes: Vec<Take<'a>>,
    /// Of figures that play only a part of their scenario, unasked.
    pub notes: Vec<Problem>,
    edition: &'a Edition<'a>,
    size: Size,
    section: usize,
    pictures: usize,
    heading: String,
    /// The paragraph that is being read, and those that wait for a take.
    words: String,
    unsaid: Vec<String>,
    /// The images in that paragraph.
    images: Vec<usize>,
    /// For each list that is open, the number of its next item, if it has numbers.
    lists: Vec<Option<u64>>,
    is_struck: bool,
    /// What has been shown of each scenario.
    earlier: FxHashMap<usize, Role>,
}

impl<'a> Storyboard<'a> {
    pub fn of(edition: &'a Edition<'a>, size: Size) -> Result<Self, Error> {
        let (takes, notes, section, heading, words, unsaid, images) = Default::default();
        let (lists, is_struck, earlier, pictures) = Default::default();
        let mut board = Self {
            takes,
            notes,
            edition,
            size,
            section,
            pictures,
            heading,
            words,
            unsaid,
            images,
            lists,
            is_struck,
            earlier,
        };
        if !edition.printed_title().is_empty() {
            board.add(Sight::Title);
        }
        if let Some((image, _)) = edition.manuscript.cover {
            board.add(Sight::Still(image));
            // It is one of the text's pictures only if it stood first in that.
            board.pictures = usize::from(edition.manuscript.front.cover.is_none());
            board.takes.iter_mut().for_each(|take| take.picture = None);
        }
        for at in 0..edition.manuscript.text.len() {
            board.read(at)?;
        }
        board.end_section();
        board.extend_voices();
        board.hasten_first_board();
        board.takes.iter_mut().for_each(leave_words_to_author);
        Ok(board)
    }

    /// A voice under a heading that has only subsections is for those, up to one with a voice of its own.
    fn extend_voices(&mut self) {
        let has_voice = |section| self.edition.manuscript.voices.iter().any(|voice| voice.section == section);
        let mut voiced: Option<(HeadingLevel, usize)> = None;
        for takes in self.takes.chunk_by_mut(|a, b| a.section == b.section) {
            let Take { sight: Sight::Heading(_, level), section, ref paragraphs, .. } = takes[0] else { continue };
            match voiced.filter(|&(outer, _)| level > outer && !has_voice(section)) {
                Some((_, outer)) => takes.iter_mut().for_each(|take| take.section = outer),
                None => {
                    voiced =
                        (has_voice(section) && takes.len() == 1 && paragraphs.is_empty()).then_some((level, section))
                }
            }
        }
    }

    /// Words before the first heading would hold the title on screen, so they are said over the first scene.
    fn hasten_first_board(&mut self) {
        let Some(first) = self.takes.iter().position(|take| take.picture.is_some()) else { return };
        let is_voiced = self.edition.manuscript.voices.iter().any(|voice| voice.section <= self.takes[first].section);
        let (cards, scenes) = self.takes.split_at_mut(first);
        if !is_voiced && cards.iter().all(|card| card.section == 0 || card.paragraphs.is_empty()) {
            scenes[0].paragraphs.splice(..0, cards.iter_mut().flat_map(|card| std::mem::take(&mut card.paragraphs)));
        }
    }

    fn read(&mut self, at: usize) -> Result<(), Error> {
        let (edition, text) = (self.edition, &self.edition.manuscript.text);
        match &text[at] {
            Passage::Markdown(Event::Start(Tag::Heading { .. })) => self.end_section(),
            Passage::Markdown(Event::End(TagEnd::Heading(level))) => {
                (self.heading, self.section) = (self.take_words(), self.section + 1);
                self.add(Sight::Heading(self.heading.clone(), *level));
                self.end_paragraph();
            }
            Passage::Markdown(Event::Text(words) | Event::Code(words)) if self.is_struck => {
                self.words.extend(words.chars().flat_map(|letter| [letter, STROKE]));
            }
            Passage::Markdown(Event::Text(words) | Event::Code(words)) => self.words += words,
            Passage::Markdown(Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)) => {
                self.is_struck ^= true
            }
            // The title of a box ends so.
            Passage::Markdown(Event::HardBreak)
                if matches!(text[..at], [.., Passage::Markdown(Event::End(TagEnd::Strong))]) =>
            {
                self.words += if self.words.ends_with(char::is_alphanumeric) { ": " } else { " " };
            }
            Passage::Markdown(Event::SoftBreak | Event::HardBreak) => self.words.push(' '),
            Passage::Markdown(Event::Start(Tag::List(first))) => self.lists.push(*first),
            Passage::Markdown(Event::End(TagEnd::List(_))) => _ = self.lists.pop(),
            Passage::Markdown(Event::Start(Tag::Item)) => {
                self.end_paragraph();
                if let Some(Some(number)) = self.lists.last_mut() {
                    self.words = format!("{number}. ");
                    *number += 1;
                }
            }
            Passage::Markdown(Event::Start(Tag::TableCell)) if !self.words.trim().is_empty() => self.words += " — ",
            Passage::Markdown(Event::End(
                TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::TableHead | TagEnd::TableRow,
            )) => self.end_paragraph(),
            &Passage::Figure(figure) | &Passage::FigureInCell(figure) => {
                self.end_paragraph();
                let orders = &edition.manuscript.figures;
                // A scenario that is a chapter has a figure for each turn with words, but is one scene.
                if edition.manuscript.origin.is_some()
                    || figure == 0
                    || orders[figure - 1].scenario != orders[figure].scenario
                {
                    let clip = self.clip(figure).map_err(|error| edition.blame(figure, error))?;
                    self.add(Sight::Clip(Box::new(clip)));
                }
            }
            &Passage::Image { index, .. } => self.images.push(index),
            &Passage::Reference(figure) => {
                // Scenes have no numbers, but most have names.
                let order = &edition.manuscript.figures[figure];
                let title = edition.manuscript.scenarios[order.scenario].script.title.get(edition.lang);
                self.words += &match Some(order.name.as_str()).filter(|name| !name.is_empty()).or(title) {
                    Some(name) => edition.say(&msg!("film-reference", name = name)),
                    None => edition.reference(figure, &text[..at]),
                };
            }
            Passage::Piece(colour, words) => self.words += &edition.piece(*colour, words).1,
            Passage::Words(message) => self.words += &edition.say(message),
            Passage::Markdown(_)
            | Passage::PageBreak
            | Passage::Answers
            | Passage::Note { .. }
            | Passage::Underline(_) => {}
        }
        Ok(())
    }

    fn take_words(&mut self) -> String {
        let words = std::mem::take(&mut self.words);
        let parts = words.split(|c: char| c == ' ' || c.is_control()).filter(|word| !word.trim().is_empty());
        Vec::from_iter(parts).join(" ")
    }

    fn end_paragraph(&mut self) {
        let words = self.take_words();
        self.unsaid.extend(Some(words).filter(|words| !words.is_empty()));
        std::mem::take(&mut self.images).into_iter().for_each(|image| self.add(Sight::Still(image)));
    }

    /// Words that no figure follows are said over whatever was seen last.
    fn end_section(&mut self) {
        self.end_paragraph();
        if let Some(last) = self.takes.last_mut() {
            last.paragraphs.append(&mut self.unsaid);
        }
    }

    fn add(&mut self, sight: Sight<'a>) {
        let mut take =
            Take { sight, paragraphs: std::mem::take(&mut self.unsaid), section: self.section, picture: None };
        if !take.is_card() {
            take.picture = Some(self.pictures);
            self.pictures += 1;
        }
        self.takes.push(take);
    }

    fn clip(&mut self, figure: usize) -> Result<Clip<'a>, Error> {
        let (edition, order) = (self.edition, &self.edition.manuscript.figures[figure]);
        let (replay, is_chapter) = (&edition.replays[order.scenario], edition.manuscript.origin.is_none());
        let (script, options) =
            (replay.script(), if is_chapter { edition.options.clone() } else { edition.options_of(figure) });
        let look = Look { size: self.size, ..edition.look(order.scenario, &options)? };
        let illustrator = Illustrator::with_look(replay, &options, look);
        // A scenario that is written in the text has no other way to ask for all its turns.
        let is_whole = is_chapter || (order.is_fenced && script.view.turn.is_none());
        let is_range = order.turns.is_some() || (options.view.turn.is_none() && (options.turns.is_some() || is_whole));
        let is_riddle = illustrator.panels() == Some(Panels::Question);
        let turns = if is_range {
            illustrator.turns()?
        } else {
            // A scenario that ends in an exercise is played from its question.
            let first = answers::told_turn(&illustrator)?.address();
            let last = illustrator.told_turn()?.address();
            let mut line = replay.line(first.parent()).turns;
            line.retain(|played| (first..=last).contains(&played.slot.address));
            line
        };
        let skips_turns = matches!(turns[..], [only] if only.slot.address.number() > 1);
        if !is_range && illustrator.chosen_turn().is_none() && skips_turns {
            self.notes.push(order.place.problem(msg!("film-last-turn", count = script.turns.len())));
        }
        let turns = Vec::from_iter(turns.iter().map(|played| played.slot.address));
        let earlier = self.earlier.entry(order.scenario).or_default();
        // As in a book, a figure that names a panel shows the answer in place.
        let asked = if options.view.panel.is_some() { turns.clone() } else { earlier.asked.clone() };
        let role = Role { is_riddle, asked, ..earlier.clone() };
        earlier.is_introduced |= turns.first().is_none_or(|&first| first == Address::MAIN.child(1));
        earlier.asked.extend(turns.last().filter(|_| is_riddle));
        let mut look = illustrator.look.animated(script.position.board());
        look.parts.0.extend(turns.is_empty().then_some((Part::Status, false)));
        let own = Some(order.name.as_str()).filter(|name| !name.is_empty()).or(script.title.get(look.lang));
        Ok(Clip { figure, title: own.unwrap_or(&self.heading).to_owned(), look, replay, turns, role })
    }
}

/// We do not narrate a scene that the author speaks over.
fn leave_words_to_author(take: &mut Take) {
    if let Sight::Clip(clip) = &mut take.sight
        && !take.paragraphs.is_empty()
    {
        clip.look.parts.0.entry(Part::Narration).or_insert(false);
        clip.role.is_spoken_over = true;
    }
}
