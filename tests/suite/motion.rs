//! Smooth motion, pace, canvases and the keys for teaching.

use image::RgbaImage;

use crate::support::pixels::{self, Board};
use crate::support::{Desk, batog, piped, text_of};

const RED: [u8; 4] = [0xb3, 0x26, 0x1e, 255];
const BLACK: [u8; 4] = [0x2a, 0x2a, 0x30, 255];
const GOLD: [u8; 4] = [0xf2, 0xc2, 0x30, 255];
const SILVER: [u8; 4] = [0xf1, 0xf3, 0xf6, 255];

/// A scenario's GIF cut to its board, and its numbered stills as SVG.
struct Film {
    frames: Vec<(RgbaImage, u32)>,
    stills: Vec<String>,
}

fn film(yaml: &str, flags: &str) -> Film {
    let desk = Desk::new().with("a.yaml", yaml);
    desk.batog(&format!("render a.yaml -f gif,svg --frames step --cell 30 {flags}")).exits(0);
    let stills: Vec<String> = desk.names("out/a").iter().map(|name| desk.text(&format!("out/a/{name}"))).collect();
    let Board { left, top, width, height } = Board::all_in(&stills[0])[0];
    let on_board = |(image, delay): (RgbaImage, u32)| {
        (image::imageops::crop_imm(&image, left, top, width, height).to_image(), delay)
    };
    Film { frames: pixels::gif(&desk.bytes("out/a.gif")).map(on_board).collect(), stills }
}

impl Film {
    /// The leftmost and rightmost pixel of a colour, each time that they change.
    fn reach(&self, colour: [u8; 4]) -> Vec<(u32, u32)> {
        let reach = |(image, _): &(RgbaImage, u32)| {
            let columns = || image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == colour).map(|(x, ..)| x);
            columns().min().zip(columns().max())
        };
        let mut seen: Vec<(u32, u32)> = self.frames.iter().filter_map(reach).collect();
        seen.dedup();
        seen
    }

    fn texts(&self, layer: &str) -> Vec<String> {
        let mut texts: Vec<String> =
            self.stills.iter().map(|svg| pixels::text_of(svg, layer).replace('\n', " ").trim().to_owned()).collect();
        texts.dedup();
        texts
    }
}

#[test]
fn a_piece_glides_easing_in_and_out_and_leaves_a_faint_route() {
    let yaml = "{position: R . . . . ., turns: [{moves: [a1-e1]}]}";
    let smooth = film(yaml, "");
    let strides: Vec<u32> = smooth.reach(RED).windows(2).map(|two| two[1].0 - two[0].0).collect();
    assert_eq!(strides.iter().sum::<u32>(), 4 * 30);
    assert!(
        strides.len() > 20
            && [strides[0], strides[strides.len() - 1]].iter().all(|&end| end < strides[strides.len() / 2])
    );
    let (first, last) = (&smooth.frames[0].0, &smooth.frames[smooth.frames.len() - 1].0);
    assert_ne!(first.get_pixel(75, 15), last.get_pixel(75, 15));
    let jumping = film(yaml, "--motion off");
    assert_eq!(jumping.reach(RED).len(), 5);
    assert_eq!(jumping.stills, smooth.stills);
}

#[test]
fn a_column_moves_as_one() {
    let reach = film("{position: R R R . . ., turns: [{moves: [a1:c1 right 2]}]}", "").reach(RED);
    assert!(reach.len() > 10 && reach.iter().all(|(left, right)| right - left == reach[0].1 - reach[0].0));
}

#[test]
fn a_ram_draws_back_and_then_drives_through_as_one_body() {
    let film = film("{position: .BBBBBBBBBBBSS.., turns: [{side: black}]}", "--hide numbers,routes");
    let tails: Vec<u32> = film.reach(BLACK).iter().map(|&(left, _)| left).collect();
    let (rest, furthest_back) = (tails[0], *tails.iter().min().unwrap());
    assert!(furthest_back + 10 < rest && tails[tails.len() - 1] == rest + 3 * 30, "{tails:?}");
    assert!(tails.iter().skip_while(|&&tail| tail != furthest_back).is_sorted() && tails.len() > 25);
}

