//! Output loses nothing, and users' text harms no terminal.

use crate::support::running::Running;
use crate::support::{BINARY, Desk, Run, piped, project, text_of};

pub const SHORT: &str = "{title: short, position: R . . . S, turns: [{moves: [a1-b1]}]}";
pub const LONG: &str = "{title: long, position: R . . . S, turns: [{moves: [a1-d1]}]}";
pub fn contents(desk: &Desk) -> Vec<(String, Vec<u8>)> {
    desk.names("out").into_iter().map(|name| (name.clone(), desk.bytes(&format!("out/{name}")))).collect()
}

/// A desk on which `a.yaml` has been rendered.
pub fn rendered() -> Desk {
    let desk = Desk::new().with("a.yaml", SHORT);
    desk.batog("render a.yaml").exits(0);
    desk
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
fn no_command_replaces_a_picture_that_we_did_not_draw() {
    let game = text_of("scenarios/example-game.yaml");
    let ours = piped("render - -f svg -o -", SHORT).out;
    let collage = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{ours}</svg>"#);
    for (arguments, stem) in [
        ("render a.yaml", "a"),
        ("dispute a.yaml --turn 1", "a-dispute"),
        ("threat a.yaml", "a-threat"),
        ("review a.yaml --turn 3", "a-review-3-threat"),
        ("plan a.yaml --turn 0 --side red --occupy b8 --append", "a-plan"),
    ] {
        for (kind, theirs) in [
            ("png", &std::fs::read(project("tests/data/books/media/rId11.png")).unwrap()),
            ("svg", &collage.clone().into()),
        ] {
            let name = format!("{stem}.{kind}");
            let desk = Desk::new().with("a.yaml", &game).with(&name, theirs);
            desk.batog(&format!("{arguments} -o .")).exits(2).says(&format!("{name} was not drawn by batog"));
            assert!(desk.bytes(&name) == *theirs && desk.text("a.yaml") == game && desk.names("").len() == 2);
        }
    }
}

#[test]
fn our_own_stills_are_replaced_and_a_pdf_of_the_users_is_not() {
    let desk = Desk::new().with("a.yaml", SHORT);
    desk.batog("render a.yaml -f svg,png,pdf --cell 5mm").exits(0);
    let earlier = contents(&desk);
    desk.write("a.yaml", LONG);
    desk.batog("render a.yaml -f svg,png,pdf").exits(0);
    assert!(contents(&desk).iter().zip(&earlier).all(|(new, old)| new != old));
    desk.write("out/a.pdf", "%PDF-1.7 mine");
    desk.batog("render a.yaml -f pdf").exits(2).says("a.pdf was not drawn by batog");
}

#[test]
fn a_gif_of_ours_is_replaced_in_any_theme_and_the_users_is_not() {
    let desk = Desk::new().with("a.yaml", SHORT);
    for flags in ["", "--theme print --once", "--theme dark", ""] {
        desk.batog(&format!("render a.yaml {flags}")).exits(0);
    }
    image::RgbImage::from_fn(16, 16, |x, y| [x as u8 * 16, y as u8 * 16, 0].into())
        .save(desk.path("out/a.gif"))
        .unwrap();
    let earlier = contents(&desk);
    desk.write("a.yaml", LONG);
    desk.batog("render a.yaml").exits(2).says("a.gif was not drawn by batog");
    assert!(contents(&desk) == earlier);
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
fn no_output_replaces_a_theme_of_the_same_run() {
    let theme = "paper: white";
    let desk = Desk::new().with("g.yaml", SHORT).with("club", theme).with("out/g.svg", theme);
    desk.write("z.yaml", "view: {theme: out/g.svg}");
    for arguments in ["book g.yaml --theme club -o club", "render g.yaml --theme out/g.svg", "render g.yaml z.yaml"] {
        desk.batog(arguments).exits(2).says("would replace");
        assert_eq!([desk.text("club"), desk.text("out/g.svg")], [theme; 2]);
    }
}

#[test]
fn a_book_goes_into_a_folder_in_the_order_of_numbers() {
    let desk = Desk::new().with("in/10-x.yaml", LONG).with("in/2-x.yaml", SHORT);
    desk.batog("book in -o new/").exits(0);
    let page = desk.text("new/book.html");
    assert!(page.find("short</a>").unwrap() < page.find("long</a>").unwrap());
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_the_file_keeps_its_mode() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    // Shared memory is another filesystem, where there is any.
    let far = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let desk = Desk::new().with("a.yaml", SHORT).with("out/a.gif", "old");
    fs::write(far.path().join("old.svg"), piped("render - -f svg -o -", LONG).out).unwrap();
    fs::create_dir(far.path().join("frames")).unwrap();
    let links = [("old.svg", "out/a.svg"), ("new.png", "out/a.png"), ("frames", "out/a")];
    links.iter().for_each(|(real, link)| symlink(far.path().join(real), desk.path(link)).unwrap());
    let old = ["out/a.svg", "out/a.gif"].map(|name| desk.path(name));
    old.iter().for_each(|file| fs::set_permissions(file, Permissions::from_mode(0o640)).unwrap());
    desk.batog("render a.yaml --frames turn").exits(0);
    assert!(links.iter().all(|(_, link)| desk.path(link).is_symlink()));
    assert!(desk.text("out/a.svg").contains("short") && far.path().join("frames/0001.png").exists());
    assert_eq!(old.map(|file| fs::metadata(file).unwrap().permissions().mode() & 0o777), [0o640; 2]);
    assert_eq!(fs::read_dir(far.path()).unwrap().count(), 3);
}
