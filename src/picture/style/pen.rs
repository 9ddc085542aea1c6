//! The tools of one picture.

use super::look::Look;
use super::sizes::Metrics;
use super::theme::Theme;
use crate::picture::board::icons::Icons;
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::text::{TextStyle, Typesetter};
use crate::words::Message;

/// What every part of one picture draws with.
pub struct Pen<'a> {
    pub look: &'a Look,
    pub theme: &'a Theme,
    pub metrics: Metrics,
    pub icons: Icons<'a>,
    pub letters: Typesetter,
}

impl<'a> Pen<'a> {
    pub fn new(look: &'a Look, metrics: Metrics) -> Self {
        Self { look, theme: &look.theme, metrics, icons: Icons::new(&look.theme), letters: Typesetter::default() }
    }

    pub fn say(&self, message: &Message) -> String {
        self.look.lang.say(message)
    }

    pub fn regular(&self, ems: f32, colour: Rgb) -> TextStyle {
        TextStyle::new(self.theme.regular, self.metrics.legible(self.metrics.em * ems), colour)
    }

    pub fn bold(&self, ems: f32, colour: Rgb) -> TextStyle {
        TextStyle::new(self.theme.bold, self.metrics.legible(self.metrics.em * ems), colour)
    }
}
