//! A colour.

use std::fmt;

use serde::Deserialize;

use crate::scenario::notation::paint;
use crate::words::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        paint(&text).map(Self).map_err(|why| Lang::En.say(&why))
    }
}

impl Rgb {
    /// This colour moved towards `other`, by a share from 0 to 1.
    pub fn mix(self, other: Rgb, share: f32) -> Rgb {
        Rgb([0, 1, 2].map(|channel| {
            (f32::from(self.0[channel]) * (1.0 - share) + f32::from(other.0[channel]) * share).round() as u8
        }))
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1500
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
