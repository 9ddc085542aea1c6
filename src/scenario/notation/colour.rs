//! The colours of marks and themes.

use super::spelling;
use crate::words::{Message, excerpt, msg};

/// English name, Russian stem, value.
const COLOURS: [(&str, &str, [u8; 3]); 15] = [
    ("red", "красн", [0xd3, 0x2f, 0x2f]),
    ("orange", "оранжев", [0xe0, 0x7b, 0x00]),
    ("yellow", "желт", [0xe6, 0xc2, 0x00]),
    ("green", "зелен", [0x1b, 0x8a, 0x3c]),
    ("cyan", "голуб", [0x00, 0x97, 0xa7]),
    ("blue", "син", [0x1f, 0x6f, 0xb2]),
    ("purple", "фиолетов", [0x7b, 0x3f, 0xb0]),
    ("pink", "розов", [0xe0, 0x4f, 0x94]),
    ("brown", "коричнев", [0x79, 0x4b, 0x26]),
    ("black", "черн", [0x1a, 0x1a, 0x1a]),
    ("grey", "сер", [0x75, 0x75, 0x75]),
    ("gray", "сер", [0x75, 0x75, 0x75]),
    ("white", "бел", [0xff, 0xff, 0xff]),
    ("silver", "серебрист", [0x8b, 0x95, 0xa3]),
    ("gold", "золот", [0xc9, 0x97, 0x00]),
];

/// A colour by name, or as `#rgb` or `#rrggbb`.
pub fn paint(text: &str) -> Result<[u8; 3], Message> {
    let word = spelling::word(text);
    if let Some(hex) = word.strip_prefix('#') {
        let digits: Option<Vec<u8>> = hex.chars().take(7).map(|c| c.to_digit(16).map(|digit| digit as u8)).collect();
        return match digits.as_deref() {
            Some(&[r, g, b]) => Ok([r * 17, g * 17, b * 17]),
            Some(six @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])),
            _ => Err(msg!("bad-colour", word = excerpt(text))),
        };
    }
    let russian = COLOURS.iter().position(|(_, stem, _)| spelling::is_adjective(&word, stem));
    let index =
        russian.map_or_else(|| spelling::one_of(text, &COLOURS.map(|(name, ..)| name), msg!("what-colour")), Ok)?;
    Ok(COLOURS[index].2)
}
