//! What someone looking at a display sees.

use embedded_graphics::prelude::Size;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const LIT: Rgb = [0xE0, 0xF4, 0xFF];
pub const DIMMED: Rgb = [0x60, 0x70, 0x80];

#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn new(size: Size, mut pixel: impl FnMut(usize, usize) -> Rgb) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    /// Black outside the image.
    pub fn pixel(&self, x: usize, y: usize) -> Rgb {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { BLACK }
    }
}
