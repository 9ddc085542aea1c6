//! Shows footage on a canvas, fading from one picture to the next where a frame asks for it.

use std::io;

use image::RgbaImage;

use super::compositor::{Compositor, span};
use crate::picture::scene::model::{Rect, Scene};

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
        // Neither picture has its text while they are mixed, or one would print over the other.
        if let Some(last) = self.shown().filter(|_| veil > 0.0 && self.fade.is_none()).map(Scene::without_text) {
            let rects = self.compositor.show(&last)?;
            self.fade = Some(Fade { from: self.canvas().clone(), mixed: self.canvas().clone(), rects });
        }
        let mut dirty =
            if veil > 0.0 { self.compositor.show(&scene.without_text())? } else { self.compositor.show(scene)? };
        dirty.extend(self.fade.take_if(|_| veil == 0.0).into_iter().flat_map(|ended| ended.rects));
        let Some(Fade { from, mixed, rects }) = &mut self.fade else { return Ok(dirty) };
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
