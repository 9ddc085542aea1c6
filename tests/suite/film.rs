//! A book as a film.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, Rgb, RgbImage, RgbaImage};

use crate::support::{Desk, Run, browser, pixels, project, text_of};

const GAME: &str = "{board: 5x5, position: {red: a1, silver: e5}, turns: [moves: a1-b1, moves: e5-d5, moves: b1-b3]}";
pub const PAPER: [u8; 4] = [0xfb, 0xf7, 0xee, 255];
pub const BOARD: [u8; 4] = [0xea, 0xdf, 0xc4, 255];
pub const SMALL: &str = "--canvas 384x216";

fn flat(colour: [u8; 3]) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    RgbImage::from_pixel(40, 30, Rgb(colour)).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

pub fn desk(markdown: &str) -> Desk {
    let desk = Desk::new().with("a.md", markdown).with("game.yaml", GAME);
    desk.with("green.png", flat([0, 200, 0])).with("blue.png", flat([0, 0, 200]))
}

fn gif(markdown: &str, flags: &str) -> (Desk, Vec<(RgbaImage, u32)>) {
    let desk = desk(markdown);
    desk.batog(&format!("book a.md -o a.gif {SMALL} {flags}")).exits(0);
    let frames = pixels::gif(&desk.bytes("a.gif")).collect();
    (desk, frames)
}

fn length(markdown: &str, flags: &str) -> u32 {
    gif(markdown, flags).1.iter().map(|(_, delay)| delay).sum()
}

pub fn at(frames: &[(RgbaImage, u32)], time: u32) -> &RgbaImage {
    let mut end = 0;
    frames.iter().find(|(_, delay)| (end += delay, end > time).1).map(|(image, _)| image).unwrap()
}

/// What is in the middle of the picture, if not a card.
pub fn sight(image: &RgbaImage) -> &'static str {
    match image.get_pixel(image.width() / 2, image.height() / 3).0 {
        [0..20, 180..=255, 0..20, _] => "green",
        [0..20, 0..20, 180..=255, _] => "blue",
        _ if image.pixels().filter(|pixel| pixel.0 == BOARD).count() > 2000 => "board",
        _ => "card",
    }
}

/// Start and end in hundredths of a second, and the words.
pub fn cues(subrip: &str) -> Vec<(u32, u32, String)> {
    let time = |clock: &str| {
        let parts: Vec<u32> = clock.split([':', ',']).map(|part| part.parse().unwrap()).collect();
        ((parts[0] * 60 + parts[1]) * 60 + parts[2]) * 100 + parts[3] / 10
    };
    let cue = |(block, number): (&str, usize)| {
        let lines: Vec<&str> = block.lines().collect();
        assert!(lines[0] == number.to_string() && lines.len() <= 4, "{block}");
        let (start, end) = lines[1].split_once(" --> ").unwrap();
        (time(start), time(end), lines[2..].join(" "))
    };
    subrip.split_terminator("\n\n").zip(1..).map(cue).collect()
}

const TALK: &str = "---\ntitle: A film\n---\n# One\nFirst the green picture.\n\n![](green.png)\n\nThen **the board**,\nwith its ![](red).\n\n\
    ![](game.yaml?turn=1)\n\n- And a word after it.\n\n## Two\nOnly the card.\n\n# Three\nNow blue. ![](blue.png)\n";

#[test]
fn cards_scenes_and_stills_come_in_order_and_each_paragraph_is_said_over_its_own() {
    let (desk, frames) = gif(TALK, "");
    let mut seen: Vec<&str> = frames.iter().filter(|(_, delay)| *delay > 50).map(|(image, _)| sight(image)).collect();
    seen.dedup_by(|a, b| a == b && *a != "card");
    assert_eq!(seen, ["card", "green", "board", "card", "card", "blue"]);
    let cues = cues(&desk.text("a.srt"));
    let over = |(start, end, words): &(u32, u32, String)| {
        assert_eq!(sight(at(&frames, *start)), sight(at(&frames, end - 1)), "{words}");
        format!("{}: {words}", sight(at(&frames, *start)))
    };
    let said = [
        "green: First the green picture.",
        "board: Then the board, with its red piece.",
        "board: And a word after it.",
    ];
    assert_eq!(
        Vec::from_iter(cues.iter().map(over)),
        [&said[..], &["card: Only the card.", "blue: Now blue."]].concat()
    );
}

