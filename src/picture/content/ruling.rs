//! A dispute's picture, for the players' chat: the answer, at most two boards, and the places in the rulebook.

use super::board_view::BoardView;
use super::figure::{Figure, Panel, Paragraph, Tone, remark};
use super::status::Status;
use super::{crop, figures, judged};
use crate::analysis::dispute::{Dispute, Outcome};
use crate::rules::Reading;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::Phase;
use crate::wording::outcome::Event;
use crate::wording::{self, Audience, Voice, grounds};
use crate::words::{Lang, Message, msg};

/// Past the one that has a board, so many rivals are told in words.
const MOST_OTHER_RIVALS: usize = 3;

/// The turn that the quarrel is about, under our defaults and under the gravest rival reading.
pub fn figure<'a>(dispute: &Dispute<'a>, audience: Audience, lang: Lang) -> Figure<'a> {
    let rivals = dispute.rivals();
    let drawn = &Vec::from_iter([dispute.by_default()].into_iter().chain(rivals.first().copied()));
    let questions = &rivals.first().map(|rival| rival.needs(dispute.defaults())).unwrap_or_default();
    let ruling =
        Ruling { dispute, drawn, questions, place: dispute.telling_place(), voice: audience.in_picture(), lang };

    let mut stories: Vec<Vec<Event>> = drawn.iter().map(|outcome| ruling.events(outcome)).collect();
    let other_rivals = ruling.other_rivals(rivals.get(1..).unwrap_or_default());
    let doubts_told = Vec::from_iter(stories.iter().flatten().chain(&other_rivals).filter_map(|event| event.doubt));
    let common = ruling.take_common(&mut stories);
    let panels = Vec::from_iter(drawn.iter().zip(&stories).map(|(outcome, story)| ruling.panel(outcome, story)));

    let answer = wording::dispute::lead(dispute, ruling.voice);
    let mut prose: Vec<Paragraph> = answer.iter().map(|line| remark(Tone::Question, line, lang)).collect();
    let lead = prose.len();
    prose.extend(ruling.paragraphs(&common));
    prose.extend(other_rivals.iter().map(|event| remark(Tone::Caption, &event.words, lang)));
    if let count @ 1.. = rivals.len().saturating_sub(1 + MOST_OTHER_RIVALS) {
        prose.push(remark(Tone::Aside, &msg!("dispute-more-plain", count = count), lang));
    }
    for caveat in wording::dispute::caveats(dispute, &doubts_told, audience) {
        prose.push(remark(Tone::Caption, &caveat, lang));
    }
    prose.extend(ruling.grounds());

    let views: Vec<&BoardView> = panels.iter().map(|panel| &panel.view).collect();
    let is_about_steps = drawn.iter().any(|outcome| !ruling.overspent(outcome).is_empty());
    let focus = Some(if is_about_steps { crop::every_step(&views) } else { crop::quarrel(&views) });
    Figure { status: ruling.status(), focus, lead, ..figures::figure(dispute.script, lang, panels, prose) }
}

struct Ruling<'a> {
    dispute: &'a Dispute<'a>,
    /// The outcomes that have a board.
    drawn: &'a [&'a Outcome<'a>],
    /// The readings that tell them apart.
    questions: &'a [Reading],
    /// That of the turn which is drawn.
    place: usize,
    voice: Voice,
    lang: Lang,
}

