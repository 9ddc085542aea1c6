//! What nobody saw, and what to do about it.

use super::voice::Audience;
use crate::analysis::unseen::{Doubt, Unseen};
use crate::rules::table::cell;
use crate::words::{Message, msg};

const MOST_DOUBTS: usize = 5;

pub fn doubt(unseen: &Unseen, doubt: Doubt) -> Message {
    let cells = cell::ranges(&unseen.cells_of(doubt));
    match doubt {
        Doubt::Route => msg!("unseen-route", cells = cells),
        Doubt::Named => msg!("unseen-named", cells = cells),
        Doubt::Line { aim, seen, side } => {
            msg!("unseen-line", aim = aim, pieces = msg!("pieces", count = seen), cells = cells, side = side)
        }
        Doubt::Wall(aim) => msg!("unseen-wall", aim = aim, cells = cells),
        Doubt::Attackers => msg!("unseen-attackers", cells = cells),
        Doubt::Contour(side) => msg!("unseen-contour", side = side, cells = cells),
        Doubt::Castle => msg!("unseen-castle", cells = cells),
        Doubt::Crossing => msg!("unseen-crossing", cells = cells),
        Doubt::RamFromOutside => msg!("unseen-ram", cells = cells),
        Doubt::RamOutside => msg!("unseen-ram-outside", cells = cells),
        Doubt::WayPastEdge => msg!("unseen-past-edge", cells = cells),
        Doubt::Shortcut => msg!("unseen-shortcut", cells = cells),
        Doubt::Survivors => msg!("unseen-survivors", cells = cells),
        Doubt::Friends => msg!("unseen-friends", cells = cells),
        Doubt::Edge => msg!("unseen-edge", cells = cells),
    }
}

/// `what`, with the supposition under which it holds.
pub fn supposing(unseen: &Unseen, what: Message) -> Message {
    if unseen.is_empty() {
        what
    } else if unseen.diagram().is_some() {
        msg!("unseen-if-small-board", what = what)
    } else {
        msg!("unseen-if-empty", what = what)
    }
}

/// Each doubt but those `told` already, and what to do about them.
pub fn in_full(unseen: &Unseen, told: &[Doubt], audience: Audience) -> Vec<Message> {
    let untold: Vec<Doubt> = unseen.doubts().filter(|doubt| !told.contains(doubt)).collect();
    let mut lines: Vec<Message> = untold.iter().take(MOST_DOUBTS).map(|&each| doubt(unseen, each)).collect();
    if untold.len() > MOST_DOUBTS {
        lines.push(msg!("unseen-more", count = untold.len() - MOST_DOUBTS));
    }
    if !unseen.is_empty() {
        lines.push(way_out(unseen, audience));
    }
    lines
}

fn way_out(unseen: &Unseen, audience: Audience) -> Message {
    let Some(drawn) = unseen.diagram() else { return msg!("unseen-widen") };
    match audience {
        Audience::Terminal => msg!("unseen-declare-board", size = format!("{}x{}", drawn.cols(), drawn.rows())),
        Audience::Page => msg!("unseen-declare-board-on-page", cols = drawn.cols(), rows = drawn.rows()),
    }
}
