//! Speed and size as ratios within one run: `cargo bench`, or `cargo bench -- GROUP`. `docs/performance.md` has the method.

mod advice;
mod books;
mod camera;
mod editor;
mod film;
mod games;
mod growth;
mod measure;
mod photos;
mod plain;
mod play;
mod process;

use std::fs;
use std::path::Path;
use std::process::Command;

use batog::{DrawOptions, Lang, Scenario};

use games::{marching, steps};
use measure::Target::{AtLeast, AtMost};
use measure::{once, race, report, sizes, times};
use process::{batog, peak_megabytes};

const CELL: u32 = 28;
const CASTLE: &str = "scenarios/castle-encirclement.yaml";
const TEN_TURNS: &str = "tests/data/games/ten-turns.yaml";
const WHOLE_GAME: &str = "tests/data/games/example-game.yaml";

type Group = fn(&Path);

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups: [(&str, Group); 14] = [
        ("castle", castle),
        ("ten-turns", ten_turns),
        ("longer", longer_game),
        ("video", video),
        ("film", film::all),
        ("stills", |_| stills()),
        ("dispute", |_| dispute()),
        ("growth", growth::all),
        ("books", books::all),
        ("advice", advice::all),
        ("player", play::speed),
        ("matches", play::matches),
        ("editor", editor::all),
        ("photo", photos::all),
    ];
    for (_, run) in groups.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|other| other == name))
    {
        run(folder.path());
    }
}

fn render(file: impl AsRef<Path>, folder: &Path, flags: &str) {
    let file = std::path::absolute(file).unwrap();
    assert!(batog(folder, &format!("render {} -o . --cell {CELL} {flags}", file.display())).status.success());
}

fn size(file: &Path) -> usize {
    fs::metadata(file).unwrap().len() as usize
}

fn castle(folder: &Path) {
    render(CASTLE, folder, "-f svg --frames step");
    let frame = |number: usize| fs::read_to_string(folder.join(format!("castle-encirclement/{number:04}.svg"))).ok();
    let frames: Vec<String> = (0..).map_while(frame).collect();

    let (seconds, bytes) = once(|| plain::gif(&frames));
    let (ours, _) = race(|| render(CASTLE, folder, "-f gif --motion off --crop none"), || ());
    times("castle GIF: times faster than the plain way", (seconds, ours), AtLeast(50.0));
    sizes("castle GIF: times smaller", bytes.len(), size(&folder.join("castle-encirclement.gif")), AtLeast(30.0));
    let gif = |flags: &str| {
        let file = std::path::absolute(CASTLE).unwrap();
        assert!(batog(folder, &format!("render {} -o . {flags}", file.display())).status.success());
        size(&folder.join("castle-encirclement.gif"))
    };
    let (near, whole) = (|| gif("-f gif"), || gif("-f gif --crop none"));
    times("castle GIF with its close view: time against --crop none", race(near, whole), AtMost(3.0));
    sizes("the same: bytes", near(), whole(), AtMost(3.0));

    let plain_frames = || frames.iter().for_each(|svg| fs::write(folder.join("plain.png"), plain::png(svg)).unwrap());
    let seconds = race(plain_frames, || render(CASTLE, folder, "-f png --frames step"));
    times(&format!("{} PNG frames: times faster", frames.len()), seconds, AtLeast(8.0));
    let drawn =
        |number: usize| image::open(folder.join(format!("castle-encirclement/{number:04}.png"))).unwrap().into_rgb8();
    let drawn: Vec<_> = (0..frames.len()).map(drawn).collect();
    let seconds = race(
        || drawn.iter().map(plain::compress).collect::<Vec<_>>(),
        || render(CASTLE, folder, "-f png --frames step"),
    );
    times("the same: times faster than the png crate compresses them", seconds, AtLeast(2.0));
}

