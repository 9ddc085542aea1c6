//! The key under a diagram: one entry for each kind of sign in it.

use std::collections::{BTreeMap, BTreeSet};

use crate::picture::board::icons::{Heading, Icon};
use crate::picture::board::plates::{self, Plate};
use crate::picture::board::routes::{self, Ribbon};
use crate::picture::board::shapes::{self, towards};
use crate::picture::board::{signs, tray};
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::Figure;
use crate::picture::content::sign::{RamState, Sign};
use crate::picture::scene::model::{Layer, Placed, Rect, Scene, Stroke};
use crate::picture::style::look::{Ink, Look};
use crate::picture::style::pen::Pen;
use crate::rules::turn::contour;
use crate::rules::{Cell, Colour, Position};
use crate::scenario::{Mark, MarkKind};
use crate::words::{Message, msg};

/// The signs as they are on the board.
enum Sample {
    Icons(Vec<Icon>),
    Tray(Colour),
    Besiegers,
    Route,
    Number(usize),
    Ribbon(usize),
    Ram(RamState),
    Wall(Ink),
    Gap(Ink),
}

/// How many distinct cells one kind of sign is on, and the colour of a piece there.
fn tally(views: &[&BoardView], pick: impl Fn(&BoardView, &Sign) -> Option<Cell>) -> Option<(usize, Colour)> {
    let found = views.iter().flat_map(|view| {
        view.signs.iter().filter_map(|sign| pick(view, sign)).map(|cell| (cell, view.position.at(cell)))
    });
    let found: BTreeMap<Cell, Option<Colour>> = found.collect();
    Some((found.len(), found.values().next()?.unwrap_or(Colour::Silver)))
}

fn of_moves(look: &Look, views: &[&BoardView], ribbon: Option<Ribbon>) -> Vec<(Sample, Message)> {
    let mut entries = Vec::new();
    let signs = views.iter().flat_map(|view| view.shown_signs(look));
    for sign in signs.filter_map(|sign| if let Sign::Move(sign) = sign { Some(sign) } else { None }) {
        match sign.is_numbered(look) {
            true => entries.push((Sample::Number(sign.number), sign.words())),
            false if entries.is_empty() => {
                entries.push((Sample::Route, if sign.count == 1 { sign.words() } else { msg!("legend-route") }))
            }
            false => {}
        }
    }
    entries.extend(ribbon.map(|Ribbon { is_counted, pieces }| {
        let words = if is_counted { msg!("legend-ribbon", count = pieces) } else { msg!("legend-ribbon-any") };
        (Sample::Ribbon(pieces), words)
    }));
    entries
}

/// Rival boards each have a count of their own, so theirs is left out.
fn of_strike(look: &Look, views: &[&BoardView], are_rivals: bool) -> Vec<(Sample, Message)> {
    let theme = &look.theme;
    let counted = |id: &str, count: usize| {
        if are_rivals { msg!(format!("{id}-any")) } else { msg!(id.to_owned(), count = count) }
    };
    let signs = || views.iter().flat_map(|view| view.shown_signs(look));
    let rams: BTreeSet<(bool, usize)> = signs()
        .filter_map(|sign| match sign {
            Sign::Ram(ram) if ram.state != RamState::Illegal => Some((ram.state != RamState::Fires, ram.body.len())),
            _ => None,
        })
        .collect();
    let ram = |(is_held, length): (bool, usize)| match is_held {
        false => (Sample::Ram(RamState::Fires), msg!("legend-ram", length = length)),
        true => (Sample::Ram(RamState::Held), msg!("legend-declined", length = length)),
    };
    let mut entries: Vec<(Sample, Message)> = rams.into_iter().map(ram).collect();
    let mut add = |found: Option<(usize, Colour)>, id: &'static str, icons: &dyn Fn(Colour) -> Vec<Icon>| {
        entries.extend(found.map(|(count, colour)| (Sample::Icons(icons(colour)), counted(id, count))));
    };
    let wedges = |headings: [Heading; 2], colour| headings.map(|heading| Icon::Wedge(heading, colour));
    let pierced = tally(views, |_, sign| if let Sign::Pierced(cell) = *sign { Some(cell) } else { None });
    add(pierced, "legend-pierced", &|colour| vec![Icon::Piece(colour), Icon::Death(colour)]);
    let killed = tally(views, |_, sign| if let Sign::Victim(cell) = *sign { Some(cell) } else { None });
    add(killed, "legend-killed", &|colour| {
        [[Icon::Piece(colour), Icon::Death(colour)], wedges([(-1, 0), (1, 0)], theme.kill)].concat()
    });
    let spared = tally(views, |_, sign| if let Sign::Spared(cell) = *sign { Some(cell) } else { None });
    add(spared, "legend-spared", &|colour| vec![Icon::Piece(colour), Icon::Spared]);
    let returned = tally(views, |_, sign| if let Sign::Back(cell) = *sign { Some(cell) } else { None });
    add(returned, "legend-back", &|colour| vec![Icon::Piece(colour), Icon::Back]);
    let removed = |has_tray: bool| {
        let views = views.iter().filter(|view| view.tray().is_empty() != has_tray);
        let dead: BTreeMap<Cell, Colour> = views.flat_map(|view| view.removed()).collect();
        Some((dead.len(), *dead.values().next()?))
    };
    add(removed(false), "legend-removed", &|colour| vec![Icon::Ghost(colour)]);
    entries.extend(removed(true).map(|(count, colour)| (Sample::Tray(colour), counted("legend-tray", count))));
    let struck = tally(views, |_, sign| if let Sign::Struck(kill) = *sign { Some(kill.victim) } else { None });
    entries.extend(struck.map(|(count, _)| (Sample::Besiegers, counted("legend-struck", count))));
    entries
}

