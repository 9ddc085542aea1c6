//! Stills: what they show, and how they travel.

use std::collections::BTreeSet;

use crate::support::pixels::{self, Board, Pieces, pieces};
use crate::support::{Desk, batog, piped, report, text_of};

const CORNERS: &str = "{board: {size: 6x5}, position: {red: a1, black: f1, silver: b4, gold: f5}}";

fn svg(yaml: &str, flags: &str) -> String {
    piped(&format!("render - -f svg -o - {flags}"), yaml).out
}

fn png(yaml: &str, flags: &str) -> Vec<u8> {
    piped(&format!("render - -f png -o - {flags}"), yaml).bytes
}

/// The pieces in each panel of the PNG.
fn seen(yaml: &str, flags: &str) -> Vec<Pieces> {
    let flags = format!("--cell 30 {flags}");
    let image = pixels::png(&png(yaml, &flags));
    Board::all_in(&svg(yaml, &flags)).into_iter().map(|board| board.pieces(&image, 30)).collect()
}

#[test]
fn a_removal_is_told_in_two_panels_with_the_right_pieces_on_the_right_cells() {
    let yaml = "{position: \"S . . G\\n. B . .\\n. S . R\", turns: [{moves: [a3-a2, b1 to c2]}]}";
    let (before, after) = (pieces("silver a2 c2 gold d3 black b2 red d1"), pieces("silver a2 c2 gold d3 red d1"));
    assert_eq!(seen(yaml, ""), [before.clone(), after.clone()]);
    assert_eq!(seen(yaml, "--panel before"), [before]);
    assert_eq!(seen(yaml, "--panel after"), [after]);
    assert_eq!(seen(yaml, "--turn 0"), [pieces("silver a3 b1 gold d3 black b2 red d1")]);
}

#[test]
fn the_showpieces_end_in_the_position_that_check_reports() {
    for name in ["double-contour-ram", "twin-rams", "castle-encirclement"] {
        let yaml = text_of(&format!("scenarios/{name}.yaml"));
        let mut last = seen(&yaml, "").pop().unwrap();
        // A castle's towers have their side's colours.
        last.retain(|cell, _| !["m2", "m3", "n2", "n3", "m24", "m25", "n24", "n25"].contains(&cell.as_str()));
        assert_eq!(last, pixels::reported(&report(&yaml)["position"]), "{name}");
    }
}

#[test]
fn flip_and_crop_move_the_pieces_and_flags_override_the_view() {
    assert_eq!(seen(CORNERS, "--flip"), [pieces("red f5 black a5 silver e2 gold a1")]);
    assert_eq!(seen(CORNERS, "--crop b3:f5"), [pieces("silver a2 gold e3")]);
    let viewed =
        CORNERS.replacen('{', "{view: {flip: true, crop: b3:f5, bare: true, theme: dark, coordinates: off}, ", 1);
    assert_eq!(svg(&viewed, ""), svg(CORNERS, "--flip --crop b3:f5 --bare --theme dark --coordinates off"));
    assert_eq!(svg(&viewed, "--no-flip --crop none --no-bare --theme classic --coordinates on"), svg(CORNERS, ""));
}

#[test]
fn an_automatic_crop_keeps_the_action_and_reaches_a_near_edge() {
    let yaml = "{position: {red: c3, gold: z26}, turns: [{moves: [c3-c9]}]}";
    let board = Board::all_in(&svg(yaml, "--crop auto --cell 30"))[0];
    assert!(board.width < 10 * 30 && board.height < 14 * 30, "{board:?}");
    assert_eq!(seen(yaml, "--crop auto"), [pieces("red c9")]);
}

#[test]
fn an_illegal_turn_is_drawn_up_to_the_broken_rule_which_is_named() {
    let yaml = "{position: \". . S\\nR . B\", turns: [{moves: [a1-a2, c1-b2, a2-a1]}]}";
    assert!(piped("render - -f svg -o -", yaml).exits(1).out.contains("never diagonally"));
    assert_eq!(seen(yaml, ""), [pieces("red a2 black c1 silver c2")]);
}

#[test]
fn every_mark_changes_the_picture_in_its_colour() {
    for mark in ["circle: c3", "cross: c3", "arrow: c2-c4-e4", "label: c3, text: here", "contour: red-black"] {
        let marked = CORNERS.replacen('{', &format!("{{marks: [{{{mark}, colour: '#12ab9f'}}], "), 1);
        assert!(pixels::png(&png(&marked, "")).pixels().any(|pixel| pixel.0 == [0x12, 0xab, 0x9f, 255]), "{mark}");
    }
    assert_ne!(png(&CORNERS.replacen('{', "{marks: [{area: c2:d3}], ", 1), ""), png(CORNERS, ""));
}

