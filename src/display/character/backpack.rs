//! The controller's bytes, half a byte at a time, as levels of the backpack's eight pins.
//!
//! The controller's busy flag is never read. Each instruction is followed by levels that change
//! nothing, so that the bus itself makes the wait.

use crate::display::{Sent, Wiring};

const RS: u8 = 0x01;
const ENABLE: u8 = 0x04;
const BACKLIGHT: u8 = 0x08;

/// A byte takes 22.5 µs at 400 kHz, so with these Enable rises again 90 µs after an instruction.
/// The instruction takes 37 µs on a typical controller, and up to 61 µs on a slow one.
const IDLE_LEVELS: usize = 3;

/// One I2C write.
pub(super) struct Batch {
    pub levels: Vec<u8>,
    backlight: u8,
}

impl Batch {
    pub fn new(is_lit: bool) -> Self {
        Self { levels: Vec::new(), backlight: if is_lit { BACKLIGHT } else { 0 } }
    }

    /// An instruction of the set-up, which the controller takes in one piece in eight-bit mode.
    pub fn lone_half(&mut self, half: u8) {
        self.half(false, half);
        self.wait();
    }

    /// The controller reads the top four pins as Enable falls. RS must settle before that rises.
    fn half(&mut self, is_data: bool, half: u8) {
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
            self.wait();
        }
    }

    fn wait(&mut self) {
        if let Some(&pins) = self.levels.last() {
            self.levels.extend([pins; IDLE_LEVELS]);
        }
    }
}

pub fn probe(wiring: &mut dyn Wiring, address: u8) -> Sent {
    wiring.write_i2c(address, &[BACKLIGHT])
}
