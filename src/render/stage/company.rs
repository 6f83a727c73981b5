//! Everybody together, on a title, at a wish's answer and at the end.

use std::ops::Range;

use super::motion::{Actor, Mood};
use super::set::Set;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::pixels::px;
use crate::view::{Figure, Group};

/// From the feet of one line to those of the next.
const DEPTH: i32 = 11;

/// More than this would be a blur, unless each is of another kind.
const MOST_SHOWN: i32 = 7;

/// One of each kind, and then a second of each, for as long as there is room.
fn take(groups: &[Group], room: i32) -> Vec<Figure> {
    let rounds =
        (0..room.unsigned_abs()).flat_map(|round| groups.iter().filter(move |it| it.count > round));
    rounds.take(room.unsigned_abs() as usize).map(|group| group.figure).collect()
}

fn pitch(groups: &[Group]) -> i32 {
    groups.iter().map(|it| art::whole(it.figure).width).max().unwrap_or(0) + 2
}

/// In lines, the first in front. Their feet are in some rows, and they all face the middle.
pub fn stand(
    canvas: &mut Canvas<'_>,
    groups: &[Group],
    columns: Range<i32>,
    feet: Range<i32>,
    mood: Mood,
    time: u32,
) {
    let (width, most_lines) = (px(columns.len()), 1 + px(feet.len()) / DEPTH);
    let most_across = (width / pitch(groups)).max(1);
    let figures = take(groups, (most_across * most_lines).min(MOST_SHOWN.max(px(groups.len()))));
    let lines = (px(figures.len()) + most_across - 1) / most_across;
    let across = (px(figures.len()) + lines - 1) / lines.max(1);
    for (line, figures) in figures.chunks(across.max(1).unsigned_abs() as usize).enumerate().rev() {
        let (line, step) = (px(line), (width / across).min(pitch(groups) + 6));
        let first = columns.start + (width - step * (px(figures.len()) - 1)) / 2;
        for (i, &figure) in (0..).zip(figures) {
            let x = first + step * i;
            let facing = if x > canvas.width / 2 + 1 { Side::Left } else { Side::Right };
            let actor = Actor {
                mood,
                ..Actor::new(
                    figure,
                    x,
                    feet.end
                        - (px(feet.len()) / lines.max(2)).clamp(DEPTH, FIGURE_HEIGHT + 1) * line,
                    facing,
                )
            };
            canvas.moving_if(lines > 1, |canvas| actor.draw(canvas, time));
        }
    }
}

/// The whole stage, from close by if they are few. `prop` stands behind them.
pub fn draw(canvas: &mut Canvas<'_>, set: Set, groups: &[Group], prop: Option<&str>, mood: Mood) {
    let scene = |canvas: &mut Canvas<'_>, is_close: bool| {
        let horizon = if is_close { canvas.height * 3 / 5 } else { canvas.height / 2 };
        set.backdrop(canvas, horizon, 0);
        let mut first_row = horizon + 6;
        if let Some(sprite) = prop.map(art::sprite) {
            let is_large = canvas.height >= 80;
            let floor = if is_large { horizon + 8 } else { horizon + 2 };
            canvas.scenery(None, |canvas| {
                if is_large {
                    canvas.zoomed(|canvas| {
                        canvas.figure(sprite, canvas.middle(), floor / 2 - sprite.height);
                    });
                } else {
                    canvas.figure(sprite, canvas.middle(), floor - sprite.height);
                }
            });
            first_row = floor + FIGURE_HEIGHT - 2;
        }
        stand(
            canvas,
            groups,
            0..canvas.width,
            first_row.min(canvas.height - 3)..canvas.height - 3,
            mood,
            set.time,
        );
    };
    let all = px(groups.iter().map(|it| it.count.min(9)).sum::<u32>());
    if prop.is_none()
        && all <= canvas.width / 2 / pitch(groups) * if canvas.height >= 80 { 2 } else { 1 }
    {
        canvas.zoomed(|canvas| scene(canvas, true));
    } else {
        scene(canvas, false);
    }
    if mood == Mood::Joy {
        for (i, x) in (0..).zip([14, canvas.width - 14]) {
            let y = 20 - px((set.time / 6 + 4 * i) % 8);
            canvas.scenery(None, |canvas| canvas.figure(art::sprite("heart"), At::Centre(x), y));
        }
    }
}
