//! One value of a TOML file. Each error says what would have been right.

use std::ops::RangeInclusive;

use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

/// What a value should have been, to complete "... must be".
pub type Expected = String;

#[derive(Clone, Copy)]
pub struct Value<'a>(pub &'a DeValue<'a>);

impl<'a> Value<'a> {
    pub fn integer(self) -> Option<u32> {
        self.0.as_integer().and_then(|n| u32::from_str_radix(n.as_str(), n.radix()).ok())
    }

    pub fn number(self, range: RangeInclusive<u32>) -> Result<u32, Expected> {
        let expected =
            || format!("a whole number from {} to {}, without quotes", range.start(), range.end());
        self.integer().filter(|n| range.contains(n)).ok_or_else(expected)
    }

    pub fn flag(self) -> Result<bool, Expected> {
        self.0.as_bool().ok_or_else(|| "true or false, without quotes".into())
    }

    /// Text without the spaces around it.
    pub fn text(self, longest: usize) -> Result<&'a str, Expected> {
        let fits = |text: &&str| (1..=longest).contains(&text.nfc().count());
        let text = self.0.as_str().map(str::trim).filter(fits);
        text.ok_or_else(|| format!("from 1 to {longest} letters, in \"quotes\""))
    }

    pub fn is(self, word: &str) -> bool {
        self.0.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    /// `None` for the word, such as "auto" or "none".
    pub fn unless<T>(
        self,
        word: &str,
        read: impl Fn(Self) -> Result<T, Expected>,
    ) -> Result<Option<T>, Expected> {
        if self.is(word) {
            return Ok(None);
        }
        read(self).map(Some).map_err(|expected| format!("{word:?} or {expected}"))
    }

    /// A list of just so many.
    pub fn several<T, const N: usize>(
        self,
        item: impl Fn(Self) -> Result<T, Expected>,
    ) -> Result<[T; N], Expected> {
        let items: Result<Vec<_>, _> =
            self.items().unwrap_or_default().into_iter().map(item).collect();
        let items = items.map_err(|one| format!("a list of {N}, each {one}"))?;
        items.try_into().map_err(|_| format!("a list of {N} numbers"))
    }

    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Result<T, Expected> {
        let found = words.iter().find(|(word, _)| self.is(word));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| self.one_of(words.iter().map(|it| it.0)))
    }

    /// What a value should have been that is none of some words.
    pub fn one_of<'w>(self, words: impl Iterator<Item = &'w str>) -> Expected {
        let words: Vec<_> = words.map(|word| format!("{word:?}")).collect();
        let reminder = if self.0.is_str() { "" } else { ", in \"quotes\"" };
        format!("{}{reminder}", words.join(" or "))
    }

    /// Like [`list`](Self::list), but it may be empty.
    pub fn list_or_none<T: PartialEq>(
        self,
        item: impl Fn(Self) -> Result<T, Expected>,
    ) -> Result<Vec<T>, Expected> {
        if self.items().is_some_and(|items| items.is_empty()) {
            Ok(Vec::new())
        } else {
            self.list(item)
        }
    }

    /// One item, or a list of at least one. Repeats are dropped.
    pub fn list<T: PartialEq>(
        self,
        item: impl Fn(Self) -> Result<T, Expected>,
    ) -> Result<Vec<T>, Expected> {
        let expected = |one| format!("{one}, or a list of one or more of those");
        let mut items = Vec::new();
        // An empty list is taken as an item, and fails as one.
        for value in self.items().filter(|items| !items.is_empty()).unwrap_or_else(|| vec![self]) {
            let next = item(value).map_err(expected)?;
            if !items.contains(&next) {
                items.push(next);
            }
        }
        Ok(items)
    }

    pub fn items(self) -> Option<Vec<Value<'a>>> {
        self.0.as_array().map(|items| items.iter().map(|item| Value(item.get_ref())).collect())
    }
}
