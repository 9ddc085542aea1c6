//! Figures for a publisher: real sizes, parts, PDF and a house style.

use std::process::Command;

use crate::support::pixels::{self, Board};
use crate::support::{Desk, batog, piped, text_of};

const TWINS: &str = "render scenarios/twin-rams.yaml -o -";
const FOR_PRINT: &str = "--cell 4mm --text 8pt";

/// The width and height on paper, and how many millimetres a unit of the drawing is.
fn on_paper(svg: &str) -> (f64, f64, f64) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let root = document.root_element();
    let [width, height] = ["width", "height"]
        .map(|side| root.attribute(side).unwrap().strip_suffix("mm").unwrap().parse::<f64>().unwrap());
    (width, height, width / root.attribute("viewBox").unwrap().split(' ').nth(2).unwrap().parse::<f64>().unwrap())
}

#[test]
fn all_figures_of_the_rulebook_share_one_scale_and_fit_a5() {
    let desk = Desk::new();
    for lang in ["en", "ru"] {
        let run = batog(&format!(
            "render scenarios/rulebook -f svg {FOR_PRINT} --lang {lang} -o {}",
            desk.path(lang).display()
        ));
        assert_eq!(run.exits(0).err, "");
    }
    for name in desk.names("") {
        let svg = desk.text(&name);
        let (width, height, unit) = on_paper(&svg);
        // 4 mm at 300 dots an inch are 47 pixels.
        assert!((47.0 * unit - 4.0).abs() < 0.002 && Board::all_in(&svg)[0].width.is_multiple_of(47), "{name}");
        assert!(width <= 128.0 && height <= 180.0, "{name}: {width} by {height}");
    }
}

#[test]
fn cells_and_text_have_sizes_of_their_own_and_small_text_is_warned_of() {
    for (cell, points) in [(3, 9), (8, 9), (8, 14)] {
        let yaml = format!("{{caption: H, position: R S, view: {{cell: {cell}mm, text: {points}pt}}}}");
        let svg = piped("render - -f svg -o -", yaml).exits(0).out;
        let (unit, tree) = (on_paper(&svg).2, pixels::tree(&svg));
        assert!((f64::from(Board::all_in(&svg)[0].height) * unit - f64::from(cell)).abs() < 0.01);
        // The tree is in pixels of 3/4 point, and a capital of our font is 0.729 of its size.
        let capital = pixels::layer(&tree, "text").unwrap().abs_bounding_box().height() * 0.75;
        assert!((capital / 0.729 - points as f32).abs() < 0.1, "{capital}");
    }
    assert!(!batog(&format!("{TWINS} -f svg --cell 3mm --text 6pt")).err.contains("warning"));
    batog(&format!("{TWINS} -f svg --cell 3mm --text 5pt")).exits(0).says("under 6 pt");
    batog(&format!("{TWINS} -f svg --text 9")).exits(2).says("with its unit");
    batog(&format!("{TWINS} -f svg --cell 9mm --width 60mm")).exits(2).says("needs a width of at least");
}

#[test]
fn panels_are_stacked_where_side_by_side_their_cells_would_be_small() {
    let is_stacked = |arguments: &str| {
        let boards = Board::all_in(&batog(&format!("{arguments} -f svg --width 120mm")).out);
        boards[0].left == boards[1].left
    };
    assert!(is_stacked("render scenarios/example-game.yaml --turn 2 -o -") && !is_stacked(TWINS));
}

