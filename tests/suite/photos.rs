//! `batog photo`, on photos that are made here.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage};
use serde_json::{Value, json};

use crate::support::camera::Table;
use crate::support::{Desk, Run, piped, report, strings};

/// The cells j12 to q17, on which red-black then kills l14 and o14.
const BEFORE: &str = "........ .SS..GG. SSS..G.G ..S..G.. ........ RRRRBBBB";
const AFTER: &str = "........ .SS..GG. SSS..G.G .R..B.B. ..R..... R..R.B.B";
const SAMPLES: &str = "red=j12 black=q12 silver=k15 gold=o15";

fn encoded(photo: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    photo.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn name(col: usize, row: usize) -> String {
    format!("{}{}", char::from(b'a' + col as u8), row + 1)
}

/// The table's lower left cell is so far from a1.
fn corners(table: &Table, (left, below): (usize, usize)) -> String {
    let (right, top) = (table.rows[0].len() - 1, table.rows.len() - 1);
    let corner = |(col, row)| format!("{}={}", name(left + col, below + row), table.pixel(col, row));
    [(0, 0), (right, 0), (right, top), (0, top)].map(corner).join(" ")
}

fn armies(table: &Table, (left, below): (usize, usize)) -> Value {
    let army = |letter: u8| {
        let cells = (0..table.rows[0].len()).flat_map(|col| (0..table.rows.len()).map(move |row| (col, row)));
        let own = cells.filter(|&(col, row)| table.rows[table.rows.len() - 1 - row].as_bytes()[col] == letter);
        Vec::from_iter(own.map(|(col, row)| name(left + col, below + row)))
    };
    json!({"red": army(b'R'), "black": army(b'B'), "silver": army(b'S'), "gold": army(b'G')})
}

fn read(desk: &Desk, arguments: &str, corners: &str, samples: &str) -> Run {
    Run::of(desk.command(&format!("photo {arguments}")).args(["--corners", corners, "--sample", samples]))
}

fn desk_with(table: &Table) -> Desk {
    Desk::new().with("table.jpg", encoded(&table.photo(), ImageFormat::Jpeg))
}

/// A desk with a photo of `BEFORE`, and its corners.
fn part() -> (Desk, String) {
    let table = Table::of(BEFORE);
    (desk_with(&table), corners(&table, (9, 11)))
}

#[test]
fn a_whole_game_is_read_from_any_side_in_any_colours_and_with_corners_a_few_pixels_off() {
    let row = |row: usize| match row {
        2 | 3 | 24 | 25 => "............##............",
        7 => "R.....................G..B",
        11 | 12 => "RRRRRRRRRRRRBRBBBBGBBBBBBB",
        13 => "S.................G.......",
        15 => "SSSSSS.SSSSSSGGGGGGGGGGGGG",
        26 => "S........................G",
        _ => "..........................",
    };
    let rows = Vec::from_iter((1..=26).rev().map(row)).join(" ");
    let usual = || Table { size: (1000, 750), ..Table::of(&rows) };
    let odd = [[40.0, 70.0, 190.0], [120.0, 40.0, 130.0], [235.0, 235.0, 225.0], [230.0, 120.0, 30.0]];
    let meadow = Table { board: [100.0, 140.0, 80.0], pieces: odd, radius: 0.33, turn: 1.5, ..usual() };
    for table in [usual(), meadow, Table { board: [190.0, 150.0, 95.0], radius: 0.45, turn: 3.3, ..usual() }] {
        let slip = |(cell, col, row, right, down): (&str, usize, usize, i32, i32)| {
            let pixel = Vec::from_iter(table.pixel(col, row).split(',').map(|it| it.parse::<i32>().unwrap()));
            format!("{cell}={},{}", pixel[0] + right, pixel[1] + down)
        };
        let taps = [("a26", 0, 25, 4, -3), ("a1", 0, 0, -5, 2), ("z26", 25, 25, 3, 4), ("z1", 25, 0, 0, -5)].map(slip);
        let desk = desk_with(&table);
        let run = |flags| read(&desk, flags, &taps.join(" "), "red=c12 black=p12 silver=d15 gold=t15").exits(0);
        let answer = run("table.jpg --json").json();
        assert_eq!((&answer["position"], &answer["warnings"]), (&armies(&table, (0, 0)), &json!([])));
        assert!(strings(&answer["unsure"]).len() <= 15);
        let scenario = run("table.jpg").out;
        assert!(scenario.contains("board: war-of-the-roses\nposition: |\n"), "{scenario}");
        assert_eq!(report(&scenario)["position"], answer["position"]);
        let turned = taps
            .iter()
            .zip(["z1", "z26", "a1", "a26"])
            .map(|(tap, cell)| format!("{cell}={}", tap.split_once('=').unwrap().1));
        read(&desk, "table.jpg", &Vec::from_iter(turned).join(" "), "red=x15 black=k15 silver=w12 gold=g12")
            .says("half a turn");
    }
}

#[test]
fn two_photos_of_a_part_lead_to_the_ruling() {
    let desk = Desk::new();
    for (name, table) in [("before", Table::of(BEFORE)), ("after", Table { turn: -0.2, ..Table::of(AFTER) })] {
        desk.write("table.png", encoded(&table.photo(), ImageFormat::Png));
        desk.write(&format!("{name}.yaml"), read(&desk, "table.png", &corners(&table, (9, 11)), SAMPLES).exits(0).out);
    }
    desk.batog("dispute before.yaml --reach table.png --side red").exits(2).says("`batog photo` makes a scenario");
    let ruling = desk.batog("dispute before.yaml --reach after.yaml --side red --roll 1+2 --json").exits(0).json();
    assert_eq!((&ruling["outcomes"][0]["removed"], &ruling["matters"]), (&json!([["l14", "o14"]]), &json!(["flank"])));
}

#[test]
fn a_part_at_a1_stays_a_part_and_another_board_is_written_out() {
    let table = Table::of(BEFORE);
    let desk = desk_with(&table).with("small.yaml", "board: {size: 8x9, castles: {silver-gold: d8:e9}, villages: a8}");
    let run = |flags| read(&desk, flags, &corners(&table, (0, 0)), "red=a1 black=h1 silver=b4 gold=f4").exits(0).out;
    for (flags, size, terrain) in [("table.jpg", "26x26", 8), ("table.jpg --board small.yaml", "8x9", 5)] {
        let shown = piped("show - --json", run(flags)).exits(0).json();
        assert_eq!((&shown["size"], &shown["position"]), (&json!(size), &armies(&table, (0, 0))));
        assert_eq!(shown["diagram"].as_str().unwrap().matches(['#', '^']).count(), terrain);
        assert!(run(flags).contains("fragment: true"));
    }
}

#[test]
fn every_format_and_every_exif_turn_gives_the_same_position() {
    let (table, desk) = (Table { size: (400, 300), ..Table::of(BEFORE) }, Desk::new());
    let turned = |code: u8| {
        // What is stored is the upright photo with the turn undone.
        let undone = Orientation::from_exif([0, 1, 2, 3, 4, 5, 8, 7, 6][usize::from(code)]).unwrap();
        let (mut stored, mut bytes) = (DynamicImage::from(table.photo()), Vec::new());
        stored.apply_orientation(undone);
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder
            .set_exif_metadata([b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[code][..], &[0; 7]].concat())
            .unwrap();
        stored.write_with_encoder(encoder).unwrap();
        bytes
    };
    let with_film = [turned(1), b"ftypmp42 \xff\xda a phone's short film".to_vec()].concat();
    let plain = [ImageFormat::Png, ImageFormat::WebP].map(|format| encoded(&table.photo(), format));
    for (index, bytes) in (1..=8).map(turned).chain(plain).chain([with_film]).enumerate() {
        let mut command = desk.command("photo - --json");
        command.args(["--corners", &corners(&table, (9, 11)), "--sample", SAMPLES]).write_stdin(bytes);
        assert_eq!(Run::of(&mut command).exits(0).json()["position"], armies(&table, (9, 11)), "{index}");
    }
}

#[test]
fn corners_and_samples_are_read_as_people_type_them() {
    let (desk, corners) = part();
    let loose = corners.to_uppercase().replace(' ', ";  ").replace('=', " = ").replace(',', ", ");
    let typed = read(&desk, "table.jpg", &loose, "Красные: J12, чёрные: q12, silver=k15,gold=о15").exits(0);
    assert_eq!(typed.out, read(&desk, "table.jpg", &corners, SAMPLES).out);
}

#[test]
fn a_file_that_is_no_usable_photo_is_refused_with_the_cause() {
    let (desk, corners) = part();
    let (jpeg, png) = (desk.bytes("table.jpg"), encoded(&Table::of(BEFORE).photo(), ImageFormat::Png));
    // A thumbnail has an end of its own.
    let with_thumbnail = [&jpeg[..2], b"\xff\xe1\0\x08\xff\xd8\xff\xda\xff\xd9", &jpeg[2..jpeg.len() / 2]].concat();
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[15_000u16, 20_000].map(u16::to_be_bytes).concat());
    for (bytes, cause) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "HEIC photo"),
        (b"", "no JPEG, PNG or WebP"),
        (b"position: start", "no JPEG, PNG or WebP"),
        (&jpeg[..jpeg.len() - 3000], "its end is missing"),
        (&with_thumbnail, "its end is missing"),
        (&png[..png.len() / 2], "is broken"),
        (&huge, "20000x15000 pixels, which is past the limit of 202 megapixels"),
    ] {
        desk.write("bad.jpg", bytes);
        assert!(read(&desk, "bad.jpg", &corners, SAMPLES).exits(2).says("bad.jpg").says(cause).out.is_empty());
        assert_eq!(read(&desk, "bad.jpg --json", &corners, SAMPLES).exits(2).json()["verdict"], "unreadable");
    }
}

