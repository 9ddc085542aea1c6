//! Tells a learner whether a turn is right, and why.

use super::teacher::{Teacher, first_turn};
use crate::analysis::exercise::aim::Goal;
use crate::analysis::exercise::answer;
use crate::analysis::exercise::slips::{self, LineFault, Slip};
use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::analysis::exercise::verdict::{self, Verdict};
use crate::editor::protocol::{LessonResponse, Outcome, Picture};
use crate::error::Error;
use crate::picture::content::board_view::{self, BoardView};
use crate::picture::content::sign::Sign;
use crate::report::lines::{Line, Role};
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::Siege;
use crate::rules::{Cell, Position};
use crate::scenario::{Mark, MarkKind};
use crate::wording::exercise;
use crate::words::{Message, msg, phrases};

/// More would bury the reason.
const MOST_SLIPS: usize = 2;
/// More would bury the siege.
const MOST_ROUTES_TO_A_CASTLE: usize = 3;

pub fn attempt(teacher: &Teacher, question: AuthorsTurn, step: &Step, text: &str) -> Result<LessonResponse, Error> {
    let scenario = teacher.read(text)?;
    let replay = scenario.replay()?;
    let node = replay.at(first_turn())?;
    let record = node.record().ok_or_else(|| msg!("editor-needs-turn"))?;
    if let Some(foul) = &record.foul {
        let lines = vec![teacher.say(Role::Lead, &phrases::plain_foul(&foul.violation))];
        return Ok(LessonResponse { lines, outcome: Some(Outcome::Wrong), ..LessonResponse::default() });
    }
    let end = node.end().position;
    let verdict = verdict::of(step, record, &end);
    let judged = Judged { teacher, step, start: node.start().position, record, end, verdict };
    if judged.verdict.is_right { judged.praise() } else { judged.correction(question) }
}

struct Judged<'a> {
    teacher: &'a Teacher<'a>,
    step: &'a Step<'a>,
    start: Position,
    record: &'a TurnRecord,
    end: Position,
    verdict: Verdict<'a>,
}

