//! One character from close by: beside the plot's prop, or as a face that speaks or thinks.

use super::motion::{Actor, Mood, glide, is_blinking, is_striding};
use super::set::Set;
use super::tags::{self, Tag};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, LARGE_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Deed, Figure, Score};

/// On a display of one colour.
pub const HEIGHT: i32 = 26;

/// The frames that it takes to walk in.
const ENTRANCE: u32 = 36;

/// The width of the round frame in which a face is shown in colour.
const MEDALLION: i32 = 56;

/// The whole of somebody, and the prop if the deed is about that.
pub fn whole(canvas: &mut Canvas<'_>, set: Set, figure: Figure, deed: Deed) {
    let scene = |canvas: &mut Canvas<'_>| {
        let feet = if canvas.is_colour() {
            (canvas.height * 7 / 8).min(canvas.height - 2)
        } else {
            canvas.height - 1
        };
        set.backdrop(canvas, feet - 9, 0);
        if !canvas.is_colour() {
            canvas.behind("text", |canvas| canvas.rule(feet));
        }
        let step = match deed {
            Deed::Wish | Deed::Trouble => Some(set.scenery.trouble),
            Deed::Answer => Some(4),
            _ => None,
        };
        let prop = set.scenery.prop.zip(step);
        let middle = canvas.width / 2;
        let apart = if canvas.is_colour() { 16 } else { 24 };
        if let Some((name, step)) = prop {
            let sprite = art::sprite(&format!("{name} {step}"));
            let floor = if name == "comet" { feet.midpoint(sprite.height) } else { feet };
            // A tall one may reach behind a button's label.
            canvas.moving_if(canvas.is_colour(), |canvas| {
                canvas.figure(sprite, At::Centre(middle + apart - 3), floor - sprite.height);
            });
        }
        let x = if prop.is_some() { middle - apart } else { middle };
        let is_arriving =
            deed == Deed::Arrive && (1..ENTRANCE).contains(&set.time) && !set.is_a_still;
        let (x, mood, sign) = match deed {
            Deed::Arrive if is_arriving => (glide(-12, x, set.time, ENTRANCE), Mood::Walking, None),
            Deed::Trouble | Deed::Worry => (x, Mood::Worry, Some("sweat")),
            Deed::Sing => (x, Mood::Joy, Some("note")),
            Deed::Answer => (x, Mood::Joy, Some("heart")),
            _ => (x, Mood::Calm, None),
        };
        let actor = Actor { mood, ..Actor::new(figure, x, feet, Side::Right) };
        canvas.moving_if(is_arriving, |canvas| actor.draw(canvas, set.time));
        if let Some(sign) = sign {
            actor.sign(canvas, sign, if mood == Mood::Joy { 2 + px(set.time / 12 % 3) } else { 0 });
        }
    };
    if canvas.is_colour() {
        canvas.zoomed(scene);
    } else {
        scene(canvas);
    }
    if let (Deed::Wish, Some(prop)) = (deed, set.scenery.prop) {
        wish(canvas, prop);
    }
}

/// A thought of the happy end, above or behind the one who wishes.
fn wish(canvas: &mut Canvas<'_>, prop: &str) {
    let sprite = art::sprite(&format!("{prop} wish"));
    let middle = canvas.width / 2;
    let (x, y) = if canvas.is_colour() {
        (middle - 14, (canvas.height * 7 / 8 - 2 * FIGURE_HEIGHT - 17).max(11))
    } else {
        (middle - 52, 8)
    };
    canvas.scenery(None, |canvas| {
        if canvas.is_colour() {
            let cloud = Ink::named("cloud edge");
            canvas.oval(cloud, (x - 14, y - 11), (x + 13, y + 10));
            canvas.oval(cloud, (x - 14, y + 11), (x - 11, y + 14));
        } else {
            canvas.dots((x + 10, y), (x + 18, y + 2), 3);
        }
        canvas.figure(sprite, At::Centre(x), y - sprite.height / 2);
    });
}

/// What is in the bubble beside a face.
pub struct Bubble<'a> {
    pub sign: Option<&'static str>,
    pub figures: &'a [Figure],
    pub score: Option<Score>,
}

