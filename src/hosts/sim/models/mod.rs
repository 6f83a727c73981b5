//! What each family of controllers shows after the bytes that it has been sent.
//!
//! The models follow the datasheets and share no code with the drivers, so that each checks the other.

mod character;
mod colour;
mod controller;
mod oled;

use crate::display::{Family, Model};
pub use controller::Controller;

/// A controller just out of reset, its memory full of noise.
pub fn new(model: Model) -> Box<dyn Controller> {
    match model.chip.family() {
        Family::Colour => Box::new(colour::Lcd::new(model)),
        Family::Character => Box::new(character::Lcd::new(model)),
        Family::Oled => Box::new(oled::Oled::new(model)),
    }
}
