//! The signs and marks of a still: each can be told from the others, and none is lost.

use resvg::usvg::{Node, Rect};

use crate::support::pixels::{self, Board};
use crate::support::{Run, batog, piped, text_of};

const CELL: u32 = 40;

fn render(path: &str, flags: &str) -> Run {
    batog(&format!("render {path}.yaml -o - --cell {CELL} {flags}"))
}

fn fault(name: &str, flags: &str) -> Run {
    render(&format!("tests/data/faults/{name}"), flags)
}

/// The pixels of one cell, counted from 0 at the bottom left of a panel. Themes agree on the layout.
fn cell(path: &str, flags: &str, panel: usize) -> impl Fn(u32, u32) -> image::RgbaImage + use<> {
    let board = Board::all_in(&render(path, "-f svg").out)[panel];
    let image = pixels::png(&render(path, &format!("-f png {flags}")).bytes);
    move |col, row| {
        image::imageops::crop_imm(
            &image,
            board.left + col * CELL,
            board.top + board.height - (row + 1) * CELL,
            CELL,
            CELL,
        )
        .to_image()
    }
}

fn count(image: &image::RgbaImage, [red, green, blue]: [u8; 3]) -> usize {
    image.pixels().filter(|pixel| pixel.0 == [red, green, blue, 255]).count()
}

/// The box of each thing in a layer.
fn boxes(svg: &str, layer: &str) -> Vec<Rect> {
    let tree = pixels::tree(svg);
    pixels::layer(&tree, layer).into_iter().flat_map(|group| group.children()).map(Node::abs_bounding_box).collect()
}

#[test]
fn every_death_is_marked_on_its_cell_before_the_strike_and_none_after() {
    const KILL: [u8; 3] = [0xc2, 0x18, 0x5b];
    let dead = [(2, 12), (2, 13), (3, 12), (3, 13), (4, 12), (4, 13)];
    for (panel, dead) in [(0, &dead[..]), (1, &[])] {
        let cell = cell("scenarios/rulebook/14-twin-rams-double-wall", "", panel);
        // The middle of a cell, which the signs of its neighbours do not reach.
        let is_marked = |&(col, row): &(u32, u32)| {
            count(&image::imageops::crop_imm(&cell(col, row), 7, 7, 24, 24).to_image(), KILL) > 8
        };
        let marked: Vec<(u32, u32)> =
            (0..7).flat_map(|col| (0..16).map(move |row| (col, row))).filter(is_marked).collect();
        assert_eq!(marked, dead, "panel {panel}");
    }
}

#[test]
fn each_whole_row_of_a_contour_is_marked() {
    for (wall, rows) in [("a3:e3", 1.0), ("a3:e3 c4", 1.0), ("a3:e4", 2.0), ("a3:e5", 3.0)] {
        let yaml = format!("{{board: 5x7, position: {{red: a1, silver: {wall}}}, marks: {{contour: silver}}}}");
        let bands = boxes(&piped(&format!("render - -f svg -o - --cell {CELL}"), yaml).exits(0).out, "areas");
        let mut heights: Vec<f32> = bands.iter().map(|band| band.top()).collect();
        heights.sort_by(f32::total_cmp);
        assert_eq!((heights[heights.len() - 1] - heights[0]) / CELL as f32 + 1.0, rows, "{wall}");
    }
}

#[test]
fn a_label_keeps_off_the_way_through_its_gap() {
    const PAPER: [u8; 3] = [0xfb, 0xf7, 0xee];
    let desk = crate::support::Desk::new().with("a.yaml", text_of("scenarios/castle-encirclement.yaml"));
    for lang in ["en", "ru"] {
        desk.batog(&format!("render a.yaml -f svg,png --frames turn --hide routes,numbers --cell 28 --lang {lang}"))
            .exits(0);
        let frames: Vec<String> = desk.names("out").into_iter().filter(|name| name.ends_with(".svg")).collect();
        assert!(frames.len() > 2);
        for name in frames {
            let board = Board::all_in(&desk.text(&format!("out/{name}")))[0];
            let image = pixels::png(&desk.bytes(&format!("out/{}", name.replace("svg", "png"))));
            // The middle of column f, on rows 16 to 18 and 14.
            for (top, height) in [(8 * 28, 3 * 28 - 6), (12 * 28 + 6, 22)] {
                let way = image::imageops::crop_imm(&image, board.left + 5 * 28 + 9, board.top + top, 10, height);
                assert_eq!(count(&way.to_image(), PAPER), 0, "{name} {lang}");
            }
        }
    }
}

