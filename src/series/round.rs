//! What each number of a series is made of: its plot, its land, its animals, and any guest.

use std::rc::Rc;

use crate::levels::album::{ALBUM, AT_FIRST, Animal};
use crate::library::Listing;
use crate::story::shape::Place::{self, Bridge, River, Space, Wood};
use crate::story::shape::Shape;
use crate::view::{Figure, Land};

const MEADOW: Land = Land::MEADOW;
const WOOD: Land = Land::WOOD;
const AUTUMN: Land = Land::AUTUMN;
const SNOW: Land = Land::SNOW;
const SHORE: Land = Land::SHORE;

/// A plot, its place, and the lands and the levels that it takes in turn.
type Row = (&'static str, Place, &'static [Land], &'static [u32]);

/// Neighbours have no land in common, and the last is next to the first.
const BY_DAY: [Row; 12] = [
    ("cake", River, &[SHORE, SNOW], &[5, 7]),
    ("turnip", Wood, &[MEADOW, WOOD], &[3, 4]),
    ("candle", Bridge, &[AUTUMN, SNOW], &[11, 3]),
    ("fair", River, &[SHORE], &[7, 5]),
    ("kite", Wood, &[MEADOW, WOOD], &[5, 4]),
    ("comet", Space, &[Land::SPACE], &[3, 11]),
    ("washing", River, &[MEADOW, SHORE], &[5, 7]),
    ("winter", Wood, &[AUTUMN], &[4, 6]),
    ("giant", Bridge, &[SNOW, SHORE, MEADOW], &[11, 3]),
    ("moon", Wood, &[WOOD, AUTUMN], &[3, 5]),
    ("egg", River, &[MEADOW, SHORE], &[7, 5]),
    ("brook", Wood, &[AUTUMN, WOOD], &[6, 3]),
];

/// Only crossings, in which nobody is eaten, and only plots in which nothing roars, burns or thunders.
const AT_BEDTIME: [Row; 6] = [
    ("candle", Bridge, &[SNOW, AUTUMN], &[3, 11]),
    ("washing", River, &[MEADOW], &[7, 5]),
    ("egg", Bridge, &[AUTUMN], &[11, 3]),
    ("fair", River, &[SHORE], &[5, 7]),
    ("comet", Space, &[Land::SPACE], &[3, 11]),
    ("egg", River, &[MEADOW, SHORE], &[7, 5]),
];

/// One tale in so many is a classic, or one of the family's own.
const GUEST_EVERY: u32 = 5;

/// A hero who only watches is no larger than this, and so fits into a hollow tree.
const SMALL: u8 = 14;

#[derive(Clone, Copy)]
pub struct Slot {
    pub plot: &'static str,
    pub place: Place,
    pub land: Land,
    pub level: u32,
    /// How many earlier slots have its place. Titles are taken in that turn.
    pub turn: usize,
}

pub fn slot(number: u32, is_bedtime: bool) -> Slot {
    let (rows, number): (&[Row], _) =
        (if is_bedtime { &AT_BEDTIME } else { &BY_DAY }, number as usize);
    let ((plot, place, lands, levels), round) = (rows[number % rows.len()], number / rows.len());
    let alike = |rows: &[Row]| rows.iter().filter(|row| row.1 == place).count();
    let turn = round * alike(rows) + alike(&rows[..number % rows.len()]);
    Slot {
        plot,
        place,
        land: lands[round % lands.len()],
        level: levels[round % levels.len()],
        turn,
    }
}

/// For a guest at a place: a plot and a land that neither of its neighbours has.
pub fn slot_of_a_guest(number: u32, place: Place) -> Option<Slot> {
    let neighbours = [number.wrapping_sub(1), number.wrapping_add(1)].map(|it| slot(it, false));
    let mut slots = Vec::new();
    for shape in Shape::all_for_a(place) {
        let staged = |&land| Slot { plot: shape.prop, place, land, level: 0, turn: 0 };
        slots.extend(shape.lands(place).iter().map(staged));
    }
    slots.retain(|own| neighbours.iter().all(|it| it.plot != own.plot && it.land != own.land));
    slots.get((number as usize).checked_rem(slots.len())?).copied()
}

/// The family's own files and the classics take turns.
pub fn guest(number: u32, guests: &[Rc<Listing>]) -> Option<&Rc<Listing>> {
    if number % GUEST_EVERY != GUEST_EVERY - 1 {
        return None;
    }
    let (own, classics): (Vec<_>, Vec<_>) = guests.iter().partition(|listing| listing.is_own);
    let groups: Vec<_> = [own, classics].into_iter().filter(|it| !it.is_empty()).collect();
    let turn = (number / GUEST_EVERY) as usize;
    let group = &groups[turn.checked_rem(groups.len())?];
    // The first classic is the magic forest, which is the hardest to follow and so comes last.
    Some(group[(turn / groups.len() + 1) % group.len()])
}

/// Odd and even numbers each have half of the album, less any animals that are `taken`.
pub fn troupe(number: u32, taken: &[Figure]) -> Vec<Animal> {
    let half = || ALBUM.into_iter().skip(number as usize % 2).step_by(2);
    let free: Vec<_> = half().filter(|animal| !taken.contains(&Figure(animal.name))).collect();
    if free.len() > AT_FIRST { free } else { half().collect() }
}

/// One of a troupe who is not in the cast, and is small if any is.
pub fn outsider(number: u32, troupe: &[Animal], cast: &[Figure]) -> &'static str {
    let others = troupe.iter().cycle().skip(number as usize / 2 % troupe.len()).take(troupe.len());
    let others = others.filter(|animal| !cast.contains(&Figure(animal.name)));
    others.min_by_key(|animal| animal.size > SMALL).map_or("mouse", |animal| animal.name)
}
