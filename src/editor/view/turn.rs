//! All that the page shows of one turn.

use std::collections::BTreeMap;

use super::list::{self, ListWords};
use super::notes::{self, PlacedMark};
use super::pictures;
use crate::editor::protocol::{DoubtfulTable, FailedClaim, RamView, TextKey, TurnView, VictimView};
use crate::editor::{host, wording};
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::ending;
use crate::picture::content::judged;
use crate::picture::content::sign::Sign;
use crate::replay::course::Slot;
use crate::replay::{Node, Place, PlayedTurn, Replay};
use crate::rules::table::route;
use crate::rules::turn::contour;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Strike;
use crate::rules::{Board, Cell, Colour, Position, Side};
use crate::scenario::{Address, Claim, Mark, MarkKind, Turn};
use crate::words::{Arg, Lang, Message, msg};

/// A turn that is gone gives way to the last of the main line.
pub fn of(replay: &Replay, address: Address, files: &dyn Files, lang: Lang) -> Result<Box<TurnView>, Error> {
    with_words(replay, address, files, lang, &mut ListWords::default())
}

/// The same, but quicker if `words` are those of a list much like this one.
pub fn with_words(
    replay: &Replay,
    address: Address,
    files: &dyn Files,
    lang: Lang,
    words: &mut ListWords,
) -> Result<Box<TurnView>, Error> {
    let script = replay.script();
    let address = if script.turn(address).is_ok() { address } else { Address::MAIN.child(script.turns.len()) };
    let slot = replay.slot(address);
    let turn = slot.map(|slot| slot.turn);
    let shown = Shown::at(replay, address);
    let Shown { node, played, record, .. } = shown;
    let moves = turn.map_or(&[][..], |turn| &turn.orders.moves);
    let roll = turn.and_then(|turn| turn.orders.roll);
    let marks: Vec<PlacedMark> = notes::marks(script, slot).collect();
    // A turn that is never played shows its moves as written, over the position in which the game stops.
    let arrows: Vec<Mark> = if played.is_none() { moves.iter().map(arrow).collect() } else { Vec::new() };
    let board = BoardView { is_variation: address.depth() > 0, ..shown.board(&marks) }.with_marks(&arrows);
    let after = shown.table_after();
    Ok(Box::new(TurnView {
        turn: address,
        picture: pictures::board(replay.scenario, &board, files, lang)?,
        after: after.as_ref().map(|view| pictures::board(replay.scenario, view, files, lang)).transpose()?,
        pieces: board.position.pieces().collect(),
        pieces_after: after.iter().flat_map(|view| view.position.pieces()).collect(),
        changed: after.iter().flat_map(|view| &view.signs).flat_map(Sign::cells).collect(),
        landmarks: landmarks(script.position.board()),
        is_begun: script.turns.iter().any(|turn| !turn.orders.moves.is_empty()),
        is_entered: !script.is_from_camps && script.position.pieces().next().is_some(),
        has_tables: script.turns.iter().any(|turn| turn.reach.is_some()),
        unchecked: shown.unchecked(),
        is_known_by_tables: turn.is_some_and(Turn::is_known_by_tables),
        has_found_moves: played.is_some_and(|played| played.is_traced() && !played.record.moves.is_empty()),
        is_side_known: slot.is_none_or(|slot| slot.is_side_known),
        is_fragment: script.position.is_fragment(),
        grade: turn.and_then(|turn| turn.grade),
        names_victims: played.and_then(names_victims),
        is_what_if: slot.is_some_and(|slot| !slot.stands),
        is_pass: turn.is_some_and(|turn| turn.orders.is_pass),
        side: slot.map_or_else(|| node.to_move(Place::After).side, |slot| slot.side),
        roll: roll.and_then(Roll::faces),
        sum: roll.and_then(|_| dice::budget(roll).ok()).map(|steps| steps / dice::STEPS_A_PIP),
        steps: record.map_or(0, TurnRecord::steps),
        budget: played.map_or(0, |played| played.record.budget),
        moves: moves.iter().map(|wanted| lang.spell(&move_name(wanted))).collect(),
        ways: record.into_iter().flat_map(TurnRecord::walks).map(|walk| route::corners(&walk.cells)).collect(),
        is_blank: played.is_some_and(PlayedTurn::is_blank),
        has_nothing_to_show: played.is_some_and(PlayedTurn::has_nothing_to_show),
        winner: record.and_then(|record| Some(record.victory.as_ref()?.side)),
        quiet_turns: quiet_turns(replay, address),
        offending_move: record.and_then(|record| record.foul.as_ref()?.move_number()),
        marks: marks.iter().map(|mark| notes::mark_name(mark, lang)).collect(),
        victims: record.map(|record| victims(&record.strike)).unwrap_or_default(),
        rams: record.map(|record| rams(&record.strike)).unwrap_or_default(),
        contours: contours(&shown.end),
        verdict: shown.verdict(lang),
        warning: host::lost_theme(script).map(|warning| lang.sentence(&warning)),
        failed_claims: played.map(|played| failed_claims(played, lang)).unwrap_or_default(),
        turns: list::of(replay, lang, words),
    }))
}

/// A what-if has no number in the headings, and must not be taken for the turn after it.
pub fn name(slot: &Slot) -> Message {
    if slot.stands { msg!("editor-turn", turn = slot.ordinal) } else { msg!("editor-what-if", turn = slot.address) }
}

