//! Paints one scene after another on one canvas, only where they differ.

use std::io;

use image::RgbaImage;

use super::sprites::Sprites;
use crate::picture::scene::model::{Body, Rect, Scene};
use crate::picture::scene::rgb::Rgb;

pub type Pixel = [u8; 4];

/// Repainting this many pixels in vain is cheaper than going through the scene once more.
const WASTE_WORTH_A_PASS: i64 = 600;
const MOST_PASSES: usize = 24;

#[derive(Default)]
pub struct Compositor {
    /// Colours are premultiplied by alpha.
    canvas: RgbaImage,
    shown: Option<Scene>,
    sprites: Sprites,
}

impl Compositor {
    pub fn canvas(&self) -> &RgbaImage {
        &self.canvas
    }

    /// One row of a rectangle.
    pub fn row(&self, rect: Rect, y: i32) -> &[Pixel] {
        &self.canvas.as_chunks().0[span(self.canvas.width(), rect, y)]
    }

    fn row_mut(&mut self, rect: Rect, y: i32) -> &mut [Pixel] {
        let span = span(self.canvas.width(), rect, y);
        &mut self.canvas.as_chunks_mut().0[span]
    }

    /// Makes the canvas show `scene`, and gives the rectangles that were repainted.
    pub fn show(&mut self, scene: &Scene) -> io::Result<Vec<Rect>> {
        let dirty = match self.shown.replace(scene.clone()).filter(|shown| shown.rect() == scene.rect()) {
            Some(shown) => {
                let changed =
                    scene.changes_from(&shown).flat_map(|change| change.removed.into_iter().chain(change.added));
                coalesce(
                    changed.filter_map(|(_, item)| item.bounds.overlap(scene.rect())),
                    WASTE_WORTH_A_PASS,
                    MOST_PASSES,
                )
            }
            None => {
                self.canvas = RgbaImage::new(scene.width as u32, scene.height as u32);
                vec![scene.rect()]
            }
        };
        for &rect in &dirty {
            self.repaint(scene, rect)?;
        }
        Ok(dirty)
    }

    fn repaint(&mut self, scene: &Scene, rect: Rect) -> io::Result<()> {
        if !scene.is_opaque() {
            self.fill(rect, [0; 4]);
        }
        for item in scene.items() {
            let Some(part) = item.bounds.overlap(rect) else { continue };
            if let Body::Block(Rgb([red, green, blue])) = item.shape.body {
                self.fill(part, [red, green, blue, u8::MAX]);
                continue;
            }
            let (sprite, place) = self.sprites.get(item, part)?;
            let within = part.moved(-place.left, -place.top);
            for y in part.top..part.bottom {
                let source = &sprite.data().as_chunks().0[span(sprite.width(), within, y - place.top)];
                self.row_mut(part, y).iter_mut().zip(source).for_each(|(under, over)| blend(under, *over));
            }
        }
        Ok(())
    }

    fn fill(&mut self, rect: Rect, pixel: Pixel) {
        for y in rect.top..rect.bottom {
            self.row_mut(rect, y).fill(pixel);
        }
    }
}

/// Where row `y` of a rectangle lies in an image of this width.
pub fn span(width: u32, rect: Rect, y: i32) -> std::ops::Range<usize> {
    let start = y as usize * width as usize + rect.left as usize;
    start..start + rect.width() as usize
}

fn blend(under: &mut Pixel, over: Pixel) {
    match over[3] {
        0 => {}
        u8::MAX => *under = over,
        alpha => {
            for (under, over) in under.iter_mut().zip(over) {
                *under = over.saturating_add(((u32::from(*under) * u32::from(u8::MAX - alpha) + 127) / 255) as u8);
            }
        }
    }
}

/// Covers `rects` with at most `most`, joining two whenever that adds no more than `waste` pixels.
pub fn coalesce(rects: impl Iterator<Item = Rect>, waste: i64, most: usize) -> Vec<Rect> {
    let mut joined: Vec<Rect> = Vec::new();
    for mut rect in rects {
        loop {
            let added = |other: &Rect| other.union(rect).area() - other.area() - rect.area();
            match joined.iter().map(added).enumerate().min_by_key(|&(_, added)| added) {
                Some((nearest, added)) if added <= waste || joined.len() >= most => {
                    rect = rect.union(joined.remove(nearest))
                }
                _ => break,
            }
        }
        joined.push(rect);
    }
    joined
}
