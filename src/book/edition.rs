//! A manuscript with its scenarios replayed: gives each figure, the same for the page and the booklet.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag};

use super::answers::Stretch;
use super::manuscript::{FigureOrder, Manuscript, Passage};
use super::{answers, captions, pruning};
use crate::analysis::exercise::answer::Role;
use crate::analysis::exercise::tree::{AuthorsTurn, Flaw, Step};
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::export::warnings;
use crate::picture::board::icons::{Icon, Icons};
use crate::picture::content::figure::Figure;
use crate::picture::content::figures;
use crate::picture::scene::model::{Layer, Placed, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::theme::Theme;
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::rules::Colour;
use crate::scenario::{Address, Crop, Panels, Part, Problem, Scenario, View};
use crate::wording::exercise;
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
    /// The questions that its figures put or answer, each with the place of its scenario.
    questions_told: BTreeSet<(usize, Address)>,
    /// Those of them that are set as exercises.
    exercises: BTreeSet<(usize, Address)>,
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
    /// Empty unless it is an exercise, whose figure is then the question. The solution comes first.
    pub answer: Vec<AnswerFigure<'a>>,
}

pub struct AnswerFigure<'a> {
    pub role: Role,
    pub turn: Address,
    pub figure: Figure<'a>,
}

impl<'a> Edition<'a> {
    pub fn new(manuscript: &'a Manuscript, flags: &Options, themes: &'a Themes<'a>) -> Result<Self, Error> {
        // The front matter's panel must not put every exercise's answer in its place, so it waits for `exhibit`.
        let house_style = View { panel: None, ..manuscript.front.view.clone() };
        let mut options = Options { view: house_style.overridden_by(&flags.view), ..flags.clone() };
        let lang = *options.view.lang.get_or_insert_default();
        let usual_title = msg!(if manuscript.is_worksheet { "book-worksheet" } else { "book-title" });
        let mut edition = Self {
            manuscript,
            title: manuscript.front.title.clone().unwrap_or_else(|| lang.say(&usual_title)),
            lang,
            theme: options.theme(None, themes)?,
            replays: manuscript.scenarios.iter().map(Scenario::replay).collect::<Result<_, _>>()?,
            options,
            themes,
            numbers: Vec::new(),
            questions_told: BTreeSet::new(),
            exercises: BTreeSet::new(),
        };
        let (mut figures, mut exercises) = (1.., 1..);
        for (figure, order) in manuscript.figures.iter().enumerate() {
            let (exercise, questions) = edition.questions_of(figure);
            edition.exercises.extend(exercise.map(|question| (order.scenario, question)));
            edition.questions_told.extend(questions.into_iter().map(|question| (order.scenario, question)));
            let number = match (exercise.is_some(), order.is_numbered) {
                (true, _) => exercises.next().map(Number::Exercise),
                (false, true) => figures.next().map(Number::Figure),
                (false, false) => None,
            };
            edition.numbers.push(number.unwrap_or(Number::None));
        }
        Ok(edition)
    }

    /// The figure's question if it is an exercise, and the turns whose questions it or its answer prints.
    /// Whatever is wrong with the figure is said when it is drawn.
    fn questions_of(&self, figure: usize) -> (Option<Address>, Vec<Address>) {
        let (scenario, options) = (self.manuscript.figures[figure].scenario, self.options_of(figure));
        let Ok(look) = self.look(scenario, &options) else { return (None, Vec::new()) };
        let illustrator = Illustrator::with_look(&self.replays[scenario], &options, look);
        match answers::told_turn(&illustrator).ok().and_then(AuthorsTurn::asking) {
            None => (None, Vec::new()),
            Some(question) if !answers::are_put_by(&options) => (None, vec![question.address()]),
            Some(question) => {
                let within = answers::figures(question, &illustrator.look, false).into_iter().map(|(_, turn)| turn);
                (
                    Some(question.address()),
                    within.chain([question]).filter(|turn| turn.asks()).map(AuthorsTurn::address).collect(),
                )
            }
        }
    }

    /// A warning for each scenario with questions that the book does not print, at its first figure.
    pub fn questions_left_out(&self) -> Vec<Problem> {
        let mut seen = BTreeSet::new();
        let first_figures = self.manuscript.figures.iter().filter(|order| seen.insert(order.scenario));
        let warning = |order: &FigureOrder| {
            let asking = AuthorsTurn::all_asking(&self.replays[order.scenario]);
            let mut turns = Vec::from_iter(asking.map(AuthorsTurn::address));
            turns.retain(|&turn| !self.questions_told.contains(&(order.scenario, turn)));
            let first = *turns.first()?;
            let id = if order.is_fenced { "book-question-left-out-fenced" } else { "book-question-left-out" };
            Some(order.place.problem(msg!(id, count = turns.len(), turns = turns, first = first)))
        };
        first_figures.filter_map(warning).collect()
    }

