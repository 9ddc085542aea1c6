//! What can be learnt from a game.

pub mod game;
pub mod judgement;
pub mod missed;
pub mod point;
pub mod turn;
