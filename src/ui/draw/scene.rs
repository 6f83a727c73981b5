//! The pictures in a tale: a meal, a forest's counts, and the two banks of a river.

use super::canvas::{At, Canvas, WIDTH, px};
use super::font::Font;
use super::sprites::{self, small};
use crate::puzzle::forest::{Meal, Species};
use crate::puzzle::river::{Animals, Side};
use crate::tale::{Figure, Scene, language};

/// The height of every small figure.
pub const FIGURE: i32 = 16;

pub fn meal(canvas: &mut Canvas, meal: Meal, y: i32) {
    for (species, x) in meal.cast().into_iter().zip([24, 60, 104]) {
        canvas.sprite(small(species.into()), At::Centre(x), y);
    }
    canvas.sprite(sprites::BITE, At::Centre(42), y + 4);
    canvas.sprite(sprites::SPELL, At::Centre(82), y + 2);
}

pub fn scene_height(scene: &Scene) -> i32 {
    match scene {
        Scene::Forest(_) => FIGURE,
        Scene::River { .. } => FIGURE + 12,
        Scene::Ferry { .. } => FIGURE + 3,
    }
}

pub fn scene(canvas: &mut Canvas, scene: &Scene, y: i32) {
    canvas.caption(&language::scene(scene), y + FIGURE / 2);
    match scene {
        Scene::Forest(forest) => forest_counts(canvas, forest.counts(), y),
        Scene::River { left, right, boat } => {
            for (animals, x) in [(left, 0), (right, WIDTH - RIVER_BANK)] {
                for ((figure, count), x) in flock(*animals).into_iter().zip([x + 10, x + 31]) {
                    if count > 0 {
                        canvas.sprite(small(figure), At::Centre(x), y);
                        canvas.letters(
                            Font::Body,
                            &count.to_string(),
                            At::Centre(x),
                            y + FIGURE + 3,
                        );
                    }
                }
            }
            river(canvas, [RIVER_BANK; 2], *boat, sprites::ROWING_BOAT, y + FIGURE + 1);
        }
        Scene::Ferry { near, far, farmer_across } => {
            let pitch = FIGURE + if near.len() + far.len() > 4 { 1 } else { 3 };
            for (i, name) in (0..).zip(near) {
                canvas.sprite(small(language::ferry::figure(name)), At::Centre(pitch * i + 7), y);
            }
            for (i, name) in (0..).zip(far.iter().rev()) {
                canvas.sprite(
                    small(language::ferry::figure(name)),
                    At::Centre(WIDTH - pitch * i - 8),
                    y,
                );
            }
            // The banks are as wide as three items, unless one needs the other's room.
            let wide = [near, far].map(|items| px(items.len()) * pitch);
            let banks = [0, 1].map(|i| wide[i].max(46.min(94 - wide[1 - i])));
            let side = if *farmer_across { Side::Right } else { Side::Left };
            river(canvas, banks, side, sprites::FARMERS_BOAT, y + FIGURE + 1);
        }
    }
}

/// A scene that leaves room for a row of text on the short panel.
pub fn compact_scene(canvas: &mut Canvas, shown: &Scene) {
    let Scene::River { left, right, boat } = shown else { return scene(canvas, shown, 0) };
    let is_few = [left, right].iter().all(|bank| bank.chickens.max(bank.wolves) < 10);
    canvas.caption(&language::scene(shown), 0);
    for (animals, x) in [(left, 0), (right, WIDTH - 44)] {
        let tiny = [sprites::TINY_CHICKEN, sprites::TINY_WOLF];
        for (i, ((figure, count), tiny)) in (0..).zip(flock(*animals).into_iter().zip(tiny)) {
            // Side by side while the counts are short, and otherwise one above the other.
            let (sprite, x, y) =
                if is_few { (small(figure), x + 23 * i, 0) } else { (tiny, x + 6, 9 * i) };
            if count > 0 {
                let beside = At::Left(x + sprite.width() + 1);
                canvas.sprite(sprite, At::Left(x), y);
                canvas.letters(Font::Small, &count.to_string(), beside, y + sprite.height() - 8);
            }
        }
    }
    river(canvas, [45; 2], *boat, sprites::ROWING_BOAT, FIGURE + 2);
}

fn forest_counts(canvas: &mut Canvas, counts: [u32; 3], y: i32) {
    let counts = counts.map(|count| count.to_string());
    // Five digits, which a forest can grow to, fit only in smaller type.
    let font = if counts.iter().any(|count| count.len() > 4) { Font::Small } else { Font::Body };
    let space = if counts.iter().any(|count| count.len() > 3) { 0 } else { 2 };
    let widths = [0, 1, 2].map(|i| FIGURE + space + font.width(&counts[i]));
    let gap = ((WIDTH - widths.iter().sum::<i32>()) / 2).min(12);
    let mut x = At::MIDDLE.left(widths.iter().sum::<i32>() + 2 * gap);
    for ((species, count), width) in Species::ALL.into_iter().zip(&counts).zip(widths) {
        canvas.sprite(small(species.into()), At::Left(x), y);
        canvas.letters(font, count, At::Right(x + width), y + 4);
        x += width + gap;
    }
}

const RIVER_BANK: i32 = 42;

fn flock(animals: Animals) -> [(Figure, u32); 2] {
    [(Figure::Chicken, animals.chickens), (Figure::Wolf, animals.wolves)]
}

/// Two banks of these widths, with the water between and a boat on it.
fn river(canvas: &mut Canvas, banks: [i32; 2], side: Side, boat: sprites::Sprite, ground: i32) {
    let (left, right) = (banks[0], WIDTH - banks[1]);
    let mooring = if side == Side::Left { At::Left(left + 1) } else { At::Right(right - 1) };
    canvas.sprite(boat, mooring, ground - boat.height());
    canvas.fill((0, ground), (left - 1, ground));
    canvas.fill((right, ground), (WIDTH - 1, ground));
    for x in (left + 2..right - 3).step_by(3) {
        let y = ground + (x - left) / 3 % 2;
        canvas.fill((x, y), (x + 1, y));
    }
}
