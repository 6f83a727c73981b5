//! A [`Message`](crate::vocabulary::Message) into a sentence, from the Fluent files in `words/`.

mod built_in;
mod format;
mod number;
mod syntax;
#[cfg(test)]
mod tests;

pub use format::Words;
pub use number::grouped;
