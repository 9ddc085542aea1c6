//! A booklet as Typst source and the files that it names. The `.typ` files here have the layout.

mod blocks;
mod curves;
mod figures;
mod fonts;
mod grey;
mod grid;
mod inking;
mod sizing;
mod typst_text;
mod writer;

pub use writer::Booklet;
