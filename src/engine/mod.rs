//! Gestures, screens and idling. Contacts and the time go in, and a view and a deadline come out.

mod acting;
mod cursor;
mod gesture;
mod idle;
mod routes;
mod screen;
mod screens;
mod settings;
mod stack;

pub use gesture::{Button, Contact};
pub use screen::Language;
pub use settings::{Counts, Mode, Settings};
pub use stack::Engine;
