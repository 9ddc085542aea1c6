//! Blows that go together in one turn, and the steps that they take.

use super::blows::{Blow, Blows};
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::plan::search::manning::Attack;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::digest::digest;
use crate::rules::Cell;
use crate::rules::rulebook::readings::Attackers;
use crate::rules::table::route::NO_WAY;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::strike::Choice;

// The roles that a cell can have in an assault, as flags.
const MANNED: u8 = 1;
/// Its piece attacks in a pair, and the readings let it serve no other.
const ATTACKS: u8 = 2;
const DEAD: u8 = 4;
const IN_RAM: u8 = 8;

/// The work of pricing one blow or Ram.
const PRICING_WORK: usize = 30;
/// One Ram has a part in at most this many kills.
const MOST_VICTIMS_A_RAM: i64 = 5;
/// Where attackers are shared, a piece can attack on each of its sides.
const MOST_PAIRS_A_PIECE: i64 = 4;

/// Some blows that go together.
#[derive(Clone)]
pub struct Assault {
    assignment: Assignment,
    /// The roles of each cell.
    roles: Vec<u8>,
    /// Places in [`Blows::rams`].
    rams: Vec<usize>,
    /// The same for assaults that differ only in the order of their blows.
    fingerprint: u64,
}

impl Assault {
    pub fn steps(&self) -> i64 {
        self.assignment.steps
    }
}

/// Which pieces the turn of an assault removes.
#[derive(Clone, Copy)]
pub enum Removal {
    /// Those that its blows were meant for.
    AsPlanned,
    AllPossible,
}

/// All that stays the same during a search for kills.
pub struct Battlefield<'a> {
    from: TurnStart<'a>,
    pub ground: Ground<'a>,
    pub blows: Blows,
    /// In cell order.
    pub victims: &'a [Cell],
    attackers: Attackers,
}

impl<'a> Battlefield<'a> {
    /// Leaves out the blows that take more than `most_steps` by themselves.
    pub fn new(from: TurnStart<'a>, victims: &'a [Cell], most_steps: i64) -> Self {
        let ground = Ground::new(from.position, from.side);
        let nearest = Assignment::new(&ground).extra_steps(&ground);
        let can_man = |cells: &[Cell]| cells.iter().map(|&cell| nearest[ground.index(cell)]).sum::<i64>() <= most_steps;
        let mut blows = Blows::against(from, victims, can_man);
        blows.all.retain(|blow| can_man(&blow.posts));
        Self { from, ground, blows, victims, attackers: from.judge().attackers() }
    }

    pub fn empty_assault(&self) -> Assault {
        let roles = vec![0; self.ground.area()];
        Assault { assignment: Assignment::new(&self.ground), roles, rams: Vec::new(), fingerprint: 0 }
    }

    fn has_role(&self, assault: &Assault, cell: Cell, roles: u8) -> bool {
        assault.roles[self.ground.index(cell)] & roles != 0
    }

    pub fn is_dead(&self, assault: &Assault, cell: Cell) -> bool {
        self.has_role(assault, cell, DEAD)
    }

    /// Calls `found` with the number of each blow that can join the assault within `most_steps`, and with a lower bound
    /// on the steps of the two together.
    pub fn for_each_next_blow(&self, assault: &Assault, most_steps: i64, mut found: impl FnMut(usize, i64)) {
        let extra_steps = assault.assignment.extra_steps(&self.ground);
        let steps_to_man = |cells: &[Cell]| -> i64 {
            let unmanned = cells.iter().filter(|&&cell| !self.has_role(assault, cell, MANNED));
            unmanned.map(|&cell| extra_steps[self.ground.index(cell)]).sum()
        };
        let mut ram_steps = Vec::with_capacity(self.blows.rams.len());
        for (index, ram) in self.blows.rams.iter().enumerate() {
            let clashes = ram.body.iter().chain(&ram.pierced).any(|&cell| self.has_role(assault, cell, IN_RAM | DEAD));
            ram_steps.push(if clashes && !assault.rams.contains(&index) { NO_WAY } else { steps_to_man(&ram.body) });
        }
        self.ground.work.charge(PRICING_WORK * (self.blows.rams.len() + self.blows.all.len()));
        for (number, blow) in self.blows.all.iter().enumerate() {
            let for_rams: i64 = blow.rams.iter().map(|&ram| ram_steps[ram]).sum();
            let steps = assault.steps() + steps_to_man(&blow.posts) + for_rams;
            let clashes = blow.kill.is_some_and(|kill| {
                self.is_dead(assault, kill.victim) || kill.by.iter().any(|&by| self.has_role(assault, by, ATTACKS))
            });
            if steps <= most_steps && !clashes {
                found(number, steps);
            }
        }
    }

