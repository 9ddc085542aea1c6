//! What the author of a book or a film is told about its Markdown.

use super::console::{Exit, Printout};
use crate::book::Edition;
use crate::error::Error;
use crate::report::check;
use crate::report::diagnostic::{self, Diagnostic, Kind};
use crate::scenario::Problem;
use crate::words::msg;

/// More would only scroll the first out of sight.
const MOST_REMARKS: usize = 100;

/// Each with its line of the Markdown.
pub fn remarks<'p>(edition: &Edition, kind: Kind, mut problems: impl Iterator<Item = &'p Problem>) -> String {
    let Some((name, source)) = &edition.manuscript.origin else { return String::new() };
    let said = |it: &Problem| Diagnostic::new(kind, &it.message).in_text(name, source, it.span).render(edition.lang);
    let shown: String = problems.by_ref().take(MOST_REMARKS).map(said).collect();
    match problems.count() {
        0 => shown,
        count => shown + &diagnostic::note(&msg!("book-more-remarks", count = count), edition.lang),
    }
}

/// What is doubtful in a Markdown book's scenarios, and each that fails, with the figure that shows it.
pub fn proofs(edition: &Edition) -> Result<Printout, Error> {
    let (manuscript, lang, mut answer) = (edition.manuscript, edition.lang, Printout::default());
    answer.complaints += &remarks(edition, Kind::Note, manuscript.front.note.iter());
    answer.complaints += &remarks(edition, Kind::Warning, manuscript.warnings.iter());
    for (index, replay) in edition.replays.iter().enumerate() {
        answer.complaints += &diagnostic::warnings(replay.scenario, lang);
        let figure = (!replay.passes()).then(|| manuscript.figures.iter().find(|order| order.scenario == index));
        if let Some(order) = figure.flatten() {
            answer.results += &check::verdict(replay, lang);
            answer.complaints += &diagnostic::error(&manuscript.error(order, msg!("book-figure-fails")), Some(lang));
            answer.exit = Exit::No;
        }
    }
    if answer.exit == Exit::Fine {
        answer.warn(edition.warnings()?, lang);
    }
    Ok(answer)
}
