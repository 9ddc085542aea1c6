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
    usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap()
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
            let (name, _) = FILLS.into_iter().find(|&(_, fill)| covered(fill) > cell * cell / 12)?;
            Some((format!("{}{}", char::from(b'a' + col as u8), row + 1), name))
        };
        (0..cols).flat_map(|col| (0..rows).map(move |row| (col, row))).filter_map(seen).collect()
    }
}

pub fn layer<'a>(tree: &'a usvg::Tree, name: &str) -> Option<&'a usvg::Group> {
    fn find<'a>(group: &'a usvg::Group, prefix: &str) -> Option<&'a usvg::Group> {
        let mut groups = group
            .children()
            .iter()
            .filter_map(|node| if let usvg::Node::Group(inner) = node { Some(inner) } else { None });
        if group.id().starts_with(prefix) { Some(group) } else { groups.find_map(|inner| find(inner, prefix)) }
    }
    find(tree.root(), &format!("{name}-"))
}

/// Reads the lines of one layer back from their outlines, from left to right.
pub fn text_of(svg: &str, layer: &str) -> String {
    use rustybuzz::ttf_parser::Face;
    /// Our fonts' letters and their widths, by their outlines.
    static LETTERS: std::sync::LazyLock<BTreeMap<Vec<i32>, (char, f32)>> = std::sync::LazyLock::new(|| {
        let faces = [dejavu::sans::regular(), dejavu::sans::bold()].map(|bytes| Face::parse(bytes, 0).unwrap());
        let known = || ('!'..='~').chain("×—†‡§′·אבג".chars()).chain('А'..='ё');
        let letter = |face: &Face, c: char| {
            let (glyph, mut outline) = (face.glyph_index(c)?, Outline(Vec::new(), [0, 0]));
            face.outline_glyph(glyph, &mut outline)?;
            Some((outline.0, (c, f32::from(face.glyph_hor_advance(glyph)?))))
        };
        faces.iter().flat_map(|face| known().rev().filter_map(|c| letter(face, c))).collect()
    });
    let document = roxmltree::Document::parse(svg).unwrap();
    let by_id: BTreeMap<&str, _> =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let group = document.descendants().filter(|node| node.attribute("data-layer") == Some(layer));
    let mut text = String::new();
    for line in group
        .flat_map(|group| group.children())
        .filter(|line| line.has_attribute("transform") && line.has_attribute("fill"))
    {
        let (mut pen, mut read) = (None, String::new());
        for glyph in line.children() {
            let data = by_id[&glyph.attributes().next().unwrap().value()[1..]].attribute("d").unwrap();
            let numbers = data.replace('-', " -").replace(char::is_alphabetic, " ");
            let key: Vec<i32> = numbers.split_whitespace().map(|number| number.parse().unwrap()).collect();
            let ((c, advance), x) = (
                LETTERS.get(&key).copied().unwrap_or(('?', 2000.0)),
                glyph.attribute("x").unwrap().parse::<f32>().unwrap(),
            );
            read.extend(pen.replace(x + advance).filter(|pen| x > pen + 300.0).map(|_| ' ').into_iter().chain([c]));
        }
        text.extend(in_its_script(&read).chain(['\n']));
    }
    text
}

/// Some Russian letters have the outlines of Latin ones, and are read as those at first.
fn in_its_script(line: &str) -> impl Iterator<Item = char> {
    let twins = || "ABEKMHOPCTXaeopcyx".chars().zip("АВЕКМНОРСТХаеорсух".chars());
    let is_russian = line.contains(|c| ('А'..='ё').contains(&c));
    line.chars().map(move |c| twins().find(|twin| is_russian && twin.0 == c).map_or(c, |twin| twin.1))
}

/// An outline's numbers: where each part starts, and each later point from the pen, y downwards.
struct Outline(Vec<i32>, [i32; 2]);

impl Outline {
    fn add(&mut self, from: [i32; 2], points: &[[f32; 2]]) {
        for [x, y] in points {
            self.1 = [x.round() as i32, -y.round() as i32];
            self.0.extend([self.1[0] - from[0], self.1[1] - from[1]]);
        }
    }
}

impl rustybuzz::ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add([0, 0], &[[x, y]])
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.add(self.1, &[[x, y]])
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add(self.1, &[[x1, y1], [x, y]])
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(self.1, &[[x1, y1], [x2, y2], [x, y]])
    }
    fn close(&mut self) {}
}
