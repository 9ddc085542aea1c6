//! Reading a photo, against decoding it.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;

use crate::camera::Table;
use crate::measure::Target::AtMost;
use crate::measure::{race, times};
use crate::process::batog;

const PHONE_QUALITY: u8 = 90;

pub fn all(folder: &Path) {
    let row = |row: usize| match row {
        11 | 12 => "R".repeat(13) + &"B".repeat(13),
        15 | 16 => "S".repeat(13) + &"G".repeat(13),
        _ => ".".repeat(26),
    };
    let rows = Vec::from_iter((1..=26).rev().map(row)).join(" ");
    let (table, file) = (Table { size: (4000, 3000), ..Table::of(&rows) }, folder.join("table.jpg"));
    let encoder = JpegEncoder::new_with_quality(File::create(&file).map(BufWriter::new).unwrap(), PHONE_QUALITY);
    table.photo().write_with_encoder(encoder).unwrap();
    let corners = [("a1", 0, 0), ("z1", 25, 0), ("z26", 25, 25), ("a26", 0, 25)]
        .map(|(cell, col, row)| format!("{cell}={}", table.pixel(col, row)));
    let command =
        format!("photo table.jpg --corners {} --sample red=c12,black=p12,silver=d15,gold=t15", corners.join(";"));
    let seconds = race(|| assert!(batog(folder, &command).status.success()), || image::open(&file).unwrap());
    times("a photo of 12 megapixels: time against decoding it", seconds, AtMost(2.0));
}
