//! The cards that open and close a tale. Each fills the panel, less the line of hints.

use super::canvas::{At, Canvas, WIDTH, px};
use super::font::Font;
use super::sprites::{self, large, small};
use crate::tale::{Figure, Finale, language};

pub fn title(canvas: &mut Canvas, name: &str, cast: &[Figure], y: i32) {
    if !canvas.is_tall() {
        canvas.text(Font::Bold, name, At::MIDDLE, y + 2);
        return flourish(canvas, y + 16);
    }
    canvas.text(Font::Bold, name, At::MIDDLE, y + 1);
    for (i, &figure) in (0..).zip(cast) {
        let sprite = large(figure);
        canvas.sprite(
            sprite,
            At::Centre(WIDTH / 2 + 29 * i - 29 * (px(cast.len()) - 1) / 2),
            y + 45 - sprite.height(),
        );
    }
    for at in [At::Left(1), At::Right(WIDTH - 1)] {
        canvas.sprite(small(Figure::Tree), at, y + 31);
    }
    canvas.dots((0, y + 48), (WIDTH - 1, y + 48), 2);
}

pub fn finale(canvas: &mut Canvas, finale: &Finale, y: i32) {
    let (sprite, detail_font, top) = if canvas.is_tall() {
        canvas.text(Font::Bold, language::THE_END, At::MIDDLE, y + 1);
        for x in [20, WIDTH - 20] {
            canvas.sprite(sprites::STARS, At::Centre(x), y + 4);
        }
        (large(finale.figure), Font::Body, y + 22)
    } else {
        (small(finale.figure), Font::Small, y)
    };
    let room = WIDTH - sprite.width() - 6;
    let detail_font =
        if detail_font.width(&finale.detail) > room { Font::Small } else { detail_font };
    let words = Font::Bold.width(&finale.headline).max(detail_font.width(&finale.detail));
    let left = At::MIDDLE.left(sprite.width() + 6 + words);
    canvas.sprite(sprite, At::Left(left), top + (23 - sprite.height()) / 2);
    let at = At::Left(left + sprite.width() + 6);
    canvas.text(Font::Bold, &finale.headline, at, top);
    canvas.text(detail_font, &finale.detail, at, top + 13);
}

fn flourish(canvas: &mut Canvas, y: i32) {
    canvas.dots((24, y + 2), (55, y + 2), 2);
    canvas.sprite(sprites::SPARK, At::MIDDLE, y);
    canvas.dots((104, y + 2), (73, y + 2), 2);
}
