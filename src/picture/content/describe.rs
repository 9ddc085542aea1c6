//! A position in words, for those who cannot see the picture.

use super::board_view::BoardView;
use super::sign::Sign;
use crate::rules::table::route;
use crate::rules::turn::contour;
use crate::rules::turn::moves::Move;
use crate::rules::{Position, Side};
use crate::scenario::{Mark, MarkKind};
use crate::words::{Lang, msg, phrases};

pub fn position(position: &Position, lang: Lang) -> String {
    let board = position.board();
    let size = msg!("describe-board", cols = usize::from(board.cols()), rows = usize::from(board.rows()));
    let castles = Side::ALL
        .into_iter()
        .filter_map(|side| Some(msg!("describe-castle", side = side, range = board.castle(side)?)));
    [size]
        .into_iter()
        .chain(castles)
        .chain(phrases::armies(position))
        .map(|message| lang.sentence(&message))
        .collect::<Vec<String>>()
        .join(" ")
}

/// The moves and marks of a view.
pub fn additions(view: &BoardView, lang: Lang) -> Vec<String> {
    let moves = view.signs.iter().filter_map(|sign| if let Sign::Move(sign) = sign { Some(sign) } else { None });
    let moves = moves.map(|sign| {
        let ways: Vec<String> = sign.ways.iter().map(|way| Move::Legs(route::corners(way)).to_string()).collect();
        msg!("describe-move", number = sign.number, ways = ways, steps = msg!("steps", steps = sign.steps()))
    });
    let mark = |mark: &&Mark| match &mark.kind {
        MarkKind::Circle(cells) => msg!("describe-circle", cells = &cells[..]),
        MarkKind::Cross(cells) => msg!("describe-cross", cells = &cells[..]),
        MarkKind::Area(cells) => msg!("describe-area", cells = &cells[..]),
        MarkKind::Arrow(corners) => msg!("describe-arrow", way = Move::Legs(corners.clone()).to_string()),
        MarkKind::Label(cell, text) => msg!("describe-label", cell = *cell, text = text.get(lang).unwrap_or_default()),
        MarkKind::Contour(side) if contour::is_closed(&view.position, *side) => msg!("describe-closed", side = *side),
        MarkKind::Contour(side) => msg!("describe-open", side = *side),
    };
    moves.chain(view.marks.iter().map(mark)).map(|message| lang.sentence(&message)).collect()
}
