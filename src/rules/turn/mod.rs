//! A turn, from the roll to the victory.

pub mod contour;
pub mod dice;
pub mod game;
pub mod moves;
pub mod ram;
pub mod record;
pub mod strike;
pub mod victory;
pub mod violation;
