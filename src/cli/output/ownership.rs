//! Whether batog drew a picture. Where batog chooses a picture's name, only such a one is ever replaced or deleted.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::cli::sources;
use crate::error::Error;
use crate::export::gif;
use crate::export::png::SOFTWARE;
use crate::files::{has_extension, read_up_to};
use crate::picture::scene::svg::{NAMESPACES, SIGNATURE};
use crate::words::msg;

/// A PNG and an SVG name their maker within so many bytes of their start, and a PDF within so many of its end.
const HEAD_BYTES: usize = 300;
const TAIL_BYTES: u64 = 4 << 20;

pub fn refuse_if_not_ours(path: &Path) -> Result<(), Error> {
    sources::refuse_if_input(path)?;
    // An empty file holds nothing to lose. A folder or a pipe is refused when the files are put in place.
    if !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok(());
    }
    match has_our_mark(path) {
        Ok(true) => Ok(()),
        Ok(false) => Err(msg!("picture-not-ours", path = path.display().to_string()).into()),
        Err(error) => Err(Error::reading(path, &error)),
    }
}

pub fn is_ours(path: &Path) -> bool {
    has_our_mark(path).unwrap_or(false)
}

fn has_our_mark(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let head = read_up_to(Ok(&file), HEAD_BYTES)?;
    if has_extension(path, "gif") {
        // With no mark to go by, only what is surely another's picture is kept.
        file.rewind()?;
        return Ok(image::guess_format(&head).is_err() || gif::is_like_ours(file));
    }
    let head = String::from_utf8_lossy(&head);
    if head.starts_with("%PDF") {
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
        file.read_to_end(&mut tail)?;
        return Ok(String::from_utf8_lossy(&tail).contains(&format!("/Creator({SOFTWARE})")));
    }
    // A drawing of the user's may hold one of ours, so only the outermost tag counts.
    let is_our_svg = head.starts_with(&format!("<svg {NAMESPACES} "))
        && head.split_once('>').is_some_and(|(tag, _)| tag.ends_with(SIGNATURE));
    Ok(is_our_svg || head.contains(&format!("tEXtSoftware\0{SOFTWARE}")))
}
