//! `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::time::Duration;

use crate::output::{LONG, SHORT};
use crate::support::Desk;
use crate::support::running::Running;

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Gives a function that waits for a phrase on standard error.
fn watching(desk: &Desk, arguments: &str) -> impl Fn(&str) + use<> {
    let mut running = Running::start(desk, arguments);
    let (sender, lines) = mpsc::channel();
    let complaints = BufReader::new(running.0.stderr.take().unwrap());
    std::thread::spawn(move || complaints.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    move |phrase| {
        let _alive = &running;
        while !lines.recv_timeout(PATIENCE).unwrap().contains(phrase) {}
    }
}

fn save(desk: &Desk, name: &str, text: &str) {
    desk.write("saving.tmp", text);
    fs::rename(desk.path("saving.tmp"), desk.path(name)).unwrap();
}

#[test]
fn watching_survives_an_error_and_a_save_by_renaming() {
    let desk = Desk::new().with("a.yaml", SHORT);
    let wait_for = watching(&desk, "render a.yaml -f svg --watch");
    wait_for("Watching");
    save(&desk, "a.yaml", "titel: x");
    wait_for("did you mean");
    wait_for("Watching");
    assert!(desk.text("out/a.svg").contains("<title>short"));
    save(&desk, "a.yaml", LONG);
    wait_for("Watching");
    assert!(desk.text("out/a.svg").contains("<title>long"));
}

#[test]
fn every_save_is_drawn_and_a_folder_made_anew_is_watched() {
    let desk = Desk::new().with("in/a.yaml", SHORT).with("club.yaml", "paper: white");
    let wait_for = watching(&desk, "render in/a.yaml -f svg --theme club.yaml --watch");
    wait_for("Watching");
    for (name, unchanged) in [("in/a.yaml", SHORT), ("club.yaml", "paper: white")] {
        fs::remove_dir_all(desk.path("out")).unwrap();
        save(&desk, name, unchanged);
        wait_for("Watching");
        assert!(desk.path("out/a.svg").exists());
    }
    fs::remove_dir_all(desk.path("in")).unwrap();
    wait_for("Watching");
    fs::create_dir(desk.path("in")).unwrap();
    save(&desk, "in/a.yaml", LONG);
    wait_for("Watching");
    assert!(desk.text("out/a.svg").contains("<title>long"));
}

#[test]
fn a_book_is_made_again_when_one_of_its_figures_is_saved() {
    let desk = Desk::new().with("a.yaml", SHORT).with("a.md", "![](a.yaml)");
    let wait_for = watching(&desk, "book a.md --watch");
    wait_for("Watching");
    assert!(desk.text("out/book.html").contains("Figure 1. short"));
    save(&desk, "a.yaml", LONG);
    wait_for("Watching");
    assert!(desk.text("out/book.html").contains("Figure 1. long"));
}
