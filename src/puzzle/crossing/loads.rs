//! Every load that the seats and the weight limit allow.

use std::cmp::Reverse;

use super::state::Load;
use super::terms::Terms;

/// Twelve kinds in twenty seats can make 225 million loads. No search could try this many in each state.
const MOST_LOADS: usize = 600_000;

/// The fullest first, or `None` if there are too many. Each has somebody who rows.
pub fn all(terms: &Terms) -> Option<Vec<Load>> {
    let mut loads = vec![Load::default()];
    for (kind, count) in terms.everyone.into_iter().enumerate() {
        for without in 0..loads.len() {
            let mut load = loads[without];
            while load.size() < terms.seats && u16::from(load.0[kind]) < count {
                load.0[kind] += 1;
                if terms.is_too_heavy(load) {
                    break;
                }
                loads.push(load);
            }
            if loads.len() > MOST_LOADS {
                return None;
            }
        }
    }
    loads.retain(|&load| terms.has_a_rower(load));
    loads.sort_by_key(|load| Reverse(load.size()));
    Some(loads)
}
