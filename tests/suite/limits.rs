//! Past a limit, a short refusal names it; at the limit, the file is read.

use crate::support::piped;

fn refused(yaml: &str, limit: &str) {
    let run = piped("check -", yaml).exits(2).says("limit").says(limit);
    assert!(run.out.len() + run.err.len() < 1000, "{}", run.err);
}

#[test]
fn a_file_of_four_megabytes() {
    let padded = |bytes: usize| format!("title: x\n#{}", " ".repeat(bytes - 10));
    piped("check -", padded(4 << 20)).exits(0);
    refused(&padded((4 << 20) + 1), "4 MB");
}

#[test]
fn nesting_32_deep() {
    refused(&format!("turns: {}", "[".repeat(100_000)), "32");
    refused(&format!("title: {}{}", "[".repeat(33), "a,".repeat(2_000_000)), "32");
    refused(&format!("turns:\n{}x", "- ".repeat(100_000)), "32");
}

#[test]
fn a_million_values_with_aliases_expanded() {
    let thousand = |item: &str| vec![item; 1001].join(", ");
    refused(&format!("marks: [&m {{circle: [{}]}}, {}]", thousand("a1"), thousand("*m")), "1,000,000");
    refused(&format!("marks: [{{circle: [{}]}}]", "a1,".repeat(1_000_000)), "1,000,000");
}

#[test]
fn a_board_of_128_a_side() {
    piped("check -", "{board: {size: 128x128}, position: {red: dx128}}").exits(0);
    refused("board: {size: 129x3}", "128");
    refused("board: {size: 3x99999999999999999999999}", "128");
    refused(&format!("position: {}", ".".repeat(1 << 20)), "128");
}

#[test]
fn two_thousand_pieces() {
    piped("check -", "{board: {size: 20x101}, position: {red: a1:t100}}").exits(0);
    refused("{board: {size: 20x101}, position: {red: a1:t100, gold: a101}}", "2,000");
}

#[test]
fn ten_thousand_turns() {
    let game = |turns: usize| format!("turns:\n- side: red\n{}", "- pass: true\n".repeat(turns - 1));
    piped("check -", game(10_000)).exits(0);
    refused(&game(10_001), "10,000");
}

#[test]
fn a_text_of_2000_characters() {
    piped("check -", format!("title: {}", "ж".repeat(2000))).exits(0);
    refused(&format!("title: {}", "ж".repeat(2001)), "2,000");
    refused(&format!("title: {}", "ж".repeat(1 << 20)), "2,000");
}

#[test]
fn a_picture_of_100_megapixels() {
    for flags in
        ["-f png --cell 400", "-f gif --cell 400", "-f svg --width 4000000000px", "-f png --width 900cm --dpi 1200"]
    {
        piped(&format!("render - -o - {flags}"), "position: start").exits(2).says("100 megapixels");
    }
}

#[test]
fn a_long_line_gets_a_short_message() {
    let word = "x".repeat(1 << 20);
    for yaml in [format!("{word}: 1"), format!("position: {{red: {word}}}"), format!("turns: [{{moves: [a1-{word}]}}]")]
    {
        for command in ["check -", "check - --json"] {
            let run = piped(command, &yaml).exits(2);
            assert!(run.out.len() + run.err.len() < 1500, "{}", &run.err[..1000]);
        }
    }
}

#[test]
fn footnotes_past_the_tallest_picture_are_refused_and_never_dropped() {
    let yaml = format!("board: {{size: 3x3}}\nmarks: [&note {{label: a1, text: a note}}{}]", ", *note".repeat(20_000));
    for format in ["svg", "gif"] {
        piped(&format!("render - -f {format} -o -"), &yaml).exits(2).says("65,000 pixels a side");
    }
}
