//! A sign as the legend shows it: small, and just as it is on the board.

use crate::picture::board::icons::Icon;
use crate::picture::board::plates::{self, Plate};
use crate::picture::board::shapes::{self, towards};
use crate::picture::board::{routes, signs, tray};
use crate::picture::content::sign::RamState;
use crate::picture::scene::model::{Placed, Rect, Stroke};
use crate::picture::style::look::Ink;
use crate::picture::style::pen::Pen;
use crate::rules::Colour;

pub enum Sample {
    Icons(Vec<Icon>),
    Tray(Colour),
    Siege,
    Route,
    Number(usize),
    Ribbon(usize),
    Ram(RamState),
    /// The last piece of a wall so deep.
    Depth(Colour, usize),
    Foul,
    Wall(Ink),
    Gap(Ink),
    Advance,
}

pub fn room(pen: &Pen) -> Rect {
    Rect::new(0, 0, pen.metrics.ems(2.0), pen.metrics.ems(1.45))
}

pub fn draw(pen: &Pen, sample: &Sample, room: Rect) -> Vec<Placed> {
    let (theme, size, route) = (pen.theme, room.height(), Ink::plain(pen.theme.route));
    let (cell, middle) = (size as f32, (room.top + room.bottom) as f32 / 2.0);
    let (from, tip) = ((room.left as f32 + cell * 0.2, middle), (room.right as f32 - cell * 0.1, middle));
    let centred = room.left + (room.width() - size) / 2;
    let lines = |lines: Vec<Stroke>| vec![Placed::new(shapes::strokes(lines), (0, 0))];
    let icon = |icon: Icon, left: i32| Placed::new(pen.icons.icon(icon, size), (left, room.top));
    let arrow = || lines(vec![shapes::line(&[from, tip], route, cell * 0.08), routes::chevron(from, tip, route, cell)]);
    let solid_arrow = |ink: Ink| {
        let shaft = shapes::line(&[from, towards(tip, from, cell * 0.3)], ink, cell * 0.11);
        let head = shapes::triangle(shapes::barbs(from, tip, cell * 0.36, 0.52), ink.colour, theme.paper, cell * 0.04);
        [lines(vec![shaft]), vec![Placed::new(head, (0, 0))]].concat()
    };
    match *sample {
        Sample::Icons(ref icons) => icons.iter().map(|&part| icon(part, centred)).collect(),
        Sample::Tray(colour) => {
            let dead = [Icon::Piece(colour), Icon::Death(colour)].map(|part| icon(part, centred));
            [Placed::new(tray::outline(pen, room), (0, 0))].into_iter().chain(dead).collect()
        }
        Sample::Siege => {
            let band =
                signs::siege_band(theme, &[towards(from, tip, cell * 0.2), towards(tip, from, cell * 0.3)], cell * 0.8);
            [lines(band), vec![icon(Icon::Struck, centred)]].concat()
        }
        Sample::Depth(colour, depth) => {
            let square = Rect::new(centred, room.top, size, size);
            [vec![icon(Icon::Piece(colour), centred)], plates::on_piece(pen, colour, depth, square)].concat()
        }
        Sample::Foul => {
            let style = pen.bold(1.0, theme.illegal);
            let mark = pen.letters.centred("!", style, (room.left + room.right) as f32 / 2.0, middle);
            [vec![icon(Icon::Frame(theme.illegal, 9), centred)], mark].concat()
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
            vec![Placed::new(plates::ram_band(theme, state, body, (1, 0), cell), (0, 0))]
        }
        Sample::Wall(ink) => {
            let ends = [towards(from, tip, cell * 0.2), towards(tip, from, cell * 0.3)];
            lines(vec![
                shapes::line(&ends, Ink::plain(theme.area_colour(ink.colour)), cell * 0.8),
                shapes::line(&ends, Ink::plain(ink.colour), cell * 0.14),
            ])
        }
        Sample::Gap(ink) => solid_arrow(Ink { pattern: 1, ..ink }),
        Sample::Advance => solid_arrow(Ink::plain(theme.ram)),
    }
}
