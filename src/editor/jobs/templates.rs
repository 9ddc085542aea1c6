//! What the start screen offers.

use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::editor::protocol::{Shelf, Template};
use crate::error::Error;
use crate::replay::Replay;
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
        all.push(Template { shelf: Shelf::Starters, name, title: lang.heading(&title), text, exercises: Vec::new() });
    }
    for (shelf, files) in [(Shelf::Examples, &EXAMPLES[..]), (Shelf::Lessons, &LESSONS), (Shelf::Exercises, &EXERCISES)]
    {
        for (&(name, text), number) in files.iter().zip(1usize..) {
            let scenario = Scenario::parse(text)?;
            let mut title = scenario.script.title.get(lang).unwrap_or(name).to_owned();
            if matches!(shelf, Shelf::Exercises) {
                title = format!("{} {title}", lang.say(&msg!("book-exercise", number = number)));
            }
            let exercises =
                if matches!(shelf, Shelf::Examples) { Vec::new() } else { exercise_ids(&scenario.replay()?) };
            all.push(Template { shelf, name, title, text, exercises });
        }
    }
    Ok(all)
}

fn exercise_ids(replay: &Replay) -> Vec<String> {
    AuthorsTurn::all_asking(replay).filter_map(|question| Step::first(question).ok()).map(|first| first.id()).collect()
}
