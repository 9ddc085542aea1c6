//! The key under a diagram: one entry for each kind of sign in it.

use std::collections::{BTreeMap, BTreeSet};

use super::samples::{self, Sample};
use crate::picture::board::icons::Icon;
use crate::picture::board::routes::Ribbon;
use crate::picture::board::signs;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::Figure;
use crate::picture::content::sign::{RamState, Sign};
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::style::look::{Ink, Look};
use crate::picture::style::pen::Pen;
use crate::rules::turn::contour;
use crate::rules::{Cell, Colour, Position};
use crate::scenario::{Mark, MarkKind, Part};
use crate::words::{Message, msg};

/// The signs that a book has explained so far, by the ids of their meanings.
#[derive(Clone, Default)]
pub struct Explained(BTreeSet<&'static str>);

struct Entry {
    sample: Sample,
    /// The id of the words for this sign wherever it stands.
    meaning: &'static str,
    /// What it tells in this figure, such as a count. None if the rest of the figure says it already.
    words: Option<Message>,
}

impl Entry {
    fn new(sample: Sample, meaning: &'static str, words: Message) -> Self {
        Self { sample, meaning, words: Some(words) }
    }

    fn plain(sample: Sample, meaning: &'static str) -> Self {
        Self::new(sample, meaning, msg!(meaning))
    }

    fn number(&self) -> Option<usize> {
        if let Sample::Number(number) = self.sample { Some(number) } else { None }
    }
}

/// How many distinct cells one kind of sign is on, and the colour of a piece there.
fn tally(views: &[&BoardView], pick: impl Fn(&Sign) -> Option<Cell>) -> Option<(usize, Colour)> {
    let found =
        views.iter().flat_map(|view| view.signs.iter().filter_map(&pick).map(|cell| (cell, view.position.at(cell))));
    let found: BTreeMap<Cell, Option<Colour>> = found.collect();
    Some((found.len(), found.values().next()?.unwrap_or(Colour::Silver)))
}

fn of_moves(look: &Look, views: &[&BoardView], ribbon: Option<Ribbon>, names_cells: bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    let signs = views.iter().flat_map(|view| view.shown_signs(look));
    for sign in signs.filter_map(|sign| if let Sign::Move(sign) = sign { Some(sign) } else { None }) {
        if sign.is_numbered(look) {
            entries.push(Entry::new(Sample::Number(sign.number), "legend-route", sign.words(names_cells)));
        } else if entries.is_empty() {
            let words = if sign.is_alone { sign.words(names_cells) } else { msg!("legend-route") };
            entries.push(Entry::new(Sample::Route, "legend-route", words));
        }
    }
    entries.extend(ribbon.map(|Ribbon { is_counted, pieces }| {
        let words = if is_counted { msg!("legend-ribbon", count = pieces) } else { msg!("legend-ribbon-any") };
        Entry::new(Sample::Ribbon(pieces), "legend-ribbon-any", words)
    }));
    entries
}

fn of_rams(look: &Look, views: &[&BoardView]) -> Vec<Entry> {
    let mut rams = BTreeSet::new();
    let mut others = Vec::new();
    for view in views {
        for sign in view.shown_signs(look) {
            match sign {
                Sign::Ram(ram) if ram.state == RamState::Standing => _ = rams.insert((RamState::Held, ram.body.len())),
                Sign::Ram(ram) => _ = rams.insert((ram.state, ram.body.len())),
                Sign::Advance(..) => {
                    others.push(Entry { words: None, ..Entry::plain(Sample::Advance, "legend-advance") })
                }
                Sign::Holds(wall, _) => {
                    others.extend(wall.last().and_then(|&last| view.position.at(last)).map(|colour| {
                        let depth = wall.len();
                        Entry::new(
                            Sample::Depth(colour, depth),
                            "legend-depth-any",
                            msg!("legend-depth", depth = depth),
                        )
                    }))
                }
                _ => {}
            }
        }
    }
    let entry = |(state, length): (RamState, usize)| {
        let (meaning, counted) = match state {
            RamState::Fires => ("legend-ram-any", "legend-ram"),
            RamState::Illegal => ("legend-stopped-any", "legend-stopped"),
            RamState::Held | RamState::Standing => ("legend-declined-any", "legend-declined"),
        };
        Entry::new(Sample::Ram(state), meaning, msg!(counted, length = length))
    };
    rams.into_iter().map(entry).chain(others).collect()
}

/// Rival boards each have a count of their own, so theirs is left out.
fn of_fates(views: &[&BoardView], are_rivals: bool) -> Vec<Entry> {
    let counted = |sample: Sample, meaning: &'static str, count: usize| match meaning.strip_suffix("-any") {
        Some(id) if !are_rivals => Entry::new(sample, meaning, msg!(id, count = count)),
        _ => Entry::plain(sample, meaning),
    };
    let on_piece = |meaning: &'static str, pick: fn(&Sign) -> Option<Cell>, icons: fn(Colour) -> Vec<Icon>| {
        let (count, colour) = tally(views, pick)?;
        Some(counted(Sample::Icons([vec![Icon::Piece(colour)], icons(colour)].concat()), meaning, count))
    };
    let pierced = on_piece(
        "legend-pierced-any",
        |sign| if let Sign::Pierced(cell) = *sign { Some(cell) } else { None },
        |colour| vec![Icon::Death(colour)],
    );
    let killed = on_piece(
        "legend-killed-any",
        |sign| if let Sign::Victim(cell) = *sign { Some(cell) } else { None },
        |colour| vec![Icon::Death(colour), Icon::Wedge((-1, 0)), Icon::Wedge((1, 0))],
    );
    let spared = on_piece(
        "legend-spared-any",
        |sign| if let Sign::Spared(cell) = *sign { Some(cell) } else { None },
        |_| vec![Icon::Spared],
    );
    let staying = on_piece(
        "legend-stays",
        |sign| if let Sign::Stays(cell) = *sign { Some(cell) } else { None },
        |_| vec![Icon::Spared],
    );
    let returned = on_piece(
        "legend-back-any",
        |sign| if let Sign::Back(cell) = *sign { Some(cell) } else { None },
        |_| vec![Icon::Back],
    );
    let removed = |has_tray: bool| {
        let views = views.iter().filter(|view| view.tray().is_empty() != has_tray);
        let dead: BTreeMap<Cell, Colour> = views.flat_map(|view| &view.signs).filter_map(Sign::dead).collect();
        Some((dead.len(), *dead.values().next()?))
    };
    let vacated =
        removed(false).map(|(count, _)| counted(Sample::Icons(vec![Icon::Vacated]), "legend-removed-any", count));
    let are_dead_counted = !are_rivals && (pierced.is_some() || killed.is_some());
    let set_out = removed(true).map(|(count, colour)| {
        let entry = counted(Sample::Tray(colour), "legend-tray-any", count);
        Entry { words: entry.words.filter(|_| !are_dead_counted), ..entry }
    });
    let struck = tally(views, |sign| if let Sign::Struck(kill) = *sign { Some(kill.victim) } else { None });
    let struck = struck.map(|(count, _)| counted(Sample::Siege, "legend-struck-any", count));
    [pierced, killed, spared, staying, returned, vacated, set_out, struck].into_iter().flatten().collect()
}

