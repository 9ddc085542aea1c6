//! A private note reaches no output and takes no public text with it, or else no book is written.

use crate::support::{Desk, text_of};

/// All that a run writes or says, in each kind of book that needs no other program.
fn published(markdown: &str) -> [String; 3] {
    let desk = Desk::new().with("a.md", format!("{markdown}\n\n# A card for the film"));
    [("a.html", "a.html"), ("a.typ", "a.typ"), ("a.gif --canvas 320x180 --speed 1000", "a.srt")].map(
        |(output, file)| {
            let run = desk.batog(&format!("book a.md -o {output}")).exits(0);
            std::fs::read_to_string(desk.path(file)).unwrap_or_default() + &run.words()
        },
    )
}

fn main_of(markdown: &str) -> String {
    let desk = Desk::new().with("a.md", markdown);
    desk.batog("book a.md -o a.html").exits(0);
    desk.text("a.html").split_once("<main>").unwrap().1.split_once("</main>").unwrap().0.to_owned()
}

#[test]
fn every_kind_of_note_goes_and_all_public_words_stay() {
    for markdown in [
        &text_of("tests/data/safety/private-notes.md"),
        "Public `%%` one %%SECRET%% Public `%%`",
        "```\n%% Public\n```\n\n%% SECRET %%\n\nPublic",
        "    Public 5 %% 2\n\n%% SECRET %%\n\nPublic",
        "%% SECRET don`t %% Public `code`\n\n%% SECRET %%",
        "%% SECRET `%%` SECRET %% Public",
        "%% SECRET\n```\nSECRET %%\n\nPublic\n\n%% SECRET %%\n\nPublic `%%`",
        "%%\n```mermaid\n%% SECRET\n```\nSECRET\n%%\n\nPublic",
        "Public \\%% one %% SECRET %% Public",
        "Public <!-- SECRET 50%% --> Public %% SECRET <!-- %% Public",
        "Public <!-- SECRET\n\nSECRET --> Public",
        "<!-- SECRET -- SECRET --->Public",
        "<table><!-- SECRET --><tr><td>Public %% SECRET %%</td></tr></table>",
        "<div a a><!-- SECRET -->Public</div>",
        "---\ntitle: Rules %% SECRET %%\nauthor: Club <!-- SECRET -->\n---\nPublic",
        "%% SECRET %%\n---\ntitle: Rules\n---\nPublic",
        "- Public %% SECRET\n- SECRET %%\n- Public\n\n> Public %% SECRET\n> SECRET %% Public",
        "Public ![%% SECRET %%](red) <b>with a warning</b> <!-- SECRET -->",
        "%% SECRET don`t %% Public %% SECRET won`t %%",
        "```batog\nposition: R S\n%% SECRET %%\ncaption: Public%% SECRET %%<!-- SECRET -->\n# 50%%\n```\n\n%% SECRET %%",
        "%%\nSECRET\n%% Public",
        "Public\r\n\r\n%%\r\nSECRET\r\n\r\n# SECRET\r\n![](SECRET.png)\r\n%%\r\n\r\nPublic",
    ] {
        let outputs = published(markdown);
        assert!(outputs.iter().all(|output| !output.contains("SECRET")), "{markdown}");
        // A figure has its caption in its description too.
        assert!(main_of(markdown).matches("Public").count() >= markdown.matches("Public").count(), "{markdown}");
    }
}

#[test]
fn where_a_notes_end_is_unclear_no_book_is_written() {
    for (markdown, line, advice) in [
        ("Public\n\n%% SECRET", 3, "close it with `%%`"),
        ("Public\n\nPublic <!-- SECRET", 3, "close it with `-->`"),
        ("Public <!— SECRET —>", 1, "close it with `-->`"),
        ("%% SECRET\n\nPublic\n\n%% SECRET\n\nPublic", 5, "another is still open"),
        ("<!-- SECRET\n\nPublic\n\n<!-- SECRET -->", 5, "another is still open"),
        ("Public\n\n\t%% SECRET %%", 3, "this line is indented"),
        ("Public\n\n\tPublic %% SECRET %%", 3, "this line is indented"),
        ("Public\n\n    Public <!-- SECRET -->", 3, "this line is indented"),
        ("%% SECRET `%%` SECRET `%%` SECRET %%", 1, "backticks"),
        ("Public %%SECRET\n\nPublic\n\nPublic %%SECRET", 5, "another is still open"),
        ("Public %% SECRET\n\nPublic %% SECRET %%\n\nPublic %% SECRET", 3, "another is still open"),
        ("Public <!- SECRET ->", 1, "close it with `-->`"),
        ("```\nPublic\n\nPublic %%SECRET%%\n", 4, "backticks"),
        ("D`Artagnan %%SECRET%% and O`Neil", 1, "backticks"),
        ("%% SECRET\n```\nSECRET\n\n%% Public\n\n%%SECRET\n```\nSECRET%%", 1, "backticks"),
        ("%% SECRET\n\nPublic `%%` Public", 1, "backticks"),
        ("Win 100%% of the time, and lose 0%%.", 1, "percentage"),
    ] {
        let desk = Desk::new().with("a.md", markdown);
        for output in ["a.html", "a.typ", "a.pdf", "a.gif", "-"] {
            let run =
                desk.batog(&format!("book a.md -o {output}")).exits(2).says(advice).says(&format!("a.md:{line}:"));
            assert!(run.out.is_empty() && desk.names("") == ["a.md"], "{markdown}");
        }
    }
}

#[test]
fn a_note_leaves_the_paragraphs_lists_and_line_numbers_as_they_were() {
    assert_eq!(main_of("One <!-- a\nb\nc --> two %% d\ne\nf %% three"), main_of("One  two  three"));
    assert_eq!(main_of("One %% a\n\nb %% two"), main_of("One\n\ntwo"));
    assert_eq!(main_of("- One\n\n<!-- a -->\n\n- Two").matches("<ul>").count(), 2);
    let table = |hidden: &str| main_of(&format!("| A |\n|-|\n| 1 |\n{hidden}| 2 |"));
    assert_eq!(table("%%| a |%%\n<!-- | b |\n| c | -->\n"), table(""));
    let desk = Desk::new().with("a.md", "One %% a\nb\nc %% two\n\n%%\nd\n%%\n![](lost.png)");
    desk.batog("book a.md -o a.html").exits(2).says("a.md:8:1").says("| ![](lost.png)");
}

#[test]
fn a_figure_that_becomes_private_leaves_the_folder_for_the_printer() {
    let desk = Desk::copy_of("tests/data/safety").with("a.md", "Text\n\n![](pair.yaml) ![](table.jpg)");
    desk.batog("book a.md -o a.typ").exits(0);
    desk.write("a-figures/mine.svg", "mine");
    desk.write("a.md", "Text\n\n%% ![](pair.yaml) ![](table.jpg) %%");
    desk.batog("book a.md -o a.typ").exits(0);
    assert_eq!(desk.names("a-figures"), [".made-by-batog", "mine.svg"]);
}
