//! What the XML parser would spend on an SVG. It descends by recursion, and writes out every entity.

use rustc_hash::FxHashMap;
use xmlparser::{ElementEnd, EntityDefinition, Token, Tokenizer};

use crate::limits;
use crate::words::{Message, msg};

/// The parser's own limits on entities within entities.
const ENTITY_DEPTH: usize = 10;
const ENTITIES_WITHIN_ONE: usize = 255;

pub fn too_deep() -> Message {
    msg!("svg-too-deep", limit = limits::ARTWORK_NESTING)
}

pub fn too_large() -> Message {
    msg!("svg-too-large", limit = limits::ARTWORK_UNFOLDED_MEGABYTES)
}

pub fn check(text: &str) -> Result<(), Message> {
    let (mut depth, mut entities) = (0, FxHashMap::default());
    for token in Tokenizer::from(text) {
        match token.map_err(|error| msg!("bad-svg", reason = error.to_string()))? {
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = usize::saturating_sub(depth, 1),
            Token::EntityDeclaration { name, definition: EntityDefinition::EntityValue(value), .. } => {
                depth += ENTITY_DEPTH * value.matches('<').count();
                entities.entry(name.as_str()).or_insert(value.as_str());
            }
            _ => {}
        }
        if depth > limits::ARTWORK_NESTING {
            return Err(too_deep());
        }
    }
    let named = |rest: &str| entities.get(rest.split(';').next()?).copied();
    let longest = entities.values().map(|value| value.len()).max().unwrap_or(0);
    let is_nested = entities.values().any(|value| value.split('&').skip(1).any(|rest| named(rest).is_some()));
    let length = |value: &str| if is_nested { ENTITIES_WITHIN_ONE * longest } else { value.len() };
    let bytes = text.split('&').skip(1).filter_map(named).map(length).fold(0, usize::saturating_add);
    if bytes > limits::ARTWORK_UNFOLDED_MEGABYTES << 20 { Err(too_large()) } else { Ok(()) }
}
