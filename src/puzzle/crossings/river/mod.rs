//! Chickens and wolves cross a river, and wolves must never outnumber chickens on a bank.

mod crossing;
pub(crate) mod exhibit;
mod rules;

pub use rules::{Animals, Banks, Refusal, River, RiverError, Side};
