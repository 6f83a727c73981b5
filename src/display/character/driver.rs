//! What a character LCD is sent, to start it and to keep it showing some rows.

use std::time::Duration;

use embedded_graphics::prelude::Size;

use super::backpack::Batch;
use crate::display::panel::{Driver, Refreshed};
use crate::display::{Model, Sent, Wiring};
use crate::render::Drawing;
use crate::render::cells::{MOST_DEFINED, dots, is_built_in};
use crate::view::Light;

/// The datasheet's longest wait between the steps of the set-up is 4.1 ms.
const SETTLING: Duration = Duration::from_millis(5);

/// Four bits and two lines; writing from left to right; and on, with no cursor.
const SETTINGS: [u8; 3] = [0x28, 0x06, 0x0C];
const OFF: u8 = 0x08;
const HOME: u8 = 0x02;
const SET_GLYPH_ADDRESS: u8 = 0x40;
const SET_ADDRESS: u8 = 0x80;

/// So many refreshes only ask whether the backpack is there, and then the set-up is repeated.
const PROBES: u32 = 7;

pub struct Characters {
    model: Model,
    address: Option<u8>,
    wanted: Vec<Vec<char>>,
    /// The code in each cell and the character in each glyph's slot, where they are known.
    codes: Vec<Vec<Option<u8>>>,
    slots: [Option<char>; MOST_DEFINED],
    probes: u32,
}

impl Characters {
    pub fn new(model: Model) -> Self {
        let slots = [None; MOST_DEFINED];
        Self { model, address: None, wanted: Vec::new(), codes: Vec::new(), slots, probes: 0 }
    }

    fn send(&mut self, wiring: &mut dyn Wiring, batch: &Batch) -> Sent {
        let attempt = |address| wiring.write_i2c(address, &batch.levels);
        self.address = Some(self.model.find_address(self.address, attempt)?);
        Ok(())
    }

    /// A glyph keeps its slot for as long as it is in sight, since a new one shows at once.
    fn code(&mut self, letter: char, batch: &mut Batch) -> u8 {
        if is_built_in(letter) {
            return letter.try_into().unwrap_or(b'?');
        }
        let slot = |is_it: &dyn Fn(Option<char>) -> bool| {
            (0..).zip(self.slots).find(|&(_, held)| is_it(held)).map(|(slot, _)| slot)
        };
        if let Some(slot) = slot(&|held| held == Some(letter)) {
            return slot;
        }
        let is_spare = |held| !self.wanted.iter().flatten().any(|&wanted| Some(wanted) == held);
        let Some(free) = slot(&|held| held.is_none()).or_else(|| slot(&is_spare)) else {
            return b'?';
        };
        self.slots[usize::from(free)] = Some(letter);
        batch.bytes(false, [SET_GLYPH_ADDRESS | free << 3]);
        batch.bytes(true, dots(letter));
        free
    }
}

impl Driver for Characters {
    fn draw(&mut self, drawing: &Drawing) {
        self.wanted = drawing.text.iter().map(|row| row.chars().collect()).collect();
    }

    /// Three halves of 3 and one of 2 reach four-bit mode from any state, half a byte out of step
    /// included. Nothing is cleared, so a lit display does not blink.
    fn start(
        &mut self,
        wiring: &mut dyn Wiring,
        step: usize,
        light: Light,
    ) -> Result<Option<Duration>, String> {
        let mut batch = Batch::new(true);
        match step {
            0..=2 => batch.lone_half(3),
            3 => {
                batch.lone_half(2);
                // Home undoes any shift that a stray half has made, and takes 1.5 ms.
                batch.bytes(false, SETTINGS.into_iter().chain([HOME]));
            }
            _ => {
                let Size { width, height } = self.model.glass;
                self.codes = vec![vec![None; width as usize]; height as usize];
                (self.slots, self.probes) = ([None; MOST_DEFINED], 0);
                return self.show(wiring, light).map(|()| None);
            }
        }
        self.send(wiring, &batch)?;
        Ok(Some(SETTLING))
    }

    fn show(&mut self, wiring: &mut dyn Wiring, _: Light) -> Sent {
        let mut batch = Batch::new(true);
        let width = self.model.glass.width.to_le_bytes()[0];
        // The third and fourth rows are the ends of the first and second.
        for (y, row_address) in
            [0, 0x40, width, 0x40 + width].into_iter().enumerate().take(self.codes.len())
        {
            let letters = self.wanted.get(y).cloned().unwrap_or_default();
            let codes: Vec<_> =
                letters.iter().map(|&letter| self.code(letter, &mut batch)).collect();
            let mut cursor = None;
            for ((x, code), known) in (0..).zip(codes).zip(&mut self.codes[y]) {
                if known.replace(code) != Some(code) {
                    if cursor != Some(x) {
                        batch.bytes(false, [SET_ADDRESS | (row_address + x)]);
                    }
                    batch.bytes(true, [code]);
                    cursor = Some(x + 1);
                }
            }
        }
        if batch.levels.is_empty() { Ok(()) } else { self.send(wiring, &batch) }
    }

    fn refresh(&mut self, wiring: &mut dyn Wiring) -> Result<Refreshed, String> {
        self.probes += 1;
        if self.probes > PROBES {
            return Ok(Refreshed::StartAgain);
        }
        let mut batch = Batch::new(true);
        batch.bytes(false, [SET_ADDRESS]);
        self.send(wiring, &batch).map(|()| Refreshed::Done)
    }

    fn switch_off(&mut self, wiring: &mut dyn Wiring) -> Sent {
        let mut batch = Batch::new(false);
        batch.bytes(false, [OFF]);
        self.send(wiring, &batch)
    }
}
