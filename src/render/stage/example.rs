//! A rule as two parties: one with a cross, and one with a tick.

use super::card::Pictures;
use super::motion::{Actor, is_striding};
use super::tags::{self, Tag};
use super::vessels::{self, Berth, HULL_HEIGHT};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pixels::px;
use crate::view::{Example, Member, Vessel};

/// The room for a cross or a tick, after a party.
const MARK_WIDTH: i32 = 14;

/// Of one party.
pub fn height(example: &Example) -> i32 {
    let has_tags =
        example.wrong.iter().chain(&example.right).any(|it| !Tag::of(it, None).is_empty());
    let under = if has_tags || example.most_weight.is_some() { tags::HEIGHT + 1 } else { 0 };
    FIGURE_HEIGHT + if example.vessel.is_some() { HULL_HEIGHT } else { 0 } + under
}

struct Party<'a> {
    example: &'a Example,
    members: &'a [Member],
    is_right: bool,
    /// Whether the members are whole, and the pictures that they have.
    size: (bool, Pictures),
    has_numbers: bool,
}

/// Whether its whole figures would fit in half the width and half the rows.
pub fn fits_from_close_by(example: &Example, width: i32, rows: i32) -> bool {
    let parties = [(&example.wrong, false), (&example.right, true)].map(|(members, is_right)| {
        Party { example, members, is_right, size: (true, art::whole), has_numbers: true }
    });
    let shown = parties.iter().filter(|party| !party.members.is_empty());
    2 * height(example) * px(shown.clone().count()) <= rows
        && shown.into_iter().all(|party| 2 * party.width() + 4 <= width)
}

/// The parties stand side by side, or one above the other if there are the rows for that. Their
/// pictures are the largest that fit.
pub fn draw(canvas: &mut Canvas<'_>, example: &Example, frame: u32, rows: std::ops::Range<i32>) {
    let (own_height, room) = (height(example), px(rows.len()));
    let is_stacked = room >= 2 * own_height;
    let ways: [(bool, Pictures, bool); 4] = [
        (true, art::whole, true),
        (false, art::small, true),
        (false, art::tiny, true),
        (false, art::tiny, false),
    ];
    let ways = ways.map(|(is_whole, picture, has_numbers)| {
        let party = |members, is_right| Party {
            example,
            members,
            is_right,
            size: (is_whole, picture),
            has_numbers,
        };
        let both = [party(&example.wrong[..], false), party(&example.right[..], true)];
        both.into_iter().filter(|party| !party.members.is_empty()).collect::<Vec<_>>()
    });
    let filled = |parties: &[Party<'_>]| {
        let widths = parties.iter().map(|party| party.width() + 4);
        if is_stacked { widths.max().unwrap_or(0) } else { widths.sum() }
    };
    let parties = ways.iter().find(|it| filled(it) <= canvas.width + 2).unwrap_or(&ways[3]);
    let (count, spare) = (px(parties.len()), canvas.width + 4 - filled(parties));
    let mut x = spare / (count + 1);
    for (i, party) in (0..).zip(parties) {
        let gap = (room - own_height * count) / (count + 1);
        let corner = if is_stacked {
            ((canvas.width - party.width()) / 2, rows.start + gap * (i + 1) + own_height * i)
        } else {
            (x.min(canvas.width - party.width()).max(0), rows.start + (room - own_height) / 2)
        };
        if !party.is_right || count == 1 || frame >= Example::RIGHT_ONES {
            party.draw(canvas, corner, frame);
        }
        x += party.width() + 4 + spare / (count + 1);
    }
}

impl Party<'_> {
    /// Numbers that are too long for the room are left to the sentence.
    fn tags(&self, member: &Member) -> Vec<Tag> {
        if self.has_numbers { Tag::of(member, self.example.vessel) } else { Vec::new() }
    }

    fn room_for(&self, member: &Member) -> i32 {
        self.size.1(member.figure).width.max(tags::width(&self.tags(member)) + 1) + 1
    }

    fn verdict(&self) -> Option<[Tag; 2]> {
        self.example
            .minutes
            .filter(|_| self.is_right)
            .map(|minutes| Tag::gauge("clock", minutes as usize))
    }

    fn limit(&self) -> Option<Tag> {
        self.example.most_weight.filter(|_| self.has_numbers).map(Tag::Weight)
    }

    fn width(&self) -> i32 {
        let after = self
            .verdict()
            .map_or(MARK_WIDTH, |it| tags::width(&it) + 3)
            .max(self.limit().map_or(0, |it| it.width() + 3));
        self.members.iter().map(|it| self.room_for(it)).sum::<i32>() + after
    }

    fn draw(&self, canvas: &mut Canvas<'_>, (left, top): (i32, i32), frame: u32) {
        let (example, feet) = (self.example, top + FIGURE_HEIGHT);
        let under = feet + if example.vessel.is_some() { HULL_HEIGHT } else { 0 } + 1;
        let is_jostling = !self.is_right && frame < Example::CROSSED;
        let right = left + self.members.iter().map(|it| self.room_for(it)).sum::<i32>();
        canvas.scenery(None, |canvas| {
            if example.vessel == Some(Vessel::Lantern) {
                canvas.paint(Ink::named("hull"), (left, feet), (right, feet + 1));
            }
            if let Some(vessel) = example.vessel {
                vessels::draw(
                    canvas,
                    vessel,
                    Berth { left, width: right - left + 1, deck: feet, heading: Side::Right },
                    None,
                );
            }
        });
        let mut x = left;
        for (i, member) in self.members.iter().enumerate() {
            let middle = x + self.room_for(member) / 2;
            let shaken = middle + i32::from(is_jostling && is_striding(frame));
            // Those who are on land face each other.
            let is_turned = example.vessel.is_none() && i > 0 && i + 1 == self.members.len();
            canvas.moving_if(is_jostling, |canvas| match self.size {
                (true, _) => Actor::new(
                    member.figure,
                    shaken,
                    feet,
                    if is_turned { Side::Left } else { Side::Right },
                )
                .draw(canvas, 0),
                (false, picture) => canvas.figure(
                    picture(member.figure),
                    At::Centre(shaken),
                    feet - picture(member.figure).height,
                ),
            });
            tags::draw(canvas, &self.tags(member), At::Centre(middle), under);
            x += self.room_for(member);
        }
        if let Some(limit) = self.limit() {
            limit.draw(canvas, At::Left(x + 3), under);
        }
        self.mark(canvas, (x + 3, top + 3), frame);
    }

    fn mark(&self, canvas: &mut Canvas<'_>, (x, y): (i32, i32), frame: u32) {
        if let Some(verdict) = self.verdict() {
            return tags::draw(canvas, &verdict, At::Left(x), y + 2);
        } else if frame < if self.is_right { Example::FRAMES } else { Example::CROSSED } {
            return;
        }
        let marks: &[_] = match (self.example.is_scored, self.is_right) {
            (true, true) => &[("star", 0, 7), ("star", 6, 7), ("star", 3, 1)],
            (true, false) => &[("star", 3, 7)],
            (false, true) => &[("tick large", 0, 0)],
            (false, false) => &[("cross large", 0, 0)],
        };
        for &(name, right, down) in marks {
            canvas.figure(art::sprite(name), At::Left(x + right), y + down);
        }
    }
}
