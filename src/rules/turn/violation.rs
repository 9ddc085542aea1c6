//! A broken rule, with the facts that explain it.

use super::dice::Roll;
use crate::rules::{Aim, Cell, Colour, Range, Rule, Side, Terrain};

/// What stops a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Piece(Colour),
    Terrain(Terrain),
    Edge,
    NoRoute,
}

/// Why a cell cannot be killed by a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPair {
    Empty,
    OwnPiece,
    TooFew { attacker: Option<Cell>, diagonal: Vec<Cell> },
    CornerOnly([Cell; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    GameOver {
        winner: Side,
    },
    TurnOrder {
        side: Side,
    },
    Dice {
        roll: Roll,
    },
    OwnPiece {
        cell: Cell,
        found: Option<Colour>,
    },
    NoOwnPieceIn {
        range: Range,
    },
    OrthogonalStep {
        from: Cell,
        to: Cell,
    },
    FreeCell {
        cell: Cell,
        obstacle: Obstacle,
    },
    Budget {
        budget: usize,
        needed: usize,
    },
    RamContact {
        aim: Aim,
        has_head: bool,
    },
    RamDepth {
        aim: Aim,
        depth: usize,
    },
    RamLength {
        aim: Aim,
        length: usize,
        needed: usize,
        depth: usize,
    },
    RamColours {
        aim: Aim,
    },
    RamLine {
        aim: Aim,
    },
    RamTarget {
        aim: Aim,
    },
    RamOverlap {
        aim: Aim,
        earlier: Aim,
        shared: Cell,
    },
    PairKill {
        cell: Cell,
        why: NoPair,
    },
    /// `contested` are listed pieces that share attackers; only `possible` of them can fall.
    OneKillEach {
        contested: Vec<Cell>,
        possible: usize,
    },
    // The rest are told from the positions before and after a turn.
    EnemyMoved {
        cell: Cell,
        colour: Colour,
    },
    /// `cell` is the piece that is missing or too many, if that is clear.
    ArmyChanged {
        colour: Colour,
        before: usize,
        after: usize,
        cell: Option<Cell>,
    },
    Jammed {
        cell: Cell,
    },
    TooFar {
        budget: usize,
        at_least: usize,
    },
    /// The Ram would end on `body`, which `cell` belies.
    RamAdvance {
        aim: Aim,
        body: Vec<Cell>,
        cell: Cell,
    },
}

impl Violation {
    pub fn rule(&self) -> Rule {
        match self {
            Self::GameOver { .. } => Rule::GameOver,
            Self::TurnOrder { .. } => Rule::TurnOrder,
            Self::Dice { .. } => Rule::Dice,
            Self::OwnPiece { .. } | Self::NoOwnPieceIn { .. } | Self::EnemyMoved { .. } => Rule::OwnPiece,
            Self::OrthogonalStep { .. } => Rule::OrthogonalStep,
            Self::FreeCell { .. } | Self::Jammed { .. } => Rule::FreeCell,
            Self::Budget { .. } | Self::TooFar { .. } => Rule::Budget,
            Self::ArmyChanged { .. } => Rule::PieceCount,
            Self::RamAdvance { .. } => Rule::RamAdvance,
            Self::RamContact { .. } => Rule::RamContact,
            Self::RamDepth { .. } => Rule::RamDepth,
            Self::RamLength { .. } => Rule::RamLength,
            Self::RamColours { .. } => Rule::RamColours,
            Self::RamLine { .. } => Rule::RamLine,
            Self::RamTarget { .. } => Rule::RamTarget,
            Self::RamOverlap { .. } => Rule::RamOverlap,
            Self::PairKill { .. } => Rule::PairKill,
            Self::OneKillEach { .. } => Rule::OneKillEach,
        }
    }

    /// The Ram at fault, if it is one.
    pub fn aim(&self) -> Option<Aim> {
        match *self {
            Self::RamContact { aim, .. }
            | Self::RamDepth { aim, .. }
            | Self::RamLength { aim, .. }
            | Self::RamColours { aim }
            | Self::RamLine { aim }
            | Self::RamTarget { aim }
            | Self::RamOverlap { aim, .. } => Some(aim),
            _ => None,
        }
    }

    /// The pieces that a turn removes and may not, or not all together.
    pub fn refused_victims(&self) -> &[Cell] {
        match self {
            Self::PairKill { cell, .. } => std::slice::from_ref(cell),
            Self::OneKillEach { contested, .. } => contested,
            _ => &[],
        }
    }

    /// The one cell that the violation is about.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::OwnPiece { cell, .. } | Self::FreeCell { cell, .. } | Self::PairKill { cell, .. } => Some(cell),
            Self::EnemyMoved { cell, .. } | Self::Jammed { cell } | Self::RamAdvance { cell, .. } => Some(cell),
            Self::ArmyChanged { cell, .. } => cell,
            Self::OrthogonalStep { to, .. } => Some(to),
            _ => self.aim().map(|aim| aim.head),
        }
    }
}
