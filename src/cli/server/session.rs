//! Carries the page's requests to the core, to the folder or to a long job, and lends the core theme files and ffmpeg.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::folder::Folder;
use super::jobs::Workers;
use super::storage;
use crate::cli::output::{Staging, ffmpeg};
use crate::editor::protocol::{Envelope, ErrorResponse, Response};
use crate::editor::{self, Host};
use crate::error::Error;
use crate::export::progress;
use crate::export::video::Video;
use crate::files::Files;
use crate::words::{Lang, Message};

pub struct Session {
    pub folder: Folder,
    /// From `--lang`.
    pub lang: Option<Lang>,
    pub workers: Workers,
    /// Where it may leave files, if it is the process of one long job.
    pub scratch: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Cancellation {
    job: String,
}

/// Each method answers one address of the server, from JSON to JSON.
impl Session {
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
            _ => editor::respond(&envelope, self).json().into_bytes(),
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
