//! Which of the rules that we assumed, or read in one way only, could change the result of a turn.

use std::collections::BTreeSet;

use crate::rules::kills::pairs::{Candidate, Flanks};
use crate::rules::turn::ram::{self, Ram, RamJudge, SINGLE_RAM_LENGTH};
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::turn::victory::{BESIEGERS, Siege};
use crate::rules::turn::violation::{NoPair, Obstacle};
use crate::rules::{Cell, Direction, Judge, Position, Rule, Violation};

/// The rules that a turn's result rests on. `Board` is among them if an edge or a castle had a part.
///
/// It asks `judge`, so that a dispute also tries the readings under which only this list differs.
pub fn of_turn(start: &Position, orders: &Orders, record: &TurnRecord, judge: &Judge) -> BTreeSet<Rule> {
    let mut rules = BTreeSet::new();
    if let Some(foul) = &record.foul {
        rules.insert(foul.violation.rule());
        if let Violation::FreeCell { obstacle, .. } = foul.violation {
            match obstacle {
                Obstacle::Terrain(_) => rules.extend([Rule::Terrain, Rule::Board]),
                Obstacle::Edge | Obstacle::NoRoute => rules.extend([Rule::Board]),
                Obstacle::Piece(_) => {}
            }
        }
    }
    if record.have_moves_ended() && !record.is_pass {
        let mut position = start.clone();
        record.apply_moves(&mut position);
        let mut after = position.clone();
        record.strike.apply(&mut after);
        rules.extend(Ending { start, position: &position, after: &after, orders, record, judge }.rules());
    }
    rules.retain(|rule| rule.rests_on_our_word());
    rules
}

/// A turn whose moves have ended in `position`.
struct Ending<'a> {
    start: &'a Position,
    position: &'a Position,
    after: &'a Position,
    orders: &'a Orders,
    record: &'a TurnRecord,
    judge: &'a Judge,
}

