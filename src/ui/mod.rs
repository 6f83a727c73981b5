//! Gestures and screens. Buttons and the time go in, and a picture and the next deadline come out.

mod draw;
mod gesture;
mod idle;
mod presets;
mod routes;
mod screen;
mod screens;
mod settings;
mod stack;

pub use draw::Canvas;
pub use gesture::{Button, Contact};
pub use settings::{Counts, Exhibit, Mode, Settings};
pub use stack::Ui;
