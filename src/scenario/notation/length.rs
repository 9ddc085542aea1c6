//! Sizes on a screen or on paper.

use crate::words::{Message, excerpt, msg};

pub const MILLIMETRES_AN_INCH: f64 = 25.4;
pub const MILLIMETRES_A_POINT: f64 = MILLIMETRES_AN_INCH / 72.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Pixels(u32),
    Millimetres(f64),
}

impl Length {
    /// `120mm`, `12cm`, `5in`, `9pt`, `28px` or `28`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let lower = text.trim().to_lowercase().replace(',', ".");
        let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
        let on_paper = |unit: f64| {
            number
                .trim()
                .parse::<f64>()
                .ok()
                .filter(|number| (0.01..=1e6).contains(number))
                .map(|number| Self::Millimetres(number * unit))
        };
        let length = match unit {
            "" | "px" => number.trim().parse().ok().map(Self::Pixels),
            "mm" | "мм" => on_paper(1.0),
            "cm" | "см" => on_paper(10.0),
            "in" => on_paper(MILLIMETRES_AN_INCH),
            "pt" | "пт" => on_paper(MILLIMETRES_A_POINT),
            _ => None,
        };
        length.ok_or_else(|| msg!("bad-length", word = excerpt(text)))
    }

    /// None unless the text is a length above zero.
    pub fn positive(text: &str) -> Option<Self> {
        Self::parse(text).ok().filter(|length| length.on_paper() > 0.0)
    }

    /// A bare 9 would be taken for pixels by us and for points by an editor.
    pub fn parse_with_unit(text: &str) -> Result<Self, Message> {
        if text.trim().ends_with(char::is_alphabetic) {
            Self::parse(text)
        } else {
            Err(msg!("bad-length", word = excerpt(text)))
        }
    }

    pub fn millimetres(self) -> Option<f64> {
        if let Self::Millimetres(length) = self { Some(length) } else { None }
    }

    /// In millimetres, with a screen's 96 pixels to an inch.
    pub fn on_paper(self) -> f64 {
        match self {
            Self::Pixels(pixels) => f64::from(pixels) * MILLIMETRES_AN_INCH / 96.0,
            Self::Millimetres(length) => length,
        }
    }

    pub fn pixels(self, millimetres_a_pixel: f64) -> f64 {
        match self {
            Self::Pixels(pixels) => pixels.into(),
            Self::Millimetres(length) => length / millimetres_a_pixel,
        }
    }
}
