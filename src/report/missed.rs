//! A missed chance as a scenario of its own: an exercise, with the real turn as its mistake.

use crate::analysis::review::missed::MissedChance;
use crate::analysis::review::turn::TurnReview;
use crate::rules::turn::dice::{Roll, STEPS_A_PIP};
use crate::rules::turn::record::Orders;
use crate::scenario::Script;
use crate::scenario::write::print::{self, mapping};
use crate::scenario::write::setting;
use crate::wording;
use crate::words::{Lang, msg};

/// `name` stands for a game that has no title.
pub fn exercise(script: &Script, name: &str, review: &TurnReview, chance: &MissedChance) -> String {
    let played = review.played;
    let side = played.record.side;
    let roll = played.slot.turn.orders.roll.unwrap_or(Roll::Number((review.budget / STEPS_A_PIP) as i64));
    let roll = Some(roll);

    let mut answer = print::turn(side, &Orders { roll, ..chance.answer.orders.clone() });
    answer["grade"] = "good".into();

    let mut why_not = vec![msg!("missed-as-played"), wording::review::as_played(review)];
    why_not.extend(review.handed_over().map(|finding| wording::review::finding(review, finding)));
    let task = wording::review::task(chance);
    let mut mistake = print::turn(side, &played.record.orders(roll));
    mistake["ask"] = setting::in_each_language(|lang| {
        let lines = wording::review::house_rule(script.readings.or_defaults()).into_iter().chain([task.clone()]);
        lines.map(|line| lang.sentence(&line)).collect::<Vec<String>>().join("\n")
    });
    mistake["grade"] = "mistake".into();
    mistake["caption"] = setting::in_each_language(|lang| lang.sentences(&why_not));
    mistake["variations"] = vec![mapping([("turns", vec![answer].into())])].into();

    let title = |lang: Lang| {
        let game = script.title.get(lang).unwrap_or(name);
        lang.say(&msg!("missed-title", game = game, turn = played.slot.ordinal))
    };
    let mut keys = vec![("title", setting::in_each_language(title))];
    keys.extend(setting::keys(&review.start, script.readings));
    keys.push(("turns", vec![mistake].into()));
    print::block(&mapping(keys), 0) + "\n"
}
