//! Paints one scene after another on one canvas, only where they differ.

use std::io;

use image::RgbaImage;

use super::sprites::Sprites;
use crate::picture::scene::model::{Body, Layer, Placed, Rect, Scene};
use crate::picture::scene::rgb::Rgb;

pub type Pixel = [u8; 4];

/// Repainting this many pixels in vain is cheaper than going through the scene once more.
const WASTE_WORTH_A_PASS: i64 = 600;
const MOST_PASSES: usize = 24;
const MOST_LOOSE_LINES: usize = 500;

#[derive(Default)]
pub struct Compositor {
    /// Colours are premultiplied by alpha.
    canvas: RgbaImage,
    shown: Option<Scene>,
    sprites: Sprites,
    /// Very many routes and arrows are painted once on a canvas of their own, not again under every step.
    routes: Option<Box<Compositor>>,
}

impl Compositor {
    pub fn canvas(&self) -> &RgbaImage {
        &self.canvas
    }

    pub fn shown(&self) -> Option<&Scene> {
        self.shown.as_ref()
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
        if self.shown.is_some() {
            self.flatten(scene)?;
        }
        self.show_as_it_is(scene)
    }

    fn show_as_it_is(&mut self, scene: &Scene) -> io::Result<Vec<Rect>> {
        let dirty = match self.shown.replace(scene.clone()).filter(|shown| shown.rect() == scene.rect()) {
            Some(shown) => {
                let changed =
                    scene.changes_from(&shown).flat_map(|change| change.removed.into_iter().chain(change.added));
                coalesce(changed.filter_map(|(_, item)| item.bounds.overlap(scene.rect())))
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
        // The paper need not be painted under the board.
        let paper = &scene.layers[Layer::Paper as usize];
        let covering = paper.iter().rposition(|it| matches!(it.shape.body, Body::Block(_)) && it.bounds.holds(rect));
        self.paint(&paper[covering.unwrap_or(0)..], rect)?;
        for (index, layer) in scene.layers.iter().enumerate().skip(Layer::Paper as usize + 1) {
            match self.routes.as_ref().filter(|_| index == Layer::Routes as usize) {
                Some(flat) => (rect.top..rect.bottom).for_each(|y| {
                    let row = &mut self.canvas.as_chunks_mut().0[span(flat.canvas.width(), rect, y)];
                    row.iter_mut().zip(flat.row(rect, y)).for_each(|(under, over)| blend(under, *over));
                }),
                None => self.paint(layer, rect)?,
            }
        }
        Ok(())
    }

    fn flatten(&mut self, scene: &Scene) -> io::Result<()> {
        let routes = &scene.layers[Layer::Routes as usize];
        if routes.len() <= MOST_LOOSE_LINES {
            self.routes = None;
            return Ok(());
        }
        let mut alone = Scene { width: scene.width, height: scene.height, ..Scene::default() };
        alone.layers[Layer::Routes as usize] = routes.clone();
        self.routes.get_or_insert_default().show_as_it_is(&alone).map(drop)
    }

    fn paint(&mut self, items: &[Placed], rect: Rect) -> io::Result<()> {
        // Most items lie elsewhere, and are passed over without a branch for each of their edges.
        let is_near = |&&Placed { bounds, .. }: &&Placed| {
            (bounds.left < rect.right)
                & (rect.left < bounds.right)
                & (bounds.top < rect.bottom)
                & (rect.top < bounds.bottom)
        };
        for item in items.iter().filter(is_near) {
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

/// Two channels at a time and without a branch, so that the compiler does several pixels at once.
fn blend(under: &mut Pixel, over: Pixel) {
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    let (below, above) = (u32::from_le_bytes(*under), u32::from_le_bytes(over));
    let dimmed = |channels: u32| {
        let product = (channels & EVERY_OTHER) * (255 - (above >> 24)) + 0x0080_0080;
        (product + (product >> 8 & EVERY_OTHER)) >> 8 & EVERY_OTHER
    };
    // No premultiplied channel is above its alpha, so nothing is carried.
    *under = above.wrapping_add(dimmed(below) | dimmed(below >> 8) << 8).to_le_bytes();
}

/// Covers `rects` with a few, joining two wherever that wastes little.
fn coalesce(rects: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut joined: Vec<Rect> = Vec::new();
    for mut rect in rects {
        loop {
            let added = |other: &Rect| other.union(rect).area() - other.area() - rect.area();
            match joined.iter().map(added).enumerate().min_by_key(|&(_, added)| added) {
                Some((nearest, added)) if added <= WASTE_WORTH_A_PASS || joined.len() >= MOST_PASSES => {
                    rect = rect.union(joined.remove(nearest))
                }
                _ => break,
            }
        }
        joined.push(rect);
    }
    joined
}
