//! An SSD1306 or SH1106 module.
//!
//! The glass is wired as on common modules: upright when both the columns and the rows are remapped.

use embedded_graphics::prelude::OriginDimensions;

use super::Controller;
use crate::display::oled::{Frame, Height, WIDTH};
use crate::display::{Chip, Model};
use crate::hosts::sim::image::{BLACK, DIMMED, Image, LIT};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a register of the chip")]
pub struct Oled {
    chip: Chip,
    glass: Height,
    /// Any less looks dimmed.
    usual_contrast: u8,
    /// By segment, with a bit for each of the 64 rows.
    ram: [u64; 132],
    command: Vec<u8>,
    on: bool,
    powered: bool,
    all_lit: bool,
    inverted: bool,
    columns_remapped: bool,
    rows_remapped: bool,
    alternate_pins: bool,
    paged: bool,
    rows: usize,
    offset: usize,
    start_line: usize,
    contrast: u8,
    page: usize,
    column: usize,
    /// Outside page addressing, the first and the last column and page that are written.
    window: [[usize; 2]; 2],
}

impl Controller for Oled {
    fn write_i2c(&mut self, mut message: &[u8]) {
        while let [control, rest @ ..] = message {
            // With the continuation bit, one byte follows and then another control byte.
            let length = if control & 0x80 == 0 { rest.len() } else { rest.len().min(1) };
            self.write_spi(control & 0x40 != 0, &rest[..length]);
            message = &rest[length..];
        }
    }

    fn write_spi(&mut self, is_data: bool, bytes: &[u8]) {
        for &byte in bytes {
            if is_data { self.data(byte) } else { self.command(byte) }
        }
    }

    fn is_lit(&self) -> bool {
        self.on && self.powered
    }

    fn glass(&self) -> Image {
        let frame = self.picture();
        let lit = if self.contrast < self.usual_contrast { DIMMED } else { LIT };
        Image::new(frame.size(), |x, y| if frame.is_lit(x, y) { lit } else { BLACK })
    }
}

impl Oled {
    pub fn new(Model { chip, glass, contrast, .. }: Model) -> Self {
        Self {
            chip,
            glass: Height::of(glass),
            usual_contrast: contrast,
            ram: std::array::from_fn(|x| 0x9E37_79B9_7F4A_7C15_u64.wrapping_mul(x as u64 + 1)),
            command: Vec::new(),
            on: false,
            powered: chip == Chip::Sh1106,
            all_lit: false,
            inverted: false,
            columns_remapped: false,
            rows_remapped: false,
            alternate_pins: true,
            paged: true,
            rows: 64,
            offset: 0,
            start_line: 0,
            contrast: 0x7F,
            page: 0,
            column: 0,
            window: [[0, WIDTH - 1], [0, 7]],
        }
    }

    fn picture(&self) -> Frame {
        let mut frame = Frame::new(self.glass);
        if !self.is_lit() {
            return frame;
        }
        let margin = (self.segments() - WIDTH) / 2;
        for (x, column) in frame.columns.iter_mut().enumerate() {
            let ram = self.ram[self.segments() - 1 - margin - x];
            let ram = if self.all_lit {
                u64::MAX
            } else if self.inverted {
                !ram
            } else {
                ram
            };
            for y in 0..self.glass as usize {
                *column |= self.row_at(y).map_or(0, |row| (ram >> row & 1) << y);
            }
        }
        frame
    }

    /// The row of memory that drives a row of the glass.
    fn row_at(&self, y: usize) -> Option<usize> {
        let mut common = self.glass as usize - 1 - y;
        // Whether the glass interleaves its rows, and the offset at which it begins. The short
        // SH1106's follow from what u8g2 and luma.oled send to real modules.
        let (is_interleaved, glass_offset) = match (self.chip, self.glass) {
            (_, Height::Rows64) => (true, 0),
            (Chip::Sh1106, Height::Rows32) => (true, 16),
            (_, Height::Rows32) => (false, 0),
        };
        if self.alternate_pins != is_interleaved {
            common = common % 32 * 2 + common / 32;
        }
        let from_the_end = self.rows.checked_sub(common + 1)?;
        let scanned = if self.rows_remapped { from_the_end } else { common };
        Some((64 + scanned + self.offset - glass_offset + self.start_line) % 64)
    }

    fn segments(&self) -> usize {
        if self.chip == Chip::Sh1106 { 132 } else { 128 }
    }

