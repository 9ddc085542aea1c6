//! GIFs and numbered frames.

use crate::support::pixels::{self, Board, Pieces, pieces};
use crate::support::{Desk, Run, piped, text_of};

const KILL: &str = "{position: \"S . . G\\n. B . .\\n. S . R\", turns: [{roll: [1, 2], moves: [a3-a2, b1-c1-c2]}]}";
const WALK: &str = "{position: R . . S, turns: [{moves: [a1-b1]}]}";

fn gif(yaml: &str, flags: &str) -> Vec<u8> {
    piped(&format!("render - -f gif -o - {flags}"), yaml).exits(0).bytes
}

fn length(yaml: &str, flags: &str) -> u32 {
    pixels::delays(&gif(yaml, flags)).iter().sum()
}

/// Each new arrangement of pieces that a viewer of the GIF sees for long enough to notice.
fn arrangements(yaml: &str, flags: &str) -> Vec<Pieces> {
    let desk = Desk::new().with("a.yaml", yaml);
    desk.batog(&format!("render a.yaml -f gif,svg --frames turn --cell 30 --motion off {flags}")).exits(0);
    let (board, bytes) = (Board::all_in(&desk.text("out/a/0000.svg"))[0], desk.bytes("out/a.gif"));
    let lasting = pixels::gif(&bytes).filter(|(_, delay)| *delay > 20);
    let mut seen: Vec<Pieces> = lasting.map(|(image, _)| board.pieces(&image, 30)).collect();
    seen.dedup();
    seen
}

fn with_bystanders(steps: &[&str]) -> Vec<Pieces> {
    steps.iter().map(|moving| pieces(&format!("gold d3 red d1 {moving}"))).collect()
}

#[test]
fn the_gif_shows_every_step_and_then_the_removal() {
    let steps = [
        "black b2 silver a3 b1",
        "black b2 silver a2 b1",
        "black b2 silver a2 c1",
        "black b2 silver a2 c2",
        "silver a2 c2",
    ];
    assert_eq!(arrangements(KILL, ""), with_bystanders(&steps));
    assert_eq!(arrangements(KILL, "--pace move"), with_bystanders(&[steps[0], steps[1], steps[3], steps[4]]));
    assert_eq!(arrangements(KILL, "--pace turn"), with_bystanders(&[steps[0], steps[3], steps[4]]));
}

#[test]
fn a_ram_advances_as_one_body() {
    let seen = arrangements("{position: BBBBBBBBBBBSG.., turns: [{side: black}]}", "--hide numbers");
    let row = |pieces: &Pieces| -> String {
        ('a'..='o').map(|col| pieces.get(&format!("{col}1")).map_or(".", |colour| &colour[..1])).collect()
    };
    let mut rows: Vec<String> = seen.iter().map(row).filter(|row| row.contains('b')).collect();
    rows.dedup();
    assert_eq!(rows, ["bbbbbbbbbbbsg..", ".bbbbbbbbbbbg..", "..bbbbbbbbbbb..", "...bbbbbbbbbbb."]);
}

#[test]
fn a_what_if_is_taken_back_and_turns_can_be_picked() {
    let yaml = "{position: R . . S, turns: [{undo: true, moves: [a1-b1]}, {moves: [d1-c1]}]}";
    let seen = ["red a1 silver d1", "red b1 silver d1", "red a1 silver d1", "red a1 silver c1"].map(pieces);
    assert_eq!(arrangements(yaml, ""), seen);
    assert_eq!(arrangements(yaml, "--turns 2"), seen[2..]);
}

