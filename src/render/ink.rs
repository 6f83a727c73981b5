//! What a mark is for. Each kind of display chooses a colour for it.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Background,
    Text,
    /// The selected row or dial, and bars.
    Accent,
}

impl From<Ink> for BinaryColor {
    fn from(ink: Ink) -> Self {
        (ink != Ink::Background).into()
    }
}

impl From<Ink> for Rgb565 {
    fn from(ink: Ink) -> Self {
        match ink {
            Ink::Background => Rgb888::new(0x10, 0x14, 0x28),
            Ink::Text => Rgb888::new(0xF8, 0xF0, 0xD8),
            Ink::Accent => Rgb888::new(0xF8, 0xC0, 0x40),
        }
        .into()
    }
}
