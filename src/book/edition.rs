//! A manuscript with its scenarios replayed: gives each figure, the same for the page and the booklet.

use super::manuscript::Manuscript;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::export::warnings;
use crate::picture::content::figure::{self, Figure, Paragraph, Tone};
use crate::picture::content::figures;
use crate::picture::style::look::Look;
use crate::picture::style::theme::Theme;
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::scenario::{Address, Grade, Panels, Scenario};
use crate::words::{Lang, Message, msg};

pub struct Edition<'a> {
    pub manuscript: &'a Manuscript,
    pub title: String,
    pub lang: Lang,
    pub theme: Theme,
    pub replays: Vec<Replay<'a>>,
    /// The flags over the front matter.
    pub options: Options,
    themes: &'a Themes<'a>,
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
        let mut options = Options { view: manuscript.front.view.overridden_by(&flags.view), ..flags.clone() };
        let lang = *options.view.lang.get_or_insert_default();
        Ok(Self {
            manuscript,
            title: manuscript.front.title.clone().unwrap_or_else(|| lang.say(&msg!("book-title"))),
            lang,
            theme: options.theme(None, themes)?,
            replays: manuscript.scenarios.iter().map(Scenario::replay).collect::<Result<_, _>>()?,
            options,
            themes,
        })
    }

    pub fn say(&self, message: &Message) -> String {
        self.lang.say(message)
    }

    pub fn look(&self, scenario: usize, options: &Options) -> Result<Look, Error> {
        options.look(&self.manuscript.scenarios[scenario], self.themes)
    }

    /// A figure's own options override the book's.
    pub fn options_of(&self, figure: usize) -> Options {
        let view = &self.manuscript.figures[figure].view;
        let crop = self.options.crop.clone().filter(|_| view.crop.is_none());
        Options { view: self.options.view.overridden_by(view), crop, ..self.options.clone() }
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
        let (panels, look) = (illustrator.panels(), illustrator.look);
        let (told, lang) = (node.played.map(|played| played.slot.turn), look.lang);
        let draw = |panels| figures::turn(node, panels, lang);
        let is_exercise = told.is_some_and(|told| !told.ask.is_empty())
            && options.view.panel.is_none_or(|asked| asked == Panels::Question);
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
        }
        let answer = is_exercise.then(|| std::mem::replace(&mut figure, draw(Some(Panels::Question))));
        let title = script.title.get(lang).filter(|_| self.manuscript.origin.is_some());
        let name = Some(order.name.as_str()).filter(|name| !name.is_empty()).or(title).unwrap_or_default();
        Ok(Exhibit { look, turn, name, figure, answer })
    }
}

/// Ends with a full stop, since a figure's name and captions run on as one paragraph.
pub fn as_sentence(name: &str) -> String {
    let is_open = name.ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | '»' | '"'));
    format!("{name}{}", if is_open { "." } else { "" })
}
