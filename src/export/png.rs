//! Lossless PNG. Bands of rows are compressed apart, so a frame pays only for the bands that changed.

use std::io;

use flate2::{Compress, Compression, FlushCompress};
use png::{BitDepth, ColorType, Encoder, PixelDimensions, Unit, chunk};
use rayon::prelude::*;

use super::compositor::{Compositor, Pixel};
use crate::picture::scene::model::Scene;

const BAND_ROWS: usize = 64;
const LEVEL: u32 = 6;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
const LAST_DEFLATE_BLOCK: [u8; 2] = [0x03, 0x00];
const METRES_AN_INCH: f64 = 0.0254;

/// The `Software` that every PNG of ours names.
pub const SOFTWARE: &str = "batog";

#[derive(Default)]
pub struct PngWriter {
    compositor: Compositor,
    /// The colour type in which `bands` were made.
    kind: Option<ColorType>,
    bands: Vec<Band>,
}

#[derive(Clone, Default)]
struct Band {
    /// Of the rows before compression.
    length: usize,
    checksum: u32,
    deflated: Vec<u8>,
}

impl PngWriter {
    pub fn encode(&mut self, scene: &Scene) -> io::Result<Vec<u8>> {
        let repainted = self.compositor.show(scene)?;
        let (width, pixels) = (scene.width as usize, self.compositor.canvas().as_chunks().0);
        let kind = smallest_kind(scene, pixels);
        let is_new_kind = self.kind.replace(kind) != Some(kind);
        self.bands.resize((scene.height as usize).div_ceil(BAND_ROWS), Band::default());
        let is_stale = |band: usize| {
            is_new_kind
                || repainted
                    .iter()
                    .any(|rect| rect.top as usize / BAND_ROWS <= band && band * BAND_ROWS < rect.bottom as usize)
        };
        let bands = self.bands.iter_mut().zip(pixels.chunks(width * BAND_ROWS)).enumerate();
        let stale: Vec<_> = bands.filter(|&(index, _)| is_stale(index)).map(|(_, band)| band).collect();
        stale.into_par_iter().try_for_each_init(
            || Compress::new(Compression::new(LEVEL), false),
            |deflater, (band, pixels)| band.fill(pixels, width, kind, deflater),
        )?;

        let mut checksum = 1;
        let mut data = ZLIB_HEADER.to_vec();
        for band in &self.bands {
            checksum = zlib_rs::adler32::adler32_combine(checksum, band.checksum, band.length as u64);
            data.extend(&band.deflated);
        }
        data.extend(LAST_DEFLATE_BLOCK.into_iter().chain(checksum.to_be_bytes()));

        let mut file = Vec::with_capacity(data.len() + 128);
        let mut encoder = Encoder::new(&mut file, scene.width as u32, scene.height as u32);
        encoder.set_color(kind);
        encoder.set_depth(BitDepth::Eight);
        let dots_a_metre = scene.resolution.map(|paper| (paper.dpi / METRES_AN_INCH).round() as u32);
        encoder.set_pixel_dims(dots_a_metre.map(|dots| PixelDimensions { xppu: dots, yppu: dots, unit: Unit::Meter }));
        encoder.add_text_chunk("Software".to_owned(), SOFTWARE.to_owned())?;
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &data)?;
        writer.finish()?;
        Ok(file)
    }
}

fn smallest_kind(scene: &Scene, pixels: &[Pixel]) -> ColorType {
    if !scene.is_opaque() {
        ColorType::Rgba
    } else if pixels.iter().all(|&[red, green, blue, _]| red == green && green == blue) {
        ColorType::Grayscale
    } else {
        ColorType::Rgb
    }
}

impl Band {
    fn fill(&mut self, pixels: &[Pixel], width: usize, kind: ColorType, deflater: &mut Compress) -> io::Result<()> {
        let row_length = 1 + width * kind.samples();
        // Unfiltered, since flat colours and repeated sprites compress best so.
        let mut rows = vec![0; pixels.len() / width * row_length];
        for (row, pixels) in rows.chunks_mut(row_length).zip(pixels.chunks(width)) {
            match kind {
                ColorType::Grayscale => store(&mut row[1..], pixels, |[grey, ..]| [grey]),
                ColorType::Rgb => store(&mut row[1..], pixels, |[red, green, blue, _]| [red, green, blue]),
                _ => store(&mut row[1..], pixels, straight),
            }
        }
        // A flushed stream ends on a whole byte and leaves the last block to come, so bands can be joined.
        let mut deflated = Vec::with_capacity(rows.len() + rows.len() / 8 + 64);
        deflater.reset();
        deflater.compress_vec(&rows, &mut deflated, FlushCompress::Sync)?;
        *self = Self { length: rows.len(), checksum: zlib_rs::adler32::adler32(1, &rows), deflated: deflated.clone() };
        Ok(())
    }
}

fn store<const N: usize>(row: &mut [u8], pixels: &[Pixel], convert: impl Fn(Pixel) -> [u8; N]) {
    row.as_chunks_mut().0.iter_mut().zip(pixels).for_each(|(stored, &pixel)| *stored = convert(pixel));
}

/// Undoes the multiplication by alpha.
fn straight([red, green, blue, alpha]: Pixel) -> Pixel {
    let opacity = u32::from(alpha.max(1));
    let [red, green, blue] =
        [red, green, blue].map(|channel| ((u32::from(channel) * 255 + opacity / 2) / opacity).min(255) as u8);
    [red, green, blue, alpha]
}
