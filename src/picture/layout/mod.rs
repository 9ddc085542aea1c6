//! Sets boards and words on a page.

pub mod apart;
pub mod canvas;
mod legend;
pub mod overlaid;
pub mod page;
pub mod status_bar;
pub mod still;
