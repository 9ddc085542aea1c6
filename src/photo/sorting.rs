//! Sorts the cells into colours and empty ones, and learns from each round how those look.

use rayon::prelude::*;

use super::army::{self, Army};
use super::ground::Ground;
use super::looks::Look;
use crate::rules::Colour;

const ROUNDS: usize = 4;
/// The place of an empty cell's chance, after those of the colours.
const EMPTY: usize = Colour::ALL.len();
/// A sample counts as so many pieces.
const SAMPLE_WEIGHT: f32 = 3.0;
/// A fingertip has at most so much of a piece's outline.
const FINGERTIP_FIT: f32 = 0.65;

/// A colour, and the place of its sample among the looks.
pub type Sample = (Colour, usize);

/// All that a cell could hold, the likeliest first.
pub type Ranking = [Option<Colour>; EMPTY + 1];

#[derive(Clone, Copy, Default)]
pub struct Chances {
    of: [f32; EMPTY + 1],
    /// It is neither like the board nor like a piece: a finger, a die, or a colour without a sample.
    pub is_strange: bool,
}

impl Chances {
    pub fn ranking(&self) -> Ranking {
        let mut order = [EMPTY, 0, 1, 2, 3];
        order.sort_by(|&a, &b| self.of[b].total_cmp(&self.of[a]));
        order.map(|at| Colour::ALL.get(at).copied())
    }

    pub fn colour(&self) -> Option<Colour> {
        self.ranking()[0]
    }

    /// The chance that the likeliest is wrong.
    pub fn doubt(&self) -> f32 {
        1.0 - self.of.into_iter().fold(0.0, f32::max)
    }
}

/// How well the outline of a piece fits.
fn usual_fit(looks: &[Look], samples: &[Sample]) -> f32 {
    let sum: f32 = samples.iter().map(|&(_, at)| looks[at].fit()).sum();
    if samples.is_empty() { army::USUAL_FORMS.mean.x } else { (sum / samples.len() as f32).max(0.25) }
}

/// A cell is not empty if it has an outline, and less so if it has a sample's tone.
fn first_guess(looks: &[Look], samples: &[Sample]) -> Vec<Chances> {
    let usual_fit = usual_fit(looks, samples);
    let guess = |look: &Look| {
        let nearest = samples.iter().map(|&(_, at)| looks[at].tone.distance(look.tone)).fold(0.4, f32::min);
        let odds = (10.0 * (look.fit() / usual_fit - nearest - 0.2)).exp();
        Chances { of: [0.0, 0.0, 0.0, 0.0, 1.0 / (1.0 + odds)], is_strange: false }
    };
    looks.iter().map(guess).collect()
}

fn with_samples(mut chances: Vec<Chances>, samples: &[Sample]) -> Vec<Chances> {
    for &(colour, at) in samples {
        chances[at] = Chances::default();
        chances[at].of[colour as usize] = 1.0;
    }
    chances
}

fn improved(looks: &[Look], samples: &[Sample], chances: &[Chances]) -> Vec<Chances> {
    let ground = Ground::learnt(looks, &Vec::from_iter(chances.iter().map(|it| it.of[EMPTY])));
    let as_piece = |chances: &Chances| chances.of[..EMPTY].iter().map(|chance| chance * chance).sum();
    let any = army::USUAL_FORMS.updated(4.0, looks.iter().zip(chances).map(|(look, it)| (look.form, as_piece(it))));
    let army = |&(colour, sample): &Sample| {
        let weight = |at: usize| if at == sample { SAMPLE_WEIGHT } else { chances[at].of[colour as usize].powi(2) };
        let members = (0..looks.len()).map(|at| (at, weight(at))).filter(|&(_, weight)| weight > 0.05);
        (colour, Army::learnt(looks, &ground, members.collect(), any))
    };
    let armies: Vec<(Colour, Army)> = samples.iter().map(army).collect();
    let chances_at = |at: usize| {
        // Pieces keep together, so a lone one needs more proof.
        let loneliness = 1.0 - ground.surrounds[at].crowding;
        let mut scores = [f32::NEG_INFINITY; EMPTY + 1];
        scores[EMPTY] = ground.log_density(at) + 1.0 + loneliness;
        armies.iter().for_each(|(colour, army)| scores[*colour as usize] = army.log_density(at));
        // What fits nothing is taken for no piece: the sooner, the lonelier it is and the less round.
        let roundness = (15.0 * (looks[at].fit() - FINGERTIP_FIT)).clamp(-1.0, 4.0);
        let strange = 5.0 * loneliness - roundness - 3.0;
        let is_strange = scores.iter().all(|&score| score < strange + 2.0);
        scores[EMPTY] = scores[EMPTY].max(strange);
        let odds = scores.map(f32::exp);
        Chances { of: odds.map(|each| each / odds.iter().sum::<f32>()), is_strange }
    };
    (0..looks.len()).into_par_iter().map(chances_at).collect()
}

pub fn sort(looks: &[Look], samples: &[Sample]) -> Vec<Chances> {
    let first = with_samples(first_guess(looks, samples), samples);
    (0..ROUNDS).fold(first, |chances, _| with_samples(improved(looks, samples, &chances), samples))
}
