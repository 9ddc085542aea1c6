//! A house style: colours, fonts and pieces.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::artwork::Artwork;
use crate::picture::scene::font::{Font, Typeface};
use crate::picture::scene::rgb::Rgb;
use crate::rules::{Colour, Side};

#[derive(Clone, Copy, Debug, Default)]
pub struct Livery {
    pub fill: Rgb,
    pub rim: Rgb,
    pub emblem: Rgb,
    pub camp: Rgb,
}

/// The keys of a theme file, with the files that it names loaded.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Theme {
    pub paper: Rgb,
    pub board: Rgb,
    pub grid: Rgb,
    pub frame: Rgb,
    pub ink: Rgb,
    pub soft_ink: Rgb,
    /// Of a book; without it they are in `ink`.
    pub heading: Option<Rgb>,
    pub route: Rgb,
    pub ram: Rgb,
    pub ram_fill: Rgb,
    pub kill: Rgb,
    pub mark: Rgb,
    pub illegal: Rgb,
    pub victory: Rgb,
    pub village: Rgb,
    pub(super) red: Rgb,
    pub(super) red_rim: Rgb,
    pub(super) red_emblem: Rgb,
    pub(super) red_camp: Rgb,
    pub(super) black: Rgb,
    pub(super) black_rim: Rgb,
    pub(super) black_emblem: Rgb,
    pub(super) black_camp: Rgb,
    pub(super) silver: Rgb,
    pub(super) silver_rim: Rgb,
    pub(super) silver_emblem: Rgb,
    pub(super) silver_camp: Rgb,
    pub(super) gold: Rgb,
    pub(super) gold_rim: Rgb,
    pub(super) gold_emblem: Rgb,
    pub(super) gold_camp: Rgb,
    pub greyscale: bool,
    #[serde(skip, default = "Typeface::regular")]
    pub regular: Typeface,
    #[serde(skip, default = "Typeface::bold")]
    pub bold: Typeface,
    /// For a book's emphasis.
    #[serde(skip)]
    pub italic: Option<&'static Font>,
    /// The user's own pieces.
    #[serde(skip)]
    pub artwork: BTreeMap<Colour, Artwork>,
    #[serde(skip)]
    pub castles: BTreeMap<Side, Artwork>,
}

impl Theme {
    pub fn livery(&self, colour: Colour) -> Livery {
        let (fill, rim, emblem, camp) = match colour {
            Colour::Red => (self.red, self.red_rim, self.red_emblem, self.red_camp),
            Colour::Black => (self.black, self.black_rim, self.black_emblem, self.black_camp),
            Colour::Silver => (self.silver, self.silver_rim, self.silver_emblem, self.silver_camp),
            Colour::Gold => (self.gold, self.gold_rim, self.gold_emblem, self.gold_camp),
        };
        Livery { fill, rim, emblem, camp }
    }

    /// The flat tint of an `area` mark.
    pub fn area_colour(&self, mark: Rgb) -> Rgb {
        self.board.mix(mark, if self.greyscale { 0.2 } else { 0.28 })
    }

    /// A route in an animation, which must not compete with the pieces.
    pub fn trail(&self) -> Rgb {
        self.board.mix(self.route, 0.42)
    }

    /// The same as it fades.
    pub fn faint_trail(&self) -> Rgb {
        self.board.mix(self.route, 0.18)
    }

    /// The ink or the paper, whichever shows on `fill`.
    pub fn ink_on(&self, fill: Rgb) -> Rgb {
        if fill.is_light() == self.paper.is_light() { self.ink } else { self.paper }
    }

    /// Behind a pair at a castle.
    pub fn siege_fill(&self) -> Rgb {
        self.board.mix(self.victory, if self.greyscale { 0.2 } else { 0.4 })
    }

    /// Every flat colour of a picture with marks in these colours, and the pairs that often meet at an edge.
    pub fn inks(&self, marks: &[Rgb]) -> (Vec<Rgb>, Vec<(Rgb, Rgb)>) {
        let liveries = Colour::ALL.map(|colour| self.livery(colour));
        let mut flat = vec![self.paper, self.board, self.grid, self.frame, self.ink, self.soft_ink, self.route];
        flat.extend([
            self.ram,
            self.ram_fill,
            self.kill,
            self.mark,
            self.illegal,
            self.victory,
            self.village,
            self.trail(),
        ]);
        flat.extend(liveries.iter().flat_map(|livery| [livery.fill, livery.rim, livery.emblem, livery.camp]));
        flat.extend(marks.iter().chain([&self.mark]).flat_map(|&mark| [mark, self.area_colour(mark)]));
        flat.extend([self.faint_trail(), self.siege_fill()]);
        flat.extend(self.artwork.values().chain(self.castles.values()).flat_map(|artwork| &artwork.colours));
        let mut edges = vec![
            (self.paper, self.ink),
            (self.paper, self.soft_ink),
            (self.board, self.trail()),
            (self.board, self.ram),
        ];
        edges.extend(
            liveries
                .iter()
                .flat_map(|livery| [(self.board, livery.rim), (livery.fill, livery.rim), (livery.fill, livery.emblem)]),
        );
        edges.extend([self.ram, self.kill, self.illegal, self.victory].map(|accent| (self.paper, accent)));
        (flat, edges)
    }
}
