//! What is said in a film, as SubRip and WebVTT subtitles.

use std::ops::Range;

use crate::words::unbreakable;

/// In characters, as broadcasters keep it. A cue has two lines.
const LINE: usize = 42;
/// A shorter sentence goes with the next, since it would be gone before it was read.
const SHORTEST_CUE: usize = 20;
/// It is not seen, and keeps a player from taking the author's words for markup.
const WORD_JOINER: char = '\u{2060}';

/// Those that a capital may follow. Before a small letter or a number, any word with a full stop is taken for one.
const ABBREVIATIONS: &str = "гг ул пер пл пр просп наб пос дер обл оз им св тов проф акад доц гл см ср рис стр табл напр англ \
    mr mrs ms dr prof st mt fig figs vs cf";

pub struct Cue {
    /// In hundredths of a second.
    pub time: Range<u64>,
    pub words: String,
}

fn length(words: &str) -> usize {
    words.chars().count()
}

/// It is an initial or an abbreviation, whose full stop ends no sentence.
fn goes_on(word: &str, next: &str) -> bool {
    let Some(stem) = word.trim_start_matches(|c: char| !c.is_alphanumeric()).strip_suffix('.') else { return false };
    let last = stem.rsplit('.').next().unwrap_or_default();
    let is_initial = length(last) == 1 && last.starts_with(char::is_alphabetic);
    let is_known = ABBREVIATIONS.split(' ').any(|known| known == stem.to_lowercase());
    is_initial || is_known || next.starts_with(|c: char| c.is_lowercase() || c.is_numeric())
}

/// The stretches between which a cue or its line may end.
fn phrases(text: &str) -> Vec<String> {
    let mut phrases: Vec<String> = Vec::new();
    for word in unbreakable(text) {
        match phrases.last_mut().filter(|last| goes_on(last.rsplit(' ').next().unwrap_or_default(), word)) {
            Some(last) => *last += &format!(" {word}"),
            None => phrases.push(word.to_owned()),
        }
    }
    phrases
}

/// Cuts into `count` parts of about one length, after a comma or the like where one is near.
fn parts(text: &str, count: usize, longest: usize) -> Vec<String> {
    let (mut words, mut parts) = (phrases(text), Vec::new());
    for left in (2..=count).rev() {
        let whole: usize = words.iter().map(|word| length(word) + 1).sum();
        let ends = words.iter().zip(1..words.len()).scan(0, |before, (word, end)| {
            *before += length(word) + 1;
            let is_too_long = *before > longest + 1 || whole - *before > (left - 1) * (longest + 1);
            let pause = if word.ends_with([',', ';', ':', '—', '.', '?', '!']) { 0 } else { longest / 5 };
            Some((is_too_long, before.abs_diff(whole / left) + pause, end))
        });
        parts.extend(ends.min().map(|(.., end)| Vec::from_iter(words.drain(..end)).join(" ")));
    }
    parts.push(words.join(" "));
    parts
}

fn sentences(paragraph: &str) -> Vec<&str> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (space, _) in paragraph.match_indices(' ') {
        let (before, after) = (&paragraph[start..space], &paragraph[space + 1..]);
        let is_end = before.trim_end_matches(['»', '"', '”', ')']).ends_with(['.', '!', '?', '…']);
        let is_long = |words: &str| words.chars().nth(SHORTEST_CUE - 1).is_some();
        if is_end
            && is_long(before)
            && is_long(after)
            && !after.starts_with(|c: char| c.is_lowercase() || c.is_numeric())
            && !goes_on(before.rsplit(' ').next().unwrap_or_default(), after)
        {
            found.push(before);
            start = space + 1;
        }
    }
    found.push(&paragraph[start..]);
    found
}

/// Each cue gets its share of `time` by its length.
pub fn spread(paragraphs: &[String], time: Range<u64>) -> Vec<Cue> {
    // Words seldom fill two lines to the end.
    let longest = 2 * LINE - 8;
    let cut = |sentence: &str| parts(sentence, length(sentence).div_ceil(longest), longest);
    let texts = Vec::from_iter(paragraphs.iter().flat_map(|paragraph| sentences(paragraph)).flat_map(cut));
    let (whole, mut said) = (texts.iter().map(|text| length(text) as u64 + 1).sum::<u64>(), 0);
    let at = |said: u64| time.start + (time.end - time.start) * said / whole;
    let cue = |words: String| {
        let start = at(said);
        said += length(&words) as u64 + 1;
        Cue { time: start..at(said).max(start + 1), words }
    };
    texts.into_iter().map(cue).collect()
}

fn as_text(words: &str) -> String {
    let mut text = String::new();
    for (at, c) in words.char_indices() {
        let next = words[at + c.len_utf8()..].chars().next().unwrap_or(' ');
        text.push(c);
        let begins_markup =
            matches!((c, next), ('<' | '{', 'a'..='z' | 'A'..='Z' | '/' | '\\') | ('-', '>') | ('\\', 'N' | 'n' | 'h'));
        text.extend(begins_markup.then_some(WORD_JOINER));
    }
    text
}

/// `comma` stands before the thousandths of a second.
fn blocks<'c>(cues: impl Iterator<Item = &'c Cue>, comma: char, as_text: fn(&str) -> String) -> String {
    let clock = |time: u64| {
        format!("{:02}:{:02}:{:02}{comma}{:02}0", time / 360_000, time / 6000 % 60, time / 100 % 60, time % 100)
    };
    let block = |(Cue { time, words }, number): (&Cue, usize)| {
        let lines = parts(words, length(words).div_ceil(LINE).min(2), LINE).join("\n");
        format!("{number}\n{} --> {}\n{}\n\n", clock(time.start), clock(time.end), as_text(&lines))
    };
    cues.zip(1..).map(block).collect()
}

pub fn subrip<'c>(cues: impl Iterator<Item = &'c Cue>) -> String {
    blocks(cues, ',', as_text)
}

pub fn web_vtt<'c>(cues: impl Iterator<Item = &'c Cue>) -> String {
    "WEBVTT\n\n".to_owned()
        + &blocks(cues, '.', |words| words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}
