//! An image as pixels, with what says which way is up and what its colours mean.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

use super::jpeg;
use crate::limits;
use crate::words::{Message, msg};

/// A JPEG has it before its EXIF. Some programs put it into a WebP or a PNG too, where it does not belong.
pub const EXIF_PREFIX: &[u8] = b"Exif\0\0";
const PIXELS_AT_ONCE: usize = 4096;

/// It stays as it is stored until asked, since turning or converting a photo takes as long as decoding it.
pub struct Raster {
    pub pixels: DynamicImage,
    pub orientation: Orientation,
    profile: Option<Vec<u8>>,
}

pub fn broken(error: ImageError) -> Message {
    msg!("photo-broken", reason = error.to_string())
}

/// It has read the file's head, and no pixels yet.
pub fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Message> {
    let format = image::guess_format(bytes).map_err(broken)?;
    if format == ImageFormat::Jpeg && jpeg::segments(bytes).is_none() {
        return Err(msg!("photo-cut-short"));
    }
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)
}

pub fn check_size(decoder: &impl ImageDecoder) -> Result<(), Message> {
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PHOTO_MEGAPIXELS as u64 * 1_000_000 {
        return Err(msg!("limit-photo", size = format!("{width}x{height}"), limit = limits::PHOTO_MEGAPIXELS));
    }
    Ok(())
}

/// Empty if there is none.
pub fn exif(decoder: &mut impl ImageDecoder) -> Vec<u8> {
    let chunk = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    chunk.strip_prefix(EXIF_PREFIX).unwrap_or(&chunk).to_vec()
}

pub fn orientation(exif: &[u8]) -> Orientation {
    Orientation::from_exif_chunk(exif).unwrap_or(Orientation::NoTransforms)
}

impl Raster {
    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        let mut decoder = decoder(bytes)?;
        check_size(&decoder)?;
        let orientation = orientation(&exif(&mut decoder));
        let profile = decoder.icc_profile().ok().flatten();
        Ok(Self { pixels: DynamicImage::from_decoder(decoder).map_err(broken)?, orientation, profile })
    }

    /// Quickly made smaller, but left twice as large as `side` for a finer filter, which would need far more memory.
    pub fn reduced_for(self, side: u32) -> Self {
        let is_large = self.pixels.width().max(self.pixels.height()) > 4 * side;
        if is_large { Self { pixels: self.pixels.thumbnail(2 * side, 2 * side), ..self } } else { self }
    }

    /// A profile that cannot be read, or that is not for such pixels, is passed over, as viewers do.
    pub fn in_srgb(mut self) -> Self {
        let Some(profile) = self.profile.take().and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok()) else {
            return self;
        };
        let has_alpha = self.pixels.color().has_alpha();
        let layout = if has_alpha { Layout::Rgba } else { Layout::Rgb };
        let (stored, channels) = match profile.color_space {
            DataColorSpace::Rgb => (layout, &[0, 1, 2, 3][..layout.channels()]),
            DataColorSpace::Gray if has_alpha => (Layout::GrayAlpha, &[0, 3][..]),
            DataColorSpace::Gray => (Layout::Gray, &[0][..]),
            _ => return self,
        };
        let srgb = ColorProfile::new_srgb();
        let Ok(transform) = profile.create_transform_8bit(stored, &srgb, layout, TransformOptions::default()) else {
            return self;
        };
        let convert = |samples: &mut [u8]| {
            for run in samples.chunks_mut(PIXELS_AT_ONCE * layout.channels()) {
                let pixels = run.chunks(layout.channels());
                let source = Vec::from_iter(pixels.flat_map(|pixel| channels.iter().map(|&channel| pixel[channel])));
                // It fails only if the two differ in their number of pixels.
                let _ = transform.transform(&source, run);
            }
        };
        let pixels = if has_alpha {
            let mut pixels = self.pixels.into_rgba8();
            convert(&mut pixels);
            pixels.into()
        } else {
            let mut pixels = self.pixels.into_rgb8();
            convert(&mut pixels);
            pixels.into()
        };
        Self { pixels, ..self }
    }

    pub fn upright(mut self) -> DynamicImage {
        self.pixels.apply_orientation(self.orientation);
        self.pixels
    }
}

/// Whether a GIF, a PNG or a WebP has more than one frame.
pub fn is_animated(bytes: &[u8]) -> bool {
    let file = Cursor::new(bytes);
    match image::guess_format(bytes) {
        Ok(ImageFormat::Gif) => gif::Decoder::new(file)
            .is_ok_and(|mut frames| (0..2).all(|_| frames.next_frame_info().is_ok_and(|frame| frame.is_some()))),
        Ok(ImageFormat::Png) => PngDecoder::new(file).and_then(|png| png.is_apng()).unwrap_or(false),
        Ok(ImageFormat::WebP) => WebPDecoder::new(file).is_ok_and(|webp| webp.has_animation()),
        _ => false,
    }
}
