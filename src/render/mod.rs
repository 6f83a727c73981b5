//! A [`View`] onto any embedded-graphics `DrawTarget`, laid out for its size.
//!
//! A view is first composed into a [`Drawing`], which is a list of text, sprites and shapes.

mod art;
#[cfg(feature = "web")]
mod bare_stage;
mod bitmap;
#[cfg(test)]
mod blemish;
mod book;
mod canvas;
mod card;
pub mod cells;
mod column;
mod drawing;
mod font;
mod game;
mod hints;
mod ink;
mod interface;
mod labels;
mod offer;
mod own_art;
mod people;
mod pixels;
#[cfg(feature = "web")]
mod portrait;
mod renderer;
mod stage;
mod storybook;
mod surface;
mod unshown;
mod views;
mod wrap;

pub use interface::Render;
use std::rc::Rc;

#[cfg(feature = "web")]
pub use bare_stage::{bare_stage, outline_ink};
pub use drawing::{Drawing, Touchable};
pub use ink::Ink;
pub use own_art::adopt;
#[cfg(feature = "web")]
pub use portrait::{PORTRAIT, portrait};
pub use surface::{Medium, Surface};
pub use unshown::unshown;

use crate::words::Words;

pub fn renderer(surface: Surface, words: Rc<Words>) -> Rc<dyn Render> {
    match surface.medium {
        Medium::Characters => Rc::new(cells::Cells::new(surface.size, words)),
        Medium::Monochrome | Medium::Colour => Rc::new(renderer::Renderer::new(surface, words)),
    }
}
