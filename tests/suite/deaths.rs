//! A sign of death touches only the dead, and the dead can be counted.

use image::RgbaImage;

use crate::support::pixels::{self, Board};
use crate::support::{piped, text_of};

const KILL: [u8; 4] = [0xc2, 0x18, 0x5b, 255];
/// The fills and rims of red and black pieces.
const DARK: [[u8; 4]; 4] = [[0xb3, 0x26, 0x1e, 255], [0x5f, 0x10, 0x0c, 255], [0x2a, 0x2a, 0x30, 255], [0, 0, 0, 255]];

fn render(yaml: &str, flags: &str) -> Vec<u8> {
    piped(&format!("render - -o - --bare --cell 50 {flags}"), yaml).exits(0).bytes
}

fn svg(yaml: &str, flags: &str) -> String {
    String::from_utf8(render(yaml, &format!("-f svg {flags}"))).unwrap()
}

/// How many pixels are crimson, and how many of those lie within two of a red or black piece.
fn crimson(image: &RgbaImage) -> (usize, usize) {
    let is_touching = |&(x, y): &(u32, u32)| {
        let near = (0..25)
            .filter_map(|at| image.get_pixel_checked((x + at % 5).checked_sub(2)?, (y + at / 5).checked_sub(2)?));
        near.filter(|pixel| DARK.contains(&pixel.0)).count() > 1
    };
    let all: Vec<(u32, u32)> =
        image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == KILL).map(|(x, y, _)| (x, y)).collect();
    (all.len(), all.iter().filter(|pixel| is_touching(pixel)).count())
}

#[test]
fn no_sign_of_death_touches_a_living_piece_in_any_still_or_frame() {
    let scenarios = ["twin-rams", "double-contour-ram", "rulebook/14-twin-rams-double-wall"];
    let games = scenarios.map(|name| text_of(&format!("scenarios/{name}.yaml")));
    // Red and black only kill, in all of these.
    for yaml in games.iter().map(String::as_str).chain(["{position: RS.B.RSB, turns: [{moves: [d1-c1]}]}"]) {
        let films = ["", "--motion off", "--pace turn"].map(|flags| render(yaml, &format!("-f gif --speed 2 {flags}")));
        let frames = films.iter().flat_map(|film| pixels::gif(film).map(|(frame, _)| frame));
        let counts: Vec<_> =
            frames.chain([pixels::png(&render(yaml, "-f png"))]).map(|image| crimson(&image)).collect();
        assert!(
            counts.last().unwrap().0 > 500 && counts.iter().all(|&(_, touching)| touching == 0),
            "{counts:?}\n{yaml}"
        );
    }
}

#[test]
fn after_a_strike_the_dead_lie_under_the_board() {
    let named = |yaml: &str, flags: &str| pixels::text_of(&svg(yaml, flags), "signs").replace('\n', " ");
    let twins = text_of("scenarios/rulebook/14-twin-rams-double-wall.yaml");
    assert_eq!(named(&twins, "--panel after"), "c13 c14 d13 d14 e13 e14 ");
    assert_eq!(named(&twins, "--panel before"), "");
    assert_eq!(named("{position: RSB, turns: [{side: red}]}", ""), "b1 ");
    // Even under a board one cell wide, both are within the picture.
    let narrow = "{board: 1x14, position: {red: a1:a11, silver: a12:a13}, turns: [{side: red}]}";
    let crosses = |flags: &str| crimson(&pixels::png(&render(narrow, &format!("-f png {flags}")))).0;
    assert_eq!(crosses("--panel after"), crosses("--panel before"));
    let last_frame = pixels::gif(&render(narrow, "-f gif --motion off")).last().unwrap().0;
    assert!(crimson(&last_frame).0 >= crosses("--panel before"));
}

#[test]
fn a_spared_piece_has_no_sign_of_death_and_a_red_victims_cross_is_light() {
    assert_eq!(crimson(&pixels::png(&render("{position: RSB, turns: [{side: red, remove: none}]}", "-f png"))).0, 0);
    let yaml = "{position: SRG, turns: [{side: silver}]}";
    let (board, image) = (Board::all_in(&svg(yaml, ""))[0], pixels::png(&render(yaml, "-f png")));
    for (x, y) in [(25, 25), (17, 17), (32, 17), (17, 32), (32, 32)] {
        assert_eq!(image.get_pixel(board.left + 50 + x, board.top + y).0, [0xfb, 0xf7, 0xee, 255]);
    }
}
