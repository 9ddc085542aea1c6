//! Tries a draft on the table: who dies by it, what the enemy could do then, and what all that is worth.

use super::draft::{Draft, Muster};
use super::level::PIECE;
use super::raid::Raid;
use super::scales::Scales;
use super::sketch::{Sketch, Spot, Square};
use crate::rules::turn::ram::Ram;

/// What each piece in an unfinished Ram is worth, so that one too dear for a roll is built over several turns.
const WORTH_IN_A_RAM: i64 = PIECE / 8;

pub struct Table<'a> {
    pub muster: &'a Muster<'a>,
    pub scales: &'a Scales,
    /// Each fires in a draft that mans all of its body. They do not overlap.
    pub rams: &'a [Ram],
}

/// A draft that has been tried.
#[derive(Clone)]
pub struct Trial {
    pub draft: Draft,
    pub end: Sketch,
    /// The attackers of each kill.
    pub pairs: Vec<[Spot; 2]>,
    pub reply: Raid,
    pub worth: i64,
}

impl Table<'_> {
    pub fn try_out(&self, draft: Draft) -> Trial {
        let side = self.scales.side;
        let mut end = self.muster.sketch.clone();
        for &home in &self.muster.homes {
            end.set(home, Square::Free);
        }
        for &spot in &draft.ends {
            end.set(spot, Square::Held(side));
        }
        let mut pierced = 0;
        let mut in_unfinished_rams = 0;
        for ram in self.rams {
            let manned = ram.body.iter().filter(|&&cell| end.holds(end.spot(cell), side)).count();
            if manned == ram.body.len() {
                self.fire(ram, &mut end);
                pierced += ram.pierced.len();
            } else {
                in_unfinished_rams += manned as i64;
            }
        }
        let pairs = self.remove_the_killed(&mut end);
        let reply = self.scales.reply_to(&end);
        let worth = self.scales.worth(&end, pierced + pairs.len(), &reply, self.scales.risk_of(&reply));
        Trial { draft, end, pairs, reply, worth: worth + WORTH_IN_A_RAM * in_unfinished_rams }
    }

    fn fire(&self, ram: &Ram, end: &mut Sketch) {
        for &cell in ram.body.iter().chain(&ram.pierced) {
            end.set(end.spot(cell), Square::Free);
        }
        for cell in ram.body_after(ram.entered.len()) {
            end.set(end.spot(cell), Square::Held(self.scales.side));
        }
    }

    /// Victims with the fewest attackers choose theirs first. The engine may later find a kill more.
    fn remove_the_killed(&self, end: &mut Sketch) -> Vec<[Spot; 2]> {
        let side = self.scales.side;
        let terms = &self.scales.terms;
        let attackers_of = |victim: Spot| end.beside(victim).into_iter().filter(|&it| end.holds(it, side)).count();
        let mut victims: Vec<(usize, Spot)> =
            end.pieces_of(side.enemy()).into_iter().map(|victim| (attackers_of(victim), victim)).collect();
        victims.retain(|&(attackers, _)| attackers >= 2);
        victims.sort();
        let mut pairs: Vec<[Spot; 2]> = Vec::new();
        for (_, victim) in victims {
            let is_idle = |post: &Spot| terms.are_attackers_shared || !pairs.as_flattened().contains(post);
            let can_attack = |post: &Spot| end.holds(*post, side) && is_idle(post);
            if let Some(pair) = terms.pairs_round(end, victim).find(|pair| pair.iter().all(can_attack)) {
                pairs.push(pair);
                end.set(victim, Square::Free);
            }
        }
        pairs
    }
}
