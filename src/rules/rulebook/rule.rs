//! The rules by name, how sure we are of each, and where the rulebook speaks of it.

use std::collections::BTreeSet;

use crate::rules::{Paragraph, Reading};

/// Where a rule comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Stated,
    Read,
    Assumed,
    Publisher,
}

impl Tag {
    pub fn id(self) -> &'static str {
        ["stated", "read", "assumed", "publisher"][self as usize]
    }
}

macro_rules! rules {
    ($($name:ident $id:literal [$($chief:literal),* $(; $($further:literal),+)?] $tag:ident $(+ $part:ident)? $(, $reading:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule { $($name),* }

        impl Rule {
            pub const ALL: &[Rule] = &[$(Rule::$name),*];

            /// The permanent id used in messages and JSON.
            pub fn id(self) -> &'static str {
                match self { $(Rule::$name => $id),* }
            }

            /// The rule's tag, then the tag of a part of it that is less sure.
            pub fn tags(self) -> &'static [Tag] {
                match self { $(Rule::$name => &[Tag::$tag $(, Tag::$part)?]),* }
            }

            /// Every place that bears on it, in order. Empty where the rulebook is silent.
            pub fn paragraphs(self) -> BTreeSet<Paragraph> {
                let numbers: &[usize] = match self { $(Rule::$name => &[$($chief,)* $($($further),+)?]),* };
                numbers.iter().copied().map(Paragraph).collect()
            }

            /// The places that state it. In the list below they come before the semicolon.
            pub fn chief_paragraphs(self) -> &'static [Paragraph] {
                match self { $(Rule::$name => &[$(Paragraph($chief)),*]),* }
            }

            /// The reading that switches this rule.
            pub fn reading(self) -> Option<Reading> {
                match self { $(Rule::$name => [$(Reading::$reading)?].first().copied()),* }
            }
        }
    };
}

impl Rule {
    pub fn switched_by(reading: Reading) -> Self {
        let rule = Self::ALL.iter().find(|rule| rule.reading() == Some(reading));
        *rule.expect("every reading is in the list of rules")
    }

    /// Whether any of it is assumed, or read one way with no switch for another.
    pub fn rests_on_our_word(self) -> bool {
        self.reading().is_none() && self.tags().iter().any(|tag| matches!(tag, Tag::Assumed | Tag::Read))
    }
}

rules! {
    Sides "sides" [1] Stated + Assumed;
    Setup "setup" [1] Stated + Assumed;
    Board "board" [] Assumed;
    Terrain "terrain" [] Publisher + Assumed;
    TurnOrder "turn-order" [23, 24] Assumed;
    Dice "dice" [2; 3, 5] Stated;
    Budget "budget" [4, 5] Stated;
    Pass "pass" [5] Stated + Read;
    OwnPiece "own-piece" [] Assumed;
    PieceCount "piece-count" [] Assumed;
    OrthogonalStep "orthogonal-step" [5] Stated;
    FreeCell "free-cell" [] Assumed;
    GameOver "game-over" [33] Stated;
    RamContact "ram-contact" [6, 12] Stated;
    RamDepth "ram-depth" [6] Stated;
    RamLength "ram-length" [6, 14; 13] Read, DoubleRam;
    RamColours "ram-colours" [12, 26; 6] Read, RamColours;
    RamLine "ram-line" [12, 23; 6] Read, RamLine;
    RamTarget "ram-target" [6] Read, RamTarget;
    RamAdvance "ram-advance" [13, 15] Read, Advance;
    RamOverlap "ram-overlap" [] Assumed;
    RamChoice "ram-choice" [26] Stated;
    RamOrder "ram-order" [7, 21, 22] Read;
    PairKill "pair-kill" [8; 7, 9] Read, Flank;
    OneKillEach "one-kill-each" [9; 8] Read, Attackers;
    CapturedColumn "captured-column" [10, 11; 8] Stated;
    Removal "removal" [7, 8] Stated + Assumed;
    RamFlank "ram-flank" [16, 18, 20, 21, 22] Read;
    TwinRams "twin-rams" [16, 18, 19] Stated;
    Castle "castle" [31, 33; 1] Read, Castle;
    Annihilation "annihilation" [1] Stated;
    NoDraw "no-draw" [1] Assumed;
    Contour "contour" [6, 13, 30] Read;
}
