//! Takes a learner through a file. An exercise is tried in a scenario of its own, so the file is never changed.

mod judge;
mod pose;
mod teacher;
mod tell;

use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::editor::protocol::{Lesson, LessonResponse};
use crate::error::Error;
use crate::scenario::Address;
pub use teacher::Teacher;

pub fn teach(teacher: &Teacher, turn: Address, lesson: &Lesson) -> Result<LessonResponse, Error> {
    let node = teacher.replay.at(turn)?;
    let next = tell::next_turn(node);
    let Some(question) = AuthorsTurn::asking(node) else {
        return Ok(LessonResponse { next, ..tell::turn(teacher, node)? });
    };
    let response = match (lesson, Step::first(question)) {
        (Lesson::Answer, _) => tell::answer(teacher, question)?,
        (_, Err(_unsolvable)) => tell::riddle(teacher, question)?,
        (Lesson::Begin { step, attempt }, Ok(first)) => {
            pose::step(teacher, question, &step_at(first, *step), attempt.as_deref())?
        }
        (Lesson::Hint { step, attempt, is_second }, Ok(first)) => {
            let hint = if *is_second { pose::Hint::Places } else { pose::Hint::Pieces };
            pose::hint(teacher, &step_at(first, *step), attempt, hint)?
        }
        (Lesson::Check { step, attempt }, Ok(first)) => {
            judge::attempt(teacher, question, &step_at(first, *step), attempt)?
        }
    };
    Ok(LessonResponse { next, ..response })
}

/// The file may have changed since the browser stored the step. The exercise then begins again.
fn step_at(first: Step<'_>, address: Option<Address>) -> Step<'_> {
    let named = address.and_then(|address| first.all().into_iter().find(|step| step.turn.address() == address));
    named.unwrap_or(first)
}
