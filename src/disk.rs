//! The machine's own files. Outside the command line, only the public calls that take a path use them.

use std::io::{self, Read};
use std::path::Path;

use crate::files::Files;

pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }
}
