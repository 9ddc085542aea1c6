//! A photo's pixels, as they are seen once it is upright.

use std::io::Cursor;

use glam::{IVec2, Vec2};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};

use super::perspective::Perspective;
use crate::limits;
use crate::words::{Message, msg};

/// It stays as it is stored, since to turn it takes as long as to decode it.
pub struct Photo {
    stored: RgbImage,
    pub size: IVec2,
    /// Among the stored pixels: the upright photo's first, and a step to the right and a step down.
    first: i32,
    steps: IVec2,
}

/// The decoder fills a JPEG that is cut short with grey, and says nothing.
pub fn jpeg_is_whole(mut rest: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan may hold a thumbnail, with an end of its own.
    rest = &rest[2..];
    while let [0xff, marker @ ..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}

impl Photo {
    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        let format = match image::guess_format(bytes) {
            _ if bytes.len() > limits::PHOTO_MEGABYTES << 20 => {
                Err(msg!("limit-theme-file", limit = limits::PHOTO_MEGABYTES))
            }
            Ok(ImageFormat::Jpeg) if !jpeg_is_whole(bytes) => Err(msg!("photo-cut-short")),
            Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => Ok(format),
            _ if matches!(bytes.get(4..10), Some(b"ftyphe" | b"ftypmi" | b"ftypms")) => Err(msg!("photo-heic")),
            _ => Err(msg!("photo-format")),
        }?;
        let broken = |error: image::ImageError| msg!("photo-broken", reason = error.to_string());
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > limits::PHOTO_MEGAPIXELS as u64 * 1_000_000 {
            return Err(msg!("limit-photo", size = format!("{width}x{height}"), limit = limits::PHOTO_MEGAPIXELS));
        }
        let orientation = decoder.orientation().map_err(broken)?;
        Ok(Self::turned(DynamicImage::from_decoder(decoder).map_err(broken)?.into_rgb8(), orientation))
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