#[test]
fn one_take_fades_into_the_next_unless_motion_is_off() {
    let is_mixed = |(image, _): &(RgbaImage, u32)| matches!(image.get_pixel(192, 108).0, [_, 30..170, 30..170, _]);
    let markdown = "![](green.png)\n\n![](blue.png)\n";
    assert!(gif(markdown, "").1.iter().any(is_mixed) && !gif(markdown, "--motion off").1.iter().any(is_mixed));
}

#[test]
fn a_scene_lasts_until_its_words_are_said_and_no_word_is_lost_or_taken_for_markup() {
    let speech =
        "Это очень длинное предложение, которое никак не уместится в две строки, и потому его придётся разрезать. "
            .repeat(5);
    let markdown = format!("{speech}`<i>` {{\\an8}} `-->` конец\n\n![](game.yaml?turn=1)\n");
    let (desk, frames) = gif(&markdown, "");
    let (subrip, whole) = (desk.text("a.srt"), frames.iter().map(|(_, delay)| delay).sum::<u32>());
    let cues = cues(&subrip);
    assert!(subrip.lines().all(|line| line.chars().count() <= 42) && !subrip.contains("<i") && !subrip.contains("{\\"));
    assert_eq!(subrip.matches("-->").count(), cues.len());
    let words = Vec::from_iter(cues.iter().map(|cue| cue.2.replace('\u{2060}', ""))).join(" ");
    assert_eq!(words, format!("{speech}<i> {{\\an8}} --> конец"));
    assert!(cues.windows(2).all(|two| two[0].1 <= two[1].0) && cues[cues.len() - 1].1 <= whole);
    assert!(cues.iter().all(|(start, end, words)| words.replace('\u{2060}', "").chars().count() as u32 * 100 <= (end - start) * 15));
    assert!(length(&markdown, "--speed 2").abs_diff(whole / 2) < 20);
}

#[test]
fn a_figure_plays_its_turn_or_its_turns() {
    let of = |options: &str| length(&format!("![](game.yaml{options})"), "");
    assert!(of("?turn=0") < of("?turn=3") && of("?turn=3") == of("") && of("") < of("?turns=2-3"));
    assert!(of("?turns=2-3") < of("?turns=1-") && of("?turns=1-") == length(&format!("```batog\n{GAME}\n```"), ""));
    desk("![](game.yaml)")
        .batog(&format!("book a.md -o a.gif {SMALL}"))
        .says("only the last of 3 turns")
        .says("a.md:1");
    desk("\n![](game.yaml?turns=2-9)").batog("book a.md -o a.gif").exits(2).says("a.md:2");
    desk("![](game.yaml?turns=1-2)").batog("book a.md -o -").exits(0).says("Turn 2").says("only the last of these");
    let desk = desk("");
    desk.batog(&format!("book game.yaml -o whole.gif {SMALL}")).exits(0);
    assert!(
        pixels::delays(&desk.bytes("whole.gif")).iter().sum::<u32>() > of("?turns=1-")
            && !desk.path("whole.srt").exists()
    );
}

#[test]
fn a_question_can_be_asked_without_its_answer() {
    let block =
        |view: &str| format!("```batog\n{{{view}position: R . . S, turns: [{{ask: Where?, moves: a1-c1}}]}}\n```");
    let has_moved = |markdown: &str| {
        let frames = gif(markdown, "--bare").1;
        pixels::unlike(&frames[0].0, &frames[frames.len() - 1].0, 40) > 800
    };
    assert!(has_moved(&block("")) && !has_moved(&block("view: {panel: question}, ")));
    let of = |markdown: &str| {
        let desk =
            desk(markdown).with("q.yaml", "{caption: Look., position: R . . S, turns: [{ask: Where?, moves: a1-c1}]}");
        desk.batog(&format!("book a.md -o a.gif {SMALL}")).exits(0);
        pixels::delays(&desk.bytes("a.gif")).iter().sum::<u32>()
    };
    // Neither the opening's words, nor the question, nor its five seconds come again.
    let (riddle, whole) = (of("![](q.yaml?panel=question)"), of("![](q.yaml)"));
    assert!(of("![](q.yaml?panel=question)\n\n![](q.yaml)") < riddle + whole - 700);
    assert!(of("![](q.yaml?panel=after)") < whole - 500);
}

