//! All that the page shows of one turn.

use std::collections::BTreeMap;

use serde::Serialize;

use super::after::awaits_moves;
use super::notes::{self, Bilingual, TextKey};
use super::pictures::{self, Picture};
use super::{after, claims, effects, host, marks};
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::ending;
use crate::picture::content::status::Status;
use crate::replay::course::{self, Slot};
use crate::replay::{Place, PlayedTurn, Replay};
use crate::rules::turn::contour;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::moves::Move;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Strike;
use crate::rules::{Board, Cell, Colour, Direction, Position, Side};
use crate::scenario::{Address, Grade, Mark, MarkKind};
use crate::words::{Lang, msg, phrases};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnView {
    turn: Address,
    picture: Picture,
    /// The table afterwards, if the turn has one.
    after: Option<Picture>,
    pieces: BTreeMap<Cell, Colour>,
    pieces_after: BTreeMap<Cell, Colour>,
    /// The camps and the castles, each with its lower left and upper right corners.
    landmarks: Vec<(String, [Cell; 2])>,
    /// The game has turns that were played from its opening position.
    is_begun: bool,
    is_fragment: bool,
    grade: Option<Grade>,
    names_victims: Option<bool>,
    is_what_if: bool,
    is_pass: bool,
    side: Side,
    roll: Option<[u8; 2]>,
    /// Of the dice, even where the file gives no faces.
    sum: Option<usize>,
    steps: usize,
    budget: usize,
    moves: Vec<String>,
    /// The move that breaks a rule, counted from 1.
    offending_move: Option<usize>,
    marks: Vec<String>,
    victims: Vec<VictimView>,
    rams: Vec<RamView>,
    contours: BTreeMap<Side, Option<&'static str>>,
    verdict: Option<String>,
    warning: Option<String>,
    failed_claims: Vec<FailedClaim>,
    /// The opening position, and then the whole tree in the order of the file.
    turns: Vec<TurnSummary>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FailedClaim {
    key: &'static str,
    message: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct VictimView {
    cell: Cell,
    removed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RamView {
    head: Cell,
    direction: Direction,
    pierced: Vec<Cell>,
    fires: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurnSummary {
    address: Address,
    depth: usize,
    /// It is the first of a variation.
    opens: bool,
    /// They come with the list, so that the fields can change the moment that another turn is chosen.
    words: BTreeMap<TextKey, Bilingual>,
    heading: String,
    summary: String,
    is_what_if: bool,
    is_illegal: bool,
    is_played: bool,
    /// The turn after it in its own line.
    next: Option<Address>,
}

/// A turn that is gone gives way to the last of the main line.
pub fn of(replay: &Replay, address: Address, files: &dyn Files, lang: Lang) -> Result<Box<TurnView>, Error> {
    let (script, slots) = (replay.script(), course::slots(replay.script()));
    let address = script.turn(address).map_or(Address::MAIN.child(script.turns.len()), |_| address);
    let (slot, node) = (slots.iter().find(|slot| slot.address == address), replay.nearest(address));
    let (turn, played) = (slot.map(|slot| slot.turn), node.played.filter(|_| node.address() == address));
    // Until its moves are known, the kills that standing pieces would make are not what happened.
    let known = played.filter(|played| !awaits_moves(played) || played.failures.is_empty());
    let (record, marks) = (known.map(|played| &played.record), Vec::from_iter(marks::of(script, slot.copied())));
    let moves = turn.map_or(&[][..], |turn| &turn.orders.moves);
    // A turn that is never played shows its moves as written, over the position in which the game stops.
    let unplayed: Vec<Mark> = moves.iter().filter(|_| played.is_none()).map(arrow).collect();
    let end = if played.is_some() && known.is_none() { node.start() } else { node.end() }.position;
    let board = record.map_or_else(
        || BoardView::plain(end.clone()),
        |record| BoardView::before_strike(&node.start().position, record),
    );
    // A Contour that is traced once the dead have left would be wrong among them.
    let is_later = |placed: &marks::Placed| {
        placed.moment == TextKey::Result && matches!(placed.mark.kind, MarkKind::Contour(_)) && board.position != end
    };
    let drawn = Vec::from_iter(marks.iter().filter(|placed| !is_later(placed)).map(|placed| placed.mark));
    let board = BoardView { is_variation: address.depth() > 0, ..board }.with_marks(drawn.into_iter().chain(&unplayed));
    let roll = turn.and_then(|turn| turn.orders.roll);
    let stop = node
        .played
        .filter(|_| played.is_none())
        .map(|stop| lang.sentence(&msg!("editor-never-played", turn = effects::name(&stop.slot))));
    let failures =
        played.iter().flat_map(|played| played.failures.iter().filter(|it| it.key != "reach" || !awaits_moves(played)));
    let after = played.and_then(|_| after::view(node));
    Ok(Box::new(TurnView {
        turn: address,
        picture: pictures::board(replay.scenario, &board, files, lang)?,
        after: after.as_ref().map(|view| pictures::board(replay.scenario, view, files, lang)).transpose()?,
        pieces: board.position.pieces().collect(),
        pieces_after: after.iter().flat_map(|view| view.position.pieces()).collect(),
        landmarks: landmarks(script.position.board()),
        is_begun: script.turns.iter().any(|turn| !turn.orders.moves.is_empty()),
        is_fragment: script.position.is_fragment(),
        grade: turn.and_then(|turn| turn.grade),
        names_victims: played.and_then(|_| claims::names_victims(node)),
        is_what_if: slot.is_some_and(|slot| !slot.stands),
        is_pass: turn.is_some_and(|turn| turn.orders.is_pass),
        side: slot.map_or_else(|| node.to_move(Place::After).side, |slot| slot.side),
        roll: roll.and_then(Roll::faces),
        sum: roll.and_then(|_| dice::budget(roll).ok()).map(|steps| steps / dice::STEPS_A_PIP),
        steps: record.map_or(0, TurnRecord::steps),
        budget: played.map_or(0, |played| played.record.budget),
        moves: moves.iter().map(|wanted| move_name(wanted, lang)).collect(),
        offending_move: record.and_then(|record| record.foul.as_ref()?.move_number()),
        marks: marks.iter().map(|mark| marks::name(mark, lang)).collect(),
        victims: record.map(|record| victims(&record.strike)).unwrap_or_default(),
        rams: record.map(|record| rams(&record.strike)).unwrap_or_default(),
        contours: contours(&end),
        verdict: record.and_then(|record| ending(record, lang)).map(|said| said.text).or(stop),
        warning: host::lost_theme(script).map(|warning| lang.sentence(&warning)),
        failed_claims: failures
            .map(|failure| FailedClaim { key: failure.key, message: lang.sentence(&failure.message) })
            .collect(),
        turns: [None].into_iter().chain(slots.into_iter().map(Some)).map(|slot| summary(replay, slot, lang)).collect(),
    }))
}

fn landmarks(board: &Board) -> Vec<(String, [Cell; 2])> {
    let camps = Colour::ALL.map(|colour| (colour.id().to_owned(), board.camp(colour)));
    let castles = Side::ALL.map(|side| (side.id().to_owned(), board.castle(side)));
    camps.into_iter().chain(castles).filter_map(|(name, range)| Some((name, [range?.low, range?.high]))).collect()
}

/// A move as a file in this language would write it.
fn move_name(wanted: &Move, lang: Lang) -> String {
    match *wanted {
        Move::Legs(_) => wanted.to_string(),
        Move::Route { from, to } => lang.say(&msg!("editor-route", from = from, to = to)),
        Move::March { range, direction, distance } => {
            lang.say(&msg!("editor-march", range = range, direction = direction, distance = distance))
        }
    }
}

fn arrow(wanted: &Move) -> Mark {
    let kind = match *wanted {
        Move::Legs(ref corners) => MarkKind::Arrow(corners.clone()),
        Move::Route { from, to } => MarkKind::Arrow(vec![from, to]),
        Move::March { range, .. } => MarkKind::Area(vec![range]),
    };
    Mark { kind, colour: None }
}

fn victims(strike: &Strike) -> Vec<VictimView> {
    let removed = strike.removed().into_iter().map(|cell| VictimView { cell, removed: true });
    let mut all: Vec<_> =
        removed.chain(strike.spared.iter().map(|&cell| VictimView { cell, removed: false })).collect();
    all.sort_by_key(|victim| victim.cell);
    all
}

fn rams(strike: &Strike) -> Vec<RamView> {
    let shown = |Ram { aim, pierced, .. }: &Ram, fires| RamView {
        head: aim.head,
        direction: aim.direction,
        pierced: pierced.clone(),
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

fn summary(replay: &Replay, slot: Option<Slot>, lang: Lang) -> TurnSummary {
    let (script, address) = (replay.script(), slot.map_or(Address::MAIN, |slot| slot.address));
    let node = replay.find(address);
    let played = node.and_then(|node| node.played);
    let summary =
        |played @ PlayedTurn { record, failures, .. }: &PlayedTurn| match (&record.foul, record.strike.removed().len())
        {
            (Some(foul), _) => phrases::violation(&foul.violation),
            _ if awaits_moves(played) => msg!("editor-only-after"),
            _ if !failures.is_empty() => msg!("editor-claim-fails"),
            _ if record.is_pass => msg!("turn-pass"),
            (_, 0) => msg!("steps", steps = record.steps()),
            (_, count) => {
                msg!("editor-steps-and-removed", steps = msg!("steps", steps = record.steps()), count = count)
            }
        };
    let number =
        slot.filter(|slot| !slot.stands || slot.ordinal != address).map(|_| msg!("editor-number", turn = address));
    let summary = played.map(summary).or(slot.map(|_| msg!("editor-not-played")));
    TurnSummary {
        address,
        depth: address.depth(),
        opens: slot.is_some_and(|slot| slot.opens.is_some()),
        words: notes::texts(script, slot).map(|(key, text)| (key, Bilingual::of(text))).collect(),
        heading: lang.heading(&slot.map_or(msg!("opening-position"), |slot| Status::heading(script, &slot))),
        summary: Vec::from_iter(number.iter().chain(&summary).map(|it| lang.say(it))).join(" · "),
        is_what_if: slot.is_some_and(|slot| !slot.stands),
        is_illegal: played
            .is_some_and(|played| played.record.foul.is_some() || !(played.passes() || awaits_moves(played))),
        is_played: node.is_some(),
        next: (!slot.map_or(&script.turns[..], |slot| slot.later).is_empty()).then(|| address.next()),
    }
}
