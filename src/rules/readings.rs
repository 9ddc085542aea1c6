//! The eight places where the rulebook can be read in more than one way.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reading {
    Flank,
    Attackers,
    DoubleRam,
    Advance,
    RamColours,
    RamLine,
    RamTarget,
    Castle,
}

impl Reading {
    pub const ALL: [Reading; 8] = [
        Self::Flank,
        Self::Attackers,
        Self::DoubleRam,
        Self::Advance,
        Self::RamColours,
        Self::RamLine,
        Self::RamTarget,
        Self::Castle,
    ];

    pub fn id(self) -> &'static str {
        ["flank", "attackers", "double-ram", "advance", "ram-colours", "ram-line", "ram-target", "castle"]
            [self as usize]
    }

    /// The possible answers, our default first.
    pub fn values(self) -> &'static [&'static str] {
        match self {
            Self::Flank => &["any", "opposite"],
            Self::Attackers => &["once", "shared"],
            Self::DoubleRam => &["11", "9"],
            Self::Advance => &["literal", "breach", "beyond"],
            Self::RamColours => &["mixed", "single"],
            Self::RamLine => &["any", "built"],
            Self::RamTarget => &["any", "closed-contour"],
            Self::Castle => &["three-cells", "any-six"],
        }
    }
}

/// An answer to each reading, as a place in [`Reading::values`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Readings([u8; 8]);

impl Readings {
    pub fn choice(self, reading: Reading) -> usize {
        usize::from(self.0[reading as usize])
    }

    pub fn value(self, reading: Reading) -> &'static str {
        reading.values()[self.choice(reading)]
    }

    pub fn with(mut self, reading: Reading, choice: usize) -> Self {
        self.0[reading as usize] = choice as u8;
        self
    }

    /// These readings with one of them answered otherwise, in each possible way.
    pub fn rivals(self, reading: Reading) -> impl Iterator<Item = Readings> {
        (0..reading.values().len()).map(move |choice| self.with(reading, choice)).filter(move |&other| other != self)
    }
}

/// The readings that a file or a flag has settled; the others are open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadingChoices([Option<usize>; 8]);

impl ReadingChoices {
    pub fn set(&mut self, reading: Reading, choice: usize) {
        self.0[reading as usize] = Some(choice);
    }

    pub fn is_open(self, reading: Reading) -> bool {
        self.0[reading as usize].is_none()
    }

    pub fn overridden_by(self, other: ReadingChoices) -> Self {
        Self(std::array::from_fn(|index| other.0[index].or(self.0[index])))
    }

    pub fn or_defaults(self) -> Readings {
        Readings(self.0.map(|choice| choice.unwrap_or(0) as u8))
    }

    /// Every way to answer the open readings, the defaults first.
    pub fn combinations(self) -> Vec<Readings> {
        let mut all = vec![self.or_defaults()];
        for reading in Reading::ALL.into_iter().filter(|&reading| self.is_open(reading)) {
            all = all.into_iter().flat_map(|base| std::iter::once(base).chain(base.rivals(reading))).collect();
        }
        all
    }
}

/// Answers the rules' questions, and remembers which were asked.
///
/// The rules ask only when the answer can change the result, so a dispute skips the rest.
#[derive(Debug)]
pub struct Judge {
    readings: Readings,
    consulted: Cell<u8>,
}

impl Judge {
    pub fn new(readings: Readings) -> Self {
        Self { readings, consulted: Cell::new(0) }
    }

    /// Whether `other` answers every question asked so far in the same way.
    pub fn agrees_with(&self, other: Readings) -> bool {
        Reading::ALL.into_iter().all(|reading| {
            self.consulted.get() & (1 << reading as u8) == 0 || self.readings.choice(reading) == other.choice(reading)
        })
    }

    fn ask(&self, reading: Reading) -> &'static str {
        self.consulted.set(self.consulted.get() | 1 << reading as u8);
        self.readings.value(reading)
    }

    pub fn corner_pair_kills(&self) -> bool {
        self.ask(Reading::Flank) == "any"
    }

    pub fn attackers_are_shared(&self) -> bool {
        self.ask(Reading::Attackers) == "shared"
    }

    pub fn double_ram_length(&self) -> usize {
        if self.ask(Reading::DoubleRam) == "9" { 9 } else { 11 }
    }

    pub fn ram_passes_wall(&self, depth: usize) -> bool {
        match self.ask(Reading::Advance) {
            "breach" => false,
            "beyond" => true,
            _ => depth == 2,
        }
    }

    pub fn ram_may_mix_colours(&self) -> bool {
        self.ask(Reading::RamColours) == "mixed"
    }

    pub fn standing_line_is_ram(&self) -> bool {
        self.ask(Reading::RamLine) == "any"
    }

    pub fn ram_needs_closed_contour(&self) -> bool {
        self.ask(Reading::RamTarget) == "closed-contour"
    }

    pub fn any_six_take_castle(&self) -> bool {
        self.ask(Reading::Castle) == "any-six"
    }
}
