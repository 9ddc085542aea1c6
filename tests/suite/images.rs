//! The author's images are published alone: with no metadata, upright, in their true colours, and with no loss.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use img_parts::png::{Png, PngChunk};
use img_parts::riff::{RiffChunk, RiffContent};
use img_parts::webp::WebP;
use img_parts::{Bytes, DynImage, ImageEXIF, ImageICC};

use crate::support::{Desk, Run, pixels};

/// What the samples of `display-p3.jpg` say, and what they mean.
const STORED_RED: [u8; 3] = [200, 48, 37];
const TRUE_RED: [u8; 3] = [220, 20, 20];
const BLUE: [u8; 3] = [0, 0, 200];

fn desk() -> Desk {
    Desk::copy_of("tests/data/safety")
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn is_near(pixel: &[u8], colour: [u8; 3]) -> bool {
    pixel.iter().zip(colour).all(|(level, wanted)| level.abs_diff(wanted) <= 5)
}

fn parts(bytes: Vec<u8>) -> DynImage {
    DynImage::from_bytes(bytes.into()).unwrap().unwrap()
}

/// 120 by 80 and red, with a blue corner at the top left.
fn picture() -> RgbImage {
    RgbImage::from_fn(120, 80, |x, y| Rgb(if x < 40 && y < 40 { BLUE } else { STORED_RED }))
}

/// With the place and owner of `table.jpg`, the profile of `display-p3.jpg`, and the format's own kinds of notes.
fn from_a_phone(format: ImageFormat) -> Vec<u8> {
    let (desk, mut bytes) = (desk(), Cursor::new(Vec::new()));
    picture().write_to(&mut bytes, format).unwrap();
    let mut image = parts(bytes.into_inner());
    image.set_exif(parts(desk.bytes("table.jpg")).exif());
    image.set_icc_profile(parts(desk.bytes("display-p3.jpg")).icc_profile());
    let (bytes, secret) = (image.encoder().bytes(), Bytes::from_static(b"Author\0SECRET"));
    match format {
        ImageFormat::Png => {
            let mut png = Png::from_bytes(bytes).unwrap();
            png.chunks_mut().insert(1, PngChunk::new(*b"tEXt", secret));
            [&png.encoder().bytes()[..], b"SECRET"].concat()
        }
        ImageFormat::WebP => {
            let mut webp = WebP::from_bytes(bytes).unwrap();
            webp.chunks_mut().push(RiffChunk::new(*b"XMP ", RiffContent::Data(secret)));
            let mut bytes = webp.encoder().bytes().to_vec();
            // The header's flag for XMP.
            bytes[20] |= 4;
            bytes
        }
        // A comment before the picture and one after it, and then a second picture, as for HDR.
        _ => {
            let (comment, end) = (b"\xff\xfe\0\x08SECRET", bytes.len() - 2);
            [&bytes[..2], comment, &bytes[2..end], comment, &bytes[end..], &desk.bytes("table.jpg")].concat()
        }
    }
}

/// The one image of a page, which the folder of a `.typ` must have too.
fn published(name: &str, bytes: &[u8]) -> (Vec<u8>, Run) {
    let desk = Desk::new().with(name, bytes).with("a.md", format!("Text ![]({name})"));
    let run = desk.batog("book a.md -o a.html").exits(0);
    desk.batog("book a.md -o a.typ").exits(0);
    let page = desk.text("a.html");
    let address = page.split_once("<img src=\"").unwrap().1.split('"').next().unwrap();
    let image = BASE64_STANDARD.decode(address.split_once("base64,").unwrap().1).unwrap();
    assert!(image == desk.bytes(&format!("a-figures/{}", desk.names("a-figures")[1])));
    (image, run)
}

fn as_seen(bytes: &[u8]) -> RgbImage {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format().unwrap().into_decoder().unwrap();
    let (orientation, mut image) = (decoder.orientation().unwrap(), DynamicImage::from_decoder(decoder).unwrap());
    image.apply_orientation(orientation);
    image.into_rgb8()
}

/// EXIF that says only to turn a quarter clockwise.
const QUARTER_TURN: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

fn on_its_side(format: ImageFormat) -> Vec<u8> {
    let mut image = parts(from_a_phone(format));
    image.set_exif(Some(QUARTER_TURN.into()));
    image.encoder().bytes().into()
}

#[test]
fn a_photo_keeps_its_pixels_and_its_profile_and_nothing_else() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let photo = from_a_phone(format);
        let (image, _) = published(&format!("a.{}", format.extensions_str()[0]), &photo);
        assert!(holds(&photo, b"SECRETOWNER") && !holds(&image, b"SECRET"), "{format:?}");
        assert!(as_seen(&image) == as_seen(&photo), "{format:?}");
        let [old, new] = [photo, image].map(parts);
        assert!(new.exif().is_none() && new.icc_profile().unwrap()[128..] == old.icc_profile().unwrap()[128..]);
    }
}

