//! Any crossing's states and loads as plain text.

use super::Crossing;
use crate::command::notation::{Place, named_kinds};
use crate::vocabulary::Side;

/// The words that a line may have besides names.
const FILLERS: [&str; 9] =
    ["and", "the", "a", "with", "take", "nobody", "nothing", "none", "alone"];

/// `names` has each kind's singular and plural, and `banks` those of the left and the right.
pub fn places<C: Crossing>(
    crossing: &C,
    state: C::State,
    names: &[[&str; 2]],
    banks: [&str; 2],
) -> Vec<Place> {
    let vessel = match crossing.rower() {
        Some(rower) => rower.0,
        None if crossing.is_bridge() => "lantern",
        None => "boat",
    };
    let place = |(side, name): (Side, &str)| {
        let (here, there) =
            (crossing.counts_on(state, side), crossing.counts_on(state, side.opposite()));
        let mut contents = Vec::new();
        for ((&count, other), [one, many]) in here.iter().zip(there).zip(names) {
            match count {
                0 => {}
                1 if other == 0 => contents.push((*one).to_owned()),
                1 => contents.push(format!("1 {one}")),
                _ => contents.push(format!("{count} {many}")),
            }
        }
        contents.extend((crossing.boat_side(state) == side).then(|| format!("({vessel})")));
        Place { name: name.into(), contents }
    };
    [Side::Left, Side::Right].into_iter().zip(banks).map(place).collect()
}

/// Names with commas, or a dash for nobody.
pub fn write_load(names: &[&str]) -> String {
    if names.is_empty() { "-".into() } else { names.join(", ") }
}

/// How many of each kind a line names. One who rows every crossing may be named too.
pub fn read_load<C: Crossing>(
    crossing: &C,
    line: &str,
    names: &[[&str; 2]],
) -> Result<Vec<u32>, String> {
    let spellings = names.iter().enumerate().flat_map(|(kind, both)| both.map(|name| (name, kind)));
    let fillers: Vec<_> =
        FILLERS.into_iter().chain(crossing.rower().map(|rower| rower.0)).collect();
    let mut counts = vec![0_u32; names.len()];
    for (kind, count) in named_kinds(line, &spellings.collect::<Vec<_>>(), &fillers)? {
        counts[kind] = counts[kind].saturating_add(count);
    }
    Ok(counts)
}
