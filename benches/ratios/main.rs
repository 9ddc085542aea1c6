//! Speed and size as ratios within one run: `cargo bench`. `docs/performance.md` has the method.

mod measure;
mod plain;

use std::fs;
use std::path::Path;
use std::process::Command;

use batog::{DrawOptions, Lang, Scenario};

use measure::Target::{AtLeast, AtMost};
use measure::{once, race, report, sizes, times};

const BINARY: &str = env!("CARGO_BIN_EXE_batog");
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
    growth();
}

/// Runs `batog render` as a process of its own, by way of `launcher`, and gives its standard error.
fn render_with(mut launcher: Command, file: &Path, folder: &Path, flags: &str) -> Option<String> {
    launcher.arg("render").arg(file).arg("-o").arg(folder).args(["--cell", &CELL.to_string()]).args(flags.split(' '));
    let output = launcher.output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

fn render(file: impl AsRef<Path>, folder: &Path, flags: &str) {
    render_with(Command::new(BINARY), file.as_ref(), folder, flags).unwrap();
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
}

fn steps(yaml: &str) -> usize {
    let json = Scenario::parse(yaml).unwrap().replay().unwrap().to_json(Lang::En);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["verdict"], "legal");
    json["turns"].as_array().unwrap().iter().map(|turn| turn["steps"].as_u64().unwrap() as usize).sum()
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

/// A game on the standard board whose turns each take 96 steps, out and then home again.
fn marching(turns: usize) -> String {
    let moves = [
        "b7:g7 up 5, t7:y7 up 5, b12:g12 right 6",
        "b20:g20 down 5, t20:y20 down 5, b15:g15 right 6",
        "h12:m12 left 6, b12:g12 down 5, t12:y12 down 5",
        "h15:m15 left 6, b15:g15 up 5, t15:y15 up 5",
    ];
    let lines = moves.iter().cycle().take(turns).map(|moves| format!("- {{roll: [4, 6], moves: [{moves}]}}\n"));
    format!("turns:\n{}", lines.collect::<String>())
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
    let mut time = Command::new("time");
    time.args(["-f", "%M", BINARY]);
    match render_with(time, &long, folder, "-f gif").and_then(|said| said.trim().parse::<f64>().ok()) {
        Some(kilobytes) => report("GIF of 9,600 steps: peak memory, MB", kilobytes / 1024.0, AtMost(64.0), ""),
        None => println!("memory not measured: GNU time is not installed"),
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

/// Columns of black and silver side by side, so that every piece is in a fight.
fn battle(rows: usize) -> String {
    format!(
        "position: |\n{}turns: [{{side: black}}, {{side: silver}}]",
        format!("  {}\n", "BS".repeat(10)).repeat(rows)
    )
}

fn growth() {
    for (what, large, usual) in [("turns", marching(200), marching(20)), ("pieces", battle(70), battle(7))] {
        let seconds = race(|| steps(&large), || steps(&usual));
        times(&format!("check with ten times the {what}: time"), seconds, AtMost(12.0));
    }
}
