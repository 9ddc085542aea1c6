//! Words a message for the page, where there are no flags to give and no keys to type.

use crate::words::{Arg, Lang, Message, msg};

/// The messages that advise a flag or a key, or name a rule by its id. Each has a twin, `editor-plain-ID`.
pub const FOR_THE_TERMINAL: [&str; 31] = [
    "cannot-edit",
    "canvas-too-small",
    "cell-off-board",
    "diagram-castle-middle",
    "diagram-castle-twice",
    "diagram-too-small",
    "edit-outside",
    "expect-contour-closed",
    "expect-illegal",
    "expect-other-rule",
    "ffmpeg-missing",
    "ffmpeg-no-h264",
    "file-is-picture",
    "font-lacks",
    "left-out",
    "left-out-crop",
    "left-out-moves",
    "left-out-opening",
    "left-out-panel",
    "left-out-turns",
    "limit-picture",
    "limit-search",
    "reach-untraced",
    "side-not-shown",
    "side-unknown",
    "small-text",
    "too-many-greys",
    "too-narrow",
    "too-small",
    "video-past-level",
    "video-too-large",
];

/// A sentence for somebody who sees only the page.
pub fn sentence(message: &Message, lang: Lang) -> String {
    sentence_as_worded(&plain(message), lang)
}

/// A sentence about the YAML text itself, which may name its keys.
pub fn sentence_as_worded(message: &Message, lang: Lang) -> String {
    let sentence = lang.sentence(message);
    if sentence.starts_with(char::is_uppercase) {
        return sentence;
    }
    // It begins with a cell or a quoted word, whose case has to stay.
    lang.sentence(&msg!("editor-here", what = message.clone()))
}

fn plain(message: &Message) -> Message {
    let mut plain = message.clone();
    if FOR_THE_TERMINAL.contains(&&*message.id) {
        plain.id = format!("editor-plain-{}", message.id).into();
    }
    for (_, arg) in &mut plain.args {
        if let Arg::Message(inner) = arg {
            *inner = self::plain(inner);
        }
    }
    plain
}
