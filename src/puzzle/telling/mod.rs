//! What the tales of both families are made with.

pub mod dice;
pub mod fold;
pub mod narration;
pub mod plot;
pub mod route;
