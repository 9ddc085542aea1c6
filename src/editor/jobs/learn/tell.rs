//! What is only shown to a learner: a turn with no question, a question that cannot be played, and an answer.

use super::teacher::Teacher;
use crate::analysis::exercise::answer;
use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::editor::protocol::{LessonResponse, Picture};
use crate::editor::view::pictures;
use crate::error::Error;
use crate::picture::content::figure::{self, Figure, Tone};
use crate::picture::content::figures;
use crate::replay::Node;
use crate::report::lines::Role;
use crate::scenario::{Address, Panels};
use crate::wording::exercise;

fn show(teacher: &Teacher, figure: &Figure) -> Result<LessonResponse, Error> {
    let role = |tone| if tone == Tone::Question { Role::Lead } else { Role::Text };
    Ok(LessonResponse {
        lines: figure.prose.iter().map(|paragraph| role(paragraph.tone).line(paragraph.text.clone())).collect(),
        pictures: pictures::panels(teacher.replay.scenario, figure, teacher.files, teacher.lang)?,
        ..LessonResponse::default()
    })
}

pub fn turn(teacher: &Teacher, node: Node) -> Result<LessonResponse, Error> {
    show(teacher, &figures::turn(node, None, teacher.lang))
}

/// Such as "Is this legal?", whose answer is a foul. It is hidden like any other.
pub fn riddle(teacher: &Teacher, question: AuthorsTurn) -> Result<LessonResponse, Error> {
    show(teacher, &figures::turn(question.node, Some(Panels::Question), teacher.lang))
}

/// A picture for each turn of the tree, with the author's words for it.
pub fn answer(teacher: &Teacher, question: AuthorsTurn) -> Result<LessonResponse, Error> {
    let lang = teacher.lang;
    let mut pictures = Vec::new();
    for (role, turn) in answer::turns(question, answer::tree(question)) {
        if turn.played.has_nothing_to_show() {
            continue;
        }
        let figure = figures::turn(turn.node, Some(Panels::Before), lang);
        let own = teacher.authors_words(turn).into_iter().map(|line| line.text);
        let words = Vec::from_iter(own.chain(figure::ending(turn.node, lang).map(|said| said.text)));
        for picture in pictures::panels(teacher.replay.scenario, &figure, teacher.files, lang)? {
            let words = [&words[..], &picture.words].concat();
            pictures.push(Picture { heading: lang.heading(&exercise::role(role)), words, ..picture });
        }
    }
    Ok(LessonResponse { pictures, ..LessonResponse::default() })
}

/// Where Next leads. After an exercise it skips the tries, which the learner has met as verdicts or in the answer.
pub fn next_turn(node: Node) -> Option<Address> {
    let turns = &node.replay.turns;
    let from = match AuthorsTurn::asking(node) {
        None => turns.partition_point(|played| played.slot.address <= node.address()),
        Some(question) => {
            let last = Step::first(question).ok().and_then(|first| first.main_line().last());
            let in_line =
                last.map(|step| step.solution.address()).filter(|last| last.parent() == question.address().parent());
            let end = in_line.unwrap_or(question.address()).next();
            turns.partition_point(|played| played.slot.address < end)
        }
    };
    turns[from..].iter().find(|played| !played.has_nothing_to_show()).map(|played| played.slot.address)
}