fn of_contours(look: &Look, views: &[&BoardView]) -> Vec<Entry> {
    let marks = views.iter().flat_map(|view| view.marks.iter().map(|mark| (mark, &view.position)));
    let state = |(mark, position): (&&Mark, &Position)| match mark.kind {
        MarkKind::Contour(side) => Some((!contour::is_closed(position, side), look.ink(mark.colour))),
        _ => None,
    };
    let entry = |(is_open, ink)| match is_open {
        true => Entry::plain(Sample::Gap(ink), "legend-gap"),
        false => Entry::plain(Sample::Wall(ink), "legend-contour"),
    };
    marks.filter_map(state).collect::<BTreeMap<bool, Ink>>().into_iter().map(entry).collect()
}

fn of_doubts(look: &Look, views: &[&BoardView]) -> Vec<Entry> {
    let icons = |icons: &[Icon], meaning| Some(Entry::plain(Sample::Icons(icons.to_vec()), meaning));
    let entry = |sign: &Sign| match sign {
        // The verdict beside it says what is wrong.
        Sign::Fault(_) => Some(Entry { words: None, ..Entry::plain(Sample::Foul, "legend-foul") }),
        Sign::Lacking(_) => icons(&[signs::lacking(&look.theme)], "legend-lacking"),
        Sign::Changed(_) => icons(&[Icon::Frame(look.theme.route, 6)], "legend-changed"),
        Sign::Disputed(_) => icons(&[Icon::Frame(look.theme.ink, 8)], "legend-disputed"),
        Sign::Unseen(_) => icons(&[Icon::Fog, Icon::Unknown], "legend-unseen"),
        Sign::Unsure(_) => icons(&[Icon::Doubtful], "legend-unsure"),
        _ => None,
    };
    views.iter().flat_map(|view| &view.signs).filter_map(entry).collect()
}

