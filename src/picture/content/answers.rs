//! The stills that show an answer.

use super::figure::Figure;
use super::{advice, figures, ruling};
use crate::analysis::question::Answer;
use crate::scenario::Script;
use crate::wording::Audience;
use crate::words::Lang;

/// Each with what its file's name ends in. They are made one by one, since a review has many.
pub fn figures<'a>(
    answer: &'a Answer,
    script: &'a Script,
    audience: Audience,
    lang: Lang,
) -> impl Iterator<Item = (String, Figure<'a>)> {
    let single = match answer {
        Answer::Dispute(dispute) => Some(("-dispute", ruling::figure(dispute, audience, lang))),
        Answer::Threats(threats) => Some(("-threat", figures::threats(script, threats, lang))),
        Answer::Plan(plan) => advice::plan(script, plan, audience, lang).map(|figure| ("-plan", figure)),
        Answer::Review(_) | Answer::Piece(..) | Answer::Castle(..) | Answer::Position(_) => None,
    };
    let reviewed = if let Answer::Review(review) = answer { &review.turns[..] } else { &[] };
    let findings = reviewed.iter().flat_map(move |turn| {
        turn.findings().map(move |finding| {
            let ending = format!("-review-{}-{}", turn.played.slot.address, finding.id());
            (ending, advice::finding(script, turn, finding, lang))
        })
    });
    single.map(|(ending, figure)| (ending.to_owned(), figure)).into_iter().chain(findings)
}
