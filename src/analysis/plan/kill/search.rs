//! Turns that kill: given pieces in the fewest steps, or the most pieces for a roll.
//!
//! Blows are added one at a time. For each count of dead only the cheapest assaults go on, and this beam is widened while
//! work is left. The cheapest assault that was dropped bounds the answer from below.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::blows::{Blow, Blows};
use crate::analysis::plan::advice::{Proposal, TurnStart};
use crate::analysis::plan::occupy::NoPlan;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::digest::digest;
use crate::rules::kills::work::Work;
use crate::rules::rulebook::readings::Attackers;
use crate::rules::table::route::NO_WAY;
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Judge};

/// The beam is not widened past this much work.
const KILL_WORK: usize = 8_000_000;
const MOST_WORK: usize = 200_000_000;
/// Even the narrowest stops here.
const WORK_LIMIT: usize = 400_000_000;
const WIDENING: usize = 3;

const MANNED: u8 = 1;
const ATTACKS: u8 = 2;
const DEAD: u8 = 4;
const IN_RAM: u8 = 8;

/// Some blows that go together.
#[derive(Clone)]
struct Assault {
    assignment: Assignment,
    /// What each cell is to it, in the flags above.
    roles: Vec<u8>,
    rams: Vec<usize>,
    /// The same for assaults that differ only in the order of their blows.
    fingerprint: u64,
}

/// An assault with one more blow. Its steps are a lower bound until it has been made once.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    steps: i64,
    is_guess: bool,
    assault: usize,
    blow: usize,
}

/// One pass of the search.
struct Beam {
    assaults: Vec<Assault>,
    /// By the count of dead.
    leads: Vec<BinaryHeap<Reverse<Lead>>>,
    seen: FxHashSet<u64>,
}

struct KillSearch<'a> {
    from: TurnStart<'a>,
    ground: Ground<'a>,
    blows: Blows,
    /// In cell order.
    victims: &'a [Cell],
    judge: Judge,
}

/// `victims` are enemy pieces, distinct and in cell order.
pub fn named(from: TurnStart, victims: &[Cell]) -> Result<Proposal, NoPlan> {
    all_dead(&KillSearch::new(from, victims, NO_WAY / 2), LARGEST_BUDGET + 1, [KILL_WORK, MOST_WORK, WORK_LIMIT])
}

/// A turn of fewer than `to_beat` steps that kills the whole army. It is asked for often, so it gets only `allowed` work.
pub fn annihilation(from: TurnStart, to_beat: usize, allowed: usize, work: &Work) -> Result<Proposal, NoPlan> {
    let victims: Vec<Cell> = from.position.pieces_of(from.side.enemy()).collect();
    let search = KillSearch::new(from, &victims, to_beat as i64 - 1);
    search.ground.work.charge(2 * search.ground.area() * (victims.len() + search.blows.rams.len()));
    let found = match search.fewest_steps() {
        steps if steps >= to_beat as i64 => Err(NoPlan::Unfound(to_beat)),
        _ => all_dead(&search, to_beat, [allowed; 3]),
    };
    work.charge(search.ground.work.spent());
    found
}

/// The beam is widened up to so much work once it has found a turn, and up to `barren` before; it stops at `limit`.
fn all_dead(search: &KillSearch, to_beat: usize, [fruitful, barren, limit]: [usize; 3]) -> Result<Proposal, NoPlan> {
    let victims = search.victims;
    let (mut best, mut at_least, mut width) = (None::<Proposal>, 0, 1);
    loop {
        let (mut beam, mut dropped, mut is_cut) = (search.beam(), NO_WAY, false);
        search.branch(&mut beam, 0, 0, true, NO_WAY / 2);
        for dead in 1..=victims.len() {
            let mut kept = 0;
            while let Some(Reverse(Lead { steps, .. })) = beam.leads[dead].peek() {
                let steps = *steps;
                let to_beat = best.as_ref().map_or(to_beat, |best| best.record.steps()) as i64;
                if kept == width || search.ground.work.spent() > limit || (best.is_some() && steps >= to_beat) {
                    (dropped, is_cut) = (dropped.min(steps), is_cut || steps < to_beat);
                    break;
                }
                let Some(assault) = search.follow(&mut beam, dead) else { continue };
                if steps >= to_beat {
                    dropped = dropped.min(steps);
                    break;
                } else if dead < victims.len() {
                    kept += 1;
                    search.branch(&mut beam, assault, dead, true, NO_WAY / 2);
                } else {
                    dropped = dropped.min(steps);
                    let played = search.play(&beam.assaults[assault], false);
                    best = played.filter(|played| (played.record.steps() as i64) < to_beat).or(best);
                }
            }
        }
        at_least = at_least.max(dropped.min(best.as_ref().map_or(NO_WAY, |best| best.record.steps() as i64)));
        // A search with nothing to show yet may go on for longer.
        let allowed = if best.is_some() { fruitful } else { barren };
        if !is_cut || search.ground.work.spent() * WIDENING > allowed {
            break;
        }
        width *= WIDENING;
    }
    match best {
        Some(best) => Ok(Proposal { at_least: at_least as usize, ..best }),
        None if at_least == NO_WAY => Err(NoPlan::Unkillable(victims.to_vec())),
        None => Err(NoPlan::Unfound(at_least as usize)),
    }
}

