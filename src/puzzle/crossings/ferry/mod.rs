//! A farmer ferries items across a river, and must not leave an eater alone with its food.

mod crossing;
pub(crate) mod exhibit;
mod rules;

pub use rules::{Ferry, FerryError, Items, Refusal, Shores};
