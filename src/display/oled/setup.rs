//! The commands that set each OLED up.

use ssd1306::command::{AddrMode, Command, VcomhLevel};

use super::frame::Height;
use super::wire;
use crate::display::{Chip, Model};

/// The SH1106 has 132 columns of memory, and its glass shows the middle 128.
pub(super) fn first_column(model: Model) -> u8 {
    if model.chip == Chip::Sh1106 { 2 } else { 0 }
}

/// Everything but the power, the contrast and the start line, so it can be repeated on a lit
/// panel. The driver's own `init` cannot: it blinks, and lights up memory that holds noise.
///
/// Both chips stay in page addressing, the only kind that the SH1106 has. That chip's
/// converter is on from reset, and it would misread the SSD1306's own commands.
pub(super) fn settings(model: Model) -> Vec<u8> {
    let (height, is_upright) = (Height::of(model.glass), model.turns == 0);
    let orientation = wire::encode([
        Command::SegmentRemap(is_upright),
        Command::ReverseComDir(is_upright),
        Command::AllOn(false),
        Command::Invert(false),
    ]);
    let glass = if (model.chip, height) == (Chip::Sh1106, Height::Rows32) {
        SHORT_SH1106.concat()
    } else {
        wire::encode([
            Command::DisplayClockDiv(0x8, 0x0),
            Command::Multiplex(height as u8 - 1),
            Command::DisplayOffset(0),
            Command::ComPinConfig(height == Height::Rows64, false),
            Command::PreChargePeriod(1, 2),
            Command::VcomhDeselect(VcomhLevel::Auto),
        ])
    };
    let ssd1306_only = match model.chip {
        Chip::Ssd1306 => wire::encode([
            Command::ChargePump(true),
            Command::AddressMode(AddrMode::Page),
            Command::EnableScroll(false),
        ]),
        _ => Vec::new(),
    };
    [glass, orientation, ssd1306_only].concat()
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
