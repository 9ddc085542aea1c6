//! A dispute's picture, for the players' chat: each way in which the turn can go, cropped to what they quarrel over.

use std::collections::{BTreeMap, BTreeSet};

use super::board_view::{self, BoardView};
use super::crop;
use super::figure::{Figure, Panel, Paragraph, Tone, remark};
use super::figures;
use super::sign::{RamSign, RamState, Sign};
use super::status::Status;
use crate::analysis::dispute::{Branch, Dispute, Outcome};
use crate::analysis::verdicts::{self, Wording};
use crate::rules::turn::ram;
use crate::rules::turn::record::{Phase, TurnRecord};
use crate::rules::{Cell, Position, Violation};
use crate::scenario::Address;
use crate::words::{Lang, msg};

/// More would be too small to read in a chat.
const MOST_OUTCOMES: usize = 6;

/// Each way of each turn in which outcomes part. If none do, the last foul, or else the last turn.
pub fn figure<'a>(dispute: &Dispute<'a>, lang: Lang) -> Figure<'a> {
    let outcomes = if dispute.is_illegal_anyway() { &dispute.outcomes[..1] } else { &dispute.outcomes[..] };
    let (script, shown) = (dispute.script, &outcomes[..outcomes.len().min(MOST_OUTCOMES)]);
    let mut branches = dispute.branches(shown.len());
    if branches.is_empty() {
        let Outcome { turns, undecided, .. } = &shown[0];
        let foul = turns.iter().rposition(|(_, record)| record.foul.is_some());
        let place = foul.filter(|_| dispute.turn.is_none() && undecided.is_none());
        let place = place.unwrap_or(turns.len().saturating_sub(usize::from(undecided.is_none())));
        branches.push(Branch { place, outcome: &shown[0], combinations: Vec::new(), is_last: true });
    }
    let drawn: Vec<_> = branches.iter().filter_map(|branch| branch.outcome.turns.get(branch.place)).collect();
    let spent = drawn.iter().map(|(_, record)| steps(record)).max().unwrap_or_default();
    // One bar serves all the panels only if they agree on it.
    let common = drawn.first().filter(|(first, _)| drawn.iter().all(|(slot, _)| slot.address == first.address));
    let has_one_count =
        common.is_some() && drawn.iter().all(|(_, record)| steps(record) == spent || is_unwalked(record));
    let panel = |&Branch { place, outcome, ref combinations, is_last }: &Branch| {
        let played = outcome.turns.get(place);
        // The lead tells a foul that was played on, and the footer what followed.
        let is_illegal = played
            .filter(|(slot, _)| !dispute.was_played_on(slot))
            .and_then(|(_, record)| record.foul.as_ref())
            .is_some_and(|foul| outcome.unseen.behind(&foul.violation).is_none());
        let lines = verdicts::outcome(dispute, shown, outcome, Wording::Plain).into_iter();
        let lines = lines.filter(|(at, _)| *at == place || (is_last && *at > place)).map(|(_, line)| line);
        let count = played.filter(|(_, record)| !(has_one_count || is_unwalked(record)));
        let count = count.map(|(slot, record)| Status::of_record(script, slot, record).count(steps(record)));
        let text = lines.chain(count).map(|line| lang.sentence(&line)).collect::<Vec<String>>().join(" ");
        let condition = (shown.len() > 1).then(|| verdicts::condition(dispute, combinations, Wording::Plain));
        Panel {
            heading: condition.map(|condition| lang.sentence(&condition)).unwrap_or_default(),
            view: view(dispute, outcome, place),
            footer: vec![Paragraph { tone: if is_illegal { Tone::Illegal } else { Tone::Answer }, text }],
        }
    };
    let mut panels: Vec<Panel> = branches.iter().map(panel).collect();
    let mut prose: Vec<Paragraph> =
        verdicts::lead(dispute, Wording::Plain).iter().map(|line| remark(Tone::Caption, line, lang)).collect();
    if dispute.matters.len() > 1 && shown.len() > 1 {
        let questions = dispute
            .matters
            .iter()
            .zip(1..)
            .map(|(&reading, number)| format!("{number}. {}", lang.say(&verdicts::question(reading))));
        prose.extend(questions.map(|text| Paragraph { tone: Tone::Caption, text }));
    }
    // Several boards make no sense until the reader knows the question.
    let lead = if panels.len() > 1 { prose.len() } else { 0 };
    if let [only] = &mut panels[..] {
        prose.append(&mut only.footer);
    }
    prose.extend(verdicts::caveats(dispute, shown).iter().map(|caveat| remark(Tone::Caption, caveat, lang)));
    for (turn, slot) in drawn.iter().map(|(slot, _)| (slot.address, slot)).collect::<BTreeMap<Address, _>>() {
        let is_told = slot.reset.is_some() || (!turn.is_first() && dispute.turn.is_some());
        prose.extend(is_told.then(|| remark(Tone::Aside, &verdicts::judged_alone(slot), lang)));
    }
    let more = outcomes.len() - shown.len();
    prose.extend((more > 0).then(|| remark(Tone::Aside, &msg!("dispute-more-plain", count = more), lang)));
    let has_counter = !drawn.iter().all(|(_, record)| record.is_pass || is_unwalked(record));
    let status =
        common.map(|(slot, record)| (Status { has_counter, ..Status::of_record(script, slot, record) }, spent));
    let focus = Some(crop::quarrel(&Vec::from_iter(panels.iter().map(|panel| &panel.view))));
    Figure { status, focus, lead, ..figures::figure(script, lang, panels, prose) }
}

