//! The plan of a crossing on the stage: a bank, the water, and the same bank again.
//!
//! Both banks are in sight if they fit. Otherwise the view is at the vessel's bank and slides with it.

use std::ops::Range;

use super::tags::{self, Tag};
use super::vessels::HULL_HEIGHT;
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::pixels::px;
use crate::view::{Banks, Figure, Member};

/// More than this are never drawn one by one.
const MOST_SINGLES: u32 = 12;

/// A vessel shows no more seats than this.
pub const MOST_SEATS: u32 = 3;

/// The least that a vessel travels between two banks that are both in sight.
const SHORTEST_WAY: i32 = 18;

/// The columns for those on the far bank, where they are beside the vessel.
const FAR_BANK: i32 = 42;

/// The water that is out of sight from either bank.
const OPEN_WATER: i32 = 50;

pub struct Room<'a> {
    pub width: i32,
    pub rows: Range<i32>,
    /// In a game, each kind with its numbers. A tale has none.
    pub members: &'a [Member],
}

/// The place of one traveller, or of all of a kind. It is the same on both banks.
#[derive(Clone, Copy)]
pub struct Spot {
    pub kind: usize,
    /// How many of the kind must be on the bank for the spot to be taken.
    pub needs: u32,
    /// Its middle from the bank's left edge, and the row under its feet.
    pub x: i32,
    pub feet: i32,
}

pub struct Ford {
    pub spots: Vec<Spot>,
    /// Whether figures are whole, or else tiny.
    pub is_whole: bool,
    /// Whether a spot is for all of its kind, and has their count.
    pub is_counted: bool,
    /// The width of a spot, of a bank, of the vessel and of the water.
    pub cell: i32,
    pub bank: i32,
    pub hull: i32,
    pub water: i32,
    /// The row that the vessel's crew stands on.
    pub deck: i32,
    pub rows: Range<i32>,
    width: i32,
}

impl Ford {
    /// The clearest plan that fits. A game scrolls and never shrinks, unless its display is too low for whole figures.
    pub fn new(banks: &Banks, room: &Room<'_>) -> Self {
        let has_rows_for_whole = room.rows.len() > 26 || room.members.is_empty();
        let may_be_single = banks.everyone().map(|group| group.count).sum::<u32>() <= MOST_SINGLES;
        let mut plans = Vec::new();
        for is_whole in [true, false] {
            if room.members.is_empty() || is_whole == has_rows_for_whole {
                let ways =
                    [false, true].into_iter().filter(|&is_counted| is_counted || may_be_single);
                plans.extend(ways.map(|is_counted| Self::plan(banks, room, is_whole, is_counted)));
            }
        }
        let best = (0..plans.len()).min_by_key(|&plan| plans[plan].overflow()).unwrap_or(0);
        plans.swap_remove(best)
    }

