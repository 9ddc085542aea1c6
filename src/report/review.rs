//! A game's review, as text and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json::{self, Contours, ViolationJson};
use super::lines::{Line, Role};
use super::routes::{ThreatJson, TurnJson, WinJson};
use crate::analysis::review::{Defence, Review, ReviewFinding, TurnReview};
use crate::rules::{Cell, Position, Side};
use crate::scenario::write::print;
use crate::scenario::{Address, Scenario};
use crate::wording::{Audience, plans, remarks};
use crate::words::{Lang, Message, msg};

/// The column at which the keys of a defence's turn are printed.
const DEFENCE_INDENT: usize = 6;

fn sizes(position: &Position) -> [(Side, usize); 2] {
    Side::ALL.map(|side| (side, position.pieces_of(side).count()))
}

fn armies(position: &Position) -> Vec<Message> {
    sizes(position).map(|(side, count)| msg!("review-army", side = side, count = count)).into()
}

/// Turns with nothing to learn from are left out.
pub fn lines(review: &Review, audience: Audience, lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for (slot, foul) in &review.played_on {
        lines.push(Role::Lead.sentence(&remarks::played_on(slot, foul, audience.in_text()), lang));
    }
    for &turn in &review.open {
        lines.push(Role::Lead.sentence(&msg!("review-open", turn = turn), lang));
    }
    let instructive: Vec<&TurnReview> = review.turns.iter().filter(|turn| turn.findings().next().is_some()).collect();
    for turn in &instructive {
        lines.extend(of_turn(turn, lang));
    }
    let mut say = |role: Role, message: Message| lines.push(role.sentence(&message, lang));
    if let Some((first, last)) = review.turns.first().zip(review.turns.last()) {
        if instructive.is_empty() {
            say(Role::Text, msg!("review-nothing"));
        }
        let before = msg!("review-armies-before", turn = first.played.slot.address, armies = armies(&first.start));
        let after = msg!("review-armies-after", turn = last.played.slot.address, armies = armies(&last.end));
        say(Role::Section, msg!("review-armies", before = before, after = after));
        say(Role::Text, plans::scope(&last.end));
        if review.turns.iter().any(TurnReview::is_cut) {
            say(Role::Text, msg!("wins-cut"));
        }
    } else if review.open.is_empty() {
        say(Role::Text, msg!("review-no-turns"));
    }
    if let Some(turn) = review.skipped {
        say(Role::Hint, msg!("variations-skipped", turn = turn));
    }
    lines
}

fn of_turn(turn: &TurnReview, lang: Lang) -> Vec<Line> {
    let label = msg!("turn-label", turn = turn.played.slot.address, side = turn.played.record.side);
    let heading = msg!("review-heading", turn = label, armies = armies(&turn.end));
    let mut lines = vec![Role::Lead.line(lang.heading(&heading))];
    for finding in turn.findings() {
        lines.push(Role::Detail.sentence(&plans::finding(turn, finding), lang));
        if matches!(finding, ReviewFinding::HandedOver(_)) {
            lines.push(Role::Detail.sentence(&plans::defence(turn.defence.as_ref()), lang));
            if let Some(Defence { turn: better, .. }) = &turn.defence {
                let written = print::block(&print::turn(better.record.side, &better.orders), DEFENCE_INDENT);
                lines.push(Role::Setting.line(format!("  - {written}")));
            }
        }
    }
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
        defence: turn.defence.as_ref().map(|defence| TurnJson::of(&defence.turn.record)),
        armies: sizes(&turn.end).into(),
        cut_short: turn.is_cut(),
    };
    let played_on =
        review.played_on.iter().map(|(slot, foul)| json::violation(&scenario.script, slot, foul, lang)).collect();
    json::line(Some(&scenario.name), ReviewJson { turns: review.turns.iter().map(facts).collect(), played_on })
}
