//! Fills in what the page's question leaves open, asks it, and presents the answer.

use crate::analysis::advice::answer::Purpose;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::question::{Answer, Question, Situation, ask};
use crate::analysis::remarks;
use crate::analysis::review::game::Review;
use crate::editor::protocol::{AskRequest, AskResponse, Picture, Yaml};
use crate::editor::view::pictures;
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::{answers, judged};
use crate::progress::Silent;
use crate::replay::{Node, Place, PlayedTurn, Replay, ToMove};
use crate::report::answer;
use crate::report::lines::Role;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::{Cell, Position, Range, Side, Violation};
use crate::scenario::write::print;
use crate::scenario::{Address, Mark, MarkKind};
use crate::wording::{Audience, refusal};
use crate::words::{Lang, Message, msg, phrases};

/// The likeliest sum of two dice.
const USUAL_ROLL: Roll = Roll::Number(7);

pub fn about(
    replay: &Replay,
    turn: Address,
    request: &AskRequest,
    files: &dyn Files,
    lang: Lang,
) -> Result<AskResponse, Error> {
    let node = replay.at(turn)?;
    let question = &request.question;
    let place = request.place.unwrap_or_else(|| usual_place(node, question));
    let mut situation = Situation { place, ..Situation::after(Some(turn)) };
    if let Question::Plan(purpose) = question {
        let to_move = node.to_move(place);
        situation.roll = request.roll.map(|sum| Roll::Number(sum.into())).or(to_move.roll);
        require_playable(&to_move, situation.roll)?;
        match purpose {
            Purpose::Kill { cells } => situation.side = owner(&to_move.game.position, cells).map(Side::enemy),
            // The most kills, the best defence and the best turn are always those of some roll.
            _ => situation.roll = situation.roll.or(Some(USUAL_ROLL)),
        }
    }
    let answer = ask(replay, question.clone(), situation, WorkBudget::default(), &Silent)
        .map_err(|refused| refusal::reason(refused, replay.script(), Audience::Page))?;

    let places = match question {
        Question::Plan(Purpose::Kill { .. }) => &[place],
        Question::Plan(_) | Question::Threat => possible_places(node),
        Question::Explain { .. } | Question::Dispute | Question::Position | Question::Review => &[],
    };
    let roll = match &answer {
        Answer::Plan(advice) => advice.budget().map(|steps| steps / dice::STEPS_A_PIP),
        _ => None,
    };
    let mut context = answer::context(&answer, replay, Audience::Page, lang);
    let is_about_next_turn = place == Place::After && !places.is_empty();
    if is_about_next_turn && remarks::is_surprising_foul(node) {
        context.before.push(Role::Text.sentence(&msg!("foul-left-standing", turn = node.address()), lang));
    }
    let reasons = answer::lines(&answer, Audience::Page, lang);
    Ok(AskResponse {
        lines: context.before.into_iter().chain(reasons).chain(context.after).collect(),
        pictures: illustrations(node, &answer, files, lang)?,
        plan: turn_to_offer(&answer),
        place,
        places: places.iter().map(|&place| (place, node.to_move(place).side)).collect(),
        roll,
    })
}

/// Where another turn could be played, the earlier first. None can follow a foul or a win.
fn possible_places(node: Node) -> &'static [Place] {
    match node.played {
        None => &[Place::After],
        Some(played) if !played.has_known_end() || played.record.victory.is_some() => &[Place::Instead],
        Some(_) => &[Place::Instead, Place::After],
    }
}

/// A plan is for the side on screen, unless it is to kill one of that side's pieces. A threat is what a turn leaves.
/// A turn that is known by its tables is over, so the questions are about the table that it leaves.
fn usual_place(node: Node, question: &Question) -> Place {
    let Some(played) = node.played else { return Place::After };
    let is_about_next_turn = match question {
        Question::Plan(Purpose::Most | Purpose::Defend | Purpose::Best { .. })
            if played.slot.turn.is_known_by_tables() =>
        {
            possible_places(node).contains(&Place::After)
        }
        Question::Plan(Purpose::Kill { cells }) => {
            played.has_known_end() && owner(&node.end().position, cells) == Some(played.slot.side)
        }
        Question::Threat => !played.is_blank() && possible_places(node).contains(&Place::After),
        Question::Plan(_) | Question::Explain { .. } | Question::Dispute | Question::Position | Question::Review => {
            false
        }
    };
    if is_about_next_turn { Place::After } else { Place::Instead }
}

/// The side whose piece is on the first of the cells.
fn owner(position: &Position, cells: &[Cell]) -> Option<Side> {
    let &cell = cells.first().filter(|&&cell| position.board().contains(cell))?;
    Some(position.at(cell)?.side())
}

fn require_playable(to_move: &ToMove, roll: Option<Roll>) -> Result<(), Message> {
    if let Err(roll) = dice::budget(roll) {
        return Err(phrases::violation(&Violation::Dice { roll }));
    }
    if let Some(victory) = &to_move.game.victory {
        return Err(phrases::violation(&Violation::GameOver { winner: victory.side }));
    }
    Ok(())
}

/// A plan that does nothing is not offered.
fn turn_to_offer(answer: &Answer) -> Option<Yaml> {
    if let Answer::Plan(advice) = answer
        && advice.playable().is_some_and(|turn| turn.record.moves.is_empty() && turn.kills() == 0 && !turn.wins())
    {
        return None;
    }
    let (side, orders) = answer.playable()?;
    Some(Yaml(print::turn(side, &orders)))
}

fn illustrations(node: Node, answer: &Answer, files: &dyn Files, lang: Lang) -> Result<Vec<Picture>, Error> {
    match answer {
        Answer::Piece(_, piece) => Ok(vec![singled_out(node, piece.cell, files, lang)?]),
        Answer::Castle(_, castle) => Ok(vec![singled_out(node, castle.cell, files, lang)?]),
        Answer::Review(Review { turns, .. })
            if let [review] = &turns[..]
                && let Some(best) = review.better() =>
        {
            let drawn = |record, heading: Message| {
                let view = BoardView::before_strike(&review.start, record);
                let picture = pictures::board(node.replay.scenario, &view, files, lang)?;
                Ok(Picture { heading: lang.heading(&heading), ..picture })
            };
            let played = drawn(&review.played.record, msg!("review-picture-played"));
            [drawn(&best.turn.record, msg!("review-picture-better")), played].into_iter().collect()
        }
        _ => match answers::figures(answer, node.replay.script(), Audience::Page, lang).next() {
            Some((_, figure)) => pictures::panels(node.replay.scenario, &figure, files, lang),
            None => Ok(Vec::new()),
        },
    }
}

/// The turn, with a circle on the cell that was asked about and that cell's neighbours as the thing to look at.
fn singled_out(node: Node, cell: Cell, files: &dyn Files, lang: Lang) -> Result<Picture, Error> {
    let start = node.start().position;
    let view = match node.record() {
        Some(_) if node.played.is_some_and(PlayedTurn::ends_in_a_leap) => judged::leap(node),
        Some(record) => BoardView::before_strike(&start, record),
        None => BoardView::plain(start),
    };
    let circle = Mark { kind: MarkKind::Circle(vec![Range::between(cell, cell)]), colour: None };
    let mut picture = pictures::board(node.replay.scenario, &view.with_marks([&circle]), files, lang)?;
    picture.action = vec![[cell, cell]];
    Ok(picture)
}