#[test]
fn a_photo_on_its_side_is_upright_and_a_jpeg_is_not_recoded_for_it() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let photo = on_its_side(format);
        let (image, _) = published("a.img", &photo);
        let seen = as_seen(&image);
        assert!(seen.dimensions() == (80, 120) && is_near(&seen.get_pixel(70, 10).0, BLUE), "{format:?}");
        assert!(seen == as_seen(&photo) && parts(image.clone()).icc_profile().is_some(), "{format:?}");
        assert_eq!(parts(image).exif().is_some(), format == ImageFormat::Jpeg);
    }
    assert_eq!(as_seen(&published("a.webp", &desk().bytes("turned.webp")).0).dimensions(), (400, 300));
}

#[test]
fn a_scan_keeps_its_size_on_paper() {
    // 300 dots an inch across.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x1a\0\x05\0\0\0\x01\0\0\0\x1a\0\0\0\0\0\0\x01\x2c\0\0\0\x01";
    let mut scan = parts(desk().bytes("table.jpg"));
    scan.set_exif(Some(exif[..].into()));
    let kept = parts(published("a.jpg", &scan.encoder().bytes()).0).exif().unwrap();
    let kept = exif::Reader::new().read_raw(kept.into()).unwrap();
    assert_eq!(kept.get_field(exif::Tag::XResolution, exif::In::PRIMARY).unwrap().display_value().to_string(), "300");
}

#[test]
fn a_gif_keeps_its_frames_and_loses_its_comments() {
    let mut encoder = gif::Encoder::new(Vec::new(), 120, 80, &[]).unwrap();
    encoder.write_raw_extension(gif::Extension::Comment.into(), &[b"SECRET"]).unwrap();
    for frame in [picture(), image::imageops::rotate180(&picture())] {
        encoder.write_frame(&gif::Frame { delay: 50, ..gif::Frame::from_rgb(120, 80, &frame) }).unwrap();
    }
    let animation = encoder.into_inner().unwrap();
    let (image, _) = published("a.gif", &animation);
    assert!(!holds(&image, b"SECRET") && pixels::gif(&image).eq(pixels::gif(&animation)));
}

