//! A manuscript with its scenarios replayed: gives each figure, the same for the page and the booklet.

use pulldown_cmark::{Event, Tag};

use super::manuscript::{FigureOrder, Manuscript, Passage};
use super::pruning;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::export::warnings;
use crate::picture::board::icons::{Icon, Icons};
use crate::picture::content::figure::{self, Figure, Paragraph, Tone};
use crate::picture::content::figures;
use crate::picture::scene::model::{Layer, Placed, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::theme::Theme;
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::rules::Colour;
use crate::scenario::{Address, Crop, Grade, Panels, Part, Scenario, View};
use crate::words::{Lang, Message, msg};

const PIECE_PIXELS: i32 = 100;

pub struct Edition<'a> {
    pub manuscript: &'a Manuscript,
    pub title: String,
    pub lang: Lang,
    pub theme: Theme,
    pub replays: Vec<Replay<'a>>,
    /// The flags over the front matter.
    pub options: Options,
    themes: &'a Themes<'a>,
    /// One for each figure.
    numbers: Vec<Number>,
}

/// Figures and exercises are counted apart, from 1.
#[derive(Clone, Copy)]
enum Number {
    None,
    Figure(usize),
    Exercise(usize),
}

pub struct Exhibit<'a> {
    pub look: Look,
    pub turn: Address,
    /// The author's name for it.
    pub name: &'a str,
    pub figure: Figure<'a>,
    /// Of an exercise, whose figure is then the question.
    pub answer: Option<Figure<'a>>,
}

impl<'a> Edition<'a> {
    pub fn new(manuscript: &'a Manuscript, flags: &Options, themes: &'a Themes<'a>) -> Result<Self, Error> {
        // The front matter's panel must not put every exercise's answer in its place, so it waits for `exhibit`.
        let house_style = View { panel: None, ..manuscript.front.view.clone() };
        let mut options = Options { view: house_style.overridden_by(&flags.view), ..flags.clone() };
        let lang = *options.view.lang.get_or_insert_default();
        let mut edition = Self {
            manuscript,
            title: manuscript.front.title.clone().unwrap_or_else(|| lang.say(&msg!("book-title"))),
            lang,
            theme: options.theme(None, themes)?,
            replays: manuscript.scenarios.iter().map(Scenario::replay).collect::<Result<_, _>>()?,
            options,
            themes,
            numbers: Vec::new(),
        };
        let (mut figures, mut exercises) = (1.., 1..);
        for (figure, order) in manuscript.figures.iter().enumerate() {
            let number = match (edition.is_exercise(figure), order.is_numbered) {
                (true, _) => exercises.next().map(Number::Exercise),
                (false, true) => figures.next().map(Number::Figure),
                (false, false) => None,
            };
            edition.numbers.push(number.unwrap_or(Number::None));
        }
        Ok(edition)
    }

    /// Whatever is wrong with the figure is said when it is drawn.
    fn is_exercise(&self, figure: usize) -> bool {
        let (scenario, options) = (self.manuscript.figures[figure].scenario, self.options_of(figure));
        let Ok(look) = self.look(scenario, &options) else { return false };
        let told = Illustrator::with_look(&self.replays[scenario], &options, look).told_turn();
        told.is_ok_and(|node| node.played.is_some_and(|played| !played.slot.turn.ask.is_empty()))
            && options.view.panel.is_none_or(|asked| asked == Panels::Question)
    }

    /// What stands before a figure's name.
    pub fn label(&self, figure: usize) -> String {
        match self.numbers[figure] {
            Number::None => String::new(),
            Number::Figure(number) => self.say(&msg!("book-figure", number = number)),
            Number::Exercise(number) => self.say(&msg!("book-exercise", number = number)),
        }
    }

    pub fn answer_label(&self, figure: usize) -> String {
        let Number::Exercise(number) = self.numbers[figure] else { return String::new() };
        self.say(&msg!("book-answer-to", number = number))
    }

    /// How the text names a figure, after the passages `before`. In Russian, their last word sets the case.
    pub fn reference(&self, figure: usize, before: &[Passage]) -> String {
        let word = before.iter().rev().take(2).find_map(|passage| match passage {
            Passage::Markdown(Event::Text(words)) => words.split_whitespace().next_back(),
            _ => None,
        });
        let case = match word.unwrap_or_default().trim_start_matches('(').to_lowercase().as_str() {
            "в" | "на" | "о" | "к" | "по" | "при" => "prepositional",
            "из" | "для" | "от" | "у" | "до" | "после" | "кроме" | "без" => "genitive",
            "см." | "смотрите" | "решите" => "accusative",
            _ => "nominative",
        };
        let words = match self.numbers[figure] {
            Number::None => msg!("book-reference-unnumbered"),
            Number::Figure(number) => msg!("book-reference", number = number),
            Number::Exercise(number) => msg!("book-reference-exercise", number = number, case = case),
        };
        let begins_sentence = match before.last() {
            Some(Passage::Markdown(Event::Start(Tag::Paragraph))) => true,
            _ => {
                case == "nominative"
                    && word.is_some_and(|word| word.chars().count() > 4 && word.ends_with(['.', '!', '?']))
            }
        };
        if begins_sentence { self.lang.heading(&words) } else { self.say(&words) }
    }

    /// An author who gives no title gets none, since a heading or a cover may be meant for it.
    pub fn printed_title(&self) -> &str {
        if self.manuscript.origin.is_some() && self.manuscript.front.title.is_none() { "" } else { &self.title }
    }

