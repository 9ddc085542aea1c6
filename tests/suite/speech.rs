//! What is said in a film: written in its picture, in its subtitle files, and as a voice.

use image::codecs::gif::GifEncoder;
use image::{Frame, RgbaImage};

use crate::film::{BOARD, PAPER, SMALL, at, cues, desk, heard, sight};
use crate::support::{Desk, pixels, text_of};

const SENTENCE: &str = "Nine pieces in a line are a Ram.";
const CAPTIONED: &str =
    "```batog\n{board: 5x5, position: {red: a1}, turns: [{moves: a1-a4, caption: Up it goes.}]}\n```\n";

fn film(desk: &Desk, flags: &str) -> Vec<(RgbaImage, u32)> {
    desk.batog(&format!("book a.md -o a.gif {flags}")).exits(0);
    pixels::gif(&desk.bytes("a.gif")).collect()
}

/// The leftmost and the rightmost ink in the lowest 13% of the picture, and how many rows have any.
fn foot(image: &RgbaImage) -> Option<(u32, u32, usize)> {
    let top = image.height() - image.height() * 13 / 100;
    let ink =
        Vec::from_iter(image.enumerate_pixels().filter(|(_, y, it)| *y >= top && it[0] < 100).map(|it| (it.0, it.1)));
    let rows = std::collections::BTreeSet::from_iter(ink.iter().map(|it| it.1)).len();
    Some((ink.iter().map(|it| it.0).min()?, ink.iter().map(|it| it.0).max()?, rows))
}

#[test]
fn what_is_said_is_written_large_and_centred_while_its_cue_lasts_unless_hidden() {
    let desk = desk(&format!("{SENTENCE}\n\n![](game.yaml?turns=1-)"));
    let frames = film(&desk, "--canvas 360x640");
    let (subrip, (start, end, _)) = (desk.text("a.srt"), cues(&desk.text("a.srt")).remove(0));
    let (left, right, rows) = foot(at(&frames, start + 2)).unwrap();
    assert!((left + right).abs_diff(360) < 6 && rows >= 20, "{left} {right} {rows}");
    assert!(
        foot(at(&frames, end - 3)).is_some() && foot(at(&frames, 0)).is_none() && foot(at(&frames, end + 2)).is_none()
    );
    let hidden = film(&desk, "--canvas 360x640 --hide subtitles");
    assert!(foot(at(&hidden, start + 2)).is_none() && desk.text("a.srt") == subrip);
}

#[test]
fn a_scenes_captions_wait_until_its_paragraphs_have_been_said() {
    let desk = desk(&format!("{SENTENCE} {SENTENCE}\n\n{CAPTIONED}"));
    let frames = film(&desk, "--canvas 640x360 --hide status");
    let end = cues(&desk.text("a.srt")).pop().unwrap().1;
    let has_caption = |image: &RgbaImage| image.enumerate_pixels().any(|(x, y, it)| x > 420 && y < 310 && it[0] < 100);
    assert!(frames.iter().all(|(image, _)| !has_caption(image) || foot(image).is_none()));
    assert!((end + 5..end + 160).all(|time| has_caption(at(&frames, time))));
}

#[test]
fn a_board_comes_within_two_seconds_and_keeps_its_size() {
    let scene = |moves: &str| {
        format!(
            "```batog\n{{board: 12x12, position: {{red: a1:a8 b9, silver: a10}}, turns: [{{moves: {moves}}}]}}\n```\n"
        )
    };
    let markdown = format!(
        "---\ntitle: A long title for a short film\n---\n{SENTENCE}\n\n# Part\n## One\n{}{}",
        scene("b9-c9"),
        scene("b9-a9")
    );
    let frames = film(&desk(&markdown), "--canvas 360x360");
    assert_eq!(sight(at(&frames, 199)), "board");
    let top_row = |image: &RgbaImage| {
        image.rows().find(|row| row.clone().any(|it| it.0 == BOARD)).map(|row| row.filter(|it| it.0 == BOARD).count())
    };
    assert_eq!(top_row(at(&frames, 250)), top_row(&frames.last().unwrap().0));
}

#[test]
fn no_text_is_seen_during_a_fade() {
    let frames = film(&desk("# One\n\n# Two words\n\n# Three"), SMALL);
    let fading = Vec::from_iter(frames.iter().filter(|(_, delay)| *delay <= 30));
    let is_text = |pixel: &image::Rgba<u8>| pixel.0 != PAPER && pixel[0] < 200;
    assert!(!fading.is_empty() && fading.iter().all(|(image, _)| !image.pixels().any(is_text)));
}

#[test]
fn no_cue_or_line_ends_at_an_initial_or_an_abbreviation() {
    let english = "This game was played by Mr. J. R. Smith at St. Mary's club, e.g. on a board that he made. It is in Fig. 3 of his book.";
    for markdown in [text_of("tests/data/motion/initials.md"), format!("{english}\n\n![](pair.yaml)")] {
        let desk = Desk::copy_of("tests/data/motion").with("a.md", markdown);
        film(&desk, SMALL);
        let ends = [
            " А.", " С.", " г.", " ул.", " т.", " е.", " см.", " рис.", " стр.", " Mr.", " J.", " R.", " St.", " e.g.",
            " Fig.",
        ];
        let subrip = desk.text("a.srt");
        assert!(
            cues(&subrip).len() > 1 && subrip.lines().all(|line| !ends.iter().any(|end| line.ends_with(end))),
            "{subrip}"
        );
    }
}

