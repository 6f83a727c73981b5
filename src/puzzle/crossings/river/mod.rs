//! Chickens and wolves cross a river, and wolves must never outnumber chickens on a bank.

pub(crate) mod description;
mod rules;

pub use rules::{Animals, Banks, Refusal, River, RiverError, Side};
