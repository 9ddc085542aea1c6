//! Sets boards and words on a page.

pub mod apart;
pub mod canvas;
pub mod card;
pub mod graph;
pub mod legend;
pub mod overlaid;
pub mod page;
mod samples;
pub mod speech;
pub mod stage;
pub mod status_bar;
pub mod still;
pub mod viewport;