#[test]
fn arrows_that_share_cells_run_side_by_side() {
    let cell = cell("tests/data/faults/arrows-overlap", "", 0);
    for row in [0, 2, 4] {
        assert!(
            count(&cell(3, row), [0xd3, 0x2f, 0x2f]) > 100 && count(&cell(3, row), [0x1f, 0x6f, 0xb2]) > 100,
            "{row}"
        );
    }
}

#[test]
fn a_route_that_doubles_back_stays_level() {
    let cell = cell("tests/data/faults/route-doubles-back", "", 0);
    assert!((0..CELL).all(|y| cell(4, 1).get_pixel(2, y) == cell(4, 1).get_pixel(CELL - 1, y)));
    let is_route: Vec<bool> = (0..CELL).map(|y| cell(4, 1).get_pixel(20, y).0 == [0x1f, 0x6f, 0xb2, 255]).collect();
    assert_eq!(is_route.windows(2).filter(|edge| edge == &[false, true]).count(), 2);
}

#[test]
fn colours_of_marks_stay_distinct_in_print_and_a_circle_shows_on_black() {
    let marks = cell("tests/data/faults/print-merges-colours", "--theme print", 0);
    assert!(
        pixels::unlike(&marks(1, 2), &marks(4, 2), 30) > 500 && pixels::unlike(&marks(2, 0), &marks(4, 0), 100) > 100
    );
    let circled = cell("tests/data/faults/print-circle-on-black", "--theme print", 0)(1, 2);
    let is_dark: Vec<bool> = (0..14).map(|x| circled.get_pixel(x, 14)[0] < 128).collect();
    assert_eq!(is_dark.windows(2).filter(|edge| edge == &[true, false]).count(), 1, "a gap parts ring and piece");
    let many: Vec<String> = (1..=9).map(|row| format!("{{circle: a{row}, colour: '#00{row}'}}")).collect();
    piped("render - -f svg -o - --theme print", format!("marks: [{}]", many.join(", "))).says("only 8 colours");
}

#[test]
fn a_footnotes_sign_is_no_label_of_the_authors() {
    let yaml = text_of("tests/data/faults/footnote-number-clash.yaml");
    for (labels, signs) in
        [(yaml.clone(), ["* (b2)", "† (c3)"]), (yaml.replace("text: 1", "text: '*'"), ["*′ (b2)", "† (c3)"])]
    {
        let text = pixels::text_of(&piped("render - -f svg -o -", labels).out, "text");
        assert!(signs.iter().all(|sign| text.contains(sign)), "{text}");
    }
}

#[test]
fn a_labels_line_crosses_no_piece() {
    let cell = cell("tests/data/faults/label-line-crosses-piece", "", 0);
    assert_eq!(count(&cell(5, 3), [0x1b, 0x7a, 0x3c]), 0);
}

#[test]
fn shared_routes_merge_and_each_move_has_its_number_and_steps() {
    let svg = render("scenarios/castle-encirclement", "-f svg").out;
    let (on_board, legend) = (pixels::text_of(&svg, "labels"), pixels::text_of(&svg, "legend"));
    assert!(
        ["1", "2", "3", "4", "5", "6", "×6"].iter().all(|tag| on_board.lines().any(|line| line == *tag)),
        "{on_board}"
    );
    assert!(legend.contains("1\nf12 to m26, 21 steps") && legend.contains("6\ne11 to o24, 23 steps"), "{legend}");
    assert_eq!(
        pixels::text_of(&render("scenarios/castle-encirclement", "-f svg --hide numbers").out, "labels"),
        "the gap\n"
    );
}

#[test]
fn the_legend_counts_a_ribbon_only_as_the_board_does() {
    for (pieces, cells) in [(3, 3), (3, 10), (6, 3), (6, 6), (6, 7), (6, 12)] {
        let last = char::from(b'a' + pieces - 1);
        let row = "B".repeat(pieces.into()) + &".".repeat(cells.into());
        let yaml = format!("{{position: {row}, turns: [{{moves: [a1:{last}1 right {cells}]}}]}}");
        for flags in ["", "--hide numbers"] {
            let svg = piped(&format!("render - -f svg -o - {flags}"), &yaml).exits(0).out;
            let legend = pixels::text_of(&svg, "legend");
            // Only a row that goes further than its length has two steps that all of its pieces take.
            let is_counted = cells > pieces && flags.is_empty();
            let (count, words) = (format!("×{pieces}"), if is_counted { &pieces.to_string() } else { "several" });
            assert!(legend.contains(&format!("{words} pieces go this way")), "{yaml} {flags}: {legend}");
            assert_eq!(legend.contains('×'), is_counted, "{yaml} {flags}: {legend}");
            assert_eq!(pixels::text_of(&svg, "labels").contains(&count), is_counted, "{yaml} {flags}");
        }
    }
}

