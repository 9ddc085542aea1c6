//! `out/` is what the scenarios give today. `UPDATE_GALLERY=1 cargo test gallery` makes it anew.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{Desk, Run, command, files_under, pixels, project};

/// Processors round differently, which moves a soft edge by a shade or, in a GIF, by a palette entry.
const TOLERANCE: u8 = 64;

fn make() -> Desk {
    let desk = Desk::new();
    for (arguments, output) in [
        ("render scenarios", ""),
        ("book scenarios/rulebook.en.md", "rulebook.en.html"),
        ("book scenarios/rulebook.ru.md", "rulebook.ru.html"),
        ("dispute scenarios/disputes/flank.yaml", "disputes"),
    ] {
        Run::of(command(&project(""), arguments).arg("-o").arg(desk.path(output))).exits(0);
    }
    desk
}

/// The rulebook already has its figures as vectors and animations, and a dispute needs one still. `.gitignore` agrees.
fn is_kept(name: &str) -> bool {
    match name.split_once('/') {
        Some(("disputes" | "rulebook", file)) => file.ends_with(".png"),
        Some(("exercises" | "lessons", file)) => !file.ends_with(".svg"),
        _ => true,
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
    assert!(names.iter().map(|name| desk.bytes(name).len()).sum::<usize>() < 8_500_000);
    let others = ["batog.html", "rulebook.en.pdf", "rulebook.ru.pdf"].map(str::to_owned);
    assert!(
        names.iter().chain(&others).map(|name| fs::metadata(gallery.join(name)).unwrap().len()).sum::<u64>()
            < 15_000_000
    );
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn the_rulebooks_are_fresh_and_no_page_is_half_empty() {
    let (desk, words) =
        (Desk::new(), |pdf: PathBuf| Command::new("pdftotext").arg(pdf).arg("-").output().unwrap().stdout);
    for lang in ["en", "ru"] {
        let (made, kept) = (desk.path("book.pdf"), project(&format!("out/rulebook.{lang}.pdf")));
        Run::of(command(&project(""), &format!("book scenarios/rulebook.{lang}.md -o")).arg(&made)).exits(0);
        if std::env::var_os("UPDATE_GALLERY").is_some() {
            fs::copy(&made, &kept).unwrap();
        }
        assert!(words(made.clone()) == words(kept), "run `UPDATE_GALLERY=1 cargo test gallery -- --ignored`");
        Command::new("pdftoppm").args(["-png", "-r", "20"]).arg(made).arg(desk.path(lang)).status().unwrap();
        let pages: Vec<String> = desk.names("").into_iter().filter(|name| name.starts_with(lang)).collect();
        let is_half_empty = |name: &&String| {
            let page = pixels::png(&desk.bytes(name));
            let lower_half = page.rows().skip(page.height() as usize / 2).take(page.height() as usize * 2 / 5);
            lower_half.flatten().all(|pixel| pixel.0 == [255; 4])
        };
        // The text's last page and the answers' may be.
        assert!(pages.len() > 15 && pages.iter().filter(is_half_empty).count() <= 2, "{lang}");
    }
}
