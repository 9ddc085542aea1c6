//! `plan` against `threat`, on the example game's positions.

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
    let rows =
        [("--kill of one piece", 5.0), ("--kill of a turn's victims", 5.0), ("--most", 200.0), ("--reach", 200.0)];
    let (mut slowest, mut fitting) = ([(0.0, 1.0); 4], 0);
    for (index, turn) in turns.iter().enumerate() {
        let after = ask(&format!("show game.yaml --json --turn {}", index + 1))["position"].take();
        fs::write(folder.join("after.yaml"), json!({"position": after}).to_string()).unwrap();
        let (side, roll) = (turn["side"].as_str().unwrap(), &turn["budget"]);
        let plan =
            |purpose: &str| format!("plan game.yaml --json --turn {index} --side {side} --roll {roll} {purpose}");
        let victims: Vec<&str> = turn["removed"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let purposes = [
            victims.first().map(|victim| format!("--kill {victim}")),
            victims.first().map(|_| format!("--kill {}", victims.join(" "))),
            Some("--most".to_owned()),
            Some("--reach after.yaml".to_owned()),
        ];
        for (worst, purpose) in slowest.iter_mut().zip(purposes) {
            let Some(purpose) = purpose else { continue };
            let seconds = race(|| ask(&plan(&purpose)), || ask(&format!("threat game.yaml --json --turn {index}")));
            if seconds.0 / seconds.1 > worst.0 / worst.1 {
                *worst = seconds;
            }
        }
        fitting += usize::from(ask(&plan("--reach after.yaml"))["fit"] == "fits");
    }
    for ((what, bound), seconds) in rows.into_iter().zip(slowest) {
        times(&format!("plan {what}, at worst: time in threats"), seconds, AtMost(bound));
    }
    let (share, detail) = (fitting as f64 / turns.len() as f64, format!("{fitting} of {}", turns.len()));
    report("plan --reach: share of turns found within their roll", share, AtLeast(0.9), &detail);
}
