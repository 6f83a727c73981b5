//! What every model of a controller does.

use crate::hosts::sim::image::Image;

pub trait Controller {
    /// Takes one I2C write, without its address.
    fn write_i2c(&mut self, _bytes: &[u8]) {}

    fn write_spi(&mut self, _is_data: bool, _bytes: &[u8]) {}

    fn is_lit(&self) -> bool;

    /// The glass as the controller scans it.
    fn glass(&self) -> Image;
}
