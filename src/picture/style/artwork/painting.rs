//! What it costs to paint an SVG, counted in areas of the piece itself, so that it is the same at any size.

use resvg::usvg::filter::{Filter, Kind};
use resvg::usvg::{ClipPath, Group, Mask, Node, Paint, Path, Rect, Transform, Tree};

use crate::limits;
use crate::words::{Arg, Message, msg};

/// resvg cuts a layer off at five cells a side, and a piece is a little smaller than its cell.
const LARGEST_LAYER: f32 = 34.0;
/// For what is counted in pixels, the piece is taken to be this wide.
const PIXELS: f32 = 100.0;
const A_SEGMENT: f32 = 0.02;
/// Of an outline as long as the piece is wide.
const AN_EDGE: f32 = 0.2;

/// Where something is painted.
#[derive(Clone, Copy)]
struct Surface {
    /// To widths of the piece.
    transform: Transform,
    area: f32,
    /// The area of all the surfaces that are in memory meanwhile.
    held: f32,
}

impl Surface {
    fn under(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    fn area_of(self, rect: Rect) -> f32 {
        let side = |length: f32| length.max(1.0 / PIXELS);
        rect.transform(self.transform).map_or(f32::INFINITY, |rect| side(rect.width()) * side(rect.height()))
    }

    fn scale(self) -> f32 {
        let (across, down) = self.transform.get_scale();
        across.max(down)
    }

    /// tiny-skia counts pixels in whole numbers, and panics when they overflow.
    fn reaches(self, rect: impl Into<Option<Rect>>) -> Result<(), Message> {
        let edges = rect
            .into()
            .and_then(|rect| rect.transform(self.transform))
            .map(|rect| [rect.left(), rect.top(), rect.right(), rect.bottom()]);
        let is_near = edges.is_some_and(|edges| edges.iter().all(|edge| edge.abs() <= limits::ARTWORK_REACH as f32));
        if is_near { Ok(()) } else { Err(msg!("svg-too-far", limit = Arg::Limit(limits::ARTWORK_REACH))) }
    }

    /// A new one on top of it. `what` is blamed if there is no room.
    fn covered(self, area: f32, what: &'static str) -> Result<Self, Message> {
        let (held, limit) = (self.held + area, limits::ARTWORK_AREAS_HELD);
        if held <= limit as f32 {
            Ok(Self { area, held, ..self })
        } else {
            Err(msg!("svg-too-wide", what = msg!(what), limit = Arg::Limit(limit)))
        }
    }
}

#[derive(Default)]
struct Cost(f32);

pub fn check(tree: &Tree) -> Result<(), Message> {
    let scale = 1.0 / tree.size().width().max(tree.size().height());
    Cost::default().group(tree.root(), Surface { transform: Transform::from_scale(scale, scale), area: 1.0, held: 0.0 })
}

impl Cost {
    fn add(&mut self, areas: f32, what: &'static str) -> Result<(), Message> {
        self.0 += areas;
        let limit = limits::ARTWORK_AREAS_PAINTED;
        if self.0 <= limit as f32 {
            Ok(())
        } else {
            Err(msg!("svg-too-slow", what = msg!(what), limit = Arg::Limit(limit)))
        }
    }

    fn layer(&mut self, under: Surface, area: f32, what: &'static str) -> Result<Surface, Message> {
        let layer = under.covered(area, what)?;
        self.add(area, what).map(|()| layer)
    }

