//! The shape of the source, as `docs/architecture.md` tells it.

use std::path::PathBuf;

use crate::support::{files_under, project};

/// Each file of the product, without its tests.
fn sources() -> Vec<(PathBuf, String)> {
    let is_code = |file: &PathBuf| {
        file.extension().is_some_and(|kind| kind == "rs")
            && !file.ends_with("tests.rs")
            && !file.parent().unwrap().ends_with("tests")
    };
    let code = |file: &PathBuf| std::fs::read_to_string(file).unwrap().split("#[cfg(test)]").next().unwrap().to_owned();
    files_under(&project("src")).into_iter().filter(is_code).map(|file| (file.clone(), code(&file))).collect()
}

#[test]
fn only_the_shell_touches_the_machine() {
    let is_shell =
        |file: &PathBuf| ["src/cli", "src/main.rs", "src/disk.rs"].iter().any(|shell| file.starts_with(project(shell)));
    for (file, code) in sources().into_iter().filter(|(file, _)| !is_shell(file)) {
        for banned in ["fs::", "process::", "env::", "net::", "stdout", "stderr", "println!", "crate::cli"] {
            assert!(!code.contains(banned), "{file:?} uses {banned}");
        }
    }
}

/// From the bottom up. Those that share a line know nothing of each other.
const LAYERS: [&str; 14] = [
    "digest limits progress",
    "rules",
    "words",
    "raster scenario",
    "error",
    "files photo replay",
    "analysis disk",
    "wording",
    "picture report",
    "export",
    "api book",
    "editor",
    "cli web",
    "lib main",
];

#[test]
fn each_layer_uses_only_those_below_it() {
    let level =
        |module: &str| LAYERS.iter().position(|layer| layer.split(' ').any(|name| name == module)).expect(module);
    let mut uses = 0;
    for (file, code) in sources() {
        let own =
            file.strip_prefix(project("src")).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for path in lines.flat_map(|line| line.split("crate::").skip(1)) {
            let used = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(used == own || level(used) < level(own), "{file:?} uses {used}");
            uses += 1;
        }
    }
    assert!(uses > 500);
}

#[test]
fn analysis_gives_data_and_no_words() {
    let analysis = sources().into_iter().filter(|(file, _)| file.starts_with(project("src/analysis")));
    let mut files = 0;
    for (file, code) in analysis {
        for banned in ["msg!", "Message", "Lang", "words::", "crate::error"] {
            assert!(!code.contains(banned), "{file:?} uses {banned}");
        }
        files += 1;
    }
    assert!(files > 30);
}

/// The rooms of `analysis/plan/`, from the bottom up.
const PLAN_ROOMS: [&str; 6] = ["budget", "proposal", "start", "walking", "search", "prospect"];

#[test]
fn each_room_of_plan_uses_only_those_before_it() {
    let plan = project("src/analysis/plan");
    let mut files = 0;
    for (file, code) in
        sources().into_iter().filter(|(file, _)| file.starts_with(&plan) && *file != plan.join("mod.rs"))
    {
        let own = file.strip_prefix(&plan).unwrap().iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let level = PLAN_ROOMS.iter().position(|room| *room == own).expect(own);
        for later in &PLAN_ROOMS[level + 1..] {
            for path in [format!("plan::{later}"), format!("super::{later}")] {
                assert!(!code.contains(&path), "{file:?} uses {later}");
            }
        }
        files += 1;
    }
    assert!(files > 20);
}
