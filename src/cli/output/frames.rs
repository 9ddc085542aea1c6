//! An animation's moments as numbered stills.

use std::path::{Path, PathBuf};

use super::staging::Staging;
use crate::disk::Disk;
use crate::error::Error;
use crate::export::png::{PngWriter, SOFTWARE};
use crate::export::progress::Progress;
use crate::export::still::StillFormat;
use crate::files::Files;
use crate::limits;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::footage::Footage;
use crate::picture::scene::model::Scene;
use crate::picture::scene::svg;
use crate::words::msg;

/// How far into a file we look for the sign that it is ours.
const HEAD_BYTES: usize = 300;

pub fn write(
    animation: &Animation,
    formats: &[StillFormat],
    folder: &Path,
    staging: &mut Staging,
    progress: &dyn Progress,
) -> Result<(), Error> {
    let mut earlier: Vec<(usize, PathBuf)> = formats.iter().flat_map(|&format| numbered(folder, format)).collect();
    earlier.sort();
    for (number, path) in earlier {
        match (number < animation.still_count, is_ours(&path)) {
            (true, false) => return Err(msg!("frame-not-ours", path = path.display().to_string()).into()),
            (false, true) => staging.remove(path),
            _ => {}
        }
    }
    progress.expect(animation.still_count);
    let mut png = PngWriter::default();
    for (number, moment) in animation.timeline.moments().filter(|moment| moment.is_still).enumerate() {
        let scene = animation.scene(&moment);
        for &format in formats {
            let target = folder.join(name(number, format));
            let bytes = match format {
                StillFormat::Png => png.encode(&scene),
                _ => {
                    format.encode(&Scene { description: moment.description(animation.look()).into(), ..scene.clone() })
                }
            };
            staging.write(&target, &bytes.map_err(|error| Error::writing(&target, &error))?)?;
        }
        progress.frame_done();
    }
    Ok(())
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
    // A PDF names its maker near its end.
    let most = if path.extension().is_some_and(|kind| kind == "pdf") { limits::FILE_BYTES } else { HEAD_BYTES };
    let bytes = Disk.read(path, most).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    [format!("Software\0{SOFTWARE}"), format!("/Creator({SOFTWARE})"), svg::SIGNATURE.to_owned()]
        .iter()
        .any(|sign| text.contains(sign))
}
