//! Two banks, the water between them, and the boat.

use embedded_graphics::prelude::Point;

use super::motion::{glide, tally};
use super::space;
use super::vessels::{self, Berth};
use super::water::{HULL_HEIGHT, SEAT_WIDTH, bridge, painted_water, water};
use crate::puzzle::Side;
use crate::render::art::{self, FIGURE_HEIGHT, TINY_HEIGHT};
use crate::render::canvas::{At, Canvas};
use crate::render::font::Font;
use crate::render::pixels::px;
use crate::view::{Banks, Figure, Group, Vessel, Voyage};

/// The row of the ground and of the water's surface, from the scene's top.
const GROUND: i32 = FIGURE_HEIGHT + 1;

const NARROWEST_WATER: i32 = 20;

/// The frames that boarding takes, and landing too.
const BOARDING: u32 = 5;

/// How the kinds stand on a bank. Each has its own place on both banks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    /// Up to three, with one of each.
    Row,
    /// Up to two, with their counts under them.
    CountedRow,
    /// Tiny pictures in rows, with any counts beside them.
    Grid { columns: i32, pitch: i32 },
    /// One tiny picture for all, with their number beside it, where the kinds have no room.
    Crowd { width: i32 },
}

impl Arrangement {
    fn of(banks: &Banks) -> Self {
        let totals =
            banks.left.iter().zip(&banks.right).map(|(left, right)| left.count + right.count);
        let are_narrow =
            banks.left.iter().all(|group| art::small(group.figure).width < FIGURE_HEIGHT);
        match (banks.left.len(), totals.max().unwrap_or(0)) {
            (0..=3, 0..=1) if are_narrow => Self::Row,
            (0..=2, 2..) => Self::CountedRow,
            (_, most) => Self::grid(banks.left.len(), most),
        }
    }

    /// For so many kinds, of which the largest has `most`.
    fn grid(kinds: usize, most: u32) -> Self {
        let beside = if most > 1 { Font::Small.width(&most.to_string()) + 1 } else { 0 };
        let (kinds, pitch) = (px(kinds), SEAT_WIDTH + beside);
        Self::Grid {
            columns: if kinds * pitch <= 4 * SEAT_WIDTH { kinds } else { (kinds + 1) / 2 },
            pitch,
        }
    }

    fn bank_width(self, kinds: usize) -> i32 {
        match self {
            Self::Row => (FIGURE_HEIGHT - 1) * px(kinds).max(2),
            Self::CountedRow => 38,
            Self::Grid { columns, pitch } => columns * pitch,
            Self::Crowd { width } => width,
        }
    }

    /// The top left corner of a kind's picture, from that of its bank.
    fn place(self, kind: i32) -> Point {
        match self {
            Self::Row => Point::new((FIGURE_HEIGHT - 1) * kind, 0),
            Self::CountedRow => Point::new(1 + 20 * kind, 0),
            // The first kinds stand on the ground, and the others behind them.
            Self::Grid { columns, pitch } => {
                Point::new(pitch * (kind % columns), (TINY_HEIGHT + 1) * (1 - kind / columns))
            }
            Self::Crowd { .. } => Point::new(0, TINY_HEIGHT + 1),
        }
    }
}

pub fn height(banks: &Banks) -> i32 {
    GROUND
        + 2
        + if Arrangement::of(banks) == Arrangement::CountedRow { Font::Small.height() } else { 0 }
}

/// Where everything is at one frame.
struct Moment {
    left: Vec<Group>,
    right: Vec<Group>,
    /// How many of each kind are in the boat, or on their way in or out.
    load: Vec<u32>,
    /// The bank that the boat has left, and how far it has come of how far.
    from: Side,
    rowed: (u32, u32),
    /// The bank that the load is hopping to or from, and how near to the boat it is, of `BOARDING`.
    hopping: Option<(Side, u32)>,
}

