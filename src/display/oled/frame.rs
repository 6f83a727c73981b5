//! One picture for the panel: what the renderer draws on, and what the panel code sends.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{Dimensions, DrawTarget, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;

pub const WIDTH: usize = 128;

/// The two panel sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Height {
    Rows32 = 32,
    Rows64 = 64,
}

impl Height {
    pub fn of(size: Size) -> Self {
        if size.height == 32 { Self::Rows32 } else { Self::Rows64 }
    }

    /// A bit for each row that the panel has.
    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self as u32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Bit `y` of column `x` is that pixel.
    pub columns: [u64; WIDTH],
    pub height: Height,
    /// How far the picture has scrolled, modulo 64. It changes the cost of a frame, never its look.
    pub scroll: u8,
}

impl Frame {
    pub fn new(height: Height) -> Self {
        Self { columns: [0; WIDTH], height, scroll: 0 }
    }

    /// Dark outside the frame.
    pub fn is_lit(&self, x: usize, y: usize) -> bool {
        y < self.height as usize && self.columns.get(x).is_some_and(|column| column >> y & 1 == 1)
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(128, self.height as u32)
    }
}

impl DrawTarget for Frame {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            let column = usize::try_from(point.x).ok().and_then(|x| self.columns.get_mut(x));
            if let Some(column) = column
                && (0..self.height as i32).contains(&point.y)
            {
                *column = *column & !(1 << point.y) | u64::from(color.is_on()) << point.y;
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        let ones = u64::MAX.checked_shr(64 - area.size.height).unwrap_or(0);
        let rows = ones << area.top_left.y.clamp(0, 63);
        let columns = self.columns.iter_mut().skip(area.top_left.x.unsigned_abs() as usize);
        for column in columns.take(area.size.width as usize) {
            *column = if color.is_on() { *column | rows } else { *column & !rows };
        }
        Ok(())
    }

    fn clear(&mut self, color: BinaryColor) -> Result<(), Infallible> {
        self.columns.fill(if color.is_on() { self.height.mask() } else { 0 });
        Ok(())
    }
}
