//! A forest's herds with their counts.

use super::motion::Actor;
use super::tags::{self, Tag};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Figure, Group};

/// One of each kind, over its count.
pub const HEIGHT: i32 = FIGURE_HEIGHT + tags::HEIGHT + 1;

/// How far each of a herd stands behind the one before.
const DEPTH: (i32, i32) = (6, 6);

/// A kind's count, and the count to reach if it has one.
fn tags_of(herd: &Group, goal: &[Group]) -> Vec<Tag> {
    let wanted = goal
        .iter()
        .find(|it| it.figure == herd.figure)
        .map(|it| [Tag::Sign("arrow"), Tag::Number(it.count)]);
    [Tag::Number(herd.count)].into_iter().chain(wanted.into_iter().flatten()).collect()
}

/// Side by side, or in two lines if they need that and have the rows. With room to spare, one or two
/// more of each stand behind the first.
pub fn draw(
    canvas: &mut Canvas<'_>,
    herds: &[Group],
    goal: &[Group],
    rows: std::ops::Range<i32>,
    time: u32,
) {
    let widest = |picture: fn(Figure) -> &'static Bitmap| {
        herds
            .iter()
            .map(|it| picture(it.figure).width.max(tags::width(&tags_of(it, goal))) + 1)
            .max()
            .unwrap_or(1)
    };
    let (count, height) = (px(herds.len()), px(rows.len()));
    let lines =
        if widest(art::whole) * count > canvas.width && height >= 2 * HEIGHT { 2 } else { 1 };
    let across = ((count + lines - 1) / lines).max(1);
    let pitch = canvas.width / across;
    if widest(art::small) > pitch {
        return bar(canvas, herds, goal, rows.start + (height - tags::HEIGHT) / 2);
    }
    let deepest = ((height / lines - HEIGHT) / DEPTH.1)
        .min((pitch - widest(art::whole)) / DEPTH.0)
        .clamp(0, 2);
    for (i, herd) in (0..).zip(herds) {
        let x = pitch * (i % across) + (canvas.width - pitch * (across - 1)) / 2;
        let feet = rows.start + height * (i / across + 1) / lines - tags::HEIGHT - 1;
        let facing = if x > canvas.width / 2 + 1 { Side::Left } else { Side::Right };
        let behind = deepest.min(px(herd.count) - 1);
        if herd.count == 0 {
            // A kind that has died out is only the ghost of a small face.
            canvas.scenery(Some((Ink::TEXT, 10)), |canvas| {
                canvas.figure(art::tiny(herd.figure), At::Centre(x), feet - TINY_HEIGHT);
            });
        } else if widest(art::whole) > pitch {
            let sprite = art::small(herd.figure);
            canvas.figure(sprite, At::Centre(x), feet - sprite.height);
        } else {
            for nth in (0..=behind).rev() {
                let sideways =
                    DEPTH.0 * (2 * nth - behind) / if facing == Side::Left { 2 } else { -2 };
                canvas.moving_if(behind > 0, |canvas| {
                    Actor::new(herd.figure, x + sideways, feet - DEPTH.1 * nth, facing)
                        .draw(canvas, time);
                });
            }
        }
        tags::draw(
            canvas,
            &tags_of(herd, goal),
            At::Centre(x),
            feet + i32::from(!canvas.is_colour()),
        );
    }
}

/// Each kind's tiny picture with its count beside it, in one row. With many kinds or large counts,
/// less and less is shown until it fits.
pub fn bar(canvas: &mut Canvas<'_>, herds: &[Group], goal: &[Group], y: i32) {
    let present: Vec<_> = herds.iter().copied().filter(|herd| herd.count > 0).collect();
    let with = |herds: &[Group], tags: &dyn Fn(&Group) -> Vec<Tag>| {
        herds.iter().map(|it| (art::tiny(it.figure), tags(it))).collect::<Vec<_>>()
    };
    let ways = [
        with(herds, &|it| tags_of(it, goal)),
        with(herds, &|it| tags_of(it, &[])),
        with(&present, &|it| tags_of(it, &[])),
        with(&present, &|_| Vec::new()),
    ];
    let filled = |items: &[(&Bitmap, Vec<Tag>)]| {
        items.iter().map(|(sprite, tags)| sprite.width + 2 + tags::width(tags)).sum::<i32>()
    };
    let Some(items) = ways
        .into_iter()
        .find(|items| filled(items) <= canvas.width)
        .filter(|items| !items.is_empty())
    else {
        return;
    };
    let (spare, gaps) = (canvas.width - filled(&items), (px(items.len()) - 1).max(1));
    let gap = (spare / gaps).min(10);
    let mut x = (spare - gaps * gap) / 2;
    if canvas.is_colour() {
        canvas.scenery(None, |canvas| {
            canvas.plate(
                Ink::named("tab"),
                (x - 3, y - 1),
                (canvas.width + 1 - x, y + tags::HEIGHT),
            );
        });
    }
    for (sprite, tags) in items {
        canvas.figure(sprite, At::Left(x), y + TINY_HEIGHT - sprite.height);
        tags::draw(canvas, &tags, At::Left(x + sprite.width + 1), y);
        x += sprite.width + 2 + tags::width(&tags) + gap;
    }
}
