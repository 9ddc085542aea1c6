//! Which takes each recording is for.

use std::ops::Range;

use super::storyboard::Take;
use crate::book::manuscript::Voice;

/// Recordings that play one after another, and the takes that they are said over.
pub struct Voiced {
    pub voices: Range<usize>,
    pub takes: Range<usize>,
}

/// In order. A recording is for the picture that follows it; but a section's only one, at its head or its end, is for all of it.
pub fn assign(voices: &[Voice], takes: &[Take]) -> Vec<Voiced> {
    let mut all: Vec<Voiced> = Vec::new();
    let (mut first_voice, mut first_take) = (0, 0);
    for section in takes.chunk_by(|a, b| a.section == b.section) {
        let count = voices[first_voice..].iter().take_while(|voice| voice.section <= section[0].section).count();
        let own = &voices[first_voice..][..count];
        let pictures =
            Vec::from_iter(section.iter().zip(first_take..).filter_map(|(take, place)| Some((take.picture?, place))));
        let next_picture = |voice: &Voice| pictures.iter().position(|&(picture, _)| picture >= voice.pictures_before);
        let is_for_all = own.iter().all(|voice| next_picture(voice) == next_picture(&own[0]))
            && own.first().is_some_and(|voice| next_picture(voice).is_none_or(|next| next == 0));
        for (voice, number) in own.iter().zip(first_voice..) {
            let takes = match next_picture(voice).map(|next| pictures[next]).or(pictures.last().copied()) {
                Some((_, place)) if !is_for_all => place..place + 1,
                _ => first_take..first_take + section.len(),
            };
            match all.last_mut().filter(|last| last.takes == takes) {
                Some(last) => last.voices.end = number + 1,
                None => all.push(Voiced { voices: number..number + 1, takes }),
            }
        }
        (first_voice, first_take) = (first_voice + count, first_take + section.len());
    }
    all
}
