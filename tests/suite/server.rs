//! The server of `batog edit`: who is let in, and what happens to files.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::running::Running;
use crate::support::{Desk, files_under, project, text_of};

struct Editor {
    _running: Running,
    host: String,
    key: String,
}

impl Editor {
    fn start(desk: &Desk, path: &str) -> Self {
        Self::of(Running::start(desk, &format!("edit {path} --no-open")))
    }

    fn of(mut running: Running) -> Self {
        let address = BufReader::new(running.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, key) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { _running: running, host: host.into(), key: key.into() }
    }

    fn connect(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(format!("{head}\r\nConnection: close\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn status(&self, head: &str) -> String {
        BufReader::new(self.connect(head, "")).lines().next().unwrap().unwrap()[9..12].to_owned()
    }

    /// The file, its text, the turn and a job's name are given among the request's own fields.
    fn ask(&self, request: Value) -> Value {
        if ["list", "open", "save", "copy", "delete"].iter().any(|op| request["op"] == *op) {
            return self.ask_files(request);
        }
        let mut envelope =
            json!({"lang": "en", "file": "a.yaml", "text": "", "turn": 0, "job": null, "request": request});
        for key in ["file", "text", "turn", "job"] {
            envelope[key] = request.get(key).unwrap_or(&envelope[key]).clone();
        }
        self.post("api", &envelope.to_string())
    }

    fn ask_files(&self, mut request: Value) -> Value {
        request["lang"] = "en".into();
        request["file"] = request.get("file").cloned().unwrap_or("a.yaml".into());
        self.post("files", &request.to_string())
    }

    fn export(&self, file: &str, text: &str, view: Value) -> Value {
        let mut request =
            json!({"op": "export", "job": "j", "file": file, "text": text, "format": "gif", "view": view});
        (request["pace"], request["speed"]) = ("step".into(), 1.into());
        (request["isLooped"], request["isOneTurn"]) = (true.into(), false.into());
        self.ask(request)
    }

    fn post(&self, name: &str, body: &str) -> Value {
        let mut answer = String::new();
        let head =
            format!("POST /{}{name} HTTP/1.1\r\nHost: {}\r\nContent-Length: {}", self.key, self.host, body.len());
        self.connect(&head, body).read_to_string(&mut answer).unwrap();
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

#[test]
fn only_our_own_page_with_the_key_is_let_in() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, ".");
    let Editor { host, key, .. } = &editor;
    assert!(host.starts_with("127.0.0.1:") && *key != Editor::start(&desk, ".").key);
    for (head, status) in [
        (format!("GET / HTTP/1.1\r\nHost: {host}"), "403"),
        (format!("GET /{key} HTTP/1.1\r\nHost: other.example"), "403"),
        (format!("GET /{key} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://other.example"), "403"),
        (format!("GET /{key}../../Cargo.toml HTTP/1.1\r\nHost: {host}"), "404"),
        (format!("POST /{key}api HTTP/1.1\r\nHost: {host}\r\nContent-Length: 99999999999999"), "413"),
        (format!("POST /{key}files HTTP/1.1\r\nHost: {host}\r\nContent-Length: 99999999999999"), "413"),
        (format!("POST /files HTTP/1.1\r\nHost: {host}"), "403"),
        (format!("POST /{key}files HTTP/1.1\r\nHost: {host}\r\nOrigin: http://other.example"), "403"),
        (format!("POST /{key}cancel HTTP/1.1\r\nHost: other.example"), "403"),
        (format!("POST /{key}index.html HTTP/1.1\r\nHost: {host}"), "404"),
        (format!("GET http://other.example/{key} HTTP/1.1\r\nHost: {host}"), "403"),
        (format!("GET /{key} HTTP/1.1\r\nHost: {host}\r\nPadding: {}", "x".repeat(70_000)), "431"),
        (format!("GET /{key} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}"), "200"),
    ] {
        assert_eq!(editor.status(&head), status, "{head}");
    }
}

#[test]
fn every_file_of_the_page_is_served_at_any_depth() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, ".");
    let page = project("src/editor/page");
    for file in files_under(&page) {
        let name = file.strip_prefix(&page).unwrap().to_str().unwrap().replace('\\', "/");
        assert_eq!(editor.status(&format!("GET /{}{name} HTTP/1.1\r\nHost: {}", editor.key, editor.host)), "200");
    }
}

