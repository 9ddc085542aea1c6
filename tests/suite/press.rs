//! A book on paper: its layout, its fonts and its inks.

use crate::markdown::desk;
use crate::support::{Desk, pixels, text_of};

const LEAFLET: &str = "---\ntheme: print\nbleed: 3mm\ncontents: false\n---\n# Rams\nText ![](gold) [link](https://example.org)[^1]\n\n\
    ![](marked.yaml)\n\n> [!tip]\n> ~~Box~~ <u>words</u> `code`\n\n- [x] done\n\n---\n\n| a |\n| - |\n| ![](twin.yaml?bare) |\n\n[^1]: Note.\n";
const BLUE_SQUARE: &str =
    r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z" fill="#00f"/></svg>"##;

fn pages(desk: &Desk, arguments: &str) -> Vec<String> {
    desk.batog(&format!("book {arguments} -o a.pdf")).exits(0);
    let text = desk.printed("pdftotext -layout a.pdf -");
    text.split_terminator('\u{c}').map(|page| Vec::from_iter(page.split_whitespace()).join(" ")).collect()
}

/// At 100 pixels an inch, with the bleed.
fn drawn(desk: &Desk, page: usize) -> image::RgbaImage {
    desk.printed(&format!("pdftoppm -png -r 100 -singlefile -f {page} a.pdf page"));
    pixels::png(&desk.bytes("page.png"))
}

/// Each page's cyan, magenta, yellow and black.
pub fn inks(desk: &Desk, pdf: &str) -> Vec<Vec<f64>> {
    let report = desk.printed(&format!("gs -q -o - -sDEVICE=inkcov {pdf}"));
    report.lines().map(|line| line.split_whitespace().take(4).map(|ink| ink.parse().unwrap()).collect()).collect()
}

#[test]
#[ignore = "needs Typst, Poppler and Ghostscript"]
fn a_print_leaflet_with_a_bleed_has_its_boxes_four_pages_and_only_black_ink() {
    let marks = "marks: [{circle: a1, colour: red}, {area: b1:c2}, {label: h2, text: here}, {contour: silver-gold}]\n";
    let desk = desk().with("a.md", LEAFLET).with("marked.yaml", text_of("tests/data/books/twin.yaml") + marks);
    assert_eq!(pages(&desk, "a.md").len(), 4);
    let boxes = Vec::from_iter(desk.printed("pdfinfo -box a.pdf").split_whitespace()).join(" ");
    // 3 mm are 8.50 points, and A5 is 419.53 by 595.28.
    assert!(boxes.contains("BleedBox: 0.00 0.00 436.54 612.28") && boxes.contains("TrimBox: 8.50 8.50 428.03 603.78"));
    let inks = inks(&desk, "a.pdf");
    assert!(inks.iter().all(|page| page[..3] == [0.0; 3]) && inks[0][3] > 0.02, "{inks:?}");
}

#[test]
#[ignore = "needs Typst, Poppler and Ghostscript"]
fn in_a_coloured_book_the_text_is_black_ink_and_a_photo_in_a_black_one_is_told() {
    let desk = desk().with("a.md", "---\nbleed: 3mm\ncontents: false\n---\nOne\n\n\\newpage\n\nTwo **words**");
    pages(&desk, "a.md");
    assert!(matches!(inks(&desk, "a.pdf")[1][..], [0.0, 0.0, 0.0, black] if black > 0.0));
    desk.write("a.md", "---\nbleed: 3mm\ntheme: print\n---\n![](media/rId11.png)");
    desk.batog("book a.md -o a.pdf").exits(0).says("rId11.png stays in RGB");
    desk.write("a.md", "---\nbleed: 3mm\ntheme: print\n---\n![](twin.yaml?theme=classic)");
    desk.batog("book a.md -o a.pdf").exits(0).says("coloured theme of its own");
}

