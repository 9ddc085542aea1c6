//! Threats and plans, with moves that can be pasted into a scenario.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json;
use super::terminal::{bold, paragraph};
use crate::analysis::advice::answer::{Advice, Purpose, RollFit};
use crate::analysis::plan::proposal::{NoPlan, Plan, Win};
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::threat::Threats;
use crate::rules::turn::dice;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Side};
use crate::scenario::write::print;
use crate::wording::{Audience, plans};
use crate::words::Lang;

const COMMENT_WIDTH: usize = 100;

/// An item of `turns`, its dash `indent` columns in.
fn turn(side: Side, orders: &Orders, indent: usize) -> String {
    format!("{:indent$}- {}\n", "", print::block(&print::turn(side, orders), indent + 2))
}

pub fn threats(threats: &Threats, indent: usize, lang: Lang) -> String {
    let mut text = String::new();
    for (side, prospect) in threats.prospects.iter() {
        text += &bold(&lang.sentence(&plans::threat(&threats.to_move.game.position, side, prospect)));
        text += "\n";
        if let Some(orders) = winning_orders(prospect) {
            text += &turn(side, &orders, indent);
        }
    }
    for line in plans::after_threats(threats) {
        text += &paragraph("", &lang.sentence(&line));
    }
    text
}

/// Those of the win, or else of the walk that is too long for a roll. None if they would do nothing.
fn winning_orders(prospect: &Prospect) -> Option<Orders> {
    let nobody = Choice::Listed(Vec::new());
    let orders = match &prospect.win {
        Some(win) => win.turn.orders.clone(),
        None => Orders { moves: prospect.walk.as_ref()?.moves(), remove: nobody.clone(), ..Orders::default() },
    };
    (!orders.moves.is_empty() || orders.remove != nobody).then_some(orders)
}

/// A walk to the castle.
#[derive(Serialize)]
struct ThreatJson {
    steps: usize,
    roll: Option<usize>,
    chance: usize,
    moves: Vec<Move>,
}

impl ThreatJson {
    fn of(plan: &Plan) -> Self {
        let roll = dice::lowest_sum(plan.steps);
        Self { steps: plan.steps, roll, chance: roll.map_or(0, dice::chances), moves: plan.moves() }
    }
}

/// A turn that the engine has played.
#[derive(Serialize)]
pub struct TurnJson {
    steps: usize,
    moves: Vec<Move>,
    remove: Vec<Cell>,
    rams: Vec<String>,
}

impl TurnJson {
    pub fn of(record: &TurnRecord) -> Self {
        let rams = record.strike.rams.iter().map(|ram| print::aim(ram.aim)).collect();
        Self { steps: record.steps(), moves: record.orders(None).moves, remove: record.strike.removed(), rams }
    }
}

#[derive(Serialize)]
pub struct WinJson {
    by: &'static str,
    #[serde(flatten)]
    turn: TurnJson,
}

impl WinJson {
    pub fn of(win: &Win) -> Self {
        Self { by: win.way_id(), turn: TurnJson::of(&win.turn.record) }
    }
}

#[derive(Serialize)]
struct ThreatsJson {
    #[serde(flatten)]
    walks: BTreeMap<Side, Option<ThreatJson>>,
    wins: BTreeMap<Side, Option<WinJson>>,
    cut_short: bool,
}

pub fn threats_json(file: &str, threats: &Threats) -> String {
    let sides = &threats.prospects;
    let facts = ThreatsJson {
        walks: sides.iter().map(|(side, found)| (side, found.walk.as_ref().map(ThreatJson::of))).collect(),
        wins: sides.iter().map(|(side, found)| (side, found.win.as_ref().map(WinJson::of))).collect(),
        cut_short: threats.is_cut(),
    };
    json::line(Some(file), facts)
}

/// All but the turn is comments, so that the whole can be pasted.
pub fn plan(advice: &Advice, indent: usize, lang: Lang) -> String {
    let written = advice.found.as_ref().map(|proposal| {
        let cost = format!("  # {}\n", lang.say(&plans::cost(proposal)));
        turn(advice.side, &proposal.orders, indent).replacen('\n', &cost, 1)
    });
    let indent = if written.is_ok() { indent + 2 } else { 0 };
    let lead = format!("{:indent$}# ", "");
    let lines = plans::conclusions(advice).into_iter().chain(plans::caveats(advice, Audience::Terminal));
    let options = textwrap::Options::new(COMMENT_WIDTH)
        .initial_indent(&lead)
        .subsequent_indent(&lead)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let comments = lines.map(|line| textwrap::fill(&lang.sentence(&line), &options) + "\n");
    written.into_iter().chain(comments).collect()
}

#[derive(Serialize)]
struct PlanJson {
    side: Side,
    steps: Option<usize>,
    moves: Option<Vec<Move>>,
    remove: Vec<Cell>,
    rams: Vec<String>,
    at_least: Option<usize>,
    fit: Option<&'static str>,
    wins_by: Option<&'static str>,
    handed_over: Option<WinJson>,
    unseen: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
}

pub fn plan_json(file: &str, advice: &Advice, lang: Lang) -> String {
    let Advice { side, ref found, .. } = *advice;
    let strike = found.as_ref().map(|proposal| proposal.record.strike.clone()).unwrap_or_default();
    let (steps, at_least) = match (found, &advice.purpose) {
        (Ok(proposal), Purpose::Most) => (Some(proposal.record.steps()), Some(strike.removed().len())),
        (Ok(proposal), Purpose::Defend | Purpose::Best { .. }) => (Some(proposal.record.steps()), None),
        (Ok(proposal), _) => (Some(proposal.record.steps()), Some(proposal.at_least)),
        (Err(NoPlan::TooFar(steps)), _) => (Some(*steps), Some(*steps)),
        (Err(why), _) => (None, why.at_least()),
    };
    let facts = PlanJson {
        side,
        steps,
        moves: found.as_ref().ok().map(|proposal| proposal.orders.moves.clone()),
        remove: strike.removed(),
        rams: strike.rams.iter().map(|ram| print::aim(ram.aim)).collect(),
        at_least,
        fit: advice.fit().map(RollFit::id),
        wins_by: found.as_ref().ok().and_then(|proposal| Some(proposal.record.victory.as_ref()?.way_id())),
        handed_over: advice.reply.win.as_ref().map(WinJson::of),
        unseen: advice.unseen.cells(),
        message: found.as_ref().err().map(|why| lang.say(&plans::failure(advice, why))),
        why: matches!(advice.purpose, Purpose::Best { .. }).then(|| lang.sentences(&plans::conclusions(advice))),
    };
    json::line(Some(file), facts)
}
