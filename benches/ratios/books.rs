//! Books that name the same kind of thing many times.

use std::fs;
use std::path::Path;

use crate::measure::Target::AtMost;
use crate::measure::{memory, race, sizes, times};
use crate::process::{batog, peak_megabytes};

const BLOCK: &str = "Two kill one.\n\n```batog\nposition: R . S R\nturns: [{moves: [a1-b1]}]\n```\n\n";

fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) {
    fs::write(folder.join(name), content).unwrap();
}

/// Gives the page's size.
fn page(folder: &Path, arguments: &str) -> usize {
    assert!(batog(folder, &format!("book {arguments} -o b.html")).status.success());
    fs::metadata(folder.join("b.html")).unwrap().len() as usize
}

fn grows(folder: &Path, what: &str, [large, small]: [&str; 2]) {
    times(&format!("{what}: time"), race(|| page(folder, large), || page(folder, small)), AtMost(12.0));
    let peaks = [large, small].map(|arguments| peak_megabytes(folder, &format!("book {arguments} -o b.html")));
    memory(&format!("{what}: memory"), peaks, AtMost(12.0));
}

pub fn all(folder: &Path) {
    [30, 300, 800, 8000].into_iter().for_each(|count| write(folder, &format!("{count}.md"), BLOCK.repeat(count)));
    grows(folder, "8,000 fenced blocks against 800", ["8000.md", "800.md"]);

    // Noise does not pack, so the file has 2 MB.
    let noise = |x: u32, y: u32| (0..4).fold(x << 10 | y, |bits, _| (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d));
    let photo = image::RgbaImage::from_fn(724, 724, |x, y| noise(x, y).to_le_bytes().into());
    photo.save(folder.join("photo.png")).unwrap();
    [10, 100].into_iter().for_each(|count| write(folder, &format!("{count}.md"), "![](photo.png)\n\n".repeat(count)));
    grows(folder, "a 2 MB image 100 times against 10", ["100.md", "10.md"]);
    sizes("the same: the page against the image", page(folder, "100.md"), 2 << 20, AtMost(1.5));

    let dot = |at: usize| format!(r#"<circle cx="{}" cy="{}" r="2" fill="red"/>"#, at % 40, at / 40);
    let dots: String = (0..1600).map(dot).collect();
    write(folder, "red.svg", format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{dots}</svg>"#));
    write(folder, "serif.ttf", dejavu::serif::regular());
    write(folder, "club.yaml", "{font: serif.ttf, red-piece: red.svg}");
    grows(
        folder,
        "300 figures with a font and artwork against 30",
        ["300.md --theme club.yaml", "30.md --theme club.yaml"],
    );
    let seconds = race(|| page(folder, "300.md --theme club.yaml"), || page(folder, "300.md"));
    times("the same: time against the classic theme", seconds, AtMost(3.0));
}
