//! Shows footage on a canvas, fading from one picture to the next where a frame asks for it.

use std::io;
use std::rc::Rc;

use image::RgbaImage;

use super::compositor::{Compositor, span};
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};

#[derive(Default)]
pub struct Projector {
    compositor: Compositor,
    fade: Option<Fade>,
}

struct Fade {
    from: RgbaImage,
    mixed: RgbaImage,
    /// Where the two pictures may differ.
    rects: Vec<Rect>,
    /// Those of the picture that fades out.
    words: Rc<Vec<Placed>>,
}

/// A picture has no text while it is mixed with another, or one would print over the other. Only `shared` words go on.
fn faded(scene: &Scene, shared: &Rc<Vec<Placed>>) -> Scene {
    let mut wordless = scene.without_text();
    if Rc::ptr_eq(&scene.layers[Layer::Text as usize], shared) {
        wordless.layers[Layer::Text as usize] = shared.clone();
    }
    wordless
}

impl Projector {
    pub fn canvas(&self) -> &RgbaImage {
        self.fade.as_ref().map_or(self.compositor.canvas(), |fade| &fade.mixed)
    }

    pub fn shown(&self) -> Option<&Scene> {
        self.compositor.shown()
    }

    /// Gives the rectangles that may have changed. `veil` is as in a frame.
    pub fn show(&mut self, scene: &Scene, veil: f32) -> io::Result<Vec<Rect>> {
        if let Some(last) = self.shown().filter(|_| veil > 0.0 && self.fade.is_none()) {
            let words = last.layers[Layer::Text as usize].clone();
            let rects = self.compositor.show(&faded(last, &scene.layers[Layer::Text as usize]))?;
            self.fade = Some(Fade { from: self.canvas().clone(), mixed: self.canvas().clone(), rects, words });
        }
        let mut dirty = match self.fade.as_ref().filter(|_| veil > 0.0) {
            Some(fade) => self.compositor.show(&faded(scene, &fade.words))?,
            None => self.compositor.show(scene)?,
        };
        dirty.extend(self.fade.take_if(|_| veil == 0.0).into_iter().flat_map(|ended| ended.rects));
        let Some(Fade { from, mixed, rects, .. }) = &mut self.fade else { return Ok(dirty) };
        rects.append(&mut dirty);
        let (to, share) = (self.compositor.canvas(), (veil * 256.0) as u16);
        for (rect, y) in rects.iter().flat_map(|&rect| (rect.top..rect.bottom).map(move |y| (rect, y))) {
            let row = span(to.width(), rect, y);
            let bytes = row.start * 4..row.end * 4;
            let both = from.as_raw()[bytes.clone()].iter().zip(&to.as_raw()[bytes.clone()]);
            for (mixed, (&from, &to)) in mixed.as_mut()[bytes].iter_mut().zip(both) {
                *mixed = ((u16::from(from) * share + u16::from(to) * (256 - share)) >> 8) as u8;
            }
        }
        Ok(rects.clone())
    }
}
