//! Gestures, screens and idling. Contacts and the time go in, and a view, cues for sound
//! and a deadline come out.

mod acting;
pub mod bookmark;
mod cursor;
mod doors;
mod foresight;
mod gesture;
mod guide;
mod hand;
mod ideas;
mod idle;
mod invitation;
mod journey;
mod meetings;
mod narrator;
mod outcome;
mod outing;
mod path;
mod preferences;
mod progress;
mod record;
mod reopen;
mod routes;
mod screen;
pub mod screens;
pub mod script;
mod series;
mod settings;
mod stack;

#[cfg(feature = "web")]
pub use bookmark::NoGame;
#[cfg(any(test, feature = "web"))]
pub use bookmark::{Bookmark, Variant};
#[cfg(feature = "cli")]
pub use gesture::LONG_BACK;
pub use gesture::{Button, Contact};
pub use preferences::Preferences;
pub use progress::{Player, Progress};
#[cfg(any(test, feature = "web"))]
pub use record::Record;
pub use screen::Language;
pub use series::Series;
pub use settings::{Counts, Mode, Settings};
pub use stack::Engine;
