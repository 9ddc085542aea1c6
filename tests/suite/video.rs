//! MP4, and getting on with ffmpeg.

use std::process::Command;

use crate::support::{Desk, Run, pixels, text_of};

const WALK: &str = "{position: R . . S, turns: [{moves: [a1-b1]}]}";

/// An ffmpeg that lists `encoders`, fails a trial of any for a graphics card, and writes its arguments as the video.
#[cfg(unix)]
fn with_mock(encoders: &str, flags: &str) -> (Run, Desk) {
    let desk = mock(encoders);
    (Run::of(desk.command(&format!("render a.yaml -f mp4 {flags}")).env("PATH", desk.path(""))), desk)
}

/// With `OLD` set, it refuses `-fps_mode` as 4.4 does: anywhere but after `-encoders`.
#[cfg(unix)]
fn mock(encoders: &str) -> Desk {
    let script = format!(
        r#"#!/bin/sh
case "$*" in
  *-encoders*-fps_mode*) ;;
  *-fps_mode*) [ -z "$OLD" ] || exit 1 ;;
esac
case "$*" in
  *-encoders*) printf ' V..... %s words\n' mpeg4 {encoders} ;;
  *nvenc*) exit 1 ;;
  *lavfi*) ;;
  *) for last; do :; done; /bin/cat > /dev/null; echo "$*" > "$last"; printf "$COMPLAINT" >&2 ;;
esac"#
    );
    let desk = Desk::new().with("a.yaml", "board: 128x1").with("script", script);
    // A file that this process has written may still be open in a child of another test, and then cannot be run.
    Command::new("install").args([desk.path("script"), desk.path("ffmpeg")]).status().unwrap();
    desk
}

#[cfg(unix)]
#[test]
fn an_old_ffmpeg_is_given_the_flag_that_it_knows() {
    let desk = mock("libx264");
    for (old, flag) in [("", "-fps_mode passthrough"), ("4.4", "-vsync passthrough")] {
        Run::of(desk.command("render a.yaml -f mp4").env("PATH", desk.path("")).env("OLD", old)).exits(0);
        assert!(desk.text("out/a.mp4").contains(flag));
    }
}

#[cfg(unix)]
#[test]
fn what_ffmpeg_complains_of_is_passed_on_even_if_it_goes_on() {
    let desk = mock("libx264").with("a.md", "# One");
    for arguments in ["render a.yaml -f mp4", "book a.md -o a.mp4 --canvas 320x180"] {
        let mut command = desk.command(arguments);
        Run::of(command.env("PATH", desk.path("")).env("COMPLAINT", "out of range"))
            .exits(0)
            .says("It said: out of range");
    }
}

#[cfg(unix)]
#[test]
fn an_h264_encoder_that_works_is_named_or_the_video_is_refused() {
    for (listed, chosen) in [("libopenh264 libx264", "libx264"), ("h264_nvenc h264_videotoolbox", "h264_videotoolbox")]
    {
        let (run, desk) = with_mock(listed, "");
        assert_eq!(run.exits(0).err, "");
        assert!(desk.text("out/a.mp4").contains(&format!("-c:v {chosen} ")));
    }
    let (run, desk) = with_mock("h264_nvenc libx264rgb", "");
    run.exits(2).says("no working H.264 encoder");
    assert!(!desk.path("out/a.mp4").exists());
}

#[cfg(unix)]
#[test]
fn a_video_too_large_for_players_gets_a_warning_and_one_too_large_for_h264_is_refused() {
    with_mock("libx264", "--bare --cell 70 --speed 1000").0.exits(0).says("level 5.1");
    with_mock("libx264", "--bare --cell 130").0.exits(2).says("too large for H.264");
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_video_is_h264_with_its_colours_tagged() {
    let desk = Desk::new().with("a.yaml", WALK);
    desk.batog("render a.yaml -f mp4").exits(0);
    let mut ffprobe = Command::new("ffprobe");
    ffprobe.args(["-v", "error", "-show_entries", "stream=codec_name,color_space,color_transfer,color_primaries"]);
    let said = ffprobe.args(["-of", "csv=p=0"]).arg(desk.path("out/a.mp4")).output().unwrap().stdout;
    assert_eq!(String::from_utf8(said).unwrap().trim(), "h264,bt709,bt709,bt709");
}

#[test]
fn without_ffmpeg_the_message_says_how_to_get_it() {
    let desk = Desk::new().with("a.yaml", WALK);
    Run::of(desk.command("render a.yaml -f mp4").env("PATH", desk.path("nothing"))).exits(2).says("apt install ffmpeg");
    assert_eq!(desk.names(""), ["a.yaml"]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_video_is_as_long_as_the_gif() {
    let desk = Desk::new().with("a.yaml", text_of("scenarios/twin-rams.yaml"));
    for speed in ["1", "8"] {
        desk.batog(&format!("render a.yaml -f mp4,gif --cell 21 --speed {speed}")).exits(0);
        let mut ffprobe = Command::new("ffprobe");
        ffprobe.args(["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0"]).arg(desk.path("out/a.mp4"));
        let seconds: f64 = String::from_utf8(ffprobe.output().unwrap().stdout).unwrap().trim().parse().unwrap();
        let hundredths: u32 = pixels::delays(&desk.bytes("out/a.gif")).iter().sum();
        assert!((seconds * 100.0 - f64::from(hundredths)).abs() <= 4.0, "{seconds} s against {hundredths}");
    }
}

#[test]
#[ignore = "needs ffmpeg and Chromium"]
fn the_video_plays_in_a_browser_with_the_gifs_pictures_and_sends_a_pause_once() {
    let desk = Desk::new().with("a.yaml", WALK.replace("moves", "hold: 60, moves"));
    desk.batog("render a.yaml -f mp4,gif --canvas 640x360").exits(0);
    let run = |program: &str, arguments: &str| {
        Command::new(program).current_dir(desk.path("")).args(arguments.split(' ')).output().unwrap().stdout
    };
    let times =
        String::from_utf8(run("ffprobe", "-v error -show_entries packet=pts_time -of csv=p=0 out/a.mp4")).unwrap();
    assert!(times.lines().count() < 60, "{times}");
    let last = pixels::png(&run("ffmpeg", "-v error -sseof -0.1 -i out/a.mp4 -frames:v 1 -c:v png -f image2pipe -"));
    assert!(pixels::unlike(&last, &pixels::gif(&desk.bytes("out/a.gif")).last().unwrap().0, 60) < 1000);
    let script = "const video = document.querySelector('video');
        video.onerror = () => console.log('refused');
        video.onended = () => console.log(`played ${video.videoWidth} ${Math.round(video.duration * 100)}`);
        video.onloadeddata = () => { video.currentTime = video.duration - 0.5; video.play(); };";
    desk.write("video.html", format!("<video muted src=out/a.mp4></video><script>{script}</script>"));
    let hundredths: u32 = pixels::delays(&desk.bytes("out/a.gif")).iter().sum();
    let said = crate::support::browser::first_message(&desk, "video.html");
    let played: Vec<u32> = said.split(' ').skip(1).map(|number| number.parse().unwrap()).collect();
    assert!(played[0] == 640 && played[1].abs_diff(hundredths) <= 4, "{said} against {hundredths}");
}