    fn arguments(&self, code: u8) -> usize {
        match (code, self.chip) {
            (0x81 | 0xA8 | 0xAD | 0xD3 | 0xD5 | 0xD9 | 0xDA | 0xDB, _)
            | (0x20 | 0x8D, Chip::Ssd1306) => 1,
            (0x21 | 0x22 | 0xA3, Chip::Ssd1306) => 2,
            (0x29 | 0x2A, Chip::Ssd1306) => 5,
            (0x26 | 0x27, Chip::Ssd1306) => 6,
            _ => 0,
        }
    }

    fn command(&mut self, byte: u8) {
        self.command.push(byte);
        let code = self.command[0];
        if self.command.len() <= self.arguments(code) {
            return;
        }
        let first = usize::from(self.command[self.command.len().min(2) - 1] & 0x7F);
        self.command.clear();
        let (low, odd) = (usize::from(byte & 0x3F), byte & 1 == 1);
        match (code, self.chip) {
            (0x00..=0x0F, _) => self.column = self.column & 0xF0 | low,
            (0x10..=0x1F, _) => self.column = self.column & 0x0F | (low & 0x0F) << 4,
            (0x20, Chip::Ssd1306) => self.paged = byte & 3 == 2,
            (0x21, Chip::Ssd1306) => {
                (self.window[0], self.column) = ([first, usize::from(byte & 0x7F)], first);
            }
            (0x22, Chip::Ssd1306) => {
                (self.window[1], self.page) = ([first & 7, low & 7], first & 7);
            }
            (0x40..=0x7F, _) => self.start_line = low,
            (0x81, _) => self.contrast = byte,
            (0x8D, Chip::Ssd1306) => self.powered = byte & 4 != 0,
            (0xAD, Chip::Sh1106) => self.powered = odd,
            (0xA0 | 0xA1, _) => self.columns_remapped = odd,
            (0xA4 | 0xA5, _) => self.all_lit = odd,
            (0xA6 | 0xA7, _) => self.inverted = odd,
            (0xA8, _) => self.rows = low + 1,
            (0xAE | 0xAF, _) => self.on = odd,
            (0xB0..=0xB7, _) => self.page = low & 7,
            (0xC0..=0xCF, _) => self.rows_remapped = byte & 8 != 0,
            (0xD3, _) => self.offset = low,
            (0xDA, _) => self.alternate_pins = byte & 0x10 != 0,
            _ => {}
        }
    }

    /// Remapping the columns moves only what is written afterwards.
    fn data(&mut self, byte: u8) {
        if let Some(mirrored) = self.segments().checked_sub(self.column + 1) {
            let segment = if self.columns_remapped { mirrored } else { self.column };
            let mut pages = self.ram[segment].to_le_bytes();
            pages[self.page] = byte;
            self.ram[segment] = u64::from_le_bytes(pages);
        }
        self.column += 1;
        let [columns, pages] = self.window;
        if self.chip == Chip::Ssd1306 && self.paged {
            self.column %= WIDTH;
        } else if self.chip == Chip::Ssd1306 && self.column > columns[1] {
            self.column = columns[0];
            self.page = if self.page < pages[1] { self.page + 1 } else { pages[0] };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_sh1106_is_right_only_with_the_geometry_of_a_known_driver() {
        let u8g2 = [0xA8, 0x1F, 0xD3, 0x10, 0xDA, 0x12];
        let luma = [0xA8, 0x20, 0xD3, 0x0F, 0xDA, 0x12];
        let as_an_ssd1306 = [0xA8, 0x1F, 0xD3, 0x00, 0xDA, 0x02];
        for (geometry, is_right) in [(u8g2, true), (luma, true), (as_an_ssd1306, false)] {
            let mut chip = Oled::new(Model {
                chip: Chip::Sh1106,
                glass: [128, 32].into(),
                ..Model::default()
            });
            chip.write_i2c(&[&[0x00, 0xA1, 0xC8, 0xAF][..], &geometry].concat());
            for (page, byte) in (0xB0..).zip(0x1234_5678_u32.to_le_bytes()) {
                chip.write_i2c(&[0x00, page, 0x02, 0x10]);
                chip.write_i2c(&[0x40, byte]);
            }
            assert_eq!(chip.picture().columns[0] == 0x1234_5678, is_right, "{geometry:x?}");
        }
    }
}
