//! Takes a learner through a file. An exercise is tried in a scenario of its own, so the file is never changed.

use std::path::Path;

use crate::analysis::exercise::{Exercise, Goal};
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::question::{Question, Situation, ask};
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
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::{Cell, Position, Reading};
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::scenario::{Address, Mark, MarkKind, Panels, Scenario};
use crate::wording::Audience;
use crate::words::{Lang, Message, msg, phrases};

/// More would bury the reason.
const MOST_EXPLAINED: usize = 2;

/// What a hint gives away of the author's turn.
#[derive(Clone, Copy)]
enum Hint {
    /// Which pieces move.
    Pieces,
    /// Where they go.
    Places,
}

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
            Lesson::Hint { attempt, is_second } => {
                let hint = if *is_second { Hint::Places } else { Hint::Pieces };
                self.hint(&exercise, attempt, hint)
            }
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
        let script = self.replay.script();
        let start = exercise.solution.to_move(Place::Instead);
        let position = &start.game.position;
        let orders = Orders { roll: start.roll.or(node.to_move(Place::Instead).roll), ..Orders::default() };
        let mut turn = tree::blank(self.replay, &start.game, start.side, orders)?;
        // The marks of the opening position belong to the question of the first turn.
        if node.address() == only_turn()
            && let Some(marks) = Draft::new(script.source.clone())?.data(&key_of(Address::MAIN, &["marks"]))
        {
            turn["marks"] = marks;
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

    fn hint(&self, exercise: &Exercise, attempt: &str, hint: Hint) -> Result<LessonResponse, Error> {
        let solution = exercise.solution.record();
        let journeys = solution.map(journeys).unwrap_or_default();
        let (kind, mut cells): (&str, Vec<Cell>) = match hint {
            Hint::Pieces => ("circle", journeys.iter().map(|journey| journey.from).collect()),
            Hint::Places => ("area", journeys.iter().map(|journey| journey.to).collect()),
        };
        cells.sort();
        let steps = msg!("steps", steps = solution.map_or(0, TurnRecord::steps));
        let said = match hint {
            _ if cells.is_empty() => msg!("learn-hint-no-moves"),
            Hint::Pieces => msg!("learn-hint-pieces", cells = &cells[..], steps = steps),
            Hint::Places => msg!("learn-hint-places", cells = &cells[..]),
        };
        let mut draft = Draft::new(self.read(attempt)?.script.source)?;
        if !cells.is_empty() {
            let mark = mapping([(kind, cell::ranges(&cells).into()), ("colour", "green".into())]);
            draft.push(&key_of(only_turn(), &["marks"]), mark)?;
        }
        let attempt = self.attempt(draft.source().text().to_owned())?;
        Ok(LessonResponse { lines: vec![Role::Text.sentence(&said, self.lang)], attempt, ..LessonResponse::default() })
    }

    fn judge(&self, exercise: &Exercise, attempt: Node) -> Result<LessonResponse, Error> {
        let record = attempt.record().ok_or_else(|| msg!("editor-needs-turn"))?;
        let lang = self.lang;
        if let Some(foul) = &record.foul {
            let lines = vec![Role::Lead.sentence(&phrases::plain_foul(&foul.violation), lang)];
            return Ok(LessonResponse { lines, ..LessonResponse::default() });
        }
        let missed = exercise.missed(attempt, record);
        let mut marks = Vec::new();
        for goal in &exercise.goals {
            if let Goal::ContourClosed(side) | Goal::ContourOpen(side) = *goal {
                marks.push(Mark { kind: MarkKind::Contour(side), colour: None });
            }
        }
        let start = attempt.start().position;
        // A Contour and a castle are judged once the dead have left.
        let is_about_the_end = !marks.is_empty() || record.victory.is_some();
        let view = if is_about_the_end && !record.strike.removed().is_empty() {
            BoardView::after_strike(&start, record)
        } else {
            BoardView::before_strike(&start, record)
        };
        let picture = pictures::board(self.replay.scenario, &view.with_marks(&marks), self.files, lang)?;
        let lines = match missed.first() {
            None => self.praise(exercise, attempt, record),
            Some(first) => {
                let leads =
                    missed.iter().map(|goal| Role::Lead.sentence(&miss(goal, &attempt.end().position, record), lang));
                leads.chain(self.reasons(first, exercise, attempt, record)).collect()
            }
        };
        Ok(LessonResponse { lines, pictures: vec![picture], is_solved: missed.is_empty(), attempt: None })
    }

    fn praise(&self, exercise: &Exercise, attempt: Node, record: &TurnRecord) -> Vec<Line> {
        let steps = |record: &TurnRecord| msg!("steps", steps = record.steps());
        let solution = exercise.solution;
        let is_authors_way = solution.end().position == attempt.end().position;
        let lead = match solution.record() {
            Some(author) if !is_authors_way => {
                msg!("learn-right-otherwise", own = steps(record), author = steps(author))
            }
            _ => msg!("learn-right"),
        };
        let mut lines = vec![Role::Lead.sentence(&lead, self.lang)];
        if let Some(victory) = &record.victory {
            lines.push(Role::Text.sentence(&phrases::victory(victory), self.lang));
        }
        // The author's words are about the author's turn.
        if is_authors_way && let Some(played) = solution.played {
            for caption in [&played.slot.turn.note.caption, &played.slot.turn.result.caption] {
                lines.extend(caption.get(self.lang).map(|text| Role::Text.line(text.to_owned())));
            }
        }
        lines
    }

    /// Why the castle, or the enemies that the learner went for, still stand.
    fn reasons(&self, goal: &Goal, exercise: &Exercise, attempt: Node, record: &TurnRecord) -> Vec<Line> {
        let end = attempt.end().position;
        let enemy = record.side.enemy();
        let authors_win = exercise.solution.record().and_then(|author| author.victory.as_ref());
        let is_siege = authors_win.is_some_and(|victory| victory.siege.is_some());
        let is_near = |&cell: &Cell| {
            record.walks().any(|walk| walk.end().col.abs_diff(cell.col) <= 1 && walk.end().row.abs_diff(cell.row) <= 1)
        };
        let distance = |&cell: &Cell| record.walks().map(|walk| walk.end().distance(cell)).min();
        let mut cells: Vec<Cell> = match goal {
            Goal::Win if is_siege => Vec::from_iter(end.board().castle(enemy).map(|castle| castle.low)),
            Goal::Kill(cells) => cells.iter().copied().filter(|&cell| end.holds(cell, enemy)).collect(),
            Goal::ContourClosed(_) | Goal::Occupy(_) => Vec::new(),
            _ => end.pieces_of(enemy).filter(is_near).collect(),
        };
        cells.sort_by_key(distance);
        let situation = Situation::after(Some(only_turn()));
        let explain = |cell| ask(attempt.replay, Question::Explain { cell }, situation, WorkBudget::default()).ok();
        let answers = cells.into_iter().filter_map(explain);
        // An answer's lead names a turn by its number, which means nothing to the learner.
        let reasons = |answer| answer::lines(&answer, Audience::Page, self.lang).into_iter().skip(1);
        answers.take(MOST_EXPLAINED).flat_map(reasons).collect()
    }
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

fn goal(goal: &Goal) -> Message {
    match goal {
        Goal::Win => msg!("learn-goal-win"),
        &Goal::ContourClosed(side) => msg!("learn-goal-closed", side = side),
        &Goal::ContourOpen(side) => msg!("learn-goal-open", side = side),
        Goal::Kill(cells) => msg!("learn-goal-kill", cells = &cells[..]),
        &Goal::KillAtLeast(count) => msg!("learn-goal-count", count = count),
        Goal::Occupy(_) => msg!("learn-goal-occupy"),
    }
}

fn miss(goal: &Goal, end: &Position, record: &TurnRecord) -> Message {
    let removed = record.strike.removed();
    match goal {
        Goal::Win => msg!("learn-miss-win"),
        &Goal::ContourClosed(side) => msg!("learn-miss-closed", side = side),
        &Goal::ContourOpen(side) => msg!("learn-miss-open", side = side),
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