    /// One that stands in a line of text, and the words for it.
    pub fn piece(&self, colour: Colour, words: &str) -> (Scene, String) {
        let mut scene = Scene { width: PIECE_PIXELS, height: PIECE_PIXELS, ..Scene::default() };
        scene
            .add(Layer::Pieces, [Placed::new(Icons::new(&self.theme).icon(Icon::Piece(colour), PIECE_PIXELS), (0, 0))]);
        (scene, if words.is_empty() { self.lang.spell(&colour.into()) } else { words.to_owned() })
    }

    pub fn say(&self, message: &Message) -> String {
        self.lang.say(message)
    }

    pub fn look(&self, scenario: usize, options: &Options) -> Result<Look, Error> {
        let scenario = &self.manuscript.scenarios[scenario];
        let (look, board) = (options.look(scenario, self.themes)?, scenario.script.position.board());
        match look.crop {
            // Only the front matter's crop is read without a board.
            Crop::To(range) if !board.contains(range.high) => Err(msg!("book-crop-off-board", range = range).into()),
            _ => Ok(look),
        }
    }

    /// A figure's own options override the book's.
    pub fn options_of(&self, figure: usize) -> Options {
        let FigureOrder { view, turns, .. } = &self.manuscript.figures[figure];
        let crop = self.options.crop.clone().filter(|_| view.crop.is_none());
        let turns = turns.clone().or(self.options.turns.clone());
        Options { view: self.options.view.overridden_by(view), crop, turns, ..self.options.clone() }
    }

    /// Gives an error that has no place of its own that of the figure.
    pub fn blame(&self, figure: usize, error: impl Into<Error>) -> Error {
        match error.into() {
            placed if placed.line().is_some() => placed,
            error => self.manuscript.error(&self.manuscript.figures[figure], error.0.message),
        }
    }

    /// What the fonts and themes cannot show.
    pub fn warnings(&self) -> Result<Vec<Message>, Error> {
        let mut found = Vec::new();
        for (number, order) in self.manuscript.figures.iter().enumerate() {
            let look =
                self.look(order.scenario, &self.options_of(number)).map_err(|error| self.blame(number, error))?;
            found.extend(warnings::of_look(self.replays[order.scenario].scenario, &look));
        }
        found.dedup();
        Ok(found)
    }

    pub fn exhibit(&self, number: usize) -> Result<Exhibit<'_>, Error> {
        let (order, options) = (&self.manuscript.figures[number], self.options_of(number));
        let (replay, script) = (&self.replays[order.scenario], &self.manuscript.scenarios[order.scenario].script);
        let look = self.look(order.scenario, &options).map_err(|error| self.blame(number, error))?;
        let illustrator = Illustrator::with_look(replay, &options, look);
        let turn = illustrator.told_turn().map_err(|error| self.blame(number, error))?.address();
        let node = replay.nearest(turn);
        let is_exercise = matches!(self.numbers[number], Number::Exercise(_));
        let asked_panels = options.view.panel.or(self.manuscript.front.view.panel.filter(|_| !is_exercise));
        let panels = asked_panels.or(illustrator.panels());
        let mut look = illustrator.look;
        pruning::hide_parts(&mut look, node, is_exercise);
        // An exercise is nothing without its question, whatever the style of the whole book hides.
        if is_exercise && order.view.bare.is_none() && !order.view.parts.0.contains_key(&Part::Caption) {
            look.parts.0.insert(Part::Caption, true);
        }
        let (told, lang) = (node.played.map(|played| played.slot.turn), look.lang);
        let draw = |panels| figures::turn(node, panels, lang);
        let mut figure = draw(panels.filter(|&panels| !is_exercise || panels != Panels::Question));
        if let Some(told) = told.filter(|_| is_exercise || panels != Some(Panels::Question)) {
            // A book has no animation to fall back on, so the still gets all the turn's captions.
            let opening = (script.turns.len() == 1 && turn.depth() == 0 && !is_exercise).then_some(&script.opening);
            let result = order.view.panel.is_none_or(|asked| asked != Panels::Before).then_some(&told.result);
            let notes =
                opening.into_iter().chain([&told.note]).chain(told.move_notes.iter().flatten().map(|note| &**note));
            let heading = node.played.and_then(|played| figure::variation_caption(&played.slot, lang));
            let mut captions: Vec<Paragraph> =
                heading.into_iter().chain(notes.chain(result).filter_map(|note| figure::caption(note, lang))).collect();
            // An answer neither repeats its question nor needs telling that it is right.
            let right = figure::grade(told, lang).filter(|_| told.grade == Some(Grade::Good));
            let needless: Vec<Paragraph> =
                right.into_iter().chain(figure::question(told, lang)).filter(|_| is_exercise).collect();
            figure.prose.retain(|said| !captions.contains(said) && !needless.contains(said));
            captions.append(&mut figure.prose);
            captions.sort_by_key(|said| said.tone != Tone::Question);
            figure.prose = captions;
            pruning::prune(&mut figure, node, is_exercise, &look);
        }
        let answer = is_exercise.then(|| {
            let answer = std::mem::replace(&mut figure, draw(Some(Panels::Question)));
            // The reader must know the board again.
            Figure { auto_crop: figure.auto_crop, ..answer }
        });
        let title = script.title.get(lang).filter(|_| self.manuscript.origin.is_some() && order.is_numbered);
        let name = Some(order.name.as_str()).filter(|name| !name.is_empty()).or(title).unwrap_or_default();
        Ok(Exhibit { look, turn, name, figure, answer })
    }
}

/// Ends with a full stop, since a figure's name and captions run on as one paragraph.
pub fn as_sentence(name: &str) -> String {
    let is_open = name.ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | '»' | '"'));
    // A grade's sign must not end a line.
    format!("{name}{}", if is_open { "." } else { "" }).replace("✓ ", "✓\u{a0}").replace("✗ ", "✗\u{a0}")
}
