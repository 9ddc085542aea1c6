//! Compresses a GIF's frame. A pixel that has not changed may be written as transparent or in its colour, whichever
//! goes on with a known string, and a run of one entry is passed in one stride. No crate does either.

use rustc_hash::FxHashMap;

use super::palette::UNCHANGED;

const MOST_CODES: usize = 4096;
const PLACES: usize = 8 * MOST_CODES;
/// How far ahead we look to choose between the two ways to write a pixel.
const FORESIGHT: usize = 32;
/// In pixels.
const LARGEST_KNOWN: usize = 4096;
const MOST_KNOWN: usize = 1024;

pub struct Compressor {
    /// A hash table, small enough for the processor's cache. A place holds a string above the 12 bits of its code, or 0.
    /// A string is the code of all but its last palette entry, and that entry.
    strings: Box<[u32; PLACES]>,
    /// The places that are filled, in the order of their codes.
    filled: Vec<u16>,
    /// For each entry, the codes of two of it, three of it and so on.
    runs: Vec<Vec<u16>>,
    /// Small frames that have been compressed. Many steps look alike.
    known: FxHashMap<Vec<u8>, Vec<u8>>,
}

impl Default for Compressor {
    fn default() -> Self {
        Self {
            strings: Box::new([0; PLACES]),
            filled: Vec::new(),
            runs: vec![Vec::new(); 256],
            known: FxHashMap::default(),
        }
    }
}

struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Bits {
    /// With as many bits as a reader expects who is about to be given the code `next`.
    fn put(&mut self, code: usize, next: usize) {
        self.waiting |= (code as u64) << self.count;
        self.count += (next.min(MOST_CODES) - 1).ilog2() + 1;
        if self.count >= 32 {
            self.bytes.extend((self.waiting as u32).to_le_bytes());
            (self.waiting, self.count) = (self.waiting >> 32, self.count - 32);
        }
    }
}

/// How many of the first pixels are `entry`, up to `most`.
fn run(pixels: &[u8], entry: u8, most: usize) -> usize {
    let (pixels, alike) = (&pixels[..most.min(pixels.len())], u64::from_le_bytes([entry; 8]));
    let (words, rest) = pixels.as_chunks();
    match words.iter().position(|&word| u64::from_le_bytes(word) != alike) {
        Some(word) => word * 8 + (u64::from_le_bytes(words[word]) ^ alike).trailing_zeros() as usize / 8,
        None => words.len() * 8 + rest.iter().take_while(|&&pixel| pixel == entry).count(),
    }
}

impl Compressor {
    fn forget(&mut self) {
        for place in self.filled.drain(..) {
            let string = std::mem::take(&mut self.strings[usize::from(place)]) >> 12;
            self.runs[string as usize & 0xff].clear();
        }
    }

    /// The code of a string that is longer by `entry`, or else the place for it.
    fn longer(&self, code: usize, entry: u8) -> Result<usize, usize> {
        let string = (code as u32) << 8 | u32::from(entry);
        let mut place = (string.wrapping_mul(0x9e37_79b1) >> (u32::BITS - PLACES.ilog2())) as usize;
        loop {
            match self.strings[place] {
                0 => return Err(place),
                held if held >> 12 == string => return Ok(held as usize % MOST_CODES),
                _ => place = (place + 1) % PLACES,
            }
        }
    }

    /// `changes` has [`UNCHANGED`] where a pixel stays. `colours` has what any pixel may also be written as.
    /// No entry has more than `depth` bits. Gives the depth, and then the codes.
    pub fn compress(&mut self, changes: &[u8], colours: &[u8], depth: u8) -> Vec<u8> {
        if changes.len() > LARGEST_KNOWN {
            return self.compress_anew(changes, colours, depth);
        }
        let key = [changes, colours, &[depth]].concat();
        self.known.get(&key).cloned().unwrap_or_else(|| {
            let bytes = self.compress_anew(changes, colours, depth);
            if self.known.len() == MOST_KNOWN {
                self.known.clear();
            }
            self.known.entry(key).or_insert(bytes).clone()
        })
    }

    fn compress_anew(&mut self, changes: &[u8], colours: &[u8], depth: u8) -> Vec<u8> {
        let clear = 1 << depth.max(2);
        let (first, mut bits) = (clear + 2, Bits { bytes: vec![depth.max(2)], waiting: 0, count: 0 });
        let chosen = |at: usize| {
            let stays = || run(&changes[at..], UNCHANGED, FORESIGHT + 1) > run(&colours[at..], colours[at], FORESIGHT);
            if changes[at] == UNCHANGED && stays() { UNCHANGED } else { colours[at] }
        };
        self.forget();
        bits.put(clear, first);
        let (mut at, mut entry) = (0, chosen(0));
        loop {
            let known = &self.runs[usize::from(entry)];
            let more = run(&(if entry == UNCHANGED { changes } else { colours })[at + 1..], entry, known.len());
            let mut code = more.checked_sub(1).map_or(entry.into(), |last| usize::from(known[last]));
            let longest_run = (more == known.len()).then_some(code);
            at += 1 + more;
            for (&change, &colour) in changes[at..].iter().zip(&colours[at..]) {
                let Ok(longer) = self.longer(code, change).or_else(|_| self.longer(code, colour)) else { break };
                (code, at) = (longer, at + 1);
            }
            let next = first + self.filled.len();
            bits.put(code, next);
            if at == changes.len() {
                bits.put(clear + 1, next + 1);
                bits.bytes.extend(&bits.waiting.to_le_bytes()[..bits.count.div_ceil(8) as usize]);
                return bits.bytes;
            }
            let before = std::mem::replace(&mut entry, chosen(at));
            if next == MOST_CODES {
                bits.put(clear, next);
                self.forget();
                continue;
            }
            let place = self.longer(code, entry).expect_err("the string would have gone on");
            self.strings[place] = ((code << 8 | usize::from(entry)) << 12 | next) as u32;
            self.filled.push(place as u16);
            if longest_run == Some(code) && entry == before {
                self.runs[usize::from(entry)].push(next as u16);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn decoded(compressed: Vec<u8>, width: u16) -> Vec<u8> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
        let frame = gif::Frame { width, height: 1, buffer: compressed.into(), ..Default::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let (bytes, mut options) = (encoder.into_inner().unwrap(), gif::DecodeOptions::new());
        options.check_lzw_end_code(true);
        options.read_info(&bytes[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    proptest! {
        #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_decoder_gets_each_pixel_in_its_colour_or_else_unchanged(
            runs in vec((any::<u8>(), any::<bool>(), prop_oneof![9 => 1..3usize, 1 => 1..60usize]), 1..9000),
            depth in 1..=8u8,
        ) {
            let colour = |any: u8| (any >> (8 - depth)).max(1);
            let pixels = runs.iter().flat_map(|&(any, stays, length)| vec![(if stays { UNCHANGED } else { colour(any) }, colour(any)); length]);
            let (changes, colours): (Vec<u8>, Vec<u8>) = pixels.unzip();
            let mut compressor = Compressor::default();
            for length in [changes.len(), changes.len().min(runs.len() % 300 + 1)] {
                let seen = decoded(compressor.compress(&changes[..length], &colours[..length], depth), length as u16);
                prop_assert!((0..length).all(|at| seen[at] == changes[at] || seen[at] == colours[at]));
            }
        }
    }
}
