//! A turn in the making: where each piece is to end. Friends in the way cost no steps, so that is all there is to choose.

use super::sketch::{Sketch, Spot};
use crate::analysis::plan::walking::ground::{Ground, TOO_FAR};

/// The side's pieces as the turn begins, and how far each is from any spot.
pub struct Muster<'a> {
    pub ground: &'a Ground<'a>,
    pub sketch: &'a Sketch,
    /// In the order of the ground's pieces.
    pub homes: Vec<Spot>,
}

impl Muster<'_> {
    /// From each piece's home.
    pub fn steps_to(&self, spot: Spot) -> &[i64] {
        self.ground.steps_to(self.ground.index(self.sketch.cell(spot)))
    }

    pub fn standing_still(&self) -> Draft {
        Draft { ends: self.homes.clone(), walks: vec![0; self.homes.len()] }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    /// For each piece.
    pub ends: Vec<Spot>,
    /// The steps of each piece.
    walks: Vec<i64>,
}

impl Draft {
    pub fn steps(&self) -> i64 {
        self.walks.iter().sum()
    }

    pub fn piece_on(&self, spot: Spot) -> Option<usize> {
        self.ends.iter().position(|&end| end == spot)
    }

    pub fn walkers(&self) -> impl Iterator<Item = usize> {
        (0..self.walks.len()).filter(|&piece| self.walks[piece] > 0)
    }

    /// What sending each piece to `spot` would add to the steps.
    pub fn extra_steps(&self, spot: Spot, muster: &Muster) -> impl Iterator<Item = i64> {
        muster.steps_to(spot).iter().zip(&self.walks).map(|(steps, walked)| steps - walked)
    }

    /// Fails if another piece is to end there, or if this one has no way.
    pub fn send(&mut self, piece: usize, spot: Spot, muster: &Muster) -> Option<()> {
        let steps = muster.steps_to(spot)[piece];
        if steps >= TOO_FAR || self.piece_on(spot).is_some() {
            return None;
        }
        self.ends[piece] = spot;
        self.walks[piece] = steps;
        self.trade_ends(piece, muster);
        Some(())
    }

    /// Two walkers exchange their ends where that saves steps, or lets one of them stay at home.
    fn trade_ends(&mut self, piece: usize, muster: &Muster) {
        for other in 0..self.ends.len() {
            if other == piece || self.walks[other] == 0 {
                continue;
            }
            let own_walk = muster.steps_to(self.ends[other])[piece];
            let others_walk = muster.steps_to(self.ends[piece])[other];
            let saving = self.walks[piece] + self.walks[other] - own_walk - others_walk;
            if saving > 0 || (saving == 0 && own_walk.min(others_walk) == 0) {
                self.ends.swap(piece, other);
                self.walks[piece] = own_walk;
                self.walks[other] = others_walk;
            }
        }
    }
}
