//! The cards that open and close a tale. Each fills the display, less the line of hints.

use super::art::{self, FIGURE_HEIGHT, LARGE_HEIGHT};
use super::canvas::{At, Canvas};
use super::font::Font;
use super::{hints, px};
use crate::vocabulary::{Figure, Finale, Message, Title};

/// From the middle of one of the cast to the middle of the next.
const CAST_PITCH: i32 = 29;

/// Between the finale's picture and its words.
const GAP: i32 = 6;

pub fn title(canvas: &mut Canvas<'_>, title: &Title, y: i32) {
    let middle = canvas.width / 2;
    if !canvas.is_tall() {
        canvas.label(Font::Bold, &title.name, canvas.middle(), y + 2);
        return flourish(canvas, y + Font::Bold.height() + 3);
    }
    canvas.label(Font::Bold, &title.name, canvas.middle(), y + 1);
    let ground = y + hints::top(canvas) - hints::HEIGHT;
    let first = middle - CAST_PITCH * (px(title.cast.len()) - 1) / 2;
    for (i, &figure) in (0..).zip(&title.cast) {
        let sprite = art::large(figure);
        canvas.sprite(sprite, At::Centre(first + CAST_PITCH * i), ground - 3 - sprite.height);
    }
    for at in [At::Left(1), At::Right(canvas.width - 1)] {
        canvas.sprite(art::small(Figure("tree")), at, ground - 1 - FIGURE_HEIGHT);
    }
    canvas.rule(ground);
}

pub fn finale(canvas: &mut Canvas<'_>, finale: &Finale, y: i32) {
    let block_height = LARGE_HEIGHT + 1;
    let (sprite, mut detail_font, top) = if canvas.is_tall() {
        canvas.label(Font::Bold, &Message::new("the-end"), canvas.middle(), y + 1);
        let stars = art::sprite("stars");
        let margin = stars.width + 3;
        for x in [margin, canvas.width - margin] {
            canvas.sprite(stars, At::Centre(x), y + 4);
        }
        (art::large(finale.figure), Font::Body, y + (canvas.height - block_height) / 2 + 2)
    } else {
        (art::small(finale.figure), Font::Small, y)
    };
    let (headline, detail) = (canvas.say(&finale.headline), canvas.say(&finale.detail));
    if sprite.width + GAP + detail_font.width(&detail) > canvas.width {
        detail_font = Font::Small;
    }
    let words_width = Font::Bold.width(&headline).max(detail_font.width(&detail));
    let left = canvas.middle().left(sprite.width + GAP + words_width);
    canvas.sprite(sprite, At::Left(left), top + (block_height - sprite.height) / 2);
    let beside = At::Left(left + sprite.width + GAP);
    canvas.text(Font::Bold, &headline, beside, top);
    canvas.text(detail_font, &detail, beside, top + Font::Bold.height());
}

/// A spark between two dotted lines.
fn flourish(canvas: &mut Canvas<'_>, y: i32) {
    let (spark, middle) = (art::sprite("spark"), canvas.width / 2);
    let (inner, outer) = (spark.width + 4, canvas.width * 5 / 16);
    let line = y + spark.height / 2;
    canvas.dots((middle - outer, line), (middle - inner, line), 2);
    canvas.sprite(spark, canvas.middle(), y);
    canvas.dots((middle + outer, line), (middle + inner, line), 2);
}
