//! Long jobs. Each runs in a process of its own, since only that can be stopped at any moment.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Parser;
use serde_json::{Value, json};

use super::folder::Folder;
use crate::cli::console::Console;
use crate::cli::flags::{LookFlags, StoryFlags, choice};
use crate::cli::output::formats::{Format, Outputs};
use crate::cli::output::{self, Staging};
use crate::cli::values::{self, spelt};
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::{Canvas, Options};
use crate::export::{progress, warnings};
use crate::picture::style::theme_file::Themes;
use crate::scenario::Scenario;
use crate::words::{Lang, msg};

#[derive(Default)]
pub struct Workers(Mutex<BTreeMap<String, Child>>);

impl Workers {
    fn running(&self) -> MutexGuard<'_, BTreeMap<String, Child>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the answer as JSON.
    pub fn run(&self, id: &str, request: &Value, folder: &Folder) -> Result<Vec<u8>, Error> {
        let failed = |error: io::Error| msg!("edit-job-failed", reason = error.to_string());
        // It is this process that clears the job's files away, since a killed one cannot.
        let mut staging =
            (request["op"] == "export").then(|| Staging::beside(&folder.root.join("export"))).transpose()?;
        let scratch = staging.as_mut().map_or_else(|| folder.root.clone(), |staging| staging.path_for(&folder.root));
        let mut command = Command::new(std::env::current_exe().map_err(failed)?);
        let path = folder.root.join(folder.start.as_deref().unwrap_or_default());
        command.arg("edit").arg(path).arg("--job").arg(scratch);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(failed)?;
        let (input, output, process) = (child.stdin.take(), child.stdout.take(), child.id());
        stop(self.running().insert(id.to_owned(), child));
        let (mut answer, mut input) = (Vec::new(), input);
        let _ = input.as_mut().map(|input| writeln!(input, "{request}"));
        let _ = output.map(|mut output| output.read_to_end(&mut answer));
        let mut running = self.running();
        if running.get(id).is_none_or(|child| child.id() != process) {
            return Ok(json!({"cancelled": true}).to_string().into());
        }
        stop(running.remove(id));
        if answer.is_empty() { Err(failed(io::ErrorKind::UnexpectedEof.into()).into()) } else { Ok(answer) }
    }

    pub fn cancel(&self, id: &str) {
        stop(self.running().remove(id));
    }
}

fn stop(child: Option<Child>) {
    let _ = child.map(|mut child| (child.kill(), child.wait()));
}

/// In the job's own process. Its input stays open for as long as the server lives, and it goes when that does.
pub fn receive() -> Value {
    let request = io::stdin().lines().next().and_then(|line| serde_json::from_str(&line.ok()?).ok());
    std::thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        output::abandon(|| std::process::exit(0));
    });
    request.unwrap_or_default()
}

#[derive(Parser)]
struct ExportFlags {
    #[arg(value_parser = choice(Format::NAMES, Format::ALL))]
    format: Format,
    #[arg(long, value_parser = spelt(values::canvas))]
    canvas: Option<Canvas>,
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    story: StoryFlags,
    #[command(flatten)]
    look: LookFlags,
}

/// Makes the picture under the folder `scratch`, as `render` would.
pub fn export(request: &Value, lang: Lang, folder: &Folder, scratch: &Path) -> Result<Value, Error> {
    let words = [&request["format"]].into_iter().chain(request["flags"].as_array().into_iter().flatten());
    let flags = ExportFlags::try_parse_from(["export"].into_iter().chain(words.filter_map(Value::as_str)))
        .map_err(|error| msg!("edit-job-failed", reason = error.to_string().lines().next().unwrap_or_default()))?;
    let mut options =
        Options { canvas: flags.canvas, ..flags.story.over(flags.look.options(&Console::new(Some(lang)))?) };
    options.timing.is_looped = !flags.once;
    let path = folder.path(request["file"].as_str().unwrap_or_default())?;
    let scenario = Scenario::from_bytes(&path, request["text"].as_str().unwrap_or_default().as_bytes())?;
    let (replay, outputs) = (scenario.replay()?, Outputs { formats: vec![flags.format], frames: None });
    let (illustrator, stem) = (Illustrator::new(&replay, &options, &Themes::new(folder))?, scratch.join("picture"));
    let mut found = outputs.write(&illustrator, &stem, &progress::Silent)?;
    found.extend(warnings::of_look(&scenario, &illustrator.look));
    let made = &outputs.paths(&stem)[0];
    let bytes = std::fs::read(made).map_err(|error| Error::reading(made, &error))?;
    let warnings: Vec<String> = found.iter().map(|warning| lang.sentence(warning)).collect();
    Ok(json!({"base64": BASE64_STANDARD.encode(bytes), "warnings": warnings}))
}
