//! Sets a learner one turn of an exercise, and gives hints.

use super::teacher::{Teacher, first_turn};
use crate::analysis::exercise::aim;
use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::editor::edit::tree;
use crate::editor::protocol::{Attempt, LessonResponse, Picture};
use crate::editor::view;
use crate::error::Error;
use crate::picture::content::board_view::{self, BoardView};
use crate::report::lines::{Line, Role};
use crate::rules::table::cell;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::{Cell, Reading};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::wording::exercise;
use crate::words::{Message, msg};

/// What a hint gives away of the author's turn.
#[derive(Clone, Copy)]
pub enum Hint {
    /// Which pieces move.
    Pieces,
    /// Where they go.
    Places,
}

/// `kept` is an earlier attempt at this step, which the learner goes on with.
pub fn step(
    teacher: &Teacher,
    question: AuthorsTurn,
    step: &Step,
    kept: Option<&str>,
) -> Result<LessonResponse, Error> {
    let blank = blank_attempt(teacher, step)?;
    let text = kept.filter(|kept| begins_alike(teacher, kept, &blank)).map_or(blank, str::to_owned);
    let lines = match step.reply {
        None => first_words(teacher, step),
        Some(reply) => later_words(teacher, question, step, reply),
    };
    Ok(LessonResponse {
        lines,
        pictures: step.reply.map(|reply| reply_picture(teacher, reply)).into_iter().collect::<Result<_, _>>()?,
        attempt: Some(attempt(teacher, step, text)?),
        ..LessonResponse::default()
    })
}

/// Of a question of several lines, the last is the task and the others lead up to it.
fn parts_of_question<'a>(teacher: &Teacher, question: AuthorsTurn<'a>) -> (Option<&'a str>, &'a str) {
    let asked = question.played.slot.turn.ask.get(teacher.lang).unwrap_or_default();
    asked.rsplit_once('\n').map_or((None, asked), |(lead_in, task)| (Some(lead_in), task))
}

fn first_words(teacher: &Teacher, step: &Step) -> Vec<Line> {
    let (lead_in, task) = parts_of_question(teacher, step.turn);
    let opening =
        teacher.quote(&teacher.replay.script().opening.caption).filter(|_| step.turn.address() == first_turn());
    let count = step.main_line().count();
    let which = (count > 1).then(|| msg!("learn-turn-of", number = step.number, count = count));
    let aim = aim_of(step, if count > 1 { "learn-aim-of-turn" } else { "learn-aim" });
    let terms = Vec::from_iter(which.into_iter().chain([msg!("learn-side", side = step.side())]).chain(aim));
    let mut lines = Vec::from_iter(opening);
    lines.extend(lead_in.map(|text| Role::Text.line(text.to_owned())));
    lines.push(Role::Lead.line(task.to_owned()));
    lines.push(Role::SmallPrint.line(teacher.lang.sentences(&terms)));
    lines
}

fn later_words(teacher: &Teacher, question: AuthorsTurn, step: &Step, reply: AuthorsTurn) -> Vec<Line> {
    let count = step.number - 1 + step.main_line().count();
    let again = msg!("learn-turn-again", number = step.number, count = count);
    let budget = step.solution.played.record.budget;
    let new_roll = (budget != question.played.record.budget)
        .then(|| msg!("learn-new-roll", steps = msg!("steps", steps = budget)));
    let lead = Vec::from_iter([again].into_iter().chain(new_roll).chain(aim_of(step, "learn-aim")));
    let mut lines = vec![teacher.reply_words(reply)];
    lines.push(Role::Lead.line(teacher.lang.sentences(&lead)));
    lines.push(Role::SmallPrint.line(parts_of_question(teacher, question).1.to_owned()));
    lines
}

/// The message `id` with the step's goals.
fn aim_of(step: &Step, id: &'static str) -> Option<Message> {
    exercise::goals(&aim::goals(step.solution), step.side(), &step.start()).map(|goals| msg!(id, goals = goals))
}

/// The position that the learner plays from, with the ways by which the enemy has come.
fn reply_picture(teacher: &Teacher, reply: AuthorsTurn) -> Result<Picture, Error> {
    let record = &reply.played.record;
    let mut view = BoardView::after_strike(&reply.node.start().position, record);
    // A Ram has carried its pieces on from where their ways end.
    if record.strike.rams.is_empty() {
        view.signs.extend(board_view::routes(record));
    }
    teacher.board(&view.with_marks(&reply.played.slot.turn.result.marks), &msg!("learn-role-reply"))
}

