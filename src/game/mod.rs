//! Any puzzle as a game: its moves, its rules in pictures, and the one interface that the engine sees.

mod any;
mod crossing;
mod forest;
pub mod playable;
mod watch;

pub use any::{Game, new_game};
pub use playable::{Playable, Replay};
