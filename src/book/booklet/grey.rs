//! A grey photo as a CMYK JPEG. Typst gives any other image a profile, by which a press makes its greys of four inks.

use image::Rgba;
use jpeg_encoder::{ColorType, Encoder};

use crate::raster::Raster;

/// JPEG tints a grey by so much.
const GREATEST_TINT: u8 = 4;
/// Nothing is thrown away, so a grey changes only by rounding.
const QUALITY: u8 = 100;

/// None if it has colours, is not made of pixels, or is to let coloured paper show through.
pub fn in_black_ink(bytes: &[u8], is_paper_white: bool) -> Option<Vec<u8>> {
    let image = Raster::decode(bytes).ok()?.in_srgb().upright();
    let inks = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
        let is_grey = alpha == 0 || red.abs_diff(green).max(green.abs_diff(blue)) <= GREATEST_TINT;
        let black = u16::from(u8::MAX - green) * u16::from(alpha) / u16::from(u8::MAX);
        (is_grey && (is_paper_white || alpha == u8::MAX)).then_some([0, 0, 0, black as u8])
    };
    let [width, height] = [image.width(), image.height()].map(|side| u16::try_from(side).ok());
    let (inks, mut jpeg) = (image.into_rgba8().pixels().map(inks).collect::<Option<Vec<[u8; 4]>>>()?, Vec::new());
    Encoder::new(&mut jpeg, QUALITY).encode(inks.as_flattened(), width?, height?, ColorType::Cmyk).ok()?;
    Some(jpeg)
}
