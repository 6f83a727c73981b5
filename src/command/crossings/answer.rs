//! The JSON of any crossing.

use serde::Serialize;

use crate::command::Found;
use crate::command::json::Streamed;
use crate::puzzle::crossings::Crossing;
use crate::search::{Outcome, cost_of};

#[derive(Serialize)]
struct Answer<C> {
    crossings: C,
    cost: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smallest_seats: Option<u32>,
}

/// `json_of` says how a load is written in JSON.
pub fn json<C: Crossing, L: Serialize>(
    crossing: &C,
    found: &Found<C::Move>,
    json_of: impl Fn(C::Move) -> L + Copy,
) -> impl Serialize {
    let (loads, is_impossible) = (found.outcome.moves(), found.outcome == Outcome::Impossible);
    Answer {
        crossings: Streamed(loads.unwrap_or_default().iter().copied().map(json_of)),
        cost: loads.map(|loads| cost_of(crossing, loads)),
        smallest_seats: if is_impossible { crossing.smallest_boat() } else { None },
    }
}
