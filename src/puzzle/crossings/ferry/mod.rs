//! A farmer ferries items across a river, and must not leave an eater alone with its food.

pub(crate) mod description;
mod rules;

pub use rules::{Ferry, FerryError, Items, Refusal, Shores};