#[test]
fn moves_with_the_same_words_each_have_their_line_in_the_legend() {
    let yaml = "{position: \"BB...\\n.....\\nRR...\", turns: [{moves: [a1:b1 right 3, a3:b3 right 3]}]}";
    let legend = pixels::text_of(&piped("render - -f svg -o -", yaml).exits(0).out, "legend");
    assert!(legend.contains("1\n2 pieces, 6 steps") && legend.contains("2\n2 pieces, 6 steps"), "{legend}");
}

#[test]
fn an_unfired_ram_is_drawn_if_it_was_built_in_this_turn_or_on_request() {
    let rams = |turn: &str, flags: &str| {
        let svg = piped(&format!("render - -f svg -o - {flags}"), format!("{{position: {turn}, rams: none}}]}}"))
            .exits(0)
            .out;
        boxes(&svg, "rams").len()
    };
    let (built, standing) = ("B.BBBBBBBBS, turns: [{moves: [a1-b1]", "BBBBBBBBBS, turns: [{side: black");
    assert_eq!(
        [rams(built, ""), rams(built, "--hide unfired"), rams(standing, ""), rams(standing, "--show unfired")],
        [1, 0, 0, 1]
    );
}

#[test]
fn the_description_names_moves_and_marks() {
    let run = fault("marks-unspoken", "-f svg");
    ["b2-b4", "circle marks d2", "cross marks e5", "area c5:d5", "arrow runs d2-d4"].into_iter().fold(run, Run::says);
}

#[test]
fn what_a_still_leaves_out_is_reported_with_the_way_to_get_it() {
    assert!(fault("castle-routes", "-f png").err.contains("--turn 0"));
    let yaml = "{position: S B . . S, turns: [{moves: [{move: e1-c1, caption: Here}], marks: [{circle: e1}], result: {caption: Gone}}]}";
    let notes = |flags: &str| piped(&format!("render - -f svg -o - {flags}"), yaml).exits(0).err;
    assert!(notes("").contains("--frames move") && notes("").lines().count() == 1);
    assert!(
        notes("--panel before").contains("--panel both") && notes("--crop a1:c1").contains("e1, which are cropped")
    );
    assert_eq!(notes("--hide caption"), "");
}

#[test]
fn no_picture_shows_an_id() {
    let desk = crate::support::Desk::new();
    for (reading, _) in crate::support::model::READINGS {
        desk.write(&format!("{reading}.yaml"), text_of(&format!("scenarios/disputes/{reading}.yaml")));
        desk.batog(&format!("dispute {reading}.yaml -o out --lang ru")).exits(0);
    }
    let disputes = desk
        .names("out")
        .into_iter()
        .filter(|name| name.ends_with(".svg"))
        .map(|name| desk.text(&format!("out/{name}")));
    for svg in disputes.chain([fault("rule-id", "-f svg").out]) {
        let description = svg.split("<desc>").nth(1).unwrap().split("</desc>").next().unwrap();
        assert!(!description.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic)), "{description}");
    }
}

#[test]
fn right_to_left_text_begins_at_the_right_and_is_joined() {
    let svg = fault("right-to-left", "-f svg").exits(0).out;
    assert_eq!(pixels::text_of(&svg, "title"), "גבא\n");
    // Lam and alef become one glyph.
    let document = roxmltree::Document::parse(&svg).unwrap();
    let caption = document.descendants().find(|node| node.attribute("data-layer") == Some("text")).unwrap();
    assert_eq!(caption.descendants().filter(|node| node.has_tag_name("use")).count(), 3);
}

#[test]
fn no_line_begins_with_a_dash() {
    for length in 1..12 {
        let caption = format!("{} — ", "ш".repeat(length)).repeat(12) + "всё";
        let svg = piped("render - -f svg -o -", format!("{{position: R, caption: {caption}}}")).out;
        assert!(!pixels::text_of(&svg, "text").contains("\n—"), "{length}");
    }
}
