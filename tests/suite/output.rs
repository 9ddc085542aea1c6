//! Output loses nothing, and users' text harms no terminal.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{BINARY, Desk, Run, piped, text_of};

const SHORT: &str = "{title: short, position: R . . . S, turns: [{moves: [a1-b1]}]}";
const LONG: &str = "{title: long, position: R . . . S, turns: [{moves: [a1-d1]}]}";
/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

fn contents(desk: &Desk) -> Vec<(String, Vec<u8>)> {
    desk.names("out").into_iter().map(|name| (name.clone(), desk.bytes(&format!("out/{name}")))).collect()
}

/// A desk on which `a.yaml` has been rendered.
fn rendered() -> Desk {
    let desk = Desk::new().with("a.yaml", SHORT);
    desk.batog("render a.yaml").exits(0);
    desk
}

struct Running(Child);

impl Running {
    fn start(desk: &Desk, arguments: &str) -> Self {
        let mut command = Command::new(BINARY);
        command.current_dir(desk.path("")).args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn a_folder_keeps_its_subfolders_and_a_name_its_dots() {
    let desk = Desk::new().with("in/v1.2.yaml", SHORT).with("in/part/Таран.yml", SHORT).with("in/notes.txt", "");
    desk.batog("render in").exits(0);
    assert_eq!(
        desk.names("out"),
        ["part/Таран.gif", "part/Таран.png", "part/Таран.svg", "v1.2.gif", "v1.2.png", "v1.2.svg"]
    );
}

#[test]
fn a_failed_render_leaves_earlier_files_as_they_were() {
    let desk = rendered();
    let earlier = contents(&desk);
    desk.write("a.yaml", "titel: x");
    desk.batog("render a.yaml").exits(2);
    desk.write("a.yaml", LONG);
    desk.batog("render a.yaml --cell 5000").exits(2);
    Run::of(desk.command("render a.yaml -f svg,png,mp4").env("PATH", "")).exits(2);
    assert!(contents(&desk) == earlier);
}

#[cfg(unix)]
#[test]
fn running_out_of_room_leaves_earlier_files_as_they_were() {
    let desk = rendered().with("a.yaml", text_of("scenarios/castle-encirclement.yaml"));
    let earlier = contents(&desk);
    // A limit on a file's size makes writing fail part of the way, as a full disk does.
    let mut shell = assert_cmd::Command::new("sh");
    shell.current_dir(desk.path("")).args(["-c", "trap '' XFSZ; ulimit -f 20; exec \"$0\" render a.yaml", BINARY]);
    Run::of(&mut shell).exits(2).says("cannot write");
    assert!(contents(&desk) == earlier);
}

#[cfg(unix)]
#[test]
fn an_interrupted_render_leaves_earlier_files_and_nothing_else() {
    let there_and_back = "- moves: [b7-b19-b7-b19-b7]\n- moves: [t20-t8-t20-t8-t20]\n";
    let desk = rendered().with("a.yaml", format!("turns:\n{}", there_and_back.repeat(4000)));
    let earlier = contents(&desk);
    let mut running = Running::start(&desk, "render a.yaml");
    let is_under_way = || std::fs::read_dir(desk.path("out")).unwrap().count() > earlier.len();
    while !is_under_way() {
        assert!(running.0.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -TERM {}", running.0.id())]).status().unwrap();
    assert!(!running.0.wait().unwrap().success());
    assert!(!is_under_way() && contents(&desk) == earlier);
}

#[test]
fn two_inputs_for_one_name_are_refused_before_anything_is_written() {
    let desk = Desk::new().with("first.yaml", SHORT).with("x/a.yaml", SHORT).with("y/a.yml", LONG);
    desk.batog("render first.yaml x y").exits(2).says("would both write");
    assert!(!desk.path("out").exists());
    desk.batog("book first.yaml -o first.yaml").exits(2);
    assert_eq!(desk.text("first.yaml"), SHORT);
}

#[test]
fn frames_of_a_longer_run_go_and_no_other_file_is_touched() {
    let theirs = ["0002.txt", "00030.png", "2024.png", "cover.png"];
    let desk =
        theirs.iter().fold(Desk::new().with("a.yaml", LONG), |desk, name| desk.with(&format!("out/a/{name}"), "mine"));
    desk.batog("render a.yaml -f png --frames step").exits(0);
    assert!(desk.path("out/a/0003.png").exists());
    desk.write("a.yaml", SHORT);
    desk.batog("render a.yaml -f png --frames step").exits(0);
    assert_eq!(desk.names("out/a"), [&["0000.png", "0001.png"], &theirs[..]].concat());
    assert!(theirs.iter().all(|name| desk.text(&format!("out/a/{name}")) == "mine"));
}

#[test]
fn the_users_own_numbered_pictures_are_neither_deleted_nor_replaced() {
    let theirs = |first: usize| {
        let names = (first..=40).map(|number| format!("a/{number:04}.png"));
        names.fold(Desk::new().with("a.yaml", SHORT), |desk, name| desk.with(&name, "mine"))
    };
    // The run writes 0000 and 0001.
    for (first, code) in [(2, 0), (1, 2)] {
        let desk = theirs(first);
        desk.batog("render a.yaml -o . -f png --frames turn").exits(code);
        assert!((first..=40).all(|number| desk.text(&format!("a/{number:04}.png")) == "mine"));
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let desk = Desk::new().with("a.yaml", text_of("scenarios/example-game.yaml"));
    for arguments in
        ["check a.yaml", "show a.yaml", "rules", "schema", "man", "completions zsh", "render a.yaml -f gif -o -"]
    {
        let mut running = Running::start(&desk, arguments);
        drop(running.0.stdout.take());
        assert_eq!(std::io::read_to_string(running.0.stderr.take().unwrap()).unwrap(), "", "{arguments}");
        assert_eq!(running.0.wait().unwrap().code(), Some(0), "{arguments}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for yaml in [
        r#"{title: "\e[2J\a\x9b", position: R S, turns: [{side: red, caption: "\e]0;x\a"}]}"#,
        r#"{"\e[2J\x9b": 1}"#,
        r#"{position: {red: "\e[2J"}}"#,
        "title: \u{1b}[2J\n",
        "position: R S # \u{9b}2J\nturns: [{moves: [a1-b1]}] # \u{202e}\u{9b}",
    ] {
        for command in ["check -", "check - --json", "dispute -", "show -", "render - -f svg -o -"] {
            let run = piped(command, yaml);
            let said = run.out + &run.err;
            assert!(!said.is_empty() && !said.chars().any(|c| c.is_control() && c != '\n'), "{command}: {said:?}");
        }
    }
}

#[test]
fn colour_is_for_terminals_and_no_color_wins() {
    let desk = Desk::new().with("a.yaml", SHORT);
    let is_coloured = |variables: &[&str]| {
        let mut command = desk.command("show a.yaml");
        Run::of(command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")))).out.contains('\u{1b}')
    };
    assert!(!is_coloured(&[]) && is_coloured(&["CLICOLOR_FORCE"]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn watching_survives_an_error_and_a_save_by_renaming() {
    let desk = Desk::new().with("a.yaml", SHORT);
    let mut running = Running::start(&desk, "render a.yaml -f svg --watch");
    let (sender, lines) = mpsc::channel();
    let complaints = BufReader::new(running.0.stderr.take().unwrap());
    std::thread::spawn(move || complaints.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let wait_for = |phrase: &str| while !lines.recv_timeout(PATIENCE).unwrap().contains(phrase) {};
    let save = |yaml: &str| {
        desk.write("a.tmp", yaml);
        std::fs::rename(desk.path("a.tmp"), desk.path("a.yaml")).unwrap();
    };

    wait_for("Watching");
    save("titel: x");
    wait_for("did you mean");
    wait_for("Watching");
    assert!(desk.text("out/a.svg").contains("<title>short"));
    save(LONG);
    wait_for("Watching");
    assert!(desk.text("out/a.svg").contains("<title>long"));
}
