//! A forest's rule as a card: two, an arrow, and what comes of them.

use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::view::{Figure, MealCard};

/// Between a card's edge and its pictures.
pub const MARGIN: i32 = 2;

pub type Pictures = fn(Figure) -> &'static Bitmap;

fn sprites(card: &MealCard, picture: Pictures) -> Vec<&'static Bitmap> {
    let mut sprites = Vec::from(card.pair.map(picture));
    sprites.push(art::sprite("arrow"));
    sprites.extend(card.becomes.iter().map(|&figure| picture(figure)));
    sprites.extend(card.becomes.is_empty().then(|| art::sprite("stars 1")));
    sprites
}

pub fn width(card: &MealCard, picture: Pictures) -> i32 {
    sprites(card, picture).iter().map(|sprite| sprite.width + 1).sum::<i32>() - 1 + 2 * MARGIN
}

/// Its pictures, around a point.
pub fn draw(
    canvas: &mut Canvas<'_>,
    card: &MealCard,
    picture: Pictures,
    (middle, level): (i32, i32),
) {
    let mut x = middle - width(card, picture) / 2 + MARGIN;
    for sprite in sprites(card, picture) {
        canvas.figure(sprite, At::Left(x), level - sprite.height / 2);
        x += sprite.width + 1;
    }
}

/// In colour, on a plate whose middle is at a row.
pub fn large(canvas: &mut Canvas<'_>, card: &MealCard, level: i32) {
    let (middle, half, height) =
        (canvas.width / 2, width(card, art::large) / 2 + 2, art::LARGE_HEIGHT / 2 + 2);
    canvas.scenery(None, |canvas| {
        canvas.plate(
            Ink::named("tab"),
            (middle - half, level - height),
            (middle + half, level + height - 1),
        );
    });
    draw(canvas, card, art::large, (middle, level));
}