#[test]
fn every_scene_has_its_words_in_the_same_place_and_size() {
    let scene = |board: &str, caption: &str| {
        format!(
            "```batog\n{{title: Same, board: {board}, position: {{red: a1}}, turns: [{{moves: a1-a2, caption: {caption}}}]}}\n```\n"
        )
    };
    let markdown = scene("3x3", "Short") + &scene("26x26, view: {crop: none}", &"many words ".repeat(30));
    for (canvas, heading) in [("640x360", (440, 0, 200, 90)), ("360x640", (0, 0, 360, 40))] {
        let desk = desk(&markdown);
        desk.batog(&format!("book a.md -o a.gif --canvas {canvas}")).exits(0);
        let frames: Vec<_> = pixels::gif(&desk.bytes("a.gif")).collect();
        let [first, last] = [0, frames.len() - 1].map(|frame| {
            image::imageops::crop_imm(&frames[frame].0, heading.0, heading.1, heading.2, heading.3).to_image()
        });
        let title = |image: &RgbaImage| {
            Vec::from_iter(
                image
                    .rows()
                    .map(|row| Vec::from_iter(row.copied()))
                    .filter(|row| row.iter().any(|it| it.0 != PAPER))
                    .take(8),
            )
        };
        assert!(title(&first).len() == 8 && title(&first) == title(&last), "{canvas}");
    }
}

#[test]
fn each_scene_of_a_gif_keeps_its_own_colours() {
    let frames = gif("![](game.yaml?turn=1&theme=dark)\n\n![](green.png)\n\n![](game.yaml?turn=1)", "").1;
    assert!(frames[0].0.get_pixel(0, 0).0[..3].iter().all(|&channel| channel < 50));
    assert!(frames.iter().any(|(image, _)| sight(image) == "green" && image.get_pixel(0, 0).0 == PAPER));
    assert_eq!(frames[frames.len() - 1].0, gif("![](game.yaml?turn=1)", "").1.pop().unwrap().0);
}

#[test]
fn any_speed_gives_a_whole_film_whose_subtitles_end_within_it() {
    for flags in ["--speed 1000", "--speed 17", "--speed 7 --motion off", "--speed 0.3 --pace turn"] {
        let (desk, frames) = gif(TALK, flags);
        assert!(frames.iter().all(|&(_, delay)| delay >= 2) && sight(&frames[frames.len() - 1].0) == "blue");
        let cues = cues(&desk.text("a.srt"));
        assert!(
            cues.iter().all(|cue| cue.0 < cue.1 && cue.1 <= frames.iter().map(|it| it.1).sum()),
            "{flags}: {cues:?}"
        );
    }
}

#[test]
fn what_a_film_cannot_do_is_said_and_leaves_nothing_behind() {
    for (markdown, flags, words) in [
        ("Only words.", "-o b.gif", "would show nothing"),
        ("# A", "-o b.gif --fps 30", "--fps is for a video"),
        ("# A", "-o b.gif --cell 5mm", "set its size with --canvas"),
        ("# A", "-o b.html --canvas 1:1", "are for a film"),
        ("# A", "-o b.gif --canvas 20x20", "do not fit"),
        ("# A", "-o b.mp4 --canvas 333x200", "even"),
        ("# A\n\n[voice](lost.mp3)", "-o b.gif", "a.md:3"),
        ("# A\nWords.", "-o b.mp4", "apt install ffmpeg"),
    ] {
        let desk = desk(markdown);
        Run::of(desk.command(&format!("book a.md {flags}")).env("PATH", desk.path("nothing"))).exits(2).says(words);
        assert_eq!(desk.names(""), ["a.md", "blue.png", "game.yaml", "green.png"]);
    }
    desk("# 象 Ram\nOnly said: 棋.\n\n![](green.png)")
        .batog(&format!("book a.md -o a.gif {SMALL}"))
        .exits(0)
        .says("象 (U+8C61)");
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="rgb(0,200,0)"/></svg>"#;
    let desk = desk("Words.[^1]\n\n![](a.svg)\n\n[^1]: More.").with("a.svg", svg);
    desk.batog(&format!("book a.md -o a.gif {SMALL}")).exits(0).says("leaves out the footnotes");
    assert_eq!(sight(&pixels::gif(&desk.bytes("a.gif")).next().unwrap().0), "green");
    desk.write("a.svg", svg.replace("</svg>", "<text>A</text></svg>"));
    desk.batog("book a.md -o a.gif").exits(2).says("a.svg: line 1 of this SVG has text");
}

