//! A crossing that is being played: two banks, the boat with its load, and the marker.

use super::bank::{Bank, Room};
use super::zones::{self, MARKER_HEIGHT, Zones};
use crate::puzzle::Side;
use crate::render::art::{self, TINY_HEIGHT};
use crate::render::bitmap::Bitmap;
use crate::render::canvas::{At, Canvas};
use crate::render::ink::Ink;
use crate::render::pictures::tags::{self, Tag};
use crate::render::pictures::vessels::{self, Berth};
use crate::render::pictures::water::{self, HULL_HEIGHT, SEAT_WIDTH};
use crate::render::pictures::{self, glide, space};
use crate::render::pixels::px;
use crate::view::{Alarm, Banks, Board, Figure, Target, Travellers, Vessel, Voyage};

/// The boat shows no more seats than this, and always has this much water to cross.
const MOST_SEATS: i32 = 3;
const NARROWEST_CROSSING: i32 = 14;

/// The frames for which those who have crossed stand in the boat before they land.
const LANDING: u32 = 4;

struct Stage<'a> {
    board: &'a Board,
    travellers: &'a Travellers,
    banks: &'a Banks,
    /// `None` while something is acted, or the marker is on an icon.
    picked: Option<Target>,
    /// Who is in the boat.
    load: &'a [u32],
    /// Set while the alarm is raised.
    alarm: Option<&'a Alarm>,
    frame: u32,
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    zones: &Zones,
    board: &Board,
    travellers: &Travellers,
    banks: &Banks,
    selected: usize,
) {
    let frame = board.frame.unwrap_or(0);
    let load = if let Some(Voyage::Trip(load)) = &banks.voyage { load } else { &board.load };
    let picked = board.targets.get(selected).copied().filter(|_| board.frame.is_none());
    let is_raised =
        |alarm: &&Alarm| alarm.bank.is_none() || (Alarm::RAISED..Alarm::OVER).contains(&frame);
    let stage = Stage {
        board,
        travellers,
        banks,
        picked,
        load,
        alarm: board.alarm.as_ref().filter(is_raised),
        frame,
    };

    let seats = (px(travellers.seats) + i32::from(banks.rower.is_some())).clamp(2, MOST_SEATS);
    let hull = SEAT_WIDTH * seats + 1;
    let everyone: Vec<_> =
        banks.left.iter().zip(&banks.right).map(|(a, b)| a.count + b.count).collect();
    let width = (canvas.width - hull - NARROWEST_CROSSING) / 2;
    // Under a label, the banks may borrow the row above the field and the one below.
    let spare = i32::from(canvas.is_tall());
    let room = Room {
        width,
        height: zones.height() + 2 * spare,
        headroom: if canvas.is_tall() { MARKER_HEIGHT } else { 1 },
        members: &travellers.members,
        everyone: &everyone,
        vessel: banks.vessel,
    };
    let focus = if let Some(Target::Ashore(kind)) = picked { kind } else { 0 };
    let Some(bank) = Bank::arrange(&room, focus) else { return };
    let shores = (bank.width + 1, canvas.width - bank.width - 1);

    pictures::caption(canvas, &board.scene, zones.field.start);
    if banks.is_in_space {
        void(canvas, zones, shores);
    } else {
        stream(canvas, zones, shores, px(frame));
    }
    for (side, left) in [(Side::Left, 0), (Side::Right, canvas.width - bank.width)] {
        stage.bank(canvas, &bank, side, (left, zones.field.start - spare));
    }
    let deck = zones.field.start + (zones.height() * 3 / 5).min(zones.height() - 11);
    if banks.vessel == Vessel::Lantern {
        water::planks(canvas, shores, deck);
    }
    let mooring = |side| if side == Side::Left { shores.0 + 2 } else { shores.1 - 2 - hull };
    let (done, of) = stage.rowed();
    let bow = glide(mooring(banks.boat), mooring(banks.boat.opposite()), done, of);
    canvas.moving(|canvas| stage.boat(canvas, bow + stage.shake(true), seats, deck));
    flag(canvas, zones, travellers.goal);
    let is_timed = travellers.members.iter().any(|member| member.minutes.is_some());
    zones.gauge(canvas, if is_timed { "clock" } else { "trips" }, board.points);
    let has_a_flag = !canvas.is_colour() && travellers.goal == Some(Side::Right);
    zones.aim(canvas, board.aim, Zones::margins(canvas).1 - if has_a_flag { 7 } else { 0 });
}