impl Judged<'_> {
    fn praise(&self) -> Result<LessonResponse, Error> {
        let Self { teacher, step, record, .. } = *self;
        let mut lines = vec![teacher.say(Role::Lead, &msg!("learn-right"))];
        lines.extend(record.victory.iter().map(|victory| teacher.say(Role::Text, &phrases::victory(victory))));
        let solution = step.solution.played.slot.turn;
        let is_last = step.after(step.solution).is_none();
        match (self.verdict.twin, solution.note.caption.get(teacher.lang)) {
            (Some(twin), _) => lines.extend(teacher.authors_words(twin)),
            _ if !is_last && record.victory.is_none() => lines.push(teacher.say(Role::Text, &msg!("learn-line-left"))),
            (None, Some(caption)) if is_last => {
                lines.push(Role::Text.line(format!("{} {caption}", teacher.lang.sentence(&msg!("learn-authors-way")))));
            }
            (None, _) => lines.push(teacher.say(Role::Text, &msg!("learn-other-way"))),
        }
        // What is said once the dead have left holds for any way of getting there.
        let has_own_close = self.verdict.twin.is_some_and(|twin| !twin.played.slot.turn.result.caption.is_empty());
        if is_last && !has_own_close && self.verdict.next.is_none() {
            lines.extend(teacher.quote(&solution.result.caption));
        }
        let outcome = match &self.verdict.next {
            Some(next) => Outcome::GoesOn { step: next.turn.address() },
            None => Outcome::Solved,
        };
        let pictures = vec![self.own_picture(&[])?];
        Ok(LessonResponse { lines, pictures, outcome: Some(outcome), ..LessonResponse::default() })
    }

    fn correction(&self, question: AuthorsTurn) -> Result<LessonResponse, Error> {
        let teacher = self.teacher;
        let mistake = self.verdict.twin.filter(|twin| twin.is_mistake());
        let authors_words = Vec::from_iter(self.verdict.twin.into_iter().flat_map(|twin| teacher.authors_words(twin)));
        let slips = self.slips();
        let mut lead = vec![msg!(if mistake.is_some() { "learn-mistake" } else { "learn-not-yet" })];
        // What the author says of a mistake needs no second reason.
        let mut reasons = Vec::new();
        if mistake.is_none() || authors_words.is_empty() {
            lead.extend(self.verdict.missed.iter().map(|goal| exercise::miss(goal, &self.end, self.record)));
            reasons = self.reasons(&slips);
        }
        let mut lines = vec![Role::Lead.line(teacher.lang.sentences(&lead))];
        lines.extend(authors_words.into_iter().chain(reasons));
        let mut pictures = vec![self.own_picture(&slips)?];

        let tree = answer::tree(question);
        let refutation = std::iter::successors(mistake.and_then(AuthorsTurn::sequel), |turn| turn.sequel());
        for turn in refutation.take_while(|turn| tree.contains(&turn.address()) && !turn.played.has_nothing_to_show()) {
            let is_enemys = turn.side() != self.record.side;
            lines.extend(if is_enemys { vec![teacher.reply_words(turn)] } else { teacher.authors_words(turn) });
            let view = view_of_reply(&turn.node.start().position, &turn.played.record);
            let heading = msg!(if is_enemys { "learn-role-reply" } else { "learn-role-sequel" });
            pictures.push(teacher.board(&view.with_marks(&turn.played.slot.turn.note.marks), &heading)?);
        }
        if let Some(win) = self.verdict.win_left.as_ref().filter(|_| pictures.len() == 1) {
            lines.push(Role::Text.line(teacher.lang.sentences(&exercise::win_left(win))));
            pictures.push(teacher.board(&view_of_reply(&self.end, &win.turn.record), &msg!("learn-role-reply"))?);
        }
        Ok(LessonResponse { lines, pictures, outcome: Some(Outcome::Wrong), ..LessonResponse::default() })
    }

    /// Those that stood between the learner and the aim.
    fn slips(&self) -> Vec<Slip> {
        let authors = &self.step.solution.played.record.strike;
        let needs_kills = |goal: &Goal| match goal {
            Goal::Kill(_) | Goal::KillAtLeast(_) | Goal::ContourOpen(_) => true,
            Goal::Win => !authors.removed().is_empty(),
            Goal::ContourClosed(_) | Goal::Defend | Goal::Occupy(_) => false,
        };
        if !self.verdict.missed.iter().any(needs_kills) {
            return Vec::new();
        }
        let needs_ram = authors.rams.len() > self.record.strike.rams.len();
        let mut slips = slips::of_turn(&self.start, self.record, self.teacher.replay.readings, needs_ram);
        slips.truncate(MOST_SLIPS);
        slips
    }

    /// The learner's pieces at the castle, if they were to take it and have not.
    fn short_siege(&self) -> Option<Siege> {
        let authors_win = self.step.solution.played.record.victory.as_ref()?;
        authors_win.siege.as_ref()?;
        Siege::of(&self.end, self.record.side).filter(|_| self.verdict.missed.contains(&Goal::Win))
    }

    fn reasons(&self, slips: &[Slip]) -> Vec<Line> {
        let mut reasons: Vec<Vec<Message>> = slips.iter().map(exercise::slip).collect();
        if let Some(siege) = self.short_siege() {
            let has_killed_all = self.end.pieces_of(self.record.side.enemy()).next().is_none()
                && !self.record.strike.removed().is_empty();
            let a_part = has_killed_all.then(|| msg!("learn-only-a-part"));
            reasons.push(
                a_part.into_iter().chain([exercise::short_siege(&siege, self.teacher.replay.readings)]).collect(),
            );
        }
        if self.record.moves.is_empty() && !self.step.solution.played.record.moves.is_empty() {
            reasons = vec![vec![msg!("learn-not-moved")]];
        }
        reasons.iter().map(|sentences| Role::Text.line(self.teacher.lang.sentences(sentences))).collect()
    }

    fn own_picture(&self, slips: &[Slip]) -> Result<Picture, Error> {
        let contour = |goal: &Goal| match *goal {
            Goal::ContourClosed(side) | Goal::ContourOpen(side) => {
                Some(Mark { kind: MarkKind::Contour(side), colour: None })
            }
            _ => None,
        };
        let mut marks = Vec::from_iter(self.verdict.missed.iter().filter_map(contour));
        let authors = self.verdict.twin.or(self.verdict.is_right.then_some(self.step.solution));
        let closing_marks = authors.into_iter().flat_map(|turn| &turn.played.slot.turn.result.marks);
        // Only a Contour is traced from the position, and so fits a turn that is not the author's.
        let fits = |mark: &&Mark| self.verdict.twin.is_some() || matches!(mark.kind, MarkKind::Contour(_));
        for mark in closing_marks.filter(fits) {
            marks.retain(|other| other.kind != mark.kind);
            marks.push(mark.clone());
        }
        // A Contour and a castle are judged once the dead have left.
        let is_about_the_end = !marks.is_empty() || self.record.victory.is_some() || self.verdict.is_right;
        let mut view = if is_about_the_end && !self.record.strike.removed().is_empty() {
            BoardView::after_strike(&self.start, self.record)
        } else {
            BoardView::before_strike(&self.start, self.record)
        };
        view.signs.extend(self.short_siege().iter().flat_map(board_view::siege_signs));
        view.signs
            .extend(slips.iter().flat_map(empty_places).filter(|&cell| view.position.is_free(cell)).map(Sign::Lacking));
        self.teacher.board(&view.with_marks(&marks), &msg!("learn-your-turn"))
    }
}

fn view_of_reply<'a>(start: &Position, reply: &TurnRecord) -> BoardView<'a> {
    let takes_castle = reply.victory.as_ref().is_some_and(|victory| victory.siege.is_some());
    if takes_castle && reply.moves.len() > MOST_ROUTES_TO_A_CASTLE {
        BoardView::after_strike(start, reply)
    } else {
        BoardView::before_strike(start, reply)
    }
}

/// The cells that keep a line from being a Ram by being empty.
fn empty_places(slip: &Slip) -> Vec<Cell> {
    let Slip::Line { faults, .. } = slip else { return Vec::new() };
    let of_fault = |fault: &LineFault| match fault {
        LineFault::Broken(cells) | LineFault::Apart { between: cells, .. } => cells.clone(),
        _ => Vec::new(),
    };
    faults.iter().flat_map(of_fault).collect()
}