#[test]
fn a_book_leaves_out_a_voice_and_keeps_the_words_of_a_sentence() {
    let run =
        desk("# A\n[label](a.mp3)\n\nHear [the drum](<b c.OGG>) now. ![[c.m4a]]").batog("book a.md -o -").exits(0);
    assert!(run.out.contains("Hear the drum now.") && !run.out.contains(">label") && run.err.contains("only a film"));
    desk("Listen to [my talk](a.mp4)").batog("book a.md -o -").exits(0).says("Listen to my talk");
    desk("# A\n[voice](New recording (1).m4a)")
        .batog("book a.md -o a.gif")
        .exits(0)
        .says("angle brackets")
        .says("a.md:2");
}

#[test]
fn subtitles_keep_what_the_markup_means() {
    let markdown = "# A\nNot ~~8~~ 9, as in [](game.yaml?turn=1).\n\n12. Red goes.\n13. Silver goes.\n\n> [!tip]\n> Count.\n\n![The start](game.yaml?turn=1)";
    let said = Vec::from_iter(cues(&gif(markdown, "").0.text("a.srt")).into_iter().map(|cue| cue.2));
    assert_eq!(said, ["Not 8\u{336} 9, as in “The start”.", "12. Red goes.", "13. Silver goes.", "Tip: Count."]);
}

#[test]
fn a_section_without_a_picture_has_its_words_on_its_card() {
    let inked = |markdown: &str| gif(markdown, "").1[0].0.pixels().filter(|pixel| pixel.0 != PAPER).count();
    assert!(inked("# Homework\nBuild a Ram of eleven.") > inked("# Homework") + 200);
    assert_eq!(inked("# Homework\nBuild a Ram of eleven.\n\n![](green.png)"), inked("# Homework"));
}

#[test]
fn corrected_subtitles_are_kept_and_outdated_ones_go() {
    let (desk, make) = (desk("# A\nFirst."), format!("book a.md -o a.gif {SMALL}"));
    desk.batog(&make).exits(0);
    desk.write("a.md", "# A\nSecond.");
    assert_eq!(desk.batog(&make).exits(0).err, "");
    desk.write("a.srt", "mine");
    // In a copy of the folder, all files are of one age.
    let copied = std::time::SystemTime::now();
    for name in ["a.gif", "a.srt"] {
        std::fs::File::options().write(true).open(desk.path(name)).unwrap().set_modified(copied).unwrap();
    }
    desk.batog(&make).exits(0).says("kept as a.old1.srt");
    assert!(desk.text("a.old1.srt") == "mine" && desk.text("a.srt").contains("Second."));
    desk.write("a.md", "# A");
    desk.batog(&make).exits(0);
    assert!(!desk.path("a.srt").exists());
    desk.write("a.srt", "mine again");
    desk.batog(&make).exits(0);
    assert_eq!(desk.text("a.srt"), "mine again");
}

#[test]
fn the_tutorials_take_60_to_90_seconds() {
    for lang in ["en", "ru"] {
        let hundredths: u32 =
            pixels::delays(&std::fs::read(project(&format!("out/tutorial.{lang}.gif"))).unwrap()).iter().sum();
        assert!((6000..=9000).contains(&hundredths), "{lang}: {hundredths}");
    }
}

