//! How a piece of one colour looks, as learnt from its sample and from the cells that seem to be like it.

use glam::{Vec2, Vec3};

use super::ground::Ground;
use super::looks::Look;
use super::spread::{Forms, density, mean};
use super::straight::{Tone, glared, place};

pub const USUAL_FORMS: Forms = Forms { mean: Vec2::new(0.5, -2.0), scale: Vec2::new(0.15, 0.7) };
/// How much the tones of one colour are taken to differ, until its pieces show it.
const USUAL_SCALE: Vec3 = Vec3::new(0.15, 0.047, 0.066);
/// The square of the distance, in cells, within which pieces are lit alike.
const SAME_LIGHT: f32 = 18.0;

pub struct Army<'a> {
    looks: &'a [Look],
    ground: &'a Ground<'a>,
    /// Cells, and how much each counts as a piece of this colour.
    members: Vec<(usize, f32)>,
    scale: Vec3,
    forms: Forms,
}

impl<'a> Army<'a> {
    /// `any` is the forms of all pieces, since the colours of a set have one shape.
    pub fn learnt(looks: &'a [Look], ground: &'a Ground, members: Vec<(usize, f32)>, any: Forms) -> Self {
        let forms = any.wider(1.3).updated(6.0, members.iter().map(|&(at, weight)| (looks[at].form, weight)));
        let army = Self { looks, ground, members, scale: USUAL_SCALE, forms };
        let offs = army.members.iter().map(|&(at, weight)| ((looks[at].tone - army.nearby(at).0).abs(), weight));
        Self { scale: mean(offs, (USUAL_SCALE, 10.0)).max(USUAL_SCALE * 0.35), ..army }
    }

    /// The tone of its other pieces, of which the nearest count most; and the light that they stand in.
    fn nearby(&self, index: usize) -> (Tone, Tone) {
        let (mut tone, mut light, mut total) = (Tone::ZERO, Tone::ZERO, 0.0);
        for &(other, weight) in &self.members {
            let distance = place(self.looks[index].cell).distance_squared(place(self.looks[other].cell));
            let weight = if other == index { 1e-12 } else { weight / (SAME_LIGHT + distance).powi(2) };
            tone += self.looks[other].tone * weight;
            light += self.ground.surrounds[other].light * weight;
            total += weight;
        }
        (tone / total, light / total)
    }

    /// Where the board is lighter or darker, that may be its paint, the light or a glare.
    pub fn log_density(&self, index: usize) -> f32 {
        let (look, around) = (&self.looks[index], &self.ground.surrounds[index]);
        let (tone, light) = self.nearby(index);
        let change = (around.light - light) * 0.8;
        let expected = [tone, tone + change, glared(tone, self.ground.open_tone + light, change.x)];
        let likeness: f32 = expected.iter().map(|&expected| density(look.tone - expected, self.scale)).sum();
        // A piece that stands alone shows all of its outline.
        let scale = self.forms.scale * Vec2::new(0.5 + 0.8 * around.crowding, 1.0);
        let mean = self.forms.mean * Vec2::new(1.0 - 0.1 * around.crowding, 1.0);
        (likeness / 3.0).ln() + Forms { mean, scale }.log_density(look.form, true)
    }
}
