//! `out/` is what the scenarios give today. `UPDATE_GALLERY=1 cargo test gallery` makes it anew.

use std::fs;

use crate::press::inks;
use crate::support::{Desk, Run, command, files_under, pixels, project};

/// Processors round differently, which moves a soft edge by a shade or, in a GIF, by a palette entry.
const TOLERANCE: u8 = 64;

fn make() -> Desk {
    let desk = Desk::new();
    for (arguments, output) in [
        ("render scenarios", ""),
        ("book scenarios/rulebook.en.md", "rulebook.en.html"),
        ("book scenarios/rulebook.ru.md", "rulebook.ru.html"),
        ("book scenarios/tutorial.en.md --canvas 640x360", "tutorial.en.gif"),
        ("book scenarios/tutorial.ru.md --canvas 640x360", "tutorial.ru.gif"),
        ("dispute scenarios/disputes/flank.yaml", "disputes"),
    ] {
        Run::of(command(&project(""), arguments).arg("-o").arg(desk.path(output))).exits(0);
    }
    desk
}

/// The rulebook already has its figures as vectors and animations, a dispute needs one still, and a lesson only its
/// animation. `.gitignore` agrees.
fn is_kept(name: &str) -> bool {
    match name.split_once('/') {
        Some(("disputes" | "rulebook", file)) => file.ends_with(".png"),
        Some(("exercises", file)) => !file.ends_with(".svg"),
        Some(("lessons", file)) => file.ends_with(".gif"),
        _ => !name.ends_with(".srt") && name != ".made-by-batog",
    }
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
    let names: Vec<String> = desk.names("").into_iter().filter(|name| is_kept(name)).collect();
    // A user's own pictures land in `out/` too, so only the gallery's subfolders are searched for strays.
    let strays = || {
        let folders = ["disputes", "exercises", "lessons", "rulebook"].map(|folder| gallery.join(folder));
        let files = folders.into_iter().filter(|folder| folder.exists()).flat_map(|folder| files_under(&folder));
        files.filter(|file| !desk.path("").join(file.strip_prefix(&gallery).unwrap()).exists()).collect::<Vec<_>>()
    };
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        strays().iter().for_each(|file| fs::remove_file(file).unwrap());
        for name in &names {
            fs::create_dir_all(gallery.join(name).parent().unwrap()).unwrap();
            fs::copy(desk.path(name), gallery.join(name)).unwrap();
        }
    }
    let is_fresh =
        |name: &&String| fs::read(gallery.join(name)).is_ok_and(|old| looks_same(name, &desk.bytes(name), &old));
    let stale: Vec<&String> = names.iter().filter(|name| !is_fresh(name)).collect();
    assert!(stale.is_empty(), "run `UPDATE_GALLERY=1 cargo test gallery`, and look at {stale:?}");
    assert!(strays().is_empty(), "no scenario makes {:?}", strays());
    let without_films = names.iter().filter(|name| !name.starts_with("tutorial."));
    assert!(without_films.map(|name| desk.bytes(name).len()).sum::<usize>() < 9_000_000);
    let others =
        ["batog.html", "rulebook.en.pdf", "rulebook.ru.pdf", "leaflet.en.pdf", "leaflet.ru.pdf"].map(str::to_owned);
    assert!(
        names.iter().chain(&others).map(|name| fs::metadata(gallery.join(name)).unwrap().len()).sum::<u64>()
            < 15_000_000
    );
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
fn the_rulebooks_are_fresh_and_end_on_a_quick_reference_within_20_full_pages() {
    for (name, last) in [("rulebook.en", "Quick reference"), ("rulebook.ru", "Памятка")] {
        let desk = Desk::new();
        let pages = pages_of(&desk, name);
        assert!(
            (16..=20).contains(&pages.len()) && pages[0].trim().is_empty() && pages[pages.len() - 1].starts_with(last),
            "{name}"
        );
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
