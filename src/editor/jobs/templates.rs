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
    let mut all = Vec::new();
    for (name, title, text) in boards {
        all.push(Template { shelf: Shelf::Starters, name, title: lang.heading(&title), text });
    }
    for (shelf, files) in [(Shelf::Examples, &EXAMPLES[..]), (Shelf::Lessons, &LESSONS), (Shelf::Exercises, &EXERCISES)]
    {
        for &(name, text) in files {
            let title = Scenario::parse(text)?.script.title.get(lang).unwrap_or(name).to_owned();
            all.push(Template { shelf, name, title, text });
        }
    }
    Ok(all)
}