impl Stage<'_> {
    fn entry(&self, target: Target) -> Option<usize> {
        self.board
            .targets
            .iter()
            .position(|&own| own == target)
            .filter(|_| self.board.frame.is_none())
    }

    /// How far the boat is from its bank, of how far.
    fn rowed(&self) -> (u32, u32) {
        match &self.board.alarm {
            Some(Alarm { bank: Some(_), .. }) => {
                (self.frame.min(Alarm::FRAMES.saturating_sub(self.frame)), Alarm::RAISED)
            }
            None if self.banks.voyage.is_some() => (self.frame, Voyage::FRAMES - LANDING),
            _ => (0, 1),
        }
    }

    /// How far those in the wrong are out of their places.
    fn shake(&self, is_the_boat: bool) -> i32 {
        let shakes = self.alarm.is_some_and(|alarm| alarm.bank.is_none() == is_the_boat);
        if shakes { px(self.frame / 2 % 2) } else { 0 }
    }

    /// The marker, a hint's frame and a finger's room, for a figure whose top has its middle at a point.
    fn offer(
        &self,
        canvas: &mut Canvas<'_>,
        target: Target,
        (x, y): (i32, i32),
        (width, height): (i32, i32),
        is_first: bool,
    ) {
        let Some(entry) = self.entry(target) else { return };
        let (from, to) = ((x - width / 2 - 1, y - 1), (x + width / 2 + 1, y + height));
        canvas.touchable(entry, (from.0, y - MARKER_HEIGHT), to);
        if is_first && self.picked == Some(target) {
            zones::marker(canvas, x, y);
        }
        if is_first && self.board.hinted.contains(&target) {
            canvas.behind("accent", |canvas| zones::glow(canvas, from, to));
        }
    }

    fn bank(&self, canvas: &mut Canvas<'_>, bank: &Bank, side: Side, (left, top): (i32, i32)) {
        let (groups, is_here) = (
            if side == Side::Left { &self.banks.left } else { &self.banks.right },
            side == self.banks.boat,
        );
        for spot in &bank.spots {
            let taken = if is_here { self.load.get(spot.kind).copied().unwrap_or(0) } else { 0 };
            let (member, count) = (
                &self.travellers.members[spot.kind],
                groups[spot.kind].count.saturating_sub(taken),
            );
            if count < spot.needs {
                continue;
            }
            let (sprite, x, y) = ((bank.picture)(member.figure), left + spot.x, top + spot.y);
            let top = y + bank.figure_height - sprite.height;
            if self.alarm.is_some_and(|it| it.bank == Some(side) && it.kinds.contains(&spot.kind)) {
                canvas.moving(|canvas| alarmed(canvas, sprite, x, top, self.shake(false)));
            } else {
                canvas.sprite(sprite, At::Centre(x), top);
            }
            let [under, beside] = bank.tags(member, count, self.banks.vessel);
            canvas.moving(|canvas| {
                tags::draw(canvas, &under, x, y + bank.figure_height);
                tags::draw(canvas, &beside, x + bank.beside, y - MARKER_HEIGHT + 1);
            });
            if is_here {
                let is_the_last = bank.is_counted || spot.needs == count;
                self.offer(
                    canvas,
                    Target::Ashore(spot.kind),
                    (x, y),
                    (sprite.width, bank.figure_height),
                    is_the_last,
                );
            }
        }
        if bank.is_partial {
            canvas.behind("text", |canvas| {
                canvas.dots((left + bank.width - 8, top + 1), (left + bank.width - 2, top + 1), 3);
            });
        }
    }

    /// Each who is seen in the boat, with their kind and how many they stand for. The rower has no kind.
    fn crew(&self, seats: usize) -> Vec<(Figure, Option<usize>, u32)> {
        let mut crew = Vec::from_iter(self.banks.rower.map(|rower| (rower, None, 1)));
        let are_single = self.load.iter().sum::<u32>() as usize + crew.len() <= seats;
        for (kind, (member, &count)) in self.travellers.members.iter().zip(self.load).enumerate() {
            let (figures, each) = if are_single { (count, 1) } else { (count.min(1), count) };
            crew.extend((0..figures).map(|_| (member.figure, Some(kind), each)));
        }
        crew
    }

    fn boat(&self, canvas: &mut Canvas<'_>, bow: i32, seats: i32, deck: i32) {
        let (hull, top, keel) = (SEAT_WIDTH * seats + 1, deck - TINY_HEIGHT, deck + HULL_HEIGHT);
        let (middle, crew) = (bow + hull / 2, self.crew(seats.unsigned_abs() as usize));
        if let Some(entry) = self.entry(Target::Boat) {
            canvas.touchable(entry, (bow - 2, top - MARKER_HEIGHT), (bow + hull + 2, keel + 10));
        }
        let (vessel, heading) = (self.banks.vessel, self.banks.boat.opposite());
        let berth = Berth { left: bow, width: hull, deck, heading };
        if vessel != Vessel::Lantern {
            vessels::draw(canvas, vessel, berth);
        }
        // More than there are seats for squeeze together.
        let pitch = ((hull - SEAT_WIDTH) / (px(crew.len()) - 1).max(1)).min(SEAT_WIDTH);
        for (i, &(figure, kind, count)) in (0..).zip(&crew) {
            let (sprite, x) = (art::tiny(figure), bow + SEAT_WIDTH / 2 + pitch * i);
            let is_at_fault = |it: &Alarm| {
                it.bank != Some(self.banks.boat)
                    && kind.is_some_and(|kind| it.kinds.contains(&kind))
            };
            if self.alarm.is_some_and(is_at_fault) {
                alarmed(canvas, sprite, x, top, 0);
            } else {
                canvas.sprite(sprite, At::Centre(x), top);
            }
            if count > 1 {
                Tag::Number(count).draw(canvas, At::Centre(x), (top - MARKER_HEIGHT - 7).max(0));
            }
            let is_first = crew.iter().position(|it| it.1 == kind) == usize::try_from(i).ok();
            if let Some(kind) = kind {
                self.offer(
                    canvas,
                    Target::Aboard(kind),
                    (x, top),
                    (sprite.width, TINY_HEIGHT - 1),
                    is_first,
                );
            }
        }
        let (done, of) = self.rowed();
        let is_under_way = 0 < done && done < of;
        if is_under_way && vessel == Vessel::Rocket {
            vessels::flame(canvas, berth, self.frame);
        } else if is_under_way && !self.banks.is_in_space {
            let stroke = px(self.frame % 4);
            canvas.dots(
                (middle - 2 - stroke, keel + 1),
                (middle + 2 + stroke, keel + 1),
                2 + stroke.unsigned_abs() as usize,
            );
        }
        // An empty seat is a dotted place to stand in.
        let free = px(self.travellers.seats) + i32::from(self.banks.rower.is_some());
        for seat in px(crew.len())..seats.min(free) {
            canvas.dots(
                (bow + SEAT_WIDTH * seat + 3, deck - 2),
                (bow + SEAT_WIDTH * seat + 7, deck - 2),
                2,
            );
        }
        self.signs(canvas, middle, top, keel);
    }

    /// Under the boat the arrow that rows it, and above it the lantern, its limit or the cross.
    fn signs(&self, canvas: &mut Canvas<'_>, middle: i32, top: i32, keel: i32) {
        let arrow = art::facing("arrow", self.banks.boat.opposite());
        let (from, to) = ((middle - 6, keel), (middle + 6, keel + 6));
        let draw_arrow =
            |canvas: &mut Canvas<'_>| canvas.sprite(arrow, At::Centre(middle), keel + 1);
        if self.picked == Some(Target::Boat) {
            canvas.highlight(from, to, draw_arrow);
        } else if self.board.frame.is_none() {
            draw_arrow(canvas);
        }
        if !canvas.is_tall() {
            // A low display has room for the limit only beside the arrow.
            if let Some(most) = self.travellers.most_weight {
                let is_left = self.banks.boat == Side::Left;
                let at = if is_left { At::Left(middle + 8) } else { At::Right(middle - 7) };
                Tag::Weight(most).draw(canvas, at, keel - 1);
            }
            return;
        }
        let y = top - MARKER_HEIGHT - 8;
        if self.alarm.is_some() {
            return canvas.sprite(art::sprite("cross"), At::Centre(middle), y - 5);
        }
        let lantern = (self.banks.vessel == Vessel::Lantern).then_some(Tag::Sign("light"));
        let signs: Vec<_> =
            lantern.into_iter().chain(self.travellers.most_weight.map(Tag::Weight)).collect();
        let mut x = middle - signs.iter().map(|sign| sign.width() + 2).sum::<i32>() / 2 + 1;
        for sign in signs {
            sign.draw(
                canvas,
                At::Left(x),
                y - if self.load.iter().any(|&it| it > 1) { 4 } else { 0 },
            );
            x += sign.width() + 2;
        }
    }
}