fn probed(desk: &Desk, entries: &str) -> Vec<String> {
    desk.printed(&format!("ffprobe -v error {entries} -of csv=p=0 a.mp4"))
        .lines()
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

/// For each tenth of a second, whether anything is heard.
pub fn heard(desk: &Desk) -> Vec<bool> {
    desk.printed("ffmpeg -v error -y -i a.mp4 -vn -ar 8000 -ac 1 -f s8 raw");
    desk.bytes("raw")
        .chunks(800)
        .map(|tenth| tenth.iter().any(|&sample| sample.cast_signed().unsigned_abs() > 4))
        .collect()
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_video_has_chapters_and_a_silent_track_and_the_gifs_times() {
    let desk = desk(&TALK.replace("Three", r"Три = a; b \# c\\"));
    desk.batog(&format!("book a.md -o b.gif {SMALL}")).exits(0);
    desk.batog(&format!("book a.md -o a.mp4 {SMALL}")).exits(0).says("a.srt");
    let titles = probed(&desk, "-show_entries chapter_tags=title");
    assert_eq!(Vec::from_iter(titles.iter().map(|it| it.trim())), ["A film", "One", "Two", r"Три = a; b # c\"]);
    assert_eq!(probed(&desk, "-show_entries stream=codec_name")[..3], ["h264", "aac", "mov_text"]);
    let (hundredths, heard) = (pixels::delays(&desk.bytes("b.gif")).iter().sum::<u32>(), heard(&desk));
    assert!(heard.len().abs_diff(hundredths as usize / 10) <= 2 && !heard.contains(&true));
    assert_eq!(desk.text("a.srt"), desk.text("b.srt"));
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_voice_is_heard_in_its_section_and_sets_its_length() {
    let long = "Far more words than anybody could say in that time. ".repeat(9);
    let desk = desk(&format!(
        "# One\n![](green.png)\n\n# Two\n{long}\n\n![](game.yaml?turn=1)\n\n[voice](<my voice.ogg>) ![[b.wav]]\n\n# Three\n"
    ));
    for (seconds, name) in [(7, "v.ogg"), (3, "b.wav"), (1, "short.wav")] {
        desk.printed(&format!("ffmpeg -v error -f lavfi -i sine=duration={seconds} {name}"));
    }
    desk.write("my voice.ogg", desk.bytes("v.ogg"));
    assert_eq!(desk.batog(&format!("book a.md -o a.mp4 {SMALL}")).exits(0).err, "");
    let starts: Vec<f64> = probed(&desk, "-show_entries chapter=start_time")
        .iter()
        .map(|it| it.trim_end_matches(',').parse().unwrap())
        .collect();
    assert!((starts[2] - starts[1] - 10.0).abs() < 0.05, "{starts:?}");
    let heard = heard(&desk);
    let [first, last] =
        [heard.iter().position(|&it| it), heard.iter().rposition(|&it| it)].map(|it| it.unwrap() as f64 / 10.0);
    assert!((first - starts[1]).abs() < 0.15 && (last - starts[2]).abs() < 0.15, "{first} {last} {starts:?}");
    let cues = cues(&desk.text("a.srt"));
    assert!(
        f64::from(cues[0].0) >= starts[1] * 100.0 - 1.0 && f64::from(cues[cues.len() - 1].1) <= starts[2] * 100.0 + 1.0
    );
    assert!(cues.iter().all(|cue| !cue.2.contains("voice")));

    desk.write("a.md", "# One\n[voice](v.ogg)\n## Two\n## Three\n# Four");
    desk.batog(&format!("book a.md -o a.mp4 {SMALL}")).exits(0);
    assert!(probed(&desk, "-show_entries chapter=start_time")[3].starts_with("7.0"));
    desk.write("a.md", "# One\n[voice](short.wav)\n\n![](game.yaml?turns=1-)");
    desk.batog(&format!("book a.md -o a.gif {SMALL}")).exits(0).says("the voice lasts 1 s").says("a GIF has no sound");
    desk.write("short.wav", "no sound");
    desk.batog(&format!("book a.md -o a.gif {SMALL}")).exits(2).says("finds no sound in short.wav").says("a.md:2");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_chapter_of_seven_minutes_leaves_the_others_in_their_places() {
    let desk = desk("# One\nWords.\n\n![](green.png)\n\n[voice](long.wav)\n\n# Two\nMore.\n\n![](blue.png)\n\n# Three");
    desk.printed("ffmpeg -v error -f lavfi -i sine=duration=420:sample_rate=8000 long.wav");
    assert_eq!(desk.batog(&format!("book a.md -o a.mp4 {SMALL}")).exits(0).err, "");
    let chapters = probed(&desk, "-show_entries chapter=start_time:chapter_tags=title");
    assert!(chapters.len() == 3 && chapters[1].starts_with("420.0") && chapters[1].ends_with("Two"), "{chapters:?}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn fps_gives_a_constant_rate_and_each_turn_starts_with_a_keyframe() {
    let desk = desk("![](game.yaml?turns=1-)").with("a.yaml", GAME.replace("moves: e5-d5", "{moves: e5-d5, hold: 25}"));
    desk.batog(&format!("render a.yaml -f gif -o . {SMALL}")).exits(0);
    let frames: Vec<_> = pixels::gif(&desk.bytes("a.gif")).collect();
    let whole = f64::from(frames.iter().map(|it| it.1).sum::<u32>()) / 100.0;
    for (flag, rate) in [("", 0.0), ("--fps 30", 30.0), ("--fps 29,97", 30_000.0 / 1001.0), ("--fps 10", 10.0)] {
        desk.batog(&format!("render a.yaml -f mp4 -o . {SMALL} {flag}")).exits(0);
        let packets = probed(&desk, "-select_streams v -show_entries packet=pts_time,flags");
        let packets = Vec::from_iter(
            packets
                .iter()
                .map(|it| it.split_once(',').unwrap())
                .map(|(time, flags)| (time.parse::<f64>().unwrap(), flags.contains('K'))),
        );
        if rate > 0.0 {
            assert!(
                packets.iter().zip(0..).all(|(&(time, _), number)| (time - f64::from(number) / rate).abs() < 1e-4),
                "{flag}"
            );
            assert_eq!(packets.len(), (whole * rate).ceil() as usize, "{flag}");
        }
        let keys = Vec::from_iter(packets.iter().filter(|it| it.1).map(|it| it.0).chain([whole]));
        assert!(keys.windows(2).all(|two| two[1] - two[0] <= 10.0), "{keys:?}");
        // The trail of a turn goes when the next begins, and the opening stays for a second.
        let trail = |image: &RgbaImage| image.pixels().filter(|it| it.0[2] > it.0[0].saturating_add(30)).count();
        let (mut time, mut starts) = (0, vec![1.0]);
        for two in frames.windows(2) {
            time += two[0].1;
            starts.extend((trail(&two[1].0) == 0 && trail(&two[0].0) > 30).then_some(f64::from(time) / 100.0));
        }
        let has_key = |start: &f64| {
            keys.iter().any(|key| (-1e-4..1.0 / rate.max(1e4 * f64::from(rate == 0.0))).contains(&(key - start)))
        };
        assert!(starts.len() == 3 && starts.iter().all(has_key), "{flag}: {starts:?} {keys:?}");
    }
    desk.batog(&format!("book a.md -o a.mp4 {SMALL} --fps 60")).exits(0);
    assert_eq!(probed(&desk, "-select_streams v -show_entries stream=r_frame_rate,avg_frame_rate"), ["60/1,60/1"]);
}

#[test]
#[ignore = "needs ffmpeg and Chromium"]
fn the_tutorial_plays_in_a_browser_with_each_subtitle_over_its_scene() {
    let desk = desk(&text_of("scenarios/tutorial.en.md"));
    desk.batog("book a.md -o a.mp4 --canvas 640x360").exits(0);
    let script = "const video = document.querySelector('video'), track = video.textTracks[0], seen = [];
        const pen = new OffscreenCanvas(640, 360).getContext('2d', {willReadFrequently: true}), once = (it, name) => new Promise(done => it['on' + name] = done);
        video.onerror = () => console.log('refused');
        onload = async () => {
          if (video.readyState < 2) await once(video, 'loadeddata');
          while (!track.cues?.length) await new Promise(done => setTimeout(done, 20));
          for (const cue of track.cues) {
            video.currentTime = (cue.startTime + cue.endTime) / 2;
            await once(video, 'seeked');
            pen.drawImage(video, 0, 0);
            const isBoard = pen.getImageData(0, 0, 320, 360).data.filter((value, at) => at % 4 == 2 && value < 215).length > 30000;
            seen.push([video.currentTime.toFixed(2), isBoard && track.activeCues[0] == cue].join('='));
          }
          video.onended = () => console.log(seen.join(' '));
          video.currentTime = video.duration - 0.5;
          video.play();
        };";
    let [video, track] = ["a.mp4", "a.vtt"].map(|name| BASE64_STANDARD.encode(desk.bytes(name)));
    let tags = format!(
        "<video muted src='data:video/mp4;base64,{video}'><track default src='data:text/vtt;base64,{track}'></video>"
    );
    desk.write("video.html", format!("{}<script>{script}</script>", tags.replace("muted", "muted crossorigin")));
    let said = browser::first_message(&desk, "video.html");
    assert_eq!(said.matches("=true").count(), cues(&desk.text("a.srt")).len(), "{said}");
}
