//! The searches against `show`, which only replays, on the example game's positions.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{race, report, times};
use crate::process::batog;

pub fn all(folder: &Path) {
    fs::copy("scenarios/example-game.yaml", folder.join("game.yaml")).unwrap();
    let ask = |arguments: &str| -> Value { serde_json::from_slice(&batog(folder, arguments).stdout).unwrap() };
    let turns = ask("check game.yaml --json")["turns"].as_array().unwrap().clone();
    let rows = [
        ("plan --kill of one piece", 5.0),
        ("plan --kill of a turn's victims", 5.0),
        ("plan --most", 200.0),
        ("plan --defend", 200.0),
        ("plan --reach", 200.0),
        ("dispute --reach", 200.0),
        ("threat", 200.0),
        ("review of one turn", 200.0),
    ];
    let (mut slowest, mut fitting) = (rows.map(|_| (0.0, 1.0)), 0);
    for (index, turn) in turns.iter().enumerate() {
        let after = ask(&format!("show game.yaml --json --turn {}", index + 1))["position"].take();
        fs::write(folder.join("after.yaml"), json!({"position": after}).to_string()).unwrap();
        let (side, roll) = (turn["side"].as_str().unwrap(), &turn["budget"]);
        let plan =
            |purpose: &str| format!("plan game.yaml --json --turn {index} --side {side} --roll {roll} {purpose}");
        let victims: Vec<&str> = turn["removed"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let questions = [
            victims.first().map(|victim| plan(&format!("--kill {victim}"))),
            victims.first().map(|_| plan(&format!("--kill {}", victims.join(" ")))),
            Some(plan("--most")),
            Some(plan("--defend")),
            Some(plan("--reach after.yaml")),
            Some(plan("--reach after.yaml").replacen("plan", "dispute", 1)),
            Some(format!("threat game.yaml --json --turn {index}")),
            Some(format!("review game.yaml --json --turn {}", index + 1)),
        ];
        for (worst, question) in slowest.iter_mut().zip(questions) {
            let Some(question) = question else { continue };
            let seconds = race(|| ask(&question), || ask(&format!("show game.yaml --json --turn {index}")));
            if seconds.0 / seconds.1 > worst.0 / worst.1 {
                *worst = seconds;
            }
        }
        fitting += usize::from(ask(&plan("--reach after.yaml"))["fit"] == "fits");
    }
    for ((what, bound), seconds) in rows.into_iter().zip(slowest) {
        times(&format!("{what}, at worst: time in replays"), seconds, AtMost(bound));
    }
    let (share, detail) = (fitting as f64 / turns.len() as f64, format!("{fitting} of {}", turns.len()));
    report("plan --reach: share of turns found within their roll", share, AtLeast(0.9), &detail);
}
