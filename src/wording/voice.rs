//! To whom an answer is told, and in what form.

/// Who asked. That decides what they can be advised to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// They type flags, and edit the file by hand.
    Terminal,
    /// They have buttons, and are never shown a flag, a YAML key or an id.
    Page,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Text,
    /// Its words are few, and leave out what the board shows.
    Picture,
}

#[derive(Clone, Copy)]
pub struct Voice {
    pub audience: Audience,
    pub medium: Medium,
}

impl Audience {
    pub fn in_text(self) -> Voice {
        Voice { audience: self, medium: Medium::Text }
    }

    pub fn in_picture(self) -> Voice {
        Voice { audience: self, medium: Medium::Picture }
    }
}

impl Voice {
    /// Whether rules and readings are also named by the ids that a file needs.
    pub fn names_ids(self) -> bool {
        self.audience == Audience::Terminal && self.medium == Medium::Text
    }
}
