//! Reviews a game for the page, one more turn with each request, so that the page can show it grow and can stop it.

use std::collections::BTreeMap;

use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::review::game;
use crate::analysis::review::point::Point;
use crate::analysis::review::turn::TurnReview;
use crate::digest::digest;
use crate::editor::protocol::{MarkedTurn, ReviewResponse, ReviewedTurn};
use crate::editor::view::pictures;
use crate::error::Error;
use crate::files::Files;
use crate::picture::layout::graph::Graph;
use crate::picture::scene::svg;
use crate::replay::{PlayedTurn, Replay};
use crate::report::lines::Role;
use crate::rules::Side;
use crate::scenario::write::{print, setting};
use crate::wording;
use crate::words::{Lang, msg};

/// `known` is what earlier responses held, perhaps for another version of the file.
pub fn further(
    replay: &Replay,
    known: &[ReviewedTurn],
    files: &dyn Files,
    lang: Lang,
) -> Result<ReviewResponse, Error> {
    let mut turns = game::turns_to_review(replay);
    // In a game that is still going on, the last turn has not been played yet.
    turns.pop_if(|last| last.is_blank() && last.slot.later.is_empty() && last.record.victory.is_none());

    let known = BTreeMap::from_iter(known.iter().map(|turn| (turn.id.as_str(), turn.point)));
    let mut reviewed = Vec::new();
    let mut has_worked = false;
    for &played in &turns {
        let id = id_of(replay, played);
        let point = match known.get(id.as_str()) {
            Some(&point) => Point { turn: played.slot.address, ..point },
            None if has_worked => break,
            None => {
                has_worked = true;
                Point::of(&TurnReview::of(replay, played, WorkBudget::default()))
            }
        };
        reviewed.push(ReviewedTurn { id, point });
    }

    let points = Vec::from_iter(reviewed.iter().map(|turn| turn.point));
    let graph = Graph { title: "", points: &points, turns: turns.len() };
    let drawn = graph.draw(&pictures::graph_look(replay.scenario, files, lang)?)?;
    let mut lines =
        Vec::from_iter(Side::ALL.map(|side| Role::Text.sentence(&wording::review::tally(&points, side), lang)));
    let in_main_line = replay.main_line().turns.into_iter().filter(|played| !played.is_blank());
    let left_out =
        in_main_line.map(|played| played.slot.address).filter(|&it| turns.iter().all(|turn| turn.slot.address != it));
    let left_out = Vec::from_iter(left_out);
    if !left_out.is_empty() {
        lines.push(Role::SmallPrint.sentence(&msg!("review-left-out", count = left_out.len(), turns = left_out), lang));
    }
    Ok(ReviewResponse {
        total: turns.len(),
        graph: svg::document(&drawn.scene),
        columns: drawn.columns.iter().map(|x| x / drawn.scene.width as f32).collect(),
        lines,
        marked: points.iter().filter_map(|point| marked(point, lang)).collect(),
        reviewed,
    })
}

/// It stands for all that a turn's review depends on.
fn id_of(replay: &Replay, played: &PlayedTurn) -> String {
    let start = replay.node(played).start().position;
    let record = &played.record;
    let setting = print::mapping(setting::keys(&start, replay.script().readings));
    let turn = print::turn(record.side, &record.orders(played.slot.turn.orders.roll));
    format!("{:016x}", digest([setting, turn].map(|data| print::block(&data, 0))))
}

fn marked(point: &Point, lang: Lang) -> Option<MarkedTurn> {
    let fault = point.fault?;
    Some(MarkedTurn { turn: point.turn, side: point.side, words: lang.sentence(&wording::review::fault(fault)) })
}