#[test]
fn a_save_is_utf_8_and_keeps_the_line_ends_and_never_replaces_a_newer_file() {
    // «Ход» in Windows-1251.
    let old = b"# \xd5\xee\xe4\r\nposition: {red: a1}\n# end\r\n";
    let desk = Desk::new().with("a.yaml", old);
    let editor = Editor::start(&desk, "a.yaml");
    assert_eq!(editor.ask(json!({"op": "list"}))["files"], json!(["a.yaml"]));
    let opened = editor.ask(json!({"op": "open", "file": "a.yaml"}));
    let save = |text: &str, version: &Value| {
        editor.ask(json!({"op": "save", "file": "a.yaml", "text": text, "version": version}))
    };
    let text = opened["text"].as_str().unwrap();
    assert_eq!(text, "# Ход\nposition: {red: a1}\n# end\n");
    assert_eq!((&save(text, &opened["version"])["notice"], desk.bytes("a.yaml")), (&Value::Null, old.to_vec()));
    let saved = save(&text.replace("a1", "b2"), &opened["version"]);
    assert!(saved["notice"]["en"].as_str().unwrap().contains("now saved as UTF-8"));
    assert!(
        saved["notice"]["ru"].as_str().unwrap().contains("UTF-8") && saved["notice"]["ru"] != saved["notice"]["en"]
    );
    for stale in [&opened["version"], &Value::Null] {
        assert_eq!(save("title: late", stale)["conflict"], true);
        assert_eq!(desk.text("a.yaml"), "# Ход\r\nposition: {red: b2}\n# end\r\n");
    }
    let again = save(&text.replace("end", "Café"), &saved["revision"]["version"]);
    assert_eq!(desk.text("a.yaml"), "# Ход\r\nposition: {red: a1}\n# Café\r\n");
    assert_eq!(again["notice"], Value::Null);
}

#[test]
fn a_copy_has_the_same_bytes_and_replaces_nothing_and_only_the_version_that_was_seen_is_deleted() {
    let bytes = b"# \xd5\xee\xe4\r\nposition: R\r\n";
    let desk = Desk::new().with("a.yaml", bytes).with("taken.yaml", "position: S");
    let editor = Editor::start(&desk, ".");
    let copies = ["taken.yaml", "b.yaml"].map(|to| editor.ask(json!({"op": "copy", "to": to}))["conflict"].take());
    assert!(copies == [true, false] && desk.bytes("b.yaml") == bytes && desk.text("taken.yaml") == "position: S");
    let delete = json!({"op": "delete", "version": editor.ask(json!({"op": "open"}))["version"]});
    desk.write("a.yaml", "position: G");
    assert!(editor.ask(delete.clone())["conflict"] == true && desk.text("a.yaml") == "position: G");
    desk.write("a.yaml", bytes);
    assert!(editor.ask(delete)["conflict"] == false && desk.names("") == ["b.yaml", "taken.yaml"]);
}

