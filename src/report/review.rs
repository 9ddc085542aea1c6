//! A game's review, as text and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json::{self, Contours, ViolationJson};
use super::lines::{Line, Role};
use super::routes::{TurnJson, WinJson};
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::review::game::Review;
use crate::analysis::review::judgement::Judgement;
use crate::analysis::review::turn::{ReviewFinding, TurnReview};
use crate::rules::{Cell, Side};
use crate::scenario::write::print;
use crate::scenario::{Address, Scenario};
use crate::wording::{self, Audience, plans, remarks};
use crate::words::{Lang, Message, msg};

/// The column at which the keys of a proposed turn are printed.
const TURN_INDENT: usize = 6;

/// A game's turns with nothing to learn from are left out.
pub fn lines(review: &Review, audience: Audience, lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for (slot, foul) in &review.played_on {
        lines.push(Role::Lead.sentence(&remarks::played_on(slot, foul, audience.in_text()), lang));
    }
    for &turn in &review.open {
        lines.push(Role::Lead.sentence(&msg!("review-open", turn = turn), lang));
    }
    let is_instructive = |turn: &TurnReview| turn.findings().next().is_some();
    for turn in review.turns.iter().filter(|turn| is_instructive(turn) || !review.is_of_game) {
        lines.extend(of_turn(turn, audience, lang));
    }
    let mut say = |role: Role, message: Message| lines.push(role.sentence(&message, lang));
    if let Some(last) = review.turns.last() {
        if !review.turns.iter().any(is_instructive) {
            say(Role::Text, msg!("review-nothing"));
        }
        let points = review.points();
        if let Some(armies) = wording::review::course_of_armies(&points).filter(|_| review.is_of_game) {
            say(Role::Section, armies);
            Side::ALL.into_iter().for_each(|side| say(Role::Text, wording::review::tally(&points, side)));
        }
        let mut scope = vec![msg!("review-scope"), plans::scope(&last.end)];
        scope.extend(review.turns.iter().any(TurnReview::is_cut).then(|| msg!("wins-cut")));
        lines.push(Role::SmallPrint.line(lang.sentences(&scope)));
    } else if review.open.is_empty() {
        say(
            Role::Text,
            if audience == Audience::Page { msg!("review-no-turn-shown") } else { msg!("review-no-turns") },
        );
    }
    if let Some(turn) = review.skipped {
        lines.push(Role::Hint.sentence(&msg!("variations-skipped", turn = turn), lang));
    }
    lines
}

fn of_turn(turn: &TurnReview, audience: Audience, lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut balance = Vec::new();
    let mark = turn.fault.map(wording::review::fault);
    if audience == Audience::Page {
        // The page names the turn itself, and has room for few lines.
        lines.extend(mark.map(|mark| Role::Lead.sentence(&mark, lang)));
    } else {
        let label = msg!("turn-label", turn = turn.played.slot.address, side = turn.played.record.side);
        let heading = msg!("review-heading", turn = label, armies = wording::review::armies(turn.end.army_sizes()));
        lines.push(Role::Lead.line(lang.heading(&heading)));
        balance.extend(mark);
    }
    balance.push(wording::review::as_played(turn));
    balance.extend(turn.best.as_ref().filter(|_| turn.fault.is_none()).map(wording::review::no_better));
    lines.push(Role::Detail.line(lang.sentences(&balance)));
    for finding in turn.findings() {
        lines.push(Role::Detail.sentence(&wording::review::finding(turn, finding), lang));
        match finding {
            ReviewFinding::MissedWin(win) => lines.push(written(&win.turn)),
            ReviewFinding::Better(best) => lines.push(written(&best.turn)),
            ReviewFinding::HandedOver(_) if turn.is_better_turn_the_defence() => {
                lines.push(Role::Detail.sentence(&msg!("review-defence-is-better"), lang));
            }
            ReviewFinding::HandedOver(_) => {
                let defence = turn.defence.as_ref();
                lines.push(Role::Detail.sentence(&wording::review::defence(defence), lang));
                lines.extend(defence.filter(|defence| !defence.turn.wins()).map(|defence| written(&defence.turn)));
            }
            ReviewFinding::ContourOpened | ReviewFinding::KillsLeft(_) => {}
        }
    }
    lines
}

fn written(turn: &Proposal) -> Line {
    Role::Setting.line(format!("  - {}", print::block(&print::turn(turn.record.side, &turn.orders), TURN_INDENT)))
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
    judgement: Option<Judgement>,
    best: TurnJson,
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
        judgement: turn.fault.map(|fault| fault.judgement),
        best: TurnJson::of(turn.best.as_ref().map_or(&turn.played.record, |best| &best.turn.record)),
        contours: json::contours(&turn.end),
        opens_contour: turn.opens_contour,
        kills_left: turn.left_alive(),
        missed: turn.missed().map(WinJson::of),
        handed_over: turn.outlook.reply.win.as_ref().map(WinJson::of),
        defence: turn.defence.as_ref().map(|defence| TurnJson::of(&defence.turn.record)),
        armies: turn.end.army_sizes().iter().map(|(side, &count)| (side, count)).collect(),
        cut_short: turn.is_cut(),
    };
    let played_on =
        review.played_on.iter().map(|(slot, foul)| json::violation(&scenario.script, slot, foul, lang)).collect();
    json::line(Some(&scenario.name), ReviewJson { turns: review.turns.iter().map(facts).collect(), played_on })
}
