//! Streams an animation to `ffmpeg`, which makes a video of it.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::compositor::Compositor;
use super::progress::Progress;
use super::timing::Timing;
use crate::Error;
use crate::picture::film::Film;
use crate::words::msg;

const LONGEST_COMPLAINT: u64 = 400;

/// Writes the video to `file`; errors name `target`, where it is to go.
pub fn write(film: &Film, timing: Timing, file: &Path, target: &Path, progress: &dyn Progress) -> Result<(), Error> {
    let failed = |error: io::Error| Error::writing(target, &error);
    // Hundredths of a second a video frame: few enough that no step is skipped.
    let tick: u64 = if timing.hundredths(film.shortest_seconds) < 4 { 2 } else { 4 };
    let mut complaints = tempfile::tempfile_in(file.parent().unwrap_or(file)).map_err(failed)?;
    let mut command = ffmpeg(film, 100 / tick, &std::path::absolute(file).map_err(failed)?);
    let mut ffmpeg =
        command.stderr(complaints.try_clone().map_err(failed)?).spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => msg!("ffmpeg-missing").into(),
            _ => Error::from(msg!("ffmpeg-failed", reason = error.to_string())),
        })?;
    let sent = ffmpeg.stdin.take().map_or(Ok(()), |input| send(film, timing, tick, BufWriter::new(input), progress));
    let status = ffmpeg.wait().map_err(failed)?;
    if status.success() {
        return sent.map_err(failed);
    }
    let mut said = Vec::new();
    complaints.rewind().and_then(|()| complaints.take(LONGEST_COMPLAINT).read_to_end(&mut said)).map_err(failed)?;
    Err(msg!("ffmpeg-failed", reason = format!("{} ({status})", String::from_utf8_lossy(&said).trim())).into())
}

fn ffmpeg(film: &Film, rate: u64, file: &Path) -> Command {
    let (width, height) = film.size();
    // Players want even sides and 4:2:0 colour. One thread gives the same bytes on any number of cores.
    let filters = format!(
        "pad=ceil(iw/2)*2:ceil(ih/2)*2:color={},scale=out_color_matrix=bt709,format=yuv420p",
        film.theme().paper
    );
    let mut command = Command::new("ffmpeg");
    command
        .args(["-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba"])
        .args([
            "-video_size",
            &format!("{width}x{height}"),
            "-framerate",
            &rate.to_string(),
            "-i",
            "-",
            "-vf",
            &filters,
        ])
        .args(["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"])
        .args(["-preset", "veryfast", "-crf", "20", "-threads", "1", "-movflags", "+faststart", "-f", "mp4", "-y"])
        .arg(file)
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    command
}

fn send(film: &Film, timing: Timing, tick: u64, mut input: impl Write, progress: &dyn Progress) -> io::Result<()> {
    progress.expect(film.frame_count);
    let mut compositor = Compositor::default();
    let (mut elapsed, mut sent) = (0, 0);
    film.play(|frame| {
        compositor.show(frame.scene)?;
        elapsed += u64::from(timing.delay(frame));
        while sent * tick < elapsed {
            input.write_all(compositor.canvas())?;
            sent += 1;
        }
        progress.frame_done();
        Ok::<(), io::Error>(())
    })?;
    input.flush()
}
