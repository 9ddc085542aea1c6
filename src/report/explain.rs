//! The fate of one piece or a castle, as text and as JSON.

use serde::Serialize;

use super::json;
use super::lines::{Line, Role};
use crate::analysis::castle::CastleAccount;
use crate::analysis::explain::Explanation;
use crate::rules::{Cell, Colour, Rule, Side};
use crate::scenario::Address;
use crate::wording::Audience;
use crate::wording::fate::{self, Reason, castle_reasons, reasons};
use crate::words::{Lang, Message};

pub fn lines(explanation: &Explanation, turn: Address, audience: Audience, lang: Lang) -> Vec<Line> {
    told(&fate::of_piece(explanation, turn), reasons(explanation, audience), audience, lang)
}

fn told(lead: &Message, reasons: impl Iterator<Item = Reason>, audience: Audience, lang: Lang) -> Vec<Line> {
    let mut lines = vec![Role::Lead.sentence(lead, lang)];
    for Reason { rule, message, .. } in reasons {
        let sentence = lang.sentence(&message);
        lines.push(Role::Item.line(match rule {
            Some(rule) if audience == Audience::Terminal => format!("{sentence} [{}]", rule.id()),
            _ => sentence,
        }));
    }
    lines
}

#[derive(Serialize)]
struct ReasonJson {
    #[serde(rename = "reason")]
    id: &'static str,
    rule: Option<Rule>,
    cells: Vec<Cell>,
    message: String,
}

#[derive(Serialize)]
struct ExplanationJson {
    turn: Address,
    cell: Cell,
    colour: Colour,
    mover: bool,
    removed: bool,
    reasons: Vec<ReasonJson>,
}

pub fn json(file: &str, explanation: &Explanation, turn: Address, lang: Lang) -> String {
    let &Explanation { cell, colour, is_movers: mover, falls: removed, .. } = explanation;
    json::line(
        Some(file),
        ExplanationJson {
            turn,
            cell,
            colour,
            mover,
            removed,
            reasons: said(reasons(explanation, Audience::Terminal), lang),
        },
    )
}

fn said(reasons: impl Iterator<Item = Reason>, lang: Lang) -> Vec<ReasonJson> {
    let in_words = |Reason { id, rule, mut cells, message }: Reason| {
        cells.sort();
        ReasonJson { id, rule, cells, message: lang.sentence(&message) }
    };
    reasons.map(in_words).collect()
}

pub fn castle_lines(account: &CastleAccount, turn: Address, audience: Audience, lang: Lang) -> Vec<Line> {
    told(&fate::of_castle(account, turn), castle_reasons(account, audience), audience, lang)
}

/// With the keys of a piece's answer, so that one reader serves both.
#[derive(Serialize)]
struct CastleJson {
    turn: Address,
    cell: Cell,
    colour: Option<Colour>,
    mover: bool,
    removed: bool,
    castle: Side,
    taken: bool,
    reasons: Vec<ReasonJson>,
}

pub fn castle_json(file: &str, account: &CastleAccount, turn: Address, lang: Lang) -> String {
    let &CastleAccount { cell, owner: castle, is_taken: taken, .. } = account;
    let reasons = said(castle_reasons(account, Audience::Terminal), lang);
    json::line(
        Some(file),
        CastleJson { turn, cell, colour: None, mover: false, removed: false, castle, taken, reasons },
    )
}
