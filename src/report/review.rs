//! A game's review, as text and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json::{self, Contours, ViolationJson};
use super::lines::{Line, Role};
use super::routes::{ThreatJson, TurnJson, WinJson};
use crate::analysis::plan::wording;
use crate::analysis::remarks;
use crate::analysis::review::{Review, ReviewFinding, TurnReview};
use crate::analysis::verdicts::Wording;
use crate::rules::{Cell, Position, Side};
use crate::scenario::write::print;
use crate::scenario::{Address, Scenario};
use crate::words::{Lang, Message, msg};

fn sizes(position: &Position) -> [(Side, usize); 2] {
    Side::ALL.map(|side| (side, position.pieces_of(side).count()))
}

fn armies(position: &Position) -> Vec<Message> {
    sizes(position).map(|(side, count)| msg!("review-army", side = side, count = count)).into()
}

/// Turns with nothing to learn from are left out.
pub fn lines(review: &Review, lang: Lang) -> Vec<Line> {
    let fouls = review.played_on.iter().map(|(slot, foul)| remarks::played_on(slot, foul, Wording::WithIds));
    let mut lines: Vec<Line> = fouls.map(|foul| Role::Lead.sentence(&foul, lang)).collect();
    for turn in review.turns.iter().filter(|turn| turn.findings().next().is_some()) {
        let label = msg!("turn-label", turn = turn.played.slot.address, side = turn.played.record.side);
        lines.push(Role::Lead.line(lang.heading(&msg!("review-heading", turn = label, armies = armies(&turn.end)))));
        for finding in turn.findings() {
            lines.push(Role::Detail.sentence(&wording::finding(turn, finding), lang));
            if matches!(finding, ReviewFinding::HandedOver(_)) {
                lines.extend(wording::defence(turn).map(|defence| Role::Detail.sentence(&defence, lang)));
                let written =
                    turn.defence.as_ref().map(|(own, _)| print::block(&print::turn(own.record.side, &own.orders), 6));
                lines.extend(written.map(|written| Role::Setting.line(format!("  - {written}"))));
            }
        }
    }
    match review.turns.first().zip(review.turns.last()) {
        None => lines.push(Role::Text.sentence(&msg!("review-no-turns"), lang)),
        Some((first, last)) => {
            let is_clean = review.turns.iter().all(|turn| turn.findings().next().is_none());
            lines.extend(is_clean.then(|| Role::Text.sentence(&msg!("review-nothing"), lang)));
            lines.push(
                Role::Section
                    .sentence(&msg!("review-armies", first = armies(&first.start), last = armies(&last.end)), lang),
            );
            let is_cut = review.turns.iter().any(|turn| turn.own.is_cut || turn.enemy.is_cut);
            lines.extend(wording::scope(&last.end, is_cut).iter().map(|line| Role::Text.sentence(line, lang)));
        }
    }
    lines.extend(review.skipped.iter().map(|skipped| Role::Hint.sentence(skipped, lang)));
    lines
}

#[derive(Serialize)]
struct ReviewJson {
    turns: Vec<TurnReviewJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played_on: Vec<ViolationJson>,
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
    missed: Option<WinJson>,
    handed_over: Option<WinJson>,
    defence: Option<TurnJson>,
    armies: BTreeMap<Side, usize>,
    cut_short: bool,
}

pub fn json(scenario: &Scenario, review: &Review, lang: Lang) -> String {
    let facts = |turn: &TurnReview| TurnReviewJson {
        turn: turn.played.slot.address,
        side: turn.played.record.side,
        missed_win: turn.own.walk.as_ref().map(|walk| walk.steps).filter(|&steps| steps <= turn.budget),
        threat: turn.enemy.walk.as_ref().map(ThreatJson::of),
        contours: json::contours(&turn.end),
        opens_contour: turn.opens_contour,
        kills_left: turn.left_alive(),
        missed: turn.missed().map(WinJson::of),
        handed_over: turn.enemy.win.as_ref().map(WinJson::of),
        defence: turn.defence.as_ref().map(|(own, _)| TurnJson::of(&own.record)),
        armies: sizes(&turn.end).into(),
        cut_short: turn.own.is_cut || turn.enemy.is_cut,
    };
    let played_on =
        review.played_on.iter().map(|(slot, foul)| json::violation(&scenario.script, slot, foul, lang)).collect();
    json::line(Some(&scenario.name), ReviewJson { turns: review.turns.iter().map(facts).collect(), played_on })
}
