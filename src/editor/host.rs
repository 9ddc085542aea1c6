//! What the core needs of the program that runs the editor.

use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::export::video::Video;
use crate::files::Files;
use crate::scenario::{Scenario, Script, names_theme_file};
use crate::words::{Message, msg};

/// It lends theme files and ffmpeg, and decides nothing about the game.
pub trait Host: Files {
    /// Whether a theme file can lie beside a scenario.
    fn has_folder(&self) -> bool;
    /// It names the file in errors, and says where its theme is.
    fn path(&self, name: &str) -> Result<PathBuf, Error>;
    /// With any complaint of the encoder's.
    fn mp4(&self, video: &Video) -> Result<(Vec<u8>, Option<Message>), Error>;
}

/// The host of a page with no program behind it.
#[cfg(any(feature = "page", test))]
pub struct Browser;

#[cfg(any(feature = "page", test))]
impl Files for Browser {
    fn open(&self, _: &Path) -> std::io::Result<Box<dyn std::io::Read>> {
        Err(std::io::ErrorKind::NotFound.into())
    }
}

#[cfg(any(feature = "page", test))]
impl Host for Browser {
    fn has_folder(&self) -> bool {
        false
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(name.into())
    }

    fn mp4(&self, _: &Video) -> Result<(Vec<u8>, Option<Message>), Error> {
        Err(msg!("editor-needs-program").into())
    }
}

pub fn scenario(host: &dyn Host, path: &Path, text: &str) -> Result<Scenario, Error> {
    Ok(fitted(host, Scenario::with_open_sides(path, text.as_bytes())?))
}

/// Where there is no folder, a theme file gives way to the usual theme. That is the only warning that the page shows.
pub fn fitted(host: &dyn Host, mut scenario: Scenario) -> Scenario {
    let script = &mut scenario.script;
    script.warnings.clear();
    if let Some(theme) = script.view.theme.take_if(|theme| !host.has_folder() && names_theme_file(theme)) {
        script.warnings.push(script.source.start().problem(msg!("editor-no-theme", theme = theme)));
    }
    scenario
}

/// Says so, if its theme has given way.
pub fn lost_theme(script: &Script) -> Option<Message> {
    script.warnings.first().map(|warning| warning.message.clone())
}
