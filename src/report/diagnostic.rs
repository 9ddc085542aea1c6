//! A message with its place in the file underlined.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::Error;
use crate::scenario::{Problem, Scenario, Source, Span};
use crate::words::{Lang, Message, msg, printable};

/// A line can be a megabyte long; this much of it is underlined, and this much shown after that.
const LONGEST_STRETCH: usize = 60;
const WIDTH: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Error,
    Warning,
    Note,
    Illegal,
    Failed,
}

pub struct Diagnostic<'a> {
    kind: Kind,
    message: &'a Message,
    id: Option<&'a str>,
    /// The file's name, the stretch, and the text of its first line.
    place: Option<(&'a str, Span, &'a str)>,
    label: Option<Message>,
    notes: Vec<Message>,
}

impl<'a> Diagnostic<'a> {
    pub fn new(kind: Kind, message: &'a Message) -> Self {
        Self { kind, message, id: None, place: None, label: None, notes: Vec::new() }
    }

    pub fn at(self, scenario: &'a Scenario, span: Span) -> Self {
        self.in_text(&scenario.name, &scenario.script.source, span)
    }

    pub fn in_text(self, name: &'a str, source: &'a Source, span: Span) -> Self {
        Self { place: Some((name, span, source.line(span.line))), ..self }
    }

    /// Names the rule or the key, and says whose turn it was.
    pub fn of_turn(self, id: &'a str, label: Message) -> Self {
        Self { id: Some(id), label: Some(label), ..self }
    }

    pub fn with_notes(self, notes: Vec<Message>) -> Self {
        Self { notes, ..self }
    }

    pub fn render(&self, lang: Lang) -> String {
        let (level, name) = match self.kind {
            Kind::Error => (Level::ERROR, msg!("level-error")),
            Kind::Warning => (Level::WARNING, msg!("level-warning")),
            Kind::Note => (Level::NOTE, msg!("level-note")),
            Kind::Illegal => (Level::ERROR, msg!("level-illegal")),
            Kind::Failed => (Level::ERROR, msg!("level-failed")),
        };
        let title = level.with_name(lang.say(&name)).primary_title(lang.say(self.message));
        let mut group = Group::with_title(match self.id {
            Some(id) => title.id(id),
            None => title,
        });
        if let Some((file, span, line)) = self.place {
            let start = span.column - 1;
            let end = if span.end_line == span.line { span.end_column - 1 } else { usize::MAX }
                .clamp(start + 1, start + LONGEST_STRETCH);
            let shown = printable(&line.chars().take(end + LONGEST_STRETCH).collect::<String>());
            let byte = |character: usize| shown.char_indices().nth(character).map_or(shown.len(), |(at, _)| at);
            let mark = AnnotationKind::Primary
                .span(byte(start)..byte(end))
                .label(self.label.as_ref().map(|label| lang.say(label)));
            let source = if shown.is_empty() { " ".to_owned() } else { shown };
            group = group.element(Snippet::source(source).line_start(span.line).path(printable(file)).annotation(mark));
        }
        let notes =
            self.notes.iter().map(|note| Level::NOTE.with_name(lang.say(&msg!("level-note"))).message(lang.say(note)));
        Renderer::styled().term_width(WIDTH).render(&[group.elements(notes)]) + "\n"
    }
}

/// `asked` is the language of `--lang`.
pub fn error(error: &Error, asked: Option<Lang>) -> String {
    let cause = &error.0;
    let message = match (&cause.file, &cause.place) {
        (Some(file), None) => &msg!("in-file", file = file.as_str(), reason = cause.message.clone()),
        _ => &cause.message,
    };
    let place =
        cause.file.as_deref().zip(cause.place.as_ref()).map(|(file, (span, line))| (file, *span, line.as_str()));
    Diagnostic { place, ..Diagnostic::new(Kind::Error, message) }.render(asked.or(cause.lang).unwrap_or_default())
}

pub fn warning(message: &Message, lang: Lang) -> String {
    Diagnostic::new(Kind::Warning, message).render(lang)
}

pub fn note(message: &Message, lang: Lang) -> String {
    format!("{}: {}\n", lang.say(&msg!("level-note")), lang.say(message))
}

/// What the reader let pass but found doubtful.
pub fn warnings(scenario: &Scenario, lang: Lang) -> String {
    let render =
        |Problem { span, message }: &Problem| Diagnostic::new(Kind::Warning, message).at(scenario, *span).render(lang);
    // Western text in a legacy encoding reads as Cyrillic without any error.
    let guess = (scenario.script.source.encoding == encoding_rs::WINDOWS_1251)
        .then(|| note(&msg!("note-windows-1251", file = scenario.name.as_str()), lang));
    guess.into_iter().chain(scenario.script.warnings.iter().map(render)).collect()
}