impl Moment {
    fn at(banks: &Banks, frame: u32) -> Self {
        let (left, right, from) = (banks.left.clone(), banks.right.clone(), banks.boat);
        let mut moment = Self { left, right, load: Vec::new(), from, rowed: (0, 1), hopping: None };
        match &banks.voyage {
            Some(Voyage::Trip(load)) if frame > 0 => moment.trip(load, frame),
            Some(Voyage::Shuttle { loads, left, boat }) if frame > 0 => {
                moment.shuttle(loads, left, frame);
                if frame >= Voyage::FRAMES {
                    moment.from = *boat;
                }
            }
            _ => {}
        }
        moment
    }

    fn bank(&mut self, side: Side) -> &mut [Group] {
        if side == Side::Left { &mut self.left } else { &mut self.right }
    }

    fn trip(&mut self, load: &[u32], frame: u32) {
        let (from, landing) = (self.from, Voyage::FRAMES - BOARDING);
        for (group, taken) in self.bank(from).iter_mut().zip(load) {
            group.count = group.count.saturating_sub(*taken);
        }
        self.rowed = (frame.saturating_sub(BOARDING), landing - BOARDING);
        if frame >= Voyage::FRAMES {
            for (group, brought) in self.bank(from.opposite()).iter_mut().zip(load) {
                group.count += brought;
            }
            return;
        }
        self.load = load.to_vec();
        if frame < BOARDING {
            self.hopping = Some((from, frame));
        } else if frame > landing {
            self.hopping = Some((from.opposite(), Voyage::FRAMES - frame));
        }
    }

