//! The author's own images: whether one is whole, its shape, and the size that is asked for.

use std::path::Path;

use image::ImageFormat::{Gif, Jpeg, Png, WebP};

use super::drawings::Drawing;
use crate::book::manuscript::{Extent, LocalImage};
use crate::files::has_extension;
use crate::limits;
use crate::raster::{self, Publishable, Turning};
use crate::scenario::notation::length::Length;
use crate::words::{Message, excerpt, msg};

/// The image as it may be published, and a warning if a part of it is left out.
pub fn read(path: &Path, bytes: &[u8]) -> Result<(LocalImage, Option<Message>), Message> {
    let name = path.display().to_string();
    let broken = || msg!("book-image-broken", path = name.as_str());
    match image::guess_format(bytes) {
        _ if bytes.len() > limits::PHOTO_MEGABYTES << 20 => {
            Err(msg!("limit-theme-file", limit = limits::PHOTO_MEGABYTES))
        }
        Ok(Gif | Jpeg | Png | WebP) => {
            let is_animated = raster::is_animated(bytes);
            let Publishable { bytes, format, shape } = Publishable::of(bytes, Turning::OnlyJpeg)?.ok_or_else(broken)?;
            let (extension, media_type) = (format.extensions_str()[0], format.to_mime_type());
            Ok((LocalImage { name, bytes, extension, media_type, shape: Some(shape), is_animated, uses: 0 }, None))
        }
        _ if has_extension(path, "svg") => {
            let Drawing { svg, shape, has_lost_link } = Drawing::read(bytes).ok_or_else(broken)?;
            let warning = has_lost_link.then(|| msg!("book-image-linked", path = name.as_str()));
            let (extension, media_type) = ("svg", Drawing::MEDIA_TYPE);
            Ok((
                LocalImage { name, bytes: svg.into(), extension, media_type, shape, is_animated: false, uses: 0 },
                warning,
            ))
        }
        _ => Err(msg!("book-bad-image")),
    }
}

/// Of `width=5mm` or `height=2cm`. With both, the width counts, so that the image keeps its shape.
pub fn extent(options: &str) -> Result<Option<Extent>, Message> {
    let extent = |option: &str| {
        let share = |text: &str| text.strip_suffix('%')?.parse::<f64>().ok().filter(|it| *it > 0.0 && *it <= 100.0);
        let extent = match option.split_once('=') {
            Some(("width", value)) => {
                share(value).map(Extent::Percent).or(Length::positive(value).map(|it| Extent::Width(it.on_paper())))
            }
            Some(("height", value)) => Length::positive(value).map(|it| Extent::Height(it.on_paper())),
            _ => None,
        };
        extent.ok_or_else(|| msg!("book-image-option", option = excerpt(option)))
    };
    let extents = options.split('&').filter(|option| !option.is_empty()).map(extent).collect::<Result<Vec<_>, _>>()?;
    Ok(extents.into_iter().min_by_key(|extent| matches!(extent, Extent::Height(_))))
}
