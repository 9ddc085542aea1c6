//! The key under a diagram: one entry for each kind of sign in it.

use std::collections::BTreeSet;

use crate::picture::board::icons::{self, Icon};
use crate::picture::content::board_view::{BoardView, RamState, Sign};
use crate::picture::scene::model::{Placed, Rect};
use crate::picture::style::pen::Pen;
use crate::rules::{Cell, Colour, Side, Terrain};
use crate::words::{Message, msg};

enum Sample {
    Icons(Vec<Icon>),
    Route,
    Ram(RamState),
}

/// The distinct cells that one kind of sign is on, and the colour of a piece there.
fn tally(views: &[&BoardView], pick: impl Fn(&Sign) -> Option<Cell>) -> Option<(usize, Colour)> {
    let found: Vec<(Cell, Option<Colour>)> = views
        .iter()
        .flat_map(|view| view.signs.iter().filter_map(&pick).map(|cell| (cell, view.position.at(cell))))
        .collect();
    let colour = found.first()?.1.unwrap_or(Colour::Silver);
    Some((found.iter().map(|(cell, _)| cell).collect::<BTreeSet<_>>().len(), colour))
}

fn entries(pen: &Pen, views: &[&BoardView]) -> Vec<(Sample, Message)> {
    let theme = pen.theme;
    let signs = || views.iter().flat_map(|view| &view.signs);
    let mut entries = Vec::new();
    if signs().any(|sign| matches!(sign, Sign::Route(_))) {
        entries.push((Sample::Route, msg!("legend-route")));
    }
    for wanted in [RamState::Fires, RamState::Declined] {
        let length = |sign: &Sign| {
            if let Sign::Ram { body, kind, .. } = sign { (*kind == wanted).then_some(body.len()) } else { None }
        };
        for length in signs().filter_map(length).collect::<BTreeSet<usize>>() {
            let words = if wanted == RamState::Fires {
                msg!("legend-ram", length = length)
            } else {
                msg!("legend-declined", length = length)
            };
            entries.push((Sample::Ram(wanted), words));
        }
    }
    if let Some((count, colour)) = tally(views, |sign| if let Sign::Pierced(cell) = sign { Some(*cell) } else { None })
    {
        entries.push((Sample::Icons(vec![Icon::Burst, Icon::Piece(colour)]), msg!("legend-pierced", count = count)));
    }
    if let Some((count, colour)) = tally(views, |sign| if let Sign::Victim(cell) = sign { Some(*cell) } else { None }) {
        let [left, right] = [-1, 1].map(|across| Icon::Wedge((across, 0), theme.kill));
        let icons = vec![Icon::Halo(theme.kill), Icon::Piece(colour), left, right];
        entries.push((Sample::Icons(icons), msg!("legend-killed", count = count)));
    }
    if let Some((count, colour)) = tally(views, |sign| if let Sign::Spared(cell) = sign { Some(*cell) } else { None }) {
        entries.push((
            Sample::Icons(vec![Icon::Piece(colour), Icon::DashedRing(theme.kill)]),
            msg!("legend-spared", count = count),
        ));
    }
    if let Some(colour) = signs().find_map(|sign| if let Sign::Ghost(_, colour) = sign { Some(*colour) } else { None })
    {
        entries.push((Sample::Icons(vec![Icon::Ghost(colour)]), msg!("legend-removed")));
    }
    for side in Side::ALL {
        let is_in_castle = |cell| views[0].position.board().terrain(cell) == Some(Terrain::Castle(side));
        let struck =
            |sign: &Sign| if let Sign::Struck(cell) = *sign { is_in_castle(cell).then_some(cell) } else { None };
        if let Some((count, _)) = tally(views, struck) {
            entries.push((Sample::Icons(vec![Icon::Struck, Icon::Tower(side)]), msg!("legend-struck", count = count)));
        }
    }
    entries
}

fn draw_sample(pen: &Pen, sample: &Sample, room: Rect) -> Vec<Placed> {
    let (theme, size) = (pen.theme, room.height());
    let at_origin = |shape| Placed::new(shape, (0, 0));
    match sample {
        Sample::Icons(icons) => icons
            .iter()
            .map(|&icon| Placed::new(pen.icons.icon(icon, size), (room.left + (room.width() - size) / 2, room.top)))
            .collect(),
        Sample::Route => {
            let (middle, size) = ((room.top + room.bottom) as f32 / 2.0, size as f32);
            let (from, tip) = ((room.left as f32 + size * 0.1, middle), (room.right as f32, middle));
            let line = pen.icons.line(&[from, (tip.0 - size * 0.3, middle)], theme.route, size * 0.11, false);
            vec![at_origin(line), at_origin(pen.icons.arrowhead(from, tip, theme.route, size * 0.45))]
        }
        Sample::Ram(kind) => {
            let fires = *kind == RamState::Fires;
            let outline = Rect { top: room.top + size / 8, bottom: room.bottom - size / 8, ..room };
            vec![at_origin(icons::rounded(
                outline,
                size as f32 * 0.34,
                fires.then_some(theme.ram_fill),
                theme.ram,
                size as f32 * 0.09,
                !fires,
            ))]
        }
    }
}

/// Flows the entries into `width` from `*top` downwards, and moves `*top` below them.
pub fn draw(pen: &Pen, views: &[&BoardView], left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
    let (metrics, style) = (pen.metrics, pen.regular(0.9, pen.theme.soft_ink));
    let (size, sample_width, row) = (metrics.ems(1.5), metrics.ems(2.1), metrics.ems(2.1));
    let mut drawn = Vec::new();
    let mut used = width;
    for (sample, words) in entries(pen, views) {
        let (text, indent) = (pen.say(&words), sample_width + metrics.ems(0.45));
        let needed = indent + style.width(&text).ceil() as i32;
        if used + needed > width {
            used = 0;
            *top += row;
        }
        let room = Rect::new(left + used, *top - size, sample_width, size);
        drawn.extend(draw_sample(pen, &sample, room));
        drawn.extend(pen.letters.line(
            &text,
            style,
            (room.left + indent) as f32,
            (room.top + room.bottom) as f32 / 2.0,
        ));
        used += needed + metrics.ems(1.3);
    }
    drawn
}
