//! What someone looking at a display sees.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888, RgbColor};
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};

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

impl OriginDimensions for Image {
    fn size(&self) -> Size {
        let side = |pixels: usize| pixels.try_into().unwrap_or(u32::MAX);
        Size::new(side(self.width), side(self.height))
    }
}

impl DrawTarget for Image {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            if let (Ok(x), Ok(y)) = (usize::try_from(point.x), usize::try_from(point.y))
                && x < self.width
                && y < self.height
            {
                let colour = Rgb888::from(colour);
                self.pixels[y * self.width + x] = [colour.r(), colour.g(), colour.b()];
            }
        }
        Ok(())
    }
}
