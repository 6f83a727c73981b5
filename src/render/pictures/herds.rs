//! Counts of animals, and a meal.

use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::px;
use crate::vocabulary::{Figure, Group};

const WIDEST_GAP: i32 = 12;

/// The eater, a bite, the food, a spell, and what the eater becomes.
pub fn meal(canvas: &mut Canvas<'_>, cast: [Figure; 3], y: i32) {
    let middle = canvas.width / 2;
    let [eater, food, becomes] = [middle - 40, middle - 4, middle + 40];
    for (figure, x) in cast.into_iter().zip([eater, food, becomes]) {
        canvas.sprite(art::small(figure), At::Centre(x), y);
    }
    canvas.sprite(art::sprite("bite"), At::Centre(eater.midpoint(food)), y + 4);
    canvas.sprite(art::sprite("spell"), At::Centre(food.midpoint(becomes)), y + 2);
}

/// Each kind's picture with its count beside it, in one centred row.
pub fn counts(canvas: &mut Canvas<'_>, groups: &[Group], y: i32) {
    let counts: Vec<_> = groups.iter().map(|group| group.count.to_string()).collect();
    let most_digits = counts.iter().map(String::len).max().unwrap_or(0);
    let (font, space) = match most_digits {
        0..=3 => (Font::Body, 2),
        4 => (Font::Body, 0),
        _ => (Font::Small, 0),
    };
    let width_of = |count: &String| FIGURE_HEIGHT + space + font.width(count);
    let filled: i32 = counts.iter().map(width_of).sum();
    let gaps = (px(groups.len()) - 1).max(1);
    let gap = ((canvas.width - filled) / gaps).min(WIDEST_GAP);
    let mut x = canvas.middle().left(filled + gaps * gap);
    for (group, count) in groups.iter().zip(&counts) {
        canvas.sprite(art::small(group.figure), At::Left(x), y);
        x += width_of(count);
        canvas.letters(font, count, At::Right(x), y + 4);
        x += gap;
    }
}
