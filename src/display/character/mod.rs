//! An HD44780 behind a PCF8574 on I2C.

mod backpack;
mod driver;

pub(super) use backpack::probe;
pub(super) use driver::Characters;
