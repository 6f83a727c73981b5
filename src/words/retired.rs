//! The keys that users' words files may still have, and that nothing says any more.

use fluent_syntax::ast::{InlineExpression, Resource};

use super::syntax::{self, Item};
use super::{Words, pool};

pub fn is_retired(key: &str) -> bool {
    include_str!("../../words/retired.txt").lines().any(|retired| retired == pool::of(key))
}

/// Those of a file's keys that are retired, and that none of its messages refers to.
pub fn find(own: &Resource<&str>) -> Vec<String> {
    let items = || own.body.iter().filter_map(Item::of);
    let mut referred_to = Vec::new();
    for expression in items().flat_map(Item::patterns).flat_map(syntax::expressions) {
        if let InlineExpression::MessageReference { id, .. } = expression {
            referred_to.push(id.name);
        }
    }
    let keys = items().filter(|item| !item.is_term).map(|item| item.key);
    keys.filter(|key| is_retired(key) && !referred_to.contains(key)).map(String::from).collect()
}

impl Words {
    /// The retired keys of the user's file, as Fluent comments. It is empty if there are none.
    pub fn no_longer_told(&self) -> String {
        if self.retired.is_empty() {
            return String::new();
        }
        let heading =
            "\n### These keys of the file are no longer told. They do no harm, and can be deleted.";
        format!("{heading}\n### {}\n", self.retired.join("\n### "))
    }
}