fn of_contours(look: &Look, views: &[&BoardView]) -> Vec<(Sample, Message)> {
    let marks = views.iter().flat_map(|view| view.marks.iter().map(|mark| (mark, &view.position)));
    let state = |(mark, position): (&&Mark, &Position)| match mark.kind {
        MarkKind::Contour(side) => Some((!contour::is_closed(position, side), look.ink(mark.colour))),
        _ => None,
    };
    let entry = |(is_open, ink)| {
        if is_open { (Sample::Gap(ink), msg!("legend-gap")) } else { (Sample::Wall(ink), msg!("legend-contour")) }
    };
    marks.filter_map(state).collect::<BTreeMap<bool, Ink>>().into_iter().map(entry).collect()
}

fn draw_sample(pen: &Pen, sample: &Sample, room: Rect) -> Vec<Placed> {
    let (theme, size, route) = (pen.theme, room.height(), Ink::plain(pen.theme.route));
    let (cell, middle) = (size as f32, (room.top + room.bottom) as f32 / 2.0);
    let (from, tip) = ((room.left as f32 + cell * 0.2, middle), (room.right as f32 - cell * 0.1, middle));
    let lines = |lines: Vec<Stroke>| vec![Placed::new(shapes::strokes(lines), (0, 0))];
    let icon = |icon: Icon, left: i32| Placed::new(pen.icons.icon(icon, size), (left, room.top));
    let arrow = || lines(vec![shapes::line(&[from, tip], route, cell * 0.08), routes::chevron(from, tip, route, cell)]);
    match *sample {
        Sample::Icons(ref icons) => {
            icons.iter().map(|&part| icon(part, room.left + (room.width() - size) / 2)).collect()
        }
        Sample::Tray(colour) => {
            let dead = [Icon::Piece(colour), Icon::Death(colour)]
                .map(|part| icon(part, room.left + (room.width() - size) / 2));
            [Placed::new(tray::outline(pen, room), (0, 0))].into_iter().chain(dead).collect()
        }
        Sample::Besiegers => {
            let (small, ends) = (cell * 0.6, [towards(from, tip, cell * 0.08), towards(tip, from, cell * 0.18)]);
            let dot = |end| shapes::line(&[end, end], Ink::plain(theme.ink), small * 0.85);
            lines([signs::bond(pen, ends, small)].into_iter().chain(ends.map(dot)).collect())
        }
        Sample::Route => [arrow(), vec![icon(Icon::Origin(theme.route), room.left - size * 3 / 10)]].concat(),
        Sample::Number(number) => {
            let (text, style) = (number.to_string(), pen.bold(0.75, theme.ink));
            let (width, height) = plates::tag_size(&text, style);
            [
                arrow(),
                plates::draw(
                    pen,
                    Plate::Move,
                    Rect::new(room.left, middle as i32 - height / 2, width, height),
                    &[text],
                    style,
                ),
            ]
            .concat()
        }
        Sample::Ribbon(count) => lines(vec![shapes::line(
            &[from, towards(tip, from, cell * 0.1)],
            route,
            cell * routes::ribbon_width(count),
        )]),
        Sample::Ram(state) => {
            let body =
                Rect { top: room.top + size / 6, bottom: room.bottom - size / 6, right: room.right - size / 3, ..room };
            vec![Placed::new(shapes::pointed(body, (1, 0), plates::ram_finish(theme, state, cell * 0.075)), (0, 0))]
        }
        Sample::Wall(ink) => {
            let ends = [towards(from, tip, cell * 0.2), towards(tip, from, cell * 0.3)];
            lines(vec![
                shapes::line(&ends, Ink::plain(theme.area_colour(ink.colour)), cell * 0.8),
                shapes::line(&ends, Ink::plain(ink.colour), cell * 0.14),
            ])
        }
        Sample::Gap(ink) => {
            let head =
                shapes::triangle(shapes::barbs(from, tip, cell * 0.36, 0.52), ink.colour, theme.paper, cell * 0.04);
            [
                lines(vec![shapes::line(
                    &[from, towards(tip, from, cell * 0.3)],
                    Ink { pattern: 1, ..ink },
                    cell * 0.11,
                )]),
                vec![Placed::new(head, (0, 0))],
            ]
            .concat()
        }
    }
}

