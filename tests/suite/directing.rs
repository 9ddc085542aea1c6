//! Where an animation leads the eye: what it comes near for, what it clears away, and what it says when.

use image::RgbaImage;
use serde_json::Value;

use crate::support::{Desk, batog, piped, pixels, project, scenarios_under, text_of};

const BOARD: [u8; 4] = [0xea, 0xdf, 0xc4, 255];
const RED: [u8; 4] = [0xb3, 0x26, 0x1e, 255];
const BLACK: [u8; 4] = [0x2a, 0x2a, 0x30, 255];
const KILL: [u8; 4] = [0xc2, 0x18, 0x5b, 255];
const MARK: [u8; 4] = [0x1b, 0x7a, 0x3c, 255];

fn gif(yaml: &str, flags: &str) -> Vec<(RgbaImage, u32)> {
    pixels::gif(&piped(&format!("render - -f gif -o - {flags}"), yaml).bytes).collect()
}

/// The width and height of all that has one of these colours, below the row `top`.
fn extent(image: &RgbaImage, colours: &[[u8; 4]], top: u32) -> (u32, u32) {
    let found = Vec::from_iter(image.enumerate_pixels().filter(|(_, y, it)| *y >= top && colours.contains(&it.0)));
    let span = |values: Vec<u32>| values.iter().max().zip(values.iter().min()).map_or(0, |(most, least)| most - least);
    (span(found.iter().map(|it| it.0).collect()), span(found.iter().map(|it| it.1).collect()))
}

fn count(image: &RgbaImage, colour: [u8; 4]) -> usize {
    image.pixels().filter(|pixel| pixel.0 == colour).count()
}

