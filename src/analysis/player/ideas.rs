//! The small changes to a draft that a player would think of: kill that one, cover this one, step back, move up.

use super::draft::{Draft, Muster};
use super::sketch::{Spot, Square};
use super::table::{Table, Trial};
use crate::digest::digest;

/// An idea looks at so many cells or pieces, and takes the likeliest.
const LOOKS: usize = 4;
/// Prefer a piece that would be killed where it stands, by up to so many steps.
const STEPS_TO_SAVE_A_VICTIM: usize = 8;
/// Let any piece seem up to so many steps further off, so that the nearest is not always the one sent.
const STEPS_OF_DOUBT: usize = 4;
/// A cell with a side fewer open to the enemy is worth a walk of so many more steps.
const STEPS_A_CLOSED_SIDE: i64 = 5;
const LONGEST_STROLL: usize = 12;

#[derive(Clone, Copy)]
enum Idea {
    Kill,
    /// Stand where the enemy wants to attack from.
    Cover,
    /// Take a piece that would be killed to a safer cell.
    Shelter,
    /// Put a piece from the rear beside those at the front.
    Advance,
    Stroll,
    Recall,
    GuardCastle,
    Besiege,
    JoinRam,
}

/// The more often an idea is listed, the more often it is tried.
const IDEAS: [Idea; 17] = {
    use Idea::*;
    [
        Kill,
        Kill,
        Kill,
        Kill,
        Cover,
        Cover,
        Cover,
        Shelter,
        Shelter,
        Advance,
        Advance,
        Stroll,
        Stroll,
        Recall,
        GuardCastle,
        Besiege,
        JoinRam,
    ]
};

/// Scattered numbers that follow from a seed, so that a position always gets the same turn.
pub struct Whim {
    seed: u64,
    drawn: u64,
}

impl Whim {
    pub fn new(seed: u64) -> Self {
        Self { seed, drawn: 0 }
    }

    /// `limit` is not 0.
    pub fn below(&mut self, limit: usize) -> usize {
        self.drawn += 1;
        (digest([self.seed, self.drawn]) % limit as u64) as usize
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// Of a few of `items`, the one that costs least.
    fn likely<T: Copy>(&mut self, items: &[T], cost: impl Fn(T) -> i64) -> Option<T> {
        let looks = 1 + self.below(LOOKS);
        (0..looks).filter_map(|_| self.one_of(items)).min_by_key(|&item| cost(item))
    }
}

/// A draft near to that of `trial`, within `most_steps`. None if the idea came to nothing.
pub fn vary(table: &Table, trial: &Trial, most_steps: i64, whim: &mut Whim) -> Option<Draft> {
    let idea = whim.one_of(&IDEAS)?;
    let mut change = Change { table, muster: table.muster, trial, draft: trial.draft.clone(), posts: Vec::new(), whim };
    match idea {
        Idea::Kill => change.kill(),
        Idea::Cover => change.cover(),
        Idea::Shelter => change.shelter(),
        Idea::Advance => change.advance(),
        Idea::Stroll => change.stroll(),
        Idea::Recall => change.recall(),
        Idea::GuardCastle => change.guard_castle(),
        Idea::Besiege => change.besiege(),
        Idea::JoinRam => change.join_ram(),
    }?;
    while change.draft.steps() > most_steps {
        change.recall()?;
    }
    (change.draft != trial.draft).then_some(change.draft)
}

struct Change<'a> {
    table: &'a Table<'a>,
    muster: &'a Muster<'a>,
    trial: &'a Trial,
    draft: Draft,
    /// The spots that this change is about, whose pieces stay there.
    posts: Vec<Spot>,
    whim: &'a mut Whim,
}

