//! Pictures into the fewest bytes, with one folder for each family of displays.

mod character;
mod colour;
mod model;
pub mod oled;
mod panel;
mod reset;
mod wiring;

use std::time::Duration;

pub use model::{Chip, Family, Model, Spi};
use panel::Panel;
pub use reset::RESET_TIME;
pub use wiring::{Line, Sent, Wiring};

use crate::render::Drawing;
use crate::view::Light;

/// A display that is kept showing the latest drawing, whatever happens to it.
pub trait Display {
    /// Takes the picture to show next. Pictures are never queued.
    fn draw(&mut self, drawing: &Drawing);

    /// Brings the glass as near to that picture and this light as it can be now, without waiting.
    fn present(&mut self, light: Light, now: Duration);

    /// When [`present`](Self::present) has work to do even if nothing changes.
    fn deadline(&self) -> Option<Duration>;

    /// Whether it is part of the way through its set-up.
    fn is_starting(&self) -> bool;

    /// Why the glass is not showing what it should.
    fn fault(&self) -> Option<&str>;

    /// Goes dark now, whatever is known of the device.
    fn switch_off(&mut self) -> Sent;
}

/// Sends nothing yet.
pub fn open(model: Model, wiring: impl Wiring + 'static) -> Box<dyn Display> {
    let wiring = Box::new(wiring);
    match model.chip.family() {
        Family::Colour => Box::new(Panel::new(colour::Lcd::new(model), wiring)),
        Family::Character => Box::new(Panel::new(character::Characters::new(model), wiring)),
        Family::Oled => Box::new(Panel::new(oled::Oled::new(model), wiring)),
    }
}

/// Asks whether a display answers at an I2C address, without changing what it shows.
pub fn probe(model: Model, wiring: &mut dyn Wiring, address: u8) -> Sent {
    match model.chip.family() {
        Family::Character => character::probe(wiring, address),
        _ => oled::probe(wiring, address),
    }
}
