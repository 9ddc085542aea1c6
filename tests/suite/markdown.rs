//! Markdown as people really save it: honoured, or else printed with a warning.

use crate::support::{Desk, Run};

/// Has the books of `tests/data/books`.
pub fn desk() -> Desk {
    Desk::copy_of("tests/data/books")
}

/// The run, and the page from its title to the end of its text.
fn page_of(desk: &Desk, name: &str) -> (Run, String) {
    let run = desk.batog(&format!("book {name} -o a.html")).exits(0);
    let page = desk.text("a.html");
    (run, page.split_once("</defs></svg>").unwrap().1.split_once("</main>").unwrap().0.to_owned())
}

fn typed(text: &str) -> (Run, String) {
    page_of(&desk().with("a.md", text), "a.md")
}

#[track_caller]
fn holds(page: &str, present: &[&str], absent: &[&str]) {
    present.iter().for_each(|part| assert!(page.contains(part), "no {part} in {page:.3000}"));
    absent.iter().for_each(|part| assert!(!page.contains(part), "{part} in {page:.3000}"));
}

#[test]
fn front_matter_prints_the_author_notes_other_programs_keys_and_refuses_a_slip() {
    let (run, page) = page_of(&desk(), "front-matter.md");
    run.says("front-matter.md:5").says("passed over: tags");
    holds(&page, &["The club · 2024-05-01"], &["tags"]);
    holds(&typed("---\nlang: ru-RU\nauthor: [Иванов, Петров]\n---\n# Ход").1, &["Содержание", "Иванов · Петров"], &[]);
    holds(&typed("---\ncontents: false\n---\n# One\n# Two").1, &["Two"], &["<nav", "#contents"]);
    for (line, words) in [("titel: T", "did you mean `title`"), ("bleed: 3", "its unit"), ("margin: 9cm", "at most")] {
        let desk = Desk::new().with("a.md", format!("---\n{line}\n---\nText"));
        desk.batog("book a.md -o a.html").exits(2).says("a.md:2").says(words);
    }
}

#[test]
fn footnotes_are_numbered_as_they_are_named() {
    let page = page_of(&desk(), "footnotes.md").1;
    let places = [">1</a></sup>", ">2</a></sup><sup>,", ">3</a></sup>", "one step", "written as two", "written as one"];
    assert!(places.map(|part| page.find(part).expect(part)).is_sorted());
}

