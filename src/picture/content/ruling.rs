//! A dispute's picture, for the players' chat: each way in which the turn can go, cropped to what they quarrel over.

use std::collections::{BTreeMap, BTreeSet};

use super::board_view::{self, BoardView};
use super::crop;
use super::figure::{Figure, Panel, Paragraph, Tone, remark};
use super::figures;
use super::sign::{RamSign, RamState, Sign};
use super::status::Status;
use crate::analysis::dispute::{Branch, Dispute, FailedSiege, Outcome};
use crate::replay::course::Slot;
use crate::rules::turn::ram;
use crate::rules::turn::record::{Phase, TurnRecord};
use crate::rules::{Cell, Position, Violation};
use crate::scenario::Address;
use crate::wording::{self, Audience, Voice, readings};
use crate::words::{Lang, msg};

/// More would be too small to read in a chat.
const MOST_OUTCOMES: usize = 6;
/// In a fight in which outcomes share more victims than this, those in dispute are marked.
const FEW_SHARED_VICTIMS: usize = 2;

/// Each way of each turn in which outcomes part. If none do, the last foul, or else the last turn.
pub fn figure<'a>(dispute: &Dispute<'a>, audience: Audience, lang: Lang) -> Figure<'a> {
    let script = dispute.script;
    let outcomes = if dispute.is_illegal_anyway() { &dispute.outcomes[..1] } else { &dispute.outcomes[..] };
    let shown = &outcomes[..outcomes.len().min(MOST_OUTCOMES)];
    let mut branches = dispute.branches(shown.len());
    if branches.is_empty() {
        let place = telling_place(dispute);
        branches.push(Branch { place, outcome: &shown[0], combinations: Vec::new(), is_last: true });
    }
    let drawn: Vec<_> = branches.iter().filter_map(|branch| branch.outcome.turns.get(branch.place)).collect();
    let spent = drawn.iter().map(|(_, record)| steps(record)).max().unwrap_or_default();
    // One bar serves all the panels only if they agree on it.
    let common = drawn.first().filter(|(first, _)| drawn.iter().all(|(slot, _)| slot.address == first.address));
    let has_one_count =
        common.is_some() && drawn.iter().all(|(_, record)| steps(record) == spent || is_unwalked(record));
    let ruling = Ruling { dispute, shown, has_one_count, voice: audience.in_picture(), lang };

    let mut panels: Vec<Panel> = branches.iter().map(|branch| ruling.panel(branch)).collect();
    let mut prose = ruling.lead();
    // Several boards make no sense until the reader knows the question.
    let lead = if panels.len() > 1 { prose.len() } else { 0 };
    if let [only] = &mut panels[..] {
        prose.append(&mut only.footer);
    }
    for caveat in wording::dispute::caveats(dispute, shown, audience) {
        prose.push(remark(Tone::Caption, &caveat, lang));
    }
    let turns: BTreeMap<Address, &Slot> = drawn.iter().map(|(slot, _)| (slot.address, slot)).collect();
    for (turn, slot) in turns {
        if slot.reset.is_some() || (!turn.is_first() && dispute.turn.is_some()) {
            prose.push(remark(Tone::Aside, &wording::dispute::judged_alone(slot), lang));
        }
    }
    if outcomes.len() > shown.len() {
        prose.push(remark(Tone::Aside, &msg!("dispute-more-plain", count = outcomes.len() - shown.len()), lang));
    }
    let has_counter = !drawn.iter().all(|(_, record)| record.is_pass || is_unwalked(record));
    let status =
        common.map(|(slot, record)| (Status { has_counter, ..Status::of_record(script, slot, record) }, spent));
    let focus = Some(crop::quarrel(&Vec::from_iter(panels.iter().map(|panel| &panel.view))));
    Figure { status, focus, lead, ..figures::figure(script, lang, panels, prose) }
}

/// The place of the turn to draw where all outcomes agree.
fn telling_place(dispute: &Dispute) -> usize {
    let Outcome { turns, undecided, .. } = dispute.by_default();
    if undecided.is_some() {
        return turns.len();
    }
    match turns.iter().rposition(|(_, record)| record.foul.is_some()) {
        Some(last_foul) if dispute.turn.is_none() => last_foul,
        _ => turns.len().saturating_sub(1),
    }
}

struct Ruling<'a> {
    dispute: &'a Dispute<'a>,
    shown: &'a [Outcome<'a>],
    /// The bar above the panels counts the steps for them all.
    has_one_count: bool,
    voice: Voice,
    lang: Lang,
}

impl Ruling<'_> {
    /// The answer, and the questions that it depends on.
    fn lead(&self) -> Vec<Paragraph> {
        let Self { dispute, lang, .. } = *self;
        let answer = wording::dispute::lead(dispute, self.voice);
        let mut prose: Vec<Paragraph> = answer.iter().map(|line| remark(Tone::Caption, line, lang)).collect();
        if dispute.matters.len() > 1 && self.shown.len() > 1 {
            for (&reading, number) in dispute.matters.iter().zip(1..) {
                let text = format!("{number}. {}", lang.say(&readings::question(reading)));
                prose.push(Paragraph { tone: Tone::Caption, text });
            }
        }
        prose
    }

    fn panel(&self, branch: &Branch) -> Panel<'static> {
        let Self { dispute, lang, .. } = *self;
        let Branch { place, outcome, is_last, .. } = *branch;
        let mut sentences = Vec::new();
        for event in wording::outcome::events(dispute, self.shown, outcome, self.voice) {
            if event.place == place || (is_last && event.place > place) {
                sentences.push(lang.sentence(&event.words));
            }
        }
        let mut tone = Tone::Answer;
        if let Some((slot, record)) = outcome.turns.get(place) {
            if !self.has_one_count && !is_unwalked(record) {
                sentences.push(lang.sentence(&Status::of_record(dispute.script, slot, record).count(steps(record))));
            }
            // The lead tells a foul that was played on, and the footer what followed.
            let is_sure_foul =
                record.foul.as_ref().is_some_and(|foul| outcome.unseen.behind(&foul.violation).is_none());
            if is_sure_foul && !dispute.was_played_on(slot) {
                tone = Tone::Illegal;
            }
        }
        let mut heading = String::new();
        if self.shown.len() > 1 {
            heading = lang.sentence(&wording::dispute::condition(dispute, &branch.combinations, self.voice));
        }
        Panel {
            heading,
            view: view(dispute, outcome, place),
            footer: vec![Paragraph { tone, text: sentences.join(" ") }],
        }
    }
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
    if let Some(FailedSiege { siege, completing }) = outcome.failed_siege(dispute.script, place) {
        view.signs.extend(board_view::siege_signs(&siege));
        view.signs.extend(completing.into_iter().map(Sign::Lacking));
    }
    if let Some(usual) = dispute.by_default().record_at(place)
        && usual.foul.is_none()
        && record.foul.is_none()
    {
        let own = BTreeSet::from_iter(record.strike.removed());
        let usual = BTreeSet::from_iter(usual.strike.removed());
        if own.intersection(&usual).count() > FEW_SHARED_VICTIMS {
            view.signs.extend(own.symmetric_difference(&usual).copied().map(Sign::Disputed));
        }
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
            signs.push(Sign::Ram(RamSign {
                body: body.clone(),
                direction: aim.direction,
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
