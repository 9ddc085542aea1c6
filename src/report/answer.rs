//! An answer as lines of words, as the terminal's text, and as JSON.

use super::lines::{self, Line, Role};
use super::{dispute, explain, json, position, review, routes};
use crate::analysis::plan::wording;
use crate::analysis::question::Answer;
use crate::analysis::remarks;
use crate::analysis::verdicts::Wording;
use crate::replay::Replay;
use crate::scenario::{Scenario, Script};
use crate::words::{Lang, phrases};

/// Plain ones name no flag.
pub fn lines(answer: &Answer, script: &Script, wording: Wording, lang: Lang) -> Vec<Line> {
    let text = |message| Role::Text.sentence(&message, lang);
    match answer {
        Answer::Piece(turn, piece) => explain::lines(piece, *turn, wording, lang),
        Answer::Castle(turn, account) => explain::castle_lines(account, *turn, wording, lang),
        Answer::Dispute(dispute) => dispute::lines(script, dispute, wording, lang),
        Answer::Review(review) => review::lines(review, lang),
        Answer::Position(position) => phrases::armies(position).into_iter().map(text).collect(),
        Answer::Threats(threats) => {
            let sides =
                threats.sides.iter().map(|(side, found)| wording::threat(&threats.to_move.game.position, *side, found));
            sides.chain(wording::after_threats(threats)).map(text).collect()
        }
        Answer::Plan(advice) => wording::in_full(advice).map(text).collect(),
    }
}

/// What goes before and after the reasons for one piece's or castle's fate: fouls played on, and cells unseen.
pub fn around(answer: &Answer, replay: &Replay, wording: Wording, lang: Lang) -> [Vec<Line>; 2] {
    let (Answer::Piece(turn, _) | Answer::Castle(turn, _)) = *answer else { return Default::default() };
    let node = replay.nearest(turn);
    let fouls = remarks::fouls_before(node).map(|(slot, foul)| remarks::played_on(slot, foul, wording));
    let unseen = remarks::unseen_cells(node).into_iter().map(|line| Role::Text.sentence(&line, lang));
    [fouls.map(|foul| Role::Lead.sentence(&foul, lang)).collect(), unseen.collect()]
}

/// A position and a turn come as YAML, to be pasted into the file.
pub fn text(answer: &Answer, script: &Script, lang: Lang) -> String {
    match answer {
        Answer::Position(position) => position::text(position, script.window, lang),
        Answer::Threats(threats) => routes::threats(threats, script.turn_indent(), lang),
        Answer::Plan(advice) => routes::plan(advice, script.turn_indent(), lang),
        _ => lines::for_terminal(&lines(answer, script, Wording::WithIds, lang)),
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
        Answer::Threats(threats) => routes::threats_json(file, &threats.sides),
        Answer::Plan(advice) => routes::plan_json(file, advice, lang),
    }
}
