//! The questions of `explain`, `dispute`, `threat` and `plan`.

use serde::Serialize;
use serde_yaml::Value as Data;

use super::pictures;
use super::request::{Query, Throw};
use crate::analysis::plan::advice::{TurnStart, Purpose, opens_contour};
use crate::analysis::plan::advise;
use crate::analysis::plan::wording;
use crate::analysis::dispute::dispute;
use crate::analysis::threat::threat;
use crate::analysis::{castle, inquiry, verdicts};
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::figure::Figure;
use crate::picture::content::{advice, figures};
use crate::replay::Replay;
use crate::report::{self, explain};
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Side, Violation};
use crate::scenario::write::print;
use crate::words::{Lang, Message, msg, phrases};

#[derive(Serialize)]
pub struct Counsel {
    words: String,
    svg: Option<String>,
    /// A turn as the file would have it.
    plan: Option<Data>,
}

pub fn about(replay: &Replay, turn: usize, query: &Query, files: &dyn Files, lang: Lang) -> Result<Counsel, Error> {
    let (script, history) = (&replay.scenario.script, &replay.history);
    let position = &history.position_after(script, Some(turn))?;
    let (board, readings) = (position.board(), history.readings);
    let next = match turn.checked_sub(1) {
        Some(index) => history.turns[index].record.side.enemy(),
        None => history.turns.first().map_or(Side::RedBlack, |first| first.record.side),
    };
    let draw = |figure: Figure| pictures::figure(replay.scenario, &figure, files, lang);
    let told = |lines: Vec<Message>| lines.iter().map(|line| lang.sentence(line)).collect::<Vec<String>>().join("\n");
    let (side, purpose, roll) = match query {
        Query::Explain { cell } => {
            let cell = cell.on(board)?;
            let words = match castle::account(script, history, turn, cell) {
                Some(account) => explain::castle_text(&account, turn, lang),
                None => explain::text(&inquiry::about(script, history, Some(turn), cell)?.1, turn, lang),
            };
            return Ok(Counsel { words: unstyled(&words), svg: None, plan: None });
        }
        Query::Dispute => {
            let dispute = dispute(script, Some(turn));
            let words = unstyled(&report::dispute::text(script, &dispute, lang));
            return Ok(Counsel { words, svg: Some(draw(figures::dispute(script, &dispute, lang))?), plan: None });
        }
        Query::Threat => {
            let threats = [next, next.enemy()].map(|side| (side, threat(position, side, readings)));
            let lines = threats.iter().map(|(side, threat)| verdicts::threat(board, *side, threat.as_ref()));
            let playable = threats[0].1.as_ref().filter(|threat| threat.roll.is_some()).map(|threat| Orders {
                moves: threat.plan.moves(),
                remove: Choice::Listed(Vec::new()),
                ..Orders::default()
            });
            return Ok(Counsel {
                words: told(lines.collect()),
                svg: Some(draw(figures::threats(script, position, &threats, lang))?),
                plan: playable.map(|orders| print::turn(next, &orders)),
            });
        }
        Query::Kill { cell } => {
            let cell = cell.on(board)?;
            let victim = position.at(cell).ok_or_else(|| msg!("editor-no-piece", cell = cell))?;
            (victim.side().enemy(), Purpose::Kill(vec![cell]), None)
        }
        Query::Most { roll } => {
            let roll = Some(match *roll {
                Throw::Dice([a, b]) => Roll::Dice(a, b),
                Throw::Number(number) => Roll::Number(number),
            });
            dice::budget(roll).map_err(|roll| phrases::violation(&Violation::Dice { roll }))?;
            (next, Purpose::Most, roll)
        }
    };
    let advice = advise(TurnStart { position, side, readings }, purpose, roll);
    let found = advice.found.as_ref().ok();
    let opened = found.filter(|proposal| opens_contour(position, &proposal.record, &proposal.end));
    let cost = found.map(|proposal| msg!("editor-plan-cost", side = side, cost = wording::cost(proposal)));
    let lines = cost.into_iter().chain(wording::conclusions(&advice));
    Ok(Counsel {
        words: told(lines.chain(opened.map(|_| msg!("opens-contour", side = side))).collect()),
        svg: found.map(|proposal| draw(advice::plan(script, position, &advice, proposal, lang))).transpose()?,
        plan: advice.playable().map(|proposal| print::turn(side, &proposal.orders)),
    })
}

/// A report without the terminal's colour codes.
fn unstyled(report: &str) -> String {
    let mut parts = report.trim_end().split('\u{1b}');
    parts.next().into_iter().chain(parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest))).collect()
}
