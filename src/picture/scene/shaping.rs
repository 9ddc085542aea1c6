//! From characters to glyphs: kerning, joining and the order of right-to-left text.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustybuzz::{Script as Writing, ShapePlan, UnicodeBuffer};
use unicode_bidi::{Level as Embedding, ParagraphBidiInfo};

use super::font::{Font, Typeface};

/// The memory of shaped words starts afresh at this size.
const MOST_WORDS: usize = 20_000;

/// One glyph of a line, from left to right. Lengths are in ems.
#[derive(Clone)]
pub struct Shaped {
    pub font: &'static Font,
    pub glyph: u16,
    /// The characters that it stands for.
    pub text: Rc<str>,
    pub advance: f32,
    pub offset: (f32, f32),
}

#[derive(Default)]
struct Shaper {
    plans: FxHashMap<(&'static Font, Writing, bool), ShapePlan>,
    words: FxHashMap<(Typeface, bool), FxHashMap<String, Vec<Shaped>>>,
}

thread_local! {
    static SHAPER: RefCell<Shaper> = RefCell::default();
}

pub fn is_right_to_left(paragraph: &str) -> bool {
    !paragraph.is_ascii() && unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl
}

/// Shows `visit` the glyphs of one line of a paragraph that runs this way.
pub fn shape(line: &str, typeface: Typeface, is_right_to_left: bool, mut visit: impl FnMut(&Shaped)) {
    SHAPER.with_borrow_mut(|shaper| {
        let mut run = |text: &str, is_reversed: bool| {
            let mut words: Vec<&str> = text.split_inclusive(' ').collect();
            if is_reversed {
                words.reverse();
            }
            words.into_iter().for_each(|word| shaper.word(word, typeface, is_reversed).iter().for_each(&mut visit));
        };
        // No script below Hebrew runs from right to left.
        if line.is_empty() || (!is_right_to_left && line.chars().all(|c| c < '\u{590}')) {
            return run(line, false);
        }
        let bidi =
            ParagraphBidiInfo::new(line, Some(if is_right_to_left { Embedding::rtl() } else { Embedding::ltr() }));
        let (levels, runs) = bidi.visual_runs(0..line.len());
        runs.into_iter().for_each(|range| run(&line[range.clone()], levels[range.start].is_rtl()));
    });
}

impl Shaper {
    fn word(&mut self, word: &str, typeface: Typeface, is_reversed: bool) -> &[Shaped] {
        let words = self.words.entry((typeface, is_reversed)).or_default();
        if !words.contains_key(word) {
            if words.len() > MOST_WORDS {
                words.clear();
            }
            let font_of = |&(_, c): &(usize, char)| typeface.font_for(c).unwrap_or(typeface.first());
            let characters: Vec<(usize, char)> = word.char_indices().collect();
            let mut pieces: Vec<Vec<Shaped>> = Vec::new();
            for piece in characters.chunk_by(|a, b| font_of(a) == font_of(b)) {
                let (font, text) = (font_of(&piece[0]), piece.iter().map(|&(_, c)| c).collect::<String>());
                let mut buffer = UnicodeBuffer::new();
                buffer.push_str(&text);
                buffer.set_direction(if is_reversed {
                    rustybuzz::Direction::RightToLeft
                } else {
                    rustybuzz::Direction::LeftToRight
                });
                buffer.guess_segment_properties();
                let writing = Some(buffer.script())
                    .filter(|&writing| writing != rustybuzz::script::UNKNOWN)
                    .unwrap_or(rustybuzz::script::LATIN);
                buffer.set_script(writing);
                let make_plan = || ShapePlan::new(&font.face, buffer.direction(), Some(writing), None, &[]);
                let plan = self.plans.entry((font, writing, is_reversed)).or_insert_with(make_plan);
                pieces.push(glyphs(font, &text, &rustybuzz::shape_with_plan(&font.face, plan, buffer)));
            }
            if is_reversed {
                pieces.reverse();
            }
            words.insert(word.to_owned(), pieces.concat());
        }
        &words[word]
    }
}

fn glyphs(font: &'static Font, text: &str, shaped: &rustybuzz::GlyphBuffer) -> Vec<Shaped> {
    let mut starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    starts.insert(text.len());
    let (mut told, ems) = (BTreeSet::new(), |units: i32| units as f32 / font.units_an_em());
    let glyph = |(info, place): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
        let start = info.cluster as usize;
        let end = starts.range(start + 1..).next().copied().filter(|_| told.insert(start)).unwrap_or(start);
        let (advance, offset) = (ems(place.x_advance), (ems(place.x_offset), -ems(place.y_offset)));
        Shaped { font, glyph: info.glyph_id as u16, text: text[start..end].into(), advance, offset }
    };
    shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect()
}