fn entries(look: &Look, figure: &Figure, ribbon: Option<Ribbon>, names_cells: bool) -> impl Iterator<Item = Entry> {
    let views = &Vec::from_iter(figure.panels.iter().map(|panel| &panel.view));
    let are_rivals = !figure.is_sequence && views.len() > 1;
    let all = [
        of_moves(look, views, ribbon, names_cells && look.has_coordinates),
        of_rams(look, views),
        of_fates(views, are_rivals),
        of_contours(look, views),
        of_doubts(look, views),
    ];
    all.into_iter().flatten()
}

/// Each once, however many of the boards have it. Two moves may have the same words, and differ in their numbers.
fn in_full(entries: impl Iterator<Item = Entry>) -> impl Iterator<Item = (Sample, Message)> {
    let mut told = Vec::new();
    entries.filter_map(move |entry| {
        let said = (entry.number(), entry.words?);
        (!told.contains(&said)).then(|| told.push(said.clone()))?;
        Some((entry.sample, said.1))
    })
}

/// For a book: each sign that is new to it, and the numbered moves, as small pictures with their words.
pub fn apart(pen: &Pen, figure: &Figure, ribbon: Option<Ribbon>, explained: &mut Explained) -> Vec<(Scene, String)> {
    let is_full = pen.look.insists_on(Part::Legend);
    let wanted = entries(pen.look, figure, ribbon, is_full).map(|entry| {
        if entry.number().is_some() {
            return entry;
        }
        let meaning = explained.0.insert(entry.meaning).then(|| msg!(entry.meaning));
        Entry { words: entry.words.filter(|_| is_full).or(meaning), ..entry }
    });
    let room = samples::room(pen);
    let drawn = |(sample, words): (Sample, Message)| {
        let mut scene = Scene { width: room.width(), height: room.height(), ..Scene::default() };
        scene.add(Layer::Legend, samples::draw(pen, &sample, room));
        (scene, pen.say(&words))
    };
    in_full(wanted).map(drawn).collect()
}

/// Flows the entries into `width` from `*top` downwards, and moves `*top` below them.
pub fn draw(pen: &Pen, figure: &Figure, ribbon: Option<Ribbon>, left: i32, width: i32, top: &mut i32) -> Vec<Placed> {
    let (metrics, style) = (pen.metrics, pen.regular(0.85, pen.theme.soft_ink));
    let (size, sample_width, row) = (samples::room(pen).height(), samples::room(pen).width(), metrics.ems(1.8));
    let (mut drawn, mut used) = (Vec::new(), width);
    for (sample, words) in in_full(entries(pen.look, figure, ribbon, true)) {
        let (text, indent) = (pen.say(&words), sample_width + metrics.ems(0.35));
        let needed = indent + style.width(&text).ceil() as i32;
        if used + needed > width {
            (used, *top) = (0, *top + row);
        }
        let room = Rect::new(left + used, *top - size, sample_width, size);
        drawn.extend(samples::draw(pen, &sample, room));
        let mut bottom = room.top + (size - style.line_height()) / 2;
        drawn.extend(pen.letters.paragraph(&text, style, room.left + indent, width - used - indent, &mut bottom));
        (used, *top) = (used + needed + metrics.ems(1.0), bottom.max(*top));
    }
    drawn
}
