//! Long jobs. Each runs in a process of its own, since only that can be stopped at any moment.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::folder::Folder;
use crate::cli::output::{self, Staging};
use crate::editor::protocol::Envelope;
use crate::error::Error;
use crate::words::msg;

/// No JSON holds this byte.
const END_OF_REQUEST: u8 = 0;

#[derive(Default)]
pub struct Workers(Mutex<BTreeMap<String, Child>>);

impl Workers {
    fn running(&self) -> MutexGuard<'_, BTreeMap<String, Child>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `request` is the JSON of `envelope`. Gives the answer as JSON.
    pub fn run(&self, id: &str, request: &[u8], envelope: &Envelope, folder: &Folder) -> Result<Vec<u8>, Error> {
        let failed = |error: io::Error| msg!("edit-job-failed", reason = error.to_string());
        // It is this process that clears the job's files away, since a killed one cannot.
        let mut staging = envelope.needs_files().then(|| Staging::beside(&folder.root.join("export"))).transpose()?;
        let scratch = staging.as_mut().map_or_else(|| folder.root.clone(), |staging| staging.path_for(&folder.root));
        let mut command = Command::new(std::env::current_exe().map_err(failed)?);
        let path = folder.root.join(folder.start.as_deref().unwrap_or_default());
        command.arg("edit").arg(path).arg("--job").arg(scratch);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(failed)?;
        let process = child.id();
        // The input has to stay open until the answer has come, since the job ends when that closes.
        let mut input = child.stdin.take().expect("the input is piped");
        let mut output = child.stdout.take().expect("the output is piped");
        stop(self.running().insert(id.to_owned(), child));
        // Either fails only if the job has gone, which is told below.
        let _ = input.write_all(&[request, &[END_OF_REQUEST]].concat());
        let mut answer = Vec::new();
        let _ = output.read_to_end(&mut answer);
        let mut running = self.running();
        if running.get(id).is_none_or(|child| child.id() != process) {
            return Err(msg!("edit-job-cancelled").into());
        }
        stop(running.remove(id));
        if answer.is_empty() { Err(failed(io::ErrorKind::UnexpectedEof.into()).into()) } else { Ok(answer) }
    }

    pub fn cancel(&self, id: &str) {
        stop(self.running().remove(id));
    }
}

fn stop(child: Option<Child>) {
    if let Some(mut child) = child {
        let _ = child.kill();
        let _ = child.wait();
    }
}

/// In the job's own process. Its input stays open for as long as the server lives, and it goes when that does.
pub fn receive() -> Vec<u8> {
    let request = io::stdin().lock().split(END_OF_REQUEST).next().and_then(Result::ok);
    std::thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        output::abandon(|| std::process::exit(0));
    });
    request.unwrap_or_default()
}
