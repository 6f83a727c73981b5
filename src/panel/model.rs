//! The panels that Talebox drives, and the commands that set each one up.

use ssd1306::command::{AddrMode, Command, VcomhLevel};

use crate::frame::Height;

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
    pub(super) fn setup(self) -> impl Iterator<Item = Command> {
        let shared = [
            Command::DisplayClockDiv(0x8, 0x0),
            Command::Multiplex(self.height as u8 - 1),
            Command::DisplayOffset(0),
            Command::ComPinConfig(self.height == Height::Rows64, false),
            Command::SegmentRemap(!self.upside_down),
            Command::ReverseComDir(!self.upside_down),
            Command::PreChargePeriod(1, 2),
            Command::VcomhDeselect(VcomhLevel::Auto),
            Command::AllOn(false),
            Command::Invert(false),
        ];
        let own = [
            Command::ChargePump(true),
            Command::AddressMode(AddrMode::Page),
            Command::EnableScroll(false),
        ];
        shared.into_iter().chain(own.into_iter().filter(move |_| self.chip == Chip::Ssd1306))
    }
}
