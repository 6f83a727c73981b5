//! What the tales of both families are made with.

pub mod dice;
pub mod fold;
pub mod hero;
pub mod middle;
pub mod narration;
pub mod plot;
pub mod route;
pub mod shape;