#[test]
fn two_servers_on_one_folder_keep_every_save_that_they_acknowledge() {
    let desk = Desk::new().with("a.yaml", "position: start\n");
    let save_lines = |name: &str| {
        let editor = Editor::start(&desk, ".");
        let is_saved = |line: &String| {
            let opened = editor.ask(json!({"op": "open", "file": "a.yaml"}));
            let text = format!("{}{line}\n", opened["text"].as_str().unwrap());
            let saved = editor.ask(json!({"op": "save", "file": "a.yaml", "text": text, "version": opened["version"]}));
            assert!(saved["op"] == "save", "{saved}");
            saved["conflict"] == false
        };
        (0..).map(|number| format!("# {name} {number}")).filter(is_saved).take(60).collect::<Vec<String>>()
    };
    let mut acknowledged = std::thread::scope(|scope| {
        ["a", "b"].map(|name| scope.spawn(|| save_lines(name))).map(|it| it.join().unwrap())
    })
    .concat();
    let mut kept: Vec<String> = desk.text("a.yaml").lines().skip(1).map(str::to_owned).collect();
    acknowledged.sort();
    kept.sort();
    assert_eq!((kept, std::fs::read_dir(desk.path("")).unwrap().count()), (acknowledged, 1));
}

#[test]
#[cfg(unix)]
fn a_burst_is_answered_and_idle_connections_use_up_nothing() {
    let desk = Desk::new().with("a.yaml", "position: start\n");
    let limited = ["-c", "ulimit -n 128; exec \"$0\" edit --no-open", crate::support::BINARY];
    let editor = Editor::of(Running::of(&desk, std::process::Command::new("sh").args(limited)));
    let connections = || (0..100).map(|_| TcpStream::connect(&editor.host).unwrap()).collect::<Vec<TcpStream>>();
    let (_idle, mut burst) = (connections(), Vec::new());
    for _ in 0..100 {
        burst.push(TcpStream::connect(&editor.host).unwrap());
        write!(burst.last().unwrap(), "GET /{} HTTP/1.1\r\nHost: {}\r\n\r\n", editor.key, editor.host).unwrap();
    }
    for stream in &burst {
        assert_eq!(BufReader::new(stream).lines().next().unwrap().unwrap(), "HTTP/1.1 200 OK");
    }
    assert_eq!(editor.ask(json!({"op": "open", "file": "a.yaml"}))["text"], "position: start\n");
}