    /// Two round trips at speed, while the counts race on.
    fn shuttle(&mut self, loads: &[Vec<u32>; 2], left_after: &[u32], frame: u32) {
        let turns = px(left_after.len()).unsigned_abs() + 1;
        let banks = self.left.iter_mut().zip(&mut self.right).zip(left_after);
        for (turn, ((left, right), &after)) in (1..).zip(banks) {
            let all = left.count + right.count;
            // Those who are alone of their kind change sides one after another.
            if all > 1 || frame >= Voyage::FRAMES * turn / turns {
                left.count = tally(
                    left.count,
                    after,
                    frame.max(1),
                    if all > 1 { Voyage::FRAMES } else { 1 },
                );
            }
            right.count = all.saturating_sub(left.count);
        }
        if frame < Voyage::FRAMES {
            let leg_frames = Voyage::FRAMES / 4;
            let leg = (frame / leg_frames % 2) as usize;
            self.from = [self.from, self.from.opposite()][leg];
            self.rowed = (frame % leg_frames, leg_frames);
            self.load.clone_from(&loads[leg]);
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, banks: &Banks, frame: u32, width: i32, y: i32) {
    draw_arranged(canvas, banks, Arrangement::of(banks), frame, width, y);
}

fn draw_arranged(
    canvas: &mut Canvas<'_>,
    banks: &Banks,
    arrangement: Arrangement,
    frame: u32,
    width: i32,
    y: i32,
) {
    let bank_width = arrangement.bank_width(banks.left.len());
    let is_crowd = matches!(arrangement, Arrangement::Crowd { .. });
    if 2 * bank_width + NARROWEST_WATER > width && !is_crowd {
        let everyone: u32 = banks.left.iter().chain(&banks.right).map(|group| group.count).sum();
        let crowd =
            Arrangement::Crowd { width: SEAT_WIDTH + Font::Small.width(&everyone.to_string()) + 1 };
        return draw_arranged(canvas, banks, crowd, frame, width, y);
    }
    let moment = Moment::at(banks, frame);
    let corner = |side| Point::new(if side == Side::Left { 0 } else { width - bank_width }, y);
    let (shores, ground) = ((bank_width, width - bank_width), y + GROUND);
    let ripple = if frame < Voyage::FRAMES { px(frame) } else { 0 };
    match (banks.is_in_space, canvas.is_colour()) {
        (false, true) => painted_water(canvas, shores, ground, ripple),
        (false, false) => water(canvas, shores, width, ground, ripple),
        (true, true) => space::gap(canvas, shores, ground, 12),
        (true, false) => space::rims(canvas, shores, width, y..ground + 2),
    }
    for (side, groups) in [(Side::Left, &moment.left), (Side::Right, &moment.right)] {
        let groups = if is_crowd { vec![Group::all_of(groups)] } else { groups.clone() };
        for (kind, group) in (0..).zip(groups).filter(|(_, group)| group.count > 0) {
            stand(canvas, arrangement, group, corner(side) + arrangement.place(kind));
        }
    }

    // The boat has a seat for everyone that there is room to show, and at least two.
    let room = ((shores.1 - shores.0 - 6) / SEAT_WIDTH).max(1);
    let mut crew: Vec<(Figure, Option<i32>)> =
        Vec::from_iter(banks.rower.map(|rower| (rower, None)));
    for round in 0..room.unsigned_abs() {
        for ((kind, group), &count) in (0..).zip(&banks.left).zip(&moment.load) {
            crew.extend((count > round).then_some((group.figure, Some(kind))));
        }
    }
    crew.truncate(room.unsigned_abs() as usize);
    let hull = SEAT_WIDTH * px(crew.len()).max(2).min(room) + 1;
    let mooring = |side| if side == Side::Left { shores.0 + 1 } else { shores.1 - 1 - hull };
    let (done, of) = moment.rowed;
    let bow = glide(mooring(moment.from), mooring(moment.from.opposite()), done, of);
    let is_under_way = 0 < done && done < of;
    let deck = ground - HULL_HEIGHT - i32::from(is_under_way && done / 3 % 2 == 1);
    let is_bridge = banks.vessel == Vessel::Lantern;
    if is_bridge {
        bridge(canvas, shores, ground);
        let lantern = art::sprite("lantern");
        let lift = if crew.is_empty() { 0 } else { TINY_HEIGHT - 1 };
        let top = (deck - lantern.height - lift).max(y);
        canvas.moving(|canvas| canvas.sprite(lantern, At::Centre(bow + hull / 2), top));
    } else {
        let berth = Berth { left: bow, width: hull, deck, heading: moment.from.opposite() };
        vessels::draw(canvas, banks.vessel, berth);
        if is_under_way && banks.vessel == Vessel::Rocket {
            vessels::flame(canvas, berth, frame);
        }
    }
    let deck = deck + if is_bridge { 2 } else { 0 };
    let first_seat = bow + (hull - SEAT_WIDTH * px(crew.len()) + 1) / 2;
    for (i, (figure, kind)) in (0..).zip(crew) {
        let mut at = Point::new(first_seat + SEAT_WIDTH * i, deck - 1 - TINY_HEIGHT);
        if let (Some(kind), Some((side, nearness))) = (kind, moment.hopping) {
            let ashore = corner(side) + arrangement.place(kind);
            at = Point::new(
                glide(ashore.x, at.x, nearness, BOARDING),
                y + px(nearness.abs_diff(BOARDING / 2)),
            );
        }
        canvas.moving(|canvas| canvas.sprite(art::tiny(figure), At::Left(at.x), at.y));
    }
}

fn stand(canvas: &mut Canvas<'_>, arrangement: Arrangement, group: Group, at: Point) {
    let count = group.count.to_string();
    if let Arrangement::Grid { pitch, .. } | Arrangement::Crowd { width: pitch } = arrangement {
        canvas.sprite(art::tiny(group.figure), At::Left(at.x), at.y);
        if pitch > SEAT_WIDTH {
            canvas.letters(Font::Small, &count, At::Left(at.x + SEAT_WIDTH), at.y);
        }
        return;
    }
    let sprite = art::small(group.figure);
    canvas.sprite(sprite, At::Left(at.x), at.y + FIGURE_HEIGHT - sprite.height);
    if arrangement == Arrangement::CountedRow {
        let middle = at.x + sprite.width / 2;
        let left = (middle - Font::Small.width(&count) / 2).max(0);
        canvas.letters(Font::Small, &count, At::Left(left), at.y + GROUND + 2);
    }
}
