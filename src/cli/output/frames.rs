//! An animation's moments as numbered stills.

use std::path::{Path, PathBuf};

use super::ownership;
use super::staging::Staging;
use crate::error::Error;
use crate::export::png::PngWriter;
use crate::export::still::StillFormat;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::footage::Footage;
use crate::picture::scene::model::Scene;
use crate::progress::Progress;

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
        if number < animation.still_count {
            ownership::refuse_if_not_ours(&path)?;
        } else if ownership::is_ours(&path) {
            staging.remove(path);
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
        progress.part_done();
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
