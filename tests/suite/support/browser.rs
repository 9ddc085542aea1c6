//! Headless Chromium.

use std::io::{BufRead, BufReader};
use std::process::Command;

use super::Desk;
use super::running::Running;

fn command(desk: &Desk, file: &str, flags: &[&str]) -> Command {
    let mut browser = Command::new(std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(["--headless", "--disable-gpu", "--no-first-run", "--hide-scrollbars", "--disable-quic"]);
    browser.args(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
    // Chromium does not start its sandbox as root.
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        browser.arg("--no-sandbox");
    }
    browser.arg(format!("--user-data-dir={}", desk.path("profile").display())).args(flags).arg(desk.path(file));
    browser
}

/// Opens a file of the desk, and gives what Chromium prints.
pub fn chromium(desk: &Desk, file: &str, flags: &[&str]) -> String {
    let output = command(desk, file, flags).current_dir(desk.path("")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Opens a file in real time, and waits for the first thing that it logs.
pub fn first_message(desk: &Desk, file: &str) -> String {
    let mut running =
        Running::of(desk, &mut command(desk, file, &["--enable-logging=stderr", "--remote-debugging-port=0"]));
    let mut lines = BufReader::new(running.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.contains(":CONSOLE")).unwrap().split('"').nth(1).unwrap().to_owned()
}
