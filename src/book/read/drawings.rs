//! The author's SVG, written out again with only what is drawn.
//!
//! Drawing programs add the author's name, paths on the disk and earlier versions; and a photo inside has its own metadata.
//! Artwork for pieces goes through usvg instead, which would lose live text.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use encoding_rs::{Encoding, UTF_8};
use resvg::usvg::roxmltree::{self, Attribute, Document, Node, ParsingOptions};
use rustc_hash::FxHashSet;
use xmlparser::{Token, Tokenizer};

use crate::limits;
use crate::picture::style::artwork::nesting;
use crate::raster::{Publishable, Turning};
use crate::scenario::notation::length::Length;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// Some programs set their labels in HTML.
const DRAWN_LANGUAGES: [&str; 3] = [SVG, "http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"];
const UNDRAWN_ELEMENTS: [&str; 4] = ["metadata", "title", "desc", "script"];
const GZIP: [u8; 2] = [0x1f, 0x8b];
/// Drawings embedded in drawings.
const DEEPEST: usize = 3;

#[derive(Default)]
pub struct Drawing {
    pub svg: String,
    /// Its width over its height, if it tells them.
    pub shape: Option<f64>,
    /// It showed a picture that is not inside it, or that we cannot clear of metadata.
    pub has_lost_link: bool,
}

impl Drawing {
    pub const MEDIA_TYPE: &str = "image/svg+xml";

    /// None if it is broken.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Self::at_depth(bytes, 0)
    }

    fn at_depth(bytes: &[u8], depth: usize) -> Option<Self> {
        let text = text_of(bytes).filter(|text| depth <= DEEPEST && nesting::check(text).is_ok())?;
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(&text, options).ok()?;
        let root = Some(document.root_element()).filter(|root| root.tag_name().name() == "svg")?;
        let mut drawing = Self { shape: shape(root), ..Self::default() };
        let linked =
            FxHashSet::from_iter(text.split('#').skip(1).filter_map(|rest| rest.split(['"', '\'', ')']).next()));
        drawing.write(root, None, &linked, depth);
        Some(drawing)
    }

    /// `outer` is the namespace of the element around it, and `linked` has every id that may be linked to.
    fn write(&mut self, node: Node, outer: Option<&str>, linked: &FxHashSet<&str>, depth: usize) {
        if node.is_text() {
            self.svg += &escaped(node.text().unwrap_or_default());
        }
        let name = node.tag_name().name();
        let namespace = node.tag_name().namespace().unwrap_or(SVG);
        if !node.is_element() || !DRAWN_LANGUAGES.contains(&namespace) || UNDRAWN_ELEMENTS.contains(&name) {
            return;
        }
        if outer.is_some() && is_hidden_for_good(node, linked) {
            return;
        }
        self.svg += &format!("<{name}");
        if outer != Some(namespace) {
            self.svg += &format!(r#" xmlns="{namespace}" xmlns:xlink="{XLINK}""#);
        }
        for attribute in node.attributes() {
            let Some(prefix) = prefix_if_drawn(&attribute) else { continue };
            let value = match attribute.name() {
                "href" | "src" => self.address(name, attribute.value(), depth),
                _ => Some(attribute.value().to_owned()),
            };
            if let Some(value) = value {
                self.svg += &format!(r#" {prefix}{}="{}""#, attribute.name(), escaped(&value));
            }
        }
        self.svg.push('>');
        node.children().for_each(|child| self.write(child, Some(namespace), linked, depth));
        self.svg += &format!("</{name}>");
    }

    /// None for one that leads out of the drawing: no book can follow it, and it may name a folder of the author's.
    fn address(&mut self, element: &str, address: &str, depth: usize) -> Option<String> {
        if address.trim_start().starts_with('#') {
            return Some(address.to_owned());
        }
        let embedded = self.embedded(address, depth);
        self.has_lost_link |= embedded.is_none() && ["image", "feImage", "use", "img"].contains(&element);
        embedded
    }

    fn embedded(&mut self, address: &str, depth: usize) -> Option<String> {
        let (bytes, _) = DataUrl::process(address).ok()?.decode_to_vec().ok()?;
        let (media_type, bytes) = match Publishable::of(&bytes, Turning::Never).ok()? {
            Some(photo) => (photo.format.to_mime_type(), photo.bytes),
            None => {
                let inner = Self::at_depth(&bytes, depth + 1)?;
                self.has_lost_link |= inner.has_lost_link;
                (Self::MEDIA_TYPE, inner.svg.into())
            }
        };
        Some(format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

/// Unpacked, and in the encoding that it declares.
fn text_of(bytes: &[u8]) -> Option<String> {
    let mut unpacked = Vec::new();
    let bytes = if bytes.starts_with(&GZIP) {
        flate2::read::GzDecoder::new(bytes)
            .take((limits::PHOTO_MEGABYTES << 20) as u64)
            .read_to_end(&mut unpacked)
            .ok()?;
        &unpacked
    } else {
        bytes
    };
    let head = bytes.utf8_chunks().next()?.valid();
    let declared = match Tokenizer::from(head).next() {
        Some(Ok(Token::Declaration { encoding: Some(label), .. })) => Encoding::for_label(label.as_bytes()),
        _ => None,
    };
    // A declaration that could be read as it stands is not in UTF-16, whatever it says.
    Some(declared.map_or(UTF_8, Encoding::output_encoding).decode(bytes).0.into_owned())
}

/// Such as a layer that is switched off, unless a visible part borrows from it.
fn is_hidden_for_good(element: Node, linked: &FxHashSet<&str>) -> bool {
    let style = element.attribute("style").unwrap_or_default().replace(' ', "");
    let is_hidden = element.attribute("display") == Some("none") || style.split(';').any(|rule| rule == "display:none");
    let is_needed = |part: Node| {
        let is_linked = part.attribute("id").is_some_and(|id| linked.contains(id));
        is_linked || ["style", "set", "animate"].contains(&part.tag_name().name())
    };
    is_hidden && !element.descendants().any(is_needed)
}

fn prefix_if_drawn(attribute: &Attribute) -> Option<&'static str> {
    match (attribute.namespace(), attribute.name()) {
        // draw.io keeps the whole document in `content`.
        (None, name) if name == "content" || name.starts_with("data-") => None,
        (None, _) => Some(""),
        (Some(XLINK), "href") => Some("xlink:"),
        (Some(roxmltree::NS_XML_URI), "space" | "lang") => Some("xml:"),
        _ => None,
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn shape(root: Node) -> Option<f64> {
    let side = |name| Some(Length::positive(root.attribute(name)?)?.on_paper());
    let stated = side("width").zip(side("height")).map(|(width, height)| width / height);
    stated.or_else(|| {
        let view = Vec::from_iter(root.attribute("viewBox")?.split([' ', ',']).filter_map(|it| it.parse::<f64>().ok()));
        Some(view.get(2)? / view.get(3)?)
    })
}
