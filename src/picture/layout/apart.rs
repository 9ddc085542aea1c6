//! A still taken apart, for a book that sets the words in its own type and arranges the boards itself.

use super::legend;
use crate::picture::board::ground::{self, Footprint};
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
use crate::words::{Lang, Message, msg};

/// What is hidden is empty.
pub struct FigureParts {
    pub status: String,
    /// Each with its heading.
    pub boards: Vec<(Scene, String)>,
    pub legend: Vec<(Scene, String)>,
    /// The figure's own, and then the labels' footnotes.
    pub prose: Vec<Paragraph>,
}

impl Figure<'_> {
    pub fn apart(&self, look: &Look) -> Result<FigureParts, Message> {
        let window = self.window(look);
        let (metrics, _) = look.size.fit(sizes::SMALLEST_CELL, window.cols(), |_| 0)?;
        let (pen, footprint, margin) =
            (Pen::new(look, metrics), Footprint::new(look, metrics, window), metrics.ems(0.2));
        let (width, height) = (footprint.width + 2 * margin, footprint.height + 2 * margin);
        let (grid, mut boards, mut notes) = (footprint.grid_at(&pen, margin, margin), Vec::new(), Notes::default());
        // All of one height, so that side by side their rows are level.
        let trays = self.panels.iter().map(|panel| Tray::new(&pen, grid.rect().width(), panel.view.tray()).height());
        let height = height + trays.max().unwrap_or(0);
        sizes::check_size(width, height)?;
        for panel in &self.panels {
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
        let own = self.prose.iter().filter(|said| said.tone.part().is_none_or(|part| look.shows(part)));
        let prose = own.cloned().chain(notes.footnotes).collect();
        let status = self.status.as_ref().filter(|_| look.shows(Part::Status));
        let mut status = status.map(|(status, steps)| in_words(status, *steps, look.lang)).unwrap_or_default();
        // A single board's heading needs no line of its own.
        if let [(_, heading)] = &mut boards[..]
            && !status.is_empty()
            && !heading.is_empty()
        {
            status += &format!(" · {}", std::mem::take(heading).to_lowercase());
        }
        Ok(FigureParts {
            status,
            boards,
            legend: if look.shows(Part::Legend) { legend::apart(&pen, self, notes.ribbon) } else { Vec::new() },
            prose,
        })
    }
}

fn in_words(status: &Status, steps: usize, lang: Lang) -> String {
    let dice = status.dice.map(|[first, second]| msg!("book-dice", dice = format!("{first}+{second}")));
    let counted = dice.into_iter().chain(status.has_counter.then(|| status.count(steps))).map(|part| lang.say(&part));
    [lang.heading(&status.heading)].into_iter().chain(counted).collect::<Vec<String>>().join(" · ")
}