#[test]
fn the_vtt_keeps_brackets_as_text_and_a_corrected_one_is_kept() {
    let desk = Desk::copy_of("tests/data/motion");
    let make = format!("book brackets.md -o a.gif {SMALL}");
    desk.batog(&make).exits(0).says("a.vtt");
    let vtt = desk.text("a.vtt");
    assert!(
        vtt.starts_with("WEBVTT\n\n1\n00:00:01.")
            && vtt.replace('\n', " ").contains("9 &lt; 11 and 11 &gt; 9")
            && !vtt.contains('<')
    );
    desk.write("a.vtt", "mine");
    desk.batog(&make).exits(0).says("kept as a.old1.vtt");
    assert!(desk.text("a.old1.vtt") == "mine" && desk.text("a.vtt") == vtt && !desk.path("a.old1.srt").exists());
}

#[test]
fn an_animated_image_is_warned_of() {
    let desk = desk("![](moving.gif)\n\n![](green.png)");
    let mut bytes = Vec::new();
    let frames = [0, 255].map(|shade| Frame::new(RgbaImage::from_pixel(4, 4, [shade, 0, 0, 255].into())));
    GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
    desk.write("moving.gif", bytes);
    let run = desk.batog(&format!("book a.md -o a.gif {SMALL}")).exits(0).says("moving.gif moves");
    assert!(!run.err.contains("green"));
}

/// When each stretch of sound begins and ends, in hundredths of a second.
fn stretches(desk: &Desk) -> Vec<(u32, u32)> {
    let (mut found, mut time) = (Vec::new(), 0);
    for run in heard(desk).chunk_by(|a, b| a == b) {
        found.extend(run[0].then_some((time, time + 10 * run.len() as u32)));
        time += 10 * run.len() as u32;
    }
    found
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_words_are_shown_while_they_are_spoken() {
    let desk = Desk::copy_of("tests/data/motion");
    desk.printed("ffmpeg -v error -f lavfi -i sine=duration=5 voice.wav");
    desk.batog(&format!("book voice.md -o a.mp4 {SMALL}")).exits(0).says("take the place of");
    let ((start, end), cues) = (stretches(&desk)[0], cues(&desk.text("a.srt")));
    assert!(cues[0].0.abs_diff(start) <= 10 && cues[cues.len() - 1].1.abs_diff(end) <= 20, "{start} {end} {cues:?}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_recording_is_for_the_picture_after_it_whatever_its_file_is_called() {
    let desk = desk(
        "Silent.\n\n![](green.png)\n\n[v](one.3gpp) First.\n\n![](blue.png)\n\n![](game.yaml?turn=1)\n\n![[two.caf]]\nSecond.\n![](green.png)",
    );
    desk.printed("ffmpeg -v error -f lavfi -i sine=duration=6 -c:a aac -f 3gp one.3gpp");
    desk.printed("ffmpeg -v error -f lavfi -i sine=duration=7 two.caf");
    assert_eq!(desk.batog(&format!("book a.md -o a.mp4 {SMALL}")).exits(0).err, "");
    let (voices, frames, cues) = (stretches(&desk), film(&desk, SMALL), cues(&desk.text("a.srt")));
    assert_eq!(
        Vec::from_iter(voices.iter().map(|it| [it.0 + 60, it.1 - 30].map(|time| sight(at(&frames, time))))),
        [["blue"; 2], ["green"; 2]]
    );
    assert!(cues[1].0.abs_diff(voices[0].0) <= 10 && cues[2].0.abs_diff(voices[1].0) <= 10, "{cues:?} {voices:?}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_quiet_voice_is_as_loud_as_another_and_a_silent_one_is_an_error() {
    let desk = desk("[v](v.wav)\n\n![](green.png)");
    let peak = |filter: &str| {
        desk.printed(&format!("ffmpeg -v error -y -f lavfi -i sine=duration=5 -af {filter} v.wav"));
        desk.batog(&format!("book a.md -o a.mp4 {SMALL}")).exits(0);
        desk.printed("ffmpeg -v error -y -ss 1 -t 3 -i a.mp4 -vn -f s8 raw");
        desk.bytes("raw").iter().map(|sample| sample.cast_signed().unsigned_abs()).max().unwrap()
    };
    let [quiet, loud] = ["volume=-35dB", "volume=12dB"].map(peak);
    assert!(quiet > 20 && quiet.abs_diff(loud) <= 4, "{quiet} {loud}");
    for filter in ["volume=0", "pan=stereo|c0=c0|c1=-1*c0"] {
        desk.printed(&format!("ffmpeg -v error -y -f lavfi -i sine=duration=2 -af {filter} v.wav"));
        desk.batog(&format!("book a.md -o b.mp4 {SMALL}")).exits(2).says("a.md:1").says("v.wav is silent");
        assert!(!desk.path("b.mp4").exists());
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_subtitle_track_is_on_only_where_the_picture_has_no_words() {
    let desk = desk(&format!("# One\n{SENTENCE}\n\n![](green.png)"));
    for (flag, is_on) in [("", "0"), ("--hide subtitles", "1")] {
        desk.batog(&format!("book a.md -o a.mp4 {SMALL} {flag}")).exits(0);
        let found = desk
            .printed("ffprobe -v error -select_streams s:0 -show_entries stream_disposition=default -of csv=p=0 a.mp4");
        assert_eq!(found.trim(), is_on);
    }
}

#[test]
fn a_mistake_that_is_spoken_over_is_marked_in_its_heading() {
    let last = |grade: &str| {
        let scene = format!("```batog\n{{board: 5x5, position: {{red: a1}}, turns: [{{moves: a1-a2{grade}}}]}}\n```");
        film(&desk(&format!("{SENTENCE}\n\n{scene}")), "--canvas 600x600").pop().unwrap().0
    };
    let ink = |image: RgbaImage| image.rows().take(60).flatten().filter(|pixel| pixel[0] < 100).count();
    assert!(ink(last(", grade: mistake")) > ink(last("")) + 100);
}
