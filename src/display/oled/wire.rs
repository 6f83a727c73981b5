//! Commands and pixels as I2C writes, one write for each, with the bus's own errors kept.

use std::fmt::Display;

use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};
use embedded_hal::i2c::I2c;
use ssd1306::command::Command;

/// The control bytes that begin a write.
const COMMANDS: u8 = 0x00;
const DATA: u8 = 0x40;

/// The wires to a panel: any embedded-hal bus, and perhaps a reset line.
pub trait Wiring: I2c<Error: Display> {
    fn has_reset_line(&self) -> bool;

    /// Drives the reset line, and returns at once. Low holds the panel in reset.
    ///
    /// # Errors
    ///
    /// If the line cannot be driven.
    fn set_reset_line(&mut self, high: bool) -> Result<(), Self::Error>;
}

/// Collects the bytes that the ssd1306 crate's typed commands encode to.
struct Batch(Vec<u8>);

impl WriteOnlyDataCommand for Batch {
    fn send_commands(&mut self, bytes: DataFormat<'_>) -> Result<(), DisplayError> {
        if let DataFormat::U8(bytes) = bytes {
            self.0.extend_from_slice(bytes);
        }
        Ok(())
    }

    fn send_data(&mut self, _: DataFormat<'_>) -> Result<(), DisplayError> {
        Err(DisplayError::DataFormatNotImplemented)
    }
}

pub(super) fn encode(commands: impl IntoIterator<Item = Command>) -> Vec<u8> {
    let mut batch = Batch(Vec::new());
    for command in commands {
        // A command only calls `send_commands`, which cannot fail.
        command.send(&mut batch).ok();
    }
    batch.0
}

pub(super) fn commands<B: I2c>(
    bus: &mut B,
    address: u8,
    commands: impl IntoIterator<Item = Command>,
) -> Result<(), B::Error> {
    encoded_commands(bus, address, &encode(commands))
}

pub(super) fn encoded_commands<B: I2c>(
    bus: &mut B,
    address: u8,
    bytes: &[u8],
) -> Result<(), B::Error> {
    bus.write(address, &[&[COMMANDS], bytes].concat())
}

pub(super) fn data<B: I2c>(bus: &mut B, address: u8, bytes: &[u8]) -> Result<(), B::Error> {
    bus.write(address, &[&[DATA], bytes].concat())
}

/// Asks whether a panel answers at an address, without changing it.
pub fn probe<B: I2c>(bus: &mut B, address: u8) -> Result<(), B::Error> {
    commands(bus, address, [Command::Noop])
}
