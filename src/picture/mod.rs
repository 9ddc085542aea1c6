//! Replays and positions become scenes, which are plain data; a scene becomes SVG.

mod annotate;
mod camera;
mod describe;
mod director;
pub mod film;
pub mod font;
mod grid;
mod labels;
mod legend;
pub mod look;
mod marks;
mod panel;
pub mod scene;
mod shapes;
pub mod sheet;
pub mod stage;
mod status;
pub mod stills;
pub mod storyboard;
pub mod svg;
pub mod theme;
mod typeset;
