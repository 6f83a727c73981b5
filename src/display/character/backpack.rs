//! The controller's bytes, half a byte at a time, as levels of the backpack's eight pins.
//!
//! No wait is needed between them: a byte on the bus takes longer than the 37 µs of an instruction.

use crate::display::{Sent, Wiring};

const RS: u8 = 0x01;
const ENABLE: u8 = 0x04;
const BACKLIGHT: u8 = 0x08;

/// One I2C write.
pub(super) struct Batch {
    pub levels: Vec<u8>,
    backlight: u8,
}

impl Batch {
    pub fn new(is_lit: bool) -> Self {
        Self { levels: Vec::new(), backlight: if is_lit { BACKLIGHT } else { 0 } }
    }

    /// The controller reads the top four pins as Enable falls. RS must settle before that rises.
    pub fn half(&mut self, is_data: bool, half: u8) {
        let pins = half << 4 | self.backlight | if is_data { RS } else { 0 };
        if self.levels.last().is_none_or(|last| (last ^ pins) & RS != 0) {
            self.levels.push(pins);
        }
        self.levels.extend([pins | ENABLE, pins]);
    }

    pub fn bytes(&mut self, is_data: bool, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.half(is_data, byte >> 4);
            self.half(is_data, byte & 0x0F);
        }
    }
}

pub fn probe(wiring: &mut dyn Wiring, address: u8) -> Sent {
    wiring.write_i2c(address, &[BACKLIGHT])
}
