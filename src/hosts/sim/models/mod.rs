//! What each family of controllers shows after the bytes that it has been sent.
//!
//! The models follow the datasheets and share no code with the drivers, so that each checks the other.

mod character;
mod colour;
mod oled;

use super::image::Image;
use crate::display::{Family, Model};

pub trait Controller {
    /// Takes one I2C write, without its address.
    fn write_i2c(&mut self, _bytes: &[u8]) {}

    fn write_spi(&mut self, _is_data: bool, _bytes: &[u8]) {}

    fn is_lit(&self) -> bool;

    /// The glass as the controller scans it.
    fn glass(&self) -> Image;
}

/// A controller just out of reset, its memory full of noise.
pub fn new(model: Model) -> Box<dyn Controller> {
    match model.chip.family() {
        Family::Colour => Box::new(colour::Lcd::new(model)),
        Family::Character => Box::new(character::Lcd::new(model)),
        Family::Oled => Box::new(oled::Oled::new(model)),
    }
}