#[test]
fn a_drawing_keeps_what_is_drawn_however_it_is_saved() {
    let inside = on_its_side(ImageFormat::Jpeg);
    let svg = |encoding: &str| {
        format!(
            r##"<?xml version="1.0" encoding="{encoding}"?><!-- SECRET --><?xpacket SECRET?>
<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns;" xmlns:l="http://www.w3.org/1999/xlink" xmlns:ink="http://www.inkscape.org/namespaces/inkscape"
 viewBox="0 0 9 9" ink:export-filename="/home/SECRET/a.png" content="SECRET"><title>SECRET</title><metadata>SECRET</metadata>
<g style="display: none"><text>SECRET</text></g><g display="none"><path id="p"/></g><use href="#p"/>
<ink:page>SECRET</ink:page><text id="t" data-name="SECRET">Таран &amp; <tspan>"wall"</tspan></text><use l:href="#t"/>
<image href="data:image/jpeg;base64,{}"/><image l:href="file:///home/SECRET/b.png"/></svg>"##,
            BASE64_STANDARD.encode(&inside)
        )
    };
    let mut packed = flate2::GzBuilder::new().filename("SECRET").write(Vec::new(), flate2::Compression::fast());
    packed.write_all(svg("UTF-8").as_bytes()).unwrap();
    for saved in [
        svg("UTF-8").into_bytes(),
        encoding_rs::WINDOWS_1251.encode(&svg("windows-1251")).0.into(),
        format!("\u{feff}{}", svg("UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        packed.finish().unwrap(),
    ] {
        let (image, run) = published("a.svg", &saved);
        run.says("a part of a.svg is left out").says("a.md:1");
        let text = String::from_utf8(image).unwrap();
        let document = roxmltree::Document::parse(&text).unwrap();
        assert!(!text.contains("SECRET") && text.contains(r#"<path id="p">"#) && text.contains(r##"xlink:href="#t""##));
        assert_eq!(
            String::from_iter(document.descendants().filter_map(|it| it.is_text().then(|| it.text())?)).trim(),
            r#"Таран & "wall""#
        );
        let address = document
            .descendants()
            .find_map(|node| node.attribute("href").filter(|it| it.starts_with("data:")))
            .unwrap();
        let photo = BASE64_STANDARD.decode(address.split_once(',').unwrap().1).unwrap();
        assert!(
            !holds(&photo, b"SECRET")
                && pixels::png(&photo).dimensions() == (80, 120)
                && as_seen(&photo) == as_seen(&inside)
        );
    }
}

#[test]
fn a_film_shows_true_colours_and_stands_a_photo_upright() {
    let last_frame = |name: &str| {
        let desk = desk().with("a.md", format!("![]({name})"));
        desk.batog("book a.md -o a.gif --canvas 400x400 --motion off").exits(0);
        pixels::gif(&desk.bytes("a.gif")).last().unwrap().0
    };
    assert!(is_near(&last_frame("display-p3.jpg").get_pixel(200, 200).0, TRUE_RED));
    // Upright, it is wider than high, with its red band along the top.
    let frame = last_frame("turned.webp");
    let is_red = |&(_, _, pixel): &(u32, u32, &image::Rgba<u8>)| pixel[0] > 150 && pixel[1] < 80;
    let band = Vec::from_iter(frame.enumerate_pixels().filter(is_red));
    assert!(band.len() > 5000 && band.iter().all(|&(_, y, _)| y < 130));
}

#[test]
fn an_image_past_the_limit_is_refused_by_its_header() {
    let mut huge = desk().bytes("display-p3.jpg");
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[60_000u16, 60_000].map(u16::to_be_bytes).concat());
    let desk = Desk::new().with("a.jpg", huge).with("a.md", "![](a.jpg)");
    for output in ["a.html", "a.pdf", "a.gif"] {
        desk.batog(&format!("book a.md -o {output}")).exits(2).says("60000x60000 pixels").says("a.md:1");
    }
}

#[test]
#[ignore = "needs Typst, Poppler and qpdf"]
fn a_pdf_has_the_same_jpeg_upright_in_true_colours_and_with_no_metadata() {
    let desk = desk().with("side.jpg", on_its_side(ImageFormat::Jpeg)).with("a.png", from_a_phone(ImageFormat::Png));
    desk.write("a.md", "![](side.jpg?width=40mm)\n\n![](a.png?width=40mm)\n\n![](table.jpg?width=9mm)");
    desk.batog("book a.md -o a.pdf").exits(0);
    desk.printed("qpdf --qdf --object-streams=disable a.pdf plain.pdf");
    let (pdf, photo) = (desk.bytes("plain.pdf"), desk.bytes("table.jpg"));
    assert!(!holds(&pdf, b"SECRET") && holds(&pdf, &photo[photo.len() - 1000..]));
    // A pixel to the millimetre. The margin is 13 mm, and the first photo is 60 mm high.
    desk.printed("pdftocairo -png -r 25.4 -singlefile a.pdf page");
    let page = pixels::png(&desk.bytes("page.png"));
    assert!(page.get_pixel(45, 20)[2] > 150 && is_near(&page.get_pixel(20, 20).0, TRUE_RED));
    assert!(is_near(&page.get_pixel(45, 98).0, TRUE_RED));
}

#[cfg(unix)]
#[test]
fn a_typst_that_is_too_old_is_named() {
    let script = "#!/bin/sh\n[ \"$1\" = --version ] && echo \"typst $VERSION (8ace67d9)\" || { echo no such thing >&2; exit 1; }";
    let desk = Desk::new().with("script", script).with("a.md", "Text").with("b.md", "---\nbleed: 3mm\n---\nText");
    desk.printed("install script typst");
    for (version, book, words) in [
        ("0.13.1", "a.md", "needs Typst 0.14 or later"),
        ("0.14.2", "b.md", "needs Typst 0.15 or later"),
        ("0.14.2", "a.md", "no such thing"),
    ] {
        let mut command = desk.command(&format!("book {book} -o a.pdf"));
        Run::of(command.env("PATH", desk.path("")).env("VERSION", version)).exits(2).says(words);
    }
    desk.batog("book b.md -o b.typ").exits(0);
    assert!(desk.text("b.typ").contains("#assert(sys.version >= version(0, 15)"));
}
