//! A rule as two parties side by side: one with a cross, and one with a tick.

use super::tags::{self, Tag};
use super::vessels::{self, Berth};
use super::water::HULL_HEIGHT;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Example, Figure, Member};

/// The room for a cross or a tick, after a party.
const MARK_WIDTH: i32 = 12;

/// A party of larger pictures than this would not fit half of the narrowest display.
const WIDEST_PARTY: i32 = 45;

fn tags_of(example: &Example, member: &Member) -> Vec<Tag> {
    Tag::of(member, example.vessel)
}

fn pictures(example: &Example) -> fn(Figure) -> &'static Bitmap {
    let width = |party: &[Member]| party.iter().map(|it| art::small(it.figure).width).sum::<i32>();
    if width(&example.wrong).max(width(&example.right)) <= WIDEST_PARTY {
        art::small
    } else {
        art::tiny
    }
}

/// The row that everybody stands on. Their tags are under that, and under any boat.
const FLOOR: i32 = FIGURE_HEIGHT;

fn footing_height(example: &Example) -> i32 {
    if example.vessel.is_none() { 0 } else { HULL_HEIGHT }
}

pub fn height(example: &Example) -> i32 {
    let members = example.wrong.iter().chain(&example.right);
    let tags = members.map(|member| tags::size(&tags_of(example, member)).1).max();
    FLOOR + footing_height(example) + tags.unwrap_or(0)
}

pub fn draw(canvas: &mut Canvas<'_>, example: &Example, frame: u32, width: i32, y: i32) {
    let is_alone = example.wrong.is_empty() || example.right.is_empty();
    let middles = if is_alone { [width / 2; 2] } else { [width / 4, width - width / 4 - 1] };
    if !example.wrong.is_empty() {
        let jostle = if frame < Example::CROSSED { px(frame % 2) } else { 0 };
        let end = party(canvas, example, &example.wrong, middles[0] + jostle, y);
        if frame >= Example::CROSSED && example.is_scored {
            canvas.sprite(art::sprite("star"), At::Left(end + 3), y + 10);
        } else if frame >= Example::CROSSED {
            canvas.moving(|canvas| canvas.sprite(art::sprite("cross"), At::Left(end + 1), y + 4));
        }
    }
    if !example.right.is_empty() && (is_alone || frame >= Example::RIGHT_ONES) {
        let end = party(canvas, example, &example.right, middles[1], y);
        if let Some(minutes) = example.minutes {
            canvas.sprite(art::sprite("arrow"), At::Left(end + 2), y + TINY_HEIGHT);
            canvas.sprite(art::sprite("clock"), At::Left(end + 10), y + TINY_HEIGHT - 1);
            Tag::Number(minutes).draw(canvas, At::Left(end + 19), y + TINY_HEIGHT - 1);
        } else if frame >= Example::FRAMES && example.is_scored {
            for (x, top) in [(1, 10), (7, 10), (4, 4)] {
                canvas.sprite(art::sprite("star"), At::Left(end + x), y + top);
            }
        } else if frame >= Example::FRAMES {
            canvas.in_ink(Ink::named("good"), |canvas| {
                canvas.sprite(art::sprite("tick"), At::Left(end + 2), y + 6);
            });
        }
    }
}

/// Returns the first column after it.
fn party(
    canvas: &mut Canvas<'_>,
    example: &Example,
    members: &[Member],
    middle: i32,
    y: i32,
) -> i32 {
    let picture = pictures(example);
    // Numbers that are too long for the room are left to the sentence.
    let most = (WIDEST_PARTY + 1) / px(members.len());
    let tags =
        |member: &Member| Some(tags_of(example, member)).filter(|it| tags::size(it).0 < most);
    let room = |member: &Member| {
        let sprite = picture(member.figure);
        let widest_tag = tags(member).map_or(0, |it| tags::size(&it).0 + 1);
        (sprite.width + i32::from(sprite.height == TINY_HEIGHT)).max(widest_tag)
    };
    let width: i32 = members.iter().map(room).sum();
    let left = middle - i32::midpoint(width, MARK_WIDTH);
    let mut x = left;
    for member in members {
        let (sprite, centre) = (picture(member.figure), x + room(member) / 2);
        canvas.sprite(sprite, At::Centre(centre), y + FLOOR - sprite.height);
        tags::draw(
            canvas,
            &tags(member).unwrap_or_default(),
            centre,
            y + FLOOR + footing_height(example),
        );
        x += room(member);
    }
    if let Some(vessel) = example.vessel {
        let berth =
            Berth { left: left - 1, width: width + 2, deck: y + FLOOR, heading: Side::Right };
        vessels::draw(canvas, vessel, berth);
    }
    if let Some(limit) = example.most_weight.map(Tag::Weight).filter(|it| it.width() < MARK_WIDTH) {
        limit.draw(canvas, At::Left(x + 2), y + FLOOR);
    }
    x
}
