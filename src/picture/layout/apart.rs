//! A still taken apart, for a book that sets the words in its own type and arranges the boards itself.

use super::legend::{self, Explained};
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::icons::Icon;
use crate::picture::board::signs::{self, Notes};
use crate::picture::board::tray::Tray;
use crate::picture::content::describe;
use crate::picture::content::figure::{Figure, Paragraph};
use crate::picture::content::status::Status;
use crate::picture::scene::model::{Layer, Placed, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes;
use crate::scenario::Part;
use crate::words::{Message, msg};

pub enum StatusPart {
    Words(String),
    Die(Box<Scene>),
}

/// What is hidden is empty.
pub struct FigureParts {
    pub status: Vec<StatusPart>,
    /// Each with its heading.
    pub boards: Vec<(Scene, String)>,
    pub legend: Vec<(Scene, String)>,
    /// The figure's own, and then the labels' footnotes.
    pub prose: Vec<Paragraph>,
}

impl Figure<'_> {
    pub fn apart(&self, look: &Look, explained: &mut Explained) -> Result<FigureParts, Message> {
        let window = self.window(look);
        let (metrics, _) = look.size.fit(sizes::SMALLEST_CELL, window.cols(), |_| 0)?;
        let (pen, footprint, margin) =
            (Pen::new(look, metrics), Footprint::new(look, metrics, window), metrics.ems(0.2));
        let (width, height) = (footprint.width + 2 * margin, footprint.height + 2 * margin);
        let (grid, mut boards, mut notes) = (footprint.grid_at(&pen, margin, margin), Vec::new(), Notes::default());
        for panel in &self.panels {
            let height = height + Tray::new(&pen, grid.rect().width(), panel.view.tray()).height();
            sizes::check_size(width, height)?;
            let mut scene = Scene { width, height, resolution: metrics.resolution, ..Scene::default() };
            scene.title = if panel.heading.is_empty() { &self.title } else { &panel.heading }.as_str().into();
            scene.description = match boards.is_empty() {
                true => self.description(look.lang),
                false => format!("{}. {}", panel.heading, describe::position(&panel.view.position, look.lang)),
            }
            .into();
            scene.add(Layer::Paper, (!look.is_transparent).then(|| Placed::block(scene.rect(), look.theme.paper)));
            ground::draw_board(&mut scene, &pen, &grid, panel.view.position.board());
            scene.add(Layer::Pieces, ground::pieces(&pen, &grid, &panel.view.position, &[]));
            notes = signs::draw(&mut scene, &pen, &grid, &panel.view, notes);
            boards.push((scene, if look.shows(Part::Headings) { panel.heading.clone() } else { String::new() }));
        }
        let own = self.prose.iter().filter(|said| said.is_shown(look));
        let prose = own.cloned().chain(notes.footnotes).collect();
        let status = self.status.as_ref().filter(|_| look.shows(Part::Status));
        let is_legend_shown = look.shows(Part::Legend);
        Ok(FigureParts {
            status: status.map(|(status, steps)| in_parts(&pen, status, *steps)).unwrap_or_default(),
            boards,
            legend: if is_legend_shown { legend::apart(&pen, self, notes.ribbon, explained) } else { Vec::new() },
            prose,
        })
    }
}

fn in_parts(pen: &Pen, status: &Status, steps: usize) -> Vec<StatusPart> {
    let size = pen.metrics.ems(1.45);
    let die = |pips: u8| {
        let mut scene = Scene { width: size, height: size, title: pips.to_string().into(), ..Scene::default() };
        scene.add(Layer::Dice, [Placed::new(pen.icons.icon(Icon::Die(pips, 0), size), (0, 0))]);
        StatusPart::Die(Box::new(scene))
    };
    // Before any step is made, the roll is all there is to tell.
    let count = match status.budget {
        _ if !status.has_counter => None,
        Some(budget) if steps == 0 => Some(msg!("steps", steps = budget)),
        Some(_) => Some(status.count(steps)),
        None => (steps > 0).then(|| msg!("steps", steps = steps)),
    };
    let goes_on = status.dice.is_some() || count.is_some();
    let heading = pen.look.lang.heading(&status.heading) + if goes_on { " · " } else { "" };
    let mut parts = vec![StatusPart::Words(heading)];
    parts.extend(status.dice.into_iter().flatten().map(die));
    parts.extend(count.map(|count| StatusPart::Words(format!(" {}", pen.say(&count).replace(' ', "\u{a0}")))));
    parts
}