fn blank_attempt(teacher: &Teacher, step: &Step) -> Result<String, Error> {
    let script = teacher.replay.script();
    let game = step.turn.node.start();
    let position = &game.position;
    let orders = Orders { roll: step.roll(), ..Orders::default() };
    // A line that merely stands there is held, as in Play, unless it is the author's Ram.
    let strikes_as_it_stands =
        step.solution.played.record.strike.rams.iter().any(|ram| ram.stood_in(position, step.side()));
    let mut turn = if strikes_as_it_stands {
        print::turn(step.side(), &orders)
    } else {
        tree::blank(teacher.replay, &game, step.side(), orders)?
    };
    // The marks of the opening position belong to the question of the first turn.
    if step.turn.address() == first_turn()
        && let Some(marks) = Draft::new(script.source.clone())?.data(&key_of(Address::MAIN, &["marks"]))
    {
        turn["marks"] = marks;
    }
    let rules = Reading::ALL.map(|reading| (reading.id(), teacher.replay.readings.value(reading).into()));
    let whole = [
        ("board", print::board(position.board())),
        ("fragment", position.is_fragment().into()),
        ("rules", mapping(rules)),
        ("position", print::armies(position)),
        ("turns", vec![turn].into()),
    ];
    let theme = script.view.theme.as_deref().map(|theme| ("view", mapping([("theme", theme.into())])));
    Ok(print::block(&mapping(whole.into_iter().chain(theme)), 0) + "\n")
}

/// They have the same board, pieces, readings and roll. The author may have changed any of them since one was stored.
fn begins_alike(teacher: &Teacher, kept: &str, blank: &str) -> bool {
    let [Ok(kept), Ok(blank)] = [kept, blank].map(|text| teacher.read(text).map(|scenario| scenario.script)) else {
        return false;
    };
    let ([own], [other]) = (&kept.turns[..], &blank.turns[..]) else { return false };
    kept.position == blank.position
        && kept.position.board() == blank.position.board()
        && kept.position.is_fragment() == blank.position.is_fragment()
        && kept.readings.or_defaults() == blank.readings.or_defaults()
        && (own.side, own.orders.roll) == (other.side, other.orders.roll)
}

fn attempt(teacher: &Teacher, step: &Step, text: String) -> Result<Attempt, Error> {
    let view = view::turn::of(&teacher.read(&text)?.replay()?, first_turn(), teacher.files, teacher.lang)?;
    Ok(Attempt { step: step.turn.address(), text, view })
}

pub fn hint(teacher: &Teacher, step: &Step, so_far: &str, hint: Hint) -> Result<LessonResponse, Error> {
    let solution = &step.solution.played.record;
    let journeys = journeys(solution);
    let (kind, mut cells): (&str, Vec<Cell>) = match hint {
        Hint::Pieces => ("circle", journeys.iter().map(|journey| journey.from).collect()),
        Hint::Places => ("area", journeys.iter().map(|journey| journey.to).collect()),
    };
    cells.sort();
    let said = match hint {
        _ if cells.is_empty() => msg!("learn-hint-no-moves"),
        Hint::Pieces => msg!("learn-hint-pieces", cells = &cells[..]),
        Hint::Places => msg!("learn-hint-places", cells = &cells[..]),
    };
    let mut draft = Draft::new(teacher.read(so_far)?.script.source)?;
    let marks = key_of(first_turn(), &["marks"]);
    let mark = mapping([(kind, cell::ranges(&cells).into()), ("colour", "green".into())]);
    let is_drawn =
        draft.data(&marks).is_some_and(|drawn| drawn.as_sequence().is_some_and(|drawn| drawn.contains(&mark)));
    if !cells.is_empty() && !is_drawn {
        draft.push(&marks, mark)?;
    }
    Ok(LessonResponse {
        lines: vec![teacher.say(Role::Text, &said)],
        attempt: Some(attempt(teacher, step, draft.source().text().to_owned())?),
        ..LessonResponse::default()
    })
}

/// Where a piece began a turn and where its moves ended.
struct Journey {
    from: Cell,
    to: Cell,
}

fn journeys(record: &TurnRecord) -> Vec<Journey> {
    let mut journeys: Vec<Journey> = Vec::new();
    for walk in record.walks() {
        match journeys.iter_mut().find(|journey| journey.to == walk.start()) {
            Some(begun) => begun.to = walk.end(),
            None => journeys.push(Journey { from: walk.start(), to: walk.end() }),
        }
    }
    journeys
}
