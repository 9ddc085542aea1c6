//! Reading a photo, against decoding it.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};

use crate::camera::Table;
use crate::measure::Target::AtMost;
use crate::measure::{memory, race, times};
use crate::process::{batog, peak_megabytes};

const PHONE_QUALITY: u8 = 90;
const LARGEST: (u32, u32) = (16_320, 12_240);

pub fn all(folder: &Path) {
    let row = |row: usize| match row {
        11 | 12 => "R".repeat(13) + &"B".repeat(13),
        15 | 16 => "S".repeat(13) + &"G".repeat(13),
        _ => ".".repeat(26),
    };
    let rows = Vec::from_iter((1..=26).rev().map(row)).join(" ");
    let table = Table { size: (4000, 3000), ..Table::of(&rows) };
    let (photo, file) = (table.photo(), folder.join("table.jpg"));
    let save = |photo: &RgbImage| {
        let encoder = JpegEncoder::new_with_quality(File::create(&file).map(BufWriter::new).unwrap(), PHONE_QUALITY);
        photo.write_with_encoder(encoder).unwrap();
    };
    let command = |table: &Table| {
        let corners = [("a1", 0, 0), ("z1", 25, 0), ("z26", 25, 25), ("a26", 0, 25)]
            .map(|(cell, col, row)| format!("{cell}={}", table.pixel(col, row)));
        format!("photo table.jpg --corners {} --sample red=c12,black=p12,silver=d15,gold=t15", corners.join(";"))
    };
    let run = |arguments: &str| assert!(batog(folder, arguments).status.success());
    save(&photo);
    let seconds = race(|| run(&command(&table)), || image::open(&file).unwrap());
    times("a photo of 12 megapixels: time against decoding it", seconds, AtMost(2.0));

    let (width, height) = LARGEST;
    save(&imageops::resize(&photo, width, height, FilterType::Nearest));
    fs::write(folder.join("a.md"), "![](table.jpg)").unwrap();
    let pixel_megabytes = f64::from(width) * f64::from(height) * 3.0 / f64::from(1 << 20);
    let largest = command(&Table { size: LARGEST, ..table });
    for (what, arguments) in [("read", largest.as_str()), ("in a film", "book a.md -o a.gif")] {
        run(arguments);
        let peaks = [peak_megabytes(folder, arguments), Some(pixel_megabytes)];
        memory(&format!("200 megapixels {what}: memory against its pixels"), peaks, AtMost(1.25));
    }
}
