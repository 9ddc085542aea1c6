//! The parts of a JPEG file. img-parts stops at the first scan, but a phone puts more pictures and their places after the last.

pub const START_OF_IMAGE: [u8; 2] = [0xff, 0xd8];
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;

pub struct Segment<'a> {
    pub marker: u8,
    /// From its marker on; for a scan, with the compressed picture that follows.
    pub bytes: &'a [u8],
}

impl Segment<'_> {
    /// What follows the marker and the length.
    pub fn contents(&self) -> &[u8] {
        self.bytes.get(4..).unwrap_or_default()
    }
}

/// Within a scan, 0xff stands before a zero or a restart marker; anywhere, it may pad another marker.
fn next_marker(bytes: &[u8], from: usize) -> Option<usize> {
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    Some(from + bytes.get(from..)?.windows(2).position(is_marker)?)
}

/// Up to the end of the first image, and with that end. None if the file is cut short, which a decoder fills with grey in silence.
pub fn segments(bytes: &[u8]) -> Option<Vec<Segment<'_>>> {
    let mut segments = Vec::new();
    let mut end = START_OF_IMAGE.len();
    loop {
        let start = next_marker(bytes, end)?;
        let marker = bytes[start + 1];
        if marker == END_OF_IMAGE {
            segments.push(Segment { marker, bytes: &bytes[start..start + 2] });
            return Some(segments);
        }
        let length = u16::from_be_bytes(*bytes[start + 2..].first_chunk()?);
        end = start + 2 + usize::from(length);
        if marker == START_OF_SCAN {
            end = next_marker(bytes, end)?;
        }
        segments.push(Segment { marker, bytes: bytes.get(start..end)? });
    }
}
