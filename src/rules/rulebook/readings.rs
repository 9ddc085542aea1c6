//! The places where the rulebook can be read in more than one way.

use std::cell::Cell;

use super::paragraph::Paragraph;

/// Gives each reading a type for its answers, and the judge a question that returns one.
macro_rules! readings {
    ($($name:ident $id:literal $question:ident: $($answer:ident $value:literal [$($paragraph:literal),*]),+;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Reading { $($name),* }

        const COUNT: usize = [$($id),*].len();

        impl Reading {
            pub const ALL: [Reading; COUNT] = [$(Self::$name),*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }

            /// The possible answers, our default first.
            pub fn values(self) -> &'static [&'static str] {
                match self { $(Self::$name => &[$($value),+]),* }
            }

            /// The places that speak for one of the answers.
            pub fn paragraphs(self, choice: usize) -> &'static [Paragraph] {
                let by_choice: &[&[Paragraph]] = match self {
                    $(Self::$name => &[$(&[$(Paragraph($paragraph)),*]),+]),*
                };
                by_choice[choice]
            }
        }

        $(#[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($answer),+ })*

        impl Judge {
            $(pub fn $question(&self) -> $name {
                self.consulted[Reading::$name as usize].set(true);
                [$($name::$answer),+][self.readings.choice(Reading::$name)]
            })*
        }
    };
}

readings! {
    Flank "flank" flank: Any "any" [8], Opposite "opposite" [9];
    Attackers "attackers" attackers: Once "once" [9], Shared "shared" [8];
    DoubleRam "double-ram" double_ram: Eleven "11" [14], Nine "9" [6];
    Advance "advance" advance: Literal "literal" [13, 15], Breach "breach" [13], Beyond "beyond" [15];
    RamColours "ram-colours" ram_colours: Mixed "mixed" [6], Single "single" [12, 26];
    RamLine "ram-line" ram_line: Any "any" [6], Built "built" [12, 23];
    RamTarget "ram-target" ram_target: Any "any" [], ClosedContour "closed-contour" [6];
    Castle "castle" castle: ThreeCells "three-cells" [33], AnySix "any-six" [31];
}

/// An answer to each reading, as a place in [`Reading::values`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Readings([u8; COUNT]);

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

    /// The readings that `other` answers otherwise.
    pub fn differences(self, other: Readings) -> Vec<Reading> {
        Reading::ALL.into_iter().filter(|&reading| self.choice(reading) != other.choice(reading)).collect()
    }

    /// These readings with one of them answered otherwise, in each possible way.
    pub fn rivals(self, reading: Reading) -> impl Iterator<Item = Readings> {
        (0..reading.values().len()).map(move |choice| self.with(reading, choice)).filter(move |&other| other != self)
    }
}

/// The readings that a file or a flag has settled; the others are open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadingChoices([Option<usize>; COUNT]);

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
    consulted: [Cell<bool>; COUNT],
}

impl Judge {
    pub fn new(readings: Readings) -> Self {
        Self { readings, consulted: Default::default() }
    }

    /// For another judge to play again what this one has judged. It does not count as a question.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// Whether `other` answers every question asked so far in the same way.
    pub fn agrees_with(&self, other: Readings) -> bool {
        let agrees = |reading: Reading| self.readings.choice(reading) == other.choice(reading);
        Reading::ALL
            .into_iter()
            .zip(&self.consulted)
            .all(|(reading, is_consulted)| !is_consulted.get() || agrees(reading))
    }
}
