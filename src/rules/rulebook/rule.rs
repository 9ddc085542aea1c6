//! The rules by name, and how sure we are of each.

use crate::rules::Reading;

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
    ($($name:ident $id:literal $tag:ident $(+ $part:ident)? $(, $reading:ident)?;)*) => {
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

            /// The reading that switches this rule.
            pub fn reading(self) -> Option<Reading> {
                match self { $(Rule::$name => [$(Reading::$reading)?].first().copied()),* }
            }
        }
    };
}

impl Rule {
    /// Whether any of it is assumed, or read one way with no switch for another.
    pub fn rests_on_our_word(self) -> bool {
        self.reading().is_none() && self.tags().iter().any(|tag| matches!(tag, Tag::Assumed | Tag::Read))
    }
}

rules! {
    Sides "sides" Stated + Assumed;
    Setup "setup" Stated + Assumed;
    Board "board" Assumed;
    Terrain "terrain" Publisher + Assumed;
    TurnOrder "turn-order" Assumed;
    Dice "dice" Stated;
    Budget "budget" Stated;
    Pass "pass" Stated + Read;
    OwnPiece "own-piece" Assumed;
    OrthogonalStep "orthogonal-step" Stated;
    FreeCell "free-cell" Assumed;
    GameOver "game-over" Stated;
    RamContact "ram-contact" Stated;
    RamDepth "ram-depth" Stated;
    RamLength "ram-length" Read, DoubleRam;
    RamColours "ram-colours" Read, RamColours;
    RamLine "ram-line" Read, RamLine;
    RamTarget "ram-target" Read, RamTarget;
    RamAdvance "ram-advance" Read, Advance;
    RamOverlap "ram-overlap" Assumed;
    RamChoice "ram-choice" Stated;
    RamOrder "ram-order" Read;
    PairKill "pair-kill" Read, Flank;
    OneKillEach "one-kill-each" Read, Attackers;
    Removal "removal" Stated + Assumed;
    RamFlank "ram-flank" Read;
    Castle "castle" Read, Castle;
    Annihilation "annihilation" Stated;
    Contour "contour" Read;
}
