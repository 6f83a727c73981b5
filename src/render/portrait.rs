//! One figure by itself, for the page's form.

use embedded_graphics::prelude::Size;

use super::art;
use super::canvas::Canvas;
use super::drawing::Drawing;
use super::labels::Labels;
use super::stage::Set;
use super::surface::{Medium, Surface};
use crate::view::{Figure, Land};
use crate::words::Words;

pub const PORTRAIT: Size = Size::new(52, 52);

/// Its large picture on the stage's meadow, from close by.
pub fn portrait(figure: Figure, words: &Words) -> Drawing {
    let labels = Labels::default();
    let mut canvas = Canvas::new(
        Surface { size: PORTRAIT, medium: Medium::Colour, corners: None },
        words,
        &labels,
    );
    canvas.zoomed(|canvas| {
        Set::still(Land::MEADOW.into()).backdrop(canvas, canvas.height * 2 / 3, -15);
        let sprite = art::large(figure);
        canvas.figure(sprite, canvas.middle(), (canvas.height - sprite.height) / 2);
    });
    canvas.finish()
}
