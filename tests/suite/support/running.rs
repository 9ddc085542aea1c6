//! A run of the binary that the test goes on beside.

use std::process::{Child, Command, Stdio};

use super::{BINARY, Desk};

pub struct Running(pub Child);

impl Running {
    pub fn start(desk: &Desk, arguments: &str) -> Self {
        Self::of(desk, Command::new(BINARY).args(arguments.split(' ')))
    }

    pub fn of(desk: &Desk, command: &mut Command) -> Self {
        Self(command.current_dir(desk.path("")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
