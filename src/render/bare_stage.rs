//! The stage for a worksheet's line art.

use embedded_graphics::prelude::Size;

use super::art;
use super::bitmap::OUTLINE;
use super::canvas::Canvas;
use super::drawing::Drawing;
use super::ink::Ink;
use super::labels::Labels;
use super::stage::{Set, card, crossing};
use super::surface::{Medium, Surface};
use crate::view::{AFTERWARDS, Land, Picture};
use crate::words::Words;

/// The stage with no sky, trees or weather, and with its figures as smooth as they can be drawn.
/// A host traces the edges between its colours.
pub fn bare_stage(picture: &Picture, words: &Words) -> (Size, Drawing) {
    let size = match picture {
        Picture::Card(_) => Size::new(480, 240),
        _ => Size::new(1120, 280),
    };
    let labels = Labels::default();
    let mut canvas =
        Canvas::new(Surface { size, medium: Medium::Colour, corners: None }, words, &labels);
    let is_in_space = matches!(picture, Picture::Crossing(banks) if banks.is_in_space);
    let land = if is_in_space { Land::SPACE } else { Land::MEADOW };
    let set = Set { is_bare: true, ..Set::still(land.into()) };
    canvas.zoomed(|canvas| {
        canvas.paint(Ink::TEXT, (0, 0), (canvas.width, canvas.height));
        match picture {
            Picture::Crossing(banks) => crossing::draw(canvas, set, banks, AFTERWARDS),
            Picture::Card(meal) => {
                card::draw(canvas, meal, art::large, (canvas.width / 2, canvas.height / 2));
            }
            _ => {}
        }
    });
    (size, canvas.finish())
}

/// The colour of eyes, and of the line round a figure.
pub fn outline_ink() -> Ink {
    Ink::named(&char::from(OUTLINE).to_string())
}
