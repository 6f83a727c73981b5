//! Every load that the seats and the weight limit allow.

use std::cmp::Reverse;

use super::{MOST_KINDS, Plan};

/// Twelve kinds in twenty seats can make 225 million loads. No search could try this many in each state.
const MOST_LOADS: usize = 600_000;

/// How many of each kind cross at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Load(pub [u8; MOST_KINDS]);

impl Load {
    pub fn size(self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }
}

/// The fullest first, or `None` if there are too many. Each has somebody who rows.
pub fn all(plan: &Plan) -> Option<Vec<Load>> {
    let mut loads = vec![Load::default()];
    for (kind, traveller) in plan.travellers.iter().enumerate() {
        for without in 0..loads.len() {
            let mut load = loads[without];
            while load.size() < plan.seats && u16::from(load.0[kind]) < traveller.count {
                load.0[kind] += 1;
                if plan.is_too_heavy(load) {
                    break;
                }
                loads.push(load);
            }
            if loads.len() > MOST_LOADS {
                return None;
            }
        }
    }
    loads.retain(|&load| plan.has_a_rower(load));
    loads.sort_by_key(|load| Reverse(load.size()));
    Some(loads)
}
