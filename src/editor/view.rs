//! All that the page shows of one turn.

use std::collections::BTreeMap;

use serde::Serialize;

use super::notes::{self, Bilingual};
use super::pictures::{self, GridJson};
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::ending;
use crate::picture::content::status::Status;
use crate::replay::{Replay, course};
use crate::rules::turn::contour;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::moves::Move;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Strike;
use crate::rules::{Cell, Colour, Direction, Position, Side};
use crate::scenario::Grade;
use crate::words::{Lang, msg};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    turn: usize,
    svg: String,
    grid: GridJson,
    pieces: BTreeMap<Cell, Colour>,
    title: Bilingual,
    caption: Bilingual,
    ask: Bilingual,
    result: Bilingual,
    grade: Option<&'static str>,
    is_what_if: bool,
    is_pass: bool,
    side: Option<Side>,
    roll: Option<[i64; 2]>,
    steps: usize,
    budget: usize,
    moves: Vec<Move>,
    marks: Vec<String>,
    victims: Vec<VictimView>,
    rams: Vec<RamView>,
    contours: BTreeMap<Side, Option<&'static str>>,
    verdict: Option<String>,
    turns: Vec<TurnSummary>,
}

#[derive(Serialize)]
struct VictimView {
    cell: Cell,
    removed: bool,
}

#[derive(Serialize)]
struct RamView {
    head: Cell,
    direction: Direction,
    length: usize,
    cells: Vec<Cell>,
    fires: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TurnSummary {
    number: usize,
    heading: String,
    summary: String,
    is_what_if: bool,
    is_illegal: bool,
    is_played: bool,
}

pub fn of(replay: &Replay, number: usize, files: &dyn Files, lang: Lang) -> Result<TurnView, Error> {
    let (script, history) = (&replay.scenario.script, &replay.history);
    let number = number.min(history.turns.len());
    let (turn, note) = (notes::turn_of(script, number), notes::note_of(script, number));
    let record = number.checked_sub(1).map(|index| &history.turns[index].record);
    let start = history.before(script, number).position;
    let shown = match record {
        Some(record) => BoardView::before_strike(&start, record),
        None => BoardView::plain(start),
    };
    let shown = shown.with_marks(&note.marks);
    let (svg, grid) = pictures::board(replay.scenario, &shown, files, lang)?;
    let mut end = shown.position.clone();
    record.inspect(|record| record.strike.apply(&mut end));
    let failures = history.failures.iter().filter(|failure| failure.turn == number);
    let verdict = record.and_then(|record| ending(record, lang)).map(|said| said.text).into_iter();
    let verdict: Vec<String> = verdict.chain(failures.map(|failure| lang.sentence(&failure.message))).collect();
    Ok(TurnView {
        turn: number,
        svg,
        grid,
        pieces: shown.position.pieces().collect(),
        title: Bilingual::of(&script.title),
        caption: Bilingual::of(&note.caption),
        ask: turn.map(|turn| Bilingual::of(&turn.ask)).unwrap_or_default(),
        result: turn.map(|turn| Bilingual::of(&turn.result.caption)).unwrap_or_default(),
        grade: turn.and_then(|turn| turn.grade).map(|grade| if grade == Grade::Good { "good" } else { "mistake" }),
        is_what_if: turn.is_some_and(|turn| turn.is_what_if),
        is_pass: turn.is_some_and(|turn| turn.orders.is_pass),
        side: record.map(|record| record.side),
        roll: match turn.and_then(|turn| turn.orders.roll) {
            Some(Roll::Dice(a, b)) => Some([a, b]),
            _ => None,
        },
        steps: record.map_or(0, TurnRecord::steps),
        budget: record.map_or(0, |record| record.budget),
        moves: turn.map(|turn| turn.orders.moves.clone()).unwrap_or_default(),
        marks: note.marks.iter().map(|mark| notes::mark_name(mark, lang)).collect(),
        victims: record.map(|record| victims(&record.strike)).unwrap_or_default(),
        rams: record.map(|record| rams(&record.strike)).unwrap_or_default(),
        contours: contours(&end),
        verdict: (!verdict.is_empty()).then(|| verdict.join(" ")),
        turns: summaries(replay, lang),
    })
}

fn victims(strike: &Strike) -> Vec<VictimView> {
    let removed = strike.removed().into_iter().map(|cell| VictimView { cell, removed: true });
    let mut all: Vec<_> =
        removed.chain(strike.spared.iter().map(|&cell| VictimView { cell, removed: false })).collect();
    all.sort_by_key(|victim| victim.cell);
    all
}

fn rams(strike: &Strike) -> Vec<RamView> {
    let shown = |Ram { aim, body, .. }: &Ram, fires| RamView {
        head: aim.head,
        direction: aim.direction,
        length: body.len(),
        cells: body.clone(),
        fires,
    };
    let fired = strike.rams.iter().map(|ram| shown(ram, true));
    let mut all: Vec<_> = fired.chain(strike.declined.iter().map(|ram| shown(ram, false))).collect();
    all.sort_by_key(|ram| (ram.head, ram.direction));
    all
}

/// A Contour means nothing until both sides have pieces.
fn contours(position: &Position) -> BTreeMap<Side, Option<&'static str>> {
    let is_contested = Side::ALL.into_iter().all(|side| position.pieces_of(side).next().is_some());
    let state = |side| if contour::is_closed(position, side) { "closed" } else { "open" };
    Side::ALL.into_iter().map(|side| (side, is_contested.then(|| state(side)))).collect()
}

fn summaries(replay: &Replay, lang: Lang) -> Vec<TurnSummary> {
    let script = &replay.scenario.script;
    let summary = |slot: course::Slot| {
        let played = replay.history.turns.get(slot.number - 1);
        let heading = played.map_or_else(
            || msg!("status-turn", turn = slot.ordinal, side = slot.side),
            |played| Status::of_turn(script, played).heading,
        );
        let summary = match played.map(|played| (&played.record, played.record.strike.removed().len())) {
            None => msg!("editor-not-played"),
            Some((record, _)) if record.is_pass => msg!("turn-pass"),
            Some((record, 0)) => msg!("steps", steps = record.steps()),
            Some((record, count)) => {
                msg!("editor-steps-and-removed", steps = msg!("steps", steps = record.steps()), count = count)
            }
        };
        TurnSummary {
            number: slot.number,
            heading: lang.heading(&heading),
            summary: lang.say(&summary),
            is_what_if: !slot.stands,
            is_illegal: played.is_some_and(|played| played.record.foul.is_some()),
            is_played: played.is_some(),
        }
    };
    course::slots(script).map(summary).collect()
}
