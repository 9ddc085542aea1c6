//! Icons and letters placed in layers, and their SVG.

pub mod font;
pub mod model;
pub mod rgb;
mod shaping;
pub mod svg;
pub mod text;