#[test]
fn each_part_can_be_hidden_and_shown() {
    let layers = |flags: &str| {
        let svg = batog(&format!("{TWINS} -f svg {flags}")).exits(0).out;
        ["title", "status", "headings", "legend", "text"].map(|layer| !pixels::text_of(&svg, layer).is_empty())
    };
    for (index, part) in ["title", "status", "headings", "legend", "caption"].into_iter().enumerate() {
        assert_eq!(layers(&format!("--hide {part}")), std::array::from_fn(|layer| layer != index), "{part}");
        assert_eq!(layers(&format!("--bare --show {part}")), std::array::from_fn(|layer| layer == index), "{part}");
    }
    let bare = batog(&format!("{TWINS} -f svg --bare --hide routes,numbers")).out;
    assert!(bare.contains(r#"id="headings-"#) && bare.contains(r#"id="pieces-"#) && !bare.contains(r#"id="routes-"#));
    let verdict = |view: &str, flags: &str| {
        let yaml = format!("{{position: R S, view: {{{view}}}, turns: [{{moves: [a1-b1]}}]}}");
        pixels::text_of(&piped(&format!("render - -f svg -o - {flags}"), yaml).out, "text").contains("Illegal")
    };
    assert!(verdict("", "") && !verdict("hide: [title, verdict]", "") && verdict("hide: verdict", "--show verdict"));
    batog(&format!("{TWINS} -f svg --hide legnd")).exits(2).says("did you mean `legend`");
    batog(&format!("{TWINS} -f svg --hide title --show title")).exits(2).says("both hidden and shown");
}

#[test]
fn a_pdf_needs_no_other_program_and_its_frames_are_known_as_ours() {
    let desk = Desk::new().with("a.yaml", text_of("scenarios/twin-rams.yaml"));
    for _ in 0..2 {
        crate::support::Run::of(desk.command("render a.yaml -f pdf --frames turn").env("PATH", "")).exits(0);
    }
    let pdf = String::from_utf8_lossy(&desk.bytes("out/a.pdf")).into_owned();
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/ToUnicode") && !pdf.contains("/Subtype/Image"));
}

#[test]
#[ignore = "needs Poppler"]
fn a_pdf_is_the_picture_at_its_true_size_with_text_that_can_be_selected() {
    let desk = Desk::new().with("a.yaml", text_of("scenarios/twin-rams.yaml"));
    desk.batog("render a.yaml -f pdf,png,svg -o . --cell 0.2in --lang ru").exits(0);
    let poppler = |program: &str, arguments: &str| {
        Command::new(program).current_dir(desk.path("")).args(arguments.split(' ')).output().unwrap().stdout
    };
    assert!(
        String::from_utf8(poppler("pdftotext", "a.pdf -")).unwrap().contains("Два Тарана убивают фишку между ними")
    );
    let (ours, theirs) = (pixels::png(&desk.bytes("a.png")), pixels::png(&poppler("pdftoppm", "-png -r 300 a.pdf")));
    assert!(ours.width().abs_diff(theirs.width()) <= 1 && ours.height().abs_diff(theirs.height()) <= 1);
    let theirs = image::imageops::crop_imm(&theirs, 0, 0, ours.width(), ours.height()).to_image();
    assert!(pixels::unlike(&ours, &theirs, 150) < ours.len() / 4 / 100);
}

const SQUARE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><script>alert(2)</script>
<style>@import "other.css"; rect { fill: #12ab34 }</style><a href="https://example.org"><rect width="9" height="9"/></a></svg>"##;

fn club(theme: &str) -> Desk {
    let desk = Desk::new().with("a.yaml", "{title: Club, position: R . S, turns: [{moves: [a1-b1]}]}");
    desk.with("style/club.yaml", theme)
        .with("style/red.svg", SQUARE)
        .with("style/mono.ttf", dejavu::sans_mono::regular())
}

#[test]
fn a_piece_of_the_users_is_in_every_format_and_brings_nothing_with_it() {
    let desk = club("red-piece: red.svg");
    desk.batog("render a.yaml -f svg,png,gif,pdf --theme style/club.yaml").exits(0);
    let svg = desk.text("out/a.svg");
    assert!(["alert", "other.css", "example.org"].iter().all(|stowaway| !svg.contains(stowaway)));
    let last_frame = pixels::gif(&desk.bytes("out/a.gif")).last().unwrap().0;
    for image in [pixels::drawn_whole(&svg), pixels::png(&desk.bytes("out/a.png")), last_frame] {
        assert!(image.pixels().filter(|pixel| pixel.0 == [0x12, 0xab, 0x34, 255]).count() > 1500);
    }
}

#[test]
fn a_font_of_the_users_is_used_and_ours_stands_behind_it() {
    // Only ours has Hebrew.
    let desk = club("font: mono.ttf").with("a.yaml", "{title: iiii, caption: א, position: R}");
    assert_eq!(desk.batog("render a.yaml -f svg,pdf --theme style/club.yaml").exits(0).err, "");
    let width = |svg: &str| pixels::layer(&pixels::tree(svg), "title").unwrap().abs_bounding_box().width();
    assert!(width(&desk.text("out/a.svg")) > 1.5 * width(&desk.batog("render a.yaml -f svg -o -").out));
    assert_eq!(pixels::text_of(&desk.text("out/a.svg"), "text"), "א\n");
    assert!(String::from_utf8_lossy(&desk.bytes("out/a.pdf")).contains("DejaVuSansMono"));
}

#[test]
fn a_bad_font_or_piece_is_refused_at_its_line() {
    let drawing = |inner: &str| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inner}</svg>"#);
    for (line, file, cause) in [
        ("font: red.svg", String::new(), "no font that can be drawn"),
        ("font-bold: lost.ttf", String::new(), "no such file"),
        ("gold-piece: x.svg", "<svg".into(), "no SVG that can be read"),
        ("gold-piece: x.svg", drawing(r#"<image href="red.svg" width="9" height="9"/>"#), "another file"),
        ("gold-piece: x.svg", drawing("<text>A</text>"), "outlines"),
        ("gold-piece: x.svg", drawing(""), "draws nothing"),
        ("gold-piece: x.svg", drawing(&"<g>".repeat(50_000)), "nesting"),
    ] {
        let desk = club(&format!("base: print\n{line}")).with("style/x.svg", file);
        desk.batog("render a.yaml --theme style/club.yaml").exits(2).says("club.yaml:2").says(cause);
    }
}
