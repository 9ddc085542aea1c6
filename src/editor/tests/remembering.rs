//! What the editor remembers, and what it spares itself reading again, changes no response.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::{Editor, Tally, keeping, seeded_runner, send, send_to, tree};

/// A star may begin an alias, so a text with this line is always parsed, read and played whole.
const STAR: &str = "# *\n";

#[test]
fn an_editor_in_use_answers_as_a_new_one_does_that_takes_no_short_cut() {
    let hands = tree::hands().into_iter().chain(keeping::HANDS.map(str::to_owned));
    // A comment would make YAML of JSON.
    let hands: Vec<String> = hands.filter(|hand| !hand.starts_with('{')).collect();
    let change = prop_oneof![tree::action(), keeping::change().prop_map(|(_, change)| change)];
    let step = (any::<Index>(), change, select(&["en", "en", "ru"][..]), prop::bool::weighted(0.2));
    let tally = Tally::default();
    let outcome = seeded_runner(80).run(&(select(hands), prop::collection::vec(step, 1..14)), |(hand, steps)| {
        let star = if hand.contains('\r') { STAR.replace('\n', "\r\n") } else { STAR.to_owned() };
        let mut text = hand;
        for (place, change, lang, is_undone) in steps {
            let listed = send(json!({"op": "view", "text": text}))["turns"].take();
            let turn = &place.get(listed.as_array().unwrap())["address"];
            let apart = &change["apart"];
            let mut request =
                json!({"op": "edit", "lang": lang, "text": text, "turn": turn, "change": change, "apart": apart});
            let mut made = send(request.clone());
            let new = made["text"].as_str().map(str::to_owned);

            request["text"] = format!("{star}{text}").into();
            for key in ["text", "held"] {
                if let Some(written) = made[key].as_str() {
                    made[key] = format!("{star}{written}").into();
                }
            }
            let wanted = send_to(&mut Editor::default(), &request);
            prop_assert!(made == wanted, "{change} in {turn} of\n{text}\n{}\n{}", made["text"], wanted["text"]);

            let Some(new) = new else { continue };
            let view = json!({"op": "view", "lang": lang, "text": new, "turn": made["view"]["turn"]});
            prop_assert!(send(view.clone()) == send_to(&mut Editor::default(), &view), "{change} in {turn} of\n{text}");
            tally.count(&change, &text, &new);
            if !is_undone {
                text = new;
            }
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    tally.assert_at_least(10, "move paint text roll add-mark");
}
