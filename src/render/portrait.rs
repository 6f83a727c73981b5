//! One figure by itself, for the page's form.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::art;
use super::bitmap::Look;
use super::drawing::{Clip, Drawing, Mark, Shape};
use super::ink::Ink;
use super::pixels::px;
use crate::view::Figure;

pub const PORTRAIT: Size = Size::new(52, 52);

/// Its large picture, as the finest colour display shows it.
pub fn portrait(figure: Figure) -> Drawing {
    let (sprite, area) = (art::large(figure), Rectangle::new(Point::zero(), PORTRAIT));
    let corner =
        Point::new(px(PORTRAIT.width) / 2 - sprite.width, px(PORTRAIT.height) / 2 - sprite.height);
    let clip = Clip { area, is_scrolling: false, is_moving: false, is_behind: false };
    let mark = |shape, ink| Mark { shape, ink, clip };
    let marks = vec![
        mark(Shape::Fill(area), Ink::named("meadow")),
        mark(Shape::Sprite(sprite, Look::Enlarged, corner), Ink::TEXT),
    ];
    Drawing { marks, ..Drawing::default() }
}