    /// A warning for each exercise whose answer its roll cannot pay for.
    pub fn exercises_beyond_their_rolls(&self) -> Vec<Message> {
        let warning = |&(scenario, turn): &(usize, Address)| {
            let replay = &self.replays[scenario];
            let flaw = Step::first(AuthorsTurn::asking_at(replay, turn)?).err()?;
            let file = replay.scenario.name.as_str();
            matches!(flaw, Flaw::BeyondRoll { .. })
                .then(|| msg!("book-unsolvable", file = file, turn = turn, reason = exercise::flaw(flaw)))
        };
        self.exercises.iter().filter_map(warning).collect()
    }

    /// What a player that is opened at this turn may show.
    pub fn stretch(&self, scenario: usize, turn: Address) -> Stretch {
        let own = self.exercises.range((scenario, Address::MAIN)..(scenario + 1, Address::MAIN));
        let in_main_line = Vec::from_iter(own.map(|&(_, question)| question).filter(|question| question.depth() == 0));
        Stretch::around(turn, &self.replays[scenario], &in_main_line)
    }

    /// What stands before a figure's name.
    pub fn label(&self, figure: usize) -> String {
        match self.numbers[figure] {
            Number::None => String::new(),
            Number::Figure(number) => self.say(&msg!("book-figure", number = number)),
            Number::Exercise(number) => self.say(&msg!("book-exercise", number = number)),
        }
    }

    /// What stands before a figure of an answer.
    pub fn answer_label(&self, figure: usize, role: Role) -> String {
        let Number::Exercise(number) = self.numbers[figure] else { return String::new() };
        self.say(&match role {
            Role::Solution => msg!("book-answer-to", number = number),
            _ => msg!("book-part-of-answer", number = number, part = exercise::role(role)),
        })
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
        let node =
            replay.nearest(answers::told_turn(&illustrator).map_err(|error| self.blame(number, error))?.address());
        let question = AuthorsTurn::asking(node).filter(|_| matches!(self.numbers[number], Number::Exercise(_)));
        let asked_panels = options.view.panel.or(self.manuscript.front.view.panel.filter(|_| question.is_none()));
        let panels = asked_panels.or(illustrator.panels());
        let mut look = illustrator.look;
        pruning::hide_parts(&mut look, node, question.is_some());
        // An exercise is nothing without its question, whatever the style of the whole book hides.
        if question.is_some() && order.view.bare.is_none() && !order.view.parts.0.contains_key(&Part::Caption) {
            look.parts.0.insert(Part::Caption, true);
        }
        let shows_question = question.is_some() || panels == Some(Panels::Question);
        let mut figure = figures::turn(node, if shows_question { Some(Panels::Question) } else { panels }, look.lang);
        if !shows_question {
            let has_result = order.view.panel.is_none_or(|asked| asked != Panels::Before);
            captions::tell_turn(&mut figure, node, has_result, &look);
        }
        let mut answer = question.map(|question| self.answer(question, panels, &look)).unwrap_or_default();
        if let Some(solution) = answer.first_mut() {
            // The reader must know the board again.
            solution.figure.auto_crop = figure.auto_crop;
        }
        let has_own_heading = self.manuscript.origin.is_none() && !self.manuscript.is_worksheet;
        let title = script.title.get(look.lang).filter(|_| !has_own_heading && order.is_numbered);
        let name = Some(order.name.as_str()).filter(|name| !name.is_empty()).or(title).unwrap_or_default();
        Ok(Exhibit { look, turn: node.address(), name, figure, answer })
    }

    fn answer<'r>(&self, question: AuthorsTurn<'r>, panels: Option<Panels>, look: &Look) -> Vec<AnswerFigure<'r>> {
        let tells_every_turn = self.manuscript.origin.is_none() && self.options.view.turn.is_none();
        let turns = answers::figures(question, look, tells_every_turn);
        // A tree is read at a glance only if each of its turns is one board.
        let is_tree = turns.len() > 1 || self.manuscript.is_worksheet;
        let panels = panels.filter(|&panels| panels != Panels::Question).or(is_tree.then_some(Panels::Before));
        let draw = |(role, turn): (Role, AuthorsTurn<'r>)| {
            let mut figure = figures::turn(turn.node, panels, look.lang);
            captions::tell_answer(&mut figure, turn, role, question.address(), look);
            AnswerFigure { role, turn: turn.address(), figure }
        };
        turns.into_iter().map(draw).collect()
    }
}

/// Ends with a full stop, since a figure's name and captions run on as one paragraph.
pub fn as_sentence(name: &str) -> String {
    let is_open = name.ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | '»' | '"'));
    // A grade's sign must not end a line.
    format!("{name}{}", if is_open { "." } else { "" }).replace("✓ ", "✓\u{a0}").replace("✗ ", "✗\u{a0}")
}
