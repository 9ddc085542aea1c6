//! How a PDF book falls into pages, with no page break or size from its author.

use proptest::prelude::*;

use crate::support::{Desk, pixels, seeded, text_of};

const SENTENCE: &str = "A line of nine pieces pierces a wall, and two that stand beside an enemy kill it. ";
const NARROW: &str = "![](wall-holds.yaml)";

struct Word {
    text: String,
    page: usize,
    /// In points.
    left: f64,
    top: f64,
}

struct Booklet {
    desk: Desk,
    words: Vec<Word>,
    warnings: String,
}

impl Booklet {
    fn of(markdown: &str) -> Self {
        let desk = Desk::copy_of("tests/data/figures").with("a.md", markdown);
        desk.write("game.yaml", text_of("scenarios/example-game.yaml"));
        desk.write("small.yaml", "{board: 5x4, position: {red: a1}}");
        let warnings = desk.batog("book a.md -o a.pdf").exits(0).err;
        let mut words = Vec::new();
        for (page, boxes) in desk.printed("pdftotext -bbox a.pdf -").split("<page ").skip(1).enumerate() {
            for line in boxes.lines().filter(|line| line.contains("<word")) {
                let parts = Vec::from_iter(line.split(['"', '>', '<']));
                let [left, top] = [2, 4].map(|at| parts[at].parse().unwrap());
                words.push(Word { text: parts[10].to_owned(), page: page + 1, left, top });
            }
        }
        Self { desk, words, warnings }
    }

    fn find(&self, start: &str) -> &Word {
        self.words.iter().rfind(|word| word.text.starts_with(start)).unwrap_or_else(|| panic!("no {start}"))
    }

    /// At four pixels a millimetre.
    fn pages(&self) -> Vec<image::RgbaImage> {
        self.desk.printed("pdftoppm -png -r 101.6 a.pdf page");
        let files = self.desk.names("").into_iter().filter(|name| name.starts_with("page"));
        files.map(|name| pixels::png(&self.desk.bytes(&name))).collect()
    }
}

/// The share of an A5 page's text that is empty at its foot. That text is 179 mm tall, and ends 194 mm from the top.
fn gap(page: &image::RgbaImage) -> f64 {
    let last = (0..195 * 4).rfind(|&y| (0..page.width()).any(|x| page[(x, y)].0 != [255; 4])).unwrap();
    (194.0 - f64::from(last) / 4.0) / 179.0
}

