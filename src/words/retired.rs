//! The keys that users' words files may still have, and that nothing says any more.

use fluent_syntax::ast::Resource;

use super::syntax::Item;
use super::{Words, pool};

pub fn is_retired(key: &str) -> bool {
    include_str!("../../words/retired.txt").lines().any(|retired| retired == pool::of(key))
}

/// Those of a file's keys that are retired.
pub fn find(own: &Resource<&str>) -> Vec<String> {
    let messages = own.body.iter().filter_map(Item::of).filter(|item| !item.is_term);
    messages.filter(|item| is_retired(item.key)).map(|item| item.key.to_owned()).collect()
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