    fn group(&mut self, group: &Group, surface: Surface) -> Result<(), Message> {
        let mut surface = surface.under(group.transform());
        if group.should_isolate() {
            let area = surface.area_of(group.layer_bounding_box().to_rect()).min(LARGEST_LAYER);
            surface = self.layer(surface, area, "svg-layers")?;
        }
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner, surface)?,
                Node::Path(path) => self.path(path, surface)?,
                Node::Image(_) | Node::Text(_) => {}
            }
        }
        group.filters().iter().try_for_each(|filter| self.filter(filter, surface))?;
        group.clip_path().into_iter().try_for_each(|clip| self.clip(clip, surface))?;
        group.mask().into_iter().try_for_each(|mask| self.mask(mask, surface))
    }

    fn clip(&mut self, clip: &ClipPath, surface: Surface) -> Result<(), Message> {
        let layer = self.layer(surface, surface.area, "svg-layers")?;
        self.group(clip.root(), layer.under(clip.transform()))?;
        clip.clip_path().into_iter().try_for_each(|further| self.clip(further, layer))
    }

    fn mask(&mut self, mask: &Mask, surface: Surface) -> Result<(), Message> {
        let layer = self.layer(surface, surface.area, "svg-layers")?;
        layer.reaches(mask.rect().to_rect())?;
        self.group(mask.root(), layer)?;
        mask.mask().into_iter().try_for_each(|further| self.mask(further, layer))
    }

    fn path(&mut self, path: &Path, surface: Surface) -> Result<(), Message> {
        let width = path.stroke().map_or(0.0, |stroke| stroke.width().get());
        surface.reaches(path.data().bounds().outset(width, width))?;
        let lengths = || path.data().points().windows(2).map(|ends| ends[0].distance(ends[1]));
        // What lies far outside is cut off before it is painted, but not before it is dashed.
        let edges: f32 = lengths().map(|length| (length * surface.scale()).min(2.0) * AN_EDGE).sum();
        let outline = edges + path.data().len() as f32 * A_SEGMENT;
        self.add(outline + surface.area_of(path.stroke_bounding_box()).min(surface.area), "svg-shapes")?;
        if let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            let count = lengths().sum::<f32>() / dashes.iter().sum::<f32>() * dashes.len() as f32;
            self.add(count * AN_EDGE, "svg-dashes")?;
        }
        for paint in path.fill().map(|fill| fill.paint()).into_iter().chain(path.stroke().map(|stroke| stroke.paint()))
        {
            if let Paint::Pattern(pattern) = paint {
                let (across, down) = surface.under(pattern.transform()).transform.get_scale();
                let upright = Surface { transform: Transform::from_scale(across, down), ..surface };
                let tile = self.layer(upright, upright.area_of(pattern.rect().to_rect()), "svg-pattern")?;
                self.group(pattern.root(), tile)?;
            }
        }
        Ok(())
    }

    fn filter(&mut self, filter: &Filter, mut surface: Surface) -> Result<(), Message> {
        // A PDF has the whole region painted, however little of it shows.
        let (area, scale) = (surface.area_of(filter.rect().to_rect()), surface.scale());
        surface.reaches(filter.rect().to_rect())?;
        for step in filter.primitives() {
            let (passes, reach) = match step.kind() {
                Kind::Turbulence(noise) => (12.0 * noise.num_octaves() as f32, 0.0),
                Kind::ConvolveMatrix(it) => (it.matrix().data().len() as f32, 0.0),
                Kind::Morphology(it) => {
                    let [across, down] =
                        [it.radius_x(), it.radius_y()].map(|radius| 1.0 + radius.get() * scale * PIXELS);
                    (across * down, 0.0)
                }
                Kind::DiffuseLighting(_) | Kind::SpecularLighting(_) => (20.0, 0.0),
                Kind::GaussianBlur(it) => (10.0, it.std_dev_x().get() + it.std_dev_y().get()),
                Kind::DropShadow(it) => (10.0, it.std_dev_x().get() + it.std_dev_y().get() + it.dx().hypot(it.dy())),
                Kind::Offset(it) => (1.0, it.dx().hypot(it.dy())),
                Kind::Merge(it) => (it.inputs().len() as f32, 0.0),
                _ => (3.0, 0.0),
            };
            surface.reaches(step.rect().to_rect())?;
            // The result of every step is kept until the last.
            surface = surface.covered(area, "svg-filter")?;
            self.add(area * (passes + reach * scale), "svg-filter")?;
            if let Kind::Image(image) = step.kind() {
                self.group(image.root(), surface)?;
            }
        }
        Ok(())
    }
}
