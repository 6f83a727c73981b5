//! Pictures for a canvas.

use std::rc::Rc;

use embedded_graphics::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;
use crate::hosts::sim::image::{BLACK, Image};
use crate::render::{self, Medium, Surface};
use crate::view::{Block, Hints, View};
use crate::words::Words;

/// The widest display, and the part of it that is the stage.
const DISPLAY: Size = Size::new(320, 240);
const STAGE: Size = Size::new(320, 124);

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
