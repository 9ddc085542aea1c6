//! Colours, as data.

use std::collections::BTreeMap;
use std::fmt;

use crate::rules::Colour;
use crate::scenario::{Problem, Source, Span, THEME_NAMES, paint, spelling, yaml};
use crate::words::{Message, msg};

const BUILT_IN: [&str; 3] =
    [include_str!("themes/classic.yaml"), include_str!("themes/print.yaml"), include_str!("themes/dark.yaml")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// This colour moved towards `other`, by a share from 0 to 1.
    pub fn mix(self, other: Rgb, share: f32) -> Rgb {
        Rgb([0, 1, 2].map(|channel| {
            (f32::from(self.0[channel]) * (1.0 - share) + f32::from(other.0[channel]) * share).round() as u8
        }))
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1500
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Livery {
    pub fill: Rgb,
    pub rim: Rgb,
    pub emblem: Rgb,
    pub camp: Rgb,
}

#[derive(Clone, Debug, Default)]
pub struct Theme {
    pub paper: Rgb,
    pub board: Rgb,
    pub grid: Rgb,
    pub frame: Rgb,
    pub ink: Rgb,
    pub soft_ink: Rgb,
    pub route: Rgb,
    pub ram: Rgb,
    pub ram_fill: Rgb,
    pub kill: Rgb,
    pub mark: Rgb,
    pub illegal: Rgb,
    pub victory: Rgb,
    pub village: Rgb,
    liveries: [Livery; 4],
    is_greyscale: bool,
}

impl Theme {
    pub fn built_in(name: &str) -> Result<Theme, Message> {
        let index = spelling::one_of(name, &THEME_NAMES, msg!("what-theme"))?;
        Theme::default().overridden(&Source::new(BUILT_IN[index].to_owned())).map_err(|problem| problem.message)
    }

    /// Reads a theme file, whose colours replace those of its `base`.
    pub fn read(bytes: &[u8]) -> Result<Theme, Box<(Problem, Source)>> {
        let source = yaml::source_of(bytes)?;
        let classic = Self::built_in(THEME_NAMES[0]).map_err(|message| Span::START.problem(message));
        classic.and_then(|theme| theme.overridden(&source)).map_err(|problem| Box::new((problem, source)))
    }

    fn overridden(mut self, source: &Source) -> Result<Theme, Problem> {
        let whole_file = Span { end_line: source.text().lines().count(), ..Span::START };
        let mut entries: Vec<(String, String)> =
            yaml::deserialize::<BTreeMap<String, String>>(source)?.into_iter().collect();
        entries.sort_by_key(|(key, _)| spelling::word(key) != "base");
        let names: Vec<String> =
            self.slots().into_iter().map(|(name, _)| name).chain(["base".into(), "greyscale".into()]).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        for (key, value) in &entries {
            let set = spelling::one_of(key, &names, msg!("what-key")).and_then(|index| match names[index] {
                "base" => Self::built_in(value).map(|base| self = base),
                "greyscale" => spelling::yes_or_no(value).map(|flag| self.is_greyscale = flag),
                _ => paint(value).map(|colour| *self.slots().swap_remove(index).1 = Rgb(colour)),
            });
            set.map_err(|message| source.find(whole_file, &format!("{key}:")).problem(message))?;
        }
        Ok(self)
    }

    /// Each colour, under its key in a theme file.
    fn slots(&mut self) -> Vec<(String, &mut Rgb)> {
        let general = [
            ("paper", &mut self.paper),
            ("board", &mut self.board),
            ("grid", &mut self.grid),
            ("frame", &mut self.frame),
            ("ink", &mut self.ink),
            ("soft-ink", &mut self.soft_ink),
            ("route", &mut self.route),
            ("ram", &mut self.ram),
            ("ram-fill", &mut self.ram_fill),
            ("kill", &mut self.kill),
            ("mark", &mut self.mark),
            ("illegal", &mut self.illegal),
            ("victory", &mut self.victory),
            ("village", &mut self.village),
        ];
        let pieces = Colour::ALL.into_iter().zip(&mut self.liveries).flat_map(|(colour, livery)| {
            [
                ("", &mut livery.fill),
                ("-rim", &mut livery.rim),
                ("-emblem", &mut livery.emblem),
                ("-camp", &mut livery.camp),
            ]
            .map(|(part, slot)| (format!("{}{part}", colour.id()), slot))
        });
        general.into_iter().map(|(name, slot)| (name.to_owned(), slot)).chain(pieces).collect()
    }

    pub fn livery(&self, colour: Colour) -> Livery {
        self.liveries[colour as usize]
    }

    pub fn mark_colour(&self, own: Option<[u8; 3]>) -> Rgb {
        own.filter(|_| !self.is_greyscale).map_or(self.mark, Rgb)
    }

    /// The flat tint of an `area` mark.
    pub fn area_colour(&self, mark: Rgb) -> Rgb {
        self.board.mix(mark, if self.is_greyscale { 0.14 } else { 0.28 })
    }

    /// The fill of a piece that has left the board.
    pub fn faded(&self, colour: Rgb) -> Rgb {
        self.board.mix(colour, 0.3)
    }

    /// Text that reads well on `fill`.
    pub fn ink_on(&self, fill: Rgb) -> Rgb {
        if fill.is_light() == self.paper.is_light() { self.ink } else { self.paper }
    }

    /// Every flat colour of a picture with marks in these colours, and the pairs that often meet at an edge.
    pub fn inks(&self, marks: &[Rgb]) -> (Vec<Rgb>, Vec<(Rgb, Rgb)>) {
        let mut flat: Vec<Rgb> = self.clone().slots().into_iter().map(|(_, slot)| *slot).collect();
        flat.extend(self.liveries.iter().map(|livery| self.faded(livery.fill)));
        flat.extend(marks.iter().chain([&self.mark]).flat_map(|&mark| [mark, self.area_colour(mark)]));
        let mut edges =
            vec![(self.paper, self.ink), (self.paper, self.soft_ink), (self.board, self.route), (self.board, self.ram)];
        edges.extend(
            self.liveries
                .iter()
                .flat_map(|livery| [(self.board, livery.rim), (livery.fill, livery.rim), (livery.fill, livery.emblem)]),
        );
        edges.extend([self.ram, self.kill, self.illegal, self.victory].map(|accent| (self.paper, accent)));
        (flat, edges)
    }
}