    /// The fingerprint that the assault would have with this blow. It is a sum, so that order does not matter.
    pub fn fingerprint(&self, assault: &Assault, blow: &Blow) -> u64 {
        let mut sum = assault.fingerprint;
        let mut add = |role: u8, index: usize| sum = sum.wrapping_add(digest((role, index)));
        for &ram in blow.rams.iter().filter(|ram| !assault.rams.contains(ram)) {
            add(IN_RAM, ram);
        }
        for &post in &blow.posts {
            add(MANNED, self.ground.index(post));
        }
        if let Some(kill) = blow.kill {
            add(DEAD, self.ground.index(kill.victim));
            for attacker in kill.by {
                add(ATTACKS, self.ground.index(attacker));
            }
        }
        sum
    }

    /// None if no piece is left for one of the blow's cells.
    pub fn with_blow(&self, assault: &Assault, blow: &Blow) -> Option<Assault> {
        let mut larger = Assault { fingerprint: self.fingerprint(assault, blow), ..assault.clone() };
        // The work of that copy.
        self.ground.work.charge(self.ground.area() / 2);
        self.give_roles(&mut larger, &blow.posts, MANNED)?;
        for &index in &blow.rams {
            let ram = &self.blows.rams[index];
            self.give_roles(&mut larger, &ram.body, MANNED | IN_RAM)?;
            self.give_roles(&mut larger, &ram.pierced, DEAD)?;
            if !larger.rams.contains(&index) {
                larger.rams.push(index);
            }
        }
        if let Some(kill) = blow.kill {
            self.give_roles(&mut larger, &[kill.victim], DEAD)?;
            if self.attackers == Attackers::Once {
                self.give_roles(&mut larger, &kill.by, ATTACKS)?;
            }
        }
        Some(larger)
    }

    /// A cell that is manned for the first time gets a piece. Fails if there is none for it.
    fn give_roles(&self, assault: &mut Assault, cells: &[Cell], roles: u8) -> Option<()> {
        for &cell in cells {
            let index = self.ground.index(cell);
            if roles & MANNED != 0 && assault.roles[index] & MANNED == 0 {
                assault.assignment.add(index, &self.ground)?;
            }
            assault.roles[index] |= roles;
        }
        Some(())
    }

    /// The assault as a turn, if the engine agrees with it.
    pub fn play(&self, assault: &Assault, removal: Removal, colour_work: usize) -> Option<Proposal> {
        let cells_with = |role: u8| -> Vec<Cell> {
            self.from.position.board().range().cells().filter(|&cell| self.has_role(assault, cell, role)).collect()
        };
        let rams: Vec<&Ram> = assault.rams.iter().map(|&ram| &self.blows.rams[ram]).collect();
        let remove = match removal {
            Removal::AsPlanned => Choice::Listed(cells_with(DEAD)),
            Removal::AllPossible => Choice::All,
        };
        Attack { posts: &cells_with(MANNED), rams: &rams, remove }.play(self.from, &self.ground, colour_work)
    }

    /// A lower bound. Each victim is charged its share of its cheapest blow, and the sum is divided by the most blows
    /// that one piece can serve.
    pub fn fewest_steps_to_kill_all(&self) -> i64 {
        let nearest = Assignment::new(&self.ground).extra_steps(&self.ground);
        let steps_to_man = |cells: &[Cell]| cells.iter().map(|&cell| nearest[self.ground.index(cell)]).sum::<i64>();
        let mut shares = vec![NO_WAY; self.victims.len()];
        for blow in &self.blows.all {
            let mut share = steps_to_man(&blow.posts);
            for &ram in &blow.rams {
                share += steps_to_man(&self.blows.rams[ram].body) / MOST_VICTIMS_A_RAM;
            }
            for victim in self.blows.dead(blow).filter_map(|cell| self.victims.binary_search(&cell).ok()) {
                shares[victim] = shares[victim].min(share);
            }
        }
        let mut blows_a_piece = if self.attackers == Attackers::Once { 1 } else { MOST_PAIRS_A_PIECE };
        if !self.blows.rams.is_empty() {
            // A piece may be both in a Ram and in a pair.
            blows_a_piece *= 2;
        }
        shares.into_iter().sum::<i64>() / blows_a_piece
    }
}