/// The turn of at most `budget` steps with the most kills that the search finds, and of those the shortest.
pub fn most(from: TurnStart, budget: usize) -> Result<Proposal, NoPlan> {
    let victims: Vec<Cell> = from.position.pieces_of(from.side.enemy()).collect();
    let search = KillSearch::new(from, &victims, budget as i64);
    let merit = |turn: &Proposal| (turn.record.strike.removed().len(), Reverse(turn.record.steps()));
    let (mut best, mut width) = (None::<Proposal>, 1);
    loop {
        let (mut beam, mut kept, mut is_cut) = (search.beam(), vec![(0, 0)], false);
        search.branch(&mut beam, 0, 0, false, budget as i64);
        for dead in 1..=victims.len() {
            let full = kept.len() + width;
            while beam.leads[dead].peek().is_some_and(|Reverse(lead)| lead.steps <= budget as i64) {
                if kept.len() == full || search.ground.work.spent() > WORK_LIMIT {
                    is_cut = true;
                    break;
                }
                if let Some(assault) = search.follow(&mut beam, dead) {
                    kept.push((dead, assault));
                    search.branch(&mut beam, assault, dead, false, budget as i64);
                }
            }
            beam.leads[dead] = BinaryHeap::new();
        }
        kept.sort_by_key(|&(dead, _)| Reverse(dead));
        for (dead, assault) in kept.into_iter().map(|(dead, assault)| (dead, &beam.assaults[assault])) {
            let promise = (dead, Reverse(assault.assignment.steps as usize));
            if best.as_ref().is_some_and(|best| merit(best) >= promise || search.ground.work.spent() > 2 * WORK_LIMIT) {
                break;
            }
            let played = search.play(assault, true).or_else(|| search.play(assault, false));
            best = played.filter(|turn| turn.record.steps() <= budget).into_iter().chain(best).max_by_key(merit);
        }
        if !is_cut || search.ground.work.spent() * WIDENING > MOST_WORK {
            return best.ok_or(NoPlan::Unfound(0));
        }
        width *= WIDENING;
    }
}

impl<'a> KillSearch<'a> {
    fn new(from: TurnStart<'a>, victims: &'a [Cell], budget: i64) -> Self {
        let ground = Ground::new(from.position, from.side);
        let nearest = Assignment::new(&ground).extra_steps(&ground);
        let can_man = |cells: &[Cell]| cells.iter().map(|&cell| nearest[ground.index(cell)]).sum::<i64>() <= budget;
        let mut blows = Blows::against(from, victims, can_man);
        blows.all.retain(|blow| can_man(&blow.posts));
        Self { from, ground, blows, victims, judge: Judge::new(from.readings) }
    }

    fn beam(&self) -> Beam {
        let (assignment, roles) = (Assignment::new(&self.ground), vec![0; self.ground.area()]);
        Beam {
            assaults: vec![Assault { assignment, roles, rams: Vec::new(), fingerprint: 0 }],
            leads: (0..=self.victims.len()).map(|_| BinaryHeap::new()).collect(),
            seen: FxHashSet::default(),
        }
    }

    /// Notes each blow that can join an assault. If all victims must die, it is enough to try those on the first one alive.
    fn branch(&self, beam: &mut Beam, index: usize, dead: usize, must_all_die: bool, budget: i64) {
        let assault = &beam.assaults[index];
        let is = |cell: Cell, role: u8| assault.roles[self.ground.index(cell)] & role != 0;
        let extra = assault.assignment.extra_steps(&self.ground);
        let cost = |cells: &[Cell]| -> i64 {
            cells.iter().filter(|&&cell| !is(cell, MANNED)).map(|&cell| extra[self.ground.index(cell)]).sum()
        };
        let ram_cost = |(index, ram): (usize, &Ram)| {
            let clashes = ram.body.iter().chain(&ram.pierced).any(|&cell| is(cell, IN_RAM | DEAD));
            if clashes && !assault.rams.contains(&index) { NO_WAY } else { cost(&ram.body) }
        };
        let ram_costs: Vec<i64> = self.blows.rams.iter().enumerate().map(ram_cost).collect();
        let next = self.victims.iter().copied().find(|&cell| !is(cell, DEAD)).filter(|_| must_all_die);
        self.ground.work.charge(30 * (ram_costs.len() + self.blows.all.len()));
        for (number, blow) in self.blows.all.iter().enumerate() {
            let steps =
                assault.assignment.steps + cost(&blow.posts) + blow.rams.iter().map(|&ram| ram_costs[ram]).sum::<i64>();
            let clashes =
                blow.kill.is_some_and(|kill| is(kill.victim, DEAD) || kill.by.iter().any(|&by| is(by, ATTACKS)));
            if steps > budget || clashes || next.is_some_and(|next| self.blows.dead(blow).all(|cell| cell != next)) {
                continue;
            }
            let counts = |cell: &Cell| !is(*cell, DEAD) && (!must_all_die || self.victims.binary_search(cell).is_ok());
            let gain = self.blows.dead(blow).filter(counts).count();
            if gain > 0 {
                beam.leads[dead + gain].push(Reverse(Lead { steps, is_guess: true, assault: index, blow: number }));
            }
        }
    }

