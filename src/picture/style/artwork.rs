//! A piece that the user has drawn.
//!
//! Only what usvg understood is written out again, so no script, style sheet or link comes along.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use resvg::usvg::{self, roxmltree};
use rustc_hash::{FxBuildHasher, FxHashSet};
use tiny_skia::{Pixmap, Transform};

use crate::picture::scene::rgb::Rgb;
use crate::words::{Message, msg};

/// Stands before every id until the piece is given a size.
const ID_PREFIX: &str = "batog-artwork-";
const MOST_COLOURS: usize = 20;
const SAMPLE_PIXELS: u32 = 48;
/// The parser descends by recursion.
const MOST_DEPTH: usize = 200;

#[derive(Clone, Debug)]
pub struct Artwork {
    elements: String,
    size: usvg::Size,
    /// The commonest, for a GIF's palette.
    pub colours: Vec<Rgb>,
}

impl Artwork {
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let bad = |reason: &dyn std::fmt::Display| msg!("bad-svg", reason = reason.to_string());
        let text = std::str::from_utf8(bytes).map_err(|error| bad(&error))?;
        if depth(text) > MOST_DEPTH {
            return Err(msg!("limit-nesting", limit = MOST_DEPTH));
        }
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| bad(&error))?;
        for node in document.descendants() {
            let line = || document.text_pos_at(node.range().start).row as usize;
            let leads_outside = node.attributes().any(|link| link.name() == "href" && !link.value().starts_with('#'));
            match node.tag_name().name() {
                "text" | "foreignObject" => return Err(msg!("svg-has-text", line = line())),
                "image" | "feImage" | "use" if leads_outside => return Err(msg!("svg-has-image", line = line())),
                _ => {}
            }
        }
        let image_href_resolver =
            usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _| None), resolve_string: Box::new(|_, _| None) };
        let options = usvg::Options { image_href_resolver, ..Default::default() };
        let tree = usvg::Tree::from_xmltree(&document, &options).map_err(|error| bad(&error))?;
        let colours = commonest_colours(&tree).ok_or_else(|| msg!("svg-is-empty"))?;
        let options =
            usvg::WriteOptions { id_prefix: Some(ID_PREFIX.into()), indent: usvg::Indent::None, ..Default::default() };
        let written = tree.to_string(&options);
        let elements = written.split_once('>').map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"));
        Ok(Self { elements: elements.to_owned(), size: tree.size(), colours })
    }

    /// Fitted into a square `side` wide around the origin. `copy` tells its ids from those of its other copies in a picture.
    pub fn markup(&self, side: f32, copy: i32) -> String {
        let prefix = format!("a{:08x}-{copy}-", FxBuildHasher.hash_one(&self.elements) as u32);
        let (width, height, corner) = (self.size.width(), self.size.height(), -side / 2.0);
        let elements = self.elements.replace(ID_PREFIX, &prefix);
        format!(
            r#"<svg x="{corner}" y="{corner}" width="{side}" height="{side}" viewBox="0 0 {width} {height}">{elements}</svg>"#
        )
    }
}

fn depth(text: &str) -> usize {
    let change = |tag: &str| match tag.split('>').next().unwrap_or_default() {
        tag if tag.starts_with('/') => -1,
        tag => isize::from(!tag.ends_with('/') && !tag.starts_with(['!', '?'])),
    };
    let depths = text.split('<').skip(1).scan(0, |depth, tag| {
        *depth += change(tag);
        Some(depth.unsigned_abs())
    });
    depths.max().unwrap_or(0)
}

/// None if nothing is drawn.
fn commonest_colours(tree: &usvg::Tree) -> Option<Vec<Rgb>> {
    let mut sample = Pixmap::new(SAMPLE_PIXELS, SAMPLE_PIXELS)?;
    let scale = SAMPLE_PIXELS as f32 / tree.size().width().max(tree.size().height());
    resvg::render(tree, Transform::from_scale(scale, scale), &mut sample.as_mut());
    let mut counts = BTreeMap::<[u8; 3], usize>::new();
    for pixel in sample.pixels().iter().filter(|pixel| pixel.alpha() > 0).map(|pixel| pixel.demultiply()) {
        *counts.entry([pixel.red(), pixel.green(), pixel.blue()]).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    // A gradient gets shades from end to end, not twenty from its middle.
    let mut shades = FxHashSet::default();
    let colours = counts.into_iter().filter(|(colour, _)| shades.insert(colour.map(|channel| channel / 20)));
    Some(colours.take(MOST_COLOURS).map(|(colour, _)| Rgb(colour)).collect())
        .filter(|colours: &Vec<Rgb>| !colours.is_empty())
}
