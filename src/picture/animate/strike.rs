//! The climax of a turn: Rams are counted and strike, pairs close, and the killed leave.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::motion::{CONTACT, Motion, eased};
use super::recorder::{GLANCE, Recorder};
use super::timing::Pace;
use crate::picture::content::board_view::{self, BoardView};
use crate::picture::content::crop;
use crate::picture::content::figure::{Paragraph, Tone, caption};
use crate::picture::content::sign::{RamSign, RamState, Sign};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position, Range};
use crate::scenario::{Mark, Turn};
use crate::words::msg;

/// Up to this many kills get a sentence each.
const MOST_NAMED_KILLS: usize = 2;
/// More kills than this are shown several at a time.
const MOST_SINGLE_KILLS: usize = 16;

impl<'a> Recorder<'a, '_> {
    /// `threats` are the signs of all that is about to happen.
    pub fn strike(&mut self, turn: &'a Turn, record: &'a TurnRecord, threats: Vec<Sign>, start: &Position) {
        let (strike, is_brief) = (&record.strike, self.timing.pace == Pace::Turn);
        let (late, early): (Vec<Kill>, Vec<Kill>) =
            strike.kills.iter().partition(|kill| board_view::follows_advance(kill, strike));
        if !is_brief {
            self.count(&strike.rams);
            self.pairs(&early);
        }
        // A piece that only the Ram's advance dooms is not marked before that.
        let is_late = |cell: Cell| !is_brief && late.iter().any(|kill| kill.victim == cell);
        self.view().signs = threats
            .into_iter()
            .filter(|sign| !matches!(*sign, Sign::Victim(victim) | Sign::Pair(Kill { victim, .. }) if is_late(victim)))
            .collect();
        self.next.is_still = true;
        self.linger(if is_brief { 2.5 * GLANCE } else { 0.4 * GLANCE }, 0.0);
        self.outdate_marks(turn, record);
        self.narrate(None);
        let result = |this: &mut Self| this.caption(caption(&turn.result, this.look.lang));
        // The result's words come with the last thing that happens, or with their marks.
        let is_told_early = !is_brief && strike.kills.is_empty() && turn.result.marks.is_empty();
        if !is_brief && !strike.rams.is_empty() {
            self.draw_back(&strike.rams);
            if is_told_early {
                result(self);
            }
            self.drive(&strike.rams);
        }
        for ram in &strike.rams {
            ram.pierced.iter().for_each(|&cell| self.shift(cell, None));
            ram.body.iter().zip(ram.body_after(ram.entered.len())).for_each(|(&from, to)| self.shift(from, Some(to)));
        }
        let mut after = BoardView::after_strike(start, record).signs;
        after.retain(|sign| !sign.is_of_siege());
        if !is_brief && !strike.rams.is_empty() {
            let signs = &mut self.view().signs;
            signs.retain(|sign| matches!(sign, Sign::Victim(_) | Sign::Spared(_)));
            signs.extend(after.iter().filter(|sign| matches!(sign, Sign::Ram(_))).cloned());
            self.pairs(&late);
        }
        self.announce(Tone::Kill, &msg!("narrate-removed", count = strike.removed().len()));
        if !is_told_early {
            result(self);
        }
        let view = self.view();
        view.signs = after;
        strike.kills.iter().for_each(|kill| _ = view.position.take(kill.victim));
        if !strike.kills.is_empty() {
            self.glide(0.44, |next, time| {
                next.motion = Motion::Leave { kills: &strike.kills, size: 1.0 - eased(time, 1.0) }
            });
        }
        self.next.motion = Motion::Rest;
        strike.kills.iter().for_each(|kill| self.shift(kill.victim, None));
    }

    /// Outlines the Rams and counts them together, from tail to head.
    fn count(&mut self, rams: &[Ram]) {
        let Some(longest) = rams.iter().map(|ram| ram.body.len()).max() else { return };
        let mut kinds = BTreeMap::<(usize, usize), usize>::new();
        rams.iter().for_each(|ram| *kinds.entry((ram.body.len(), ram.pierced.len())).or_default() += 1);
        let sentence = |((length, depth), count)| {
            self.look.lang.sentence(&msg!("narrate-rams", count = count, length = length, depth = depth))
        };
        self.narrate(Some(Paragraph {
            tone: Tone::Ram,
            text: kinds.into_iter().map(sentence).collect::<Vec<String>>().join(" "),
        }));
        self.view().signs =
            rams.iter().map(|ram| Sign::Ram(RamSign { wall: Vec::new(), ..RamSign::advanced(ram, 0) })).collect();
        for number in 1..=longest {
            let counted = rams.iter().filter_map(|ram| ram.body.iter().rev().nth(number - 1));
            self.view().signs.extend(counted.map(|&cell| Sign::Number(cell, number)));
            self.show(if number == longest { 0.6 } else { 0.12 });
        }
        self.view().signs = rams.iter().map(|ram| Sign::Ram(RamSign::of(ram, RamState::Fires))).collect();
    }

    /// One after another, across the board.
    fn pairs(&mut self, kills: &[Kill]) {
        let (mut kills, are_named) = (kills.to_vec(), kills.len() <= MOST_NAMED_KILLS);
        kills.sort_by_key(|kill| (kill.victim.col, kill.victim.row));
        if !are_named {
            self.announce(Tone::Kill, &msg!("narrate-kills", count = kills.len()));
        }
        for together in kills.chunks(kills.len().div_ceil(MOST_SINGLE_KILLS).max(1)) {
            if are_named && self.look.has_coordinates {
                let Kill { victim, by: [a, b] } = together[0];
                self.announce(Tone::Kill, &msg!("narrate-kill", victim = victim, a = a, b = b));
            } else if are_named {
                self.announce(Tone::Kill, &msg!("narrate-kill-unnamed"));
            }
            let kills: Rc<[Kill]> = together.into();
            let closing = |cells| Motion::Close { kills: kills.clone(), cells };
            self.glide(if are_named { 0.24 } else { 0.16 }, |next, time| next.motion = closing(CONTACT * time * time));
            self.view().signs.extend(together.iter().map(|kill| Sign::Victim(kill.victim)));
            self.glide(if are_named { 0.2 } else { 0.12 }, |next, time| next.motion = closing(CONTACT * (1.0 - time)));
            self.next.motion = Motion::Rest;
            // Only now, when the attackers are back on their cells and clear of the wedges.
            self.view().signs.extend(together.iter().copied().map(Sign::Pair));
            self.show(if are_named {
                0.8
            } else if self.timing.is_smooth {
                0.2
            } else {
                0.48
            });
        }
    }

    /// The turn's marks give way to those of its result. Without such, they stay wherever the strike changes nothing.
    fn outdate_marks(&mut self, turn: &Turn, record: &TurnRecord) {
        let rams = record.strike.rams.iter().flat_map(|ram| ram.body.iter().chain(&ram.entered).copied());
        let changed: BTreeSet<Cell> = rams.chain(record.strike.removed()).collect();
        let BoardView { marks, position, .. } = self.view();
        let is_touched = |mark: &Mark| {
            let covered = Range::around(crop::marked_cells(mark, position));
            covered.is_some_and(|covered| changed.iter().any(|&cell| covered.contains(cell)))
        };
        marks.retain(|mark| turn.result.marks.is_empty() && !is_touched(mark));
    }

    /// The Rams draw back and run up to the wall.
    fn draw_back(&mut self, rams: &'a [Ram]) {
        let (position, board) = (&self.next.position, self.next.position.board());
        let has_room = |ram: &Ram| {
            board
                .ray(ram.aim.head, ram.aim.direction.opposite())
                .nth(ram.body.len() - 1)
                .is_some_and(|cell| position.is_free(cell))
        };
        let back = if rams.iter().all(has_room) { -0.55 } else { -CONTACT };
        self.view().signs.retain(|sign| matches!(sign, Sign::Victim(_) | Sign::Spared(_)));
        self.glide(0.72, |next, time| {
            next.motion = Motion::Strike { rams, cells: back * eased((time * 1.3).min(1.0), 1.0) }
        });
        self.glide(0.16, |next, time| {
            next.motion = Motion::Strike { rams, cells: back + (CONTACT - back) * time * time }
        });
    }

    /// All Rams go through together, each as one body.
    fn drive(&mut self, rams: &'a [Ram]) {
        let furthest = rams.iter().map(|ram| ram.entered.len()).max().unwrap_or(0);
        let slowing = |time: f32| CONTACT + (furthest as f32 - CONTACT) * (1.0 - (1.0 - time).powi(2));
        self.glide(0.4 + 0.32 * furthest as f64, |next, time| {
            next.motion = Motion::Strike { rams, cells: slowing(time) }
        });
        for cells in (1..=furthest).filter(|_| !self.timing.is_smooth).collect::<Vec<usize>>() {
            self.next.motion = Motion::Strike { rams, cells: cells as f32 };
            self.show(0.5);
        }
        self.next.motion = Motion::Rest;
    }
}
