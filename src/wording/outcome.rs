//! What happens in one outcome of a dispute, as against the others.

use super::voice::{Medium, Voice};
use super::{redress, remarks, unseen, unsure};
use crate::analysis::dispute::{Dispute, FailedSiege, Outcome};
use crate::analysis::unseen::Doubt;
use crate::replay::course::Slot;
use crate::rules::turn::dice;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::{Cell, Range};
use crate::words::{Message, msg, phrases};

/// Of the turns that differ from the default's only in consequence of an earlier one, so many are told.
const MOST_SEQUELS: usize = 5;

pub struct Event {
    /// The place of its turn in the outcome's `turns`.
    pub place: usize,
    pub words: Message,
    /// It tells of a rule that was surely broken.
    pub is_foul: bool,
    /// The doubt that it names, for which a foul is unknown.
    pub doubt: Option<Doubt>,
}

impl Event {
    pub fn plain(place: usize, words: Message) -> Self {
        Self { place, words, is_foul: false, doubt: None }
    }
}

/// Every turn in which the outcome parts from another of `shown` is told; of the rest, its fouls, a few that differ
/// from the default's or that another calls illegal, and the last.
pub fn events(dispute: &Dispute, shown: &[&Outcome], outcome: &Outcome, voice: Voice) -> Vec<Event> {
    let end = outcome.turns.len();
    if let Some(turn) = outcome.undecided {
        return vec![Event::plain(end, msg!("outcome-undecided", turn = turn))];
    }
    if end == 0 {
        return vec![Event::plain(end, msg!("dispute-needs-turn"))];
    }
    let others = shown.iter().copied().filter(|&other| !std::ptr::eq(other, outcome));
    let partings: Vec<(usize, &Outcome)> = others.map(|other| (outcome.parting(other), other)).collect();
    let is_default = std::ptr::eq(outcome, dispute.by_default());
    let names_turns = dispute.is_of_whole_game();
    let telling_place = dispute.telling_place();
    let mut events = Vec::new();
    let mut sequels = 0;
    for (place, (slot, record)) in outcome.turns.iter().enumerate() {
        let parting_here = partings.iter().filter(|(parting, _)| *parting == place);
        let rivals: Vec<&TurnRecord> = parting_here.filter_map(|(_, other)| other.record_at(place)).collect();
        let is_own_foul = record.foul.is_some() && !dispute.was_played_on(slot);
        let is_last = place + 1 == end;
        if rivals.is_empty() && !is_last && !is_own_foul && place != telling_place {
            let goes_as_usual =
                dispute.by_default().record_at(place).is_none_or(|usual| have_same_effect(usual, record));
            let is_contested = is_default
                && record.foul.is_none()
                && shown.iter().filter_map(|other| other.record_at(place)).any(|other| other.foul.is_some());
            if goes_as_usual && !is_contested {
                continue;
            }
            sequels += 1;
            if sequels > MOST_SEQUELS {
                continue;
            }
        }
        let turn = ToldTurn { dispute, outcome, place, slot, record, rivals, voice };
        let is_foul = outcome.redress(slot).is_some();
        let doubt = record.foul.as_ref().and_then(|foul| outcome.unseen_behind(slot, foul));
        let fouls = turn.fouls().into_iter().map(|words| Event { place, words, is_foul, doubt });
        let results = turn.results().into_iter().map(|words| Event::plain(place, words));
        for (index, mut event) in fouls.chain(results).enumerate() {
            // A picture runs the lines together, so there the turn is named once.
            if names_turns && (index == 0 || voice.medium == Medium::Text) {
                event.words = msg!("outcome-in-turn", turn = slot.address, what = event.words);
            }
            events.push(event);
        }
    }
    if sequels > MOST_SEQUELS {
        events.push(Event::plain(end, msg!("outcome-more", count = sequels - MOST_SEQUELS)));
    }
    events
}

fn have_same_effect(first: &TurnRecord, second: &TurnRecord) -> bool {
    first.strike.removed() == second.strike.removed()
        && first.foul.is_some() == second.foul.is_some()
        && first.victory.is_some() == second.victory.is_some()
}

