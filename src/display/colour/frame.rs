//! One picture, as an ink for each pixel.

use std::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;

use crate::render::Ink;

#[derive(Clone)]
pub(super) struct Frame {
    size: Size,
    /// Row by row.
    pub inks: Vec<u16>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, inks: vec![Ink::BACKGROUND.0; (size.width * size.height) as usize] }
    }

    pub fn width(&self) -> usize {
        self.size.width as usize
    }

    pub fn height(&self) -> usize {
        self.size.height as usize
    }

    pub fn row(&self, y: usize) -> &[u16] {
        &self.inks[y * self.width()..][..self.width()]
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Frame {
    type Color = Ink;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Ink>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().try_for_each(|Pixel(point, ink)| {
            self.fill_solid(&Rectangle::new(point, Size::new_equal(1)), ink)
        })
    }

    fn fill_solid(&mut self, area: &Rectangle, ink: Ink) -> Result<(), Infallible> {
        let within = |place: i32, side: usize| usize::try_from(place).unwrap_or(0).min(side);
        let (from, to, width) = (area.top_left, area.top_left + area.size, self.width());
        for y in within(from.y, self.height())..within(to.y, self.height()) {
            self.inks[y * width + within(from.x, width)..y * width + within(to.x, width)]
                .fill(ink.0);
        }
        Ok(())
    }
}
