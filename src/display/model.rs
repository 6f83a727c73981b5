//! Which display there is, and how it is connected and mounted.

use embedded_graphics::prelude::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    /// Also the SSD1309 and SSD1315.
    Ssd1306,
    Sh1106,
    St7789,
    St7735s,
    /// Behind a PCF8574.
    Hd44780,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Oled,
    Colour,
    Character,
}

impl Chip {
    pub fn family(self) -> Family {
        match self {
            Self::Ssd1306 | Self::Sh1106 => Family::Oled,
            Self::St7789 | Self::St7735s => Family::Colour,
            Self::Hd44780 => Family::Character,
        }
    }

    /// The sizes of glass that it is driven with, in pixels or characters. The first is the usual.
    pub fn sizes(self) -> [Size; 2] {
        match self {
            Self::Ssd1306 | Self::Sh1106 => [Size::new(128, 64), Size::new(128, 32)],
            Self::St7789 => [Size::new(240, 240), Size::new(320, 240)],
            Self::St7735s => [Size::new(128, 128), Size::new(160, 128)],
            Self::Hd44780 => [Size::new(16, 2), Size::new(20, 4)],
        }
    }

    /// The I2C addresses that its modules are sold with.
    pub fn usual_addresses(self) -> [u8; 2] {
        if self == Self::Hd44780 { [0x27, 0x3F] } else { [0x3C, 0x3D] }
    }

    /// The columns and rows of a colour controller's memory.
    pub fn memory(self) -> Size {
        if self == Self::St7735s { Size::new(132, 162) } else { Size::new(240, 320) }
    }
}

/// The device `/dev/spidevBUS.SELECT`, and its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spi {
    pub bus: u8,
    pub select: u8,
    pub hertz: u32,
    pub mode: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub chip: Chip,
    /// The glass as its controller scans it, which for a colour one is never wider than high.
    pub glass: Size,
    /// The quarter turns clockwise from the picture as it is seen to the picture on that glass.
    pub turns: u8,
    /// `None` for I2C.
    pub spi: Option<Spi>,
    /// `None` tries the chip's usual ones.
    pub address: Option<u8>,
    pub contrast: u8,
    /// Whether a colour glass shows the opposite of its memory, and whether it swaps red and blue.
    pub is_inverted: bool,
    pub is_bgr: bool,
    /// The columns and rows of memory that come before a colour glass.
    pub offset: Size,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            chip: Chip::Ssd1306,
            glass: Chip::Ssd1306.sizes()[0],
            turns: 0,
            spi: None,
            address: None,
            contrast: 127,
            is_inverted: false,
            is_bgr: false,
            offset: Size::zero(),
        }
    }
}

impl Model {
    /// As it is seen.
    pub fn size(self) -> Size {
        let Size { width, height } = self.glass;
        if self.turns % 2 == 1 { Size::new(height, width) } else { self.glass }
    }

    pub fn addresses(self) -> Vec<u8> {
        self.address.map_or_else(|| self.chip.usual_addresses().into(), |only| vec![only])
    }

    /// Tries each address in turn, beginning with one that has answered before.
    pub(super) fn find_address(
        self,
        known: Option<u8>,
        mut attempt: impl FnMut(u8) -> Result<(), String>,
    ) -> Result<u8, String> {
        let mut addresses = self.addresses();
        addresses.sort_by_key(|&address| Some(address) != known);
        let mut failure = String::new();
        for address in addresses {
            match attempt(address) {
                Ok(()) => return Ok(address),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }
}
