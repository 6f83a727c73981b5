//! Pictures for a canvas.

use std::rc::Rc;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;
use crate::hosts::sim::image::{BLACK, Image, Rgb};
use crate::render::{self, Medium, Surface};
use crate::view::{self, Block, Hints, View};
use crate::words::Words;

/// The widest display, and the part of it that is the stage.
const DISPLAY: Size = Size::new(320, 240);
const STAGE: Size = Size::new(320, 124);

const WHITE: Rgb = [u8::MAX; 3];

/// A picture, as a canvas takes it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub rgba: Vec<u8>,
}

impl From<&Image> for Picture {
    fn from(image: &Image) -> Self {
        let mut rgba = vec![u8::MAX; 4 * image.pixels.len()];
        for (pixel, rgb) in rgba.as_chunks_mut::<4>().0.iter_mut().zip(&image.pixels) {
            pixel[..3].copy_from_slice(rgb);
        }
        Self { width: image.width, rgba }
    }
}

/// The puzzle's start, as the widest colour display shows it above its text.
pub fn stage(game: &dyn Game, words: &Rc<Words>) -> Picture {
    let (passage, hints) = (Rc::new(vec![Block::Scene(game.scene())]), Hints::default());
    let view = View::Page { passage, page: 0, frame: 0, number: 0, count: 1, hints };
    let surface = Surface { size: DISPLAY, medium: Medium::Colour, corners: None };
    let mut image = Image::new(STAGE, |_, _| BLACK);
    let Ok(()) = render::renderer(surface, Rc::clone(words)).compose(&view).draw(&mut image);
    (&image).into()
}

/// Black lines on white, which a copier can print. They are the edges between the stage's colours.
pub fn line_art(picture: &view::Picture, words: &Words) -> Picture {
    let (size, drawing) = render::bare_stage(picture, words);
    let mut colours = Image::new(size, |_, _| BLACK);
    let Ok(()) = drawing.draw(&mut colours);
    let outline = Rgb888::from(Rgb565::from(render::outline_ink()));
    let solid = [BLACK, [outline.r(), outline.g(), outline.b()]];
    let traced = Image::new(size, |x, y| {
        let own = colours.pixel(x, y);
        let neighbours = [(x.saturating_sub(1), y), (x, y.saturating_sub(1))];
        let is_an_edge = neighbours.iter().any(|&(x, y)| colours.pixel(x, y) != own);
        if is_an_edge || solid.contains(&own) { BLACK } else { WHITE }
    });
    (&traced).into()
}