#[test]
#[ignore = "needs Typst, Poppler and Ghostscript"]
fn grey_photos_are_black_ink_and_keep_their_size() {
    let desk = Desk::new().with("a.md", "---\nbleed: 3mm\ntheme: print\ncover: a.jpg\n---\n![Hall](b.png)");
    image::RgbImage::from_fn(154, 216, |x, _| [x as u8; 3].into()).save(desk.path("a.jpg")).unwrap();
    // Its right half is clear, and a pixel is a point.
    image::RgbaImage::from_fn(144, 72, |x, _| [90, 90, 90, if x < 72 { 255 } else { 0 }].into())
        .save(desk.path("b.png"))
        .unwrap();
    assert_eq!(desk.batog("book a.md -o a.pdf").exits(0).err, "");
    let inks = inks(&desk, "a.pdf");
    assert!(inks.iter().all(|page| page[..3] == [0.0; 3]) && inks[0][3] > 0.9, "{inks:?}");
    assert!(drawn(&desk, 2).pixels().filter(|pixel| (70..140).contains(&pixel[0])).count().abs_diff(10_000) < 600);
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn the_cover_is_page_one_and_it_and_the_paper_run_into_the_bleed() {
    let desk = desk();
    desk.write("a.md", desk.text("leaflet.md").replacen("lang", "bleed: 3mm\nlang", 1));
    let pages = pages(&desk, "a.md");
    assert!(pages[1].contains("Текст.") && pages[2].starts_with("Памятка") && !pages[2].contains("Рис"), "{pages:?}");
    for (page, colour) in [(1, [0x5a, 0x10, 0x20, 255]), (2, [0xf5, 0xe0, 0xa0, 255]), (4, [0xf5, 0xe0, 0xa0, 255])] {
        let page = drawn(&desk, page);
        assert_eq!([page[(1, 1)].0, page[(page.width() - 3, page.height() - 3)].0], [colour; 2]);
    }
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn an_image_has_the_size_and_the_text_the_margin_that_is_asked() {
    let text = "---\nmargin: 1in\ncontents: false\n---\n![](square.svg?width=0.5in)";
    let desk = Desk::new().with("a.md", text).with("square.svg", BLUE_SQUARE);
    pages(&desk, "a.md");
    let page = drawn(&desk, 1);
    let blue = Vec::from_iter(page.enumerate_pixels().filter(|(.., it)| it.0 == [0, 0, 255, 255]).map(|(x, ..)| x));
    assert!(blue[0].abs_diff(100) <= 1 && blue[blue.len() - 1].abs_diff(149) <= 1, "{blue:?}");
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn breaks_notes_and_figures_stand_where_they_belong() {
    let desk = desk();
    let broken = pages(&desk, "page-break.md");
    assert!(broken.len() == 2 && broken[0].contains("first page") && broken[1].starts_with("Two"), "{broken:?}");
    desk.write("a.md", desk.text("footnotes.md") + "\nThe end.");
    let noted = &pages(&desk, "a.md")[0];
    let places =
        ["line1,", "corner2,3.", "The end.", "1One cell", "2The note written as two", "3The note written as one"];
    let noted = noted.replace(" One", "One").replace(" The note", "The note");
    assert!(places.map(|words| noted.find(words).unwrap_or_else(|| panic!("{words}: {noted}"))).is_sorted());
    let text = pages(&desk, "float.md").join(" ");
    let places = ["Рис. 1.", "Двойной Контур", "Рис. 2.", "Замок"];
    assert!(places.map(|words| text.rfind(words).expect(words)).is_sorted());
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn no_cell_of_a_wide_table_overprints_the_next() {
    let desk = desk();
    pages(&desk, "wide-table.md");
    let words = desk.printed("pdftotext -bbox a.pdf -");
    let edges = |line: &str| Vec::from_iter(line.split('"').filter_map(|part| part.parse::<f64>().ok()));
    let boxes = Vec::from_iter(words.lines().filter(|line| line.contains("<word")).map(edges));
    assert!(boxes.len() > 20 && words.contains(">Серебристые<") && boxes.iter().all(|it| it[2] < 384.0));
    for (at, a) in boxes.iter().enumerate() {
        assert!(!boxes[..at].iter().any(|b| (a[1] - b[1]).abs() < 2.0 && a[0] < b[2] && b[0] < a[2]), "{a:?}");
    }
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn a_figure_has_its_description_for_a_screen_reader() {
    for front in ["", "---\nbleed: 3mm\n---\n"] {
        let desk = desk().with("a.md", format!("{front}![](twin.yaml)"));
        pages(&desk, "a.md");
        let told = desk.printed("pdfinfo -struct a.pdf");
        assert!(told.contains("Figure"), "{told}");
        assert!(desk.printed("qpdf --json a.pdf").lines().any(|line| line.contains("/Alt") && line.contains("d11")));
    }
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn a_themes_font_sets_the_text_in_all_its_faces_or_the_missing_one_is_named() {
    let desk = Desk::new()
        .with("a.md", "---\ntheme: a.theme.yaml\n---\n# Head\nPlain, **bold** and *slanted*.")
        .with("plain.ttf", dejavu::sans_condensed::regular())
        .with("bold.ttf", dejavu::sans_condensed::bold())
        .with("slanted.ttf", dejavu::sans_condensed::oblique())
        .with("a.theme.yaml", "font: plain.ttf\nfont-bold: bold.ttf\nfont-italic: slanted.ttf\nheading: \"#aa0055\"");
    assert_eq!(desk.batog("book a.md -o a.pdf").exits(0).err, "");
    let fonts = desk.printed("pdffonts a.pdf");
    let faces = ["Condensed ", "Condensed-Bold", "Condensed-Oblique"];
    assert!(faces.iter().all(|face| fonts.replace("-Identity-H", "").contains(face)), "{fonts}");
    assert!(!fonts.contains("Libertinus") && drawn(&desk, 1).pixels().any(|pixel| pixel.0 == [0xaa, 0, 0x55, 255]));
    desk.write("b.md", desk.text("a.md") + " ***Both***");
    desk.batog("book b.md -o b.typ").exits(0).says("only italic");
    desk.write("a.theme.yaml", "font: plain.ttf");
    desk.batog("book a.md -o a.pdf").exits(0).says("`font-bold`").says("`font-italic`");
}

#[test]
fn russian_prepositions_keep_to_the_next_word() {
    let desk = Desk::new().with("a.md", "---\nlang: ru\n---\nНе на 12-й. Таран в ряд и с **краю** — бьёт");
    desk.batog("book a.md -o a.typ").exits(0);
    assert!(desk.text("a.typ").contains("Не~на~12\\-\u{2060}й. Таран в~ряд и~с~#strong[краю];~— бьёт"));
}

#[test]
fn a_castle_of_the_users_is_drawn_for_its_side() {
    let desk = Desk::new().with("a.yaml", "position: start").with("keep.svg", BLUE_SQUARE);
    desk.write("a.theme.yaml", "silver-gold-castle: keep.svg");
    desk.batog("render a.yaml -f png --theme a.theme.yaml --cell 20 --bare").exits(0);
    let picture = pixels::png(&desk.bytes("out/a.png"));
    let rows = Vec::from_iter(picture.enumerate_pixels().filter(|(.., it)| it.0 == [0, 0, 255, 255]).map(|it| it.1));
    assert!((1100..=1600).contains(&rows.len()) && rows.iter().all(|&y| y < picture.height() / 4), "{}", rows.len());
}
