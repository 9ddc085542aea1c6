//! From places on the board to pixels of the photo. A place is counted in cells, from the centre of a1.

use glam::{Mat3, Vec2, Vec3};

/// Of the largest turn at a corner: any less, and three corners are in a line.
const LEAST_TURN: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Perspective(Mat3);

/// Takes the three axes to the first three points, and their sum to the fourth.
fn frame(points: [Vec2; 4]) -> Option<Mat3> {
    let [a, b, c, d] = points.map(|point| point.extend(1.0));
    let turns = [(a, b, c), (a, b, d), (a, c, d), (b, c, d)].map(|(a, b, c)| (b - a).cross(c - a).z.abs());
    let largest = turns.into_iter().fold(0.0, f32::max);
    let axes = Mat3::from_cols(a, b, c);
    turns.iter().all(|&turn| turn > LEAST_TURN * largest).then(|| axes * Mat3::from_diagonal(axes.inverse() * d))
}

impl Perspective {
    pub fn is_possible(points: [Vec2; 4]) -> bool {
        frame(points).is_some()
    }

    /// None if no camera could see the places so.
    pub fn through(places: [Vec2; 4], pixels: [Vec2; 4]) -> Option<Self> {
        let whole = Self(frame(pixels)? * frame(places)?.inverse());
        places.iter().all(|&place| whole.is_before_camera(place)).then_some(whole)
    }

    fn projected(&self, place: Vec2) -> Vec3 {
        self.0 * place.extend(1.0)
    }

    pub fn is_before_camera(&self, place: Vec2) -> bool {
        self.projected(place).z > 0.0
    }

    pub fn pixel(&self, place: Vec2) -> Vec2 {
        let projected = self.projected(place);
        projected.truncate() / projected.z
    }

    /// Rows go up and pixels down, so a true view turns the plane over.
    pub fn is_mirrored(&self) -> bool {
        self.0.determinant() > 0.0
    }

    /// The pixels that a cell's longer side takes there.
    pub fn cell_pixels(&self, place: Vec2) -> f32 {
        [Vec2::X, Vec2::Y]
            .map(|side| self.pixel(place + side).distance(self.pixel(place)))
            .into_iter()
            .fold(0.0, f32::max)
    }
}