/// The steps that were taken or, if the roll does not pay for them, that were needed.
fn steps(record: &TurnRecord) -> usize {
    match record.foul.as_ref().map(|foul| &foul.violation) {
        Some(&(Violation::Budget { needed, .. } | Violation::TooFar { at_least: needed, .. })) => {
            needed.max(record.steps())
        }
        _ => record.steps(),
    }
}

/// Only the two positions are known, and no moves were found that join them.
fn is_unwalked(record: &TurnRecord) -> bool {
    steps(record) == 0 && record.foul.as_ref().is_some_and(|foul| foul.phase == Phase::Reach)
}

fn view<'a>(dispute: &Dispute, outcome: &Outcome, place: usize) -> BoardView<'a> {
    let start = outcome.start_of(dispute.script, place);
    let Some((slot, record)) = outcome.turns.get(place) else { return BoardView::plain(start) };
    // A Ram is shown where it stood, if the moves that built it are known.
    let is_built = |aim| !record.moves.is_empty() || ram::line(&start, slot.side, aim).len() > 1;
    let is_unreached = record
        .foul
        .as_ref()
        .is_some_and(|foul| foul.phase == Phase::Reach && !foul.violation.aim().is_some_and(is_built));
    let mut view = match slot.turn.table_after(&start, slot.side).filter(|_| is_unreached) {
        Some(table) => unreached(&start, table, record),
        None if record.strike.removed().is_empty() => BoardView::before_strike(&start, record),
        None => {
            let mut view = BoardView::after_strike(&start, record);
            view.signs.splice(..0, board_view::routes(record));
            view
        }
    };
    view.signs.extend(verdicts::failed_siege(dispute, outcome, place).into_iter().flat_map(|(siege, completing)| {
        board_view::siege_signs(&siege).into_iter().chain(completing.into_iter().map(Sign::Lacking))
    }));
    // In a large fight, the few pieces in dispute are hard to find.
    let usual = dispute.outcomes[0].turns.get(place).filter(|(_, usual)| usual.foul.is_none() && record.foul.is_none());
    if let Some([own, usual]) =
        usual.map(|(_, usual)| [record, usual].map(|it| BTreeSet::from_iter(it.strike.removed())))
        && own.intersection(&usual).count() > 2
    {
        view.signs.extend(own.symmetric_difference(&usual).copied().map(Sign::Disputed));
    }
    // Where it is unknown whether a rule was broken, nothing is marked as the fault.
    if record.foul.as_ref().is_some_and(|foul| outcome.unseen.behind(&foul.violation).is_some()) {
        view.signs.retain(|sign| !matches!(sign, Sign::Fault(_) | Sign::WrongWay(_) | Sign::Changed(_)));
        if is_unreached {
            view.signs.extend(changes(&start, &view.position, record));
        }
    }
    board_view::add_unseen(&mut view, &outcome.unseen, &dispute.unseen());
    view
}

/// The table as it was seen afterwards, with what no legal turn explains.
fn unreached<'a>(start: &Position, table: Position, record: &TurnRecord) -> BoardView<'a> {
    let gone = start.pieces().filter(|&(cell, colour)| colour.side() != record.side && table.at(cell) != Some(colour));
    let mut signs: Vec<Sign> = gone.map(|(cell, colour)| Sign::Gone(cell, colour)).collect();
    let Some(foul) = &record.foul else { return BoardView::plain(table) };
    match &foul.violation {
        Violation::TooFar { .. } => signs.extend(board_view::wrong_ways(record)),
        Violation::EnemyMoved { .. } => {
            signs.retain(|sign| foul.attempt.iter().all(|walk| !sign.cells().contains(&walk.start())))
        }
        Violation::RamAdvance { aim, body, .. } => {
            let (body, direction) = (body.clone(), aim.direction);
            signs.push(Sign::Ram(RamSign {
                body,
                direction,
                wall: Vec::new(),
                state: RamState::Illegal,
                is_counted: false,
            }));
            signs.extend(board_view::routes(record));
        }
        _ => signs.extend(board_view::routes(record)),
    }
    if record.moves.is_empty() && foul.violation.cell().is_none() {
        signs.extend(changes(start, &table, record));
    }
    signs.extend(board_view::faults(foul, &table, record));
    BoardView { signs, ..BoardView::plain(table) }
}

/// The cells that the mover's pieces have left or come to.
fn changes(start: &Position, table: &Position, record: &TurnRecord) -> Vec<Sign> {
    let is_changed = |&cell: &Cell| start.holds(cell, record.side) != table.holds(cell, record.side);
    start.board().range().cells().filter(is_changed).map(Sign::Changed).collect()
}
