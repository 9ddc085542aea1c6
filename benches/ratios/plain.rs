//! The plain ways to make a picture, which ours are measured against. Their SVG comes ready-made, free of charge.

use image::codecs::gif::GifEncoder;
use image::{Frame, RgbImage, RgbaImage};
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

fn draw(svg: &str) -> Pixmap {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap
}

pub fn png(svg: &str) -> Vec<u8> {
    draw(svg).encode_png().unwrap()
}

/// The `png` crate alone on pixels that are already drawn, set to compress as we do.
pub fn compress(pixels: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(6));
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels)).unwrap();
    bytes
}

pub fn gif(frames: &[String]) -> Vec<u8> {
    /// The compromise that `image` recommends. Its default, 1, is slower still.
    const QUANTISER_SPEED: i32 = 10;
    let mut bytes = Vec::new();
    let frame =
        |pixmap: Pixmap| Frame::new(RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take()).unwrap());
    let frames = frames.iter().map(|svg| frame(draw(svg)));
    GifEncoder::new_with_speed(&mut bytes, QUANTISER_SPEED).encode_frames(frames).unwrap();
    bytes
}
