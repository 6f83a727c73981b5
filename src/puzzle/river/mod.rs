//! Chickens and wolves cross a river, and wolves must never outnumber chickens on a bank.

mod crossing;
mod exhibit;
pub(crate) mod file;
mod header;
mod rules;

pub(super) use exhibit::exhibit;
pub use rules::{Animals, Banks, Refusal, River, RiverError, Side};