fn ten_turns(folder: &Path) {
    for (motion, stills, bytes) in [("smooth", 8.0, 3900.0), ("off", 4.0, 1300.0)] {
        let what = format!("ten-turns GIF, motion {motion}");
        let seconds = race(
            || render(TEN_TURNS, folder, &format!("-f gif --motion {motion} --crop none")),
            || render(TEN_TURNS, folder, "-f png --turn 0"),
        );
        times(&format!("{what}: time in PNG stills"), seconds, AtMost(stills));
        let (gif, steps) = (folder.join("ten-turns.gif"), steps(&fs::read_to_string(TEN_TURNS).unwrap()));
        report(
            &format!("{what}: bytes a step"),
            size(&gif) as f64 / steps as f64,
            AtMost(bytes),
            &format!("{steps} steps"),
        );
        match Command::new("gifsicle").arg("-O3").arg(&gif).output() {
            Ok(output) => {
                sizes(&format!("{what}: size against gifsicle -O3"), size(&gif), output.stdout.len(), AtMost(1.1))
            }
            Err(_) => println!("not measured: gifsicle is not installed"),
        }
    }
}

fn video(folder: &Path) {
    let ffmpeg = |arguments: &str| {
        Command::new("ffmpeg").current_dir(folder).args(["-v", "error", "-y"]).args(arguments.split(' ')).status()
    };
    if ffmpeg("-f lavfi -i color -frames:v 1 -f null -").is_err() {
        return println!("video not measured: ffmpeg is not installed");
    }
    let (ours, _) = once(|| render("scenarios/example-game.yaml", folder, "-f mp4"));
    // Decoding is cheap beside encoding, and is taken off.
    let distinct = "-threads 1 -i example-game.mp4 -fps_mode passthrough";
    let (decoding, _) = once(|| ffmpeg(&format!("{distinct} -f null -")));
    let (both, _) =
        once(|| ffmpeg(&format!("{distinct} -c:v libx264 -preset veryfast -crf 20 -bf 0 -threads 1 alone.mp4")));
    times("MP4 of the example game: time against ffmpeg alone", (ours, both - decoding), AtMost(1.5));
    let [long, short] = [300, 3].map(|hold| {
        let file = folder.join(format!("hold-{hold}.yaml"));
        fs::write(&file, format!("turns: [{{moves: [b7-b12], hold: {hold}}}]")).unwrap();
        file
    });
    times(
        "MP4 with hold: 300: time against hold: 3",
        race(|| render(&long, folder, "-f mp4"), || render(&short, folder, "-f mp4")),
        AtMost(8.0),
    );
}

fn longer_game(folder: &Path) {
    let [short, long] = [10, 100].map(|turns| {
        let file = folder.join(format!("{turns}.yaml"));
        assert_eq!(steps(&marching(turns)), 96 * turns);
        fs::write(&file, marching(turns)).unwrap();
        file
    });
    let seconds = race(|| render(&long, folder, "-f gif"), || render(&short, folder, "-f gif"));
    times("GIF of 9,600 steps: time against 960", seconds, AtMost(11.0));
    if let Some(peak) = peak_megabytes(folder, &format!("render 100.yaml -f gif --cell {CELL}")) {
        report("GIF of 9,600 steps: peak memory, MB", peak, AtMost(64.0), "");
    }
}

fn stills() {
    for (name, file, turn) in
        [("castle", CASTLE, 1), ("opening", TEN_TURNS, 0), ("twin Rams", "scenarios/twin-rams.yaml", 1)]
    {
        let scenario = Scenario::open(file).unwrap();
        let (replay, options) = (scenario.replay().unwrap(), DrawOptions::default().cell(CELL).turn(turn));
        let svg = replay.svg(&options).unwrap();
        let (plain, ours) = (|| plain::png(&svg), || replay.png(&options).unwrap());
        times(&format!("PNG still, {name}: times faster"), race(plain, ours), AtLeast(1.5));
        sizes(&format!("PNG still, {name}: size against the plain way"), ours().len(), plain().len(), AtMost(1.0));
    }
}

fn dispute() {
    let scenario = Scenario::open(WHOLE_GAME).unwrap();
    let seconds = race(|| scenario.dispute_json(Lang::En), || scenario.replay().unwrap().is_legal());
    times("dispute of a whole game: time in replays", seconds, AtMost(100.0));
}
