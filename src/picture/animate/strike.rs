//! The climax of a turn: Rams are counted and strike, pairs close, and the killed leave.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::groups::{self, Group};
use super::motion::{CONTACT, Motion, eased};
use super::recorder::{GLANCE, Recorder};
use super::shots;
use super::timing::Pace;
use crate::picture::content::board_view::{self, BoardView};
use crate::picture::content::crop;
use crate::picture::content::figure::{Paragraph, Tone, caption, remark};
use crate::picture::content::sign::{RamSign, RamState, Sign};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Strike;
use crate::rules::{Cell, Position, Range};
use crate::scenario::{Crop, Mark, Turn};
use crate::words::msg;

/// Up to this many kills get a sentence each.
const MOST_NAMED_KILLS: usize = 2;
/// More kills than this are shown several at a time.
const MOST_SINGLE_KILLS: usize = 16;

impl<'a> Recorder<'a, '_> {
    /// `threats` are the signs of all that is about to happen.
    pub fn strike(&mut self, turn: &'a Turn, record: &'a TurnRecord, threats: Vec<Sign>, start: &Position) {
        let mut after = BoardView::after_strike(start, record).signs;
        after.retain(|sign| !sign.is_of_siege());
        match self.groups_worth_a_view(record) {
            Some(groups) => self.strike_by_groups(turn, record, &groups, [threats, after]),
            None => self.strike_at_once(turn, record, [threats, after]),
        }
    }

    /// Each with its window. None if the turn's own close view does as well.
    fn groups_worth_a_view(&self, record: &TurnRecord) -> Option<Vec<(Strike, Range)>> {
        if self.look.crop != Crop::Follow || self.timing.pace == Pace::Turn {
            return None;
        }
        let (board, wide) = (self.next.position.board(), self.next.window);
        let seen = |group: Group| (group.strike, shots::of_group(group.range, wide, board));
        let groups = Vec::from_iter(groups::of(&record.strike).into_iter().map(seen));
        let is_close_up_enough = groups.len() == 1 && record.victory.is_none() && self.close_up != wide;
        let is_each_near = groups.iter().all(|&(_, window)| window != wide);
        (!groups.is_empty() && is_each_near && !is_close_up_enough).then_some(groups)
    }

    fn strike_at_once(&mut self, turn: &'a Turn, record: &TurnRecord, [threats, after]: [Vec<Sign>; 2]) {
        let (strike, result) = (&record.strike, caption(&turn.result, self.look.lang));
        // A castle's close view may leave the kills out, so it waits for them.
        if record.victory.as_ref().is_none_or(|victory| victory.siege.is_none()) {
            self.pan_to(self.close_up);
        }
        self.threaten(strike, threats);
        self.outdate_marks(turn, record);
        // The result's words come with the last thing that happens, or with their marks.
        let is_told_early = self.timing.pace != Pace::Turn && strike.kills.is_empty() && turn.result.marks.is_empty();
        self.run_rams(strike, result.clone().filter(|_| is_told_early), &after);
        self.tell_losses(record);
        self.say(result.filter(|_| !is_told_early));
        self.remove(strike, after);
        self.pan_to(self.close_up);
    }

    fn strike_by_groups(
        &mut self,
        turn: &'a Turn,
        record: &TurnRecord,
        groups: &[(Strike, Range)],
        [threats, after]: [Vec<Sign>; 2],
    ) {
        // A brisk turn has no time for a sentence on each group.
        let is_result_told = self.is_result_told;
        self.is_result_told |= self.is_brisk;
        let mut done = Vec::new();
        for (strike, window) in groups {
            let of_rams = strike.rams.iter().flat_map(|ram| ram.body.iter().chain(&ram.entered).copied());
            let cells = Vec::from_iter(of_rams.chain(strike.removed()));
            let is_own = |sign: &&Sign| sign.cells().first().is_some_and(|cell| cells.contains(cell));
            self.pan_to(*window);
            self.threaten(strike, done.iter().chain(threats.iter().filter(is_own)).cloned().collect());
            done.extend(after.iter().filter(is_own).cloned());
            self.run_rams(strike, None, &done);
            self.remove(strike, done.clone());
            self.next.is_still = true;
            self.show(0.3 * GLANCE);
        }
        self.is_result_told = is_result_told;
        self.outdate_marks(turn, record);
        self.view().signs = after;
        self.view().set_out_if_any();
        self.pan_to(self.close_up);
        self.tell_losses(record);
        self.say(caption(&turn.result, self.look.lang));
    }

    /// The Rams are counted and the pairs close, until `signs` stand.
    fn threaten(&mut self, strike: &Strike, signs: Vec<Sign>) {
        let is_brief = self.timing.pace == Pace::Turn;
        let (late, early): (Vec<Kill>, Vec<Kill>) =
            strike.kills.iter().partition(|kill| board_view::follows_advance(kill, strike));
        if !is_brief {
            self.count(&strike.rams);
            self.pairs(&early);
        }
        // A piece that only the Ram's advance dooms is not marked before that.
        let is_late = |cell: Cell| !is_brief && late.iter().any(|kill| kill.victim == cell);
        self.view().signs = signs;
        self.view()
            .signs
            .retain(|sign| !matches!(*sign, Sign::Victim(victim) | Sign::Pair(Kill { victim, .. }) if is_late(victim)));
        self.view().set_out_if_any();
        self.next.is_still = true;
        if is_brief {
            self.linger(2.5 * GLANCE, 0.0)
        } else {
            self.show(0.4 * GLANCE)
        }
        self.hush();
    }

    /// They strike while `words` are read, and then make their pairs. `after` has their signs once they have gone forward.
    fn run_rams(&mut self, strike: &Strike, words: Option<Paragraph>, after: &[Sign]) {
        let rams: Rc<[Ram]> = strike.rams.as_slice().into();
        let is_shown = self.timing.pace != Pace::Turn && !rams.is_empty();
        if is_shown {
            self.draw_back(&rams);
            self.say(words);
            self.drive(&rams);
        }
        for ram in rams.iter() {
            ram.pierced.iter().for_each(|&cell| self.shift(cell, None));
            ram.body.iter().zip(ram.body_after(ram.entered.len())).for_each(|(&from, to)| self.shift(from, Some(to)));
        }
        if is_shown {
            self.view().signs.extend(after.iter().filter(|sign| matches!(sign, Sign::Ram(_))).cloned());
            let late = strike.kills.iter().filter(|kill| board_view::follows_advance(kill, strike));
            self.pairs(&Vec::from_iter(late.copied()));
        }
    }

    fn tell_losses(&mut self, record: &TurnRecord) {
        self.narrate(remark(
            Tone::Kill,
            &msg!("narrate-removed", count = record.strike.removed().len()),
            self.look.lang,
        ));
    }

    /// The victims of the pairs leave, and `signs` stand in their place.
    fn remove(&mut self, strike: &Strike, signs: Vec<Sign>) {
        let kills: Rc<[Kill]> = strike.kills.as_slice().into();
        let view = self.view();
        view.signs = signs;
        kills.iter().for_each(|kill| _ = view.position.take(kill.victim));
        view.set_out_if_any();
        if !kills.is_empty() {
            self.glide(0.44, |next, time| {
                next.motion = Motion::Leave { kills: kills.clone(), size: 1.0 - eased(time, 1.0) }
            });
        }
        self.next.motion = Motion::Rest;
        kills.iter().for_each(|kill| self.shift(kill.victim, None));
    }

    /// Outlines the Rams and counts them together, from tail to head.
    fn count(&mut self, rams: &[Ram]) {
        let Some(longest) = rams.iter().map(|ram| ram.body.len()).max() else { return };
        let mut kinds = BTreeMap::<(usize, usize), usize>::new();
        rams.iter().for_each(|ram| *kinds.entry((ram.body.len(), ram.pierced.len())).or_default() += 1);
        let sentence = |((length, depth), count)| {
            self.look.lang.sentence(&msg!("narrate-rams", count = count, length = length, depth = depth))
        };
        self.narrate(Paragraph {
            tone: Tone::Ram,
            text: kinds.into_iter().map(sentence).collect::<Vec<String>>().join(" "),
        });
        let earlier = self.view().signs.len();
        let outlines = rams.iter().map(|ram| Sign::Ram(RamSign { wall: Vec::new(), ..RamSign::advanced(ram, 0) }));
        self.view().signs.extend(outlines);
        for number in 1..=longest {
            let counted = rams.iter().filter_map(|ram| ram.body.iter().rev().nth(number - 1));
            self.view().signs.extend(counted.map(|&cell| Sign::Number(cell, number)));
            self.show(if number == longest { 0.6 } else { 0.12 } * if self.is_brisk { 0.4 } else { 1.0 });
        }
        self.view().signs.truncate(earlier);
        self.view().signs.extend(rams.iter().map(|ram| Sign::Ram(RamSign::of(ram, RamState::Fires))));
    }

    /// One after another, across the board.
    fn pairs(&mut self, kills: &[Kill]) {
        let (mut kills, are_named) = (kills.to_vec(), kills.len() <= MOST_NAMED_KILLS && !self.is_brisk);
        kills.sort_by_key(|kill| (kill.victim.col, kill.victim.row));
        if kills.len() > MOST_NAMED_KILLS {
            self.narrate(remark(Tone::Kill, &msg!("narrate-kills", count = kills.len()), self.look.lang));
        }
        let is_near = self.next.window != self.next.position.board().range() && self.look.crop == Crop::Follow;
        let at_once = if self.is_brisk && is_near { kills.len() } else { kills.len().div_ceil(MOST_SINGLE_KILLS) };
        for together in kills.chunks(at_once.max(1)) {
            if are_named && self.look.has_coordinates {
                let Kill { victim, by: [a, b] } = together[0];
                self.narrate(remark(Tone::Kill, &msg!("narrate-kill", victim = victim, a = a, b = b), self.look.lang));
            } else if are_named {
                self.narrate(remark(Tone::Kill, &msg!("narrate-kill-unnamed"), self.look.lang));
            }
            let closers: Rc<[Kill]> = together.into();
            let closing = |cells| Motion::Close { kills: closers.clone(), cells };
            self.glide(if are_named { 0.24 } else { 0.16 }, |next, time| next.motion = closing(CONTACT * time * time));
            self.view().signs.extend(together.iter().map(|kill| Sign::Victim(kill.victim)));
            self.glide(if are_named { 0.2 } else { 0.12 }, |next, time| next.motion = closing(CONTACT * (1.0 - time)));
            self.next.motion = Motion::Rest;
            // Only now, when the attackers are back on their cells and clear of the wedges.
            self.view().signs.extend(together.iter().copied().map(Sign::Pair));
            self.show(if are_named {
                0.8
            } else if together.len() == kills.len() {
                0.6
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
    fn draw_back(&mut self, rams: &Rc<[Ram]>) {
        let (position, board) = (&self.next.position, self.next.position.board());
        let has_room = |ram: &Ram| {
            board
                .ray(ram.aim.head, ram.aim.direction.opposite())
                .nth(ram.body.len() - 1)
                .is_some_and(|cell| position.is_free(cell))
        };
        let back = if rams.iter().all(has_room) { -0.55 } else { -CONTACT };
        self.view().signs.retain(|sign| matches!(sign, Sign::Victim(_) | Sign::Spared(_)) || sign.dead().is_some());
        self.glide(if self.is_brisk { 0.32 } else { 0.72 }, |next, time| {
            next.motion = Motion::Strike { rams: rams.clone(), cells: back * eased((time * 1.3).min(1.0), 1.0) }
        });
        self.glide(0.16, |next, time| {
            next.motion = Motion::Strike { rams: rams.clone(), cells: back + (CONTACT - back) * time * time }
        });
    }

    /// All Rams go through together, each as one body.
    fn drive(&mut self, rams: &Rc<[Ram]>) {
        let furthest = rams.iter().map(|ram| ram.entered.len()).max().unwrap_or(0);
        let slowing = |time: f32| CONTACT + (furthest as f32 - CONTACT) * (1.0 - (1.0 - time).powi(2));
        self.glide(0.4 + 0.32 * furthest as f64, |next, time| {
            next.motion = Motion::Strike { rams: rams.clone(), cells: slowing(time) }
        });
        for cells in (1..=furthest).filter(|_| !self.timing.is_smooth).collect::<Vec<usize>>() {
            self.next.motion = Motion::Strike { rams: rams.clone(), cells: cells as f32 };
            self.show(0.5);
        }
        self.next.motion = Motion::Rest;
    }
}
