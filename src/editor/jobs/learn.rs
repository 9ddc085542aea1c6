//! Takes a learner through a file. An exercise is tried in a scenario of its own, so the file is never changed.

use std::path::Path;

use serde_yaml::Value as Data;

use crate::analysis::exercise::{Exercise, Goal};
use crate::analysis::question::{Question, ask};
use crate::analysis::verdicts::Wording;
use crate::editor::edit::tree;
use crate::editor::protocol::{Attempt, Lesson, LessonResponse};
use crate::editor::view::{self, pictures};
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::{Figure, Tone};
use crate::picture::content::figures;
use crate::replay::{Node, Place, Replay};
use crate::report::answer;
use crate::report::lines::{Line, Role};
use crate::rules::table::cell;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::{Cell, Reading};
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::scenario::{Address, Mark, MarkKind, Panels, Scenario};
use crate::words::{Lang, Message, msg, phrases};

/// More would bury the reason.
const MOST_EXPLAINED: usize = 2;

pub struct Teacher<'a> {
    pub replay: &'a Replay<'a>,
    pub files: &'a dyn Files,
    pub lang: Lang,
}

fn only_turn() -> Address {
    Address::MAIN.child(1)
}

impl Teacher<'_> {
    pub fn teach(&self, turn: Address, lesson: &Lesson) -> Result<LessonResponse, Error> {
        let node = self.replay.at(turn)?;
        let Some(exercise) = Exercise::at(node) else { return self.show(&figures::turn(node, None, self.lang)) };
        match lesson {
            Lesson::Begin => self.pose(node, &exercise),
            Lesson::Answer => self.show(&figures::turn(exercise.solution, None, self.lang)),
            Lesson::Hint { attempt, is_second } => self.hint(&exercise, attempt, *is_second),
            Lesson::Check { attempt } => self.judge(&exercise, self.read(attempt)?.replay()?.at(only_turn())?),
        }
    }

    fn read(&self, attempt: &str) -> Result<Scenario, Error> {
        Scenario::from_bytes(Path::new(&self.replay.scenario.name), attempt.as_bytes())
    }

    fn attempt(&self, text: String) -> Result<Option<Attempt>, Error> {
        let view = view::turn::of(&self.read(&text)?.replay()?, only_turn(), self.files, self.lang)?;
        Ok(Some(Attempt { text, view }))
    }

    fn words(figure: &Figure) -> Vec<Line> {
        let role = |tone| if tone == Tone::Question { Role::Lead } else { Role::Text };
        figure.prose.iter().map(|paragraph| role(paragraph.tone).line(paragraph.text.clone())).collect()
    }

    fn show(&self, figure: &Figure) -> Result<LessonResponse, Error> {
        let pictures = pictures::panels(self.replay.scenario, figure, self.files, self.lang)?;
        Ok(LessonResponse { lines: Self::words(figure), pictures, ..LessonResponse::default() })
    }

    fn pose(&self, node: Node, exercise: &Exercise) -> Result<LessonResponse, Error> {
        let (script, start) = (self.replay.script(), exercise.solution.to_move(Place::Instead));
        let position = &start.game.position;
        let orders = Orders { roll: start.roll.or(node.to_move(Place::Instead).roll), ..Orders::default() };
        let mut turn = tree::blank(self.replay, &start.game, start.side, orders)?;
        if node.address() == only_turn() {
            let marks = Draft::new(script.source.clone())?.data(&key_of(Address::MAIN, &["marks"]));
            marks.into_iter().for_each(|marks| turn["marks"] = marks);
        }
        let rules = Reading::ALL.map(|reading| (reading.id(), self.replay.readings.value(reading).into()));
        let whole = [
            ("board", print::board(position.board())),
            ("fragment", position.is_fragment().into()),
            ("rules", mapping(rules)),
            ("position", print::armies(position)),
            ("turns", vec![turn].into()),
        ];
        let theme = script.view.theme.as_deref().map(|theme| ("view", mapping([("theme", theme.into())])));
        let mut lines = Self::words(&figures::turn(node, Some(Panels::Question), self.lang));
        let goals: Vec<Message> = exercise.goals.iter().map(goal).collect();
        lines.push(Role::Text.sentence(&msg!("learn-aim", side = start.side, goals = goals), self.lang));
        let text = print::block(&mapping(whole.into_iter().chain(theme)), 0) + "\n";
        Ok(LessonResponse { lines, attempt: self.attempt(text)?, ..LessonResponse::default() })
    }

    /// The first says which pieces the author moves, and the second where to.
    fn hint(&self, exercise: &Exercise, attempt: &str, is_second: bool) -> Result<LessonResponse, Error> {
        let walks: Vec<&Walk> = exercise.solution.record().into_iter().flat_map(TurnRecord::walks).collect();
        let (mut from, mut to) = (Vec::new(), Vec::<Cell>::new());
        for walk in &walks {
            match to.iter().position(|&cell| cell == walk.start()) {
                Some(moved_before) => to[moved_before] = walk.end(),
                None => [(&mut from, walk.start()), (&mut to, walk.end())]
                    .into_iter()
                    .for_each(|(all, cell)| all.push(cell)),
            }
        }
        let (kind, mut cells) = if is_second { ("area", to) } else { ("circle", from) };
        cells.sort();
        let mut draft = Draft::new(self.read(attempt)?.script.source)?;
        let steps = msg!("steps", steps = walks.iter().map(|walk| walk.steps()).sum::<usize>());
        let said = match (cells.is_empty(), is_second) {
            (true, _) => msg!("learn-hint-no-moves"),
            (_, false) => msg!("learn-hint-pieces", cells = &cells[..], steps = steps),
            (_, true) => msg!("learn-hint-places", cells = &cells[..]),
        };
        if !cells.is_empty() {
            let mark: Data = mapping([(kind, cell::ranges(&cells).into()), ("colour", "green".into())]);
            draft.push(&key_of(only_turn(), &["marks"]), mark)?;
        }
        let attempt = self.attempt(draft.source().text().to_owned())?;
        Ok(LessonResponse { lines: vec![Role::Text.sentence(&said, self.lang)], attempt, ..LessonResponse::default() })
    }

    fn judge(&self, exercise: &Exercise, attempt: Node) -> Result<LessonResponse, Error> {
        let (record, lang) = (attempt.record().ok_or_else(|| msg!("editor-needs-turn"))?, self.lang);
        if let Some(foul) = &record.foul {
            let lines = vec![Role::Lead.sentence(&phrases::plain_foul(&foul.violation), lang)];
            return Ok(LessonResponse { lines, ..LessonResponse::default() });
        }
        let missed = exercise.missed(attempt, record);
        let marks: Vec<Mark> = (exercise.goals.iter())
            .filter_map(|goal| if let Goal::Contour(side, _) = *goal { Some(side) } else { None })
            .map(|side| Mark { kind: MarkKind::Contour(side), colour: None })
            .collect();
        let start = attempt.start().position;
        // A Contour and a castle are judged once the dead have left.
        let view = match marks.is_empty() && record.victory.is_none() || record.strike.removed().is_empty() {
            true => BoardView::before_strike(&start, record),
            false => BoardView::after_strike(&start, record),
        };
        let picture = pictures::board(self.replay.scenario, &view.with_marks(&marks), self.files, lang)?;
        let lines = match missed.first() {
            None => self.praise(exercise, attempt, record),
            Some(first) => {
                let leads = missed.iter().map(|goal| Role::Lead.sentence(&miss(goal, attempt, record), lang));
                leads.chain(self.reasons(first, exercise, attempt, record)).collect()
            }
        };
        Ok(LessonResponse { lines, pictures: vec![picture], is_solved: missed.is_empty(), attempt: None })
    }

    fn praise(&self, exercise: &Exercise, attempt: Node, record: &TurnRecord) -> Vec<Line> {
        let steps = |record: &TurnRecord| msg!("steps", steps = record.steps());
        let rival = exercise.solution.record().filter(|_| exercise.solution.end().position != attempt.end().position);
        let lead = rival.map_or(msg!("learn-right"), |author| {
            msg!("learn-right-otherwise", own = steps(record), author = steps(author))
        });
        let events = record.victory.iter().map(|victory| Role::Text.sentence(&phrases::victory(victory), self.lang));
        // The author's words are about the author's turn.
        let told = exercise.solution.played.filter(|_| rival.is_none()).map(|played| played.slot.turn);
        let captions = told.into_iter().flat_map(|turn| [&turn.note.caption, &turn.result.caption]);
        let captions = captions.filter_map(|text| Some(Role::Text.line(text.get(self.lang)?.to_owned())));
        [Role::Lead.sentence(&lead, self.lang)].into_iter().chain(events).chain(captions).collect()
    }

    /// Why the castle, or the enemies that the learner went for, still stand.
    fn reasons(&self, goal: &Goal, exercise: &Exercise, attempt: Node, record: &TurnRecord) -> Vec<Line> {
        let (end, enemy) = (attempt.end().position, record.side.enemy());
        let is_siege =
            exercise.solution.record().and_then(|it| it.victory.as_ref()).is_some_and(|it| it.siege.is_some());
        let is_near = |&cell: &Cell| {
            record.walks().any(|walk| walk.end().col.abs_diff(cell.col) <= 1 && walk.end().row.abs_diff(cell.row) <= 1)
        };
        let distance = |&cell: &Cell| record.walks().map(|walk| walk.end().distance(cell)).min();
        let mut cells: Vec<Cell> = match goal {
            Goal::Win if is_siege => Vec::from_iter(end.board().castle(enemy).map(|castle| castle.low)),
            Goal::Kill(cells) => cells.iter().copied().filter(|&cell| end.holds(cell, enemy)).collect(),
            Goal::Contour(_, true) | Goal::Occupy(_) => Vec::new(),
            _ => end.pieces_of(enemy).filter(is_near).collect(),
        };
        cells.sort_by_key(distance);
        let answers =
            cells.into_iter().filter_map(|cell| ask(attempt.replay, Some(only_turn()), Question::Explain(cell)).ok());
        // An answer's lead names a turn, which the learner's is not.
        let reasons =
            |answer| answer::lines(&answer, attempt.replay.script(), Wording::Plain, self.lang).into_iter().skip(1);
        answers.take(MOST_EXPLAINED).flat_map(reasons).collect()
    }
}

