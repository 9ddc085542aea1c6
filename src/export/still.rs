//! The formats of a still.

use std::io;

use super::pdf;
use super::png::PngWriter;
use crate::picture::scene::model::Scene;
use crate::picture::scene::svg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StillFormat {
    Svg,
    Png,
    Pdf,
}

impl StillFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    pub fn encode(self, scene: &Scene) -> io::Result<Vec<u8>> {
        match self {
            Self::Svg => Ok(svg::document(scene).into_bytes()),
            Self::Png => PngWriter::default().encode(scene),
            Self::Pdf => pdf::document(scene),
        }
    }
}
