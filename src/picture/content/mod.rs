//! What a picture shows, in the game's terms and not yet in pixels.

mod advice;
pub mod answers;
pub mod board_view;
pub mod crop;
pub mod describe;
pub mod figure;
pub mod figures;
mod fouls;
pub mod judged;
pub mod ruling;
pub mod sign;
pub mod status;
