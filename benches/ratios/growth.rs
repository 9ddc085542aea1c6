//! Jobs at one and ten times the size.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::games::{battle, marching, marked, melee, photographed, steps};
use crate::measure::Target::AtMost;
use crate::measure::{memory, race, report, times};
use crate::process::{batog, peak_megabytes};

pub fn all(folder: &Path) {
    check();
    markdown(folder);
    let write = |name: &str, text: String| fs::write(folder.join(name), text).unwrap();
    let compare = |what: &str, [large, small]: [&str; 2], bound: f64| {
        times(what, race(|| batog(folder, large), || batog(folder, small)), AtMost(bound));
    };
    for turns in [100, 1000] {
        write("game.yaml", marching(turns));
        let Some(peak) = peak_megabytes(folder, "book game.yaml -o book.html") else { continue };
        let page = fs::metadata(folder.join("book.html")).unwrap().len() as f64 / f64::from(1 << 20);
        report(
            &format!("book of {turns} turns: peak memory, MB"),
            peak,
            AtMost((64.0 + 3.0 * page).round()),
            &format!("a page of {page:.1} MB"),
        );
    }

    for count in [30, 300] {
        (0..count).for_each(|copy| {
            write(&format!("rams-{copy}.yaml"), include_str!("../../scenarios/twin-rams.yaml").into())
        });
        let figure = |copy| format!("## Rams {copy}\n\nAs in [](rams-{copy}.yaml).\n\n![](rams-{copy}.yaml)\n\n");
        write(&format!("{count}.md"), (0..count).map(figure).collect());
    }
    compare("page of 300 figures: time against 30", ["book 300.md -o b.html", "book 30.md -o b.html"], 12.0);
    if Command::new("typst").arg("--version").output().is_ok() {
        compare("PDF of 300 figures: time against 30", ["book 300.md -o b.pdf", "book 30.md -o b.pdf"], 12.0);
    }

    write("81.yaml", "{board: 128x128, position: {red: a1:i9}}".into());
    write("784.yaml", "{board: 128x128, position: {red: a1:ab28}}".into());
    let plans = ["plan 784.yaml --side red --occupy ca80:db107", "plan 81.yaml --side red --occupy ca80:ci88"];
    compare("plan for 784 targets: time against 81", plans, 20.0);

    // `check` under `flank: opposite` ends at the search limit, so it takes the time of one limit.
    write("melee.yaml", melee(43));
    write("skirmish.yaml", melee(4));
    let limit = "check melee.yaml --rule flank=opposite";
    compare("dispute of 190 pieces: time in search limits", ["dispute skirmish.yaml", limit], 1.5);
    compare("dispute of 1,900 pieces: time in search limits", ["dispute melee.yaml", limit], 1.5);

    write("200.yaml", photographed(200));
    write("2000.yaml", photographed(2000));
    compare(
        "dispute of 2,000 turns known by tables: time against 200",
        ["dispute 2000.yaml", "dispute 200.yaml"],
        12.0,
    );

    for (kind, count, format, side) in
        [("arrow", 1000, "png", 26), ("arrow", 1000, "gif", 26), ("label", 100, "gif", 26), ("label", 100, "gif", 100)]
    {
        write("few.yaml", marked(kind, count, side));
        write("many.yaml", marked(kind, 10 * count, side));
        let [many, few] = ["many", "few"].map(|name| format!("render {name}.yaml -f {format}"));
        compare(&format!("{} {kind}s, {side}x{side} {format}: time against {count}", 10 * count), [&many, &few], 12.0);
    }

    for (brackets, values) in [(33, 200_000), (33, 2_000_000), (31, 2_000_000)] {
        write("deep.yaml", format!("title: {}{}", "[".repeat(brackets), "a,".repeat(values)));
        if let Some(peak) = peak_megabytes(folder, "check deep.yaml") {
            report(&format!("{values} values in {brackets} brackets: peak memory, MB"), peak, AtMost(100.0), "");
        }
    }

    fs::create_dir(folder.join("ten")).unwrap();
    (0..10).for_each(|number| write(&format!("ten/{number}.yaml"), "position: start".into()));
    let peaks = ["ten", "ten/0.yaml"].map(|path| peak_megabytes(folder, &format!("render {path} -f png --width 9000")));
    memory("ten pictures 9,000 wide: memory against one", peaks, AtMost(1.25));
}

fn check() {
    for (what, large, usual) in [("turns", marching(200), marching(20)), ("pieces", battle(70), battle(7))] {
        let seconds = race(|| steps(&large), || steps(&usual));
        times(&format!("check with ten times the {what}: time"), seconds, AtMost(12.0));
    }
}

/// What a converted or generated text may have by the thousand.
fn markdown(folder: &Path) {
    type Text = fn(usize) -> String;
    fn numbered(count: usize, item: fn(usize) -> String) -> String {
        (0..count).map(item).collect()
    }
    let cases: [(&str, Text); 7] = [
        ("HTML tags in a block", |count| {
            format!("<div>\n{}</div>", numbered(count, |at| format!("<b id={at}>a</b>\n")))
        }),
        ("<br> in a block", |count| format!("<p>\n{}</p>", "a<br>\n".repeat(count))),
        ("HTML tags in a line", |count| format!("Text {}", "<b>a</b> ".repeat(count))),
        ("unclosed tags in a line", |count| format!("Text {}", "<u>a</i> ".repeat(count))),
        ("bare addresses", |count| numbered(count, |at| format!("https://example.org/{at} "))),
        ("footnotes", |count| numbered(count, |at| format!("Text[^{at}]\n\n[^{at}]: Note\n\n"))),
        ("private notes", |count| "Text %% a\n\nb %% <!-- c --> `d`\n\n".repeat(count)),
    ];
    let page = |count: usize| assert!(batog(folder, &format!("book {count}.md -o b.html")).status.success());
    for (what, text) in cases {
        for count in [2_000, 20_000] {
            fs::write(folder.join(format!("{count}.md")), text(count)).unwrap();
        }
        times(&format!("20,000 {what}: time against 2,000"), race(|| page(20_000), || page(2_000)), AtMost(12.0));
    }
}