/// A face that talks, and its bubble.
pub fn face(canvas: &mut Canvas<'_>, set: Set, figure: Figure, bubble: &Bubble<'_>) {
    let sprite = art::face(figure, is_blinking(set.time, 7));
    if !canvas.is_colour() {
        canvas.sprite(sprite, At::Centre(14), (canvas.height - sprite.height) / 2);
        canvas.behind("text", |canvas| {
            canvas.outline((33, 0), (canvas.width - 1, canvas.height - 1));
            canvas.dots((33, 10), (28, 14), 1);
            canvas.dots((33, 14), (28, 14), 1);
        });
        return contents(canvas, bubble, (35, 1), (canvas.width - 3, canvas.height - 2));
    }
    canvas.zoomed(|canvas| set.backdrop(canvas, canvas.height * 2 / 3, 0));
    // The top rows are left to the buttons' labels.
    let (left, level) = ((canvas.width - 116) / 2, canvas.height.midpoint(7) / 2 * 2);
    let (from, to) =
        ((left, level - MEDALLION / 2), (left + MEDALLION - 1, level + MEDALLION / 2 - 1));
    let half = ((canvas.height - level) - 2).min(30);
    let (top_left, bottom_right) =
        ((left + MEDALLION + 5, level - half), (left + 115, level + half - 1));
    canvas.scenery(None, |canvas| {
        let cloud = Ink::named("cloud edge");
        canvas.oval(cloud, from, to);
        canvas.oval(
            Ink::named("tab").mixed(set.land.sky[0], 7),
            (from.0 + 2, from.1 + 2),
            (to.0 - 2, to.1 - 2),
        );
        canvas.plate(cloud, top_left, bottom_right);
        canvas.plate(
            Ink::named("tab"),
            (top_left.0 + 2, top_left.1 + 2),
            (bottom_right.0 - 2, bottom_right.1 - 2),
        );
        for step in 1..5 {
            canvas.paint(cloud, (top_left.0 - step, level + step), (top_left.0 - step, level + 5));
        }
    });
    let nod = i32::from(set.time < 90 && is_striding(set.time / 2));
    canvas.zoomed(|canvas| {
        canvas.figure(
            sprite,
            At::Centre(i32::midpoint(left, MEDALLION / 2)),
            (level - LARGE_HEIGHT) / 2 - nod,
        );
    });
    contents(
        canvas,
        bubble,
        (top_left.0 + 3, top_left.1 + 2),
        (bottom_right.0 - 3, bottom_right.1 - 2),
    );
}

/// A sign or a score that is alone has twice the size, in colour. Figures fill lines, after any sign.
fn contents(
    canvas: &mut Canvas<'_>,
    bubble: &Bubble<'_>,
    (left, top): (i32, i32),
    (right, bottom): (i32, i32),
) {
    let (x, y) = (left.midpoint(right + 1), top.midpoint(bottom + 1));
    if bubble.figures.is_empty() {
        let mut rows = bubble.score.map_or_else(Vec::new, Tag::rows_of);
        // In colour, large numbers are worth more than their sign.
        for row in rows.iter_mut().filter(|_| canvas.is_colour()) {
            row.remove(0);
        }
        let alone = |canvas: &mut Canvas<'_>, (x, y): (i32, i32)| {
            for (i, row) in (0..).zip(&rows) {
                tags::draw(
                    canvas,
                    row,
                    At::Centre(x),
                    y + (tags::HEIGHT + 2) * (2 * i - px(rows.len())) / 2 + 1,
                );
            }
            if let Some(sprite) = bubble.sign.filter(|_| rows.is_empty()).map(art::sprite) {
                canvas.figure(sprite, At::Centre(x), y - sprite.height / 2);
            }
        };
        if canvas.is_colour() && rows.iter().all(|row| 2 * tags::width(row) <= right + 3 - left) {
            return canvas.zoomed(|canvas| alone(canvas, (x / 2, y / 2)));
        }
        return alone(canvas, (x, y));
    }
    if let ([figure], None, true) = (bubble.figures, bubble.sign, canvas.is_colour()) {
        let sprite = art::whole(*figure);
        return canvas
            .zoomed(|canvas| canvas.figure(sprite, At::Centre(x / 2), (y - sprite.height) / 2));
    }
    let ways = [art::whole, art::small, art::tiny].map(|picture| {
        let mut lines: Vec<Vec<_>> =
            Vec::from_iter(bubble.sign.map(|sign| vec![art::sprite(sign)]));
        let is_its_own_line =
            |lines: &[_]| lines.len() == 1 && bubble.sign.is_some() && canvas.is_colour();
        for sprite in bubble.figures.iter().take(12).map(|&figure| picture(figure)) {
            let is_closed = is_its_own_line(&lines);
            match lines.last_mut() {
                Some(line)
                    if !is_closed
                        && line.iter().map(|it| it.width + 2).sum::<i32>() + sprite.width
                            <= right - left + 1 =>
                {
                    line.push(sprite);
                }
                _ => lines.push(vec![sprite]),
            }
        }
        lines
    });
    let height_of = |line: &Vec<&Bitmap>| line.iter().map(|it| it.height + 1).max().unwrap_or(0);
    let Some(lines) =
        ways.iter().find(|lines| lines.iter().map(height_of).sum::<i32>() <= bottom - top + 1)
    else {
        return;
    };
    let mut floor = y - lines.iter().map(height_of).sum::<i32>() / 2;
    for line in lines {
        floor += height_of(line);
        let mut left = x + 1 - line.iter().map(|it| it.width + 2).sum::<i32>() / 2;
        for sprite in line {
            canvas.figure(sprite, At::Left(left), floor - sprite.height);
            left += sprite.width + 2;
        }
    }
}
