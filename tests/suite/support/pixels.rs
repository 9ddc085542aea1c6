//! Reads pictures back, with decoders that share no code with our writers.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};
use resvg::usvg;
use serde_json::Value;

/// The pieces' fills in the classic theme.
const FILLS: [(&str, [u8; 3]); 4] = [
    ("red", [0xb3, 0x26, 0x1e]),
    ("black", [0x2a, 0x2a, 0x30]),
    ("silver", [0xf1, 0xf3, 0xf6]),
    ("gold", [0xf2, 0xc2, 0x30]),
];

pub fn png(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().to_rgba8()
}

/// What a viewer shows after each frame, and for how many hundredths of a second.
pub fn gif(bytes: &[u8]) -> impl Iterator<Item = (RgbaImage, u32)> {
    GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().map(Result::unwrap).map(|frame| {
        let (milliseconds, divisor) = frame.delay().numer_denom_ms();
        (frame.into_buffer(), milliseconds / divisor / 10)
    })
}

pub fn delays(bytes: &[u8]) -> Vec<u32> {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    std::iter::from_fn(|| decoder.next_frame_info().unwrap().map(|frame| frame.delay.into())).collect()
}

pub fn tree(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap()
}

pub fn drawn_whole(svg: &str) -> RgbaImage {
    let tree = tree(svg);
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    RgbaImage::from_raw(size.width(), size.height(), pixmap.take()).unwrap()
}

/// How many pixels differ by more than `tolerance` in some channel.
pub fn unlike(a: &RgbaImage, b: &RgbaImage, tolerance: u8) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    let pairs = a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0);
    pairs.filter(|(a, b)| a != b && a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > tolerance)).count()
}

pub type Pieces = BTreeMap<String, &'static str>;

/// From `red c1 c2 silver d4`.
pub fn pieces(text: &str) -> Pieces {
    let mut colour = "";
    let mut pieces = Pieces::new();
    for word in text.split_whitespace() {
        match FILLS.iter().find(|(name, _)| *name == word) {
            Some((name, _)) => colour = name,
            None => drop(pieces.insert(word.to_owned(), colour)),
        }
    }
    pieces
}

/// From the `position` of a JSON report.
pub fn reported(position: &Value) -> Pieces {
    let army =
        |(name, _): (&'static str, _)| super::strings(&position[name]).into_iter().map(move |cell| (cell.into(), name));
    FILLS.into_iter().flat_map(army).collect()
}

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Board {
    /// One for each panel of a classic SVG.
    pub fn all_in(svg: &str) -> Vec<Self> {
        let document = roxmltree::Document::parse(svg).unwrap();
        let paper = document.descendants().find(|node| node.attribute("data-layer") == Some("paper")).unwrap();
        let boards = paper.children().filter(|node| node.attribute("fill") == Some("#eadfc4"));
        boards
            .map(|rect| ["x", "y", "width", "height"].map(|name| rect.attribute(name).unwrap().parse().unwrap()))
            .map(|[left, top, width, height]| Self { left, top, width, height })
            .collect()
    }

    /// The pieces seen, counting a1 from the bottom left of the picture.
    pub fn pieces(self, image: &RgbaImage, cell: u32) -> Pieces {
        let (cols, rows) = (self.width / cell, self.height / cell);
        let seen = |(col, row): (u32, u32)| {
            let (left, top) = (self.left + col * cell, self.top + (rows - 1 - row) * cell);
            let covered = |fill: [u8; 3]| {
                let pixels = (0..cell * cell).map(|index| image.get_pixel(left + index % cell, top + index / cell));
                pixels.filter(|pixel| pixel.0[..3] == fill).count() as u32
            };
            let (name, _) = FILLS.into_iter().find(|&(_, fill)| covered(fill) > cell * cell / 8)?;
            Some((format!("{}{}", char::from(b'a' + col as u8), row + 1), name))
        };
        (0..cols).flat_map(|col| (0..rows).map(move |row| (col, row))).filter_map(seen).collect()
    }
}
