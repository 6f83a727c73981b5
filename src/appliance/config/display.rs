//! The keys that describe the display. Several default to what suits the controller.

use embedded_graphics::prelude::Size;

use super::Conflict;
use crate::display::{Chip, Family, Model, Spi};

/// `None` is "auto".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct DisplayKeys {
    pub chip: Option<Chip>,
    pub size: Option<Size>,
    pub is_spi: Option<bool>,
    pub address: Option<u8>,
    pub spi_bus: u8,
    pub spi_select: u8,
    pub spi_mhz: Option<u32>,
    pub spi_mode: u8,
    /// In quarter turns: how the glass sits on its board, and how the board sits in the box.
    pub mounting: Option<u8>,
    pub rotation: u8,
    pub contrast: Option<u8>,
    pub is_inverted: Option<bool>,
    pub is_bgr: Option<bool>,
    pub offset: Option<Size>,
}

impl DisplayKeys {
    /// A key that does not suit the controller is left out, so there is always a model to complain on.
    pub fn model(&self) -> Model {
        let usual = Model::default();
        let chip = self.chip.unwrap_or(usual.chip);
        let size = self.size.filter(|size| chip.sizes().contains(size)).unwrap_or(chip.sizes()[0]);
        let is_colour = chip.family() == Family::Colour;
        let is_on_its_side = is_colour && size.width > size.height;
        let is_small_square = chip == Chip::St7735s && size.width == size.height;
        let turns = (self.mounting.unwrap_or(is_on_its_side.into()) + self.rotation) % 4;
        let usual_mhz = match chip {
            Chip::St7789 => 32,
            Chip::St7735s => 12,
            _ => 8,
        };
        let spi = Spi {
            bus: self.spi_bus,
            select: self.spi_select,
            hertz: self.spi_mhz.unwrap_or(usual_mhz) * 1_000_000,
            mode: self.spi_mode,
        };
        let is_spi = is_colour || chip.family() == Family::Oled && self.is_spi == Some(true);
        let glass = if is_on_its_side { Size::new(size.height, size.width) } else { size };
        let offset = self.offset.filter(|&offset| fits(glass + offset, chip.memory()));
        Model {
            chip,
            glass,
            turns: if turns.is_multiple_of(turn_step(chip)) { turns } else { 0 },
            spi: is_spi.then_some(spi),
            address: self.address.filter(|&address| has_address(chip, address)),
            contrast: self.contrast.unwrap_or(usual.contrast),
            is_inverted: self.is_inverted.unwrap_or(chip == Chip::St7789),
            is_bgr: self.is_bgr.unwrap_or(is_small_square),
            offset: offset.unwrap_or(if is_small_square { Size::new(2, 1) } else { Size::zero() }),
        }
    }

    pub fn conflict(&self) -> Option<Conflict> {
        let model = self.model();
        let chip = model.chip;
        let unsuited = |key, fix: &str| {
            let message = format!("with this controller, {key} must be {fix}");
            Some(Conflict::new(&[key, "controller", "board"], message))
        };
        if self.size.is_some_and(|size| !chip.sizes().contains(&size)) {
            let sizes = chip.sizes().map(|size| format!("\"{}x{}\"", size.width, size.height));
            return unsuited("size", &sizes.join(" or "));
        }
        if self.is_spi.is_some_and(|is_spi| is_spi != model.spi.is_some()) {
            return unsuited("interface", if model.spi.is_some() { "\"spi\"" } else { "\"i2c\"" });
        }
        for (key, turns) in [("rotation", self.rotation), ("mounting", self.mounting.unwrap_or(0))]
        {
            if turns % turn_step(chip) != 0 {
                return unsuited(key, if chip == Chip::Hd44780 { "0" } else { "0 or 180" });
            }
        }
        if self.address != model.address {
            let fix = match chip {
                Chip::Hd44780 => "\"auto\", or from 0x20 to 0x27 or 0x38 to 0x3F",
                _ => OLED_ADDRESSES,
            };
            return unsuited("address", fix);
        }
        if chip.family() == Family::Colour && self.offset.is_some_and(|it| it != model.offset) {
            let most = chip.memory() - model.glass;
            return unsuited("offset", &format!("at most [{}, {}]", most.width, most.height));
        }
        None
    }
}

pub(super) const OLED_ADDRESSES: &str =
    "\"auto\", 0x3C (printed on panels as 0x78) or 0x3D (printed as 0x7A)";

pub(super) fn has_address(chip: Chip, address: u8) -> bool {
    match chip {
        Chip::Hd44780 => matches!(address, 0x20..=0x27 | 0x38..=0x3F),
        _ => chip.usual_addresses().contains(&address),
    }
}

/// The fewest quarter turns that a controller's picture can be turned by.
fn turn_step(chip: Chip) -> u8 {
    match chip.family() {
        Family::Colour => 1,
        Family::Oled => 2,
        Family::Character => 4,
    }
}

fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}
