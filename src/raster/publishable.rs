//! An image file without its place, owner, camera, thumbnails and comments.
//!
//! Each format lists what stays, so that whatever a future camera adds goes too. The compressed picture is copied as it is.

use std::io::Cursor;
use std::ops::Range;

use exif::experimental::Writer;
use exif::{Field, In, Tag, Value};
use image::codecs::gif::GifDecoder;
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat};
use img_parts::png::Png;
use img_parts::riff::RiffContent;
use img_parts::webp::{CHUNK_VP8X, WebP};
use img_parts::{Bytes, ImageEXIF, ImageICC};

use super::jpeg::{self, Segment};
use super::pixels::{self, EXIF_PREFIX, Raster};
use crate::words::Message;

/// The picture, its animation, its colours and its size on paper.
const PNG_CHUNKS: [&[u8; 4]; 14] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"acTL", b"fcTL", b"fdAT", b"sRGB", b"gAMA", b"cHRM", b"cICP",
    b"sBIT", b"pHYs",
];
const WEBP_CHUNKS: [&[u8; 4]; 7] = [b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];
const WEBP_HAS_XMP: u8 = 0b100;
/// What Typst takes for an image that names no resolution.
const USUAL_DPI: f64 = 72.0;

pub struct Publishable {
    pub bytes: Vec<u8>,
    pub format: ImageFormat,
    /// Its width over its height, once it is upright.
    pub shape: f64,
}

/// What a viewer can be trusted to turn upright. The rest is turned here, and saved as a PNG, which loses nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turning {
    OnlyJpeg,
    /// Within an SVG, a browser turns a photo and Typst does not.
    Never,
}

/// What a viewer needs beside the pixels.
struct Headers {
    exif: Option<Vec<u8>>,
    profile: Option<Vec<u8>>,
}

impl Publishable {
    /// None if it is broken or cut short. An error if it is too large.
    pub fn of(bytes: &[u8], turning: Turning) -> Result<Option<Self>, Message> {
        let Ok(decoder) = pixels::decoder(bytes) else { return Ok(None) };
        pixels::check_size(&decoder)?;
        Ok(Self::stripped(bytes, decoder, turning))
    }

    fn stripped(bytes: &[u8], mut decoder: impl ImageDecoder, turning: Turning) -> Option<Self> {
        let mut format = image::guess_format(bytes).ok()?;
        let (width, height) = decoder.dimensions();
        let exif = pixels::exif(&mut decoder);
        let orientation = pixels::orientation(&exif);
        let profile = decoder.icc_profile().ok().flatten().map(fit_for_pdf);
        let headers = Headers { exif: plain_exif(&exif, orientation), profile };
        let is_upright = orientation == Orientation::NoTransforms;
        let bytes = match format {
            ImageFormat::Jpeg if is_upright || turning == Turning::OnlyJpeg => of_jpeg(bytes, headers)?,
            ImageFormat::Gif => of_gif(bytes)?,
            _ if !is_upright => {
                format = ImageFormat::Png;
                let exif = plain_exif(&exif, Orientation::NoTransforms);
                of_png(&turned(bytes)?, Headers { exif, ..headers })?
            }
            // Only decoding shows that the end of a PNG or a WebP is missing.
            _ if DynamicImage::from_decoder(decoder).is_err() => return None,
            ImageFormat::Png => of_png(bytes, headers)?,
            _ => of_webp(bytes, headers)?,
        };
        let is_on_its_side = orientation.to_exif() > 4;
        let (across, down) = if is_on_its_side { (height, width) } else { (width, height) };
        Some(Self { bytes, format, shape: f64::from(across) / f64::from(down) })
    }
}

/// PDF knows profiles up to version 4.2, and Typst drops a later one in silence. Those add only what a reader may skip.
fn fit_for_pdf(mut profile: Vec<u8>) -> Vec<u8> {
    const MINOR_VERSION: usize = 9;
    const LATEST: u8 = 0x20;
    /// Zeros say that there is none.
    const CHECKSUM: Range<usize> = 84..100;
    if profile.len() >= CHECKSUM.end && profile[MINOR_VERSION] > LATEST {
        profile[MINOR_VERSION] = LATEST;
        profile[CHECKSUM].fill(0);
    }
    profile
}

/// New EXIF that says only which way is up, and how large the image is on paper. None if there is nothing to say.
fn plain_exif(old: &[u8], orientation: Orientation) -> Option<Vec<u8>> {
    let old = exif::Reader::new().read_raw(old.to_vec()).ok();
    let field = |tag, value| Field { tag, ifd_num: In::PRIMARY, value };
    let resolution = |tag| match &old.as_ref()?.get_field(tag, In::PRIMARY)?.value {
        Value::Rational(dots) if dots.first()?.to_f64() != USUAL_DPI => {
            Some(field(tag, Value::Rational(vec![dots[0]])))
        }
        _ => None,
    };
    let turning = (orientation != Orientation::NoTransforms)
        .then(|| field(Tag::Orientation, Value::Short(vec![orientation.to_exif().into()])));
    let fields =
        Vec::from_iter([turning, resolution(Tag::XResolution), resolution(Tag::YResolution)].into_iter().flatten());
    let (mut writer, mut new) = (Writer::new(), Cursor::new(Vec::new()));
    fields.iter().for_each(|field| writer.push_field(field));
    (!fields.is_empty() && writer.write(&mut new, false).is_ok()).then(|| new.into_inner())
}

