//! A game's review, as text and as JSON.

use serde::Serialize;

use super::json::{self, Contours};
use super::routes::ThreatJson;
use super::terminal::{bold, paragraph};
use crate::analysis::plan::wording;
use crate::analysis::review::TurnReview;
use crate::rules::{Cell, Side};
use crate::words::{Lang, msg};

/// Turns with nothing to learn from are left out.
pub fn text(turns: &[TurnReview], lang: Lang) -> String {
    let tell = |turn: &TurnReview| {
        let line = |finding| paragraph("  ", &lang.sentence(&wording::finding(turn, finding)));
        let lines: String = turn.findings().map(line).collect();
        let label = msg!("turn-label", turn = turn.played.number, side = turn.played.record.side);
        (!lines.is_empty()).then(|| format!("{}\n{lines}", bold(&lang.heading(&label))))
    };
    match turns.iter().filter_map(tell).collect::<String>() {
        _ if turns.is_empty() => paragraph("", &lang.sentence(&msg!("review-no-turns"))),
        text if text.is_empty() => paragraph("", &lang.sentence(&msg!("review-nothing"))),
        text => text,
    }
}

#[derive(Serialize)]
struct ReviewJson {
    turns: Vec<TurnReviewJson>,
}

#[derive(Serialize)]
struct TurnReviewJson {
    turn: usize,
    side: Side,
    missed_win: Option<usize>,
    threat: Option<ThreatJson>,
    contours: Contours,
    opens_contour: bool,
    kills_left: Vec<Cell>,
}

pub fn json(file: &str, turns: &[TurnReview]) -> String {
    let facts = |turn: &TurnReview| TurnReviewJson {
        turn: turn.played.number,
        side: turn.played.record.side,
        missed_win: turn.missed_win.as_ref().map(|win| win.plan.steps),
        threat: turn.threat.as_ref().map(ThreatJson::of),
        contours: json::contours(&turn.end),
        opens_contour: turn.opens_contour,
        kills_left: turn.left_alive(),
    };
    json::line(Some(file), ReviewJson { turns: turns.iter().map(facts).collect() })
}
