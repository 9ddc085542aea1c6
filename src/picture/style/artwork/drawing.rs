//! Reading a piece's SVG, and placing it in a picture.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::panic::{self, UnwindSafe};
use std::sync::{Arc, Once};

use resvg::usvg::{self, roxmltree};
use rustc_hash::FxHashSet;
use tiny_skia::{Pixmap, Transform};

use super::markup::{self, ID_PREFIX};
use super::{nesting, painting, unfolding};
use crate::digest::digest;
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg::NAMESPACES;
use crate::scenario::yaml;
use crate::words::{Message, msg};

const MOST_COLOURS: usize = 20;
const SAMPLE_PIXELS: u32 = 48;

#[derive(Clone, Debug)]
pub struct Artwork {
    elements: Arc<str>,
    /// Tells its ids from those of other artwork.
    tag: u32,
    size: usvg::Size,
    /// The commonest, for a GIF's palette.
    pub colours: Vec<Rgb>,
}

fn bad(reason: impl ToString) -> Message {
    msg!("bad-svg", reason = reason.to_string())
}

fn tree_of(text: &str) -> Result<usvg::Tree, Message> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(bad)?;
    unfolding::check(&document)?;
    let image_href_resolver =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _| None), resolve_string: Box::new(|_, _| None) };
    usvg::Tree::from_xmltree(&document, &usvg::Options { image_href_resolver, ..Default::default() }).map_err(bad)
}

/// usvg panics where numbers of very different size leave a region with no width, which cannot be told beforehand.
fn without_panic<T>(work: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    thread_local!(static IS_CAUGHT: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| _ = (!IS_CAUGHT.get()).then(|| report(panic))));
    });
    IS_CAUGHT.set(true);
    let result = panic::catch_unwind(work);
    IS_CAUGHT.set(false);
    result.ok()
}

impl Artwork {
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        without_panic(|| Self::checked(bytes)).unwrap_or_else(|| Err(msg!("svg-bad-numbers")))
    }

    fn checked(bytes: &[u8]) -> Result<Self, Message> {
        let source = yaml::decode(bytes).map_err(|problem| msg!("bad-svg", reason = problem.message))?;
        nesting::check(source.text())?;
        let tree = tree_of(source.text())?;
        let (elements, size) = (markup::elements(&tree), tree.size());
        // What is measured and sampled is what pictures will hold.
        let again =
            format!(r#"<svg {NAMESPACES} width="{}" height="{}">{elements}</svg>"#, size.width(), size.height());
        let tree = usvg::Tree::from_str(&again, &usvg::Options::default()).map_err(bad)?;
        painting::check(&tree)?;
        let colours = commonest_colours(&tree).ok_or_else(|| msg!("svg-is-empty"))?;
        Ok(Self { tag: digest(&elements) as u32, elements: elements.into(), size, colours })
    }

    /// Its width over its height.
    pub fn shape(&self) -> f32 {
        self.size.width() / self.size.height()
    }

    /// Fitted into a square `side` wide around the origin. `copy` tells its ids from those of its other copies in a picture.
    pub fn markup(&self, side: f32, copy: i32) -> String {
        let (width, height, corner) = (self.size.width(), self.size.height(), -side / 2.0);
        let elements = self.elements.replace(ID_PREFIX, &format!("a{:08x}-{copy}-", self.tag));
        format!(
            r#"<svg x="{corner}" y="{corner}" width="{side}" height="{side}" viewBox="0 0 {width} {height}">{elements}</svg>"#
        )
    }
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
