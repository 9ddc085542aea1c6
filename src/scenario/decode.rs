//! Bytes to text: encodings and line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::{Problem, Span};
use crate::limits;
use crate::words::{Message, msg};

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Span::START.problem(msg!("limit-file", limit = limits::FILE_MEGABYTES)));
    }
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    // Old editors end a file with Ctrl-Z, and joining files leaves marks in the middle.
    let text = text
        .trim_end_matches('\u{1a}')
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace('\u{feff}', "");
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) {
        return Err(problem_at(&text, at, msg!("damaged-encoding")));
    }
    match text.char_indices().find(|&(_, c)| c.is_control() && c != '\n' && c != '\t') {
        Some((at, c)) => {
            Err(problem_at(&text, at, msg!("control-character", code = format!("U+{:04X}", u32::from(c)))))
        }
        None => Ok(text),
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

fn problem_at(text: &str, at: usize, message: Message) -> Problem {
    let before = &text[..at];
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    Span::on_line(before.matches('\n').count() + 1, column, 1).problem(message)
}
