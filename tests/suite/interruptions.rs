//! Signals, and what a killed run leaves behind.

use std::os::unix::process::ExitStatusExt;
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

fn send(signal: i32, running: &Running) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", running.0.id())]).status().unwrap();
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
