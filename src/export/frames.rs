//! An animation's moments as numbered stills.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::drawing::{Settings, StillFormat};
use super::png::{PngWriter, SOFTWARE};
use super::progress::Progress;
use super::staging::Staging;
use crate::Error;
use crate::picture::film::Film;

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
    })?;
    formats.iter().flat_map(|&format| leftovers(folder, format, number)).for_each(|path| staging.remove(path));
    Ok(())
}

fn name(number: usize, format: StillFormat) -> String {
    format!("{number:04}.{}", format.extension())
}

/// The frames of a longer run: those that go on from ours, and later ones that we made.
/// A picture of the user's that happens to be called `2024.png` is neither.
fn leftovers(folder: &Path, format: StillFormat, count: usize) -> Vec<PathBuf> {
    let numbered = |entry: std::fs::DirEntry| {
        let file_name = entry.file_name().into_string().ok()?;
        let number: usize = file_name.split('.').next()?.parse().ok()?;
        (number >= count && file_name == name(number, format) && entry.file_type().ok()?.is_file())
            .then(|| (number, entry.path()))
    };
    let later: BTreeMap<usize, PathBuf> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(numbered).collect();
    let stale = later.into_iter().zip(count..).filter(|((number, path), unbroken)| number == unbroken || is_ours(path));
    stale.map(|((_, path), _)| path).collect()
}

fn is_ours(path: &Path) -> bool {
    let mut head = Vec::new();
    let is_read = std::fs::File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok();
    let head = String::from_utf8_lossy(&head);
    is_read && (head.contains(&format!("Software\0{SOFTWARE}")) || head.contains(crate::picture::svg::SIGNATURE))
}