impl Ending<'_> {
    fn rules(&self) -> impl Iterator<Item = Rule> {
        let record = self.record;
        let has_effect = !record.strike.removed().is_empty() || record.victory.is_some();
        let is_cornered = self.has_enemy_against_terrain();
        let is_besieged = Siege::of(self.after, record.side).is_some_and(|siege| siege.besiegers.len() >= BESIEGERS);
        let is_ram_stopped = record.strike.rams.iter().any(|ram| self.meets_terrain(ram));
        let conditions = [
            (Rule::Pass, record.moves.is_empty() && has_effect),
            (Rule::Terrain, is_cornered),
            (Rule::Board, is_cornered || is_besieged || is_ram_stopped),
            (Rule::RamOverlap, self.has_ram_lost_to_overlap()),
            (Rule::RamOrder, self.has_wall_that_pairs_would_thin()),
            (Rule::RamFlank, self.has_kill_that_turns_on_the_advance()),
            (Rule::Contour, self.has_ram_that_needs_a_contour()),
        ];
        conditions.into_iter().filter(|&(_, holds)| holds).map(|(rule, _)| rule)
    }

    fn is_wanted(&self, victim: Cell) -> bool {
        match &self.orders.remove {
            Choice::All => true,
            Choice::Listed(cells) => cells.binary_search(&victim).is_ok(),
        }
    }

    fn flanks<'a>(&'a self, position: &'a Position, rams: &[Ram]) -> Flanks<'a> {
        Flanks::new(position, rams, self.record.side, self.judge)
    }

    /// Whether a piece with one attacker would fall if terrain or the edge were the second.
    fn has_enemy_against_terrain(&self) -> bool {
        let board = self.position.board();
        let side = self.record.side;
        // The edge of a diagram without castles is only where the drawing ends.
        let is_edge_real = board.castle(side).is_some() && board.castle(side.enemy()).is_some();
        let is_backed = |cell| {
            Direction::ALL
                .into_iter()
                .any(|way| board.step(cell, way).map_or(is_edge_real, |next| board.terrain(next).is_some()))
        };
        let flanks = self.flanks(self.position, &self.record.strike.rams);
        self.after.pieces_of(side.enemy()).any(|cell| {
            is_backed(cell)
                && self.is_wanted(cell)
                && matches!(flanks.check(cell), Err(NoPair::TooFew { attacker: Some(_), .. }))
        })
    }

    fn meets_terrain(&self, ram: &Ram) -> bool {
        let board = self.position.board();
        board
            .ray(ram.aim.head, ram.aim.direction)
            .nth(ram.pierced.len())
            .is_none_or(|beyond| board.terrain(beyond).is_some())
    }

    fn has_ram_lost_to_overlap(&self) -> bool {
        let strike = &self.record.strike;
        let is_wanted = |ram: &&Ram| match self.orders.rams {
            Some(Choice::All) => true,
            Some(Choice::Listed(_)) => false,
            None => ram.pierced.iter().all(|&cell| self.is_wanted(cell)),
        };
        strike.declined.iter().filter(is_wanted).any(|lost| strike.rams.iter().any(|ram| ram.overlaps(lost)))
    }

    /// Whether a line touches a wall too deep for it, and would pierce it if the far pieces that have a pair were gone.
    fn has_wall_that_pairs_would_thin(&self) -> bool {
        let side = self.record.side;
        let rams = RamJudge::new(self.start, self.position, side, self.judge);
        let flanks = self.flanks(self.position, &[]);
        ram::contacts(self.position, side).any(|aim| {
            if ram::line(self.position, side, aim).len() < SINGLE_RAM_LENGTH
                || !matches!(rams.check(aim), Err(Violation::RamDepth { .. } | Violation::RamLength { .. }))
            {
                return false;
            }
            // The wall ends at its first gap, so the nearest such piece decides.
            let far = ram::wall(self.position, side, aim).into_iter().skip(1);
            far.take(2).find(|&cell| flanks.check(cell).is_ok()).is_some_and(|gap| {
                let mut thinned = self.position.clone();
                thinned.take(gap);
                RamJudge::new(self.start, &thinned, side, self.judge).check(aim).is_ok()
            })
        })
    }

    /// Whether other pieces could fall if all were judged before the Rams advance, or all after.
    fn has_kill_that_turns_on_the_advance(&self) -> bool {
        let strike = &self.record.strike;
        if strike.rams.is_empty() {
            return false;
        }
        let pierced: BTreeSet<Cell> = strike.pierced().collect();
        let candidates = |position, rams| {
            let mut all = self.flanks(position, rams).candidates();
            all.retain(|candidate| self.is_wanted(candidate.victim) && !pierced.contains(&candidate.victim));
            // The rulebook states these kills outright.
            all.retain(|candidate| ram::gap_between_twins(&strike.rams, candidate.victim) != Some(1));
            all
        };
        let mut advanced = self.position.clone();
        for ram in &strike.rams {
            ram.advance(&mut advanced);
        }
        let ours = candidates(self.position, &strike.rams);
        let victims = |list: &[Candidate]| list.iter().map(|candidate| candidate.victim).collect::<Vec<Cell>>();
        let share_attackers = |list: &[Candidate]| {
            let mut seen = BTreeSet::new();
            !list.iter().flat_map(Candidate::attackers).all(|attacker| seen.insert(attacker))
        };
        let all_before = candidates(self.position, &[]);
        let all_after = candidates(&advanced, &[]);
        // With the same victims, other pairs change who falls only if they compete for attackers.
        [all_before, all_after].iter().any(|rival| {
            victims(rival) != victims(&ours) || (*rival != ours && (share_attackers(rival) || share_attackers(&ours)))
        })
    }

    /// Whether a line is a Ram or none by whether the Contour is closed.
    fn has_ram_that_needs_a_contour(&self) -> bool {
        let rams = RamJudge::new(self.start, self.position, self.record.side, self.judge);
        let is_held_back = matches!(&self.orders.rams, Some(Choice::Listed(aims)) if aims.is_empty());
        !is_held_back && ram::contacts(self.position, self.record.side).any(|aim| rams.turns_on_contour(aim))
    }
}