/// A figure that trembles under an exclamation mark.
fn alarmed(canvas: &mut Canvas<'_>, sprite: &'static Bitmap, x: i32, y: i32, shake: i32) {
    canvas.sprite(sprite, At::Centre(x), y - shake);
    canvas.sprite(art::sprite("alarm"), At::Centre(x), (y - 6).max(0));
}

/// The edges of two planets, and stars in the rows that the vessel leaves free.
fn void(canvas: &mut Canvas<'_>, zones: &Zones, (left, right): (i32, i32)) {
    let (top, bottom) = (zones.field.start, zones.field.end);
    if canvas.is_colour() {
        return space::gap(canvas, (left, right), top - 1, bottom - top + 2);
    }
    canvas.behind("text", |canvas| {
        for y in top + 1..bottom - 1 {
            let bulge = (2 * y - top - bottom).pow(2) * 3 / (bottom - top).pow(2);
            canvas.dots((left - bulge, y), (left - bulge, y), 1);
            canvas.dots((right - 1 + bulge, y), (right - 1 + bulge, y), 1);
        }
    });
    if canvas.is_tall() {
        space::stars(canvas, left + 3..right - 2, top + 1..top + 6, 6);
        space::stars(canvas, left + 5..right - 2, bottom - 5..bottom - 1, 7);
    }
}

