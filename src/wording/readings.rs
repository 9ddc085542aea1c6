//! A reading is a question about the rules, and each of its choices an answer.

use crate::rules::Reading;
use crate::words::{Message, msg};

pub fn question(reading: Reading) -> Message {
    msg!(format!("reading-{}-question", reading.id()))
}

pub fn answer(reading: Reading, choice: usize) -> Message {
    msg!(format!("reading-{}-{}", reading.id(), reading.values()[choice]))
}

/// The choice as a file writes it.
pub fn setting(reading: Reading, choice: usize) -> Message {
    msg!("setting", reading = reading.id(), value = reading.values()[choice])
}
