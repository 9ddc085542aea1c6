//! Has the program `ffmpeg` make an H.264 video.

use std::ffi::OsString;
use std::io::{self, BufWriter, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use super::programs;
use crate::error::Error;
use crate::export::video::Video;
use crate::progress::Progress;
use crate::words::{Message, msg};

const LONGEST_COMPLAINT: u64 = 400;
const BEST_ENCODER: &str = "libx264";
/// Windows takes no longer command line.
const MOST_KEYFRAMES: usize = 2_500;

/// What this machine's ffmpeg must be told.
struct Setup {
    encoder: String,
    keeps_times: &'static str,
}

/// Writes the video to `file`, with the inputs and flags in `more`. Errors name `target`, where it is to go.
///
/// Gives a warning if ffmpeg complained and went on.
pub fn write(
    video: &Video,
    more: &[OsString],
    file: &Path,
    target: &Path,
    progress: &dyn Progress,
) -> Result<Option<Message>, Error> {
    static SETUP: OnceLock<Setup> = OnceLock::new();
    let setup = match SETUP.get() {
        Some(known) => known,
        None => find_setup().map(|found| SETUP.get_or_init(|| found))?,
    };
    let failed = |error: io::Error| Error::writing(target, &error);
    let mut complaints = tempfile::tempfile_in(file.parent().unwrap_or(file)).map_err(failed)?;
    let mut command = encode(video, more, setup);
    command.arg(std::path::absolute(file).map_err(failed)?).stderr(complaints.try_clone().map_err(failed)?);
    let feed = |mut ffmpeg: Child| {
        // With room for a frame in the pipe, the next one is drawn while ffmpeg encodes.
        #[cfg(target_os = "linux")]
        let _ = ffmpeg.stdin.as_ref().map(|pipe| nix::fcntl::fcntl(pipe, nix::fcntl::F_SETPIPE_SZ(1 << 20)));
        let sent = ffmpeg.stdin.take().map_or(Ok(()), |input| video.send(BufWriter::new(input), progress));
        Ok((sent, ffmpeg.wait()?))
    };
    let (sent, status) = programs::run(command.stdin(Stdio::piped()), feed).map_err(not_started)?;
    let mut said = Vec::new();
    complaints.rewind().and_then(|()| complaints.take(LONGEST_COMPLAINT).read_to_end(&mut said)).map_err(failed)?;
    let said = String::from_utf8_lossy(&said).trim().to_owned();
    if !status.success() {
        return Err(msg!("ffmpeg-failed", reason = format!("{said} ({status})")).into());
    }
    sent.map_err(failed)?;
    Ok((!said.is_empty()).then(|| msg!("ffmpeg-complained", path = target.display().to_string(), words = said)))
}

pub fn ffmpeg(arguments: &str) -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error"]).args(arguments.split(' '));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn not_started(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("ffmpeg-missing"),
        _ => msg!("ffmpeg-failed", reason = error.to_string()),
    }
}

/// Left to itself, an ffmpeg without libx264 writes MPEG-4 Part 2, which browsers refuse.
fn find_setup() -> Result<Setup, Message> {
    let list = |flag: &'static str| {
        // After `-encoders`, a flag would be taken for its argument and never be checked.
        let mut command = ffmpeg(&format!("{flag} -encoders"));
        let output = programs::run(command.stdout(Stdio::piped()).stderr(Stdio::piped()), Child::wait_with_output);
        output.map(|output| (output, flag)).map_err(not_started)
    };
    // Before 5.1, ffmpeg refuses the first of these flags.
    let (listed, keeps_times) = Some(list("-fps_mode passthrough")?)
        .filter(|(listed, _)| listed.status.success())
        .map_or_else(|| list("-vsync passthrough"), Ok)?;
    if !listed.status.success() {
        let said: String = String::from_utf8_lossy(&listed.stderr).chars().take(LONGEST_COMPLAINT as usize).collect();
        return Err(msg!("ffmpeg-failed", reason = format!("{} ({})", said.trim(), listed.status)));
    }
    let listed = String::from_utf8_lossy(&listed.stdout);
    let mut names: Vec<&str> = listed.lines().filter_map(|line| line.split_whitespace().nth(1)).collect();
    names.retain(|name| *name == BEST_ENCODER || name.contains("h264"));
    names.sort_by_key(|name| (*name != BEST_ENCODER, !name.starts_with("lib")));
    // An encoder for a graphics card is listed whether or not the card is there.
    let works = |name: &&str| {
        let trial = format!("-f lavfi -i color=size=320x240 -frames:v 1 -pix_fmt yuv420p -c:v {name} -f null -");
        *name == BEST_ENCODER
            || programs::run(&mut ffmpeg(&trial), |mut trial| trial.wait()).is_ok_and(|status| status.success())
    };
    let encoder = names.into_iter().find(works).ok_or_else(|| msg!("ffmpeg-no-h264"))?;
    Ok(Setup { encoder: encoder.to_owned(), keeps_times })
}

fn encode(video: &Video, more: &[OsString], Setup { encoder, keeps_times }: &Setup) -> Command {
    let (width, height) = video.size();
    let [fastest, clock] = [video.fastest(), video.clock()].map(|rate| (rate.frames, rate.seconds));
    let quality = match encoder.as_str() {
        BEST_ENCODER => format!("-preset veryfast -crf 20 -x264-params fps={}/{}", fastest.0, fastest.1),
        _ => format!("-b:v {}", (width * height).max(500_000) * 4),
    };
    // Since 7, ffmpeg would hold the last frame for as long as the one before it. `-frames:v` would cut the sound on 4.4.
    let repeats = video.rate.map_or_else(String::new, |_| {
        format!(",fps={}/{}:eof_action=pass,trim=end_frame={}", clock.0, clock.1, video.ticks())
    });
    let keyframes = video.keyframes();
    let keyframes = keyframes.iter().step_by(keyframes.len().div_ceil(MOST_KEYFRAMES));
    // Rounded down, since ffmpeg 7 and later take the first frame that is not before the time.
    let keyframes =
        Vec::from_iter(keyframes.map(|seconds| ((seconds * 1000.0).floor() / 1000.0).to_string())).join(",");
    let mut command = ffmpeg("-f ivf -i -");
    // Since 7.1, ffmpeg takes the colour tags from the frames alone. One thread gives the same bytes on any number of cores.
    let flags = format!(
        "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709{repeats} \
         -colorspace bt709 -color_primaries bt709 -color_trc bt709 {keeps_times} -enc_time_base:v {}:{} \
         -c:v {encoder} {quality} -force_key_frames {keyframes} -bf 0 -threads 1 -movflags +faststart -f mp4 -y",
        clock.1, clock.0
    );
    command.args(more).args(flags.split(' '));
    command
}
