//! An author's image as pixels, turned as the camera was held.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};

pub fn decode(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let (orientation, mut image) = (decoder.orientation()?, DynamicImage::from_decoder(decoder)?);
    image.apply_orientation(orientation);
    Ok(image)
}
