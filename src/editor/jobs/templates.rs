//! What the start screen offers.

use crate::editor::protocol::{Shelf, Template};
use crate::error::Error;
use crate::scenario::Scenario;
use crate::scenario::examples::{EXAMPLES, EXERCISES, LESSONS};
use crate::words::{Lang, msg};

pub fn all(lang: Lang) -> Result<Vec<Template>, Error> {
    let boards = [
        ("camps", msg!("editor-template-camps"), "position: start\n"),
        ("empty", msg!("editor-template-empty"), "position: {}\n"),
        ("small", msg!("editor-template-small"), "board: {size: 9x12}\nposition: {}\n"),
    ];
    let boards = boards
        .map(|(name, title, text)| Ok(Template { shelf: Shelf::Starters, name, title: lang.heading(&title), text }));
    let titled = |shelf, &(name, text): &(&'static str, &'static str)| {
        Ok(Template {
            shelf,
            name,
            title: Scenario::parse(text)?.script.title.get(lang).unwrap_or(name).to_owned(),
            text,
        })
    };
    let shelves = [(Shelf::Examples, &EXAMPLES[..]), (Shelf::Lessons, &LESSONS), (Shelf::Exercises, &EXERCISES)];
    boards
        .into_iter()
        .chain(shelves.into_iter().flat_map(|(shelf, all)| all.iter().map(move |one| titled(shelf, one))))
        .collect()
}
