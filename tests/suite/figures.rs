//! A figure shows its point and nothing else: alone, and in a book.

use std::collections::BTreeSet;

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::support::pixels::{self, Board};
use crate::support::{Desk, batog, piped, text_of};

const CELL: u32 = 50;
const FOUL: [u8; 4] = [0xd0, 0x18, 0x18, 255];

fn svg(yaml: &str, flags: &str) -> String {
    piped(&format!("render - -o - -f svg --cell {CELL} {flags}"), yaml).out
}

/// The square of a cell of the last panel, by its column and row from 0.
fn cells(yaml: &str, flags: &str) -> impl Fn(u32, u32) -> RgbaImage + use<> {
    let board = Board::all_in(&svg(yaml, "")).pop().unwrap();
    let image = pixels::png(&piped(&format!("render - -o - -f png --cell {CELL} {flags}"), yaml).bytes);
    move |col, row| {
        imageops::crop_imm(&image, board.left + col * CELL, board.top + board.height - (row + 1) * CELL, CELL, CELL)
            .to_image()
    }
}

fn has_foul_within(square: &RgbaImage, radius: i32) -> bool {
    let is_near = |x: u32, y: u32| (x as i32 - 25).pow(2) + (y as i32 - 25).pow(2) <= radius * radius;
    square.enumerate_pixels().any(|(x, y, pixel)| is_near(x, y) && pixel.0 == FOUL)
}

fn desk() -> Desk {
    Desk::copy_of("tests/data/figures")
}

/// The words of each figure of a book's page.
fn captions(desk: &Desk, markdown: &str) -> Vec<String> {
    desk.write("a.md", markdown);
    desk.batog("book a.md -o a.html").exits(0);
    let page = desk.text("a.html");
    let without_tags =
        |html: &str| String::from_iter(html.split('<').map(|part| part.split_once('>').map_or(part, |it| it.1)));
    page.split("<figcaption>")
        .skip(1)
        .map(|rest| without_tags(rest.split_once("</figcaption>").unwrap().0).replace('\u{a0}', " "))
        .collect()
}

#[test]
fn a_stopped_ram_has_its_length_and_the_walls_depth_counted() {
    let short = "{board: 3x14, position: {red: b2:b11, gold: a12:c13}, turns: [{side: red, rams: [b11 up]}]}";
    for (yaml, length, rows) in
        [(&*text_of("tests/data/figures/wall-holds.yaml"), "9\n", "1\n2\n3\n"), (short, "10\n", "1\n2\n")]
    {
        let svg = svg(yaml, "");
        assert_eq!([pixels::text_of(&svg, "labels"), pixels::text_of(&svg, "signs")], [length, rows]);
    }
}

#[test]
fn no_sign_of_a_foul_touches_the_other_side() {
    // Red is at fault in each, and silver stands on the given cells.
    let fouls = [
        ("board: 5x3, position: {red: a2, silver: c2}", "moves: [a2-d2]", vec![(2, 1)]),
        ("board: 5x3, position: {red: a1, silver: b2}", "moves: [a1-b2]", vec![(1, 1)]),
        ("board: 5x3, position: {red: a1, silver: c2}", "moves: [c2-c3]", vec![(2, 1)]),
        ("board: 5x3, position: {red: b2, silver: c2}", "remove: c2", vec![(2, 1)]),
        ("board: 5x3, position: {red: a2 c2 e2, silver: b2 d2}", "remove: b2 d2", vec![(1, 1), (3, 1)]),
        ("board: 3x13, position: {red: b1:b9, silver: b10:b12}", "rams: [b9 up]", vec![(1, 9), (1, 10), (1, 11)]),
    ];
    for (table, orders, silver) in fouls {
        let yaml = format!("{{{table}, turns: [{{side: red, {orders}}}]}}");
        let square = cells(&yaml, "");
        assert!(silver.iter().all(|&(col, row)| !has_foul_within(&square(col, row), 22)), "{yaml}");
        let is_blamed = (0..3).any(|col| (0..3).any(|row| has_foul_within(&square(col, row), 36)));
        assert_eq!(is_blamed, orders != "moves: [c2-c3]", "{yaml}");
    }
}

#[test]
fn the_panel_after_a_kill_is_the_position_after_it_and_the_dead_are_counted_once() {
    let yaml = "{position: \"RSB.RGB\", turns: [{side: red}]}";
    let (after, plain) = (cells(yaml, ""), cells("position: \"R.B.R.B\"", ""));
    assert!((0..7).all(|col| after(col, 0) == plain(col, 0)));
    let svg = svg(yaml, "");
    assert_eq!(pixels::text_of(&svg, "signs"), "b1\nf1\n");
    assert_eq!(pixels::text_of(&svg, "legend"), "2 killed by pairs\n");
}

