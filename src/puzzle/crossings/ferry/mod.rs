//! A farmer ferries items across a river, and must not leave an eater alone with its food.

pub mod description;
pub mod rules;