#[test]
fn every_way_to_break_a_page_breaks_it_and_comments_stay_out() {
    let (run, page) = page_of(&desk(), "page-break.md");
    holds(&page, &["red<br />"], &["referee", "newpage", "&lt;"]);
    assert_eq!(run.err, "");
    for mark in [
        "<!-- pagebreak -->",
        "<!-- Page break -->",
        "\\pagebreak",
        "\\newpage{}",
        "<div class=\"page-break\"></div>",
        "<p style='break-before: page'></p>",
    ] {
        for gap in ["\n\n", "\r\n\r\n"] {
            let (run, page) = typed(&["One", mark, "Two"].join(gap));
            assert!(run.err.is_empty() && page.matches(r#"class="page-break""#).count() == 1, "{mark}");
        }
    }
}

#[test]
fn obsidian_gives_what_its_author_sees() {
    let (run, page) = page_of(&desk(), "from-obsidian.md");
    let parts = ["<figure id=\"figure-1\"", "data:image/png", r##"href="#to-one">One</a>."##, "<strong>Mind</strong>"];
    holds(&page, &parts, &["private", "[[", "[!"]);
    assert_eq!(run.err, "");
}

#[test]
fn word_gives_what_its_author_sees_or_a_warning() {
    let (run, page) = page_of(&desk(), "from-word-gfm.md --lang ru");
    holds(&page, &["<u>Подчёркнуто</u>", "width: 50.00mm", "<td>120</td>", "Так в правилах"], &["&lt;"]);
    assert_eq!(run.err, "");
    let (run, page) = page_of(&desk(), "from-word.md");
    run.says("from-word.md:8").says("from-word.md:15").says("pandoc -t gfm").says("`lang: ru`");
    holds(&page, &["» — никогда", "2–12", "width: 50.00mm"], &["width="]);
}

#[test]
fn what_cannot_be_honoured_is_printed_and_told_at_its_line() {
    for (markup, printed, fix) in [
        ("![x](club table.png)", "club table.png", "angle brackets"),
        ("![[lost.png]]", "![[lost.png]]", "give its path"),
        ("See [[Other note]].", "Other note", "link to a heading"),
        ("A ==bright== word", "==bright==", "**bold**"),
        ("A <span style=\"color: red\">red</span> word", "&lt;span", "is HTML"),
        ("<script>alert(1)</script>", "&lt;script&gt;", "is HTML"),
        ("A mark[^lost].", "[^lost]", "add a line"),
        ("A mark^[and its note].", "and its note", "write a footnote"),
        ("A line. ^a1b2", "^a1b2", "another program"),
        ("It is $x^2$ steps", "$x^2$", "another program"),
        ("<table>\n<tr><td><p>One</p></td></tr>\n</table>", "&lt;table&gt;", "one paragraph"),
        ("![](red?width=8mm)", "class=\"piece\"", "as large as the text"),
        ("::: warning", ":::", "pandoc -t gfm"),
        ("![Table](media/rId11.png?wide=5mm)", "alt=\"Table\"", "?width=30mm"),
    ] {
        let (run, page) = typed(&format!("# One\n\n{markup}\n"));
        run.says("a.md:3:").says(fix);
        holds(&page, &[printed], &["<script", "<span style"]);
    }
    assert_eq!(typed("`<b> ==a== %%b%% [[c]]`, 1 < 2, a == b, $5 or $6, \\[^1]").0.err, "");
}

#[test]
fn links_work_as_on_github() {
    let page = page_of(&desk(), "repeated-heading.md").1;
    assert!(page.find(r#"id="to-rams""#).unwrap() < page.find(r#"id="to-example-1""#).unwrap());
    holds(&page, &[r##"href="#to-example-1">the Ram"##], &[]);
    let page = typed("# Rams {#ram}\n[There](#ram), https://example.org/a. Or www.example.org").1;
    let links = [r##""#to-ram">There"##, r#"href="https://example.org/a""#, r#"href="http://www.example.org""#];
    holds(&page, &links, &["{#"]);
}

#[test]
fn a_quick_reference_has_unnumbered_figures_in_cells_and_pieces_in_lines() {
    let table = "| a | b |\n| - | - |\n| ![](red) kills | ![](twin.yaml?bare) |";
    let page = typed(&format!("See [](twin.yaml).\n\n{table}\n\n![Rams](twin.yaml?flip)\n")).1;
    let (inside, after) = page.split_once("<tbody>").unwrap().1.split_once("</table>").unwrap();
    holds(inside, &["<figure", r#"class="piece" role="img" aria-label="red"#], &["Figure "]);
    holds(after, &["Figure 1. Rams."], &[]);
    holds(&page, &[r##"href="#figure-2">Figure 1"##], &[]);
}

#[test]
fn exercises_are_counted_apart_and_named_in_the_case_that_russian_asks() {
    let text = "---\nlang: ru\n---\n![](twin.yaml)\n\nВ [](e.yaml), из [](e.yaml) ([](e.yaml)).\n\n![](e.yaml)\n\n![](double.yaml)";
    let exercise = "{position: R . S . R, turns: [{ask: Как?, moves: [a1-b1, e1-d1]}]}";
    let page = page_of(&desk().with("a.md", text).with("e.yaml", exercise), "a.md").1;
    let parts = ["Рис. 1.", ">задаче 1<", ">задачи 1<", ">задача 1<", "Задача 1.", "Рис. 2.", "Ответ к задаче 1."];
    holds(&page, &parts, &["Рис. 3"]);
}

#[test]
fn an_image_that_is_cut_short_is_named_and_no_book_is_written() {
    let picture = image::RgbImage::from_fn(90, 90, |x, y| [(x * y) as u8, x as u8, y as u8].into());
    for name in ["a.png", "a.jpg", "a.gif", "a.webp", "cover.svg"] {
        let desk = desk().with("a.md", format!("Text\n\n![]({name})"));
        if !name.ends_with("svg") {
            picture.save(desk.path(name)).unwrap();
        }
        desk.batog("book a.md -o whole.html").exits(0);
        desk.write(name, &desk.bytes(name)[..desk.bytes(name).len() * 2 / 3]);
        desk.batog("book a.md -o a.html").exits(2).says("a.md:3").says(&format!("{name} is broken or cut short"));
        assert!(!desk.path("a.html").exists());
    }
}

#[test]
fn a_label_that_becomes_a_footnote_names_its_cell_only_if_something_stands_there() {
    let words = "a label that is far too long to find any room on so small a board as this one is";
    let block =
        format!("```batog\nposition: R . .\nmarks: [{{label: c1, text: {words}}}, {{label: a1, text: {words}}}]\n```");
    holds(&typed(&block).1, &["(a1): a label"], &["(c1)"]);
}

#[test]
fn a_table_loses_nothing_in_silence_and_takes_obsidians_sizes() {
    let (run, page) = typed("| a | b |\n| - | - |\n| ![[media/rId11.png\\|96]] | ![[twin.yaml?bare\\|Twins]] |\n| 1 |");
    holds(&page, &["width: 25.40mm", "<b>Twins.</b>"], &["[["]);
    assert_eq!(run.err, "");
    typed("| a | b |\n| - | - |\n| 1 | 2 | 3:0 |").0.says("a.md:3").says("`3:0` is left out");
    holds(&typed("![The hall|96](media/rId11.png)").1, &["alt=\"The hall\"", "width: 25.40mm"], &[]);
}

#[test]
fn a_box_keeps_its_figure_and_a_book_without_a_title_is_given_none() {
    let page = typed("# Mine\n> [!example]\n> ![Twins](twin.yaml)").1;
    holds(page.split_once("</blockquote>").unwrap().0, &["<strong>Example</strong>", "Figure 1. Twins."], &["<h1"]);
}

#[test]
fn a_footnote_that_is_left_out_takes_its_figures_and_images_with_it() {
    let desk = Desk::copy_of("tests/data/safety");
    for output in ["a.html", "a.typ", "a.pdf"] {
        desk.batog(&format!("book unused-note.md -o {output}"))
            .exits(2)
            .says("no figure shows")
            .says("unused-note.md:2");
    }
    desk.write("a.md", "Text[^1] ![](red)\n\n[^1]: One\n\n[^2]: ![](pair.yaml)[^3]\n\n[^3]: ![](table.jpg)");
    desk.batog("book a.md -o a.typ").exits(0).says("the footnote `2` is left out").says("the footnote `3` is left out");
    assert_eq!(desk.names("a-figures"), [".made-by-batog", "sign-1.svg"]);
}

#[test]
fn endless_footnotes_and_warnings_end_in_a_message() {
    let chain = String::from_iter((0..5000).map(|note| format!("[^{note}]: See[^{}]\n\n", note + 1)));
    desk()
        .with("a.md", format!("Text[^0]\n\n{chain}"))
        .batog("book a.md -o a.typ")
        .exits(2)
        .says("more than 32 footnotes");
    let (run, page) = typed(&format!("Text {}", "<b>bold</b> ".repeat(130)));
    assert_eq!(run.says("30 more places").err.matches("is HTML").count(), 100);
    assert_eq!(page.matches("&lt;b&gt;bold").count(), 130);
}
