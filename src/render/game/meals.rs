//! Meals that are being played: the herds, and a card for each meal that can happen.

use super::zones::{HORIZON, SKY, Zones};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::offer::Offer;
use crate::render::pixels::px;
use crate::render::stage::card::{self, Pictures};
use crate::render::stage::tags::Tag;
use crate::render::stage::{self, Set, clearing, herds};
use crate::view::Button;
use crate::view::{Board, Clearing, Group, MealCard, Target};

pub fn act(canvas: &mut Canvas<'_>, board: &Board, clearing: &Clearing, floor: i32) {
    let height = if canvas.is_colour() { floor } else { clearing::height(clearing) };
    let top = (floor - height) / 2;
    canvas.within(top..top + height, |canvas| {
        stage::scene(canvas, &board.scene, board.frame.unwrap_or(0));
    });
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    board: &Board,
    cards: &[MealCard],
    [herds, goal]: [&[Group]; 2],
    selected: usize,
) {
    let (picture, figure_height): (Pictures, _) =
        if canvas.is_tall() { (art::small, FIGURE_HEIGHT) } else { (art::tiny, TINY_HEIGHT) };
    let (lines, line_height) = (
        1 + i32::from(canvas.is_colour()),
        figure_height + 2 * card::MARGIN + 1 + i32::from(canvas.is_tall()),
    );
    let top = zones.field.end - lines * line_height;
    canvas.within(0..zones.field.end, |canvas| {
        Set::still(board.scene.scenery).backdrop(canvas, HORIZON, 0);
    });
    if canvas.is_tall() {
        herds::draw(canvas, herds, goal, zones.field.start + 1..top - 1, 0);
    } else {
        herds::bar(canvas, herds, goal, 0);
    }

    let width = cards.iter().map(|it| card::width(it, picture)).max().unwrap_or(0);
    let across = (canvas.width / (width + 2)).max(1).min(px(board.targets.len()).max(1));
    let room = (across * lines).unsigned_abs() as usize;
    let first = if selected < board.targets.len() { selected - selected % room } else { 0 };
    for (i, (entry, target)) in (0..).zip(board.targets.iter().enumerate().skip(first).take(room)) {
        let Some(meal) = (if let Target::Move(step) = target { cards.get(*step) } else { None })
        else {
            continue;
        };
        let (x, y) = (
            canvas.width * (2 * (i % across) + 1) / (2 * across),
            top + line_height * (i / across) + 1,
        );
        let (from, to) = (
            (x - width / 2, y),
            (x - width / 2 + width - 1, y + figure_height + 2 * card::MARGIN - 1),
        );
        if canvas.is_colour() {
            canvas.scenery(None, |canvas| canvas.plate(Ink::named("tab"), from, to));
        } else if entry != selected {
            canvas.behind("text", |canvas| canvas.outline(from, to));
        }
        let offer = Offer {
            entry: Some(entry),
            is_picked: entry == selected,
            is_hinted: board.hinted.contains(target),
        };
        offer.draw(canvas, from, to, |canvas| {
            card::draw(canvas, meal, picture, (x, y + card::MARGIN + figure_height / 2));
        });
        if canvas.is_colour() && entry == selected {
            in_the_sky(canvas, meal);
        }
    }
    // An arrow says that there are more cards beyond an end.
    for (side, at, has_more) in [
        (Side::Left, At::Left(0), first > 0),
        (Side::Right, At::Right(canvas.width), first + room < board.targets.len()),
    ] {
        if has_more {
            let (button, left) =
                (if side == Side::Left { Button::Up } else { Button::Down }, at.left(5));
            canvas.pressable(button, (left, top), (left + 4, zones.field.end - 1));
            canvas.behind("accent", |canvas| {
                canvas.figure(art::facing("more", side), at, top + figure_height / 2);
            });
        }
    }
}

/// A few chairs are shown one by one.
pub fn gauges(canvas: &mut Canvas<'_>, zones: &Zones, board: &Board, goal: &[Group]) {
    let score = Tag::gauge(if goal.is_empty() { "paw" } else { "spark" }, board.points);
    let most_shown = if canvas.is_colour() { 6 } else { 4 };
    let aim = match board.aim {
        Some(aim) if board.has_chairs && aim <= most_shown => vec![Tag::Sign("chair small"); aim],
        Some(aim) => Tag::gauge(if board.has_chairs { "chair small" } else { "star" }, aim).into(),
        None => Vec::new(),
    };
    zones.gauges(canvas, &score, &aim, board.turn);
}

/// The two who would meet, in their large pictures.
fn in_the_sky(canvas: &mut Canvas<'_>, meal: &MealCard) {
    let [eater, food] = meal.pair.map(art::large);
    canvas.scenery(None, |canvas| {
        canvas.plate(Ink::named("tab"), (12, 0), (17 + eater.width + food.width, SKY - 2));
    });
    canvas.figure(eater, At::Left(14), 1);
    canvas.figure(food, At::Left(16 + eater.width), 1);
}