#[test]
fn without_coordinates_no_cell_is_named() {
    let walk = "{board: 5x5, position: {red: a1 b1}, turns: [{moves: [a1-a4, b1-b3]}]}";
    for yaml in [&*text_of("tests/data/figures/tray.yaml"), walk] {
        let svg = svg(yaml, "--coordinates off");
        let words = pixels::text_of(&svg, "signs") + &pixels::text_of(&svg, "legend");
        assert!(!words.is_empty() && !["d4", "a1", "b3"].iter().any(|cell| words.contains(cell)), "{words}");
    }
}

#[test]
fn a_siege_marks_the_struck_cells_and_leaves_the_fourth_as_it_was() {
    let table = "board: {size: 6x6, castles: {silver-gold: c3:d4}}, position: {red: b3 b4 c2 c5 d2 e3}";
    for theme in ["classic", "print", "dark"] {
        let flags = format!("--theme {theme}");
        let yaml = format!("{{{table}, turns: [{{side: red}}]}}");
        let (whole, taken) = (
            cells("board: {size: 6x6, castles: {silver-gold: c3:d4}}\nposition: {red: a1}", &flags),
            cells(&yaml, &flags),
        );
        let changed = [(2, 2), (3, 2), (2, 3), (3, 3)]
            .map(|(col, row)| pixels::unlike(&whole(col, row), &taken(col, row), 30) > 800);
        assert_eq!(changed, [true, true, true, false], "{theme}");
    }
}

#[test]
fn the_four_colours_differ_on_a_poor_photocopy_at_4_mm() {
    let ink = |colour: &str| {
        let run = piped(
            "render - -o - -f png --bare --coordinates off --theme print --cell 4mm",
            format!("position: {colour}"),
        );
        let copy = imageops::blur(&pixels::png(&run.bytes), 1.6);
        let (left, top) = (copy.width() / 2 - 14, copy.height() / 2 - 14);
        let middle = imageops::resize(&*imageops::crop_imm(&copy, left, top, 28, 28), 28, 28, FilterType::Nearest);
        middle.pixels().filter(|pixel| pixel[0] < 140).count() * 100 / (28 * 28)
    };
    let shares = ["S", "G", "R", "B"].map(ink);
    assert!(shares.windows(2).all(|pair| pair[1] >= pair[0] + 15), "{shares:?}");
}

#[test]
fn a_move_has_its_number_once_even_on_the_two_boards_of_a_threat() {
    let numbers =
        |svg: &str| Vec::from_iter(pixels::text_of(svg, "labels").lines().filter_map(|it| it.parse::<u8>().ok()));
    assert_eq!(numbers(&svg(&text_of("scenarios/castle-encirclement.yaml"), "")).len(), 6);
    let desk = Desk::new().with("a.yaml", "position: start");
    desk.batog("threat a.yaml -o out").exits(0);
    let drawn =
        numbers(&desk.text(&format!("out/{}", desk.names("out").iter().find(|it| it.ends_with("svg")).unwrap())));
    assert!(drawn.len() > 6 && BTreeSet::from_iter(&drawn).len() == drawn.len(), "{drawn:?}");
}

#[test]
fn an_automatic_crop_of_a_question_does_not_depend_on_the_answer() {
    let window = |moves: &str| {
        let table = "board: 20x20, position: {red: f8 h8 n12 p12, silver: g9 o13}, marks: [{circle: g9}]";
        let yaml = format!("{{{table}, turns: [{{ask: Kill., moves: [{moves}]}}]}}");
        let still = pixels::text_of(&svg(&yaml, "--panel question --crop auto"), "coordinates");
        let film = piped("render - -o - -f gif --crop auto --bare --motion off", &yaml).bytes;
        (still, pixels::gif(&film).next().unwrap().0.dimensions())
    };
    let (left, right) = (window("f8-f9, h8-h9"), window("n12-n13, p12-p13"));
    assert!(left == right && left.0.contains('p') && !left.0.contains('t'), "{left:?} {right:?}");
    assert!(window("f8-f9, h8-h2-j2-j9-h9").0.contains('t'));
}

