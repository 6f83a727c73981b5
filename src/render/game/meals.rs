//! Meals that are being played: the herds, and a card for each meal that can happen.

use super::zones::{self, Zones};
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT, TINY_WIDTH};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pictures;
use crate::render::pictures::tags::Tag;
use crate::render::pixels::px;
use crate::view::{Board, Figure, Group, MealCard, Target};

const CARD_HEIGHT: i32 = TINY_HEIGHT + 4;

/// The herds stand in so many rows.
const HERD_ROWS: i32 = 3;

pub fn act(canvas: &mut Canvas<'_>, board: &Board, y: i32) {
    pictures::draw(canvas, &board.scene, board.frame.unwrap_or(0), canvas.width, y);
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    board: &Board,
    all: &[MealCard],
    [herds, goal]: [&[Group]; 2],
    selected: usize,
) {
    let (top, cards_top) = (zones.field.start, zones.field.end - CARD_HEIGHT - 1);
    if board.frame.is_some() {
        act(canvas, board, top + 1);
    } else {
        pictures::caption(canvas, &board.scene, top);
        if goal.is_empty() || !canvas.is_tall() {
            draw_herds(canvas, herds, top + 1);
        } else {
            draw_goal(canvas, herds, goal, top + 1);
        }
    }
    zones.gauge(canvas, if goal.is_empty() { "paw" } else { "spark" }, board.points);
    // A card has tiny figures and an arrow, in a frame.
    let most = all.iter().map(|card| 2 + card.becomes.len()).max().unwrap_or(0).max(3);
    let card_width = px(most) * (TINY_WIDTH + 1) + 9;
    zones.aim(canvas, board.aim, Zones::margins(canvas).1);
    let room = (canvas.width / card_width).unsigned_abs() as usize;
    let picked = Some(selected).filter(|&it| it < board.targets.len());
    let first = picked.unwrap_or(0).saturating_sub(room - 1);
    let shown = board.targets.len().min(room);
    let pitch = canvas.width / px(shown).max(1);
    for (i, (entry, target)) in (0..).zip(board.targets.iter().enumerate().skip(first).take(room)) {
        let Some(figures) = (if let Target::Move(step) = target { all.get(*step) } else { None })
        else {
            continue;
        };
        let middle = pitch * i + pitch / 2;
        let (from, to) = (
            (middle - card_width / 2, cards_top),
            (middle + card_width / 2, cards_top + CARD_HEIGHT - 1),
        );
        if canvas.is_colour() {
            canvas.behind("background", |canvas| canvas.fill(from, to));
        }
        meal(canvas, figures, art::tiny, middle, cards_top + 2 + TINY_HEIGHT);
        canvas.touchable(entry, (from.0, from.1 - 4), to);
        if picked == Some(entry) {
            canvas.in_ink(Ink::ACCENT, |canvas| canvas.outline(from, to));
            if canvas.is_tall() {
                zones::marker(canvas, middle, cards_top);
            }
            if canvas.is_colour() && board.frame.is_none() {
                meal(canvas, figures, art::small, canvas.width / 2, top - 2);
            }
        }
        if board.hinted.contains(target) {
            canvas.behind("accent", |canvas| {
                zones::glow(canvas, (from.0 - 1, from.1 - 2), (to.0 + 1, to.1 + 1));
            });
        }
    }
    // Dots say that there are more cards beyond an end.
    for (x, has_more) in [(1, first > 0), (canvas.width - 6, first + shown < board.targets.len())] {
        if has_more {
            canvas.dots((x, cards_top - 2), (x + 4, cards_top - 2), 2);
        }
    }
}

/// The eater, its food, an arrow and what comes of it, standing on a row.
fn meal(
    canvas: &mut Canvas<'_>,
    card: &MealCard,
    picture: fn(Figure) -> &'static Bitmap,
    middle: i32,
    floor: i32,
) {
    let mut sprites = Vec::from(card.pair.map(picture));
    sprites.push(art::sprite("arrow"));
    sprites.extend(card.becomes.iter().map(|&figure| picture(figure)));
    sprites.extend(card.becomes.is_empty().then(|| art::sprite("spark")));
    let height = sprites[0].height;
    let gap = i32::from(height == FIGURE_HEIGHT) * 3;
    let mut x = middle - (sprites.iter().map(|it| it.width + gap + 1).sum::<i32>() - gap - 1) / 2;
    for sprite in sprites {
        canvas.sprite(sprite, At::Left(x), floor - height.midpoint(sprite.height));
        x += sprite.width + gap + 1;
    }
}

/// Each kind with its count, and under a kind of the goal an arrow and the count to reach.
fn draw_goal(canvas: &mut Canvas<'_>, herds: &[Group], goal: &[Group], top: i32) {
    let (pitch, arrow) = (canvas.width / px(herds.len()).max(1), art::sprite("arrow"));
    for (i, herd) in (0..).zip(herds) {
        let middle = pitch * i + pitch / 2;
        let sprite = if pitch > 2 * FIGURE_HEIGHT {
            art::small(herd.figure)
        } else {
            art::tiny(herd.figure)
        };
        let count = Tag::Number(herd.count);
        canvas.sprite(sprite, At::Centre(middle), top + FIGURE_HEIGHT - 1 - sprite.height);
        count.draw(canvas, At::Centre(middle), top + FIGURE_HEIGHT - 1);
        if let Some(wanted) =
            goal.iter().find(|it| it.figure == herd.figure).map(|it| Tag::Number(it.count))
        {
            let left = middle - i32::midpoint(arrow.width + 1, wanted.width());
            canvas.moving(|canvas| {
                canvas.sprite(arrow, At::Left(left.max(0)), top + FIGURE_HEIGHT + 6);
                wanted.draw(
                    canvas,
                    At::Left(left.max(0) + arrow.width + 1),
                    top + FIGURE_HEIGHT + 5,
                );
            });
        }
    }
}

/// Every animal if there is room for them all, and otherwise each kind with its count.
fn draw_herds(canvas: &mut Canvas<'_>, herds: &[Group], top: i32) {
    let pitch = canvas.width / px(herds.len()).max(1);
    let columns = (pitch - 2) / TINY_WIDTH;
    if !canvas.is_tall() {
        return pictures::counts(canvas, herds, art::tiny, canvas.width, top - 1);
    } else if herds.iter().any(|herd| px(herd.count) > columns * HERD_ROWS) {
        return pictures::counts(canvas, herds, art::small, canvas.width, top + 5);
    }
    for (i, herd) in (0..).zip(herds) {
        let count = px(herd.count);
        // A small herd has room to spread.
        let across = ((count + HERD_ROWS - 1) / HERD_ROWS).max(count.min(2)).min(columns);
        let step = (TINY_WIDTH + 1).min((pitch - 3) / across.max(1)).max(TINY_WIDTH);
        let left = pitch * i + (pitch - step * across) / 2;
        for n in 0..count {
            let y = top + (TINY_HEIGHT + 1) * (HERD_ROWS - 1 - n / across);
            canvas.sprite(art::tiny(herd.figure), At::Left(left + step * (n % across)), y);
        }
    }
}
