//! A table of a puzzle file, whose every value is checked as it is taken.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{COMMON_KEYS, CROSSING_KEYS, FOREST_KEYS};
use super::mistake::{self, Mistake};
use crate::name;
use crate::story::cast::Kind;
use crate::text_file::{nearest, quote};
use crate::toml_file::Value;
use crate::words::{Arg, Message};

#[derive(Clone, Copy)]
pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    /// Where its heading is, and the word in that. The whole file has none.
    at: usize,
    heading: &'static str,
}

impl<'a> Table<'a> {
    pub fn whole(entries: &'a DeTable<'a>) -> Self {
        Self { entries, at: 0, heading: "" }
    }

    fn get(self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.entries.get(key)
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// At a key's line, or without that key at the heading's. The cause gets the key and the heading.
    pub fn mistake(self, key: &str, cause: Message) -> Mistake {
        Mistake {
            at: self.get(key).map_or(self.at, |value| value.span().start),
            cause: cause.with("key", key).with("heading", self.heading),
        }
    }

    /// The same for a cause that needs no other variables.
    pub fn wrong(self, key: &str, cause: &'static str) -> Mistake {
        self.mistake(key, Message::new(cause))
    }

    pub fn lacks(self, example: &str) -> Mistake {
        self.mistake("", Message::new("mistake-lacks").with("example", example))
    }

    /// Refuses any other key.
    pub fn allow(self, keys: &[&str]) -> Result<(), Mistake> {
        let unknown = self.entries.keys().filter(|key| !keys.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let typed = key.get_ref().as_ref();
        let is_for_the_top = COMMON_KEYS.contains(&typed);
        let is_for_a_crossing = CROSSING_KEYS.contains(&typed);
        let is_for_a_forest = FOREST_KEYS.contains(&typed);
        let is_in_a_forest = keys.contains(&"animal") || matches!(self.heading, "animal" | "meal");
        let guess = nearest(typed, keys.iter().copied());
        let fix = match guess {
            _ if is_for_a_crossing && is_in_a_forest => "crossing",
            _ if is_for_a_forest && !is_in_a_forest => "forest",
            _ if is_for_the_top || is_for_a_crossing || is_for_a_forest => "top",
            Some(_) => "guess",
            None => "list",
        };
        let heading = if self.heading.is_empty() { "none" } else { self.heading };
        let cause =
            Message::new("mistake-key").with("typed", quote(typed)).with("heading", heading);
        let cause = cause.with("fix", fix).with("guess", guess.unwrap_or_default());
        Err(Mistake { at: key.span().start, cause: cause.with("all", keys.join(", ")) })
    }

    /// The table that a key has for its value, if it has one.
    pub fn inner(self, key: &'static str) -> Option<Self> {
        let value = self.get(key)?;
        Some(Self { entries: value.get_ref().as_table()?, at: value.span().start, heading: key })
    }

    /// The tables under a heading, with only these keys.
    pub fn each(
        self,
        heading: &'static str,
        most: usize,
        keys: &[&str],
    ) -> Result<Vec<Self>, Mistake> {
        let Some(list) = self.get(heading) else { return Ok(Vec::new()) };
        let no_list = || self.wrong(heading, "mistake-heading");
        let mut tables = Vec::new();
        for item in list.get_ref().as_array().ok_or_else(no_list)? {
            let entries = item.get_ref().as_table().ok_or_else(no_list)?;
            let table = Self { entries, at: item.span().start, heading };
            if tables.len() == most {
                return Err(table.mistake("", Message::new("mistake-too-many").with("most", most)));
            }
            table.allow(keys)?;
            tables.push(table);
        }
        Ok(tables)
    }

    /// `expected` is the mistake if the key is there and `read` finds nothing in its value.
    fn value<T>(
        self,
        key: &str,
        expected: Message,
        read: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Result<Option<T>, Mistake> {
        let Some(value) = self.get(key) else { return Ok(None) };
        read(Value(value.get_ref())).map(Some).ok_or_else(|| self.mistake(key, expected))
    }

    pub fn number(self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Mistake> {
        let expected = Message::new("mistake-number").with("least", *range.start());
        self.value(key, expected.with("most", *range.end()), |value| value.number(range).ok())
    }

    pub fn flag(self, key: &str) -> Result<Option<bool>, Mistake> {
        self.value(key, Message::new("mistake-flag"), |value| value.flag().ok())
    }

    pub fn text(self, key: &str, longest: usize) -> Result<Option<&'a str>, Mistake> {
        let expected = Message::new("mistake-text").with("most", longest);
        self.value(key, expected, |value| value.text(longest).ok())
    }

    /// The meaning of one of some words.
    pub fn choice<T: Copy>(self, key: &str, words: &[(&str, T)]) -> Result<Option<T>, Mistake> {
        let all = words.iter().map(|(word, _)| Message::verbatim(quote(word)));
        let expected = Message::new("mistake-choice").with("all", Arg::one_of(all));
        self.value(key, expected, |value| {
            let typed = value.0.as_str()?.replace('\u{2019}', "'");
            words.iter().find(|(word, _)| name::same(word, &typed)).map(|&(_, meaning)| meaning)
        })
    }

    /// The place of the kind that a key names. The key must be there.
    pub fn kind(self, key: &str, kinds: &[Kind]) -> Result<usize, Mistake> {
        let typed = self.value(key, Message::new("mistake-one-name"), |value| value.0.as_str())?;
        let typed =
            typed.ok_or_else(|| self.lacks(&format!("{key} = {}", quote(&kinds[0].name))))?;
        find(kinds, typed).map_err(|cause| self.mistake(key, cause))
    }

    /// The places of the kinds that a key names, with one name or a list of different ones.
    pub fn kinds(self, key: &str, kinds: &[Kind]) -> Result<Vec<usize>, Mistake> {
        let places = self.kinds_with_repeats(key, kinds)?;
        match (1..places.len()).find(|&i| places[..i].contains(&places[i])) {
            None => Ok(places),
            Some(again) => {
                let typed = quote(&kinds[places[again]].name);
                Err(self.mistake(key, Message::new("mistake-twice").with("typed", typed)))
            }
        }
    }

    /// For a table whose keys are names, the place of each kind with its number, in the kinds' order.
    pub fn counts(self, kinds: &[Kind], most: u32) -> Result<Vec<(usize, u32)>, Mistake> {
        let mut counts = BTreeMap::new();
        for key in self.entries.keys().map(|key| key.get_ref().as_ref()) {
            let kind = find(kinds, key).map_err(|cause| self.mistake(key, cause))?;
            if counts.insert(kind, self.number(key, 0..=most)?.unwrap_or(0)).is_some() {
                return Err(
                    self.mistake(key, Message::new("mistake-twice").with("typed", quote(key)))
                );
            }
        }
        Ok(counts.into_iter().collect())
    }

    pub fn kinds_with_repeats(self, key: &str, kinds: &[Kind]) -> Result<Vec<usize>, Mistake> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let items =
            value.get_ref().as_array().map_or_else(|| vec![value], |list| list.iter().collect());
        let mut places = Vec::new();
        for item in items {
            let mistake = |cause| Mistake { at: item.span().start, cause };
            let no_name = || mistake(Message::new("mistake-names").with("key", key));
            let typed = item.get_ref().as_str().ok_or_else(no_name)?;
            places.push(find(kinds, typed).map_err(mistake)?);
        }
        Ok(places)
    }
}

/// The place of the kind that a typed name or plural means, or what to type instead.
fn find(kinds: &[Kind], typed: &str) -> Result<usize, Message> {
    let by_name = kinds.iter().position(|kind| name::same(&kind.name, typed));
    let with_an_s = |kind: &Kind| name::same(&format!("{}s", kind.name), typed);
    let names = kinds.iter().map(|kind| kind.name.as_str());
    by_name
        .or_else(|| kinds.iter().position(|kind| name::same(&kind.plural, typed)))
        .or_else(|| kinds.iter().position(with_an_s))
        .ok_or_else(|| mistake::unknown("mistake-name", typed, names))
}