#[test]
fn a_size_on_paper_is_recorded() {
    let bytes = png(CORNERS, "--width 120mm --dpi 300");
    let reader = png::Decoder::new(std::io::Cursor::new(&bytes)).read_info().unwrap();
    // 120 mm at 300 dots an inch, and 300 dots an inch in dots a metre.
    assert_eq!((reader.info().width, reader.info().pixel_dims.unwrap().xppu), (1417, 11811));
    assert!(svg(CORNERS, "--width 120mm").contains(r#" width="120mm""#));
    assert_eq!(pixels::png(&png(CORNERS, "--width 777px")).width(), 777);
}

#[test]
fn themes_are_data() {
    let twin_rams = text_of("scenarios/twin-rams.yaml");
    let print = pixels::png(&png(&twin_rams, "--theme print"));
    assert!(print.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
    assert_eq!(pixels::png(&png(CORNERS, "--transparent")).get_pixel(0, 0)[3], 0);

    let desk =
        Desk::new().with("a.yaml", CORNERS).with("mine.yaml", "paper: '#010203'").with("bad.yaml", "\npapr: red");
    let mine = desk.batog("render a.yaml -f png -o - --theme mine.yaml").exits(0);
    assert_eq!(pixels::png(&mine.bytes).get_pixel(0, 0).0, [1, 2, 3, 255]);
    desk.batog("render a.yaml --theme bad.yaml").exits(2).says("did you mean `paper`").says("bad.yaml:2");
}

#[test]
fn a_theme_beside_its_scenario_is_not_taken_for_one() {
    let desk = Desk::new()
        .with("club/theme.yaml", "position: {red: a1}\nview: {theme: green.Theme.yaml}")
        .with("club/green.Theme.yaml", "paper: '#010203'");
    desk.batog("render club -f png").exits(0);
    assert_eq!(desk.names("out"), ["theme.png"]);
    assert_eq!(pixels::png(&desk.bytes("out/theme.png")).get_pixel(0, 0).0, [1, 2, 3, 255]);
}

#[test]
fn the_png_is_the_svg() {
    for name in ["twin-rams", "castle-encirclement"] {
        let yaml = text_of(&format!("scenarios/{name}.yaml"));
        assert_eq!(
            pixels::unlike(&pixels::png(&png(&yaml, "")), &pixels::drawn_whole(&svg(&yaml, "")), 70),
            0,
            "{name}"
        );
    }
}

#[test]
fn an_svg_needs_no_font_or_css_and_shares_no_id_with_another() {
    let ids = ["twin-rams", "double-contour-ram"].map(|name| {
        let text = svg(&text_of(&format!("scenarios/{name}.yaml")), "");
        for banned in ["<text", "<style", "style=", "class=", "font-", "dominant-baseline", "<filter", "Gradient"] {
            assert!(!text.contains(banned), "{banned}");
        }
        let document = roxmltree::Document::parse(&text).unwrap();
        document.descendants().filter_map(|node| node.attribute("id")).map(str::to_owned).collect::<BTreeSet<_>>()
    });
    assert!(!ids[0].is_empty() && ids[0].is_disjoint(&ids[1]));
}

#[test]
fn an_svg_keeps_markup_as_text_and_tells_its_position() {
    let text = svg(r#"{title: "<script>a & b</script> ]]> \e[31m\0", position: R . G}"#, "");
    let document = roxmltree::Document::parse(&text).unwrap();
    let words = |tag: &str| document.descendants().find(|node| node.has_tag_name(tag)).and_then(|node| node.text());
    assert!(words("title").unwrap().starts_with("<script>a & b</script> ]]>") && words("script").is_none());
    assert!(words("desc").unwrap().to_lowercase().contains("red (1 piece): a1"), "{:?}", words("desc"));
    assert!(!text.contains(['\u{1b}', '\0']));
}

#[test]
fn the_language_is_asked_for_and_never_taken_from_the_machine() {
    let arguments = "render scenarios/twin-rams.yaml -f svg -o -";
    let mut russian_machine = crate::support::command(&crate::support::project(""), arguments);
    russian_machine.env("LANG", "ru_RU.UTF-8").env("LC_ALL", "ru_RU.UTF-8");
    assert_eq!(crate::support::Run::of(&mut russian_machine).out, batog(arguments).out);
    assert!(batog(&format!("{arguments} --lang ru")).out.contains("<title>Два Тарана"));
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    piped("render - -f svg -o -", "{title: 城 wall, position: R S}").exits(0).says("城 (U+57CE)");
}
