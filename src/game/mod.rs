//! Any puzzle as a game: its moves, its rules in pictures, and the one interface that the engine sees.

mod any;
mod crossing;
mod fair_try;
mod forest;
mod mender;
pub mod playable;
mod watch;

pub use any::{Game, new_game};
pub use fair_try::fewest_for_a_star;
pub use mender::Mender;
pub use playable::{Playable, Replay};