impl Change<'_> {
    fn can_stand_on(&self, spot: Spot) -> bool {
        self.muster.sketch.is_passable(spot, self.table.scales.side)
    }

    fn is_attacker(&self, spot: Spot) -> bool {
        self.trial.pairs.as_flattened().contains(&spot)
    }

    fn is_victim(&self, spot: Spot) -> bool {
        self.trial.reply.kills.iter().any(|kill| kill.victim == spot)
    }

    fn send(&mut self, piece: usize, spot: Spot) -> Option<()> {
        self.posts.push(spot);
        self.draft.send(piece, spot, self.muster)
    }

    /// Sends a piece that is near and can be spared, unless one is there already.
    fn man(&mut self, post: Spot) -> Option<()> {
        self.can_stand_on(post).then_some(())?;
        if self.draft.piece_on(post).is_some() {
            self.posts.push(post);
            return Some(());
        }
        let to_save_a_victim = self.whim.below(STEPS_TO_SAVE_A_VICTIM) as i64;
        let mut nearest: Vec<(i64, usize)> = self.draft.extra_steps(post, self.muster).zip(0..).collect();
        nearest.retain(|&(_, piece)| {
            let end = self.draft.ends[piece];
            !self.posts.contains(&end) && !self.is_attacker(end)
        });
        for (steps, piece) in &mut nearest {
            *steps -= if self.is_victim(self.draft.ends[*piece]) { to_save_a_victim } else { 0 };
        }
        let least = nearest.iter().min()?.0;
        let doubt = self.whim.below(STEPS_OF_DOUBT) as i64;
        nearest.retain(|&(steps, _)| steps <= least + doubt);
        let (_, piece) = self.whim.one_of(&nearest)?;
        self.send(piece, post)
    }

    fn kill(&mut self) -> Option<()> {
        let scales = self.table.scales;
        let end = &self.trial.end;
        let is_usable =
            |post: &Spot| self.can_stand_on(*post) && (scales.terms.are_attackers_shared || !self.is_attacker(*post));
        let mut victims = end.pieces_of(scales.side.enemy());
        victims.retain(|&victim| end.sides_open_to(victim, scales.side) >= 2);
        let pairs = victims.into_iter().flat_map(|victim| scales.terms.pairs_round(end, victim));
        let pairs: Vec<[Spot; 2]> = pairs.filter(|pair| pair.iter().all(is_usable)).collect();
        let steps_to_man = |post: Spot| match self.draft.piece_on(post) {
            Some(_) => 0,
            None => self.muster.steps_to(post).iter().copied().min().unwrap_or(0),
        };
        let [first, second] = self.whim.likely(&pairs, |pair| pair.map(steps_to_man).iter().sum())?;
        // The piece that stands on the second post must not be sent to the first.
        self.posts.push(second);
        self.man(first)?;
        self.man(second)
    }

    fn cover(&mut self) -> Option<()> {
        let kill = self.whim.one_of(&self.trial.reply.kills)?;
        self.posts.push(kill.victim);
        let post = self.whim.one_of(&kill.posts)?;
        self.man(post)
    }

    /// The free cells beside our pieces.
    fn nooks(&self) -> Vec<Spot> {
        let end = &self.trial.end;
        let beside = self.draft.ends.iter().flat_map(|&spot| end.beside(spot));
        beside.filter(|&spot| end.at(spot) == Square::Free && self.can_stand_on(spot)).collect()
    }

    /// How exposed a piece on this spot is, in steps.
    fn exposure(table: &Table, trial: &Trial, spot: Spot) -> i64 {
        STEPS_A_CLOSED_SIDE * trial.end.sides_open_to(spot, table.scales.side.enemy()) as i64
    }

    fn shelter(&mut self) -> Option<()> {
        let Self { table, trial, muster, .. } = *self;
        let piece = self.draft.piece_on(self.whim.one_of(&trial.reply.kills)?.victim)?;
        let cost = |nook: Spot| muster.steps_to(nook)[piece] + Self::exposure(table, trial, nook);
        let nook = self.whim.likely(&self.nooks(), cost)?;
        self.send(piece, nook)
    }

    fn advance(&mut self) -> Option<()> {
        let Self { table, trial, .. } = *self;
        let far = |spot: Spot| table.scales.steps_to_enemy(spot);
        let rear = self.whim.likely(&self.draft.ends, |spot| -far(spot) - Self::exposure(table, trial, spot))?;
        let cost = |nook: Spot| far(nook) + Self::exposure(table, trial, nook);
        let nook = self.whim.likely(&self.nooks(), cost)?;
        self.send(self.draft.piece_on(rear)?, nook)
    }

    /// Along two straight legs, each as far as the way is open.
    fn stroll(&mut self) -> Option<()> {
        let mut spot = self.whim.one_of(&self.draft.ends)?;
        let piece = self.draft.piece_on(spot)?;
        let longest = 1 + self.whim.below(LONGEST_STROLL);
        for _ in 0..2 {
            let direction = self.whim.below(4);
            for _ in 0..self.whim.below(longest + 1) {
                let next = self.muster.sketch.beside(spot)[direction];
                spot = if self.can_stand_on(next) { next } else { spot };
            }
        }
        self.send(piece, spot)
    }

    /// Calls back a walker, and with an attacker its partner.
    fn recall(&mut self) -> Option<()> {
        let walkers = self.draft.walkers().map(|piece| self.draft.ends[piece]);
        let spare: Vec<Spot> = walkers.filter(|end| !self.posts.contains(end)).collect();
        let trial = self.trial;
        let first = self.whim.likely(&spare, |end| i64::from(trial.pairs.as_flattened().contains(&end)))?;
        let pair = trial.pairs.iter().find(|pair| pair.contains(&first));
        let partner = pair.and_then(|pair| pair.iter().find(|&&end| end != first && spare.contains(&end)));
        for &end in std::iter::once(&first).chain(partner) {
            let piece = self.draft.piece_on(end)?;
            self.draft.send(piece, self.muster.homes[piece], self.muster)?;
        }
        Some(())
    }

    /// One piece beside the castle seldom stops anything, so two are sent: often two that stand side by side.
    fn guard_castle(&mut self) -> Option<()> {
        let scales = self.table.scales;
        let ring = scales.terms.winning_sets[scales.side.enemy()].concat();
        let first = self.whim.one_of(&ring)?;
        let beside = self.muster.sketch.beside(first);
        let second = self.whim.likely(&ring, |spot| i64::from(!beside.contains(&spot)))?;
        self.posts.push(second);
        self.man(first)?;
        self.man(second)
    }

    fn besiege(&mut self) -> Option<()> {
        let scales = self.table.scales;
        let post = self.whim.one_of(&scales.terms.winning_sets[scales.side].concat())?;
        self.man(post)
    }

    fn join_ram(&mut self) -> Option<()> {
        let body: Vec<Spot> = self.table.rams.iter().flat_map(|ram| self.muster.sketch.spots(&ram.body)).collect();
        let (manned, vacant): (Vec<Spot>, Vec<Spot>) = body.iter().partition(|&&it| self.draft.piece_on(it).is_some());
        self.posts.extend(manned);
        let post = self.whim.one_of(&vacant)?;
        self.man(post)
    }
}
