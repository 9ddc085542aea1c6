//! What a GIF or a video is made from, be it one animation or a whole film.

use std::io;

use crate::picture::scene::model::Scene;
use crate::picture::style::look::Look;

/// One picture and how long it stays. Like every time here, that is in hundredths of a second.
#[derive(Clone, Copy)]
pub struct Frame<'f> {
    /// A frame that falls between two of a video's is never drawn.
    pub draw: &'f dyn Fn() -> Scene,
    pub delay: u32,
    pub look: &'f Look,
    /// The step counter goes up in it.
    pub is_counting: bool,
    /// It holds an image of the author's, whose colours the look does not know.
    pub has_image: bool,
    /// How much of the last picture without a veil still covers it, below 1.
    pub veil: f32,
}

pub type Screen<'s> = dyn FnMut(Frame) -> io::Result<()> + 's;

pub trait Footage {
    fn size(&self) -> (i32, i32);
    /// That of most frames.
    fn look(&self) -> &Look;
    fn is_looped(&self) -> bool;
    fn frame_count(&self) -> usize;
    fn length(&self) -> u64;
    /// When each turn begins, and whatever else a viewer may jump to, in order.
    fn starts(&self) -> Vec<u64>;
    fn play(&self, screen: &mut Screen) -> io::Result<()>;
}