#[test]
fn a_book_explains_a_sign_once_where_it_first_shows_a_legend() {
    let said = captions(
        &desk(),
        "![](eleven.yaml?hide=legend)\n\n![](eleven.yaml)\n\n![](tray.yaml)\n\n![](tray.yaml?show=legend)",
    );
    assert_eq!(Vec::from_iter(said.iter().map(|it| it.contains("pierced by a Ram"))), [false, true, false, true]);
    assert!(
        said[3].contains("1 pierced by a Ram") && said.iter().all(|it| !it.contains("steps") && !it.contains("turn"))
    );
}

#[test]
fn a_book_gives_the_status_and_the_moves_only_where_they_tell_something() {
    let desk = desk()
        .with("walk.yaml", "{board: 9x9, position: {red: a1 b1}, turns: [{roll: [1, 2], moves: [a1-a8, b1-b3]}]}")
        .with("ask.yaml", "{position: R.S.R, turns: [{roll: [1, 1], ask: How?, moves: [a1-b1, e1-d1]}]}")
        .with("game.yaml", text_of("scenarios/example-game.yaml"));
    let said =
        captions(&desk, "![](walk.yaml)\n\n![](game.yaml?turn=3)\n\n![](eleven.yaml?show=status)\n\n![](ask.yaml)");
    assert!(["9 / 30 steps", "7 steps", "2 steps"].iter().all(|part| said[0].contains(part)), "{}", said[0]);
    assert!(said[1].contains("Turn 3 · red-black") && said[2].contains("9 / 20 steps"));
    assert!(said[3].contains("Red-black to move") && said[3].contains(" 20 steps") && !said[4].contains("steps"));
    assert!(!desk.text("a.html").contains("<p>When the moves end"));
}

#[test]
fn front_matter_takes_any_view_option_and_a_figure_overrides_it() {
    let desk = desk().with("ask.yaml", "{position: R.S.R, turns: [{ask: How?, caption: So., moves: [a1-b1, e1-d1]}]}");
    assert_eq!(desk.batog("book house-style.md -o a.html").exits(0).err, "");
    let said = captions(&desk, &(desk.text("house-style.md") + "\n![](eleven.yaml?show=legend)"));
    assert!(!said[0].contains("pierced by") && said[1].contains("pierced by"));
    let said =
        captions(&desk, "---\npanel: after\nhide: caption\ncoordinates: off\n---\n![](eleven.yaml)\n\n![](ask.yaml)");
    assert!(!said[0].contains("pierced by") && said[1].starts_with("Exercise 1. How?") && !said[1].contains("So."));
    assert!(!desk.text("a.html").split("</main>").next().unwrap().contains(r#"<g id="coordinates"#));
    desk.write("a.md", "---\ncordinates: off\n---\n![A ![](red) piece](eleven.yaml)");
    desk.batog("book a.md -o a.html").exits(0).says("did you mean `coordinates`").says("picture in it is left out");
    // As MkDocs writes it.
    desk.write("a.md", "---\nhide: [toc]\nbase: x\n---\n![](eleven.yaml)");
    desk.batog("book a.md -o a.html").exits(0).says("a.md:2:").says("`hide` is passed over").says("other programs");
    desk.write("a.md", "---\ncrop: a1:k9\n---\n![](eleven.yaml)");
    desk.batog("book a.md -o a.html").exits(2).says("a.md:4:").says("?crop=none");
}

#[test]
fn russian_legends_are_phrases() {
    let legend = |name: &str| {
        pixels::text_of(&batog(&format!("render scenarios/rulebook/{name}.yaml -o - -f svg --lang ru")).out, "legend")
    };
    assert!(legend("17-castle").contains("пары бьют по трём клеткам Замка"));
    assert!(legend("08-captured-column").contains("5 фишек убиты парами"));
}

#[test]
fn pairs_cannot_thin_a_straight_triple_wall_and_our_books_do_not_advise_it() {
    batog("plan tests/data/figures/triple-wall.yaml --side red --most --roll 12").says("No kill was found");
    for book in ["rulebook.en", "rulebook.ru", "leaflet.en", "leaflet.ru"] {
        let text = text_of(&format!("scenarios/{book}.md"));
        assert!(!["Thin the", "worn down", "проред", "†"].iter().any(|words| text.contains(words)), "{book}");
    }
}

#[test]
fn a_siege_that_falls_short_is_marked_too_and_cropped_with_all_who_stand_at_the_castle() {
    let yaml = "{position: {red: l24 m23 n23 o24 m26 q22}, board: war-of-the-roses, turns: [{moves: [q22-p22]}]}";
    let svg = svg(yaml, "--crop auto");
    assert!(pixels::text_of(&svg, "legend").contains("2 pairs strike the castle"));
    assert!(["l", "26"].iter().all(|name| pixels::text_of(&svg, "coordinates").contains(name)));
}
