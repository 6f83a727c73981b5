//! An HD44780 behind a PCF8574: P0 is RS, P1 RW, P2 Enable, P3 the backlight, and P4 to P7 D4 to D7.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::ascii::FONT_5X8;
use embedded_graphics::prelude::{OriginDimensions, Point, Size};

use super::Controller;
use crate::display::Model;
use crate::hosts::sim::image::{BLACK, Image, LIT, Rgb};

const GLASS: Rgb = [0x10, 0x30, 0xB8];
const UNLIT_DOT: Rgb = [0x20, 0x48, 0xD0];

/// The dots around the characters.
const MARGIN: usize = 3;

/// The addresses in each of the controller's two lines.
const LINE: usize = 40;

#[expect(clippy::struct_excessive_bools, reason = "each is a register of the chip")]
pub struct Lcd {
    size: Size,
    pins: u8,
    is_four_bit: bool,
    /// In four-bit mode, the first half of a byte.
    half: Option<u8>,
    has_two_lines: bool,
    is_on: bool,
    moves_right: bool,
    /// How far the display has been shifted along its lines.
    shift: usize,
    text: [u8; 128],
    glyphs: [u8; 64],
    address: usize,
    is_at_glyphs: bool,
}

impl Lcd {
    pub fn new(model: Model) -> Self {
        Self {
            size: model.glass,
            pins: 0xFF,
            is_four_bit: false,
            half: None,
            has_two_lines: false,
            is_on: false,
            moves_right: true,
            shift: 0,
            text: [b' '; 128],
            glyphs: [0x15; 64],
            address: 0,
            is_at_glyphs: false,
        }
    }

    fn instruction(&mut self, byte: u8) {
        let bit = |n: u8| byte >> n & 1 == 1;
        match byte.checked_ilog2() {
            Some(0 | 1) => {
                (self.address, self.is_at_glyphs, self.shift) = (0, false, 0);
                if byte == 1 {
                    (self.text, self.moves_right) = ([b' '; 128], true);
                }
            }
            Some(2) => self.moves_right = bit(1),
            Some(3) => self.is_on = bit(2),
            Some(4) if bit(3) => {
                self.shift = (self.shift + if bit(2) { LINE - 1 } else { 1 }) % LINE;
            }
            Some(5) => (self.is_four_bit, self.has_two_lines) = (!bit(4), bit(3)),
            Some(6) => (self.address, self.is_at_glyphs) = (usize::from(byte & 0x3F), true),
            Some(7) => (self.address, self.is_at_glyphs) = (usize::from(byte & 0x7F), false),
            _ => {}
        }
    }

    fn data(&mut self, byte: u8) {
        let memory = if self.is_at_glyphs { &mut self.glyphs[..] } else { &mut self.text[..] };
        memory[self.address] = byte;
        self.address =
            (self.address + if self.moves_right { 1 } else { memory.len() - 1 }) % memory.len();
    }

    /// Only the letters that every ROM has are known here. Any other code is a full block.
    fn is_dot_lit(&self, (column, row): (usize, usize), (x, y): (usize, usize)) -> bool {
        let place = (row / 2 * self.size.width as usize + column + self.shift) % LINE;
        match self.text[row % 2 * 0x40 + place] {
            _ if row % 2 == 1 && !self.has_two_lines => false,
            code @ 0..16 => self.glyphs[usize::from(code % 8) * 8 + y] >> (4 - x) & 1 == 1,
            code @ b' '..=b'}' if code != b'\\' => {
                let index = FONT_5X8.glyph_mapping.index(code.into());
                let per_row = FONT_5X8.image.size().width as usize / 5;
                let place = [index % per_row * 5 + x, index / per_row * 8 + y];
                let place = Point::from(place.map(|n| i32::try_from(n).unwrap_or(0)));
                FONT_5X8
                    .image
                    .pixel(place)
                    .is_some_and(embedded_graphics::pixelcolor::BinaryColor::is_on)
            }
            _ => true,
        }
    }
}

impl Controller for Lcd {
    fn write_i2c(&mut self, bytes: &[u8]) {
        for &pins in bytes {
            let before = std::mem::replace(&mut self.pins, pins);
            let (has_fallen, is_a_read) = (before & !pins & 0x04 != 0, before & 0x02 != 0);
            if !has_fallen || is_a_read {
                continue;
            }
            let byte = match self.half.take() {
                Some(first) => first | before >> 4,
                None if self.is_four_bit => {
                    self.half = Some(before & 0xF0);
                    continue;
                }
                // The four unwired data pins have pull-ups.
                None => before | 0x0F,
            };
            if before & 0x01 == 0 { self.instruction(byte) } else { self.data(byte) }
        }
    }

    fn is_lit(&self) -> bool {
        self.is_on && self.pins & 0x08 != 0
    }

    fn glass(&self) -> Image {
        let (width, height) = (self.size.width as usize * 6 - 1, self.size.height as usize * 9 - 1);
        let size = [width, height].map(|side| u32::try_from(side + 2 * MARGIN).unwrap_or(0));
        Image::new(size.into(), |x, y| {
            let (x, y) = (x.wrapping_sub(MARGIN), y.wrapping_sub(MARGIN));
            if !self.is_lit() {
                BLACK
            } else if x >= width || y >= height || x % 6 == 5 || y % 9 == 8 {
                GLASS
            } else if self.is_dot_lit((x / 6, y / 9), (x % 6, y % 9)) {
                LIT
            } else {
                UNLIT_DOT
            }
        })
    }
}