fn turned(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    Raster::decode(bytes).ok()?.upright().write_to(&mut png, ImageFormat::Png).ok()?;
    Some(png.into_inner())
}

fn of_jpeg(bytes: &[u8], Headers { exif, profile }: Headers) -> Option<Vec<u8>> {
    const JFIF: u8 = 0xe0;
    const EXIF: u8 = 0xe1;
    const PROFILE: u8 = 0xe2;
    const ADOBE: u8 = 0xee;
    const LAST_APPLICATION: u8 = 0xef;
    const COMMENT: u8 = 0xfe;
    /// Its name, version and resolution. The size of a thumbnail follows.
    const JFIF_HEAD: usize = 12;
    /// A segment holds 64 KB, so a profile comes in numbered parts.
    const PROFILE_PART: usize = 65_519;
    let written = |marker: u8, contents: &[&[u8]]| {
        let contents = contents.concat();
        [&[0xff, marker], &(contents.len() as u16 + 2).to_be_bytes(), &contents[..]].concat()
    };
    let is_kept = |segment: &&Segment| match segment.marker {
        // It says whether the samples are RGB, YCbCr or inks.
        ADOBE => segment.contents().starts_with(b"Adobe"),
        JFIF..=LAST_APPLICATION | COMMENT => false,
        _ => true,
    };
    let segments = jpeg::segments(bytes)?;
    let jfif = segments.iter().find(|segment| segment.marker == JFIF && segment.contents().starts_with(b"JFIF\0"));
    let mut plain = jpeg::START_OF_IMAGE.to_vec();
    if let Some(head) = jfif.and_then(|jfif| jfif.contents().get(..JFIF_HEAD)) {
        plain.extend(written(JFIF, &[head, &[0, 0]]));
    }
    if let Some(exif) = exif {
        plain.extend(written(EXIF, &[EXIF_PREFIX, &exif]));
    }
    let parts = Vec::from_iter(profile.iter().flat_map(|profile| profile.chunks(PROFILE_PART)));
    for (part, number) in parts.iter().zip(1..=u8::MAX) {
        plain.extend(written(PROFILE, &[b"ICC_PROFILE\0", &[number, parts.len() as u8], part]));
    }
    segments.iter().filter(is_kept).for_each(|segment| plain.extend_from_slice(segment.bytes));
    Some(plain)
}

fn of_png(bytes: &[u8], Headers { exif, profile }: Headers) -> Option<Vec<u8>> {
    let mut png = Png::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    png.chunks_mut().retain(|chunk| PNG_CHUNKS.contains(&&chunk.kind()));
    png.set_icc_profile(profile.map(Bytes::from));
    png.set_exif(exif.map(Bytes::from));
    Some(png.encoder().bytes().into())
}

fn of_webp(bytes: &[u8], Headers { exif, profile }: Headers) -> Option<Vec<u8>> {
    let mut webp = WebP::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    webp.chunks_mut().retain(|chunk| WEBP_CHUNKS.contains(&&chunk.id()));
    // A decoder refuses a file whose header lists a part that is gone. img-parts keeps that list right for all but XMP.
    if let Some(header) = webp.chunks_mut().iter_mut().find(|chunk| chunk.id() == CHUNK_VP8X) {
        let mut fields = header.content().data()?.to_vec();
        *fields.first_mut()? &= !WEBP_HAS_XMP;
        *header.content_mut() = RiffContent::Data(fields.into());
    }
    webp.set_icc_profile(profile.map(Bytes::from));
    webp.set_exif(exif.map(Bytes::from));
    Some(webp.encoder().bytes().into())
}

/// The frames alone, still compressed.
fn of_gif(bytes: &[u8]) -> Option<Vec<u8>> {
    GifDecoder::new(Cursor::new(bytes)).ok()?.into_frames().try_for_each(|frame| frame.map(drop)).ok()?;
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut old = options.read_info(bytes).ok()?;
    let mut new = gif::Encoder::new(Vec::new(), old.width(), old.height(), old.global_palette().unwrap_or(&[])).ok()?;
    new.set_repeat(old.repeat()).ok()?;
    while let Some(frame) = old.read_next_frame().ok()? {
        new.write_lzw_pre_encoded_frame(frame).ok()?;
    }
    new.into_inner().ok()
}
