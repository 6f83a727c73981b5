//! Where a crossing's travellers and their vessel are at one frame.

use super::motion::tally;
use crate::puzzle::Side;
use crate::render::pixels::px;
use crate::view::{Banks, Voyage};

/// The whole way from one bank to the other.
pub const ACROSS: i32 = 1000;

pub struct Moment {
    /// How many of each kind are on the left bank, and on the right.
    pub ashore: [Vec<u32>; 2],
    /// How many are in the vessel, or on their way in or out.
    pub load: Vec<u32>,
    /// The bank that the vessel has left, and how far it has come of [`ACROSS`].
    pub from: Side,
    pub rowed: i32,
    /// Whether the view goes with the vessel, or stays at the bank where the voyage began.
    pub is_followed: bool,
    /// The bank that the load is hopping to or from, and how near to the vessel it is, of [`Banks::BOARDING`].
    pub hopping: Option<(Side, u32)>,
}

impl Moment {
    /// With a load in the vessel, which has not left.
    pub fn moored(banks: &Banks, load: &[u32]) -> Self {
        let ashore = [Side::Left, Side::Right]
            .map(|side| banks.on(side).iter().map(|group| group.count).collect());
        let mut moment = Self {
            ashore,
            load: load.to_vec(),
            from: banks.boat,
            rowed: 0,
            is_followed: true,
            hopping: None,
        };
        for (count, taken) in moment.ashore[banks.boat as usize].iter_mut().zip(load) {
            *count = count.saturating_sub(*taken);
        }
        moment
    }

    pub fn at(banks: &Banks, frame: u32) -> Self {
        match &banks.voyage {
            Some(Voyage::Trip(load)) if frame > 0 || banks.is_loaded => {
                Self::trip(banks, load, frame)
            }
            Some(Voyage::Shuttle { loads, left, boat }) if frame > 0 => {
                let mut moment = Self::shuttle(banks, loads, left, frame);
                if frame >= banks.frames() {
                    moment.from = *boat;
                }
                moment
            }
            _ => Self::moored(banks, &[]),
        }
    }

    pub fn is_under_way(&self) -> bool {
        0 < self.rowed && self.rowed < ACROSS
    }

    fn trip(banks: &Banks, load: &[u32], frame: u32) -> Self {
        let (mut moment, to) = (Self::moored(banks, load), banks.boat.opposite());
        let (leaving, landing) =
            (if banks.is_loaded { 0 } else { Banks::BOARDING }, banks.frames() - Banks::BOARDING);
        if frame >= banks.frames() {
            for (count, brought) in moment.ashore[to as usize].iter_mut().zip(load) {
                *count += brought;
            }
            return Self { load: Vec::new(), from: to, ..moment };
        }
        moment.rowed = eased(frame.saturating_sub(leaving), landing - leaving);
        if frame < leaving {
            moment.hopping = Some((banks.boat, frame));
        } else if frame > landing {
            moment.hopping = Some((to, banks.frames() - frame));
        }
        moment
    }

    /// Two round trips at speed, while the counts race on.
    fn shuttle(banks: &Banks, loads: &[Vec<u32>; 2], left_after: &[u32], frame: u32) -> Self {
        let (mut moment, frames) = (Self::moored(banks, &[]), banks.frames());
        let [left, right] = &mut moment.ashore;
        let turns = px(left_after.len()).unsigned_abs() + 1;
        for (turn, ((left, right), &after)) in (1..).zip(left.iter_mut().zip(right).zip(left_after))
        {
            let all = *left + *right;
            // Those who are alone of their kind change sides one after another.
            if all > 1 || frame >= frames * turn / turns {
                *left = tally(*left, after, frame, if all > 1 { frames } else { 1 });
            }
            *right = all.saturating_sub(*left);
        }
        if frame < frames {
            let leg = (frame / (frames / 4) % 2) as usize;
            moment.from = [banks.boat, banks.boat.opposite()][leg];
            (moment.rowed, moment.is_followed) = (eased(frame % (frames / 4), frames / 4), false);
            moment.load.clone_from(&loads[leg]);
        }
        moment
    }
}

/// So much of [`ACROSS`] after `done` of `of` frames. It starts and ends gently.
pub fn eased(done: u32, of: u32) -> i32 {
    let even = ACROSS * px(done.min(of)) / px(of.max(1));
    even.midpoint(even * even / ACROSS * (3 * ACROSS - 2 * even) / ACROSS)
}
