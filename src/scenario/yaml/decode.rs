//! Bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use image::ImageFormat;

use crate::limits;
use crate::scenario::{Problem, Source, Span};
use crate::words::msg;

pub fn decode(bytes: &[u8]) -> Result<Source, Problem> {
    if matches!(image::guess_format(bytes), Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) {
        return Err(Span::START.problem(msg!("file-is-picture")));
    } else if bytes.len() > limits::FILE_BYTES {
        return Err(Span::START.problem(msg!("limit-file", limit = limits::FILE_MEGABYTES)));
    }
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(marked, _)| marked);
    let (text, is_damaged) = encoding.decode_without_bom_handling(bytes);
    let source = Source::new(text.into_owned(), encoding);
    if let Some((span, _)) = source.first(|c| is_damaged && c == char::REPLACEMENT_CHARACTER) {
        return Err(span.problem(msg!("damaged-encoding")));
    }
    match source.first(|c| c.is_control() && !matches!(c, '\t' | '\u{85}')) {
        Some((span, c)) => Err(span.problem(msg!("control-character", code = format!("U+{:04X}", u32::from(c))))),
        None => Ok(source),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, the high byte of a Latin letter is 0 and that of a Cyrillic one is 4.
    let high_bytes = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0 || byte == 4).count();
    if high_bytes(1) * 4 > bytes.len() {
        return UTF_16LE;
    }
    if high_bytes(0) * 4 > bytes.len() {
        return UTF_16BE;
    }
    // UTF-8 with a damaged byte must be refused, not read as Windows-1251 gibberish.
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    if broken > 0 && sound * 4 < broken { WINDOWS_1251 } else { UTF_8 }
}
