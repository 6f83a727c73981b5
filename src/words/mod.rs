//! A [`Message`](crate::vocabulary::Message) into a sentence, from the Fluent files in `words/`.

pub mod built_in;
mod catalog;
mod check;
mod format;
mod gaps;
mod language;
mod merge;
mod number;
mod pool;
mod prose;
mod retired;
mod shouting;
mod spelling;
mod syntax;
#[cfg(test)]
mod tests;

pub use format::Words;
pub use language::{file_meant, language_code, load};
pub use number::grouped;
