//! The README and `docs/` say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Desk, batog, files_under, piped, project, text_of};

fn pages() -> Vec<(PathBuf, String)> {
    let paths = files_under(&project("docs"))
        .into_iter()
        .chain([project("README.md")])
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each block of code, with its language.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn desk_with_scenarios() -> Desk {
    let desk = Desk::new();
    for file in files_under(&project("scenarios")) {
        desk.write(file.strip_prefix(project("")).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
    desk
}

/// An example whose first line is a comment with a file's name is saved for the commands after it.
fn run_example(desk: &Desk, yaml: &str) {
    let name = yaml.lines().next().unwrap().strip_prefix("# ");
    name.inspect(|name| desk.write(name, yaml));
    if !name.is_some_and(|name| name.ends_with(".theme.yaml")) {
        assert!(piped("render - -f svg -o -", yaml).exits(0).err.lines().all(|line| line.starts_with("note: ")));
    }
}

fn run_commands(desk: &Desk, script: &str) {
    for line in script.lines().map(|line| line.split('#').next().unwrap().trim()).filter(|line| *line != "cargo test") {
        let arguments = line.strip_prefix("batog ").or(line.strip_prefix("cargo run --release -- "));
        // Only the tests that are ignored may need Typst or ffmpeg.
        let arguments = arguments.map(|arguments| arguments.replace(".pdf", ".typ").replace(".mp4", ".gif"));
        desk.batog(&arguments.unwrap_or_else(|| panic!("not ours: {line}"))).exits(0);
    }
}

#[test]
fn every_example_and_command_runs_and_prints_what_is_shown() {
    let mut count = 0;
    for (path, page) in pages() {
        let desk = desk_with_scenarios();
        for (language, code) in blocks(&page).filter(|(language, _)| *language != "text") {
            count += 1;
            match language {
                "yaml" => run_example(&desk, code),
                "markdown" => desk.write("rules.md", code),
                "sh" => run_commands(&desk, code),
                "console" => {
                    for (arguments, shown) in code.split("$ batog ").skip(1).map(|part| part.split_once('\n').unwrap())
                    {
                        assert_eq!(desk.batog(arguments).exits(0).out.trim_end(), shown.trim_end(), "{path:?}");
                    }
                }
                _ => panic!("{path:?} has a block of {language:?} that nothing tests"),
            }
        }
    }
    assert!(count > 15);
}

#[test]
fn every_link_leads_somewhere() {
    for (path, page) in pages() {
        let prose: String = page.split('`').step_by(2).collect();
        let targets = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            assert!(file.exists() && (anchor.is_empty() || has_heading(&file, anchor)), "{path:?}: {target}");
        }
    }
}

fn has_heading(file: &Path, anchor: &str) -> bool {
    let page = fs::read_to_string(file).unwrap();
    let mut headings = page.lines().filter_map(|line| Some(line.strip_prefix('#')?.trim_start_matches('#').trim()));
    headings.any(|heading| heading.to_lowercase().replace(' ', "-") == anchor)
}

const RULES_INTRODUCTION: &str = "\
# The rules

These are the rules that `batog` checks, as `batog rules` prints them. A turn is: roll, move, fire Rams, remove the killed,
look for a victory. *Beside* means one cell up, down, left or right. Each rule has a permanent id and a source:

- **stated**: the rulebook says so.
- **read**: the rulebook can be taken in several ways, and this is ours.
- **assumed**: the rulebook is silent.
- **publisher**: it comes from the publisher's description of the game.

Paragraphs are those of the publisher's rules, counted from the first under the heading.
In the diagrams R is red, B black, S silver, G gold, `#` a castle and `^` a village.

## Readings

Where a rival reading is serious, `rules: {NAME: VALUE}` in a scenario or `--rule NAME=VALUE` switches to it.
The first answer is the default.

| name | question | answers |
| --- | --- | --- |
";

fn rules_page(all: &Value) -> String {
    let text = |entry: &Value, key: &str| entry[key].as_str().unwrap().to_owned();
    let reading = |reading: &Value| {
        let answer = |value: &Value| format!("`{}`: {}", text(value, "value"), text(value, "answer"));
        let answers: Vec<String> = reading["values"].as_array().unwrap().iter().map(answer).collect();
        format!("| `{}` | {} | {} |\n", text(reading, "id"), text(reading, "question"), answers.join("; "))
    };
    let rule = |rule: &Value| {
        let [id, words, source, reason, diagram, example] =
            ["id", "text", "source", "reason", "diagram", "example"].map(|key| text(rule, key));
        let place = if rule["paragraphs"] == serde_json::json!([]) {
            String::new()
        } else {
            format!("\n\n{}", text(rule, "place"))
        };
        let switch = rule["reading"].as_str().map(|name| format!(" Reading: `{name}`.")).unwrap_or_default();
        format!(
            "\n## {id}\n\n{words}\n\n*Source: {source}.* {reason}{switch}{place}\n\n```text\n{diagram}\n```\n\n{example}\n"
        )
    };
    let [readings, rules] = ["readings", "rules"].map(|key| all[key].as_array().unwrap().iter());
    RULES_INTRODUCTION.to_owned() + &readings.map(reading).chain(rules.map(rule)).collect::<String>()
}

#[test]
fn the_page_of_rules_is_what_the_command_prints() {
    let page = rules_page(&batog("rules --json").exits(0).json());
    if std::env::var_os("UPDATE_RULES").is_some() {
        fs::write(project("docs/rules.md"), &page).unwrap();
    }
    assert!(text_of("docs/rules.md") == page, "run `UPDATE_RULES=1 cargo test manual`");
}
