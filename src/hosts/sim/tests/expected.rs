//! What the glass of each family should show for a drawing, worked out with no driver.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_5X8;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};

use super::Simulator;
use crate::display::Family;
use crate::display::oled::{Frame, Height};
use crate::hosts::sim::image::{BLACK, DIMMED, Image, LIT};
use crate::render::cells::{dots, is_built_in};
use crate::view::Light;

impl Simulator {
    /// Whether the glass shows just what the renderer drew.
    pub(super) fn is_faithful(&self) -> bool {
        let (model, mut view) = (self.bus.0.borrow().model, self.view());
        let drawing = &self.appliance.drawing;
        let expected = match model.chip.family() {
            Family::Oled => {
                let mut frame = Frame::new(Height::of(model.size()));
                let Ok(()) = drawing.draw(&mut frame);
                let lit = if self.appliance.engine.light() == Light::Dim { DIMMED } else { LIT };
                Image::new(model.size(), |x, y| if frame.is_lit(x, y) { lit } else { BLACK })
            }
            Family::Colour => {
                let mut target = Colours(Image::new(model.size(), |_, _| BLACK), model.size());
                let Ok(()) = drawing.draw(&mut target);
                for pixel in &mut view.pixels {
                    *pixel = [pixel[0] >> 3, pixel[1] >> 2, pixel[2] >> 3];
                }
                target.0
            }
            Family::Character => {
                let frame = characters(&drawing.text);
                return self.report().lit
                    && (0..128 * 64)
                        .map(|i| (i % 128, i / 128))
                        .all(|(x, y)| frame.is_lit(x, y) == (view.pixel(x, y) == LIT));
            }
        };
        self.report().lit && view == expected
    }
}

fn characters(rows: &[String]) -> Frame {
    let mut frame = Frame::new(Height::Rows64);
    let style = MonoTextStyle::new(&FONT_5X8, BinaryColor::On);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()) {
            let corner = Point::new(3 + 6 * x, 3 + 9 * y);
            if is_built_in(letter) {
                let text = letter.to_string();
                let Ok(_) =
                    Text::with_baseline(&text, corner, style, Baseline::Top).draw(&mut frame);
                continue;
            }
            for (y, bits) in (0..).zip(dots(letter)) {
                let dot =
                    |x: i32| Pixel(corner + Point::new(x, y), (bits >> (4 - x) & 1 == 1).into());
                let Ok(()) = frame.draw_iter((0..5).map(dot));
            }
        }
    }
    frame
}

/// Keeps five, six and five bits of each pixel.
struct Colours(Image, Size);

impl OriginDimensions for Colours {
    fn size(&self) -> Size {
        self.1
    }
}

impl DrawTarget for Colours {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            let [x, y] = [point.x, point.y].map(|place| usize::try_from(place).unwrap());
            self.0.pixels[y * self.0.width + x] = [colour.r(), colour.g(), colour.b()];
        }
        Ok(())
    }
}
