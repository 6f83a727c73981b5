//! The pins in use: a board's, with any that the config sets in their place.

use super::Conflict;
use crate::appliance::board::{BOARDS, Board};
use crate::engine::Button;

const KEYS: [&str; 4] = ["up_pin", "down_pin", "select_pin", "back_pin"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pins {
    pub(super) board: Board,
    pub(super) chosen: [Option<Vec<u8>>; 4],
    pub reset: Option<u8>,
}

impl Default for Pins {
    fn default() -> Self {
        Self { board: BOARDS[0].1, chosen: Default::default(), reset: None }
    }
}

impl Pins {
    pub fn buttons(&self) -> impl Iterator<Item = (u8, Button)> {
        Button::ALL.into_iter().flat_map(|button| {
            let pins =
                self.chosen[button as usize].as_deref().unwrap_or(self.board[button as usize]);
            pins.iter().map(move |&pin| (pin, button))
        })
    }

    /// Pins that clash must not be touched: claiming one of the bus's would cut the panel off.
    pub(super) fn of_the_board(&self) -> Self {
        Self { board: self.board, ..Self::default() }
    }

    pub(super) fn clash(&self, bus: u8) -> Option<Conflict> {
        let buttons = self.buttons().map(|(pin, button)| (pin, KEYS[button as usize]));
        let uses: Vec<_> = buttons.chain(self.reset.map(|pin| (pin, "reset_pin"))).collect();
        for (i, &(pin, key)) in uses.iter().enumerate() {
            if matches!((bus, pin), (0, 0 | 1) | (1, 2 | 3)) {
                let message =
                    format!("GPIO {pin} carries I2C bus {bus} to the panel: choose another {key}");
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