#[test]
#[cfg(unix)]
fn nothing_outside_the_folder_is_read_or_written() {
    let desk = Desk::new()
        .with("out.yaml", "title: private")
        .with("out.theme.yaml", "base: dark")
        .with("in/a.yaml", "position: R");
    for (target, link) in [("../out.yaml", "in/link.yaml"), ("..", "in/up"), ("../new.yaml", "in/dangling.yaml")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    let editor = Editor::start(&desk, "in");
    let absolute = desk.path("out.yaml").display().to_string();
    for file in ["../out.yaml", "link.yaml", "up/out.yaml", "up/new.yaml", "dangling.yaml", "notes.txt", &absolute] {
        for op in ["open", "save", "copy", "delete"] {
            let request = json!({"op": op, "file": file, "text": "title: x", "to": "b.yaml", "version": "0"});
            assert!(editor.ask(request)["op"] == "error", "{op} {file}");
        }
        assert!(editor.ask(json!({"op": "copy", "to": file}))["op"] == "error", "{file}");
    }
    let text = "{position: R, view: {theme: ../out.theme.yaml}}";
    assert!(editor.export("a.yaml", text, json!({}))["message"].to_string().contains("out.theme.yaml"));
    assert_eq!(editor.ask(json!({"op": "list"}))["files"], json!(["a.yaml"]));
    assert!(desk.text("out.yaml") == "title: private" && !desk.path("new.yaml").exists());
}

#[test]
fn an_export_can_be_cancelled_and_leaves_nothing_behind() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, ".");
    let export = |text: &str, view: Value| editor.export("a.yaml", text, view);
    assert!(export("position: R", json!({}))["base64"].as_str().unwrap().starts_with("R0lGOD"));
    std::thread::scope(|scope| {
        let long = scope.spawn(|| export(&text_of("scenarios/example-game.yaml"), json!({"cell": "150"})));
        while !long.is_finished() {
            assert_eq!(editor.post("cancel", r#"{"job": "j"}"#), json!({}));
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert_eq!(long.join().unwrap()["message"], "The job was cancelled.");
    });
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[test]
fn a_json_file_is_edited_only_if_the_command_names_it() {
    let desk = Desk::new().with("game.json", r#"{"position": "R . S"}"#).with("package.json", "{}");
    let editor = Editor::start(&desk, "game.json");
    let text = editor.ask(json!({"op": "open", "file": "game.json"}))["text"].take();
    let export = editor.export("game.json", text.as_str().unwrap(), json!({}));
    assert!(export["base64"].as_str().unwrap().starts_with("R0lGOD"));
    assert!(editor.ask(json!({"op": "open", "file": "package.json"}))["op"] == "error");
}

#[test]
fn the_deepest_artwork_that_is_allowed_fits_the_servers_threads() {
    let square = r#"<rect width="9" height="9" fill="white""#;
    let mask = |at: usize| format!(r#"<mask id="m{at}" mask="url(#m{})">{square}/></mask>"#, at + 1);
    let chain = format!(
        r#"{}<mask id="m195">{square}/></mask>{square} mask="url(#m0)"/>"#,
        (0..195).map(mask).collect::<String>()
    );
    let nest = format!("{}{square}/>{}", r#"<g opacity=".99">"#.repeat(195), "</g>".repeat(195));
    for (inner, kept) in [(chain, "<mask"), (nest, "opacity")] {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inner}</svg>"#);
        let desk = Desk::new().with("red.svg", svg).with("a.theme.yaml", "red-piece: red.svg");
        let text = "{position: R, view: {theme: a.theme.yaml}}";
        let view = Editor::start(&desk, ".").ask(json!({"op": "view", "file": "a.yaml", "text": text, "turn": 0}));
        assert!(view["picture"]["svg"].as_str().is_some_and(|svg| svg.contains(kept)), "{}", view["message"]);
    }
}

#[test]
fn a_changed_theme_file_is_noticed_though_the_text_is_the_same() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, ".");
    for paper in ["#123456", "#abcdef"] {
        desk.write("a.theme.yaml", format!("paper: \"{paper}\""));
        let view = editor.ask(json!({"op": "view", "text": "{position: R, view: {theme: a.theme.yaml}}"}));
        assert!(view["picture"]["svg"].as_str().unwrap().contains(paper));
    }
}

#[test]
fn a_request_that_is_not_understood_is_an_error() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, ".");
    let answers = [json!({"op": "dance"}), json!({"op": "view", "turn": -1}), json!({"op": "view", "turn": "1a"})];
    for answer in answers.map(|request| editor.ask(request)).into_iter().chain(
        [("api", "null"), ("api", "{"), ("files", "{}"), ("cancel", "{}")].map(|(name, body)| editor.post(name, body)),
    ) {
        assert!(answer["message"].as_str().unwrap().contains("not understood"), "{answer}");
    }
}

/// In lower case, and without what is in brackets, which is where the terminal adds its ids.
fn plain(words: &str) -> String {
    let mut parts = words.split(" (");
    let mut plain = parts.next().unwrap().to_owned();
    for part in parts {
        plain += part.split_once(')').map_or(part, |(_, rest)| rest);
    }
    plain.trim_end_matches('.').to_lowercase()
}

#[test]
fn the_editor_and_the_command_line_give_the_same_answer_at_each_turn() {
    let (desk, text) = (Desk::new(), text_of("tests/data/tree.yaml"));
    let editor = Editor::start(&desk, ".");
    let (listed, mut played) = (editor.ask(json!({"op": "view", "text": text}))["turns"].take(), 0);
    for turn in listed.as_array().unwrap().iter().map(|turn| &turn["address"]) {
        let ask = |question: &Value, place: &str| {
            let roll = (question["kind"] == "most").then_some(2);
            editor.ask(
                json!({"op": "ask", "text": text, "turn": turn, "place": place, "roll": roll, "question": question}),
            )
        };
        let places = ask(&json!({"kind": "threat"}), "after")["places"].take();
        let next = places.as_array().unwrap().iter().find(|place| place[0] == "after");
        let side = next.map_or("", |next| next[1].as_str().unwrap());
        let victim = if side == "red-black" { "h8" } else { "a1" };
        let questions = [
            (json!({"kind": "explain", "cell": "h8"}), "explain g.yaml h8".to_owned()),
            (json!({"kind": "explain", "cell": "d7"}), "explain g.yaml d7".to_owned()),
            (json!({"kind": "dispute"}), "dispute g.yaml".to_owned()),
            (json!({"kind": "threat"}), "threat g.yaml".to_owned()),
            (json!({"kind": "most"}), format!("plan g.yaml --side {side} --most --roll 2 --append")),
            (json!({"kind": "kill", "cells": [victim]}), format!("plan g.yaml --side {side} --kill {victim} --append")),
        ];
        for (question, command) in questions.into_iter().take(if next.is_some() { 6 } else { 3 }) {
            desk.write("g.yaml", &text);
            let told = ask(&question, "after");
            let command = format!("{command} --turn {}", turn.to_string().replace('"', ""));
            let run = desk.batog(&command);
            let Some(lines) = told["lines"].as_array() else {
                // The cause is the same, and only the way out differs.
                let cause = told["message"].as_str().unwrap().split(';').next().unwrap();
                assert!(plain(&run.exits(2).words()).contains(&plain(cause)), "{command}: {cause}");
                continue;
            };
            // The terminal has a plan's side and cost within its YAML.
            let is_plan = command.starts_with("plan");
            for line in lines.iter().skip(usize::from(is_plan)).map(|line| line["text"].as_str().unwrap()) {
                // The terminal names another reading by its id, and the page by what it says.
                let fact = line.split(" if the rules were read").next().unwrap();
                let without_ids: String = run.words().replace(" [", "[").split(['[', ']']).step_by(2).collect();
                assert!(plain(&without_ids).contains(&plain(fact)), "{command}: {line}\n{}", run.out);
            }
            if is_plan {
                let change = json!({"kind": "play", "place": "after", "turn": told["plan"]});
                let made = editor.ask(json!({"op": "edit", "text": text, "turn": turn, "change": change}));
                assert_eq!(made["text"], desk.text("g.yaml"), "{command}");
                desk.batog("check g.yaml").exits(0);
                played += 1;
            }
        }
    }
    // Of eleven places, one is a foul and one a victory.
    assert_eq!(played, 2 * 9);
    // A plan instead of a turn is one after the last turn that stood before it.
    desk.write("g.yaml", &text);
    for (turn, before, side) in
        [("1", "0", "red"), ("3", "1", "gold"), ("4", "1", "gold"), ("4a.1a.1", "1", "gold"), ("4a.2", "4a.1", "red")]
    {
        let told =
            editor.ask(json!({"op": "ask", "text": text, "turn": turn, "question": {"kind": "most"}, "roll": 2}));
        let planned = desk.batog(&format!("plan g.yaml --turn {before} --side {side} --most --roll 2 --json")).exits(0);
        assert_eq!(told["plan"]["moves"], planned.json()["moves"], "{turn}");
    }
}

#[test]
fn a_folder_gets_its_port_again_and_another_while_that_is_taken() {
    let desk = Desk::new().with("a.yaml", "position: start\n");
    let first = Editor::start(&desk, ".");
    let beside_it = Editor::start(&desk, ".");
    assert_ne!(beside_it.host, first.host);
    assert_eq!(beside_it.ask(json!({"op": "open"}))["text"], "position: start\n");

    let host = first.host.clone();
    drop(first);
    assert_eq!(Editor::start(&desk, "a.yaml").host, host);
}
