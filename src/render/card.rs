//! The cards that open and close a tale. Each fills the display, less the line of hints.
//! On a colour display they hold only the words, and their pictures are on the stage.

use super::art::{self, FIGURE_HEIGHT, LARGE_HEIGHT};
use super::canvas::{At, Canvas};
use super::font::Font;
use super::hints;
use super::pixels::px;
use super::stage::company;
use super::stage::motion::{Mood, hop, twinkle};
use crate::view::{CHEER_FRAMES, Figure, Finale, Group, Title};
use crate::words::Message;

/// From the middle of one of the cast to the middle of the next.
const CAST_PITCH: i32 = 29;

/// Between the finale's picture and its words.
const GAP: i32 = 6;

pub fn title(canvas: &mut Canvas<'_>, title: &Title, y: i32) {
    if canvas.is_colour() || !canvas.is_tall() {
        let y = y + if canvas.is_colour() { canvas.height / 2 - Font::Bold.height() } else { 2 };
        canvas.heading(&title.name, y);
        return flourish(canvas, y + Font::Bold.height() + 1);
    }
    canvas.heading(&title.name, y + 1);
    let ground = y + hints::top(canvas) - hints::HEIGHT;
    cast(canvas, &title.cast, ground - 3);
    for at in [At::Left(1), At::Right(canvas.width - 1)] {
        canvas.sprite(art::small(Figure("tree")), at, ground - 1 - FIGURE_HEIGHT);
    }
    canvas.rule(ground);
}

/// Large pictures side by side, above a row.
pub fn cast(canvas: &mut Canvas<'_>, figures: &[Figure], floor: i32) {
    let first = canvas.width / 2 - CAST_PITCH * (px(figures.len()) - 1) / 2;
    for (i, &figure) in (0..).zip(figures) {
        let sprite = art::large(figure);
        canvas.figure(sprite, At::Centre(first + CAST_PITCH * i), floor - sprite.height);
    }
}

pub fn finale(canvas: &mut Canvas<'_>, finale: &Finale, frame: u32, y: i32) {
    let the_end = Message::new("the-end");
    if canvas.is_colour() {
        let y = y + canvas.height / 2 - 19;
        canvas.heading(&the_end, y);
        canvas.label(Font::Bold, &finale.headline, canvas.middle(), y + 14);
        return canvas.label(Font::Body, &finale.detail, canvas.middle(), y + 28);
    }
    let frame = if finale.is_happy { frame.min(CHEER_FRAMES) } else { CHEER_FRAMES };
    if !canvas.is_tall() {
        return low_finale(canvas, finale, frame, y);
    }
    canvas.label(Font::Bold, &the_end, canvas.middle(), y);
    let margin = twinkle(0).width + 3;
    for (i, x) in (0..).zip([margin, canvas.width - margin]) {
        canvas.sprite(twinkle(frame + 15 * i), At::Centre(x), y + 2);
    }
    let (mood, feet) = (if frame < CHEER_FRAMES { Mood::Joy } else { Mood::Calm }, y + 33);
    company::stand(
        canvas,
        &company_of(finale),
        0..canvas.width,
        feet..feet,
        mood,
        frame % CHEER_FRAMES,
    );
    canvas.label(Font::Bold, &finale.headline, canvas.middle(), feet + 1);
    canvas.label(Font::Small, &finale.detail, canvas.middle(), feet + 1 + Font::Bold.height());
}

/// Where nobody is left, the one picture stands for all.
pub fn company_of(finale: &Finale) -> Vec<Group> {
    if finale.company.is_empty() {
        vec![Group { figure: finale.figure, count: 1 }]
    } else {
        finale.company.clone()
    }
}

/// One picture beside the words.
fn low_finale(canvas: &mut Canvas<'_>, finale: &Finale, frame: u32, top: i32) {
    let (sprite, detail_font, block_height) =
        (art::small(finale.figure), Font::Small, LARGE_HEIGHT + 1);
    let (headline, detail) = (canvas.say(&finale.headline), canvas.say(&finale.detail));
    let room = canvas.width - sprite.width - GAP;
    let (headline_font, detail_font) =
        (canvas.fitting(Font::Bold, &headline, room), canvas.fitting(detail_font, &detail, room));
    let (headline, detail) = (
        canvas.shortened(headline_font, &headline, room),
        canvas.shortened(detail_font, &detail, room),
    );
    let words_width = headline_font.width(&headline).max(detail_font.width(&detail));
    let left = canvas.middle().left(sprite.width + GAP + words_width);
    let sway = if frame < CHEER_FRAMES { [0, 1, 0, -1][frame as usize / 3 % 4] } else { 0 };
    let level = top + (block_height - sprite.height) / 2 - hop(frame);
    canvas.sprite(sprite, At::Left((left + sway).max(0)), level);
    let beside = At::Left(left + sprite.width + GAP);
    canvas.text(headline_font, &headline, beside, top);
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
