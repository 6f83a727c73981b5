//! An HD44780 behind a PCF8574 on I2C.

mod backpack;
mod driver;
#[cfg(test)]
mod tests;

pub(super) use backpack::probe;
pub(super) use driver::Characters;
