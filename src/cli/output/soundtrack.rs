//! What a film's video has beside its pictures: the sound, the chapters and the subtitles.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use tempfile::TempDir;

use super::staging::Staging;
use super::{ffmpeg, programs};
use crate::book::Manuscript;
use crate::book::film::Film;
use crate::error::Error;
use crate::picture::animate::footage::Footage;
use crate::words::msg;

/// One channel, since it is for a voice.
const RAW_SOUND: [&str; 6] = ["-f", "s16le", "-ar", "48000", "-ac", "1"];
const BYTES_A_HUNDREDTH: u64 = 960;
/// A recording whose loudest sample is below this, a two-thousandth of the range, has nothing but hiss to be made louder.
const FAINTEST_SAMPLE: u16 = 16;
/// As loud as video sites play speech.
const EVEN_LOUDNESS: &str = "loudnorm=I=-16:TP=-1.5:LRA=11";

/// A manuscript's voices, decoded into a folder that goes when they do.
pub struct Recordings {
    desk: TempDir,
    /// In hundredths of a second.
    pub lengths: Vec<u64>,
}

impl Recordings {
    pub fn decode(manuscript: &Manuscript, staging: &Staging, target: &Path) -> Result<Self, Error> {
        let failed = |error: io::Error| Error::writing(target, &error);
        let mut recordings = Self { desk: staging.desk().map_err(failed)?, lengths: Vec::new() };
        for (number, voice) in manuscript.voices.iter().enumerate() {
            let at = |message| manuscript.error_at(voice.place, message);
            File::open(&voice.path).map_err(|error| at(Error::reading(&voice.path, &error).0.message))?;
            // A playlist under a sound's name could lead to the network.
            let mut command = ffmpeg::ffmpeg("-protocol_whitelist file -i");
            command.arg(std::path::absolute(&voice.path).map_err(failed)?).arg("-vn").args(RAW_SOUND);
            let run =
                programs::run(command.arg(recordings.file(number)).stderr(Stdio::piped()), Child::wait_with_output);
            let output = run.map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => at(msg!("film-voice-needs-ffmpeg")),
                _ => at(ffmpeg::not_started(error)),
            })?;
            let bytes = fs::metadata(recordings.file(number)).map_or(0, |found| found.len());
            if !output.status.success() || bytes == 0 {
                return Err(at(msg!("film-bad-voice", path = voice.path.display().to_string())));
            }
            if is_silent(&recordings.file(number)).map_err(failed)? {
                return Err(at(msg!("film-silent-voice", path = voice.path.display().to_string())));
            }
            recordings.lengths.push(bytes.div_ceil(BYTES_A_HUNDREDTH));
        }
        Ok(recordings)
    }

    fn file(&self, number: usize) -> PathBuf {
        self.desk.path().join(number.to_string())
    }

    fn evened(&self, number: usize) -> io::Result<File> {
        let evened = self.file(number).with_extension("even");
        let mut command = ffmpeg::ffmpeg(&format!("{} -i", RAW_SOUND.join(" ")));
        command.arg(self.file(number)).args(["-af", EVEN_LOUDNESS]).args(RAW_SOUND).arg(&evened);
        let output = programs::run(command.stderr(Stdio::piped()), Child::wait_with_output)?;
        if !output.status.success() {
            return Err(io::Error::other(format!("ffmpeg: {}", String::from_utf8_lossy(&output.stderr).trim())));
        }
        File::open(evened)
    }

    /// Writes the film's whole track, its chapters and its subtitles, and gives what ffmpeg must be told to take them.
    pub fn for_ffmpeg(&self, film: &Film, title: &str) -> io::Result<Vec<OsString>> {
        let [sound, chapters, cues] = ["sound", "chapters", "cues"].map(|name| self.desk.path().join(name));
        let mut track = File::create(&sound)?;
        // What is not written is zeros, which are silence.
        track.set_len(film.length() * BYTES_A_HUNDREDTH)?;
        for (number, start) in film.voice_starts.iter().enumerate() {
            track.seek(SeekFrom::Start(start * BYTES_A_HUNDREDTH))?;
            io::copy(&mut self.evened(number)?.take(self.lengths[number] * BYTES_A_HUNDREDTH), &mut track)?;
        }
        fs::write(&chapters, metadata(film, title))?;
        let words = |words: &'static str| words.split(' ').map(OsString::from);
        let sound = RAW_SOUND.map(OsString::from).into_iter().chain(words("-i")).chain([sound.into()]);
        let chapters = words("-f ffmetadata -i").chain([chapters.into()]);
        let mut more = Vec::from_iter(sound.chain(chapters));
        if let Some(subtitles) = film.subrip() {
            fs::write(&cues, subtitles)?;
            // Left to itself, ffmpeg 9 counts in so small a unit that a chapter of six minutes overflows.
            more.extend(words("-f srt -i").chain([cues.into()]).chain(words("-c:s mov_text -time_base:s 1:1000")));
        }
        more.extend(words("-map_metadata 2 -map_chapters 2 -c:a aac -b:a 96k"));
        Ok(more)
    }
}

fn is_silent(raw: &Path) -> io::Result<bool> {
    let (mut file, mut sample) = (BufReader::new(File::open(raw)?), [0; 2]);
    while file.read_exact(&mut sample).is_ok() {
        if i16::from_le_bytes(sample).unsigned_abs() >= FAINTEST_SAMPLE {
            return Ok(false);
        }
    }
    Ok(true)
}

fn metadata(film: &Film, title: &str) -> String {
    // A backslash at the end of a line would join it to the next, even if it is escaped.
    let named = |words: &str| {
        let escaped = ['\\', '=', ';', '#']
            .iter()
            .fold(words.replace(char::is_control, " "), |words, &sign| words.replace(sign, &format!("\\{sign}")));
        format!("title={escaped}{}\n", if words.ends_with('\\') { " " } else { "" })
    };
    let chapters = film.chapters().into_iter().map(|(words, time)| {
        format!("[CHAPTER]\nTIMEBASE=1/100\nSTART={}\nEND={}\n{}", time.start, time.end, named(words))
    });
    format!(";FFMETADATA1\n{}{}", named(title), String::from_iter(chapters))
}
