//! A game's review, as text and as JSON.

use serde::Serialize;

use super::json::{self, Contours};
use super::lines::{Line, Role};
use super::routes::ThreatJson;
use crate::analysis::plan::wording;
use crate::analysis::review::{Review, TurnReview};
use crate::rules::{Cell, Side};
use crate::scenario::Address;
use crate::words::{Lang, msg};

/// Turns with nothing to learn from are left out.
pub fn lines(review: &Review, lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for turn in review.turns.iter().filter(|turn| turn.findings().next().is_some()) {
        let label = msg!("turn-label", turn = turn.played.slot.address, side = turn.played.record.side);
        lines.push(Role::Lead.line(lang.heading(&label)));
        lines.extend(turn.findings().map(|finding| Role::Detail.sentence(&wording::finding(turn, finding), lang)));
    }
    let nothing = if review.turns.is_empty() { msg!("review-no-turns") } else { msg!("review-nothing") };
    lines.extend(lines.is_empty().then(|| Role::Text.sentence(&nothing, lang)));
    lines.extend(review.skipped.iter().map(|skipped| Role::Hint.sentence(skipped, lang)));
    lines
}

#[derive(Serialize)]
struct ReviewJson {
    turns: Vec<TurnReviewJson>,
}

#[derive(Serialize)]
struct TurnReviewJson {
    turn: Address,
    side: Side,
    missed_win: Option<usize>,
    threat: Option<ThreatJson>,
    contours: Contours,
    opens_contour: bool,
    kills_left: Vec<Cell>,
}

pub fn json(file: &str, turns: &[TurnReview]) -> String {
    let facts = |turn: &TurnReview| TurnReviewJson {
        turn: turn.played.slot.address,
        side: turn.played.record.side,
        missed_win: turn.missed_win.as_ref().map(|win| win.plan.steps),
        threat: turn.threat.as_ref().map(ThreatJson::of),
        contours: json::contours(&turn.end),
        opens_contour: turn.opens_contour,
        kills_left: turn.left_alive(),
    };
    json::line(Some(file), ReviewJson { turns: turns.iter().map(facts).collect() })
}
