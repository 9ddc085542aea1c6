//! Switches off an MP4's subtitle track, which ffmpeg always leaves on. A player then shows it only on request.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

/// After the picture's and the sound's.
const SUBTITLE_TRACK: usize = 2;
/// In a track's header, the last byte of its flags, whose lowest bit says that it is on.
const FLAGS: u64 = 3;

/// What is inside the `nth` box of that name within a stretch of the file.
fn find(file: &mut File, within: Range<u64>, name: &[u8; 4], mut nth: usize) -> io::Result<Range<u64>> {
    let mut start = within.start;
    while start < within.end {
        let (mut length, mut found) = ([0; 4], [0; 4]);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut length).and_then(|()| file.read_exact(&mut found))?;
        let end = start + u64::from(u32::from_be_bytes(length).max(8));
        if found == *name {
            let Some(rest) = nth.checked_sub(1) else { return Ok(start + 8..end) };
            nth = rest;
        }
        start = end;
    }
    Err(io::ErrorKind::InvalidData.into())
}

pub fn switch_off_subtitles(path: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let whole = 0..file.metadata()?.len();
    let movie = find(&mut file, whole, b"moov", 0)?;
    let track = find(&mut file, movie, b"trak", SUBTITLE_TRACK)?;
    let flags = SeekFrom::Start(find(&mut file, track, b"tkhd", 0)?.start + FLAGS);
    let mut byte = [0];
    file.seek(flags).and_then(|_| file.read_exact(&mut byte))?;
    file.seek(flags).and_then(|_| file.write_all(&[byte[0] & !1]))
}