    fn plan(banks: &Banks, room: &Room<'_>, is_whole: bool, is_counted: bool) -> Self {
        let under_the_hull = if room.members.is_empty() { 0 } else { tags::HEIGHT + 1 };
        let deck = room.rows.end - HULL_HEIGHT - under_the_hull;
        let mut ford = Self {
            spots: Vec::new(),
            is_whole,
            is_counted,
            cell: 0,
            bank: 0,
            hull: 0,
            water: 0,
            deck,
            rows: room.rows.clone(),
            width: room.width,
        };
        let (mut all, mut widths, mut has_tags) = (Vec::new(), Vec::new(), false);
        for (kind, group) in banks.everyone().enumerate() {
            let width = ford.picture(group.figure).width;
            let tags =
                room.members.get(kind).map_or_else(Vec::new, |it| Tag::of(it, Some(banks.vessel)));
            ford.cell = ford.cell.max(
                ford.width_of(group.figure, ford.count(group.count)).max(tags::width(&tags) + 1)
                    + 2,
            );
            has_tags |= !tags.is_empty();
            widths.extend(std::iter::repeat_n(width + 1, group.count.min(MOST_SEATS) as usize));
            all.extend(
                (1..=if is_counted { group.count.min(1) } else { group.count })
                    .map(|needs| (kind, needs)),
            );
        }
        widths.sort_unstable();
        widths.extend(banks.rower.map(|rower| ford.picture(rower).width + 1));
        ford.hull =
            3 + widths.iter().rev().take(banks.seats.clamp(2, MOST_SEATS) as usize).sum::<i32>();

        let (height, count) = (px(room.rows.len()), px(all.len()).max(1));
        let cell_height = ford.figure_height() + if has_tags { tags::HEIGHT } else { 1 };
        let most_rows = (height / cell_height).clamp(1, 3);
        let bank = |rows: i32| (count + rows - 1) / rows * ford.cell + 1;
        let both_fit =
            (1..=most_rows).find(|&rows| 2 * bank(rows) + ford.hull + SHORTEST_WAY <= room.width);
        let one_fits = (1..=most_rows).find(|&rows| bank(rows) + ford.hull + 2 <= room.width);
        let rows = both_fit.or(one_fits).unwrap_or(most_rows);
        ford.bank = bank(rows);
        ford.water = match both_fit {
            Some(_) => room.width - 2 * ford.bank,
            None => (room.width - ford.bank).max(ford.hull + FAR_BANK) + OPEN_WATER,
        };
        let (columns, pitch) = ((count + rows - 1) / rows, (height / rows).min(cell_height + 6));
        for (i, (kind, needs)) in (0..).zip(all) {
            // A bank that scrolls is filled by columns, so that the marker goes one way.
            let (column, row) =
                if one_fits.is_some() { (i % columns, i / columns) } else { (i / rows, i % rows) };
            let bottom = room.rows.end - pitch * (rows - 1 - row) - (pitch - cell_height + 1) / 2;
            let feet = bottom - cell_height + ford.figure_height();
            ford.spots.push(Spot {
                kind,
                needs,
                x: ford.cell * column + (ford.cell + 1) / 2,
                feet,
            });
        }
        ford
    }

    /// How far a bank and the vessel together are wider than the view. With no rows above the
    /// vessel, those on the far bank need columns beyond it.
    pub fn overflow(&self) -> i32 {
        let is_low = self.deck - self.figure_height() - self.rows.start < TINY_HEIGHT - 1;
        let beyond = if is_low && !self.shows_both_banks() { FAR_BANK } else { 0 };
        (self.bank + self.hull + 2 + beyond - self.width).max(0)
    }

    pub fn shows_both_banks(&self) -> bool {
        2 * self.bank + self.water <= self.width
    }

    pub fn picture(&self, figure: Figure) -> &'static Bitmap {
        if self.is_whole { art::whole(figure) } else { art::tiny(figure) }
    }

    pub fn figure_height(&self) -> i32 {
        if self.is_whole { FIGURE_HEIGHT } else { TINY_HEIGHT }
    }

    /// The tag beside a figure that stands for so many.
    pub fn count(&self, count: u32) -> Option<Tag> {
        (self.is_counted && count > 1).then_some(Tag::Count(count))
    }

    /// Of a figure with any such tag.
    pub fn width_of(&self, figure: Figure, count: Option<Tag>) -> i32 {
        self.picture(figure).width + count.map_or(0, |count| count.width() + 2)
    }

    /// The left edge of a bank.
    pub fn edge(&self, side: Side) -> i32 {
        if side == Side::Left { 0 } else { self.bank + self.water }
    }

    /// The left edge of a vessel of some width that is moored at a bank.
    pub fn mooring(&self, side: Side, hull: i32) -> i32 {
        if side == Side::Left { self.bank + 1 } else { self.bank + self.water - 1 - hull }
    }

    /// The left edge of the view while the vessel is at a bank.
    pub fn view_at(&self, side: Side) -> i32 {
        if side == Side::Left {
            self.overflow()
        } else {
            2 * self.bank + self.water - self.width - self.overflow()
        }
    }
}
