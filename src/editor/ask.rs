//! Puts the page's question as the command line would, and presents the answer.

use serde::Serialize;

use super::pictures;
use super::request::{Query, Yaml};
use crate::analysis::plan::advice::Purpose;
use crate::analysis::question::{Question, ask};
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::answers;
use crate::replay::{Place, Replay, ToMove};
use crate::report::answer;
use crate::report::lines::Line;
use crate::rules::Violation;
use crate::rules::turn::dice::{self, Roll};
use crate::scenario::Address;
use crate::scenario::write::print;
use crate::words::{Lang, Message, msg, phrases};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Told {
    lines: Vec<Line>,
    svg: Option<String>,
    plan: Option<Yaml>,
}

pub fn about(
    replay: &Replay,
    turn: Address,
    query: &Query,
    place: Place,
    files: &dyn Files,
    lang: Lang,
) -> Result<Told, Error> {
    let (script, ToMove { game, roll: own_roll, .. }) = (replay.script(), replay.at(turn)?.to_move(place));
    let board = game.position.board();
    let plan = |purpose, side, roll: Option<Roll>| -> Result<Question, Message> {
        dice::budget(roll.or(own_roll)).map_err(|roll| phrases::violation(&Violation::Dice { roll }))?;
        match &game.victory {
            Some(victory) => Err(phrases::violation(&Violation::GameOver { winner: victory.side })),
            None => Ok(Question::Plan { place, purpose, side, roll }),
        }
    };
    let question = match query {
        Query::Explain { cell } => Question::Explain(cell.on(board)?),
        Query::Dispute => Question::Dispute,
        Query::Threat => Question::Threat(place),
        Query::Most { roll } => plan(Purpose::Most, None, roll.map(|sum| Roll::Number(sum.into())))?,
        Query::Kill { cell } => {
            let cell = cell.on(board)?;
            let victim = game.position.at(cell).ok_or_else(|| msg!("editor-no-piece", cell = cell))?;
            plan(Purpose::Kill(vec![cell]), Some(victim.side().enemy()), None)?
        }
    };
    let answer = ask(replay, Some(turn), question)?;
    let figure = answers::figures(&answer, script, lang).next();
    Ok(Told {
        lines: answer::lines(&answer, script, lang),
        svg: figure.map(|(_, figure)| pictures::figure(replay.scenario, &figure, files, lang)).transpose()?,
        plan: answer.playable().map(|(side, orders)| Yaml(print::turn(side, &orders))),
    })
}