fn goal(goal: &Goal) -> Message {
    match goal {
        Goal::Win => msg!("learn-goal-win"),
        &Goal::Contour(side, true) => msg!("learn-goal-closed", side = side),
        &Goal::Contour(side, false) => msg!("learn-goal-open", side = side),
        Goal::Kill(cells) => msg!("learn-goal-kill", cells = &cells[..]),
        &Goal::KillAtLeast(count) => msg!("learn-goal-count", count = count),
        Goal::Occupy(_) => msg!("learn-goal-occupy"),
    }
}

fn miss(goal: &Goal, attempt: Node, record: &TurnRecord) -> Message {
    let (end, removed) = (attempt.end().position, record.strike.removed());
    match goal {
        Goal::Win => msg!("learn-miss-win"),
        &Goal::Contour(side, true) => msg!("learn-miss-closed", side = side),
        &Goal::Contour(side, false) => msg!("learn-miss-open", side = side),
        Goal::Kill(cells) => msg!(
            "learn-miss-kill",
            cells = Vec::from_iter(cells.iter().copied().filter(|cell| !removed.contains(cell)))
        ),
        &Goal::KillAtLeast(count) => msg!("learn-miss-count", count = count, removed = removed.len()),
        Goal::Occupy(cells) => {
            msg!(
                "learn-miss-occupy",
                count = cells.len(),
                held = cells.iter().filter(|&&cell| end.holds(cell, record.side)).count()
            )
        }
    }
}
