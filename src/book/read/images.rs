//! The author's own images: whether one is whole, its shape, and the size that is asked for.

use std::io::Cursor;
use std::path::Path;

use image::ImageFormat::{Gif, Jpeg, Png, WebP};
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::book::manuscript::{Extent, LocalImage};
use crate::files::has_extension;
use crate::limits;
use crate::photo::jpeg_is_whole;
use crate::scenario::notation::length::Length;
use crate::words::{Message, excerpt, msg};

pub fn read(path: &Path, bytes: Vec<u8>) -> Result<LocalImage, Message> {
    let broken = || msg!("book-image-broken", path = path.display().to_string());
    let (extension, media_type, shape) = match image::guess_format(&bytes) {
        _ if bytes.len() > limits::IMAGE_MEGABYTES << 20 => {
            return Err(msg!("limit-theme-file", limit = limits::IMAGE_MEGABYTES));
        }
        Ok(Jpeg) if !jpeg_is_whole(&bytes) => return Err(broken()),
        Ok(format @ (Gif | Jpeg | Png | WebP)) => {
            (format.extensions_str()[0], format.to_mime_type(), shape_of_pixels(&bytes, format).map_err(|_| broken())?)
        }
        _ if has_extension(path, "svg") => ("svg", "image/svg+xml", shape_of_svg(&bytes).ok_or_else(broken)?),
        _ => return Err(msg!("book-bad-image")),
    };
    Ok(LocalImage { name: path.display().to_string(), bytes, extension, media_type, shape, uses: 0 })
}

/// Only decoding shows that the end of a PNG, a GIF or a WebP is missing.
fn shape_of_pixels(bytes: &[u8], format: ImageFormat) -> ImageResult<Option<f64>> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let ((width, height), is_on_its_side) = (decoder.dimensions(), decoder.orientation()?.to_exif() > 4);
    let is_vast = u64::from(width) * u64::from(height) > limits::PICTURE_MEGAPIXELS as u64 * 1_000_000;
    match format {
        _ if is_vast || format == Jpeg => {}
        Gif => GifDecoder::new(Cursor::new(bytes))?.into_frames().try_for_each(|frame| frame.map(drop))?,
        _ => _ = image::DynamicImage::from_decoder(decoder)?,
    }
    Ok(Some((f64::from(width) / f64::from(height)).powi(if is_on_its_side { -1 } else { 1 })))
}

/// None if it is broken. One that is packed, or in another encoding, is left to whatever shows it.
fn shape_of_svg(bytes: &[u8]) -> Option<Option<f64>> {
    let Ok(text) = str::from_utf8(bytes) else { return Some(None) };
    let (mut depth, mut is_whole, mut sides, mut view) = (0, false, [None; 2], None);
    for token in Tokenizer::from(text) {
        match token.ok()? {
            Token::ElementStart { .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => {
                depth -= 1;
                is_whole = depth == 0;
            }
            Token::Attribute { local, value, .. } if depth == 1 => match local.as_str() {
                "width" | "height" => sides[usize::from(local == "height")] = length(&value),
                "viewBox" => {
                    view = Some(Vec::from_iter(value.split([' ', ',']).filter_map(|it| it.parse::<f64>().ok())))
                }
                _ => {}
            },
            _ => {}
        }
    }
    let stated = sides[0].zip(sides[1]).map(|(width, height)| width.on_paper() / height.on_paper());
    is_whole.then(|| stated.or(view.and_then(|view| Some(view.get(2)? / view.get(3)?))))
}

fn length(text: &str) -> Option<Length> {
    Length::parse(text).ok().filter(|length| length.on_paper() > 0.0)
}

/// Of `width=5mm` or `height=2cm`. With both, the width counts, so that the image keeps its shape.
pub fn extent(options: &str) -> Result<Option<Extent>, Message> {
    let extent = |option: &str| {
        let share = |text: &str| text.strip_suffix('%')?.parse::<f64>().ok().filter(|it| *it > 0.0 && *it <= 100.0);
        let extent = match option.split_once('=') {
            Some(("width", value)) => {
                share(value).map(Extent::Percent).or(length(value).map(|it| Extent::Width(it.on_paper())))
            }
            Some(("height", value)) => length(value).map(|it| Extent::Height(it.on_paper())),
            _ => None,
        };
        extent.ok_or_else(|| msg!("book-image-option", option = excerpt(option)))
    };
    let extents = options.split('&').filter(|option| !option.is_empty()).map(extent).collect::<Result<Vec<_>, _>>()?;
    Ok(extents.into_iter().min_by_key(|extent| matches!(extent, Extent::Height(_))))
}
