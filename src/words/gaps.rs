//! The messages that a language from a user's file lacks.

use fluent_syntax::ast::{Pattern, Resource};
use fluent_syntax::{parser, serializer};
use rustc_hash::FxHashSet;

use super::built_in::{self, ENGLISH};
use super::syntax::Item;
use super::{Words, pool};

/// It is a number and no share, so that a file stays a language however many messages are added later.
const FEWEST_MESSAGES: usize = 250;

/// A file that gives the language another name, and has that many of the messages that need no
/// plot, is a language of its own, whatever its code.
pub fn is_a_language(own: &Resource<&str>, base: &Resource<&str>) -> bool {
    let needed: FxHashSet<_> = pools(base).filter(|it| !pool::is_of_the_plot(it)).collect();
    let given: FxHashSet<_> = pools(own).filter(|it| needed.contains(it)).collect();
    let renames = language_name(own).is_some_and(|name| Some(name) != language_name(base));
    renames && given.len() >= FEWEST_MESSAGES
}

fn language_name<'a>(resource: &'a Resource<&'a str>) -> Option<&'a Pattern<&'a str>> {
    resource.body.iter().filter_map(Item::of).find(|item| item.key == "language-name")?.value
}

/// The pools that English has and a file has not.
pub fn find(own: &Resource<&str>) -> Vec<String> {
    let source = built_in::source(ENGLISH).unwrap_or_default();
    let english = parser::parse_runtime(source.as_str()).unwrap_or_else(|(english, _)| english);
    let mut seen: FxHashSet<_> = pools(own).collect();
    pools(&english).filter(|pool| seen.insert(pool)).map(String::from).collect()
}

fn pools<'a>(resource: &'a Resource<&'a str>) -> impl Iterator<Item = &'a str> {
    let messages = resource.body.iter().filter_map(Item::of).filter(|item| !item.is_term);
    messages.map(|item| pool::of(item.key))
}

impl Words {
    /// The messages that the language lacks, as a Fluent file in English to translate.
    pub fn missing(&self) -> String {
        if self.gaps.is_empty() {
            return "### No message is missing.\n".into();
        }
        let source = built_in::source(ENGLISH).unwrap_or_default();
        let mut english = parser::parse(source.as_str()).unwrap_or_else(|(english, _)| english);
        english.body.retain(|entry| {
            Item::of(entry).is_some_and(|it| self.gaps.iter().any(|gap| gap == pool::of(it.key)))
        });
        let plain = if self.has_plot {
            ""
        } else {
            "### Until it has every message that begins with plot-, its tales are told with no plot.\n"
        };
        format!(
            "### Messages missing from the file: {}. Translate them, and add them to it.\n\
             ### Of keys that differ only in their number, one is enough.\n{plain}\n{}",
            self.gaps.len(),
            serializer::serialize(&english)
        )
    }
}