#[test]
fn the_gif_equals_each_step_drawn_whole_in_each_theme() {
    let yaml = text_of("scenarios/twin-rams.yaml").replace("turns:", "marks: [{circle: b7, colour: purple}]\nturns:");
    for theme in ["classic", "print", "dark"] {
        let desk = Desk::new().with("a.yaml", &yaml);
        desk.batog(&format!("render a.yaml -f gif,svg --frames step --cell 28 --motion off --theme {theme}")).exits(0);
        let (bytes, stills) = (desk.bytes("out/a.gif"), desk.names("out/a"));
        // The opening, 11 steps, and the position before and after the strike.
        assert_eq!(stills.len(), 14);
        let mut frames = pixels::gif(&bytes);
        for still in stills {
            let whole = pixels::drawn_whole(&desk.text(&format!("out/a/{still}")));
            // Only the soft edges of shapes may differ, by the palette's rounding.
            let is_same = |image: &image::RgbaImage| {
                pixels::unlike(image, &whole, 80) == 0 && pixels::unlike(image, &whole, 24) < whole.len() / 4 / 500
            };
            assert!(frames.any(|(image, _)| is_same(&image)), "{theme}: {still} never shows");
        }
    }
}

#[test]
fn numbered_frames_count_steps_moves_or_turns_and_have_the_animations_size() {
    // Each has the opening, and a still before and after the removal.
    for (pace, count) in [("step", 3 + 3), ("move", 2 + 3), ("turn", 3)] {
        let desk = Desk::new().with("a.yaml", KILL);
        desk.batog(&format!("render a.yaml -f png,gif --frames {pace}")).exits(0);
        assert_eq!(desk.names("out/a"), (0..count).map(|number| format!("{number:04}.png")).collect::<Vec<_>>());
        let size = pixels::gif(&desk.bytes("out/a.gif")).next().unwrap().0.dimensions();
        assert!(
            desk.names("out/a")
                .iter()
                .all(|name| pixels::png(&desk.bytes(&format!("out/a/{name}"))).dimensions() == size)
        );
    }
}

#[test]
fn a_png_frame_made_from_the_one_before_is_the_scene_drawn_whole() {
    let desk = Desk::new().with("a.yaml", text_of("scenarios/lessons/2-killing.yaml"));
    desk.batog("render a.yaml -f png,svg --frames step --cell 24").exits(0);
    for name in desk.names("out/a").iter().filter_map(|name| name.strip_suffix(".png")) {
        let whole = pixels::drawn_whole(&desk.text(&format!("out/a/{name}.svg")));
        assert_eq!(pixels::unlike(&pixels::png(&desk.bytes(&format!("out/a/{name}.png"))), &whole, 70), 0, "{name}");
    }
}

#[test]
fn no_delay_is_too_short_for_a_browser_and_the_end_stays_three_seconds() {
    for speed in ["0.25", "1", "3", "100"] {
        let delays =
            pixels::delays(&gif(&text_of("scenarios/castle-encirclement.yaml"), &format!("--cell 12 --speed {speed}")));
        assert!(delays.iter().all(|&delay| delay >= 2) && delays[delays.len() - 1] >= 300, "{speed}: {delays:?}");
    }
}

#[test]
fn holds_and_captions_take_their_time() {
    let with = |more: &str| WALK.replace("moves", &format!("{more}, moves"));
    assert_eq!(length(&with("hold: 7"), "") - length(&with("hold: 2"), ""), 500);
    assert_eq!(length(&with("hold: 7"), "--speed 2") - length(&with("hold: 2"), "--speed 2"), 250);
    // Nobody reads 200 characters in under 10 seconds.
    let words = "word ".repeat(40);
    for captioned in [with(&format!("caption: {words}")), with(&format!("result: {{caption: {words}}}"))] {
        assert!(length(&captioned, "") > 1000 && length(WALK, "") < 700);
    }
}

#[test]
fn a_gif_loops_unless_asked_to_play_once() {
    let loops = |flags| gif(WALK, flags).windows(8).any(|bytes| bytes == b"NETSCAPE");
    assert!(loops("") && !loops("--once"));
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let desk = Desk::new().with("in/a.yaml", KILL).with("in/b.yaml", text_of("scenarios/twin-rams.yaml"));
    let [one, many] = ["1", "5"].map(|threads| {
        Run::of(desk.command(&format!("render in --frames step -o {threads}")).env("RAYON_NUM_THREADS", threads))
            .exits(0);
        desk.names(threads).into_iter().map(|name| (desk.bytes(&format!("{threads}/{name}")), name)).collect::<Vec<_>>()
    });
    assert!(one.len() > 40 && one == many);
}
