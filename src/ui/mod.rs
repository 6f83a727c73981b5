//! Gestures and screens. Buttons and the time go in, and a picture and the next deadline come out.

mod draw;
mod presets;
mod routes;
mod screen;
mod screens;
mod stack;

use crate::engine::{gesture, idle, settings};
pub use draw::Canvas;
pub use gesture::{Button, Contact};
pub use settings::{Counts, Exhibit, Mode, Settings};
pub use stack::Ui;