#[test]
fn a_pair_closes_on_its_victim_which_then_leaves() {
    let film = film("{position: R S R, turns: [{side: red}]}", "");
    let (attackers, victim) = (film.reach(RED), film.reach(SILVER));
    assert!(attackers.iter().any(|&(left, right)| left >= attackers[0].0 + 4 && right + 4 <= attackers[0].1));
    assert!(victim.iter().any(|(left, right)| right - left < (victim[0].1 - victim[0].0) * 2 / 3));
}

#[test]
fn the_dice_land() {
    let frames = |roll: &str| {
        pixels::delays(
            &piped("render - -f gif -o -", format!("{{position: R, turns: [{{side: red, roll: {roll}}}]}}")).bytes,
        )
        .len()
    };
    assert!(frames("[3, 4]") >= frames("7") + 5);
}

#[test]
fn no_frame_shows_half_of_a_change() {
    // Twin Rams advance together, so at every moment the two are level.
    let film = film(
        "{position: \".BBBBBBBBBS.\\n............\\n.RRRRRRRRRS.\", turns: [{side: red}]}",
        "--motion off --hide numbers",
    );
    for (image, _) in &film.frames {
        let tail =
            |colour| image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == colour).map(|(x, ..)| x / 30).min();
        assert_eq!(tail(RED), tail(BLACK));
    }
}

#[test]
fn a_label_stays_on_its_piece() {
    const MARK: [u8; 4] = [0x1b, 0x7a, 0x3c, 255];
    let counted = film(&text_of("tests/data/faults/ram-count-hides-label.yaml"), "");
    assert!(counted.frames.iter().skip(1).all(|(image, _)| image.pixels().any(|pixel| pixel.0 == MARK)));
    let walked = film("{position: R . . ., turns: [{moves: [a1-d1], marks: [{label: a1, text: A}]}]}", "").reach(MARK);
    assert_eq!((walked[walked.len() - 1].0 - walked[0].0, walked.len() > 10), (3 * 30, true));
}

#[test]
fn words_come_with_what_they_tell_and_a_what_if_is_not_counted() {
    let film = film(&text_of("tests/data/faults/false-frames.yaml"), "");
    assert_eq!(
        film.texts("status"),
        ["Ходят красно-чёрные", "А если так? Ходят красно-чёрные", "Ход 1 · красно-чёрные"]
    );
    let words = film.texts("text");
    // The author tells each result, so we do not.
    assert!(!words.iter().any(|text| text.contains("по 9")), "{words:?}");
    let with_result = film.stills.iter().position(|svg| svg.contains("Итого три!"));
    assert_eq!(with_result, Some(film.stills.len() - 1));
    let untold = text_of("tests/data/figures/tray.yaml");
    let [narrated, quiet] = ["", "--hide narration"].map(|flags| self::film(&untold, flags).texts("text"));
    assert!(narrated.iter().any(|text| text.contains("A Ram of 9")) && !quiet.iter().any(|text| text.contains("Ram")));
    let part = self::film(&text_of("tests/data/faults/part-called-opening.yaml"), "--turns 3-3");
    assert_eq!(part.texts("status"), ["Before turn 3", "Turn 3 · red-black"]);
}

#[test]
fn a_caption_is_read_while_its_action_plays() {
    let length = |caption: &str| {
        let yaml = format!("turns: [{{moves: [b7-b19-b7-b19], caption: '{caption}'}}]");
        pixels::delays(&piped("render - -f gif -o - --cell 8", yaml).bytes).iter().sum::<u32>()
    };
    assert_eq!(length("Read on the way."), length(""));
}

