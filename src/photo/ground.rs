//! How an empty cell looks, as learnt from those that seem empty so far.

use glam::{Vec2, Vec3};
use rayon::prelude::*;

use super::looks::{Look, Neighbour};
use super::spread::{Forms, density, mean};
use super::straight::Tone;

const USUAL_FORMS: Forms = Forms { mean: Vec2::new(0.1, -2.5), scale: Vec2::new(0.08, 0.6) };
/// The least by which a tone is taken to differ from those nearby, and from the whole board's.
const NEAR_SCALE: Vec3 = Vec3::new(0.03, 0.015, 0.021);
const FAR_SCALE: Vec3 = Vec3::new(0.15, 0.06, 0.084);
/// A board may have any colour printed on it.
const ARTWORK_DENSITY: f32 = 0.3;

/// What lies around one cell.
pub struct Surround {
    tone: Tone,
    /// How the open board here differs from the whole of it, which is mostly a matter of light.
    pub light: Tone,
    /// From 0 to 1: how surely a piece stands beside it, with its shadow and its outline.
    pub crowding: f32,
}

pub struct Ground<'a> {
    looks: &'a [Look],
    /// How much each cell counts as an empty one.
    weights: Vec<f32>,
    pub surrounds: Vec<Surround>,
    /// Of the board outside the camps.
    pub open_tone: Tone,
    far: (Tone, Vec3),
    /// For a cell in the open, and for a crowded one.
    scales: [Vec3; 2],
    forms: [Forms; 2],
}

/// A camp may have a tint of its own.
fn kinship(look: &Look, other: &Look) -> f32 {
    if look.camp == other.camp { 1.0 } else { 0.2 }
}

impl<'a> Ground<'a> {
    /// `emptiness` is each cell's chance of being empty.
    pub fn learnt(looks: &'a [Look], emptiness: &[f32]) -> Self {
        let weights: Vec<f32> = emptiness.iter().map(|chance| chance * chance).collect();
        let empties = || looks.iter().zip(weights.iter().copied());
        let openness = |look: &Look| if look.camp.is_none() { 1.0 } else { 0.02 };
        let nothing = (Tone::ZERO, 1e-6);
        let whole = mean(empties().map(|(look, weight)| (look.tone, weight)), nothing);
        let far_scale = mean(empties().map(|(look, weight)| ((look.tone - whole).abs(), weight)), nothing);
        let open_tone = mean(empties().map(|(look, weight)| (look.tone, weight * openness(look))), nothing);
        let surround = |look: &Look| {
            let near = || look.neighbours.iter().map(|it| (&looks[it.index], weights[it.index] * it.nearness));
            let touching = look.neighbours.iter().filter(|it| it.nearness > 0.3);
            let lights = near().map(|(other, weight)| (other.tone - open_tone, weight * openness(other)));
            Surround {
                tone: mean(near().map(|(other, weight)| (other.tone, weight * kinship(look, other))), (whole, 0.002)),
                light: mean(lights, (Tone::ZERO, 0.03)),
                crowding: touching.map(|it| (1.0 - emptiness[it.index]) * it.nearness).sum::<f32>().min(1.0),
            }
        };
        let surrounds: Vec<Surround> = looks.par_iter().map(surround).collect();
        let members = |crowding: f32| {
            let share = move |around: &Surround| 1.0 - (around.crowding - crowding).abs();
            empties().zip(&surrounds).map(move |((look, weight), around)| (look, around, weight * share(around)))
        };
        let [open, crowded] = [0.0, 1.0].map(|crowding| {
            let offs = members(crowding).map(|(look, around, weight)| ((look.tone - around.tone).abs(), weight));
            mean(offs, (NEAR_SCALE * 2.0, 5.0)).max(NEAR_SCALE)
        });
        let any = USUAL_FORMS.updated(3.0, empties().map(|(look, weight)| (look.form, weight))).wider(1.5);
        let forms = [0.0, 1.0].map(|it| any.updated(5.0, members(it).map(|(look, _, weight)| (look.form, weight))));
        let (far, scales) = ((whole, far_scale.max(FAR_SCALE)), [open, crowded.max(open)]);
        Self { looks, weights, surrounds, open_tone, far, scales, forms }
    }

    /// It may be like the mean of its surround, or like any one empty cell there, as on a chequered or painted board.
    pub fn log_density(&self, index: usize) -> f32 {
        let (look, Surround { tone: around, crowding, .. }) = (&self.looks[index], &self.surrounds[index]);
        let (scale, shade) = (self.scales[0].lerp(self.scales[1], *crowding), 1.0 + crowding);
        let likeness = |other: Tone, scale: Vec3| {
            let off = look.tone - other;
            density(off.with_x(off.x.max(off.x / shade)), scale)
        };
        let like_surround = likeness(*around, scale);
        let like_neighbour = |&Neighbour { index, nearness }: &Neighbour| {
            let other = &self.looks[index];
            (likeness(other.tone, scale).midpoint(like_surround), self.weights[index] * nearness * kinship(look, other))
        };
        let tone = mean(look.neighbours.iter().map(like_neighbour), (likeness(self.far.0, self.far.1), 0.05));
        let [open, crowded] = self.forms.map(|forms| forms.log_density(look.form, false));
        (tone + ARTWORK_DENSITY).ln() + open + (crowded - open) * crowding
    }
}
