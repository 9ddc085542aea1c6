//! Carries the page's requests to the core, and lends it the folder, ffmpeg and processes for long jobs.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::Folder;
use super::jobs::Workers;
use crate::cli::output::{Staging, ffmpeg};
use crate::digest::digest;
use crate::editor::{self, Envelope, Host, Listing, Receipt, Response, Revision};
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

impl Session {
    /// From JSON to JSON.
    pub fn answer(&self, request: &[u8]) -> Vec<u8> {
        let response = match Envelope::read(request, self.lang.unwrap_or_default()) {
            Err(failure) => *failure,
            Ok(envelope) => match envelope.job.as_ref().filter(|_| self.scratch.is_none()) {
                None => editor::respond(&envelope, self),
                Some(job) => match self.workers.run(job, request, envelope.needs_files(), &self.folder) {
                    Ok(answer) => return answer,
                    Err(error) => Response::failure(&error, envelope.lang()),
                },
            },
        };
        response.json().into_bytes()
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

    fn listing(&self) -> Result<Listing, Error> {
        let Folder { root, start } = &self.folder;
        let folder = format!("{:x}", digest(root));
        Ok(Listing { folder, files: self.folder.scenarios(), start: start.clone(), lang: self.lang.map(Lang::id) })
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        self.folder.path(name)
    }

    fn revision(&self, name: &str) -> Result<Revision, Error> {
        self.folder.revision(name)
    }

    fn save(&self, name: &str, text: &str, base: Option<&str>) -> Result<Option<Receipt>, Error> {
        self.folder.save(name, text, base)
    }

    fn copy(&self, name: &str, to: &str) -> Result<bool, Error> {
        self.folder.copy(name, to)
    }

    fn delete(&self, name: &str, version: &str) -> Result<bool, Error> {
        self.folder.delete(name, version)
    }

    fn mp4(&self, video: &Video) -> Result<(Vec<u8>, Option<Message>), Error> {
        let target = self.scratch.as_ref().unwrap_or(&self.folder.root).join("video.mp4");
        let mut staging = Staging::beside(&target)?;
        let file = staging.path_for(&target);
        let complaint = ffmpeg::write(video, &[], &file, &target, &progress::Silent)?;
        Ok((std::fs::read(&file).map_err(|error| Error::reading(&file, &error))?, complaint))
    }

    fn cancel(&self, job: &str) {
        self.workers.cancel(job);
    }
}
