//! A door: a whole picture over its name, and a dot for each of the doors.

use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::hints;
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::render::stage::motion::{Actor, Mood, hop};
use crate::render::stage::{Set, company};
use crate::view::Button;
use crate::view::{Door, DoorView, Figure, Group, List};

/// From one dot to the next, if they are few.
const DOT_PITCH: i32 = 7;

pub fn draw(canvas: &mut Canvas<'_>, view: &DoorView) {
    let Some(label) = view.list.labels.get(view.list.selected) else { return };
    let (font, under) = match (canvas.is_colour(), canvas.is_tall()) {
        (true, _) => (Font::Bold, hints::HEIGHT + 4),
        (false, true) => (Font::Bold, hints::HEIGHT + 2),
        (false, false) => (Font::Body, 0),
    };
    let name = canvas.height - under - font.height();
    let floor = name - if canvas.is_tall() { 3 } else { 0 };
    canvas.within(0..floor, |canvas| picture(canvas, &view.door, view.frame));
    canvas.touchable(view.list.selected, (0, 0), (canvas.width - 1, name + font.height() - 1));
    canvas.in_ink(Ink::ACCENT, |canvas| canvas.label(font, label, canvas.middle(), name));
    if canvas.is_tall() {
        dots(canvas, &view.list, hints::top(canvas) + 1);
        hints::without_words(canvas, &view.hints);
    }
    // Where the buttons have no signs of their own, these show that there are more doors.
    if view.list.labels.len() > 1 && !(canvas.is_colour() && canvas.surface.corners.is_some()) {
        let edge = canvas.width - 1;
        for (name, button, y) in [("up", Button::Up, 2), ("down", Button::Down, floor - 6)] {
            canvas.in_ink(Ink::ACCENT, |canvas| {
                canvas.moving(|canvas| canvas.figure(art::sprite(name), At::Right(edge), y));
            });
            canvas.pressable(button, (edge - 14, y - 6), (edge, y + 8));
        }
    }
}

fn picture(canvas: &mut Canvas<'_>, door: &Door, frame: Option<u32>) {
    let (set, time) = (Set::new(door.scenery, frame), frame.unwrap_or(0));
    let mood = match frame {
        _ if door.is_asleep() => Mood::Dreaming,
        Some(_) => Mood::Joy,
        None => Mood::Calm,
    };
    let (Some(prop), Some(&host)) = (door.prop, door.figures.first()) else {
        let groups: Vec<_> = door.figures.iter().map(|&figure| Group::from(figure)).collect();
        if canvas.is_colour() {
            return company::draw(canvas, set, &groups, None, mood);
        }
        let feet = canvas.height.midpoint(FIGURE_HEIGHT + 4);
        return company::stand(canvas, &groups, 0..canvas.width, feet..feet, mood, time);
    };
    let scene = |canvas: &mut Canvas<'_>| {
        let (middle, apart) = (canvas.width / 2, if canvas.is_colour() { 14 } else { 18 });
        let feet = canvas.height - if canvas.height > 24 { 4 } else { 0 };
        set.backdrop(canvas, feet - 10, 0);
        if !canvas.is_colour() && feet < canvas.height {
            let tree = art::small(Figure("tree"));
            canvas.behind("text", |canvas| {
                canvas.dots((2, feet), (canvas.width - 11, feet), 2);
                canvas.sprite(tree, At::Left(4), feet - tree.height);
                canvas.sprite(tree, At::Right(canvas.width - 12), feet - tree.height);
                canvas.sprite(
                    art::sprite(if door.is_asleep() { "crescent" } else { "sun" }),
                    At::Left(16),
                    0,
                );
            });
        }
        let sprite = Some(art::large(prop)).filter(|it| it.height <= feet);
        let sprite = sprite.unwrap_or_else(|| art::small(prop));
        canvas.figure(sprite, At::Centre(middle + apart), feet - sprite.height);
        let actor = Actor { mood, ..Actor::new(host, middle - apart, feet, Side::Right) };
        actor.draw(canvas, time);
        if door.is_asleep() {
            actor.sign(canvas, "snore", hop(time / 3));
        }
    };
    if canvas.is_colour() { canvas.zoomed(scene) } else { scene(canvas) }
}

fn dots(canvas: &mut Canvas<'_>, list: &List, y: i32) {
    let count = px(list.labels.len());
    let pitch = ((canvas.width - 32) / count).min(DOT_PITCH);
    // So many would run together.
    if pitch < 4 || count < 2 {
        return;
    }
    for i in 0..count {
        let x = (canvas.width - pitch * (count - 1)) / 2 + pitch * i;
        let (from, to) = ((x - pitch / 2, y - 2), (x + (pitch - 1) / 2, y + 6));
        canvas.touchable(i.unsigned_abs() as usize, from, to);
        if i == px(list.selected) {
            canvas.plate(Ink::ACCENT, (x - 2, y), (x + 2, y + 4));
        } else {
            canvas.fill((x, y + 2), (x, y + 2));
        }
    }
}
