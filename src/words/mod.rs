//! A [`Message`](crate::words::message::Message) into a sentence, from the Fluent files in `words/`.

pub mod built_in;
mod catalog;
mod check;
mod format;
mod gaps;
mod language;
mod merge;
mod message;
mod number;
mod pool;
mod retired;
mod shouting;
mod spelling;
mod syntax;
#[cfg(test)]
mod tests;
mod variants;

pub use format::Words;
pub use language::{file_meant, language_code, load};
pub use message::{Arg, Message};
pub use number::grouped;
