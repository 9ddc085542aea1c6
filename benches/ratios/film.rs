//! A film against its scenes, and a long one against a short one.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::Target::AtMost;
use crate::measure::{memory, race, times};
use crate::process::{batog, peak_megabytes};

pub fn all(folder: &Path) {
    if Command::new("ffmpeg").arg("-version").output().is_err() {
        return println!("film not measured: ffmpeg is not installed");
    }
    let tutorial = fs::read_to_string("scenarios/tutorial.en.md").unwrap();
    let scenes = Vec::from_iter(tutorial.split("```").filter_map(|block| block.strip_prefix("batog")));
    scenes
        .iter()
        .enumerate()
        .for_each(|(number, yaml)| fs::write(folder.join(format!("scene-{number}.yaml")), yaml).unwrap());
    let text = tutorial.rsplit_once("---\n").unwrap().1;
    fs::write(folder.join("film.md"), &tutorial).unwrap();
    fs::write(folder.join("long.md"), format!("{tutorial}{}", text.repeat(9))).unwrap();
    let run = |arguments: &str| assert!(batog(folder, arguments).status.success());
    let apart = || (0..scenes.len()).for_each(|it| run(&format!("render scene-{it}.yaml -f mp4 --canvas 16:9")));
    times(
        "the tutorial as MP4: time against its scenes apart",
        race(|| run("book film.md -o film.mp4"), apart),
        AtMost(1.2),
    );
    for format in ["mp4", "gif"] {
        let film = |flags: &str| run(format!("book film.md -o film.{format} {flags}").trim_end());
        let seconds = race(|| film(""), || film("--hide subtitles"));
        times(&format!("the tutorial as {format}: time against --hide subtitles"), seconds, AtMost(1.2));
        let peaks = ["long", "film"].map(|name| peak_megabytes(folder, &format!("book {name}.md -o {name}.{format}")));
        memory(&format!("ten times that as {format}: peak memory against once"), peaks, AtMost(1.25));
    }
}
