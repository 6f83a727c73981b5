//! The renderer on displays that no driver has.

use std::convert::Infallible;
use std::rc::Rc;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};

use super::{CHALLENGES, RACES, SELF_TEST, TALE, WATCH, after};
use crate::render::Renderer;
use crate::words::Words;

/// Keeps every pixel that it is given.
struct Recorder(Size, Vec<(Point, Rgb565)>);

impl OriginDimensions for Recorder {
    fn size(&self) -> Size {
        self.0
    }
}

impl DrawTarget for Recorder {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.1.extend(pixels.into_iter().map(|Pixel(point, color)| (point, color)));
        Ok(())
    }
}

#[test]
fn views_spread_over_a_colour_display_of_another_size() {
    let size = Size::new(200, 100);
    let renderer = Renderer::new(size, Rc::new(Words::english()));
    let game = format!("{CHALLENGES}, open(Tricky: 3 chickens)");
    let race = format!("{RACES}, open(Magic forest), {TALE}");
    for journey in ["", "back", TALE, WATCH, SELF_TEST, &game, &race] {
        let drawing = renderer.compose(&after("", journey).appliance.engine.view().unwrap());
        assert_eq!(drawing.blemish(), None, "{journey}");
        let mut target = Recorder(size, Vec::new());
        let Ok(()) = drawing.draw(&mut target);
        let background = target.1[0].1;
        let inked = target.1.iter().filter(|(_, color)| *color != background);
        let furthest = inked.map(|&(point, _)| point).reduce(Point::component_max).unwrap();
        assert!(furthest.x > 170 && furthest.y > 90, "{journey}: {furthest}");
    }
}
