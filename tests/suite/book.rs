//! `book`.

use std::process::Command;

use crate::support::browser::{chromium, first_message};
use crate::support::pixels;
use crate::support::{Desk, Run, text_of};

const RULES: &str = "---
title: Правила клуба
lang: ru
paper: 140x200mm
---
# Таран

Как на [](1.yaml) и [](game.yaml?crop=auto&turn=3). *Раз*(два) <b>три</b> #panic() $x$ @y // z, [выше](#таран).

![Два Тарана](1.yaml)
![Третий ход](game.yaml?turn=3&crop=auto)

| a | b |
| - | - |
| 1. один | ![точка](dot%20.svg) |

## Задача

```batog
position: R . S . R
turns: [{ask: Как убить?, caption: Сойтись., moves: [a1-b1, e1-d1]}]
```
";

fn desk() -> Desk {
    let markup = r#"{title: "</title><script>alert(1)</script>", position: R . S, turns: [{moves: [a1-b1], caption: "</script><img src=x>"}]}"#;
    Desk::new()
        .with("1.yaml", text_of("scenarios/twin-rams.yaml"))
        .with("2.yaml", markup)
        .with("game.yaml", text_of("scenarios/example-game.yaml"))
        .with("dot .svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>"#)
        .with("rules.md", RULES)
}

fn page(desk: &Desk, arguments: &str) -> String {
    desk.batog(&format!("book {arguments} -o book.html")).exits(0);
    desk.text("book.html")
}

#[test]
fn the_page_has_contents_figures_and_captions_and_needs_nothing_else() {
    let page = page(&desk(), "1.yaml 2.yaml --lang ru");
    assert!(page.contains(r#"<html lang="ru">"#) && page.contains("Фишка между ними"));
    assert_eq!(["<li ", "<figure ", r##"href="#contents""##].map(|part| page.matches(part).count()), [2; 3]);
    assert!(page.split("href=\"").skip(1).all(|target| target.starts_with('#') || target.starts_with("data:")));
    assert!(!page.contains(" src=\"") && !page.contains("url("));
}

#[test]
fn markdown_gives_numbered_figures_references_and_a_hidden_answer() {
    let page = page(&desk(), "rules.md");
    for part in [
        "<h1>Правила клуба</h1>",
        r##"href="#figure-1">рис. 1</a> и <a class="reference" href="#figure-2">рис. 2</a>"##,
        "<b>Рис. 2. Третий ход.</b>",
        "<em>Раз</em>(два) &lt;b&gt;три",
        "<td><img src=\"data:image/svg+xml",
    ] {
        assert!(page.contains(part), "{part}");
    }
    let (question, answer) = page.split_once("<details>").unwrap();
    assert!(question.contains("Как убить?") && !question.contains("Сойтись") && answer.contains("Сойтись"));
}

#[test]
fn markdown_as_windows_saves_it_gives_the_same_page() {
    let desk = desk();
    let (clean, typed) =
        (page(&desk, "rules.md"), format!("\u{feff}{}", RULES.replace("# ", "#\u{a0}").replace('\n', "\r\n")));
    desk.write("utf-8.md", &typed);
    desk.write("utf-16.MD", typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert!(page(&desk, "utf-8.md") == clean && page(&desk, "utf-16.MD") == clean);
}

#[test]
fn a_mistake_is_shown_at_its_line_of_the_markdown_and_no_book_is_written() {
    let desk = desk().with("foul.yaml", "{position: R S, turns: [{moves: [a1-b1]}]}");
    for (text, exit, words) in [
        ("![](none.yaml)", 2, "none.yaml"),
        ("![](none.png)", 2, "none.png"),
        ("See [](1.yaml).", 2, "no figure shows"),
        ("[There](#nowhere)", 2, "no heading"),
        ("[There](javascript:alert(1))", 2, "could not follow"),
        ("![](https://example.org/a.png)", 2, "local images"),
        ("![](my game.yaml)", 2, "angle brackets"),
        ("![](1.yaml?trun=1)", 2, "did you mean `turn`"),
        ("![](1.yaml?turn=5)", 2, "turn 5"),
        ("![](1.yaml?crop=a1:z99)", 2, "z99"),
        ("![](foul.yaml)", 1, "breaks a rule"),
    ] {
        desk.write("a.md", format!("---\ntitle: T\n---\n{text}\n"));
        desk.batog("book a.md -o a.html").exits(exit).says("a.md:4:").says(words);
    }
    for text in ["# T\n\n```batog\ntitel: x\n```", "---\ntitle: T\n\npaper: a9\n---"] {
        desk.write("a.md", text);
        desk.batog("book a.md -o a.html").exits(2).says("a.md:4:");
    }
    desk.write("a.md", "");
    desk.batog("book a.md -o a.html").exits(2).says("no text");
    assert!(!desk.path("a.html").exists());
}

#[test]
fn scenarios_keep_every_caption_on_paper() {
    let yaml = "{caption: Alpha, position: R . . S, turns: [{moves: [{move: a1-b1, caption: Beta}]}, \
                {caption: Gamma, moves: [d1-c1], result: {caption: Delta}}, {pass: true}]}";
    let desk = Desk::new().with("a.yaml", yaml);
    desk.batog("book a.yaml -o a.typ").exits(0);
    assert!(["Alpha", "Beta", "Gamma", "Delta"].iter().all(|caption| desk.text("a.typ").contains(caption)));
    assert_eq!(desk.names("a-figures").iter().filter(|name| name.starts_with("figure")).count(), 4);
}

#[test]
fn what_a_booklet_cannot_print_as_asked_is_told() {
    let desk = Desk::new().with("a.md", "城\n\n```batog\nboard: 60x60\nposition: {red: a1}\n```");
    desk.batog("book a.md -o a.typ").exits(0).says("may lack 城").says("Figure 1 is larger than the page");
}

#[test]
fn without_typst_the_message_says_how_to_get_it() {
    let desk = desk().with("a.pdf", "earlier");
    Run::of(desk.command("book rules.md -o a.pdf").env("PATH", "")).exits(2).says("winget install Typst");
    assert_eq!(desk.text("a.pdf"), "earlier");
}

#[test]
fn a_dark_theme_darkens_the_page() {
    assert!(page(&desk(), "2.yaml --theme dark").contains("color-scheme: dark"));
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn the_pdf_has_contents_vector_figures_answers_at_the_back_and_the_words_as_typed() {
    let desk = desk();
    desk.batog("book rules.md -o a.pdf").exits(0);
    let text = desk.printed("pdftotext -layout a.pdf -").split_whitespace().collect::<Vec<&str>>().join(" ");
    let places = [
        "Правила клуба",
        "Содержание",
        "Раз(два) <b>три</b> #panic() $x$ @y // z",
        "1. один",
        "Как убить?",
        "Ответ к задаче 1",
        "Сойтись",
    ]
    .map(|words| text.find(words).unwrap_or_else(|| panic!("{words} is not in {text}")));
    assert!(places.is_sorted());
    assert!(desk.printed("pdfinfo a.pdf").contains("396.85 x 566.9"));
    assert_eq!(desk.printed("pdfimages -list a.pdf").lines().count(), 2);
    assert!(desk.printed("pdffonts a.pdf").lines().skip(2).all(|font| font.contains(" yes yes ")));
    desk.batog("book rules.md -o mine/b.typ").exits(0);
    desk.printed("typst compile mine/b.typ");
    assert_eq!(desk.printed("pdftotext mine/b.pdf -"), desk.printed("pdftotext a.pdf -"));
    desk.batog("book 1.yaml 2.yaml -o c.pdf").exits(0);
    assert!(desk.printed("pdftotext c.pdf -").contains("</script><img src=x>"));
}

#[test]
fn markup_in_texts_stays_text() {
    let page = page(&desk(), "2.yaml");
    assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script>alert") && !page.contains("<img"));
}

#[test]
fn the_example_game_adds_under_a_megabyte() {
    let desk = desk();
    assert!(page(&desk, "1.yaml game.yaml").len() - page(&desk, "1.yaml").len() < 1_000_000);
}

#[test]
fn one_unreadable_file_leaves_the_earlier_page() {
    let desk = desk().with("bad.yaml", "titel: x").with("book.html", "earlier");
    desk.batog("book 1.yaml bad.yaml -o book.html").exits(2);
    assert_eq!(desk.text("book.html"), "earlier");
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_and_its_player_work_on_a_phone_and_a_laptop() {
    let desk = desk();
    let script = format!("<script type=module>{}</script></body>", include_str!("player.js"));
    desk.write("driven.html", page(&desk, "1.yaml 2.yaml game.yaml").replace("</body>", &script));
    for (width, height) in [(375, 667), (1366, 650)] {
        // A window cannot be as narrow as a phone, but a frame can.
        let host = format!(
            "<iframe src=driven.html#play-3-turn-5 width={width} height={height}></iframe>\
             <script>onmessage = (event) => console.log(event.data)</script>"
        );
        desk.write("host.html", host);
        assert_eq!(first_message(&desk, "host.html"), "all is well", "{width}");
    }
}

#[test]
#[ignore = "needs Chromium and rsvg-convert"]
fn an_svg_looks_the_same_in_three_renderers() {
    let desk = desk();
    desk.batog("render 1.yaml -f svg -o .").exits(0);
    let resvg = pixels::drawn_whole(&desk.text("1.svg"));
    let (width, height) = resvg.dimensions();
    chromium(&desk, "1.svg", &["--screenshot=chromium.png", &format!("--window-size={width},{}", height + 300)]);
    let librsvg = Command::new("rsvg-convert").arg(desk.path("1.svg")).output().unwrap().stdout;
    for bytes in [desk.bytes("chromium.png"), librsvg] {
        let drawn = image::imageops::crop_imm(&pixels::png(&bytes), 0, 0, width, height).to_image();
        // They soften edges differently, and agree on all else.
        assert!(pixels::unlike(&drawn, &resvg, 100) < 50);
    }
}

#[test]
fn a_format_that_we_do_not_make_is_refused_and_its_file_left_alone() {
    let desk = desk();
    for name in ["notes.docx", "film.AVI", "notes.txt", "logo.svg"] {
        desk.write(name, "mine");
        desk.batog(&format!("book 1.yaml -o {name}")).exits(2).says(".html, .pdf or .typ");
        assert_eq!(desk.text(name), "mine");
    }
    for (asked, written) in [("a.htm", "a.htm"), ("b.HTML", "b.HTML"), ("plain", "plain"), ("v1.2/", "v1.2/book.html")]
    {
        desk.batog(&format!("book 1.yaml -o {asked}")).exits(0);
        assert!(desk.text(written).starts_with("<!DOCTYPE html>"));
    }
}

#[test]
fn a_typst_source_and_its_figures_are_replaced_only_while_they_are_as_we_wrote_them() {
    let desk = desk().with("a-figures/cover.svg", "mine");
    let contents = || desk.names("").into_iter().map(|name| (desk.bytes(&name), name)).collect::<Vec<_>>();
    desk.batog("book rules.md -o a.typ").exits(0);
    desk.batog("book rules.md -o a.typ --title Second --theme print").exits(0);
    assert!(desk.text("a.typ").contains("Second") && desk.text("a-figures/cover.svg") == "mine");
    for adjusted in ["a.typ", "a-figures/figure-1-1.svg", "a-figures/image-1.svg"] {
        let ours = desk.text(adjusted);
        desk.write(adjusted, format!("{ours} "));
        let before = contents();
        desk.batog("book rules.md -o a.typ").exits(2).says(adjusted);
        assert!(contents() == before);
        desk.write(adjusted, ours);
    }
    desk.write("b-figures/figure-1-1.svg", "mine");
    desk.batog("book rules.md -o b.typ").exits(2).says("b-figures/figure-1-1.svg");
    assert!(!desk.path("b.typ").exists());
}

#[test]
fn an_image_is_embedded_once_however_often_it_is_named() {
    let desk = desk().with("a.md", "![first](dot%20.svg) ![second](./dot%20.svg)\n\n![third](copy.svg)");
    desk.write("copy.svg", desk.bytes("dot .svg"));
    let page = page(&desk, "a.md");
    assert_eq!(page.matches(";base64,").count(), 1);
    assert!(["first", "second", "third"].iter().all(|words| page.contains(&format!("alt=\"{words}\""))));
    desk.batog("book a.md -o a.typ").exits(0);
    assert_eq!(desk.names("a-figures"), [".made-by-batog", "image-1.svg"]);
}

#[test]
fn a_fault_in_a_fenced_block_is_told_at_its_line_in_the_markdown() {
    for (block, code, phrase) in [
        ("title: a\ntitle: b", 2, "a.md:7:1"),
        ("title: a\ntitle: b", 2, "line 6"),
        ("title: a\nturns: [", 2, "a.md:7"),
        ("title: a\n\tposition: R", 2, "a.md:7"),
        ("position: |\n  R . .\n  . X .", 2, "a.md:8"),
        ("position: R . S\nturns: [{moves: [a1-c1]}]", 1, "a.md:7"),
        ("position: R\ntitle: Cut # short", 0, "a.md:7"),
    ] {
        Desk::new()
            .with("a.md", format!("# A\n\nWords.\n\n```batog\n{block}\n```\n"))
            .batog("book a.md -o a.html")
            .exits(code)
            .says(phrase);
    }
}
