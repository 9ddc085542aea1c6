//! Signals, and what a killed run leaves behind.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::Duration;

use crate::output::{SHORT, contents, rendered};
use crate::support::running::Running;
use crate::support::{BINARY, Desk};

fn hidden_folders(desk: &Desk) -> usize {
    let entries = std::fs::read_dir(desk.path("out")).unwrap().map(Result::unwrap);
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".batog-")).count()
}

/// A render that takes minutes, once it has begun to write. `prelude` is run by its shell.
fn long_render(desk: &Desk, prelude: &str) -> Running {
    let there_and_back = "- moves: [b7-b19-b7-b19-b7]\n- moves: [t20-t8-t20-t8-t20]\n";
    desk.write("a.yaml", format!("turns:\n{}", there_and_back.repeat(2000)));
    let script = format!("{prelude} exec \"$0\" render a.yaml");
    let mut running = Running::of(desk, Command::new("sh").args(["-c", &script, BINARY]));
    while hidden_folders(desk) == 0 {
        assert!(running.0.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    running
}

/// A negative number names a process group.
fn kill(signal: i32, process: impl std::fmt::Display) -> bool {
    Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]).output().unwrap().status.success()
}

fn send(signal: i32, running: &Running) {
    assert!(kill(signal, running.0.id()));
}

/// Tests run in the background or under nohup pass on a signal that is ignored.
fn is_heeded(signal: i32) -> bool {
    !Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status().unwrap().success()
}

#[test]
fn a_render_dies_of_its_signal_and_leaves_earlier_files_and_nothing_else() {
    let desk = rendered();
    let earlier = contents(&desk);
    for signal in [1, 2, 15].into_iter().filter(|&signal| signal == 15 || is_heeded(signal)) {
        let mut running = long_render(&desk, "");
        send(signal, &running);
        assert_eq!(running.0.wait().unwrap().signal(), Some(signal));
        assert!(hidden_folders(&desk) == 0 && contents(&desk) == earlier);
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let desk = rendered();
    let mut running = long_render(&desk, "trap '' HUP INT;");
    [1, 2, 15].into_iter().for_each(|signal| send(signal, &running));
    assert_eq!(running.0.wait().unwrap().signal(), Some(15));
}

#[test]
fn the_folder_of_a_killed_run_is_swept_and_that_of_a_live_one_is_not() {
    let desk = rendered().with("b.yaml", SHORT);
    let running = long_render(&desk, "");
    desk.batog("render b.yaml").exits(0);
    assert_eq!(hidden_folders(&desk), 1);
    drop(running);
    desk.write("out/.batog-mine/notes.txt", "mine");
    assert_eq!(hidden_folders(&desk), 2);
    desk.batog("render b.yaml").exits(0);
    assert_eq!((hidden_folders(&desk), desk.text("out/.batog-mine/notes.txt")), (1, "mine".into()));
}

/// Batog in a process group of its own, as in a terminal, once it has started a mock of `program`. Gives the mock's process too.
fn with_program(desk: &Desk, program: &str, arguments: &str) -> (Running, String) {
    let note = desk.path("process").display().to_string();
    desk.write("script", format!("#!/bin/sh\necho $$ > {note}.new && mv {note}.new {note}\nexec sleep 60"));
    // A file that this process has written may still be open in a child of another test, and then cannot be run.
    Command::new("install").args([desk.path("script"), desk.path(program)]).status().unwrap();
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).process_group(0).env("BROWSER", desk.path(program));
    let mut running = Running::of(desk, command.env("PATH", format!("{}:/usr/bin:/bin", desk.path("").display())));
    while !desk.path("process").exists() {
        assert!(running.0.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    (running, desk.text("process").trim().to_owned())
}

/// One that has ended but was not waited for counts as ended.
#[cfg(target_os = "linux")]
fn ends(process: &str) -> bool {
    let has_ended = || !std::fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|it| !it.contains(") Z "));
    (0..3000).any(|_| has_ended() || (std::thread::sleep(Duration::from_millis(10)), false).1)
}

#[cfg(target_os = "linux")]
#[test]
fn typst_and_ffmpeg_end_with_the_run() {
    for (program, arguments, group) in [
        ("typst", "book a.yaml -o out/a.pdf", "-"),
        ("typst", "book a.yaml -o out/a.pdf", ""),
        ("ffmpeg", "render a.yaml -f mp4", "-"),
    ] {
        let desk = Desk::new().with("a.yaml", SHORT);
        let (mut running, process) = with_program(&desk, program, arguments);
        assert!(kill(15, format!("{group}{}", running.0.id())));
        assert_eq!(running.0.wait().unwrap().signal(), Some(15));
        assert!(ends(&process) && hidden_folders(&desk) == 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_outlives_the_editor_and_heeds_signals_of_its_own() {
    let desk = Desk::new();
    let (mut running, browser) = with_program(&desk, "browser", "edit");
    let group = format!("-{}", running.0.id());
    assert!(kill(15, &group) && running.0.wait().is_ok());
    // Nothing is left in the group that the terminal would signal, but the browser is there.
    assert!(!kill(0, &group) && kill(15, &browser) && ends(&browser));
}

#[test]
fn the_folder_of_a_killed_book_or_export_is_swept() {
    let desk = Desk::new().with("a.yaml", SHORT);
    let (running, typst) = with_program(&desk, "typst", "book a.yaml -o out/a.pdf");
    drop(running);
    kill(9, typst);
    for file in ["lock", "0/picture.gif", "0/.batog-inner/lock"] {
        desk.write(&format!("out/.batog-export/{file}"), "");
    }
    desk.write("out/.batog-mine/1/notes.txt", "mine");
    assert_eq!(hidden_folders(&desk), 3);
    desk.batog("render a.yaml").exits(0);
    assert_eq!((hidden_folders(&desk), desk.text("out/.batog-mine/1/notes.txt")), (1, "mine".into()));
}
