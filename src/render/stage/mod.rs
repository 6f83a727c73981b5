//! The one stage, on which tales, games and rules are shown.
//!
//! Everything here draws on all the rows of the canvas that it is given. In colour that is a whole
//! landscape, and on a display of one colour a strip.

pub mod card;
pub mod clearing;
mod close_up;
pub mod company;
pub mod crossing;
mod example;
mod far_bank;
pub mod ford;
mod guide;
pub mod herds;
mod land;
pub mod motion;
mod party;
mod proof;
mod set;
mod shot;
pub mod tags;
#[cfg(test)]
mod tests;
mod thoughts;
pub mod vessels;
pub mod voyage;
mod water;

pub use motion::{glide, tally};
pub use set::Set;
pub use shot::{height, illustration_height, scene, shot};
