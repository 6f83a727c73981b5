//! Those on the bank that is out of sight, as they are seen from far away.

use std::ops::Range;

use super::ford::Ford;
use super::tags::{self, Tag};
use super::vessels::Berth;
use crate::puzzle::Side;
use crate::render::art::{self, TINY_HEIGHT, TINY_WIDTH};
use crate::render::canvas::{At, Canvas};
use crate::render::pixels::px;
use crate::view::{Banks, Figure, Group, Member};

const ROW: i32 = tags::HEIGHT + 1;

/// More than this are counted, and not drawn one by one.
const MOST_SINGLES: u32 = 6;

pub struct FarBank {
    side: Side,
    columns: Range<i32>,
    rows: i32,
    /// The row under the last of them.
    pub floor: i32,
}

impl FarBank {
    /// It is above the vessel, or beyond it on a display that is too low for that. `shore` is the
    /// column of the near bank's edge.
    pub fn new(
        canvas: &Canvas<'_>,
        ford: &Ford,
        berth: Berth,
        (shore, near): (i32, Side),
        horizon: i32,
    ) -> Self {
        let top = if canvas.is_colour() { horizon + 1 } else { ford.rows.start };
        let above = ford.deck - ford.figure_height() - top;
        let (rows, between) = if above >= TINY_HEIGHT - 1 {
            (((above + 3) / ROW).min(3), if canvas.is_colour() { 17 } else { 4 })
        } else {
            (px(ford.rows.len()) / ROW, berth.width + 3)
        };
        let columns =
            if near == Side::Left { shore + between..canvas.width } else { 0..shore - between };
        Self { side: near.opposite(), columns, rows, floor: top + rows * ROW - 1 }
    }

    /// With as many of their numbers as there is room for.
    pub fn draw(&self, canvas: &mut Canvas<'_>, banks: &Banks, counts: &[u32], members: &[Member]) {
        let groups: Vec<_> = banks
            .left
            .iter()
            .zip(counts)
            .map(|(group, &count)| Group { count, ..*group })
            .collect();
        let counted = |group: &Group| {
            (group.figure, Vec::from_iter((group.count > 1).then_some(Tag::Count(group.count))))
        };
        let are_single = counts.iter().sum::<u32>() <= MOST_SINGLES;
        let each = |has_numbers: bool, are_single: bool| {
            let mut items = Vec::new();
            for (kind, group) in groups.iter().enumerate().filter(|(_, group)| group.count > 0) {
                let (figure, mut tags) =
                    counted(&Group { count: if are_single { 1 } else { group.count }, ..*group });
                tags.splice(
                    0..0,
                    members
                        .get(kind)
                        .filter(|_| has_numbers)
                        .into_iter()
                        .flat_map(|it| Tag::of(&Member { is_rower: false, ..*it }, None)),
                );
                items.extend(vec![
                    (figure, tags);
                    if are_single { group.count as usize } else { 1 }
                ]);
            }
            items
        };
        let ways = [
            each(true, are_single),
            each(true, false),
            each(false, are_single),
            each(false, false),
            vec![counted(&Group::all_of(&groups))],
        ];
        let Some((pitch, items)) =
            ways.into_iter().find_map(|items| Some((self.pitch(&items)?, items)))
        else {
            return;
        };
        let across = px(self.columns.len()) / pitch;
        let used = across.min(px(items.len())) * pitch;
        let left =
            if self.side == Side::Right { self.columns.end - used } else { self.columns.start + 1 };
        let lines = (px(items.len()) + across - 1) / across;
        for (i, (figure, tags)) in (0..).zip(items) {
            let (x, y) = (left + pitch * (i % across), self.floor + 1 - ROW * (lines - i / across));
            canvas.figure(art::tiny(figure), At::Left(x), y);
            tags::draw(canvas, &tags, At::Left(x + TINY_WIDTH + 1), y - i32::from(y > 0));
        }
        if !canvas.is_colour() && self.rows > 1 && lines > 0 {
            let (from, to) = (self.columns.start, self.columns.end - 1);
            canvas.behind("text", |canvas| canvas.dots((from, self.floor), (to, self.floor), 2));
        }
    }

    /// The width of a place for each, if they all fit.
    fn pitch(&self, items: &[(Figure, Vec<Tag>)]) -> Option<i32> {
        let widest = items.iter().map(|(_, tags)| tags::width(tags)).max().unwrap_or(0);
        let pitch = TINY_WIDTH + 1 + if widest > 0 { widest + 2 } else { 0 };
        let places = px(self.columns.len()) / pitch * self.rows;
        (places >= px(items.len()).max(1)).then_some(pitch)
    }
}