/// Water that runs down the whole field.
fn stream(canvas: &mut Canvas<'_>, zones: &Zones, (left, right): (i32, i32), ripple: i32) {
    let (top, bottom) = (zones.field.start, zones.field.end - 1);
    if canvas.is_colour() {
        canvas.above(top, false, |canvas| {
            water::painted_water(canvas, (left, right), top - 1, ripple);
        });
        canvas.behind("sand", |canvas| canvas.fill((left - 1, top), (right, bottom + 1)));
        canvas.behind("water", |canvas| canvas.fill((left, top - 1), (right - 1, bottom + 1)));
    }
    canvas.behind("ripple", |canvas| {
        if !canvas.is_colour() {
            for y in (top + 1..bottom).step_by(2) {
                let bend = y / 4 % 2;
                canvas.dots((left - bend, y), (left - bend, y), 1);
                canvas.dots((right - 1 + bend, y), (right - 1 + bend, y), 1);
            }
        }
        // Ripples keep to the rows that the boat leaves free.
        let rows =
            [top + 2, bottom - 1].into_iter().filter(|_| canvas.is_tall()).collect::<Vec<_>>();
        for (i, y) in (0..).zip(rows) {
            for x in (left + 3 + 5 * i..right - 6).step_by(11) {
                canvas.fill((x, y), (x + 1, y));
                canvas.fill((x + 2, y - 1), (x + 3, y - 1));
            }
        }
    });
}

/// It marks the bank that everybody must reach.
fn flag(canvas: &mut Canvas<'_>, zones: &Zones, goal: Option<Side>) {
    let Some(goal) = goal else { return };
    if canvas.is_colour() {
        let sprite = art::sprite("flag large");
        let at = if goal == Side::Left { At::Left(8) } else { At::Right(canvas.width - 4) };
        canvas.in_ink(Ink::TEXT, |canvas| {
            canvas.sprite(sprite, at, zones.field.start - 1 - sprite.height);
        });
    } else if goal == Side::Right {
        canvas.sprite(
            art::sprite("flag"),
            At::Right(Zones::margins(canvas).1 + 1),
            zones.icons + 1,
        );
    } else if canvas.is_tall() {
        canvas.moving(|canvas| canvas.sprite(art::sprite("flag"), At::Left(0), 0));
    }
}
