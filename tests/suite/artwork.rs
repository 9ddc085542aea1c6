//! The user's own pieces: each is drawn, or refused with the cause.

use crate::support::{Desk, Run, pixels, text_of};

const RED: [u8; 4] = [255, 0, 0, 255];
const DOT: &str = r#"<circle cx="5" cy="5" r="4" fill="red"/>"#;

fn drawing(inner: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{inner}</svg>"#
    )
}

fn filtered(region: &str, steps: &str) -> String {
    drawing(&format!(r#"<filter id="f" {region}>{steps}</filter><g filter="url(#f)">{DOT}</g>"#))
}

fn sample(name: &str) -> String {
    text_of(&format!("tests/data/artwork/{name}.svg"))
}

/// The red piece walks in from outside the crop and is killed, so it is drawn cut off and at every size.
fn render(svg: impl AsRef<[u8]>) -> (Run, Desk) {
    let game = "{board: 6x2, position: {red: a1 f2, silver: b2 e1}, view: {crop: b1:f2}, \
                turns: [{moves: [a1-c1]}, {moves: [b2-b1, e1-d1], expect: {removed: c1}}]}";
    let desk = Desk::new().with("a.yaml", game).with("a.theme.yaml", "red-piece: red.svg").with("red.svg", svg);
    (desk.batog("render a.yaml -f svg,png,gif,pdf --cell 40 --theme a.theme.yaml"), desk)
}

/// In a well-formed SVG, and in the PNG.
#[track_caller]
fn is_drawn(svg: impl AsRef<[u8]>, colour: [u8; 4]) {
    let (run, desk) = render(svg);
    run.exits(0);
    for image in [pixels::drawn_whole(&desk.text("out/a.svg")), pixels::png(&desk.bytes("out/a.png"))] {
        assert!(image.pixels().filter(|pixel| pixel.0 == colour).count() > 300);
    }
}

#[test]
fn what_drawing_programs_save_is_drawn() {
    is_drawn(sample("illustrator"), [0xc1, 0x27, 0x2d, 255]);
    // A layer that is switched off, a text box that was left empty, and a note for other programs.
    let leftovers = r#"<g style="display:none"><text>draft</text><image href="photo.jpg"/></g><text><tspan/></text>
        <metadata><n:text xmlns:n="urn:notes">note</n:text></metadata>"#;
    is_drawn(drawing(&format!("{leftovers}{DOT}")), RED);
    let declared = format!("\u{feff}<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n{}", drawing(DOT));
    is_drawn(declared.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(), RED);
    is_drawn(encoding_rs::WINDOWS_1251.encode(&drawing(&format!(r#"<g id="Слой 1">{DOT}</g>"#))).0, RED);
}

#[test]
fn any_name_gives_a_well_formed_picture() {
    is_drawn(sample("ampersand-id").replace(r#" opacity=".9""#, ""), RED);
    let paint = r##"<linearGradient id="a&lt;b&amp;&gt;"><stop stop-color="red"/><stop offset="1" stop-color="red"/></linearGradient>"##;
    is_drawn(drawing(&format!(r#"{paint}<rect width="9" height="9" fill="url(#a&lt;b&amp;&gt;)"/>"#)), RED);
    let steps =
        r#"<feOffset result="&lt;&amp;&quot;"/><feFlood/><feMerge><feMergeNode in="&lt;&amp;&quot;"/></feMerge>"#;
    is_drawn(filtered("", steps), RED);
}

#[test]
fn filters_are_drawn_however_their_regions_are_cut() {
    render(sample("bevel")).0.exits(0);
    let wide = r#"x="-300%" y="-300%" width="700%" height="700%""#;
    for steps in [
        r#"<feComposite in2="SourceAlpha" operator="arithmetic" k2="1"/>"#,
        r#"<feDisplacementMap in2="SourceAlpha" scale="0"/>"#,
        r#"<feDiffuseLighting><feDistantLight/></feDiffuseLighting><feOffset in="SourceGraphic"/>"#,
        r#"<feGaussianBlur stdDeviation="0.05"/>"#,
    ] {
        is_drawn(filtered(wide, steps), RED);
    }
}

#[test]
fn what_would_take_too_much_is_refused_with_the_limit() {
    let chain =
        |count: usize, link: &dyn Fn(usize, usize) -> String| (0..count).map(|at| link(at, at + 1)).collect::<String>();
    let square = r#"<rect width="9" height="9""#;
    let clips =
        chain(9000, &|at, next| format!(r#"<clipPath id="c{at}" clip-path="url(#c{next})">{square}/></clipPath>"#));
    let styled = chain(300, &|at, next| {
        format!(r#"<style>#c{at} {{mask: url(#c{next})}}</style><mask id="c{at}">{square}/></mask>"#)
    });
    let circle = chain(3, &|at, next| {
        format!(r#"<pattern id="c{at}" width="1" height="1">{square} fill="url(#c{})"/></pattern>"#, next % 3)
    });
    let copies = chain(30, &|at, next| format!(r##"<g id="c{at}"><use href="#c{next}"/><use href="#c{next}"/></g>"##));
    let markers = chain(20, &|at, next| {
        format!(r#"<marker id="c{at}"><path d="M0 0 1 1 2 0 3 1" marker-mid="url(#c{next})"/></marker>"#)
    });
    let search = format!("<style>x {} {{fill: red}}</style>{}{}", "g ".repeat(12), "<g>".repeat(90), "</g>".repeat(90));
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY e "{}">]>"#, "a".repeat(100_000));
    for (svg, cause) in [
        (sample("bigpat"), "1,000 times the piece's area held at once; make its pattern's tile smaller"),
        (sample("turb"), "10,000 times the piece's area painted; simplify or remove its filter"),
        (filtered("", r#"<feMorphology radius="90"/>"#), "its filter"),
        (filtered(r#"width="9999" height="9999""#, "<feFlood/>"), "its filter"),
        (filtered("", r#"<feFlood width="1e9"/>"#), "10,000 widths"),
        (filtered(r#"width="1e-7""#, "<feFlood/>").replace(r#"cx="5""#, r#"cx="999""#), "too small to be drawn"),
        (drawing(r#"<circle r="1e12"/>"#), "10,000 widths"),
        (drawing(r#"<path d="M0 0H9" stroke="red" stroke-dasharray="0.00001"/>"#), "dashes"),
        (drawing(&format!(r#"{clips}{square} clip-path="url(#c0)"/>"#)), "limit of 200"),
        (drawing(&format!(r#"{styled}{square} mask="url(#c0)"/>"#)), "limit of 200"),
        (drawing(&format!(r#"{circle}{square} fill="url(#c0)"/>"#)), "in a circle"),
        (drawing(&r#"<g a="/>">"#.repeat(50_000)), "limit of 200"),
        (drawing(&copies), "limit of 16 MB"),
        (drawing(&format!(r#"{markers}<path d="M0 0 1 1 2 0" marker-mid="url(#c0)"/>"#)), "limit of 16 MB"),
        (drawing(&"<style>a{b:c}</style>".repeat(40_000)), "limit of 16 MB"),
        (drawing(&format!("<style>{}a{{{}}}</style>", "a,".repeat(100_000), "b:c;".repeat(100_000))), "limit of 16 MB"),
        (drawing(&search), "limit of 16 MB"),
        (entity + &drawing(&"&e;".repeat(100_000)), "limit of 16 MB"),
    ] {
        render(svg).0.exits(2).says("a.theme.yaml:1").says(cause);
    }
}