/// The heading and the words of each frame, as a book's player gets them, each once.
fn told(yaml: &str) -> Vec<Vec<String>> {
    let page = piped("book - -o -", yaml).out;
    let json = page.split_once(r#"id="reel-"#).unwrap().1.split_once('>').unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_value(serde_json::from_str::<Value>(json).unwrap()["words"].take()).unwrap()
}

fn headings(yaml: &str) -> Vec<String> {
    let mut headings = Vec::from_iter(told(yaml).into_iter().map(|mut words| words.remove(0)));
    headings.dedup();
    headings
}

#[test]
fn with_no_flag_the_castles_capture_fills_half_the_frame_and_crop_none_keeps_the_board() {
    let yaml = text_of("scenarios/castle-encirclement.yaml");
    let share = |flags: &str| {
        let last = gif(&yaml, &format!("--bare --motion off {flags}")).pop().unwrap().0;
        let [(wide, high), (frame_wide, frame_high)] = [&[MARK][..], &[BOARD]].map(|colours| extent(&last, colours, 0));
        f64::from(wide * high) / f64::from(frame_wide * frame_high)
    };
    assert!(share("") >= 0.5 && share("--crop none") < 0.3, "{} {}", share(""), share("--crop none"));
}

#[test]
fn kills_far_apart_are_each_seen_from_near_and_all_die() {
    let yaml = "{board: 26x26, position: {red: a2 c2 x24 z24 m13 o13, silver: b2 y24 n13}, turns: [{side: red}]}";
    let frames = gif(yaml, "--bare");
    let piece = count(&frames[0].0, RED) / 6;
    let mut near =
        Vec::from_iter(frames.iter().map(|(image, _)| count(image, RED) > 16 * piece && count(image, KILL) > 0));
    near.dedup();
    assert_eq!(near.iter().filter(|&&is_near| is_near).count(), 3);
    assert_eq!(frames.last().unwrap().0, gif(yaml, "--bare --motion off").pop().unwrap().0);
}

#[test]
fn no_route_is_left_once_a_ram_has_struck_and_no_dead_piece_is_shown_twice() {
    let yaml = text_of("tests/data/motion/twin-rams.yaml");
    let [with_routes, without] = ["", "--hide routes"].map(|flags| gif(&yaml, &format!("--bare {flags}")));
    let is_trail =
        |pixel: &&image::Rgba<u8>| pixel.0.iter().zip([149, 176, 188]).all(|(own, trail)| own.abs_diff(trail) < 3);
    let trails = Vec::from_iter(with_routes.iter().map(|(image, _)| image.pixels().filter(is_trail).count()));
    assert!(trails.iter().any(|&pixels| pixels > 200) && trails[trails.len() - 1] == 0);
    // The cell between the heads is in the middle of the board's second row from the top.
    let last = &without.last().unwrap().0;
    let board = Vec::from_iter(last.enumerate_pixels().filter(|(.., it)| it.0 == BOARD).map(|(x, y, _)| (x, y)));
    assert_ne!(last[(board[0].0 + 4 * 36 + 18, board[0].1 + 36 + 18)].0, KILL);
    assert!(count(last, KILL) > 300 && count(last, BLACK) > 0);
}

#[test]
fn a_label_stays_while_the_dice_roll() {
    let frames = gif(&text_of("tests/data/motion/label-blinks.yaml"), "");
    assert!(frames.iter().all(|(image, _)| count(image, MARK) > 20));
}

#[test]
fn a_correction_plays_after_its_mistake_and_any_other_variation_before_its_turn() {
    let game = |turn: &str, variation: &str, rest: &str| {
        headings(&format!(
            "{{board: 5x5, position: {{red: a1, silver: e5}}, turns: [{{moves: [a1-a2], {turn} variations: [{{turns: [{{moves: [a1-b1], {variation}}}]}}]}}, {rest}]}}"
        ))
    };
    let (turn, fork, variation, back) =
        ("Turn 1 · red-black", "Variation 1a", "Variation 1a.1 · red-black", "◀◀ Back to turn 1");
    let next = "{moves: [e5-e4]}";
    assert_eq!(game("", "", "")[1..], [fork, variation, back, turn]);
    assert_eq!(game("grade: good,", "grade: mistake", "")[1..], [fork, variation, back, turn]);
    assert_eq!(game("grade: mistake,", "", "")[1..], [turn, back, fork, variation]);
    assert_eq!(
        game("", "grade: good", next)[1..],
        [turn, back, fork, variation, "▶▶ Back to the real game", "Turn 2 · silver-gold"]
    );
    let foul = "{position: RS., turns: [{undo: true, moves: [a1-c1], expect: {illegal: free-cell}, variations: [{turns: [{side: red, pass: true}]}]}]}";
    let order = headings(foul);
    assert!(order[1].starts_with("What if?") && order[2] == fork, "{order:?}");
}

#[test]
fn one_block_of_words_is_shown_at_a_time_and_a_verdict_comes_last() {
    for file in scenarios_under(&project("scenarios")) {
        let yaml = std::fs::read_to_string(&file).unwrap();
        assert!(!yaml.contains("turns:") || told(&yaml).iter().all(|words| words.len() <= 2), "{file:?}");
    }
    let words = told(&text_of("scenarios/castle-encirclement.yaml"));
    let said = Vec::from_iter(words.iter().filter_map(|words| words.get(1)));
    assert_eq!(said[said.len() - 2..], ["Three of four cells is enough.", "Red-black wins: the castle is taken."]);
}

#[test]
fn the_example_game_takes_under_two_minutes() {
    for lang in ["en", "ru"] {
        let film =
            batog(&format!("render scenarios/example-game.yaml -f gif -o - --cell 6 --lang {lang}")).exits(0).bytes;
        assert!(pixels::delays(&film).iter().sum::<u32>() < 12_000, "{lang}");
    }
}

#[test]
fn large_text_makes_the_board_smaller_and_a_refusal_names_the_text() {
    let desk = Desk::copy_of("tests/data/motion");
    desk.batog("book large-text.md -o a.gif --canvas 540x960 --text 32px").exits(0);
    desk.batog("render twin-rams.yaml -f gif --motion off --canvas 540x960 --text 32px").exits(0);
    desk.batog("book large-text.md -o a.gif --canvas 540x960 --text 200px").exits(2).says("--text");
}
