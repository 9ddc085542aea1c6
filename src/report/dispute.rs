//! A dispute told to both players: the answer first.

use super::lines::{Line, Role};
use crate::analysis::dispute::Dispute;
use crate::analysis::remarks;
use crate::analysis::verdicts::{self, Wording};
use crate::rules::Reading;
use crate::scenario::Script;
use crate::words::{Lang, msg, phrases};

const MOST_OUTCOMES: usize = 8;

/// Even plain ones name the readings by their ids, which the players need in order to agree on one in the file.
pub fn lines(script: &Script, dispute: &Dispute, wording: Wording, lang: Lang) -> Vec<Line> {
    let is_plain = wording == Wording::Plain;
    let say = |role: Role, message| role.sentence(&message, lang);
    let later = dispute.turn.filter(|slot| !slot.address.is_first());
    let questions = if dispute.is_illegal_anyway() { 0 } else { dispute.matters.len() };
    let is_long_game = questions > 0 && verdicts::first_difference(dispute).is_some();
    let mut lines: Vec<Line> = verdicts::lead(dispute, wording).into_iter().map(|it| say(Role::Lead, it)).collect();
    lines.extend(later.map(|slot| say(Role::Text, verdicts::judged_alone(&slot))));
    if questions > 1 {
        lines.extend(dispute.matters.iter().flat_map(|&reading| question(dispute, reading, lang)));
        lines.push(say(Role::Text, msg!("dispute-rest-by-default")));
    }
    let shown = &dispute.outcomes[..dispute.outcomes.len().min(MOST_OUTCOMES)];
    for outcome in shown {
        if !dispute.matters.is_empty() {
            let condition = lang.sentence(&verdicts::condition(dispute, &outcome.combinations, Wording::WithIds));
            lines.push(Role::Section.line(format!("{}:", condition.trim_end_matches('.'))));
        }
        let events = verdicts::outcome(dispute, shown, outcome, Wording::WithIds);
        lines.extend(events.into_iter().map(|(_, event)| say(Role::Detail, event)));
        if questions > 1 {
            lines.push(Role::Setting.line(lang.heading(&verdicts::settings(dispute, outcome))));
        }
    }
    let roles = [Role::Section].into_iter().chain(std::iter::repeat(Role::Text));
    lines.extend(roles.zip(verdicts::caveats(dispute, shown)).map(|(role, caveat)| say(role, caveat)));
    let more = dispute.outcomes.len() - shown.len();
    let last_turns = shown.iter().filter_map(|outcome| outcome.turns.last());
    let handful = last_turns.filter_map(|(slot, record)| remarks::annihilated_handful(script, slot, record)).next();
    let goes_back = later.filter(|slot| slot.reset.is_none() && questions > 0);
    let agreed = Reading::ALL.into_iter().filter(|&reading| !script.readings.is_open(reading));
    let agreed: Vec<_> = agreed
        .map(|reading| msg!("setting", reading = reading.id(), value = script.readings.or_defaults().value(reading)))
        .collect();
    let how_to_give_turn = if script.turns.is_empty() { msg!("dispute-add-turn") } else { msg!("dispute-choose-turn") };
    let sections = [
        (
            Role::Section,
            (more > 0).then(|| msg!(if is_plain { "dispute-more-plain" } else { "dispute-more" }, count = more)),
        ),
        (Role::Hint, (!dispute.has_turn()).then_some(how_to_give_turn)),
        (Role::Hint, is_long_game.then(|| msg!("dispute-try-turn"))),
        (Role::Hint, goes_back.map(|slot| msg!("dispute-rules-go-back", turn = slot.previous))),
        (Role::Hint, remarks::skipped_variations(script).filter(|_| dispute.turn.is_none())),
        (Role::Section, handful.map(|count| msg!("note-handful", count = count))),
        (
            Role::Section,
            (!agreed.is_empty())
                .then(|| msg!(if is_plain { "dispute-agreed-plain" } else { "dispute-agreed" }, settings = agreed)),
        ),
        (Role::Section, (!dispute.rests_on.is_empty()).then(|| msg!("dispute-rests-on"))),
    ];
    let sections = sections.into_iter().filter(|(role, _)| !is_plain || *role != Role::Hint);
    lines.extend(sections.filter_map(|(role, message)| Some(say(role, message?))));
    for &rule in &dispute.rests_on {
        let [tags, text] = [phrases::tags(rule), phrases::rule(rule)].map(|part| lang.say(&part));
        lines.push(Role::Item.line(format!("{} ({tags}): {text}", rule.id())));
    }
    lines
}

fn question(dispute: &Dispute, reading: Reading, lang: Lang) -> impl Iterator<Item = Line> {
    let minor =
        if dispute.minor.contains(&reading) { format!(" {}", lang.say(&msg!("dispute-minor"))) } else { String::new() };
    let answer = move |choice: usize| {
        let id = if choice == 0 { "dispute-default-answer" } else { "answer-with-setting" };
        let setting = msg!("setting", reading = reading.id(), value = reading.values()[choice]);
        Role::Choice.line(lang.say(&msg!(id, answer = verdicts::answer(reading, choice), setting = setting)))
    };
    let asked = Role::Detail.line(lang.say(&verdicts::question(reading)) + &minor);
    [asked].into_iter().chain((0..reading.values().len()).map(answer))
}
