//! Chickens and wolves cross a river, and wolves must never outnumber chickens on a bank.

pub(crate) mod description;
mod rules;

pub(crate) use rules::Banks;
pub use rules::{Animals, River, RiverError};
