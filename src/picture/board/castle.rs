//! A castle as a ground plan, with a tower on each of its four cells, since the win counts those cells.

use crate::picture::scene::rgb::Rgb;
use crate::picture::style::theme::Theme;
use crate::rules::Side;

/// In the square of one cell, like every icon.
const TOWER: &str = "M-25 33V21H-19V-9H-27V-33H-15V-23H-6V-33H6V-23H15V-33H27V-9H19V21H25V33z";
const GATE: &str = "M-7 33V14a7 7 0 0 1 14 0V33z";

/// In the square of all four cells. `artwork` is the user's own picture of it.
pub fn plan(theme: &Theme, side: Side, artwork: Option<String>) -> String {
    let frame = theme.frame;
    let dividers = format!(r#"<path d="M0-48V48M-48 0H48" fill="none" stroke="{frame}" stroke-width="2"/>"#);
    let wall = format!(r#"<path d="M-47.5-47.5H47.5V47.5H-47.5z" fill="none" stroke="{frame}" stroke-width="5"/>"#);
    let towers = || {
        let yard = format!(r#"<path d="M-48-48H48V48H-48z" fill="{}"/>"#, theme.paper);
        let [first, second] = side.colours().map(|colour| theme.livery(colour));
        let corners = [(-23, -23, first), (23, -23, second), (-23, 23, second), (23, 23, first)];
        corners.into_iter().fold(yard, |markup, (x, y, livery)| {
            let tower = tower(livery.fill, livery.rim, if livery.fill.is_light() { livery.rim } else { livery.emblem });
            format!(r#"{markup}<g transform="translate({x} {y}) scale(0.48)">{tower}</g>"#)
        })
    };
    artwork.unwrap_or_else(towers) + &dividers + &wall
}

fn tower(fill: Rgb, rim: Rgb, gate: Rgb) -> String {
    format!(
        r#"<path d="{TOWER}" fill="{fill}" stroke="{rim}" stroke-width="5" stroke-linejoin="round"/><path d="{GATE}" fill="{gate}"/>"#
    )
}

/// A flag on a cell of its own colour. In grey that is a tint, since a black cell would merge with dark pieces.
pub fn struck_cell(theme: &Theme) -> String {
    let (cell, flag) = if theme.greyscale { (theme.siege_fill(), theme.victory) } else { (theme.victory, theme.paper) };
    format!(
        r#"<path d="M-46-46H46V46H-46z" fill="{cell}" stroke="{}" stroke-width="8"/><path d="M-22-31H-12L29-12-12 7V31H-22z" fill="{flag}"/>"#,
        theme.frame
    )
}
