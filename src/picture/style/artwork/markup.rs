//! What usvg understood, written out again, so that no script, style sheet or link comes along.

use std::fmt::Write;

use resvg::usvg::filter::{Input, Kind};
use resvg::usvg::{Indent, Tree, WriteOptions};

/// Stands before every id until the piece is given a size.
pub const ID_PREFIX: &str = "batog-artwork-";
const LIGHTS: [&str; 2] = ["<feDiffuseLighting", "<feSpecularLighting"];

/// The elements within the root.
pub fn elements(tree: &Tree) -> String {
    let options = WriteOptions { id_prefix: Some(ID_PREFIX.into()), indent: Indent::None, ..Default::default() };
    let written = with_plain_names(&tree.to_string(&options));
    let elements = written.split_once('>').map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"));
    // usvg forgets to write what a light shines on.
    let mut lit = tree.filters().iter().flat_map(|filter| filter.primitives()).filter_map(|step| match step.kind() {
        Kind::DiffuseLighting(light) => Some(light.input()),
        Kind::SpecularLighting(light) => Some(light.input()),
        _ => None,
    });
    let mended = |tag: &str| match LIGHTS.iter().any(|light| tag.starts_with(light)).then(|| lit.next()).flatten() {
        Some(input) => with_whole_inputs(&tag.replacen(' ', &format!(r#" in="{}" "#, name_of(input)), 1)),
        None => with_whole_inputs(tag),
    };
    elements.split_inclusive('>').map(mended).collect()
}

fn name_of(input: &Input) -> String {
    match input {
        Input::SourceGraphic => "SourceGraphic".to_owned(),
        Input::SourceAlpha => "SourceAlpha".to_owned(),
        Input::Reference(name) => plain(name),
    }
}

fn plain(name: &str) -> String {
    let spelt =
        |c: char| if c.is_ascii_alphanumeric() || c == '-' { c.into() } else { format!("_{:x}_", u32::from(c)) };
    name.chars().map(spelt).collect()
}

/// usvg writes ids and the names of a filter's results as they were, escaping only quotes. `R&D` would not be XML.
fn with_plain_names(written: &str) -> String {
    let (link, mut parts, mut text) = (format!("url(#{ID_PREFIX}"), written.split('"'), String::new());
    while let Some(markup) = parts.next() {
        text += markup;
        let Some(value) = parts.next() else { break };
        let value = match markup.rsplit(' ').next() {
            Some("id=" | "result=" | "in=" | "in2=") => plain(value),
            Some("xlink:href=") => format!("#{}", plain(value.strip_prefix('#').unwrap_or(value))),
            _ if value.starts_with(&link) => {
                let ids = value.split(&link).skip(1).map(|id| id.trim_end().strip_suffix(')').unwrap_or(id));
                ids.map(|id| format!("{link}{})", plain(id))).collect::<Vec<String>>().join(" ")
            }
            _ => value.to_owned(),
        };
        let _ = write!(text, "\"{value}\"");
    }
    text
}

/// resvg panics in these steps of a filter if an input is smaller than the filter's region, as it is once a layer has
/// been cut off or rounded. A merge of that one input changes nothing, but has the region's size.
fn with_whole_inputs(tag: &str) -> String {
    let is_fussy = LIGHTS.iter().chain(&["<feDisplacementMap"]).any(|it| tag.starts_with(it))
        || (tag.starts_with("<feComposite") && tag.contains(r#"operator="arithmetic""#));
    let (mut merges, mut step) = (String::new(), tag.to_owned());
    for attribute in ["in", "in2"].into_iter().filter(|_| is_fussy) {
        let value_of = |name: &str| tag.split_once(&format!(" {name}=\""))?.1.split('"').next();
        let (input, space) = (value_of(attribute), value_of("color-interpolation-filters").unwrap_or("linearRGB"));
        let Some(input) = input else { continue };
        let _ = write!(
            merges,
            r#"<feMerge color-interpolation-filters="{space}" result="whole.{attribute}"><feMergeNode in="{input}"/></feMerge>"#
        );
        step = step.replacen(&format!(r#" {attribute}="{input}""#), &format!(r#" {attribute}="whole.{attribute}""#), 1);
    }
    merges + &step
}
