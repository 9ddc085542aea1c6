//! The colours of one photo's pieces, by which samples are found in the next.

use serde::{Deserialize, Serialize};

use super::looks::Look;
use super::outlines::RADII;
use super::sorting::{Chances, Sample};
use super::spread::median;
use super::straight::Tone;
use crate::rules::Colour;

/// A piece of the next photo has at least this share of the outline, and a tone at most so far off.
const FAINTEST: f32 = 0.6;
const FARTHEST: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Palette {
    radius: f32,
    swatches: Vec<Swatch>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Swatch {
    colour: Colour,
    /// Against the board's, so that another exposure or another lamp changes little.
    tone: [f32; 3],
    fit: f32,
}

fn median_tone(looks: &[&Look]) -> Tone {
    [0, 1, 2].map(|axis| median(looks.iter().map(|look| look.tone[axis]).collect())).into()
}

/// That of the cells with the least of an outline.
fn board_tone(looks: &[Look]) -> Tone {
    let mut barest = Vec::from_iter(looks);
    barest.sort_by(|a, b| a.fit().total_cmp(&b.fit()));
    median_tone(&barest[..looks.len().div_ceil(3)])
}

impl Palette {
    pub fn of(looks: &[Look], chances: &[Chances], radius: f32) -> Self {
        let board = board_tone(looks);
        let swatch = |colour: Colour| {
            let army =
                Vec::from_iter(looks.iter().zip(chances).filter(|it| it.1.colour() == Some(colour)).map(|it| it.0));
            let fit = median(army.iter().map(|look| look.fit()).collect());
            (!army.is_empty()).then(|| Swatch { colour, tone: (median_tone(&army) - board).into(), fit })
        };
        Self { radius, swatches: Colour::ALL.into_iter().filter_map(swatch).collect() }
    }

    pub(super) fn radius(&self) -> f32 {
        self.radius.clamp(RADII[0], RADII[RADII.len() - 1])
    }

    /// For each colour that is in sight, the cell that is most like it.
    pub(super) fn samples(&self, looks: &[Look]) -> Vec<Sample> {
        let board = board_tone(looks);
        let off = |swatch: &Swatch, look: &Look| (look.tone - board).distance(swatch.tone.into());
        let sample = |swatch: &Swatch| {
            let is_like = |look: &Look| {
                let nearest = self.swatches.iter().map(|other| off(other, look)).fold(FARTHEST, f32::min);
                look.fit() > FAINTEST * swatch.fit && off(swatch, look) <= nearest
            };
            let unlikeness = |at: usize| off(swatch, &looks[at]) + (swatch.fit - looks[at].fit()).max(0.0);
            let alike = (0..looks.len()).filter(|&at| is_like(&looks[at]));
            Some((swatch.colour, alike.min_by(|&a, &b| unlikeness(a).total_cmp(&unlikeness(b)))?))
        };
        self.swatches.iter().filter_map(sample).collect()
    }
}
