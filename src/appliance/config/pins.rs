//! The pins in use.

use std::ops::RangeInclusive;

use super::Conflict;
use crate::display::Model;
use crate::engine::Button;

pub const I2S_PINS: RangeInclusive<u8> = 18..=21;

const KEYS: [&str; 4] = ["up_pin", "down_pin", "select_pin", "back_pin"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pins {
    /// Of Up, Down, Select and Back. Several pins may serve one button, or none.
    pub(super) buttons: [Vec<u8>; 4],
    /// Of the buttons beside the glass, clockwise from its top left corner.
    pub(super) corners: Option<[u8; 4]>,
    pub reset: Option<u8>,
    /// Only SPI uses it.
    pub dc: u8,
    pub backlight: Option<u8>,
}

impl Default for Pins {
    fn default() -> Self {
        let buttons = [17, 22, 23, 27].map(|pin| vec![pin]);
        Self { buttons, corners: None, reset: None, dc: 24, backlight: None }
    }
}

impl Pins {
    pub fn buttons(&self) -> impl Iterator<Item = (u8, Button)> {
        Button::ALL
            .into_iter()
            .flat_map(|button| self.buttons[button as usize].iter().map(move |&pin| (pin, button)))
    }

    /// The pins that drive the display, each with its key.
    pub fn outputs(&self, model: Model) -> Vec<(u8, &'static str)> {
        let dc = model.spi.map(|_| self.dc);
        let all = [(dc, "dc_pin"), (self.reset, "reset_pin"), (self.backlight, "backlight_pin")];
        all.into_iter().filter_map(|(pin, key)| Some((pin?, key))).collect()
    }

    pub(super) fn clash(&self, model: Model, i2c_bus: u8) -> Option<Conflict> {
        // GPIO 9 is SPI's MISO, which no display here answers on, so boards use it for DC.
        let (bus, taken) = match model.spi {
            Some(spi) if spi.bus == 0 => {
                ("SPI bus 0".into(), vec![10, 11, 8_u8.saturating_sub(spi.select)])
            }
            None if i2c_bus <= 1 => {
                (format!("I2C bus {i2c_bus}"), vec![2 * i2c_bus, 2 * i2c_bus + 1])
            }
            _ => (String::new(), Vec::new()),
        };
        let buttons = self.buttons().map(|(pin, button)| (pin, KEYS[button as usize]));
        let uses: Vec<_> = buttons.chain(self.outputs(model)).collect();
        for (i, &(pin, key)) in uses.iter().enumerate() {
            if taken.contains(&pin) {
                let message =
                    format!("GPIO {pin} carries {bus} to the panel: choose another {key}");
                return Some(Conflict::new(&[key], message));
            }
            if let Some(&(_, other)) = uses[..i].iter().find(|&&(used, _)| used == pin) {
                let message =
                    format!("GPIO {pin} is both {other} and {key}: give each a pin of its own");
                return Some(Conflict::new(&[key, other], message));
            }
        }
        None
    }
}
