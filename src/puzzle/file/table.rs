//! A table of a puzzle file, whose every value is checked as it is taken.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::name;
use crate::puzzle::cast::Kind;
use crate::text_file::{nearest, quote};
use crate::toml_file::{Expected, Mistake, Value};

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

    /// At a key's line, or without that key at the heading's.
    pub fn mistake(self, key: &str, cause: impl Into<String>) -> Mistake {
        Mistake {
            at: self.get(key).map_or(self.at, |value| value.span().start),
            cause: cause.into(),
        }
    }

    pub fn lacks(self, example: &str) -> Mistake {
        self.mistake("", format!("this [[{}]] needs a line such as {example}", self.heading))
    }

    /// Refuses any other key.
    pub fn allow(self, keys: &[&str]) -> Result<(), Mistake> {
        let unknown = self.entries.keys().filter(|key| !keys.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let typed = key.get_ref().as_ref();
        let is_for_the_top = super::COMMON_KEYS.contains(&typed);
        let is_for_a_crossing = super::CROSSING_KEYS.contains(&typed);
        let is_in_a_forest = keys.contains(&"animal") || matches!(self.heading, "animal" | "meal");
        let fix = match nearest(typed, keys.iter().copied()) {
            _ if is_for_a_crossing && is_in_a_forest => {
                "It is for a crossing, and this file is a forest: remove its line".into()
            }
            _ if is_for_the_top || is_for_a_crossing => {
                "Move its line to the top of the file, above the first line with [[".into()
            }
            Some(nearest) => format!("Did you mean {nearest}?"),
            None => format!("The words here are {}", keys.join(", ")),
        };
        let place = if self.heading.is_empty() {
            "here".into()
        } else {
            format!("under [[{}]]", self.heading)
        };
        Err(Mistake {
            at: key.span().start,
            cause: format!("{} means nothing {place}. {fix}", quote(typed)),
        })
    }

    /// The tables under a heading, with only these keys.
    pub fn each(
        self,
        heading: &'static str,
        most: usize,
        keys: &[&str],
    ) -> Result<Vec<Self>, Mistake> {
        let Some(list) = self.get(heading) else { return Ok(Vec::new()) };
        let no_list = || {
            self.mistake(
                heading,
                format!(
                    "write [[{heading}]], with two brackets on each side, above each {heading}"
                ),
            )
        };
        let mut tables = Vec::new();
        for item in list.get_ref().as_array().ok_or_else(no_list)? {
            let entries = item.get_ref().as_table().ok_or_else(no_list)?;
            let table = Self { entries, at: item.span().start, heading };
            if tables.len() == most {
                return Err(table.mistake(
                    "",
                    format!("a puzzle may have {most} of [[{heading}]] at most: remove some"),
                ));
            }
            table.allow(keys)?;
            tables.push(table);
        }
        Ok(tables)
    }

    fn value<T>(
        self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, Expected>,
    ) -> Result<Option<T>, Mistake> {
        let value = self.get(key).map(|value| read(Value(value.get_ref()))).transpose();
        value.map_err(|expected| self.mistake(key, format!("{key} must be {expected}")))
    }

    pub fn number(self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Mistake> {
        self.value(key, |value| value.number(range))
    }

    pub fn flag(self, key: &str) -> Result<Option<bool>, Mistake> {
        self.value(key, Value::flag)
    }

    pub fn text(self, key: &str, longest: usize) -> Result<Option<&'a str>, Mistake> {
        self.value(key, |value| value.text(longest))
    }

    /// The place of the kind that a key names. The key must be there.
    pub fn kind(self, key: &str, kinds: &[Kind]) -> Result<usize, Mistake> {
        let typed =
            self.value(key, |value| Ok(value.0.as_str().ok_or("one name in \"quotes\"")?))?;
        let typed =
            typed.ok_or_else(|| self.lacks(&format!("{key} = {}", quote(&kinds[0].name))))?;
        find(kinds, typed).map_err(|cause| self.mistake(key, cause))
    }

    /// The places of the kinds that a key names, with one name or a list of them.
    pub fn kinds(self, key: &str, kinds: &[Kind]) -> Result<Vec<usize>, Mistake> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let items =
            value.get_ref().as_array().map_or_else(|| vec![value], |list| list.iter().collect());
        let mut places = Vec::new();
        for item in items {
            let mistake = |cause| Mistake { at: item.span().start, cause };
            let example =
                || mistake(format!("{key} must be names in quotes, such as [\"wolf\", \"goat\"]"));
            let typed = item.get_ref().as_str().ok_or_else(example)?;
            let place = find(kinds, typed).map_err(mistake)?;
            if places.contains(&place) {
                return Err(mistake(format!(
                    "{} is in this list twice: name each one once",
                    quote(typed)
                )));
            }
            places.push(place);
        }
        Ok(places)
    }
}

/// The place of the kind that a typed name or plural means, or what to type instead.
fn find(kinds: &[Kind], typed: &str) -> Result<usize, String> {
    let by_name = kinds.iter().position(|kind| name::same(&kind.name, typed));
    let with_an_s = |kind: &Kind| name::same(&format!("{}s", kind.name), typed);
    by_name
        .or_else(|| kinds.iter().position(|kind| name::same(&kind.plural, typed)))
        .or_else(|| kinds.iter().position(with_an_s))
        .ok_or_else(|| name::unknown(typed, kinds.iter().map(|kind| kind.name.as_str())))
}