/// Of the widest run of the board's colours, in millimetres.
fn board_width(page: &image::RgbaImage) -> f64 {
    let columns =
        Vec::from_iter(page.enumerate_pixels().filter(|(.., it)| it.0 == [0xea, 0xdf, 0xc4, 255]).map(|it| it.0));
    f64::from(columns.iter().max().unwrap() - columns.iter().min().unwrap()) / 4.0
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn a_sentence_is_on_the_page_of_its_figure() {
    let book = Booklet::of(&text_of("tests/data/figures/parted.md"));
    assert_eq!(book.find("picture").page, book.find("double").page);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    #[ignore = "needs Typst and Poppler"]
    fn paragraphs_keep_their_figures_boxes_and_tables_stay_whole_and_pages_are_full(
        blocks in prop::collection::vec((0..9usize, 1..5usize), 30),
    ) {
        let figures = ["eleven.yaml", "wall-holds.yaml", "small.yaml", "opening.yaml", "tray.yaml", "game.yaml?turn=3&crop=auto"];
        let block = |(at, &(kind, length)): (usize, &(usize, usize))| {
            let (text, rows) = (SENTENCE.repeat(length), "| one | two |\n".repeat(7));
            match kind {
                0..6 => format!("First{at}x {text}\n\n![Last{at}x]({})\n\n", figures[kind]),
                6 => format!("> [!note]\n> First{at}x {text}\n>\n> {text} Last{at}x\n\n"),
                7 => format!("| First{at}x | b |\n| - | - |\n{rows}| Last{at}x | d |\n\n"),
                _ => format!("{}\n\n", text.repeat(2)),
            }
        };
        let book = Booklet::of(&String::from_iter(blocks.iter().enumerate().map(block)));
        prop_assert_eq!(&book.warnings, "");
        for (at, _) in blocks.iter().enumerate().filter(|(_, block)| block.0 < 8) {
            prop_assert_eq!(book.find(&format!("First{at}x")).page, book.find(&format!("Last{at}x")).page);
        }
        let gaps = Vec::from_iter(book.pages().iter().map(gap));
        prop_assert!(gaps[..gaps.len() - 1].iter().all(|&gap| gap <= 0.25), "{:?}", gaps);
    }
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn a_small_board_gets_larger_cells_up_to_a_limit_unless_cell_is_set() {
    for (markdown, cells, millimetres) in [
        ("![](small.yaml)", 5.0, 7.0),
        ("![](opening.yaml)", 26.0, 4.0),
        ("---\ncell: 3mm\n---\n![](small.yaml)", 5.0, 3.0),
    ] {
        let cell = board_width(&Booklet::of(markdown).pages()[0]) / cells;
        assert!((cell - millimetres).abs() < 0.15, "{markdown}: {cell}");
    }
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn text_runs_beside_a_narrow_figure_and_paired_captions_are_level() {
    let book = Booklet::of(&format!("Before {SENTENCE}\n\n{NARROW}\n\nAfter {SENTENCE}"));
    let page = &book.pages()[0];
    let row = (book.find("After").top * 101.6 / 72.0) as u32;
    assert!(
        (row..row + 8).any(|y| (page.width() / 2..page.width()).any(|x| page[(x, y)].0 == [0xea, 0xdf, 0xc4, 255]))
    );
    let book = Booklet::of("![Tall](wall-holds.yaml)\n![Low](small.yaml)");
    let (tall, low) = (book.find("Tall"), book.find("Low"));
    assert!((tall.top - low.top).abs() < 0.5 && tall.left + 100.0 < low.left);
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn a_running_head_names_the_book_and_the_chapter() {
    for margin in ["12mm", "5mm"] {
        let text = format!("{}\n\n", SENTENCE.repeat(9)).repeat(6);
        let book =
            Booklet::of(&format!("---\ntitle: Handbook\nmargin: {margin}\n---\n# Walls[^1]\n{text}\n[^1]: Footnote."));
        assert_eq!([book.find("Handbook").page, book.find("Walls").page], [book.words.last().unwrap().page; 2]);
        assert!(book.find("Walls").page > 1 && book.warnings.is_empty());
        assert_eq!(book.words.iter().filter(|word| word.text.contains("Footnote")).count(), 1);
    }
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn a_leaflet_two_lines_too_long_is_warned_of() {
    let leaflet = |lines: usize| {
        let last = "Line.\\\n".repeat(lines - 1);
        Booklet::of(&format!("---\nbleed: 3mm\n---\n{}{last}Line.", "Page.\n\n\\newpage\n\n".repeat(3)))
    };
    let fitting = leaflet(60).words.iter().filter(|word| word.page == 4 && word.text == "Line.").count();
    assert_eq!(leaflet(fitting).warnings, "");
    let warning = Vec::from_iter(leaflet(fitting + 2).warnings.split_whitespace()).join(" ");
    assert!(warning.contains("has 5 pages") && warning.contains("Page 5 holds only about 2 lines"), "{warning}");
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn what_is_longer_than_a_page_is_set_whole_and_in_order() {
    let rows = String::from_iter((0..120).map(|row| format!("| Row{row}x | b |\n")));
    let long = SENTENCE.repeat(70);
    let markdown = format!(
        "| a | b |\n| - | - |\n{rows}\nStart {long} Stop\n\n![Both](game.yaml?turn=2)\n\n> [!tip]\n> {long} Shut\n\n# Alone"
    );
    let book = Booklet::of(&markdown);
    let pages = ["Row0x", "Row119x", "Start", "Stop", "Both", "Shut", "Alone"].map(|word| book.find(word).page);
    assert!(pages.is_sorted() && book.warnings.is_empty(), "{pages:?} {}", book.warnings);
    assert!(book.words.iter().all(|word| word.top < 580.0));
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn long_contents_go_on_to_the_next_page() {
    let book = Booklet::of(&String::from_iter((0..90).map(|number| format!("# Part{number}x\n\nText.\n\n"))));
    let listed = |name: &str| book.words.iter().find(|word| word.text == name).unwrap().page;
    assert!(listed("Part0x") == 1 && listed("Part89x") > 1 && listed("Part89x") < book.find("Part0x").page);
}
