//! A photo's pixels, as they are seen once it is upright.

use glam::{IVec2, Vec2};
use image::metadata::Orientation;
use image::{ImageFormat, RgbImage};

use super::perspective::Perspective;
use crate::limits;
use crate::raster::Raster;
use crate::words::{Message, msg};

/// It stays as it is stored, since to turn it takes as long as to decode it.
pub struct Photo {
    stored: RgbImage,
    pub size: IVec2,
    /// Among the stored pixels: the upright photo's first, and a step to the right and a step down.
    first: i32,
    steps: IVec2,
}

impl Photo {
    /// Refuses what is no whole JPEG, PNG or WebP.
    pub fn decode(bytes: &[u8]) -> Result<Raster, Message> {
        match image::guess_format(bytes) {
            _ if bytes.len() > limits::PHOTO_MEGABYTES << 20 => {
                Err(msg!("limit-theme-file", limit = limits::PHOTO_MEGABYTES))
            }
            Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP) => Raster::decode(bytes),
            _ if matches!(bytes.get(4..10), Some(b"ftyphe" | b"ftypmi" | b"ftypms")) => Err(msg!("photo-heic")),
            _ => Err(msg!("photo-format")),
        }
    }

    pub fn new(raster: Raster) -> Self {
        Self::turned(raster.pixels.into_rgb8(), raster.orientation)
    }

    fn turned(stored: RgbImage, orientation: Orientation) -> Self {
        let size = IVec2::new(stored.width() as i32, stored.height() as i32);
        let (right, down) = (1, size.x);
        let (size, steps) = match orientation {
            Orientation::NoTransforms => (size, [right, down]),
            Orientation::FlipHorizontal => (size, [-right, down]),
            Orientation::FlipVertical => (size, [right, -down]),
            Orientation::Rotate180 => (size, [-right, -down]),
            Orientation::Rotate90FlipH => (IVec2::new(size.y, size.x), [down, right]),
            Orientation::Rotate90 => (IVec2::new(size.y, size.x), [-down, right]),
            Orientation::Rotate270 => (IVec2::new(size.y, size.x), [down, -right]),
            Orientation::Rotate270FlipH => (IVec2::new(size.y, size.x), [-down, -right]),
        };
        let steps = IVec2::from(steps);
        Self { stored, size, first: -steps.min(IVec2::ZERO).dot(size - 1), steps }
    }

    pub fn holds(&self, pixel: Vec2) -> bool {
        pixel.cmpge(Vec2::ZERO).all() && pixel.cmple(self.size.as_vec2()).all()
    }

    /// The colour of a small square of the board. Past the photo's edge it is that of the edge.
    pub fn mean(&self, perspective: &Perspective, middle: Vec2, side: f32) -> [u8; 3] {
        let (colours, mut sum) = (self.stored.as_raw().as_chunks::<3>().0, [2; 3]);
        for within in [(-0.375, -0.125), (-0.125, 0.375), (0.125, -0.375), (0.375, 0.125)] {
            let pixel = perspective.pixel(middle + Vec2::from(within) * side).as_ivec2();
            let colour = colours[(self.first + pixel.clamp(IVec2::ZERO, self.size - 1).dot(self.steps)) as usize];
            sum.iter_mut().zip(colour).for_each(|(sum, level)| *sum += u16::from(level));
        }
        sum.map(|sum| (sum / 4) as u8)
    }
}