fn of_doubts(look: &Look, views: &[&BoardView]) -> Vec<(Sample, Message)> {
    let entry = |sign: &Sign| match sign {
        Sign::Lacking(_) => Some((vec![signs::lacking(&look.theme)], "legend-lacking")),
        Sign::Changed(_) => Some((vec![Icon::Frame(look.theme.route, 6)], "legend-changed")),
        Sign::Disputed(_) => Some((vec![Icon::Frame(look.theme.ink, 8)], "legend-disputed")),
        Sign::Unseen(_) => Some((vec![Icon::Fog, Icon::Unknown], "legend-unseen")),
        Sign::Unsure(_) => Some((vec![Icon::Doubtful], "legend-unsure")),
        _ => None,
    };
    views
        .iter()
        .flat_map(|view| &view.signs)
        .filter_map(entry)
        .map(|(icons, id)| (Sample::Icons(icons), msg!(id)))
        .collect()
}

/// Each once, however many of the boards have it. Two moves may have the same words, and differ in their numbers.
fn entries(look: &Look, figure: &Figure, ribbon: Option<Ribbon>) -> impl Iterator<Item = (Sample, Message)> {
    let views = &Vec::from_iter(figure.panels.iter().map(|panel| &panel.view));
    let are_rivals = !figure.is_sequence && views.len() > 1;
    let all = [
        of_moves(look, views, ribbon),
        of_strike(look, views, are_rivals),
        of_contours(look, views),
        of_doubts(look, views),
    ];
    let mut told = Vec::new();
    all.into_iter().flatten().filter(move |(sample, words)| {
        let entry = (if let Sample::Number(number) = *sample { Some(number) } else { None }, words.clone());
        (!told.contains(&entry)).then(|| told.push(entry)).is_some()
    })
}

fn sample_room(pen: &Pen) -> Rect {
    Rect::new(0, 0, pen.metrics.ems(2.0), pen.metrics.ems(1.45))
}

/// Each sign as a small picture of its own, with its words.
pub fn apart(pen: &Pen, figure: &Figure, ribbon: Option<Ribbon>) -> Vec<(Scene, String)> {
    let room = sample_room(pen);
    let entry = |(sample, words): (Sample, Message)| {
        let mut scene = Scene { width: room.width(), height: room.height(), ..Scene::default() };
        scene.add(Layer::Legend, draw_sample(pen, &sample, room));
        (scene, pen.say(&words))
    };
    entries(pen.look, figure, ribbon).map(entry).collect()
}

/// Flows the entries into `width` from `*top` downwards, and moves `*top` below them.
pub fn draw(pen: &Pen, figure: &Figure, ribbon: Option<Ribbon>, left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
    let (metrics, style) = (pen.metrics, pen.regular(0.85, pen.theme.soft_ink));
    let (size, sample_width, row) = (sample_room(pen).height(), sample_room(pen).width(), metrics.ems(1.8));
    let (mut drawn, mut used) = (Vec::new(), width);
    for (sample, words) in entries(pen.look, figure, ribbon) {
        let (text, indent) = (pen.say(&words), sample_width + metrics.ems(0.35));
        let needed = indent + style.width(&text).ceil() as i32;
        if used + needed > width {
            (used, *top) = (0, *top + row);
        }
        let room = Rect::new(left + used, *top - size, sample_width, size);
        drawn.extend(draw_sample(pen, &sample, room));
        let mut bottom = room.top + (size - style.line_height()) / 2;
        drawn.extend(pen.letters.paragraph(&text, style, room.left + indent, width - used - indent, &mut bottom));
        (used, *top) = (used + needed + metrics.ems(1.0), bottom.max(*top));
    }
    drawn
}
