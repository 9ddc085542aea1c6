//! What a new file can start from.

use serde::Serialize;

use crate::error::Error;
use crate::scenario::Scenario;
use crate::scenario::examples::EXAMPLES;
use crate::words::{Lang, msg};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Template {
    name: &'static str,
    title: String,
    text: &'static str,
}

pub fn all(lang: Lang) -> Result<Vec<Template>, Error> {
    let boards = [
        ("camps", msg!("editor-template-camps"), "position: start\n"),
        ("empty", msg!("editor-template-empty"), "position: {}\n"),
        ("small", msg!("editor-template-small"), "board: {size: 9x12}\nposition: {}\n"),
    ];
    let boards = boards.map(|(name, title, text)| Ok(Template { name, title: lang.heading(&title), text }));
    let example = |(name, text)| {
        Ok(Template { name, title: Scenario::parse(text)?.script.title.get(lang).unwrap_or(name).to_owned(), text })
    };
    boards.into_iter().chain(EXAMPLES.map(example)).collect()
}
