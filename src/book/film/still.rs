//! An author's image as a film shows it: whole, and as large as fits.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageFormat;
use image::imageops::FilterType;

use crate::book::manuscript::LocalImage;
use crate::picture::scene::model::{Body, Placed, Rect, Shape};
use crate::picture::style::artwork::Artwork;
use crate::raster::{self, Raster};
use crate::words::{Message, msg};

pub fn placed(image: &LocalImage, room: Rect) -> Result<Placed, Message> {
    let drawn = match image.extension {
        "svg" => drawing(image, room),
        _ => pixels(&image.bytes, room),
    };
    let (markup, width, height) = drawn.map_err(|why| msg!("in-file", file = image.name.as_str(), reason = why))?;
    let corner = (room.left + (room.width() - width) / 2, room.top + (room.height() - height) / 2);
    Ok(Placed::new(Shape::new(Rect::new(0, 0, width, height), Body::Markup(markup)), corner))
}

fn drawing(image: &LocalImage, room: Rect) -> Result<(String, i32, i32), Message> {
    let artwork = Artwork::read(&image.bytes)?;
    let width = (room.width() as f32).min(room.height() as f32 * artwork.shape());
    let height = width / artwork.shape();
    let markup = artwork.markup(width.max(height), 0);
    let moved = format!(r#"<g transform="translate({} {})">{markup}</g>"#, width / 2.0, height / 2.0);
    Ok((moved, width.ceil() as i32, height.ceil() as i32))
}

/// Prepared here, since resvg reads neither EXIF nor colour profiles, and does not scale far down smoothly.
fn pixels(bytes: &[u8], room: Rect) -> Result<(String, i32, i32), Message> {
    let (width, height) = (room.width() as u32, room.height() as u32);
    let picture = Raster::decode(bytes)?.reduced_for(width.max(height)).in_srgb().upright();
    let fitted = picture.resize(width, height, FilterType::CatmullRom).into_rgba8();
    let (mut png, (width, height)) = (Vec::new(), fitted.dimensions());
    fitted.write_to(&mut Cursor::new(&mut png), ImageFormat::Png).map_err(raster::broken)?;
    let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    Ok((format!(r#"<image width="{width}" height="{height}" xlink:href="{address}"/>"#), width as i32, height as i32))
}