    /// Makes the assault of the cheapest lead, unless it is known already or proves dearer than it seemed.
    fn follow(&self, beam: &mut Beam, dead: usize) -> Option<usize> {
        let Reverse(lead) = beam.leads[dead].pop()?;
        let (parent, blow) = (&beam.assaults[lead.assault], &self.blows.all[lead.blow]);
        let fingerprint = self.fingerprint(parent, blow);
        self.ground.work.charge(100);
        if lead.is_guess && !beam.seen.insert(fingerprint) {
            return None;
        }
        let assault = self.with_blow(Assault { fingerprint, ..parent.clone() }, blow)?;
        if assault.assignment.steps > lead.steps {
            beam.leads[dead].push(Reverse(Lead { steps: assault.assignment.steps, is_guess: false, ..lead }));
            return None;
        }
        beam.assaults.push(assault);
        Some(beam.assaults.len() - 1)
    }

    fn fingerprint(&self, assault: &Assault, blow: &Blow) -> u64 {
        let index = |cell: &Cell| self.ground.index(*cell);
        let rams = blow.rams.iter().filter(|ram| !assault.rams.contains(ram)).map(|&ram| (IN_RAM, ram));
        let attackers = blow.kill.iter().flat_map(|kill| &kill.by).map(|cell| (ATTACKS, index(cell)));
        let posts = blow.posts.iter().map(|cell| (MANNED, index(cell)));
        let parts = rams.chain(attackers).chain(posts).chain(blow.kill.map(|kill| (DEAD, index(&kill.victim))));
        parts.map(digest).fold(assault.fingerprint, u64::wrapping_add)
    }

    fn with_blow(&self, mut assault: Assault, blow: &Blow) -> Option<Assault> {
        self.ground.work.charge(self.ground.area() / 2);
        let mut roles: Vec<(Cell, u8)> = blow.posts.iter().map(|&cell| (cell, MANNED)).collect();
        for &index in &blow.rams {
            let ram = &self.blows.rams[index];
            roles.extend(ram.body.iter().map(|&cell| (cell, MANNED | IN_RAM)));
            roles.extend(ram.pierced.iter().map(|&cell| (cell, DEAD)));
            assault.rams.extend((!assault.rams.contains(&index)).then_some(index));
        }
        if let Some(kill) = blow.kill {
            roles.push((kill.victim, DEAD));
            roles.extend(
                kill.by.map(|cell| (cell, ATTACKS)).iter().filter(|_| self.judge.attackers() == Attackers::Once),
            );
        }
        for (cell, role) in roles.into_iter().map(|(cell, role)| (self.ground.index(cell), role)) {
            if role & !assault.roles[cell] & MANNED != 0 {
                assault.assignment.add(cell, &self.ground)?;
            }
            assault.roles[cell] |= role;
        }
        Some(assault)
    }

    /// The assault as a turn, if the engine agrees with it.
    fn play(&self, assault: &Assault, removes_all: bool) -> Option<Proposal> {
        let cells = |role: u8| -> Vec<Cell> {
            let has_role = |&cell: &Cell| assault.roles[self.ground.index(cell)] & role != 0;
            self.from.position.board().range().cells().filter(has_role).collect()
        };
        let rams: Vec<&Ram> = assault.rams.iter().map(|&ram| &self.blows.rams[ram]).collect();
        let remove = if removes_all { Choice::All } else { Choice::Listed(cells(DEAD)) };
        self.from.assault(&self.ground, &cells(MANNED), &rams, &remove)
    }

    /// No assault that kills all the victims is cheaper.
    ///
    /// Each victim is charged its cheapest blow. A Ram serves at most five, and a cell may be both in a Ram and in a pair.
    fn fewest_steps(&self) -> i64 {
        let (nearest, blows) = (Assignment::new(&self.ground).extra_steps(&self.ground), &self.blows);
        let cost = |cells: &[Cell]| cells.iter().map(|&cell| nearest[self.ground.index(cell)]).sum::<i64>();
        let mut shares = vec![NO_WAY; self.victims.len()];
        for blow in &blows.all {
            let share = cost(&blow.posts) + blow.rams.iter().map(|&ram| cost(&blows.rams[ram].body) / 5).sum::<i64>();
            for victim in blows.dead(blow).filter_map(|cell| self.victims.binary_search(&cell).ok()) {
                shares[victim] = shares[victim].min(share);
            }
        }
        let uses =
            if self.judge.attackers() == Attackers::Once { 1 } else { 4 } * if blows.rams.is_empty() { 1 } else { 2 };
        shares.into_iter().sum::<i64>() / uses
    }
}
