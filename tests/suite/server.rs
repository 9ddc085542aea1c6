//! The server of `batog edit`: who is let in, and what happens to files.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::running::Running;
use crate::support::{Desk, text_of};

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

    fn ask(&self, request: Value) -> Value {
        let (body, mut answer) = (request.to_string(), String::new());
        let head = format!("POST /{}api HTTP/1.1\r\nHost: {}\r\nContent-Length: {}", self.key, self.host, body.len());
        self.connect(&head, &body).read_to_string(&mut answer).unwrap();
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
        (format!("GET http://other.example/{key} HTTP/1.1\r\nHost: {host}"), "403"),
        (format!("GET /{key} HTTP/1.1\r\nHost: {host}\r\nPadding: {}", "x".repeat(70_000)), "431"),
        (format!("GET /{key} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}"), "200"),
    ] {
        assert_eq!(editor.status(&head), status, "{head}");
    }
}

#[test]
fn a_save_keeps_the_encoding_and_line_ends_and_never_replaces_a_newer_file() {
    // «Ход» in Windows-1251.
    let file = |cell: &str| [&b"# \xd5\xee\xe4\r\nposition: {red: "[..], cell.as_bytes(), b"}\n# end\r\n"].concat();
    let desk = Desk::new();
    desk.write("a.yaml", file("a1"));
    let editor = Editor::start(&desk, "a.yaml");
    assert_eq!(editor.ask(json!({"op": "files"}))["files"], json!(["a.yaml"]));
    let opened = editor.ask(json!({"op": "open", "file": "a.yaml"}));
    let save = |text: &str, version: &Value| {
        editor.ask(json!({"op": "save", "file": "a.yaml", "text": text, "version": version}))
    };
    let text = opened["text"].as_str().unwrap();
    let saved = save(&text.replace("a1", "b2"), &opened["version"]);
    assert_eq!((text, desk.bytes("a.yaml")), ("# Ход\nposition: {red: a1}\n# end\n", file("b2")));
    for stale in [&opened["version"], &Value::Null] {
        assert_eq!((&save("title: late", stale)["conflict"], desk.bytes("a.yaml")), (&json!(true), file("b2")));
    }
    assert_eq!(saved["notice"], Value::Null);
    let recoded = save(&text.replace("end", "Café"), &saved["version"]);
    assert_eq!(desk.text("a.yaml"), "# Ход\r\nposition: {red: a1}\n# Café\r\n");
    assert!(recoded["notice"].as_str().unwrap().contains("now saved as UTF-8"));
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
            assert!(saved["error"].is_null(), "{saved}");
            saved["conflict"].is_null()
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
        for op in ["open", "save"] {
            assert!(
                editor.ask(json!({"op": op, "file": file, "text": "title: x"}))["error"].is_object(),
                "{op} {file}"
            );
        }
    }
    let text = "{position: R, view: {theme: ../out.theme.yaml}}";
    assert!(editor.ask(json!({"op": "export", "file": "a.yaml", "text": text, "format": "svg"}))["error"].is_object());
    assert_eq!(editor.ask(json!({"op": "files"}))["files"], json!(["a.yaml"]));
    assert!(desk.text("out.yaml") == "title: private" && !desk.path("new.yaml").exists());
}

#[test]
fn an_export_can_be_cancelled_and_leaves_nothing_behind() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, ".");
    let export = |text: &str, flags: Value| {
        editor.ask(json!({"op": "export", "job": "j", "file": "a.yaml", "text": text, "format": "gif", "flags": flags}))
    };
    assert!(export("position: R", json!([]))["base64"].as_str().unwrap().starts_with("R0lGOD"));
    std::thread::scope(|scope| {
        let long = scope.spawn(|| export(&text_of("scenarios/example-game.yaml"), json!(["--cell", "150"])));
        while !long.is_finished() {
            editor.ask(json!({"op": "cancel", "job": "j"}));
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert_eq!(long.join().unwrap(), json!({"cancelled": true}));
    });
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[test]
fn a_json_file_is_edited_only_if_the_command_names_it() {
    let desk = Desk::new().with("game.json", r#"{"position": "R . S"}"#).with("package.json", "{}");
    let editor = Editor::start(&desk, "game.json");
    let text = editor.ask(json!({"op": "open", "file": "game.json"}))["text"].take();
    let export = editor.ask(json!({"op": "export", "job": "j", "file": "game.json", "text": text, "format": "gif"}));
    assert!(export["base64"].as_str().unwrap().starts_with("R0lGOD"));
    assert!(editor.ask(json!({"op": "open", "file": "package.json"}))["error"].is_object());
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
        assert!(view["svg"].as_str().is_some_and(|svg| svg.contains(kept)), "{}", view["error"]);
    }
}
