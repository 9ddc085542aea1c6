//! Colours, as data.

use std::fmt;

use serde::Deserialize;
use serde_yaml::Mapping;

use crate::rules::Colour;
use crate::scenario::notation::paint;
use crate::scenario::read::Reader;
use crate::scenario::{Problem, Source, Span, THEME_NAMES, spelling, yaml};
use crate::words::{Lang, Message, msg};

const BUILT_IN: [&str; 3] =
    [include_str!("themes/classic.yaml"), include_str!("themes/print.yaml"), include_str!("themes/dark.yaml")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        paint(&text).map(Self).map_err(|why| Lang::En.say(&why))
    }
}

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

/// The keys of a theme file.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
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
    red: Rgb,
    red_rim: Rgb,
    red_emblem: Rgb,
    red_camp: Rgb,
    black: Rgb,
    black_rim: Rgb,
    black_emblem: Rgb,
    black_camp: Rgb,
    silver: Rgb,
    silver_rim: Rgb,
    silver_emblem: Rgb,
    silver_camp: Rgb,
    gold: Rgb,
    gold_rim: Rgb,
    gold_emblem: Rgb,
    gold_camp: Rgb,
    greyscale: bool,
}

/// A built-in theme's keys and values.
fn built_in(name: &str) -> Result<Mapping, Message> {
    let text = BUILT_IN[spelling::one_of(name, &THEME_NAMES, msg!("what-theme"))?];
    Ok(serde_yaml::from_str(text).expect("the built-in themes are YAML"))
}

/// The values of a theme file over those of its `base`.
fn overridden(source: &Source) -> Result<Mapping, Problem> {
    let (reader, root) = (Reader::new(source), yaml::parse(source)?);
    let entries = root.as_ref().map(|root| reader.entries(root, "paper: \"#ffffff\"", |name| Ok(name.to_owned())));
    let mut entries = entries.transpose()?.unwrap_or_default();
    entries.sort_by_key(|entry| (spelling::word(&entry.key) != "base", entry.key.clone()));
    let classic = built_in(THEME_NAMES[0]).map_err(|message| Span::START.problem(message))?;
    let colours = classic.keys().filter_map(serde_yaml::Value::as_str).filter(|&key| key != "greyscale");
    let names: Vec<&str> = colours.chain(["base", "greyscale"]).collect();
    let mut values = classic.clone();
    for entry in entries {
        let text = reader.scalar(entry.value)?;
        let set = spelling::one_of(&entry.key, &names, msg!("what-key")).and_then(|index| match names[index] {
            "base" => built_in(text).map(|base| values = base),
            "greyscale" => spelling::yes_or_no(text).map(|flag| values["greyscale"] = flag.into()),
            key => paint(text).map(|_| values[key] = text.into()),
        });
        set.map_err(|message| Span { end_column: entry.key_span.end_column + 1, ..entry.key_span }.problem(message))?;
    }
    Ok(values)
}

impl Theme {
    fn of(values: Mapping) -> Self {
        serde_yaml::from_value(values.into()).expect("every value has been checked")
    }

    pub fn built_in(name: &str) -> Result<Theme, Message> {
        built_in(name).map(Self::of)
    }

    pub fn read(bytes: &[u8]) -> Result<Theme, Box<(Problem, Source)>> {
        let source = yaml::decode(bytes).map_err(|problem| (problem, Source::default()))?;
        overridden(&source).map(Self::of).map_err(|problem| Box::new((problem, source)))
    }

    pub fn livery(&self, colour: Colour) -> Livery {
        let (fill, rim, emblem, camp) = match colour {
            Colour::Red => (self.red, self.red_rim, self.red_emblem, self.red_camp),
            Colour::Black => (self.black, self.black_rim, self.black_emblem, self.black_camp),
            Colour::Silver => (self.silver, self.silver_rim, self.silver_emblem, self.silver_camp),
            Colour::Gold => (self.gold, self.gold_rim, self.gold_emblem, self.gold_camp),
        };
        Livery { fill, rim, emblem, camp }
    }

    pub fn mark_colour(&self, own: Option<[u8; 3]>) -> Rgb {
        own.filter(|_| !self.greyscale).map_or(self.mark, Rgb)
    }

    /// The flat tint of an `area` mark.
    pub fn area_colour(&self, mark: Rgb) -> Rgb {
        self.board.mix(mark, if self.greyscale { 0.14 } else { 0.28 })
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
        let liveries = Colour::ALL.map(|colour| self.livery(colour));
        let mut flat = vec![self.paper, self.board, self.grid, self.frame, self.ink, self.soft_ink, self.route];
        flat.extend([self.ram, self.ram_fill, self.kill, self.mark, self.illegal, self.victory, self.village]);
        flat.extend(liveries.iter().flat_map(|livery| [livery.fill, livery.rim, livery.emblem, livery.camp]));
        flat.extend(liveries.iter().map(|livery| self.faded(livery.fill)));
        flat.extend(marks.iter().chain([&self.mark]).flat_map(|&mark| [mark, self.area_colour(mark)]));
        let mut edges =
            vec![(self.paper, self.ink), (self.paper, self.soft_ink), (self.board, self.route), (self.board, self.ram)];
        edges.extend(
            liveries
                .iter()
                .flat_map(|livery| [(self.board, livery.rim), (livery.fill, livery.rim), (livery.fill, livery.emblem)]),
        );
        edges.extend([self.ram, self.kill, self.illegal, self.victory].map(|accent| (self.paper, accent)));
        (flat, edges)
    }
}
