//! An answer as lines of words, as the terminal's text, and as JSON.

use super::lines::{self, Line, Role};
use super::{dispute, explain, json, position, review, routes};
use crate::analysis::question::Answer;
use crate::analysis::remarks;
use crate::replay::Replay;
use crate::scenario::{Scenario, Script};
use crate::wording::{self, Audience, plans};
use crate::words::{Lang, Message, phrases};

pub fn lines(answer: &Answer, audience: Audience, lang: Lang) -> Vec<Line> {
    let mut lines = match answer {
        Answer::Piece(turn, piece) => explain::lines(piece, *turn, audience, lang),
        Answer::Castle(turn, account) => explain::castle_lines(account, *turn, audience, lang),
        Answer::Dispute(dispute) => dispute::lines(dispute, audience, lang),
        Answer::Review(review) => review::lines(review, audience, lang),
        Answer::Position(position) => sentences(phrases::armies(position), lang),
        Answer::Threats(threats) => {
            let position = &threats.to_move.game.position;
            let sides = threats.prospects.iter().map(|(side, prospect)| plans::threat(position, side, prospect));
            sentences(sides.chain(plans::after_threats(threats)).collect(), lang)
        }
        Answer::Plan(advice) => sentences(plans::in_full(advice, audience), lang),
    };
    if audience == Audience::Page {
        lines.retain(|line| !matches!(line.role, Role::Setting | Role::Hint));
    }
    lines
}

fn sentences(messages: Vec<Message>, lang: Lang) -> Vec<Line> {
    messages.iter().map(|message| Role::Text.sentence(message, lang)).collect()
}

/// What goes round the reasons for one piece's or castle's fate.
#[derive(Default)]
pub struct Context {
    /// The fouls that were played on.
    pub before: Vec<Line>,
    /// The cells that nobody saw.
    pub after: Vec<Line>,
}

/// Other answers tell these things themselves, and get none.
pub fn context(answer: &Answer, replay: &Replay, audience: Audience, lang: Lang) -> Context {
    let (Answer::Piece(turn, _) | Answer::Castle(turn, _)) = *answer else { return Context::default() };
    let node = replay.nearest(turn);
    let mut before = Vec::new();
    for (slot, foul) in remarks::fouls_before(node) {
        before.push(Role::Lead.sentence(&wording::remarks::played_on(slot, foul, audience.in_text()), lang));
    }
    let mut after = Vec::from_iter(node.played.and_then(wording::remarks::found_moves));
    after.extend(wording::unseen::in_full(&remarks::unseen_cells(node), &[], audience));
    Context { before, after: sentences(after, lang) }
}

/// A position and a turn come as YAML, to be pasted into the file.
pub fn text(answer: &Answer, script: &Script, lang: Lang) -> String {
    match answer {
        Answer::Position(position) => position::text(position, script.window, lang),
        Answer::Threats(threats) => routes::threats(threats, script.turn_indent(), lang),
        Answer::Plan(advice) => routes::plan(advice, script.turn_indent(), lang),
        _ => lines::for_terminal(&lines(answer, Audience::Terminal, lang)),
    }
}

pub fn json(answer: &Answer, scenario: &Scenario, lang: Lang) -> String {
    let file = &scenario.name;
    match answer {
        Answer::Piece(turn, piece) => explain::json(file, piece, *turn, lang),
        Answer::Castle(turn, account) => explain::castle_json(file, account, *turn, lang),
        Answer::Dispute(dispute) => json::dispute(scenario, dispute, lang),
        Answer::Review(review) => review::json(scenario, review, lang),
        Answer::Position(position) => position::json(file, position, scenario.script.window),
        Answer::Threats(threats) => routes::threats_json(file, threats),
        Answer::Plan(advice) => routes::plan_json(file, advice, lang),
    }
}
