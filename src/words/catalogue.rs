//! Puts messages into words, from the Fluent files.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Arg, Lang, Message, msg, printable};

/// Longer lists end in "and N more".
const LONGEST_LIST: usize = 40;

macro_rules! catalogue {
    ($lang:literal) => {
        concat!(
            include_str!(concat!($lang, "/input.ftl")),
            include_str!(concat!($lang, "/play.ftl")),
            include_str!(concat!($lang, "/answers.ftl")),
            include_str!(concat!($lang, "/ruling.ftl")),
            include_str!(concat!($lang, "/advice.ftl")),
            include_str!(concat!($lang, "/review.ftl")),
            include_str!(concat!($lang, "/book.ftl")),
            include_str!(concat!($lang, "/editor.ftl")),
            include_str!(concat!($lang, "/learn.ftl")),
            include_str!(concat!($lang, "/page.ftl")),
            include_str!(concat!($lang, "/photo.ftl")),
            include_str!(concat!($lang, "/picture.ftl")),
            include_str!(concat!($lang, "/rules.ftl")),
        )
    };
}

impl Lang {
    fn source(self) -> &'static str {
        [catalogue!("en"), catalogue!("ru")][self as usize]
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.id().parse().unwrap_or_default()]);
            // Isolation marks would show as boxes in terminals.
            bundle.set_use_isolating(false);
            for source in [self.source()].into_iter().chain((self == Self::Ru).then_some(include_str!("ru/help.ftl"))) {
                bundle.add_resource_overriding(
                    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed),
                );
            }
            bundle
        })
    }

    pub(crate) fn say(self, message: &Message) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(&message.id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "no message {} in {}", message.id, self.id());
        let Some(pattern) = pattern else { return message.id.to_string() };
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(number),
            other => FluentValue::from(self.spell(other)),
        };
        let args: FluentArgs = message.args.iter().map(|(name, arg)| (*name, value(arg))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text
    }

    /// A part of `--help`. English has none here, since it is in the code.
    pub(crate) fn help(self, id: &str) -> Option<String> {
        let message = msg!(format!("help-{id}"));
        self.bundle().has_message(&message.id).then(|| self.say(&message))
    }

    /// The words of the editor's page. It fills in their values, which Fluent leaves as `{$name}`.
    pub(crate) fn page_phrases(self) -> BTreeMap<&'static str, String> {
        let ids = self.source().lines().filter_map(|line| line.split(' ').next());
        let phrase = |id: &'static str| {
            let (name, pattern) = (id.strip_prefix("page-")?, self.bundle().get_message(id)?.value()?);
            Some((name, self.bundle().format_pattern(pattern, None, &mut Vec::new()).into_owned()))
        };
        ids.filter_map(phrase).collect()
    }

    /// The message with a capital letter.
    pub(crate) fn heading(self, message: &Message) -> String {
        let text = self.say(message);
        let mut chars = text.chars();
        // A cell's name keeps its case.
        let starts_with_cell = text.split(' ').next().is_some_and(|word| word.contains(|c: char| c.is_ascii_digit()));
        if starts_with_cell {
            text.clone()
        } else {
            chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
        }
    }

    /// The message with a capital letter and a full stop.
    pub(crate) fn sentence(self, message: &Message) -> String {
        let mut sentence = self.heading(message);
        if !sentence.ends_with(['.', '?', '!', ':']) {
            sentence.push('.');
        }
        sentence
    }

    /// One after another, as a paragraph.
    pub(crate) fn sentences<'a>(self, messages: impl IntoIterator<Item = &'a Message>) -> String {
        messages.into_iter().map(|message| self.sentence(message)).collect::<Vec<String>>().join(" ")
    }

    fn in_thousands(self, number: usize) -> String {
        let (least, gap) = if self == Self::Ru { (10_000, " ") } else { (1000, ",") };
        let digits = number.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(if number < least { "" } else { gap })
    }

    pub(crate) fn spell(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Limit(limit) => self.in_thousands(*limit),
            Arg::Text(text) => printable(text),
            Arg::Message(message) => self.say(message),
            Arg::List(items) if items.is_empty() => self.say(&msg!("none")),
            Arg::List(items) => {
                let shown =
                    items.iter().take(LONGEST_LIST).map(|item| self.spell(item)).collect::<Vec<String>>().join(", ");
                match items.len().saturating_sub(LONGEST_LIST) {
                    0 => shown,
                    more => self.say(&msg!("and-more", shown = shown, more = more)),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn variables_by_id(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::new();
        let mut id = "";
        for line in lang.source().lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
                assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} is there twice");
            }
            for rest in line.split('$').skip(1) {
                messages.get_mut(id).unwrap().insert(rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap());
            }
        }
        messages
    }

    #[test]
    fn every_message_is_in_both_languages_with_the_same_facts() {
        let (english, russian) = (variables_by_id(Lang::En), variables_by_id(Lang::Ru));
        assert!(english.keys().eq(russian.keys()));
        for (id, variables) in &english {
            assert_eq!(variables, &russian[id], "{id}");
        }
        for lang in Lang::ALL {
            assert!(FluentResource::try_new(lang.source().to_owned()).is_ok(), "{lang:?} has a syntax error");
        }
    }

    #[test]
    fn every_message_named_in_the_source_exists() {
        let known = variables_by_id(Lang::En);
        let mut named = 0;
        for file in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
            let code: String =
                source.lines().filter(|line| !line.trim_start().starts_with("//")).map(str::trim).collect();
            for rest in code.split(concat!("msg", "!(\"")).skip(1) {
                let id = rest.split('"').next().unwrap();
                assert!(known.contains_key(id), "{id}");
                named += 1;
            }
        }
        assert!(named > 100);
    }

    #[test]
    fn russian_has_three_plurals() {
        let pieces = [1usize, 2, 5, 11, 21].map(|count| Lang::Ru.say(&msg!("pieces", count = count)));
        assert_eq!(pieces, ["1 фишка", "2 фишки", "5 фишек", "11 фишек", "21 фишка"]);
    }
}
