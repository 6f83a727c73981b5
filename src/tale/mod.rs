//! Solutions into passages. Every word that a visitor reads comes from [`language`].

mod ferry;
mod forest;
#[path = "english.rs"]
pub mod language;
mod passage;
mod plot;
mod river;
mod story;
mod telling;
#[cfg(test)]
mod tests;

pub use passage::{Block, Figure, Finale, Passage, Scene, words};
pub use plot::replay;
pub use story::{Story, Verdict};
pub use telling::{Tale, Telling};
