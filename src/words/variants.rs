//! Other words for the same moment of a tale, as `words/variants.ftl` lists them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, PatternElement};
use fluent_syntax::parser;

use super::message::Message;

/// For a variant and the usual key, the key that takes its place.
static KEYS: LazyLock<BTreeMap<[&str; 2], &str>> = LazyLock::new(|| {
    let mut keys = BTreeMap::new();
    let entries = parser::parse(include_str!("../../words/variants.ftl")).map(|it| it.body);
    for entry in entries.unwrap_or_default() {
        let Entry::Message(variant) = entry else { continue };
        for usual in variant.attributes {
            if let [PatternElement::TextElement { value }] = usual.value.elements[..] {
                keys.insert([variant.id.name, usual.id.name], value);
            }
        }
    }
    keys
});

impl Message {
    /// This message in a variant, if that has words of its own for it. A user's language that
    /// lacks those says the usual ones.
    #[must_use]
    pub fn in_variant(self, variant: &'static str) -> Self {
        match KEYS.get(&[variant, self.key]) {
            Some(key) => self.specialised(key),
            None => self,
        }
    }

    /// The same for a variant in which the usual words would be false, and are never said.
    #[must_use]
    pub fn only_in_variant(self, variant: &'static str) -> Self {
        Self { key: KEYS.get(&[variant, self.key]).unwrap_or(&self.key), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::built_in;

    #[test]
    fn every_line_is_read_and_names_two_messages_of_every_language() {
        let lines = include_str!("../../words/variants.ftl").lines();
        assert_eq!(KEYS.len(), lines.filter(|line| line.starts_with(' ')).count());
        for source in built_in::codes().into_iter().filter_map(built_in::source) {
            for key in KEYS.iter().flat_map(|(&[_, usual], &own)| [usual, own]) {
                let has = |ending| source.contains(&format!("\n{key}{ending} ="));
                assert!(has("") || has("-1"), "{key}");
            }
        }
    }
}