#[test]
fn corners_and_samples_that_cannot_be_right_are_refused() {
    let (desk, good) = part();
    for (corners, samples, cause) in [
        ("j12=100,500 q12=700,500 j17=700,100 q17=100,100", SAMPLES, "fold over"),
        ("j12=100,500 q12=700,500 q17=300,400 j17=100,100", SAMPLES, "fold over"),
        ("j12=100,500 q12=100,500 q17=700,100 j17=100,100", SAMPLES, "fold over"),
        ("j12=100,500 m12=400,500 q12=700,480 j17=100,100", SAMPLES, "three are in a line"),
        ("j12=100,500 q12=700,700 q17=700,100 j17=100,100", SAMPLES, "q12 lies outside the photo, which has 800x600"),
        ("j12=100,500 q12=700,500 q17=700,100", SAMPLES, "give four cells"),
        ("j12=100,500 q12=700,NaN q17=700,100 j17=100,100", SAMPLES, "give four cells"),
        ("j12=100,500 q12=700,500 q27=700,100 j27=100,100", SAMPLES, "q27"),
        (&good, "red=j12 red=k12", "repeats a colour or a cell"),
        (&good, "red=a1", "not in the photo's part of the board, j12:q17"),
        (&good, "red=m2", "castle"),
        (&good, "j12", "give each colour"),
        (&good, "green=j12", "green"),
    ] {
        assert!(read(&desk, "table.jpg", corners, samples).exits(2).says(cause).out.is_empty());
    }
}

