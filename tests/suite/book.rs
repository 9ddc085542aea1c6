//! `book`.

use std::process::Command;

use crate::support::browser::chromium;
use crate::support::pixels;
use crate::support::{Desk, text_of};

fn desk() -> Desk {
    let markup = r#"{title: "</title><script>alert(1)</script>", position: R . S, turns: [{moves: [a1-b1], caption: "</script><img src=x>"}]}"#;
    Desk::new()
        .with("1.yaml", text_of("scenarios/twin-rams.yaml"))
        .with("2.yaml", markup)
        .with("game.yaml", text_of("scenarios/example-game.yaml"))
}

fn page(desk: &Desk, arguments: &str) -> String {
    desk.batog(&format!("book {arguments} -o book.html")).exits(0);
    desk.text("book.html")
}

#[test]
fn the_page_has_contents_figures_and_captions_and_needs_nothing_else() {
    let page = page(&desk(), "1.yaml 2.yaml --lang ru");
    assert!(page.contains(r#"<html lang="ru">"#) && page.contains("Фишка между ними зажата"));
    assert_eq!([page.matches("<li>").count(), page.matches("<figure>").count()], [2, 2]);
    assert!(page.split("href=\"").skip(1).all(|target| target.starts_with('#') || target.starts_with("data:")));
    assert!(!page.contains(" src=\"") && !page.contains("url("));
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
fn the_player_works_in_a_browser_at_phone_and_desktop_width() {
    let desk = desk();
    let script = format!("<script>{}</script></body>", include_str!("player.js"));
    desk.write("driven.html", page(&desk, "1.yaml 2.yaml game.yaml").replace("</body>", &script));
    for width in [360, 1280] {
        // A window cannot be as narrow as a phone, but a frame can.
        let host = format!(
            "<iframe src=driven.html width={width} height=700></iframe>\
             <script>onmessage = (event) => document.body.textContent = event.data</script>"
        );
        desk.write("host.html", host);
        let result = chromium(&desk, "host.html", &["--virtual-time-budget=200000", "--dump-dom"]);
        assert!(result.contains("<body>all is well"), "{width}: {result}");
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
