//! What the core needs of the program that runs the editor.

use std::path::PathBuf;

use serde::Serialize;

use crate::error::Error;
use crate::export::video::Video;
use crate::files::Files;
use crate::words::Message;

/// It owns the files and the programs, and decides nothing about the game.
pub trait Host: Files {
    fn listing(&self) -> Listing;
    /// It names the file in errors, and says where its theme is.
    fn path(&self, name: &str) -> Result<PathBuf, Error>;
    fn revision(&self, name: &str) -> Result<Revision, Error>;
    /// None if the file is no longer at the version that `text` was made from.
    fn save(&self, name: &str, text: &str, base: Option<&str>) -> Result<Option<Receipt>, Error>;
    fn mp4(&self, video: &Video) -> Result<Vec<u8>, Error>;
    fn cancel(&self, job: &str);
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    /// Tells these files from those of the same names elsewhere.
    pub folder: String,
    pub files: Vec<String>,
    pub start: Option<String>,
    pub lang: Option<&'static str>,
}

/// A file as the page sees it, with plain line ends. One that is missing has neither.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revision {
    pub text: Option<String>,
    pub version: Option<String>,
}

pub struct Receipt {
    pub version: String,
    /// What else the save has changed.
    pub notice: Option<Message>,
}
