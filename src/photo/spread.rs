//! How a measure varies among cells of one kind. Tails are long, so that one odd measure cannot decide a cell.

use std::ops::{Add, Div, Mul};

use glam::{Vec2, Vec3};

/// Against that of the outline, which it partly repeats.
const MOTTLING_WEIGHT: f32 = 0.7;

/// With a `prior` that counts as so many more values.
pub fn mean<T>(weighted: impl Iterator<Item = (T, f32)>, prior: (T, f32)) -> T
where
    T: Add<Output = T> + Mul<f32, Output = T> + Div<f32, Output = T>,
{
    let add = |(sum, total): (T, f32), (value, weight): (T, f32)| (sum + value * weight, total + weight);
    let (sum, total) = weighted.fold((prior.0 * prior.1, prior.1), add);
    sum / total
}

pub fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// Of a tone that is so far `off` the one expected: Student's t with four degrees of freedom, less its constant.
pub fn density(off: Vec3, scale: Vec3) -> f32 {
    let base = 1.0 + (off / scale).length_squared() / 4.0;
    1.0 / (base.powi(3) * base.sqrt() * scale.element_product())
}

/// Of a cell's form: the fit of its outline, and how mottled it is.
#[derive(Clone, Copy)]
pub struct Forms {
    pub mean: Vec2,
    pub scale: Vec2,
}

impl Forms {
    const LEAST_SCALE: Vec2 = Vec2::new(0.027, 0.2);

    /// This counts as `weight` cells beside those `seen`.
    pub fn updated(self, weight: f32, seen: impl Iterator<Item = (Vec2, f32)> + Clone) -> Self {
        let middle = mean(seen.clone(), (self.mean, weight / 5.0));
        let scale = mean(seen.map(|(form, weight)| ((form - middle).abs() * 1.1, weight)), (self.scale, weight));
        Self { mean: middle, scale: scale.max(Self::LEAST_SCALE) }
    }

    pub fn wider(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    /// No outline is too clear for a piece, and none too faint for an empty cell.
    pub fn log_density(&self, form: Vec2, is_piece: bool) -> f32 {
        let student = |off: f32, scale: f32, freedom: f32| {
            -(freedom + 1.0) / 2.0 * ((off / scale).powi(2) / freedom).ln_1p() - scale.ln()
        };
        let off = form - self.mean;
        student(if is_piece { off.x.min(0.0) } else { off.x.max(0.0) }, self.scale.x, 6.0)
            + MOTTLING_WEIGHT * student(off.y, self.scale.y, 4.0)
    }
}
