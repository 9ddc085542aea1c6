//! The files that a booklet names, each in the inks that it will be printed with.

use rustc_hash::FxHashMap;

use super::typst_text::string;
use super::{curves, grey};
use crate::book::edition::Edition;
use crate::book::manuscript::LocalImage;
use crate::limits;
use crate::picture::scene::model::Scene;
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg;
use crate::picture::style::artwork::Artwork;
use crate::picture::style::theme::Theme;
use crate::picture::style::theme_file;
use crate::scenario::THEME_NAMES;
use crate::words::{Message, msg};

pub struct Inking<'a> {
    pub folder: &'a str,
    /// By their paths from the source's folder.
    pub files: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<Message>,
    pub is_paper_white: bool,
    /// The files of the legends' signs and of the pieces in the text, by their content.
    signs: FxHashMap<String, String>,
    is_for_press: bool,
    is_greyscale: bool,
}

fn is_grey(Rgb([red, green, blue]): Rgb) -> bool {
    red == green && green == blue
}

/// The cream of the classic theme is for screens, and would only waste a printer's ink.
fn is_unprinted(paper: Rgb) -> bool {
    paper == Rgb([255; 3]) || theme_file::built_in(THEME_NAMES[0]).is_ok_and(|it| it.paper == paper)
}

fn in_rgb(colour: Rgb) -> String {
    format!("rgb(\"{colour}\")")
}

impl<'a> Inking<'a> {
    pub fn new(edition: &Edition, folder: &'a str) -> Self {
        Self {
            folder,
            files: Vec::new(),
            warnings: Vec::new(),
            is_paper_white: is_unprinted(edition.theme.paper),
            signs: FxHashMap::default(),
            is_for_press: edition.manuscript.front.bleed.is_some(),
            is_greyscale: edition.theme.greyscale,
        }
    }

    /// Gives its path as a Typst string.
    pub fn file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let path = format!("{}/{name}", self.folder);
        self.files.push((path.clone(), bytes));
        string(&path)
    }

    pub fn warn(&mut self, warning: Message) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// For a press, text and greys are black ink alone, and so is all of a theme in greyscale.
    pub fn ink(&self, theme: &Theme, colour: Rgb) -> String {
        match colour {
            _ if !self.is_for_press => in_rgb(colour),
            _ if colour == theme.ink => curves::black_ink(Rgb([if colour.is_light() { 255 } else { 0 }; 3])),
            _ if theme.greyscale || is_grey(colour) || colour == theme.soft_ink => curves::black_ink(colour),
            _ => in_rgb(colour),
        }
    }

    pub fn drawing(&mut self, stem: &str, svg: String, theme: &Theme) -> String {
        match self.is_for_press.then(|| curves::of(&svg, &|colour| self.ink(theme, colour))) {
            Some(Some(curves)) => {
                if self.is_greyscale && !theme.greyscale {
                    self.warn(msg!("book-figure-inks"));
                }
                return self.file(&format!("{stem}.typ"), curves.into());
            }
            Some(None) => self.warn(msg!("book-artwork-inks")),
            None => {}
        }
        self.file(&format!("{stem}.svg"), svg.into())
    }

    pub fn sign(&mut self, scene: &Scene, theme: &Theme) -> String {
        let svg = svg::document(scene);
        if !self.signs.contains_key(&svg) {
            let file = self.drawing(&format!("sign-{}", self.signs.len() + 1), svg.clone(), theme);
            self.signs.insert(svg.clone(), file);
        }
        self.signs[&svg].clone()
    }

    /// The author's colours stay as they are, but a grey photo and the greys of a plain drawing are black ink.
    pub fn image(&mut self, image: &LocalImage, number: usize) -> String {
        let name = format!("image-{number}.{}", image.extension);
        if let Some(jpeg) = self.is_for_press.then(|| grey::in_black_ink(&image.bytes, self.is_paper_white)).flatten() {
            self.file(&name, image.bytes.clone());
            return self.file(&format!("{name}.black.jpg"), jpeg);
        }
        let is_plain = || image.bytes.len() <= limits::ARTWORK_MEGABYTES << 20 && Artwork::read(&image.bytes).is_ok();
        let svg =
            str::from_utf8(&image.bytes).ok().filter(|_| self.is_for_press && image.extension == "svg" && is_plain());
        let curves =
            svg.and_then(|svg| curves::of(svg, &|it| if is_grey(it) { curves::black_ink(it) } else { in_rgb(it) }));
        if self.is_for_press && self.is_greyscale && curves.as_ref().is_none_or(|it| it.contains("rgb(")) {
            self.warn(msg!("book-image-inks", path = image.name.as_str()));
        }
        match curves {
            Some(curves) => self.file(&format!("image-{number}.typ"), curves.into()),
            None => self.file(&name, image.bytes.clone()),
        }
    }
}
