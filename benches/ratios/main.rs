//! Speed and size as ratios within one run: `cargo bench`. `docs/performance.md` has the method.

mod games;
mod growth;
mod measure;
mod plain;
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

fn main() {
    let folder = tempfile::tempdir().unwrap();
    castle(folder.path());
    ten_turns(folder.path());
    longer_game(folder.path());
    stills();
    dispute();
    growth::all(folder.path());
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
    let (ours, _) = race(|| render(CASTLE, folder, "-f gif"), || ());
    times("castle GIF: times faster than the plain way", (seconds, ours), AtLeast(50.0));
    sizes("castle GIF: times smaller", bytes.len(), size(&folder.join("castle-encirclement.gif")), AtLeast(30.0));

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
    let seconds = race(|| render(TEN_TURNS, folder, "-f gif"), || render(TEN_TURNS, folder, "-f png --turn 0"));
    times("ten-turns GIF: time in PNG stills", seconds, AtMost(8.0));
    let (gif, steps) = (folder.join("ten-turns.gif"), steps(&fs::read_to_string(TEN_TURNS).unwrap()));
    report("ten-turns GIF: bytes a step", size(&gif) as f64 / steps as f64, AtMost(1300.0), &format!("{steps} steps"));
    match Command::new("gifsicle").arg("-O3").arg(&gif).output() {
        Ok(output) => sizes("ten-turns GIF: size against gifsicle -O3", size(&gif), output.stdout.len(), AtMost(1.15)),
        Err(_) => println!("not measured: gifsicle is not installed"),
    }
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
