//! The host of a page with no program behind it. That page keeps its files and stops its jobs by itself.

use std::io;
use std::path::{Path, PathBuf};

use super::host::{Host, Listing, Receipt, Revision};
use crate::error::Error;
use crate::export::video::Video;
use crate::files::Files;
use crate::words::{Message, msg};

pub struct Browser;

fn needs_program<T>() -> Result<T, Error> {
    Err(msg!("editor-needs-program").into())
}

impl Files for Browser {
    fn open(&self, _: &Path) -> io::Result<Box<dyn io::Read>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

impl Host for Browser {
    fn has_folder(&self) -> bool {
        false
    }

    fn listing(&self) -> Result<Listing, Error> {
        needs_program()
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(name.into())
    }

    fn revision(&self, _: &str) -> Result<Revision, Error> {
        needs_program()
    }

    fn save(&self, _: &str, _: &str, _: Option<&str>) -> Result<Option<Receipt>, Error> {
        needs_program()
    }

    fn copy(&self, _: &str, _: &str) -> Result<bool, Error> {
        needs_program()
    }

    fn delete(&self, _: &str, _: &str) -> Result<bool, Error> {
        needs_program()
    }

    fn mp4(&self, _: &Video) -> Result<(Vec<u8>, Option<Message>), Error> {
        needs_program()
    }

    fn cancel(&self, _: &str) {}
}
