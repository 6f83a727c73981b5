//! Pictures into the fewest bytes, with one folder for each family of displays.

mod character;
mod colour;
mod interface;
mod model;
pub mod oled;
mod panel;
mod reset;
mod wiring;

pub use interface::Display;

pub use model::{Chip, Family, Model, Spi};
use panel::Panel;
pub use reset::RESET_TIME;
pub use wiring::{Line, Sent, Wiring};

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
