//! Where everybody stands on a bank in a game. Each has the same place on both banks.

use super::zones::MARKER_HEIGHT;
use crate::render::art;
use crate::render::bitmap::Bitmap;
use crate::render::pictures::tags::{self, Tag};
use crate::render::pixels::px;
use crate::view::{Figure, Member, Vessel};

/// More than this are never drawn one by one.
const MOST_SINGLES: u32 = 12;

/// A count, minutes, a weight and an oar.
const ALL_TAGS: usize = 4;

/// The place of one traveller, or of all of a kind.
#[derive(Clone, Copy)]
pub struct Spot {
    pub kind: usize,
    /// How many of the kind must be on the bank for the spot to be taken.
    pub needs: u32,
    /// From the bank's top left corner to the middle of the figure's top.
    pub x: i32,
    pub y: i32,
}

pub struct Bank {
    pub spots: Vec<Spot>,
    pub width: i32,
    pub picture: fn(Figure) -> &'static Bitmap,
    /// The height of the tallest figure.
    pub figure_height: i32,
    /// Whether a spot is for all of its kind, and has their count.
    pub is_counted: bool,
    /// How many of a traveller's tags there is room for under it. The others stand beside it.
    tags_under: usize,
    /// From the middle of a figure to the middle of the tags beside it.
    pub beside: i32,
    /// Whether some kinds have no spot.
    pub is_partial: bool,
}

pub struct Room<'a> {
    pub width: i32,
    pub height: i32,
    /// The rows above the bank that the marker may use.
    pub headroom: i32,
    pub members: &'a [Member],
    /// Of each kind, on both banks together.
    pub everyone: &'a [u32],
    pub vessel: Vessel,
}

impl Bank {
    /// The clearest arrangement that fits. If none does, it shows the part that has the kind `focus`.
    pub fn arrange(room: &Room<'_>, focus: usize) -> Option<Self> {
        let may_be_single = room.everyone.iter().sum::<u32>() <= MOST_SINGLES;
        for is_counted in [false, true].into_iter().filter(|&it| it || may_be_single) {
            for picture in [art::small, art::tiny] {
                let whole = Self::with(room, picture, is_counted, ALL_TAGS, focus)
                    .filter(|it| !it.is_partial);
                if whole.is_some() {
                    return whole;
                }
            }
        }
        (0..=ALL_TAGS)
            .rev()
            .find_map(|tags_under| Self::with(room, art::tiny, true, tags_under, focus))
    }

    /// The tags under a figure that stands for so many, and those beside it.
    pub fn tags(&self, member: &Member, count: u32, vessel: Vessel) -> [Vec<Tag>; 2] {
        let count = Some(count).filter(|&count| self.is_counted && count > 1);
        let mut under = Tag::of(&Member { count, ..*member }, Some(vessel));
        let beside = under.split_off(self.tags_under.min(under.len()));
        [under, beside]
    }

    /// `None` if not even one spot fits.
    fn with(
        room: &Room<'_>,
        picture: fn(Figure) -> &'static Bitmap,
        is_counted: bool,
        tags_under: usize,
        focus: usize,
    ) -> Option<Self> {
        let figure_height = room.members.iter().map(|it| picture(it.figure).height).max()?;
        let mut bank = Self {
            spots: Vec::new(),
            width: 0,
            picture,
            figure_height,
            is_counted,
            tags_under,
            beside: 0,
            is_partial: false,
        };
        let (mut cell_width, mut tags_height, mut side_width, mut all) = (0, 0, 0, Vec::new());
        for (kind, (member, &count)) in room.members.iter().zip(room.everyone).enumerate() {
            let [under, beside] = bank.tags(member, count, room.vessel);
            let (width, height) = tags::size(&under);
            side_width = side_width.max(tags::size(&beside).0 + i32::from(!beside.is_empty()));
            cell_width = cell_width
                .max(width + 2)
                .max(picture(member.figure).width.max(art::TINY_WIDTH + 1));
            tags_height = tags_height.max(height);
            all.extend(
                (1..=if is_counted { count.min(1) } else { count }).map(|needs| (kind, needs)),
            );
        }
        bank.beside = i32::midpoint(cell_width, side_width);
        cell_width += side_width;
        // The marker has rows of its own, so that it never covers the tags of whoever stands above.
        let cell_height = MARKER_HEIGHT + figure_height + tags_height;
        let height = room.headroom + room.height;
        let (most_columns, most_rows) = (room.width / cell_width, height / cell_height);
        let capacity = usize::try_from(most_columns * most_rows).ok().filter(|&it| it > 0)?;
        bank.is_partial = all.len() > capacity;
        let page = all.iter().position(|&(kind, _)| kind == focus).unwrap_or(0) / capacity;
        let shown = px(all.len().min(capacity));
        // The fewer the columns, the wider the water. A bank of two columns looks best.
        let columns = ((shown + most_rows - 1) / most_rows).max(2).min(most_columns);
        let rows = (shown + columns - 1) / columns;
        let (pitch, row_pitch) = ((cell_width + 2).min(room.width / columns), height / rows.max(1));
        for (i, (kind, needs)) in (0..).zip(all.into_iter().skip(page * capacity).take(capacity)) {
            let y = row_pitch * (i / columns) + (row_pitch - cell_height) / 2 + MARKER_HEIGHT;
            let x = pitch * (i % columns) + (pitch - side_width) / 2;
            bank.spots.push(Spot { kind, needs, x, y: y - room.headroom });
        }
        bank.width = pitch * columns;
        Some(bank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_shown_and_clear_of_the_marker_below_it() {
        let goat = Member { minutes: Some(7), ..Figure("goat").into() };
        let laden = Member { weight: Some(12), is_rower: true, ..goat };
        for (height, headroom) in [(23, 1), (48, MARKER_HEIGHT)] {
            for (member, kinds, each) in [(goat, 2, 3), (goat, 5, 1), (laden, 2, 9), (laden, 6, 1)]
            {
                let (members, everyone) = (&vec![member; kinds], &vec![each; kinds]);
                let room =
                    Room { width: 40, height, headroom, members, everyone, vessel: Vessel::Boat };
                let bank = Bank::arrange(&room, 0).unwrap();
                let [under, beside] = bank.tags(&member, each, room.vessel);
                assert!(under.len() + beside.len() >= Tag::of(&member, None).len());
                for spot in &bank.spots {
                    let end = spot.y + bank.figure_height + tags::size(&under).1;
                    assert!(
                        end <= height
                            && spot.y - MARKER_HEIGHT + 1 + tags::size(&beside).1 <= height
                    );
                    let mut lower = bank.spots.iter().filter(|it| it.x == spot.x && it.y > spot.y);
                    assert!(lower.all(|it| it.y - MARKER_HEIGHT >= end));
                }
            }
        }
    }
}
