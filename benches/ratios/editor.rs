//! Edits through the running server.

use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::games::marching;
use crate::measure::Target::AtMost;
use crate::measure::{memory, race, times};
use crate::process::batog;

struct Server {
    child: Child,
    host: String,
    key: String,
    /// Kept open, as a browser keeps it.
    connection: RefCell<BufReader<TcpStream>>,
}

impl Server {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_batog"));
        command.current_dir(folder).args(["edit", "--no-open"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let mut parts = address.trim().split('/').skip(2).map(str::to_owned);
        let (host, key) = (parts.next().unwrap(), parts.next().unwrap());
        let connection = TcpStream::connect(&host).unwrap();
        connection.set_nodelay(true).unwrap();
        Self { child, host, key, connection: BufReader::new(connection).into() }
    }

    fn post(&self, body: &str) -> String {
        let (Self { host, key, .. }, length, mut connection) = (self, body.len(), self.connection.borrow_mut());
        let head = format!("Host: {host}\r\nContent-Type: application/json\r\nContent-Length: {length}");
        connection.get_mut().write_all(format!("POST /{key}/api HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let head = connection.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let length = head.filter_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok()).last();
        let mut answer = String::new();
        connection.by_ref().take(length.unwrap()).read_to_string(&mut answer).unwrap();
        answer
    }

    fn ask(&self, text: &str, turn: usize, request: Value) -> Value {
        serde_json::from_str(&self.post(&envelope(text, turn, request))).unwrap()
    }

    /// Only Linux tells.
    fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn envelope(text: &str, turn: usize, request: Value) -> String {
    json!({"lang": "en", "file": "edited.yaml", "text": text, "turn": turn, "request": request}).to_string()
}

pub fn all(folder: &Path) {
    one_move(folder);
    long_game(folder);
    piece_at_a_wall(folder);
    many_questions(folder);
}

/// Each edit works out anew which turns answer which question.
fn many_questions(folder: &Path) {
    let plain = marching(200);
    let [quiz, plain] = [plain.replace("moves: [b7:g7", "ask: Advance., moves: [b7:g7"), plain].map(|text| {
        let server = Server::start(folder);
        let edit = envelope(&text, 200, json!({"op": "edit", "change": harmless_step(&server, &text, 200)}));
        (server, edit)
    });
    let race = race(|| quiz.0.post(&quiz.1), || plain.0.post(&plain.1));
    times("an edit of 200 turns with 50 questions: time against none", race, AtMost(3.0));
}

/// The new piece sets the wall off in every other turn, so the answer offers a text in which each has `rams: none`.
fn piece_at_a_wall(folder: &Path) {
    let [large, small] = [1000, 100].map(|turns| {
        let turns = "- {side: red}\n- {side: silver}\n".repeat(turns / 2);
        let text = format!("position: {{red: b1:b9, silver: z26}}\nturns:\n{turns}");
        let change = json!({"kind": "paint", "cells": ["b10"], "with": {"piece": "silver"}});
        (Server::start(folder), envelope(&text, 0, json!({"op": "edit", "change": change})))
    });
    assert_eq!(large.0.post(&large.1).matches("rams: none").count(), 500);
    let what = "a piece at a wall's head, 1,000 turns";
    times(
        &format!("{what}: time against 100"),
        race(|| large.0.post(&large.1), || small.0.post(&small.1)),
        AtMost(12.0),
    );
    memory(&format!("{what}: memory"), [large.0.peak_megabytes(), small.0.peak_megabytes()], AtMost(12.0));
}

/// The last turn but one, since the last may be a victory that takes its whole roll.
fn late_turn(server: &Server, text: &str) -> usize {
    let listed = server.ask(text, 0, json!({"op": "view"}))["turns"].take();
    listed.as_array().unwrap().iter().filter(|turn| turn["depth"] == 0).count() - 2
}

/// A move of one step that leaves every other turn as it is.
fn harmless_step(server: &Server, text: &str, turn: usize) -> Value {
    let ask = |request| server.ask(text, turn, request);
    for from in ask(json!({"op": "view"}))["pieces"].as_object().unwrap().keys() {
        for to in ask(json!({"op": "reach", "from": from}))["cells"].as_array().unwrap() {
            let step = json!({"kind": "move", "from": from, "to": to});
            let is_one_step = ask(json!({"op": "preview", "change": step}))["cost"] == 1;
            if is_one_step && ask(json!({"op": "edit", "change": step}))["notices"] == json!([]) {
                return step;
            }
        }
    }
    panic!("no piece can take a step in turn {turn}");
}

fn example_game() -> String {
    fs::read_to_string("scenarios/example-game.yaml").unwrap()
}

fn one_move(folder: &Path) {
    let server = Server::start(folder);
    for (name, text, bound) in [("the example game", example_game(), 1.0), ("200 turns", marching(200), 3.0)] {
        fs::write(folder.join("edited.yaml"), &text).unwrap();
        let turn = late_turn(&server, &text);
        let edit = envelope(&text, turn, json!({"op": "edit", "change": harmless_step(&server, &text, turn)}));
        let still =
            || assert!(batog(folder, &format!("render edited.yaml -o . -f svg --turn {turn}")).status.success());
        times(&format!("an edit of {name}: time in SVG stills"), race(|| server.post(&edit), still), AtMost(bound));
    }
}

/// Each game has a server of its own, which has seen its text, as that of a page has.
fn long_game(folder: &Path) {
    let request = |server: &Server, text: &str, turn: usize, op: &str| {
        envelope(text, turn, json!({"op": op, "change": harmless_step(server, text, turn)}))
    };
    let short_server = Server::start(folder);
    let long_server = Server::start(folder);
    let short = example_game();
    let long = marching(500);
    let short_turn = late_turn(&short_server, &short);
    for (what, op, turn, bound) in
        [("an edit", "edit", 3, 3.0), ("an edit", "edit", 500, 3.0), ("a preview", "preview", 500, 2.0)]
    {
        let in_short = request(&short_server, &short, short_turn, op);
        let in_long = request(&long_server, &long, turn, op);
        let race = race(|| long_server.post(&in_long), || short_server.post(&in_short));
        times(&format!("{what} in turn {turn} of 500: time against the example"), race, AtMost(bound));
    }
}
