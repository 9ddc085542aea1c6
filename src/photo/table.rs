//! The part of the board that a photo shows, and reading the pieces off it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::Vec2;
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

use super::camera::Photo;
use super::looks::{self, Look};
use super::outlines::Edges;
use super::palette::Palette;
use super::perspective::Perspective;
use super::sorting::{self, Ranking};
use super::straight::{self, Plane, Tone, place};
use super::{doubts, lines};
use crate::limits;
use crate::rules::{Board, Cell, Colour, Position, Range};
use crate::words::{Arg, Message, msg};

const SMALLEST_CELL_PIXELS: f32 = 8.0;
/// Of the straightened photo that is shown.
const SHOWN_CELL: usize = 48;
const SHOWN_SIDE: usize = 1100;
const SHOWN_QUALITY: u8 = 80;

/// A cell, and the pixel of its centre.
type Corner = (Cell, [f32; 2]);

pub struct Table<'a> {
    photo: &'a Photo,
    board: &'a Arc<Board>,
    perspective: Perspective,
    tones: Plane<Tone>,
    edges: Edges,
    /// Those that a piece could stand on, in cell order: in the photo, and past its edge.
    cells: Vec<Cell>,
    cut_off: Vec<Cell>,
    pub window: Range,
    /// About the corners.
    pub warnings: Vec<Message>,
}

pub struct Reading {
    /// A fragment, unless the window is the whole board.
    pub position: Position,
    pub rankings: BTreeMap<Cell, Ranking>,
    pub unsure: BTreeSet<Cell>,
    pub palette: Palette,
    /// About the samples.
    pub warnings: Vec<Message>,
}

fn rough_perspective(photo: &Photo, corners: [Corner; 4], window: Range) -> Result<Perspective, Message> {
    let (places, pixels) = (corners.map(|(cell, _)| place(cell)), corners.map(|(_, pixel)| Vec2::from(pixel)));
    if let Some((cell, _)) = corners.into_iter().find(|&(_, pixel)| !photo.holds(pixel.into())) {
        return Err(msg!("photo-corner-outside", cell = cell, size = format!("{}x{}", photo.size.x, photo.size.y)));
    } else if !Perspective::is_possible(places) {
        return Err(msg!("photo-corners-in-line"));
    }
    let is_in_front = |view: &Perspective| window.cells().all(|cell| view.is_before_camera(place(cell)));
    Perspective::through(places, pixels).filter(is_in_front).ok_or_else(|| msg!("photo-corners-fold"))
}

impl<'a> Table<'a> {
    /// Its window is the smallest that holds the corners.
    pub fn framed(photo: &'a Photo, board: &'a Arc<Board>, corners: [Corner; 4]) -> Result<Self, Message> {
        let window = Range::around(corners.map(|(cell, _)| cell)).unwrap_or(board.range());
        let rough = rough_perspective(photo, corners, window)?;
        let (perspective, is_on_lines) = lines::aligned(photo, &rough, window);
        let tones = straight::tones(photo, &perspective, window);
        let open = window.cells().filter(|&cell| board.terrain(cell).is_none());
        let (cells, cut_off): (Vec<Cell>, Vec<Cell>) = open.partition(|&cell| photo.holds(rough.pixel(place(cell))));
        let is_small = corners.iter().any(|&(cell, _)| rough.cell_pixels(place(cell)) < SMALLEST_CELL_PIXELS);
        let warnings = [
            rough.is_mirrored().then(|| msg!("photo-mirrored")),
            is_small.then(|| msg!("photo-small-cells")),
            (!is_on_lines).then(|| msg!("photo-off-lines")),
            (!cut_off.is_empty()).then(|| msg!("photo-cut-off", cells = &cut_off[..])),
        ];
        let (edges, warnings) = (Edges::of(&tones), warnings.into_iter().flatten().collect());
        Ok(Self { photo, board, perspective, tones, edges, cells, cut_off, window, warnings })
    }

    /// The window from straight above, as the address of a JPEG.
    pub fn straightened(&self) -> String {
        let (cols, rows) = (self.window.cols(), self.window.rows());
        let cell = SHOWN_CELL.min(SHOWN_SIDE / cols.max(rows));
        let top_left = place(Cell::new(self.window.low.col, self.window.high.row)) + Vec2::new(-0.5, 0.5);
        let side = 1.0 / cell as f32;
        let picture = RgbImage::from_fn((cols * cell) as u32, (rows * cell) as u32, |x, y| {
            self.photo
                .mean(&self.perspective, top_left + Vec2::new(x as f32 + 0.5, -0.5 - y as f32) * side, side)
                .into()
        });
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, SHOWN_QUALITY)
            .encode_image(&picture)
            .expect("its size is one of ours");
        format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
    }

    fn looks(&self, radius: f32) -> Vec<Look> {
        looks::of(&self.tones, &self.edges, radius, self.board, &self.cells)
    }

    /// One piece of each colour that an earlier photo had, if this one has it too.
    pub fn samples_like(&self, palette: &Palette) -> Vec<(Colour, Cell)> {
        let samples = palette.samples(&self.looks(palette.radius()));
        samples.into_iter().map(|(colour, at)| (colour, self.cells[at])).collect()
    }

    fn sample(&self, earlier: &[(Colour, Cell)], (colour, cell): (Colour, Cell)) -> Result<sorting::Sample, Message> {
        match self.cells.binary_search(&cell) {
            _ if earlier.iter().any(|other| other.0 == colour || other.1 == cell) => {
                Err(msg!("photo-sample-twice", cell = cell))
            }
            Ok(at) => Ok((colour, at)),
            Err(_) if self.board.terrain(cell).is_some() => Err(msg!("photo-sample-on-terrain", cell = cell)),
            Err(_) => Err(msg!("photo-sample-outside", cell = cell, window = self.window)),
        }
    }

    pub fn read(&self, samples: &[(Colour, Cell)]) -> Result<Reading, Message> {
        let samples =
            (0..samples.len()).map(|at| self.sample(&samples[..at], samples[at])).collect::<Result<Vec<_>, _>>()?;
        let radius = self.edges.radius(&self.cells, &Vec::from_iter(samples.iter().map(|&(_, at)| self.cells[at])));
        let looks = self.looks(radius);
        let chances = sorting::sort(&looks, &samples);
        let mut position =
            Position::empty(self.board.clone()).with_fragment(self.window != self.board.range(), Some(self.window));
        let seen = || self.cells.iter().copied().zip(&chances);
        seen()
            .filter_map(|(cell, it)| Some((cell, it.colour()?)))
            .for_each(|(cell, colour)| position.put(cell, colour));
        if position.pieces().count() > limits::PIECES {
            return Err(msg!("photo-too-many", limit = Arg::Limit(limits::PIECES)));
        }
        let unseen = self.cut_off.iter().map(|&cell| (cell, sorting::Chances::default().ranking()));
        Ok(Reading {
            position,
            rankings: seen().map(|(cell, it)| (cell, it.ranking())).chain(unseen).collect(),
            unsure: doubts::unsure(&looks, &chances, self.board)
                .into_iter()
                .chain(self.cut_off.iter().copied())
                .collect(),
            palette: Palette::of(&looks, &chances, radius),
            warnings: doubts::warnings(&looks, &chances, &samples, self.board),
        })
    }
}
