//! What the core needs of the program that runs the editor.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::error::Error;
use crate::export::video::Video;
use crate::files::Files;
use crate::scenario::{Scenario, Script, Source, names_theme_file};
use crate::words::{Message, msg};

const NO_THEME: &str = "editor-no-theme";

/// It owns the files and the programs, and decides nothing about the game.
pub trait Host: Files {
    /// Whether a theme file can lie beside a scenario.
    fn has_folder(&self) -> bool;
    fn listing(&self) -> Result<Listing, Error>;
    /// It names the file in errors, and says where its theme is.
    fn path(&self, name: &str) -> Result<PathBuf, Error>;
    fn revision(&self, name: &str) -> Result<Revision, Error>;
    /// None if the file is no longer at the version that `text` was made from.
    fn save(&self, name: &str, text: &str, base: Option<&str>) -> Result<Option<Receipt>, Error>;
    /// Byte for byte. False if the name is taken.
    fn copy(&self, name: &str, to: &str) -> Result<bool, Error>;
    /// False if the file is no longer at this version.
    fn delete(&self, name: &str, version: &str) -> Result<bool, Error>;
    /// With any complaint of the encoder's.
    fn mp4(&self, video: &Video) -> Result<(Vec<u8>, Option<Message>), Error>;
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

impl Revision {
    pub fn text_of(source: &Source) -> String {
        source.lines().collect::<Vec<&str>>().join("\n")
    }
}

/// Where there is no folder, a theme file gives way to the usual theme, with a warning.
pub fn scenario(host: &dyn Host, path: &Path, text: &str) -> Result<Scenario, Error> {
    let mut scenario = Scenario::from_bytes(path, text.as_bytes())?;
    let script = &mut scenario.script;
    if let Some(theme) = script.view.theme.take_if(|theme| !host.has_folder() && names_theme_file(theme)) {
        script.warnings.push(script.source.start().problem(msg!(NO_THEME, theme = theme)));
    }
    Ok(scenario)
}

/// Says so, if its theme has given way.
pub fn lost_theme(script: &Script) -> Option<Message> {
    script.warnings.last().map(|warning| warning.message.clone()).filter(|message| message.id == NO_THEME)
}