#[test]
fn in_each_showpiece_a_piece_moves_within_3_seconds_and_all_takes_at_most_20() {
    for (name, lang) in ["twin-rams", "double-contour-ram", "castle-encirclement"]
        .into_iter()
        .flat_map(|name| [(name, "en"), (name, "ru")])
    {
        let gif = batog(&format!("render scenarios/{name}.yaml -f gif -o - --cell 12 --lang {lang}")).exits(0).bytes;
        let movers = |image: &RgbaImage| -> Vec<(u32, u32)> {
            let red_or_black = image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == RED || pixel.0 == BLACK);
            red_or_black.map(|(x, y, _)| (x, y)).collect()
        };
        let at_rest = movers(&pixels::gif(&gif).next().unwrap().0);
        let is_at_rest =
            |image: &RgbaImage| at_rest.iter().all(|&(x, y)| [RED, BLACK].contains(&image.get_pixel(x, y).0));
        let before: u32 = pixels::gif(&gif).take_while(|(image, _)| is_at_rest(image)).map(|(_, delay)| delay).sum();
        let whole: u32 = pixels::delays(&gif).iter().sum();
        assert!(before <= 300 && whole <= 2000, "{name} {lang}: {before} and {whole}");
    }
}

#[test]
fn a_canvas_has_exactly_its_size_and_is_filled_by_the_board() {
    let desk = Desk::new().with("a.yaml", text_of("scenarios/exercises/14-three-kills.yaml"));
    for (canvas, full, gif) in [
        ("16:9", (1920, 1080), (960, 540)),
        ("9:16", (1080, 1920), (540, 960)),
        ("1:1", (1080, 1080), (720, 720)),
        ("701x433", (701, 433), (701, 433)),
    ] {
        desk.batog(&format!("render a.yaml -f png,gif,svg --panel question --speed 50 --canvas {canvas}")).exits(0);
        assert_eq!(pixels::png(&desk.bytes("out/a.png")).dimensions(), full);
        assert_eq!(pixels::gif(&desk.bytes("out/a.gif")).next().unwrap().0.dimensions(), gif);
        let board = Board::all_in(&desk.text("out/a.svg"))[0];
        assert!(board.height * 10 > full.1 * 6 || board.width * 10 > full.0 * 8, "{canvas}: {board:?}");
    }
    desk.batog("render a.yaml -f mp4 --canvas 701x433").exits(2).says("even");
    desk.batog("render a.yaml --canvas 30x30").exits(2).says("do not fit");
}

#[test]
fn a_following_crop_glides_to_each_turns_action() {
    let yaml = "{position: {red: b2, gold: y25}, turns: [{moves: [b2-b4]}, {moves: [y25-y23]}]}";
    let gif = piped("render - -f gif -o - --crop follow --cell 30 --bare", yaml).exits(0).bytes;
    let has = |image: &RgbaImage, colour| image.pixels().filter(|pixel| pixel.0 == colour).count() > 8;
    let mut seen: Vec<_> = pixels::gif(&gif).map(|(image, _)| (has(&image, RED), has(&image, GOLD))).collect();
    seen.dedup();
    assert_eq!(seen, [(true, true), (true, false), (false, false), (false, true)]);
    assert!(pixels::gif(&gif).next().unwrap().0.width() < 12 * 30);
}

#[test]
fn a_question_is_shown_alone_with_a_countdown_and_the_answer_with_its_grade() {
    let yaml = "{hold: 2, position: R . S . R, turns: [{roll: [1, 2], ask: How?, caption: So., grade: good, moves: [a1-b1, e1-d1]}]}";
    let question = piped("render - -f svg -o - --panel question", yaml).exits(0).out;
    assert_eq!(
        ["text", "status", "counter"].map(|layer| pixels::text_of(&question, layer)),
        ["How?\n", "Red-black to move\n", "0 / 30 steps\n"]
    );
    assert!(
        question.contains("Red (2 pieces): a1 e1")
            && question.contains(r#"data-layer="dice""#)
            && !question.contains("So.")
    );
    piped("render - -f svg -o -", yaml).says("How? So. ✓ Right");
    let delays = |yaml: &str| pixels::delays(&piped("render - -f gif -o -", yaml).bytes);
    assert!(delays(yaml)[0] == 100 + 25 + 200 && delays(yaml).windows(5).any(|seconds| seconds == [100; 5]));
    piped("check -", yaml.replace("good", "fine")).exits(2).says("mistake, good");
}

#[test]
fn a_gif_that_cannot_be_transparent_says_so() {
    piped("render - -f gif -o - --transparent", "position: R").exits(0).says("--transparent does nothing for a GIF");
}
