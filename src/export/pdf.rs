//! A still as a PDF of one page at its true size. Shapes stay vectors, and letters become text again.

use std::io;
use std::rc::Rc;

use krilla::geom::{Point as Place, Size as Extent, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;
use rustc_hash::FxHashMap;

use super::png::SOFTWARE;
use crate::picture::scene::font::WEIGHT_AXIS;
use crate::picture::scene::model::{Glyph, Placed, Scene};
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg;
use crate::picture::style::sizes::MILLIMETRES_A_SCREEN_PIXEL;
use crate::scenario::notation::length::MILLIMETRES_A_POINT;

pub fn document(scene: &Scene) -> io::Result<Vec<u8>> {
    let failed = || io::Error::from(io::ErrorKind::InvalidData);
    let dot = scene.resolution.map_or(MILLIMETRES_A_SCREEN_PIXEL, |paper| paper.millimetres_a_pixel);
    let (width, height, scale) = (scene.width as f32, scene.height as f32, (dot / MILLIMETRES_A_POINT) as f32);
    let without_letters =
        |layer: &Rc<Vec<Placed>>| Rc::new(layer.iter().filter(|item| item.glyph().is_none()).cloned().collect());
    let shapes = Scene { layers: scene.layers.each_ref().map(without_letters), resolution: None, ..scene.clone() };
    let tree = usvg::Tree::from_str(&svg::document(&shapes), &usvg::Options::default()).map_err(io::Error::other)?;

    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(scene.title.to_string()).creator(SOFTWARE.to_owned()));
    let mut page = document.start_page_with(PageSettings::from_wh(width * scale, height * scale).ok_or_else(failed)?);
    let mut surface = page.surface();
    surface.push_transform(&Transform::from_scale(scale, scale));
    surface.draw_svg(&tree, Extent::from_wh(width, height).ok_or_else(failed)?, SvgSettings::default());
    let mut fonts = FxHashMap::default();
    for line in scene.layers.iter().flat_map(|layer| layer.chunk_by(Placed::is_in_line_with)) {
        let Some(first @ &Glyph { font, colour: Rgb([red, green, blue]), .. }) = line[0].glyph() else { continue };
        let weight = font.weight.map(|weight| (Tag::new(WEIGHT_AXIS), f32::from(weight)));
        let load = || krilla::text::Font::new_variable(font.bytes.into(), 0, weight.as_slice());
        let Some(font) = fonts.entry(font).or_insert_with(load) else {
            continue;
        };
        let (mut text, mut glyphs) = (String::new(), Vec::new());
        for (index, glyph) in line.iter().filter_map(Placed::glyph).enumerate() {
            let advance = line.get(index + 1).map_or(0.0, |next| next.exact_x() - line[index].exact_x()) / first.size();
            let start = text.len();
            text += &glyph.text;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id.into()),
                advance,
                0.0,
                0.0,
                0.0,
                start..text.len(),
                None,
            ));
        }
        surface
            .set_fill(Some(Fill { paint: krilla::color::rgb::Color::new(red, green, blue).into(), ..Fill::default() }));
        surface.draw_glyphs(
            Place::from_xy(line[0].exact_x(), line[0].y as f32),
            &glyphs,
            font.clone(),
            &text,
            first.size(),
            false,
        );
    }
    surface.pop();
    surface.finish();
    page.finish();
    document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
}
