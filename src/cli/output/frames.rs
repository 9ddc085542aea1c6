//! An animation's moments as numbered stills.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::staging::Staging;
use crate::Error;
use crate::export::drawing::{Settings, StillFormat};
use crate::export::png::{PngWriter, SOFTWARE};
use crate::export::progress::Progress;
use crate::picture::film::Film;
use crate::words::msg;

/// How far into a file we look for the sign that it is ours.
const HEAD_BYTES: u64 = 300;

pub fn write(
    settings: &Settings,
    film: &Film,
    formats: &[StillFormat],
    folder: &Path,
    staging: &mut Staging,
    progress: &dyn Progress,
) -> Result<(), Error> {
    let mut earlier: Vec<(usize, PathBuf)> = formats.iter().flat_map(|&format| numbered(folder, format)).collect();
    earlier.sort();
    for (number, path) in earlier {
        match (number < film.still_count, is_ours(&path)) {
            (true, false) => return Err(msg!("frame-not-ours", path = path.display().to_string()).into()),
            (false, true) => staging.remove(path),
            _ => {}
        }
    }
    progress.expect(film.still_count);
    let mut png = PngWriter::default();
    let mut number = 0;
    film.play(|frame| {
        if frame.is_still {
            for &format in formats {
                let target = folder.join(name(number, format));
                let bytes = match format {
                    StillFormat::Svg => Ok(settings.svg(&frame.described()).into_bytes()),
                    StillFormat::Png => png.encode(frame.scene, settings.dpi),
                };
                staging.write(&target, &bytes.map_err(|error| Error::writing(&target, &error))?)?;
            }
            number += 1;
            progress.frame_done();
        }
        Ok::<(), Error>(())
    })
}

fn name(number: usize, format: StillFormat) -> String {
    format!("{number:04}.{}", format.extension())
}

/// The frames in a folder that are numbered as ours are, whoever made them.
fn numbered(folder: &Path, format: StillFormat) -> impl Iterator<Item = (usize, PathBuf)> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        let file_name = entry.file_name().into_string().ok()?;
        let number: usize = file_name.split('.').next()?.parse().ok()?;
        (file_name == name(number, format) && entry.path().is_file()).then(|| (number, entry.path()))
    })
}

fn is_ours(path: &Path) -> bool {
    let mut head = Vec::new();
    let is_read = std::fs::File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok();
    let head = String::from_utf8_lossy(&head);
    is_read && (head.contains(&format!("Software\0{SOFTWARE}")) || head.contains(crate::picture::svg::SIGNATURE))
}
