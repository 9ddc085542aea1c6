//! `new`, `completions`, `man` and `--help`.

use crate::support::{Desk, batog};

const COMMANDS: [&str; 16] = [
    "photo",
    "edit",
    "review",
    "check",
    "render",
    "book",
    "dispute",
    "explain",
    "rules",
    "show",
    "threat",
    "plan",
    "new",
    "schema",
    "completions",
    "man",
];

#[test]
fn a_new_scenario_is_commented_and_renders_as_it_is() {
    for flags in ["", "--lang ru", "--from twin-rams", "--from flank"] {
        let desk = Desk::new();
        desk.batog(&format!("new mine {flags}")).exits(0);
        assert!(desk.text("mine.yaml").contains("# "));
        assert_eq!(desk.batog("render mine.yaml").exits(0).err, "");
        assert_eq!(desk.names(""), ["mine.yaml", "out/mine.gif", "out/mine.png", "out/mine.svg"]);
    }
}

#[test]
fn new_never_overwrites() {
    let desk = Desk::new().with("mine.yaml", "my work");
    desk.batog("new mine").exits(2).says("already exists");
    desk.batog("new other --from chess").exits(2).says("twin-rams");
    assert_eq!((desk.names(""), desk.text("mine.yaml")), (vec!["mine.yaml".to_owned()], "my work".to_owned()));
}

#[test]
fn every_command_has_examples_a_completion_and_a_place_in_the_man_page() {
    let (page, script) = (batog("man").exits(0).out, batog("completions bash").exits(0).out);
    for command in COMMANDS {
        batog(&format!("{command} --help")).exits(0).says("Example").says(&format!("batog {command}"));
        assert!(page.contains(&format!("BATOG {}", command.to_uppercase())) && script.contains(command), "{command}");
    }
}

#[test]
fn the_binary_carries_its_fonts_licence() {
    batog("licence").exits(0).says("Bitstream");
}

#[test]
fn the_help_speaks_russian() {
    for command in COMMANDS.into_iter().chain([""]) {
        let help = batog(&format!("{command} --help --lang ru")).exits(0).says("Примеры:").says("Вызов: batog").out;
        let english =
            help.split_whitespace().find(|word| ["the", "a", "of", "or", "Print", "[default:"].contains(word));
        assert_eq!(english, None, "{help}");
    }
}
