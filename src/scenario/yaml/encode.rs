//! Text to bytes.

use encoding_rs::{Encoding, UTF_8};

use super::decode::decode;
use crate::scenario::Source;

/// In the file's own encoding; or in UTF-8, if that lacks a character or would not be recognised again.
pub fn encode(source: &Source) -> (Vec<u8>, &'static Encoding) {
    let text = source.text();
    let bytes: Vec<u8> = match source.encoding.name() {
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => source.encoding.encode(text).0.into(),
    };
    if decode(&bytes).is_ok_and(|read| read.text() == text) { (bytes, source.encoding) } else { (text.into(), UTF_8) }
}