/// What is known of the turn on the board.
struct Shown<'a> {
    /// The turn itself or, if it is never played, the one that stops the game before it.
    node: Node<'a>,
    /// None for the opening position, and for a turn that is never played.
    played: Option<&'a PlayedTurn<'a>>,
    /// None also if no legal moves are known to lead to the turn's table.
    record: Option<&'a TurnRecord>,
    end: Position,
}

impl<'a> Shown<'a> {
    fn at(replay: &'a Replay, address: Address) -> Self {
        let node = replay.nearest(address);
        let played = node.played.filter(|played| played.slot.address == address);
        let record = played.filter(|played| !played.ends_in_a_leap()).map(|played| &played.record);
        Self { node, played, record, end: node.end().position }
    }

    fn board(&self, marks: &[PlacedMark<'a>]) -> BoardView<'a> {
        let board = match self.record {
            Some(record) => BoardView::before_strike(&self.node.start().position, record),
            None => self.table_after().unwrap_or_else(|| BoardView::plain(self.end.clone())),
        };
        // A Contour that is traced once the dead have left would be wrong among them.
        let shows_the_dead = board.position != self.end;
        let fits = |placed: &&PlacedMark| {
            !(shows_the_dead && placed.moment == TextKey::Result && matches!(placed.mark.kind, MarkKind::Contour(_)))
        };
        board.with_marks(marks.iter().filter(fits).map(|placed| placed.mark))
    }

    fn table_after(&self) -> Option<BoardView<'a>> {
        self.played?;
        Some(judged::as_seen(&self.node.start().position, self.node.table_after()?))
    }

    /// The tables that an answer about the turn rests on, and that still have doubtful cells.
    fn unchecked(&self) -> Vec<DoubtfulTable> {
        let tables = self.node.tables_behind().into_iter();
        let listed = tables.map(|node| DoubtfulTable { turn: node.address(), cells: node.doubts() });
        listed.filter(|table| !table.cells.is_empty()).collect()
    }

    fn verdict(&self, lang: Lang) -> Option<String> {
        match (self.played, self.node.played) {
            (None, Some(stop)) => Some(lang.sentence(&msg!("editor-never-played", turn = name(&stop.slot)))),
            // Only a ruling looks at all the readings, so nobody is accused before one is asked for.
            (Some(played), _) if played.ends_in_a_leap() => None,
            _ => ending(self.node, lang).map(|said| said.text),
        }
    }
}

fn quiet_turns(replay: &Replay, last: Address) -> usize {
    let so_far = replay.line(last.parent()).turns.into_iter().take(last.number());
    let stood = so_far.filter(|played| played.slot.stands);
    stood.fold(0, |quiet, played| if played.record.strike.removed().is_empty() { quiet + 1 } else { 0 })
}

fn failed_claims(played: &PlayedTurn, lang: Lang) -> Vec<FailedClaim> {
    let failures = played.failures.iter().filter(|failure| !played.is_untraced || failure.key != "reach");
    failures
        .map(|failure| FailedClaim { key: failure.key, message: wording::sentence(&failure.message, lang) })
        .collect()
}

/// Whether `expect.removed` names cells. None unless the turn is the answer to an exercise, and kills.
fn names_victims(played: &PlayedTurn) -> Option<bool> {
    let turn = played.slot.turn;
    if turn.ask.is_empty() || played.record.strike.removed().is_empty() {
        return None;
    }
    Some(turn.claims.iter().any(|(_, claim)| matches!(claim, Claim::Removed(_))))
}

fn landmarks(board: &Board) -> Vec<(String, [Cell; 2])> {
    let camps = Colour::ALL.map(|colour| (colour.id().to_owned(), board.camp(colour)));
    let castles = Side::ALL.map(|side| (side.id().to_owned(), board.castle(side)));
    camps.into_iter().chain(castles).filter_map(|(name, range)| Some((name, [range?.low, range?.high]))).collect()
}

/// A move as a file in the reader's language would write it.
pub fn move_name(wanted: &Move) -> Arg {
    match *wanted {
        Move::Legs(_) => wanted.to_string().into(),
        Move::Route { from, to } => msg!("editor-route", from = from, to = to).into(),
        Move::March { range, direction, distance } => {
            msg!("editor-march", range = range, direction = direction, distance = distance).into()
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
    let spared = strike.spared.iter().map(|&cell| VictimView { cell, removed: false });
    let mut all: Vec<VictimView> = removed.chain(spared).collect();
    all.sort_by_key(|victim| victim.cell);
    all
}

fn rams(strike: &Strike) -> Vec<RamView> {
    let mut all = Vec::new();
    for (rams, fires) in [(&strike.rams, true), (&strike.declined, false)] {
        for ram in rams {
            all.push(RamView { head: ram.aim.head, direction: ram.aim.direction, pierced: ram.pierced.clone(), fires });
        }
    }
    all.sort_by_key(|ram| (ram.head, ram.direction));
    all
}

/// A Contour means nothing until both sides have pieces.
fn contours(position: &Position) -> BTreeMap<Side, Option<&'static str>> {
    let is_contested = Side::ALL.into_iter().all(|side| position.pieces_of(side).next().is_some());
    let state = |side| if contour::is_closed(position, side) { "closed" } else { "open" };
    Side::ALL.into_iter().map(|side| (side, is_contested.then(|| state(side)))).collect()
}
