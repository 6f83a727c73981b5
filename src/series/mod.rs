//! The tales of Listen and of Bedtime. A tale's number always gives the same tale, and no two
//! numbers in a row share their plot, their land or their hero.

mod bedtime;
mod maker;
mod order;
mod round;
mod telling;
#[cfg(test)]
mod tests;

pub use bedtime::{FADE_PHRASES, LULLABY_TIME, Pace, USUAL_BEDTIME, good_night};
pub use maker::Maker;
pub use order::{Occasion, Order};
pub use telling::Telling;
