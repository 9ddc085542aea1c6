//! Puts the page's question as the command line would, and presents the answer.

use crate::analysis::plan::advice::Purpose;
use crate::analysis::question::{Answer, Question, ask};
use crate::analysis::verdicts::Wording;
use crate::editor::protocol::{AskResponse, Picture, Query, Yaml};
use crate::editor::view::pictures;
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::answers;
use crate::picture::content::board_view::BoardView;
use crate::replay::{Node, Place, Replay, ToMove};
use crate::report::answer;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Range, Violation};
use crate::scenario::write::print;
use crate::scenario::{Address, Mark, MarkKind};
use crate::words::{Lang, Message, msg, phrases};

/// The likeliest sum of two dice.
const USUAL_ROLL: Roll = Roll::Number(7);

pub fn about(
    replay: &Replay,
    turn: Address,
    query: &Query,
    place: Option<Place>,
    files: &dyn Files,
    lang: Lang,
) -> Result<AskResponse, Error> {
    let (script, board, node) = (replay.script(), replay.script().position.board(), replay.at(turn)?);
    let places: &[Place] = match node.record() {
        None => &[Place::After],
        Some(record) if record.foul.is_some() || record.victory.is_some() => &[Place::Instead],
        Some(_) => &[Place::Instead, Place::After],
    };
    // A plan is for the side on screen, unless it is to kill one of that side's pieces. A threat is what a turn leaves.
    let place = place.unwrap_or(match (query, node.played) {
        (Query::Kill { cell }, Some(played)) if node.end().position.holds(cell.on(board)?, played.slot.side) => {
            if played.record.foul.is_some() {
                Place::Instead
            } else {
                Place::After
            }
        }
        (Query::Threat, Some(played)) if !played.is_blank() => places[places.len() - 1],
        _ => places[0],
    });
    let places = match query {
        Query::Threat | Query::Most { .. } | Query::Defend { .. } => places,
        Query::Kill { .. } => &[place],
        Query::Explain { .. } | Query::Dispute => &[],
    };
    let ToMove { game, roll: own_roll, .. } = node.to_move(place);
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
        Query::Most { roll } | Query::Defend { roll } => {
            let purpose = if matches!(query, Query::Most { .. }) { Purpose::Most } else { Purpose::Defend };
            plan(purpose, None, roll.map(|sum| Roll::Number(sum.into())).or(own_roll).or(Some(USUAL_ROLL)))?
        }
        Query::Kill { cell } => {
            let cell = cell.on(board)?;
            let victim = game.position.at(cell).ok_or_else(|| msg!("editor-no-piece", cell = cell))?;
            plan(Purpose::Kill(vec![cell]), Some(victim.side().enemy()), None)?
        }
    };
    let answer = ask(replay, Some(turn), question)?;
    let advice = if let Answer::Plan(advice) = &answer { Some(advice) } else { None };
    let is_idle =
        |turn: &TurnRecord| turn.moves.is_empty() && turn.strike.removed().is_empty() && turn.victory.is_none();
    let playable =
        answer.playable().filter(|_| !advice.and_then(|it| it.playable()).is_some_and(|it| is_idle(&it.record)));
    let pictures = match (&answer, answers::figures(&answer, script, lang).next()) {
        (_, Some((_, figure))) => pictures::panels(replay.scenario, &figure, files, lang)?,
        (Answer::Piece(_, piece), _) => vec![singled_out(node, piece.cell, files, lang)?],
        (Answer::Castle(_, castle), _) => vec![singled_out(node, castle.cell, files, lang)?],
        _ => Vec::new(),
    };
    let [before, after] = answer::around(&answer, replay, Wording::Plain, lang);
    Ok(AskResponse {
        lines: [before, answer::lines(&answer, script, Wording::Plain, lang), after].into_iter().flatten().collect(),
        pictures,
        plan: playable.map(|(side, orders)| Yaml(print::turn(side, &orders))),
        place,
        places: places.iter().map(|&place| (place, node.to_move(place).side)).collect(),
        roll: advice.and_then(|advice| advice.budget()).map(|steps| steps / dice::STEPS_A_PIP),
    })
}

/// The turn, with a circle on the cell that was asked about and that cell's neighbours as the thing to look at.
fn singled_out(node: Node, cell: Cell, files: &dyn Files, lang: Lang) -> Result<Picture, Error> {
    let (start, circle) =
        (node.start().position, Mark { kind: MarkKind::Circle(vec![Range::between(cell, cell)]), colour: None });
    let view = node.record().map_or_else(|| BoardView::plain(start.clone()), |it| BoardView::before_strike(&start, it));
    let mut picture = pictures::board(node.replay.scenario, &view.with_marks([&circle]), files, lang)?;
    picture.action = vec![[cell, cell]];
    Ok(picture)
}
