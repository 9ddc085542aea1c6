//! A hash that may stand for what was hashed.

use std::hash::{Hash, Hasher};

use rustc_stable_hash::StableSipHasher128;

/// Well mixed, and the same 64 bits on every machine. The hash of our maps has only 32 on WebAssembly.
pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = StableSipHasher128::new();
    value.hash(&mut hasher);
    Hasher::finish(&hasher)
}
