//! Commands and pixels as writes on either bus, one write for each.

use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};
use ssd1306::command::Command;

use crate::display::{Sent, Wiring};

/// The control bytes that begin a write on I2C.
const COMMANDS: u8 = 0x00;
const DATA: u8 = 0x40;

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

/// The way to a panel: its I2C address, or none on SPI.
pub(super) struct Port<'a>(pub &'a mut dyn Wiring, pub Option<u8>);

impl Port<'_> {
    pub fn commands(&mut self, commands: impl IntoIterator<Item = Command>) -> Sent {
        self.write(false, &encode(commands))
    }

    pub fn write(&mut self, is_data: bool, bytes: &[u8]) -> Sent {
        let control = if is_data { DATA } else { COMMANDS };
        match self.1 {
            Some(address) => self.0.write_i2c(address, &[&[control], bytes].concat()),
            None => self.0.write_spi(is_data, bytes),
        }
    }
}

pub fn probe(wiring: &mut dyn Wiring, address: u8) -> Sent {
    Port(wiring, Some(address)).commands([Command::Noop])
}