#[test]
fn a_slip_that_still_gives_a_position_is_named_in_it() {
    let (desk, good) = part();
    let one_off = good.replace(&Table::of(BEFORE).pixel(7, 5), &Table::of(BEFORE).pixel(6, 5));
    let mirrored = good.replace("j1", "x1").replace("q1", "j1").replace("x1", "q1");
    for (corners, samples, warning) in [
        (&mirrored, "red=q12", "as in a mirror"),
        (&good.replace("q1", "t1"), SAMPLES, "lines are not where the corners put them"),
        (&one_off, SAMPLES, "lines are not where the corners put them"),
        (&good, "red=j12 black=q12 silver=m17 gold=o15", "o piece shows on m17"),
        (&good, "red=j12 black=k12 silver=k15 gold=o15", "j12 and k12 look the same"),
        (&good, "silver=k15 gold=o15", "a colour without a sample, and count as empty: j12, k12, l12, m12"),
    ] {
        let run = read(&desk, "table.jpg", corners, samples).exits(0);
        assert!(run.err.contains(warning), "{warning}: {}", run.err);
        Run { err: String::new(), ..run }.says(warning);
    }
}

#[test]
fn a_strange_thing_is_doubtful_in_the_comment_the_json_and_the_picture() {
    let table = Table::of(BEFORE);
    let mut photo = table.photo();
    let die = Vec::from_iter(table.pixel(3, 5).split(',').map(|it| it.parse::<i64>().unwrap() - 16));
    image::imageops::replace(&mut photo, &RgbImage::from_pixel(32, 32, [20, 190, 210].into()), die[0], die[1]);
    let desk = Desk::new().with("table.png", encoded(&photo, ImageFormat::Png));
    let run = |flags| read(&desk, flags, &corners(&table, (9, 11)), SAMPLES).exits(0);
    let answer = run("table.png --json").json();
    assert_eq!((&answer["position"], &answer["unsure"]), (&armies(&table, (9, 11)), &json!(["m17"])));
    let drawn = run("table.png -o out --lang ru");
    assert!(drawn.out.lines().next().is_some_and(|line| line.starts_with("# Прочитано") && line.ends_with("m17.")));
    assert_eq!(report(&drawn.out)["position"], answer["position"]);
    assert_eq!(desk.names("out"), ["table-photo.png", "table-photo.svg"]);
    let picture = image::load_from_memory(&desk.bytes("out/table-photo.png")).unwrap().into_rgb8();
    let of_the_die = picture.pixels().filter(|pixel| pixel.0[0] < 60 && pixel.0[1] > 160 && pixel.0[2] > 170).count();
    assert!(of_the_die > 300, "{of_the_die}");
}

#[test]
fn an_empty_board_needs_no_sample() {
    let table = Table::of("..... ..... ..... .....");
    let answer = read(&desk_with(&table), "table.jpg --json", &corners(&table, (3, 9)), "").exits(0).json();
    assert_eq!((&answer["position"], &answer["unsure"]), (&armies(&table, (3, 9)), &json!([])));
}