impl Ruling<'_> {
    fn overspent<'o>(&self, outcome: &'o Outcome) -> &'o [Vec<Walk>] {
        let redress = outcome.turns.get(self.place).and_then(|(slot, _)| outcome.redress(slot));
        redress.map_or(&[], |redress| &redress.overspent)
    }

    /// The steps of the routes on its board. None if it has only a table to show.
    fn steps(&self, outcome: &Outcome) -> Option<usize> {
        let overspent = self.overspent(outcome);
        if !overspent.is_empty() {
            return Some(overspent.iter().flatten().map(Walk::steps).sum());
        }
        let record = outcome.record_at(self.place)?;
        let is_walked = record.foul.as_ref().is_none_or(|foul| foul.phase != Phase::Reach);
        outcome.lawful_part(self.place).or(is_walked.then_some(record)).map(|drawn| drawn.steps())
    }

    /// One bar serves both boards, so it counts the steps only if they agree on them.
    fn common_steps(&self) -> Option<usize> {
        let counts: Vec<usize> = self.drawn.iter().filter_map(|outcome| self.steps(outcome)).collect();
        counts.first().copied().filter(|first| counts.iter().all(|count| count == first))
    }

    fn status(&self) -> Option<(Status, usize)> {
        let (slot, record) = self.drawn.iter().find_map(|outcome| outcome.turns.get(self.place))?;
        let steps = self.common_steps().filter(|_| !record.is_pass);
        let status = Status { has_counter: steps.is_some(), ..Status::of_record(self.dispute.script, slot, record) };
        Some((status, steps.unwrap_or_default()))
    }

    /// From the turn that is drawn onwards.
    fn events(&self, outcome: &Outcome) -> Vec<Event> {
        let Self { dispute, place, .. } = *self;
        let mut events = wording::outcome::events(dispute, self.drawn, outcome, self.voice);
        events.retain(|event| event.place >= place);
        let Some((slot, record)) = outcome.turns.get(place) else { return events };
        let of_drawn_turn = events.partition_point(|event| event.place == place);
        // The lead has told it as a foul, and here it only begins what followed.
        if dispute.was_played_on(slot) {
            events[..of_drawn_turn].iter_mut().for_each(|event| event.is_foul = false);
        }
        if let Some(steps) = self.steps(outcome).filter(|_| self.common_steps().is_none()) {
            let count = Status::of_record(dispute.script, slot, record).count(steps);
            events.insert(of_drawn_turn, Event::plain(place, count));
        }
        events
    }

    /// What is told under all boards at once: everything if there is one, or else the last turns, if they go alike.
    fn take_common(&self, stories: &mut [Vec<Event>]) -> Vec<Event> {
        let [own, rivals] = stories else { return std::mem::take(&mut stories[0]) };
        let told_from = |story: &[Event], place: usize| -> Vec<String> {
            story.iter().filter(|event| event.place >= place).map(|event| self.lang.say(&event.words)).collect()
        };
        let mut later_places = own.iter().map(|event| event.place).filter(|&place| place > self.place);
        let Some(first) = later_places.find(|&place| told_from(own, place) == told_from(rivals, place)) else {
            return Vec::new();
        };
        rivals.retain(|event| event.place < first);
        own.extract_if(.., |event| event.place >= first).collect()
    }

    /// One for a turn's fouls, and one for its results.
    fn paragraphs(&self, events: &[Event]) -> Vec<Paragraph> {
        let paragraph = |events: &[Event]| Paragraph {
            tone: if events[0].is_foul { Tone::Illegal } else { Tone::Answer },
            text: self.lang.sentences(&Vec::from_iter(events.iter().map(|event| event.words.clone()))),
        };
        events.chunk_by(|one, next| one.place == next.place && one.is_foul == next.is_foul).map(paragraph).collect()
    }

    fn panel(&self, outcome: &Outcome, story: &[Event]) -> Panel<'static> {
        let Self { dispute, place, lang, .. } = *self;
        let mut heading = String::new();
        if self.drawn.len() > 1 {
            heading = lang.sentence(&wording::dispute::condition(dispute, outcome, self.questions, self.voice));
        }
        Panel { heading, view: judged::view(dispute, outcome, place), footer: self.paragraphs(story) }
    }

    /// What the first few do in the turn in which they part from the default's, each under its condition.
    fn other_rivals(&self, rivals: &[&Outcome]) -> Vec<Event> {
        let Self { dispute, voice, .. } = *self;
        let default = dispute.by_default();
        let parting = |&rival: &&Outcome| {
            let events = wording::outcome::events(dispute, &[default, rival], rival, voice);
            let first = events.into_iter().find(|event| event.place >= rival.parting(default))?;
            let condition = wording::dispute::condition(dispute, rival, &[], voice);
            Some(Event { words: msg!("dispute-other-rival", condition = condition, what = first.words), ..first })
        };
        rivals.iter().take(MOST_OTHER_RIVALS).filter_map(parting).collect()
    }

    fn grounds(&self) -> Vec<Paragraph> {
        let Self { dispute, lang, .. } = *self;
        let grounds = grounds::of(dispute, self.drawn, self.questions, self.voice);
        let headed = |heading: Message, lines: Vec<Message>| {
            if lines.is_empty() { lines } else { [vec![heading], lines].concat() }
        };
        let mut small_print = Vec::new();
        if let Some((slot, _)) = dispute.by_default().turns.get(self.place)
            && (slot.reset.is_some() || (!slot.address.is_first() && dispute.turn.is_some()))
        {
            small_print.push(wording::dispute::judged_alone(slot));
        }
        if dispute.by_default().turns.get(self.place).is_some_and(|(slot, _)| slot.turn.is_known_by_tables())
            && self.drawn.iter().any(|outcome| self.steps(outcome).is_some_and(|steps| steps > 0))
        {
            small_print.push(msg!("note-found-moves"));
        }
        small_print.extend(wording::dispute::agreed(dispute, Audience::Page));
        small_print.extend(grounds.small_print);
        let paragraphs = [
            (Tone::Caption, headed(msg!("grounds-choice-heading"), grounds.choices)),
            (Tone::Caption, headed(msg!("grounds-stated-heading"), grounds.stated)),
            (Tone::Caption, headed(msg!("grounds-ours-heading"), grounds.ours)),
            (Tone::Aside, small_print),
            (Tone::Aside, grounds.places),
        ];
        let written = paragraphs.into_iter().filter(|(_, lines)| !lines.is_empty());
        written.map(|(tone, lines)| Paragraph { tone, text: lang.sentences(&lines) }).collect()
    }
}
