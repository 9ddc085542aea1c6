//! Running the binary as a process of its own.

use std::path::Path;
use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_batog");

pub fn batog(folder: &Path, arguments: &str) -> Output {
    Command::new(BINARY).current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

pub fn peak_megabytes(folder: &Path, arguments: &str) -> Option<f64> {
    let output =
        Command::new("time").current_dir(folder).args(["-f", "%M", BINARY]).args(arguments.split(' ')).output();
    let kilobytes =
        output.ok().and_then(|output| String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<f64>().ok());
    if kilobytes.is_none() {
        println!("memory not measured: GNU time is not installed");
    }
    kilobytes.map(|kilobytes| kilobytes / 1024.0)
}
