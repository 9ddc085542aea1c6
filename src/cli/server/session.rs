//! Carries the page's requests to the core, to the folder or to a long job, and lends the core theme files and ffmpeg.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::folder::Folder;
use super::jobs::Workers;
use super::storage;
use crate::cli::output::{Staging, ffmpeg};
use crate::editor::protocol::{Envelope, ErrorResponse, Response};
use crate::editor::{Editor, Host};
use crate::error::Error;
use crate::export::video::Video;
use crate::files::Files;
use crate::progress;
use crate::words::{Lang, Message};

pub struct Session {
    pub folder: Folder,
    /// From `--lang`.
    lang: Option<Lang>,
    workers: Workers,
    /// Between requests. One that comes while it is out gets a new editor, so that none waits for another.
    editor: Mutex<Option<Editor>>,
    /// Where it may leave files, if it is the process of one long job.
    scratch: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Cancellation {
    job: String,
}

impl Session {
    pub fn new(folder: Folder, lang: Option<Lang>, scratch: Option<PathBuf>) -> Self {
        Self { folder, lang, workers: Workers::default(), editor: Mutex::default(), scratch }
    }

    /// This and the next two each answer one address of the server, from JSON to JSON.
    pub fn ask_core(&self, request: &[u8]) -> Vec<u8> {
        let envelope: Envelope = match serde_json::from_slice(request) {
            Ok(envelope) => envelope,
            Err(error) => return self.misunderstood(&error),
        };
        let is_in_job = self.scratch.is_some();
        match &envelope.job {
            Some(job) if !is_in_job => {
                self.workers.run(job, request, &envelope, &self.folder).unwrap_or_else(|error| {
                    Response::Error(ErrorResponse::of(&error, envelope.lang())).json().into_bytes()
                })
            }
            _ => self.respond(&envelope).json().into_bytes(),
        }
    }

    pub fn ask_files(&self, request: &[u8]) -> Vec<u8> {
        serde_json::to_vec(&storage::respond(request, &self.folder, self.lang)).expect("every key is a string")
    }

    pub fn cancel(&self, request: &[u8]) -> Vec<u8> {
        match serde_json::from_slice(request) {
            Ok(Cancellation { job }) => {
                self.workers.cancel(&job);
                b"{}".to_vec()
            }
            Err(error) => self.misunderstood(&error),
        }
    }

    fn respond(&self, envelope: &Envelope) -> Response {
        let mut editor = self.idle_editor().take().unwrap_or_default();
        let response = editor.respond(envelope, self);
        *self.idle_editor() = Some(editor);
        response
    }

    fn idle_editor(&self) -> MutexGuard<'_, Option<Editor>> {
        self.editor.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn misunderstood(&self, error: &serde_json::Error) -> Vec<u8> {
        Response::Error(ErrorResponse::misunderstood(error, self.lang.unwrap_or_default())).json().into_bytes()
    }
}

impl Files for Session {
    fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read>> {
        self.folder.open(path)
    }
}

impl Host for Session {
    fn has_folder(&self) -> bool {
        true
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        self.folder.path(name)
    }

    fn mp4(&self, video: &Video) -> Result<(Vec<u8>, Option<Message>), Error> {
        let target = self.scratch.as_ref().unwrap_or(&self.folder.root).join("video.mp4");
        let mut staging = Staging::beside(&target)?;
        let file = staging.path_for(&target);
        let complaint = ffmpeg::write(video, &[], &file, &target, &progress::Silent)?;
        Ok((std::fs::read(&file).map_err(|error| Error::reading(&file, &error))?, complaint))
    }
}
