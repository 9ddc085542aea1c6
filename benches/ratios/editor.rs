//! An edit through the running server, against one SVG still of the same game.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::games::marching;
use crate::measure::Target::AtMost;
use crate::measure::{race, times};
use crate::process::batog;

struct Server {
    child: Child,
    host: String,
    key: String,
}

impl Server {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_batog"));
        command.current_dir(folder).args(["edit", "--no-open"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self { child: command.spawn().unwrap(), host: String::new(), key: String::new() };
        let mut address = String::new();
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let mut parts = address.trim().split('/').skip(2).map(str::to_owned);
        (server.host, server.key) = (parts.next().unwrap(), parts.next().unwrap());
        server
    }

    /// HTTP/1.0, so that the answer comes in one piece.
    fn post(&self, body: &str) -> String {
        let (Self { host, key, .. }, length) = (self, body.len());
        let head = format!("Host: {host}\r\nContent-Type: application/json\r\nContent-Length: {length}");
        let (mut stream, mut answer) = (TcpStream::connect(host).unwrap(), String::new());
        stream.write_all(format!("POST /{key}/api HTTP/1.0\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer.split_once("\r\n\r\n").unwrap().1.to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn all(folder: &Path) {
    let server = Server::start(folder);
    let example = fs::read_to_string("scenarios/example-game.yaml").unwrap();
    for (name, text, bound) in [("the example game", example, 1.0), ("200 turns", marching(200), 3.0)] {
        fs::write(folder.join("edited.yaml"), &text).unwrap();
        let request = |mut fields: Value| {
            (fields["file"], fields["text"], fields["lang"]) =
                ("edited.yaml".into(), text.as_str().into(), "en".into());
            fields.to_string()
        };
        let ask = |body: &str| -> Value { serde_json::from_str(&server.post(body)).unwrap() };
        // A step in the last turn but one, since the last may be a victory that takes its whole roll.
        let turn = ask(&request(json!({"op": "view", "turn": 0})))["turns"].as_array().unwrap().len() - 1;
        let view = ask(&request(json!({"op": "view", "turn": turn})));
        let step = view["pieces"].as_object().unwrap().keys().find_map(|from| {
            let reached = ask(&request(json!({"op": "reach", "turn": turn, "from": from})));
            let (to, _) = reached["cells"].as_object()?.iter().find(|(_, way)| way["cost"] == 1)?;
            Some(json!({"kind": "move", "from": from, "to": to}))
        });
        let edit = request(json!({"op": "edit", "turn": turn, "change": step.unwrap()}));
        assert!(ask(&edit)["text"].is_string());
        let still =
            || assert!(batog(folder, &format!("render edited.yaml -o . -f svg --turn {turn}")).status.success());
        times(&format!("an edit of {name}: time in SVG stills"), race(|| server.post(&edit), still), AtMost(bound));
    }
}