struct ToldTurn<'a> {
    dispute: &'a Dispute<'a>,
    outcome: &'a Outcome<'a>,
    place: usize,
    slot: &'a Slot<'a>,
    record: &'a TurnRecord,
    /// The same turn in the outcomes that part from this one here.
    rivals: Vec<&'a TurnRecord>,
    voice: Voice,
}

impl ToldTurn<'_> {
    fn fouls(&self) -> Vec<Message> {
        let Some(foul) = &self.record.foul else { return Vec::new() };
        let mut lines = vec![self.foul(foul)];
        if let Some(redress) = self.outcome.redress(self.slot) {
            lines.extend(redress::other_faults(redress, &foul.violation, self.voice));
        }
        lines
    }

    fn results(&self) -> Vec<Message> {
        if self.record.foul.is_some() {
            let is_last = self.place + 1 == self.outcome.turns.len();
            let remedy = match self.outcome.redress(self.slot) {
                Some(redress) if is_last => redress::remedy(redress, self.record),
                Some(redress) => Vec::from_iter(redress::in_hindsight(redress)),
                None => Vec::new(),
            };
            return [remedy, self.sparing()].concat();
        }
        let mut lines = self.removals();
        lines.extend(self.sparing());
        lines.extend(self.ram_differences());
        lines.extend(self.winner());
        if let Some(first) = lines.first_mut() {
            *first = unseen::supposing(&self.outcome.unseen, first.clone());
            if !self.outcome.unsure.cells.is_empty() {
                *first = msg!("unsure-if-right", what = first.clone());
            }
        }
        // A picture draws the moves.
        if self.voice.medium == Medium::Text {
            lines.extend(self.example_moves());
        }
        lines
    }

    /// Which of the victims were spared before, and when.
    fn sparing(&self) -> Vec<Message> {
        let taken = self.outcome.taken_after_sparing.get(&self.slot.address).into_iter().flatten();
        taken.map(|&(cell, turn)| msg!("outcome-was-spared", cell = cell, turn = turn)).collect()
    }

    /// A broken rule, or that it is unknown whether it was broken.
    fn foul(&self, foul: &Foul) -> Message {
        let violation = &foul.violation;
        let cells = &self.outcome.unseen;
        let Some(doubt) = self.outcome.unseen_behind(self.slot, foul) else {
            if self.outcome.unsure.turns.contains(&self.slot.address) {
                return msg!("unseen-unknown-plain", doubt = unsure::seeming(violation));
            }
            return unseen::supposing(cells, remarks::foul(violation, self.voice));
        };
        let mut words = unseen::doubt(cells, doubt);
        // These make no sense until the reader knows what seemed wrong.
        if matches!(doubt, Doubt::Crossing | Doubt::RamOutside | Doubt::WayPastEdge) {
            words = msg!("unseen-but", seen = phrases::violation(violation), doubt = words);
        }
        if self.voice.names_ids() {
            msg!("unseen-unknown", rule = violation.rule().id(), doubt = words)
        } else {
            msg!("unseen-unknown-plain", doubt = words)
        }
    }

    /// Who falls. Two long lists are hard to compare, so it also says how this one differs from the default's.
    fn removals(&self) -> Vec<Message> {
        let removed = self.record.strike.removed();
        if removed.is_empty() {
            return if self.record.victory.is_some() { Vec::new() } else { vec![msg!("outcome-nobody-falls")] };
        }
        let mut lines = vec![msg!("outcome-removed", count = removed.len(), cells = &removed[..])];
        let default = self.dispute.by_default();
        let usual = match default.record_at(self.place) {
            Some(usual) if self.outcome.parting(default) == self.place => usual.strike.removed(),
            _ => return lines,
        };
        let extra = without(&removed, &usual);
        let saved = without(&usual, &removed);
        let have_victims_in_common = extra.len() < removed.len();
        if have_victims_in_common && !extra.is_empty() {
            lines.push(msg!("outcome-also-falls", count = extra.len(), cells = extra));
        }
        if have_victims_in_common && !saved.is_empty() {
            lines.push(msg!("outcome-survives", count = saved.len(), cells = saved));
        }
        lines
    }

    /// The Rams that go otherwise, or not at all, in a legal rival.
    fn ram_differences(&self) -> Vec<Message> {
        let own = &self.record.strike.rams;
        let legal_rivals = self.rivals.iter().filter(|rival| rival.foul.is_none());
        let volleys: Vec<&Vec<Ram>> = legal_rivals.map(|rival| &rival.strike.rams).collect();
        let fires_there = |rams: &[Ram], ram: &Ram| rams.iter().any(|other| other.aim == ram.aim);
        let cells = |ram: &Ram| Range::between(ram.aim.head, ram.body[ram.body.len() - 1]);
        let mut lines = Vec::new();
        for ram in own {
            if volleys.iter().all(|rams| rams.contains(ram)) {
                continue;
            }
            let length = ram.body.len();
            let head = ram.body_after(ram.entered.len())[0];
            lines.push(if volleys.iter().all(|rams| fires_there(rams, ram)) {
                msg!("outcome-ram-stops", length = length, cell = head)
            } else {
                let direction = ram.aim.direction;
                msg!("outcome-ram-slides", length = length, cells = cells(ram), direction = direction, cell = head)
            });
        }
        let mut unfired: Vec<&Ram> = volleys.iter().copied().flatten().filter(|ram| !fires_there(own, ram)).collect();
        unfired.sort_by_key(|ram| ram.aim);
        unfired.dedup_by_key(|ram| ram.aim);
        for ram in unfired {
            let goes_with_another = own.iter().any(|other| other.body.iter().any(|cell| ram.body.contains(cell)));
            lines.push(if goes_with_another {
                msg!("outcome-no-ram", aim = ram.aim)
            } else {
                msg!("outcome-ram-stays", length = ram.body.len(), cells = cells(ram))
            });
        }
        lines
    }

    /// Who wins; or that nobody does, where a player may think otherwise.
    fn winner(&self) -> Option<Message> {
        if let Some(victory) = &self.record.victory {
            return Some(phrases::victory(victory));
        }
        if let Some(FailedSiege { siege, completing }) = self.outcome.failed_siege(self.dispute.script, self.place) {
            let pieces = msg!("pieces", count = siege.besiegers.len());
            let stands = msg!("outcome-castle-stands", pieces = pieces, struck = siege.struck.len());
            // A picture marks those cells.
            if completing.is_empty() || self.voice.medium == Medium::Picture {
                return Some(stands);
            }
            return Some(msg!("outcome-castle-lacks", stands = stands, cells = completing));
        }
        let is_last = self.place + 1 == self.outcome.turns.len();
        let has_winner_elsewhere = self.rivals.iter().any(|rival| rival.victory.is_some())
            || (is_last && self.dispute.outcomes.iter().any(|other| other.victory().is_some()));
        has_winner_elsewhere.then(|| msg!("outcome-no-winner"))
    }

    /// Moves that lead to the table afterwards, if the turn gives one.
    fn example_moves(&self) -> Option<Message> {
        let table = self.slot.turn.reach.as_ref()?;
        let record = self.record;
        let moves: Vec<String> = record.orders(None).moves.iter().map(ToString::to_string).collect();
        if moves.is_empty() {
            return None;
        }
        let steps = msg!("steps", steps = record.steps());
        let cost = match self.slot.turn.orders.roll {
            Some(_) if table.is_fragment => msg!("outcome-within-roll-here", steps = steps, budget = record.budget),
            Some(_) => msg!("outcome-within-roll", steps = steps, budget = record.budget),
            None => msg!("turn-no-roll", steps = steps, sum = dice::lowest_sum(record.steps()).unwrap_or_default()),
        };
        Some(msg!("outcome-moves", moves = moves.join(", "), cost = cost))
    }
}

/// `others` are in cell order.
fn without(cells: &[Cell], others: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|cell| others.binary_search(cell).is_err()).collect()
}
