//! A farmer ferries items across a river, and must not leave an eater alone with its food.

mod crossing;
mod exhibit;
mod rules;

pub(super) use exhibit::exhibit;
pub use rules::{Ferry, FerryError, Items, Refusal, Shores};
