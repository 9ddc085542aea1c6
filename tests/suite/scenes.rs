//! What an animation shows, and for how long: its sentences, questions, counts and close-ups.

use serde_json::Value;

use crate::support::pixels::{self, Board};
use crate::support::{Desk, piped, project, scenarios_under, strings, text_of};

fn fault(name: &str) -> String {
    text_of(&format!("tests/data/faults/film-{name}.yaml"))
}

/// Each frame's delay and paragraphs, as a book's player gets them.
fn frames(yaml: &str, flags: &str) -> Vec<(u64, Vec<String>)> {
    let page = piped(&format!("book - -o - {flags}"), yaml).exits(0).out;
    let json = page.split_once(r#"id="reel-"#).unwrap().1.split_once('>').unwrap().1.split_once("</script>").unwrap().0;
    let reel: Value = serde_json::from_str(json).unwrap();
    let frame = |frame: &Value| {
        let words = strings(&reel["words"][frame[1].as_u64().unwrap() as usize]);
        (frame[0].as_u64().unwrap(), words[1..].iter().flat_map(|it| it.lines()).map(str::to_owned).collect())
    };
    reel["frames"].as_array().unwrap().iter().map(frame).collect()
}

/// Each showing of a sentence, with how long it lasts.
fn showings(yaml: &str, flags: &str) -> Vec<(String, u64)> {
    let (mut all, mut before) = (Vec::<(String, u64)>::new(), Vec::new());
    for (delay, words) in frames(yaml, flags) {
        all.extend(words.iter().filter(|it| !before.contains(*it)).map(|it| (it.clone(), 0)));
        words.iter().for_each(|it| all.iter_mut().rfind(|(known, _)| known == it).unwrap().1 += delay);
        before = words;
    }
    all
}

fn stills(yaml: &str, flags: &str) -> Vec<String> {
    let desk = Desk::new().with("a.yaml", yaml);
    desk.batog(&format!("render a.yaml -f svg --frames move {flags}")).exits(0);
    desk.names("out/a").iter().map(|name| desk.text(&format!("out/a/{name}"))).collect()
}

#[test]
fn a_turns_caption_does_not_come_back_after_a_moves() {
    let said: Vec<String> = showings(&fault("caption-returns"), "--lang ru").into_iter().map(|(it, _)| it).collect();
    let pairs = ["Фишки b3 и d3 убивают c3.", "Фишки g3 и h2 убивают h3."];
    assert_eq!(said, ["Две фишки убивают одну.", "Можно и углом.", pairs[0], pairs[1], "С доски уходят 2 фишки."]);
}

#[test]
fn every_sentence_stays_for_a_second_and_one_more_for_16_characters() {
    let ours = ["scenarios/lessons", "scenarios/exercises"].into_iter().flat_map(|it| scenarios_under(&project(it)));
    let ours = ours.map(|file| std::fs::read_to_string(file).unwrap());
    let others = [fault("caption-returns"), fault("follow"), fault("what-if"), text_of("scenarios/example-game.yaml")];
    for (yaml, flags) in ours.chain(others).zip(["--lang ru", "--lang en --motion off", "--pace move"].iter().cycle()) {
        for (words, time) in showings(&yaml, flags).into_iter().filter(|(it, _)| !it.contains(['●', '✓', '✗'])) {
            // Each glide is rounded to whole frames.
            let needed = 100 + words.chars().count() as u64 * 100 / 16;
            assert!(time * 20 >= needed * 19, "{flags}: {words} stays {time} of {needed}");
        }
    }
}

#[test]
fn the_first_frame_asks_the_question_and_hold_is_the_time_to_think() {
    for (yaml, first) in [
        (fault("question"), &["Как убить три фишки за один бросок?"][..]),
        (format!("caption: Смотрите.\n{}", fault("question")), &["Смотрите.", "Как убить три фишки за один бросок?"]),
    ] {
        let frames = frames(&yaml, "");
        assert_eq!(frames[0].1, first);
        let countdown = frames.iter().filter(|(_, words)| words.iter().any(|it| it.contains('●')));
        assert!(countdown.clone().all(|(_, words)| words[..first.len()] == *first));
        assert_eq!(countdown.map(|(delay, _)| delay).sum::<u64>(), 1000);
    }
    let length = |hold: &str| frames(&fault("question").replace("10\n", hold), "").iter().map(|it| it.0).sum::<u64>();
    assert_eq!((length("10\n") - length("2.5\n"), length("10\n") - length("0\n")), (750, 500));
    let thumbnail = &stills(&fault("question"), "--canvas 9:16")[0];
    assert!(thumbnail.contains("Как убить") && thumbnail.contains(r#"data-layer="dice""#));
}

#[test]
fn the_status_has_one_size_and_counts_no_steps_where_there_are_none() {
    let stills = stills(&fault("what-if"), "--canvas 16:9 --text 50px --lang ru");
    let sizes = |svg: &String| {
        let document = roxmltree::Document::parse(svg).unwrap();
        let status = document.descendants().find(|node| node.attribute("data-layer") == Some("status")).unwrap();
        let lines = status.children().filter(|line| line.has_attribute("fill") && line.has_attribute("transform"));
        Vec::from_iter(lines.map(|line| line.attribute("transform").unwrap().split("scale").nth(1).unwrap().to_owned()))
    };
    let all: Vec<String> = stills.iter().flat_map(sizes).collect();
    assert!(all.len() > stills.len() && all.iter().all(|size| *size == all[0]), "{all:?}");
    let what_if = stills.iter().find(|svg| svg.contains("Нарушение")).unwrap();
    assert_eq!(pixels::text_of(what_if, "status"), "А если так? Ходят\nсеребристо-золотые\n");
    assert_eq!(pixels::text_of(what_if, "counter"), "");
}

#[test]
fn a_following_view_opens_on_the_whole_set_up_and_ends_close_on_the_castle() {
    let stills = stills(&fault("follow"), "--canvas 16:9 --crop follow");
    let named = |svg: &String| pixels::text_of(svg, "coordinates").lines().map(str::to_owned).collect::<Vec<String>>();
    let (first, last) = (named(&stills[0]), named(&stills[stills.len() - 1]));
    assert!(
        ["2", "25"].iter().all(|row| first.iter().any(|it| it == row)) && first[0].contains(['y', 'z']),
        "{first:?}"
    );
    // The besiegers stand from l23 to o26.
    assert!(last.len() <= 9 && ["23", "26"].iter().all(|row| last.iter().any(|it| it == row)), "{last:?}");
    assert!(['l', 'o'].iter().all(|&col| last[0].contains(col)), "{last:?}");
    let [wide, close] = [0, stills.len() - 1].map(|still| Board::all_in(&stills[still])[0]);
    assert!(wide.height.min(close.height) > 1080 * 2 / 3, "{wide:?} {close:?}");
    assert!(stills.iter().all(|svg| !svg.contains("задана заново")));
}

#[test]
fn only_full_camps_are_called_the_opening() {
    let heading = |yaml: &str| pixels::text_of(&stills(yaml, "")[0], "status");
    assert_eq!(heading("turns: [{moves: [b7-b8]}]"), "Opening position\n");
    assert_eq!(heading("{position: R . S, turns: [{moves: [c1-b1]}]}"), "Silver-gold to move\n");
    assert_eq!(heading("position: R . S"), "The position\n");
}

#[test]
fn a_game_keeps_count_of_its_armies_and_a_single_turn_does_not() {
    let counts = |flags: &str| {
        let stills = stills(&text_of("scenarios/example-game.yaml"), &format!("--hide variations {flags}"));
        let digits = |svg: &String| pixels::text_of(svg, "headings").replace(|c: char| !c.is_ascii_digit(), "");
        let mut counts: Vec<String> = stills.iter().map(digits).collect();
        counts.dedup();
        counts
    };
    // The first two turns remove five and seven.
    assert_eq!(counts("--turns 1-2"), ["7272", "7267", "6567"]);
    assert_eq!(counts("--turns 1"), [""]);
}

#[test]
fn many_kills_are_marked_one_after_another() {
    const KILL: [u8; 4] = [0xc2, 0x18, 0x5b, 255];
    let yaml = "{position: RSR.RSR.RSR.RSR.RSR.S, turns: [{side: red}]}";
    let gif = piped("render - -f gif -o - --cell 30 --bare --coordinates off", yaml).exits(0).bytes;
    let marked = |(image, _): (image::RgbaImage, u32)| {
        let columns = image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == KILL).map(|(x, ..)| x / 120);
        columns.collect::<std::collections::BTreeSet<u32>>().len()
    };
    let mut counts: Vec<usize> = pixels::gif(&gif).map(marked).collect();
    counts.dedup();
    assert_eq!(counts[..6], [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_turns_marks_outlast_the_strike_unless_it_outdates_them() {
    let last = |more: &str| {
        let marks = "marks: [{label: c2, text: the victim}, {label: g1, text: the gap}]";
        let yaml =
            format!("{{board: 9x5, position: {{red: b2 d2, silver: c2 i5}}, turns: [{{side: red, {marks}{more}}}]}}");
        pixels::text_of(stills(&yaml, "").last().unwrap(), "labels")
    };
    assert_eq!(last(""), "the gap\n");
    assert_eq!(last(", result: {marks: [{label: g4, text: afterwards}]}"), "afterwards\n");
}

#[test]
fn a_label_on_a_gap_comes_when_the_gap_opens() {
    let yaml = "{board: 9x7, position: {red: c4:g4 a1}, turns: [{moves: [a1-b1, e4-e5-d5], marks: [{label: e4, text: the gap}]}]}";
    let labels = Vec::from_iter(stills(yaml, "").iter().map(|svg| pixels::text_of(svg, "labels")));
    assert_eq!(labels, ["", "", "the gap\n"]);
}

#[test]
fn kills_that_come_one_after_another_are_brisk() {
    let pairs = |count: usize| {
        let yaml = format!("position: {}\nturns: [{{side: red, moves: []}}]\n", vec!["R S R ."; count].join(" "));
        frames(&yaml, "--motion off --crop none").iter().map(|frame| frame.0).sum::<u64>()
    };
    // Each takes under half a second. Only a lone group is held for longer.
    assert_eq!(pairs(7) - pairs(6), 48);
}
