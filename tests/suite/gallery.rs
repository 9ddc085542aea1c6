//! `out/` is what the scenarios give today. `UPDATE_GALLERY=1 cargo test gallery` makes it anew.

use std::collections::BTreeSet;
use std::fs;

use crate::press::inks;
use crate::support::{Desk, Run, command, files_under, pixels, project};

/// Processors round differently, which moves a soft edge by a shade or, in a GIF, by a palette entry.
const TOLERANCE: u8 = 64;

/// The flags keep `out/` within its size.
fn make() -> Desk {
    let desk = Desk::new();
    for (arguments, output) in [
        ("render scenarios/double-contour-ram.yaml scenarios/twin-rams.yaml scenarios/castle-encirclement.yaml", ""),
        ("render scenarios/double-contour-ram.yaml scenarios/twin-rams.yaml -f gif --lang ru --cell 28", "ru"),
        ("render scenarios/castle-encirclement.yaml -f gif --lang ru --cell 18", "ru"),
        ("render scenarios/example-game.yaml -f gif --cell 14", ""),
        ("book scenarios/rulebook.en.md --motion off", "rulebook.en.html"),
        ("book scenarios/rulebook.ru.md --motion off", "rulebook.ru.html"),
        ("book scenarios/tutorial.en.md --canvas 400x440 --text 13px", "tutorial.en.gif"),
        ("book scenarios/tutorial.ru.md --canvas 400x440 --text 13px", "tutorial.ru.gif"),
        ("dispute scenarios/disputes/flank.yaml", "disputes"),
    ] {
        Run::of(command(&project(""), arguments).arg("-o").arg(desk.path(output))).exits(0);
    }
    desk
}

/// The files of `out/` that the README and the manual show or link.
fn linked() -> BTreeSet<String> {
    let pages = files_under(&project("docs")).into_iter().filter(|file| file.extension().is_some_and(|it| it == "md"));
    let text = String::from_iter(pages.chain([project("README.md")]).map(|page| fs::read_to_string(page).unwrap()));
    let targets = text.split("](").skip(1).filter_map(|rest| rest.split_once(')')).map(|(target, _)| target);
    targets.filter_map(|target| target.trim_start_matches("../").strip_prefix("out/")).map(str::to_owned).collect()
}

fn looks_same(name: &str, new: &[u8], old: &[u8]) -> bool {
    let is_close = |a: &image::RgbaImage, b: &image::RgbaImage| {
        a.dimensions() == b.dimensions() && pixels::unlike(a, b, TOLERANCE) == 0 && pixels::unlike(a, b, 2) < 200
    };
    match name.rsplit('.').next() {
        _ if new == old => true,
        Some("png") => is_close(&pixels::png(new), &pixels::png(old)),
        Some("gif") => {
            let are_close = |((new, _), (old, _))| is_close(&new, &old);
            pixels::delays(new) == pixels::delays(old) && pixels::gif(new).zip(pixels::gif(old)).all(are_close)
        }
        _ => false,
    }
}

#[test]
fn the_gallery_is_fresh_and_small() {
    let (desk, gallery) = (make(), project("out"));
    let linked = linked();
    let names: Vec<String> = desk.names("").into_iter().filter(|name| linked.contains(name)).collect();
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        for name in &names {
            fs::create_dir_all(gallery.join(name).parent().unwrap()).unwrap();
            fs::copy(desk.path(name), gallery.join(name)).unwrap();
        }
    }
    let is_fresh =
        |name: &&String| fs::read(gallery.join(name)).is_ok_and(|old| looks_same(name, &desk.bytes(name), &old));
    let stale: Vec<&String> = names.iter().filter(|name| !is_fresh(name)).collect();
    assert!(stale.is_empty(), "run `UPDATE_GALLERY=1 cargo test gallery`, and look at {stale:?}");
    assert!(linked.iter().map(|name| fs::metadata(gallery.join(name)).unwrap().len()).sum::<u64>() < 12_000_000);
    let ignored = fs::read_to_string(project(".gitignore")).unwrap();
    let kept = ignored.lines().filter_map(|line| line.strip_prefix("!/out/")).filter(|name| !name.ends_with('/'));
    assert_eq!(BTreeSet::from_iter(kept.map(str::to_owned)), linked);
}

/// Sets one of our books as `book.pdf`, and checks that `out/` has it so. Gives its pages' words.
fn pages_of(desk: &Desk, name: &str) -> Vec<String> {
    let (made, kept) = (desk.path("book.pdf"), project(&format!("out/{name}.pdf")));
    assert_eq!(Run::of(command(&project(""), &format!("book scenarios/{name}.md -o")).arg(&made)).exits(0).err, "");
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        fs::copy(&made, &kept).unwrap();
    }
    fs::copy(kept, desk.path("kept.pdf")).unwrap();
    let words = desk.printed("pdftotext book.pdf -");
    assert!(words == desk.printed("pdftotext kept.pdf -"), "run `UPDATE_GALLERY=1 cargo test gallery -- --ignored`");
    words.split_terminator('\u{c}').map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn the_rulebooks_are_fresh_and_end_on_a_quick_reference_after_full_pages() {
    for (name, last) in [("rulebook.en", "Quick reference"), ("rulebook.ru", "Памятка")] {
        let desk = Desk::new();
        let pages = pages_of(&desk, name);
        let last_page = &pages[pages.len() - 1];
        assert!(pages.len() <= 26 && pages[0].trim().is_empty() && last_page.starts_with(last), "{name}");
        desk.printed("pdftoppm -png -r 20 book.pdf page");
        // The answers end where they end.
        for file in desk.names("").into_iter().filter(|file| file.starts_with("page")).take(pages.len() - 2) {
            let page = pixels::png(&desk.bytes(&file));
            let lowest_third = page.rows().skip(page.height() as usize * 2 / 3).take(page.height() as usize / 4);
            assert!(lowest_third.flatten().any(|pixel| pixel.0 != [255; 4]), "{name}, {file}");
        }
    }
}

#[test]
#[ignore = "needs Typst, Poppler and Ghostscript"]
fn the_leaflets_are_fresh_and_have_four_pages_in_black_ink() {
    for name in ["leaflet.en", "leaflet.ru"] {
        let desk = Desk::new();
        assert_eq!(pages_of(&desk, name).len(), 4);
        assert!(inks(&desk, "kept.pdf").iter().all(|page| page[..3] == [0.0; 3] && page[3] > 0.05), "{name}");
    }
}
