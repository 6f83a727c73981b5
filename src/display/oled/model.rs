//! The panels that Talebox drives, and the commands that set each one up.

use ssd1306::command::{AddrMode, Command, VcomhLevel};

use super::frame::Height;
use super::wire;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    /// Also the SSD1309 and SSD1315.
    Ssd1306,
    Sh1106,
}

/// The two addresses that a panel can be strapped to.
pub const ADDRESSES: [u8; 2] = [0x3C, 0x3D];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub chip: Chip,
    pub height: Height,
    pub upside_down: bool,
    /// `None` tries both [`ADDRESSES`].
    pub address: Option<u8>,
    pub contrast: u8,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            chip: Chip::Ssd1306,
            height: Height::Rows64,
            upside_down: false,
            address: None,
            contrast: 127,
        }
    }
}

impl Model {
    pub fn addresses(self) -> impl Iterator<Item = u8> {
        ADDRESSES
            .into_iter()
            .filter(move |&address| self.address.is_none_or(|only| only == address))
    }

    /// The SH1106 has 132 columns of memory, and its glass shows the middle 128.
    pub(super) fn first_column(self) -> u8 {
        match self.chip {
            Chip::Ssd1306 => 0,
            Chip::Sh1106 => 2,
        }
    }

    /// Everything but the power, the contrast and the start line, so it can be repeated on a lit
    /// panel. The driver's own `init` cannot: it blinks, and lights up memory that holds noise.
    ///
    /// Both chips stay in page addressing, the only kind that the SH1106 has. That chip's
    /// converter is on from reset, and it would misread the SSD1306's own commands.
    pub(super) fn setup(self) -> Vec<u8> {
        let orientation = wire::encode([
            Command::SegmentRemap(!self.upside_down),
            Command::ReverseComDir(!self.upside_down),
            Command::AllOn(false),
            Command::Invert(false),
        ]);
        let glass = if (self.chip, self.height) == (Chip::Sh1106, Height::Rows32) {
            SHORT_SH1106.concat()
        } else {
            wire::encode([
                Command::DisplayClockDiv(0x8, 0x0),
                Command::Multiplex(self.height as u8 - 1),
                Command::DisplayOffset(0),
                Command::ComPinConfig(self.height == Height::Rows64, false),
                Command::PreChargePeriod(1, 2),
                Command::VcomhDeselect(VcomhLevel::Auto),
            ])
        };
        let ssd1306_only = match self.chip {
            Chip::Ssd1306 => wire::encode([
                Command::ChargePump(true),
                Command::AddressMode(AddrMode::Page),
                Command::EnableScroll(false),
            ]),
            Chip::Sh1106 => Vec::new(),
        };
        [glass, orientation, ssd1306_only].concat()
    }
}

/// The values that u8g2 gives an SH1106 at 128x32. Several have no typed command.
const SHORT_SH1106: [&[u8]; 8] = [
    &[0xD5, 0x91], // The clock.
    &[0xA8, 0x1F], // 32 rows,
    &[0xD3, 0x10], // in the middle of the chip's 64,
    &[0xDA, 0x12], // and interleaved.
    &[0xAD, 0x8B], // The converter is on,
    &[0x33],       // at 9 V.
    &[0xD9, 0x1F], // The precharge period.
    &[0xDB, 0x25], // The deselect level.
];
