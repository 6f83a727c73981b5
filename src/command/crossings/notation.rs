//! Any crossing's states and loads as plain text.

use crate::command::notation::Place;
use crate::command::table::Vocabulary;
use crate::puzzle::crossings::Crossing;
use crate::vocabulary::Side;

/// The words that a line may have besides names.
const SMALL_WORDS: [&str; 5] = ["and", "the", "a", "with", "take"];
const WORDS_FOR_NOBODY: [&str; 4] = ["nobody", "nothing", "none", "alone"];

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

/// One who rows every crossing may be named too, and alone that means an empty boat.
pub fn vocabulary<C: Crossing>(crossing: &C, names: &[[&str; 2]]) -> Vocabulary {
    let rower = crossing.rower().map(|rower| rower.0);
    Vocabulary::new(names, &SMALL_WORDS, &[&WORDS_FOR_NOBODY, rower.as_slice()].concat())
}

/// How many of each of the first `N` kinds are named.
pub fn counts<const N: usize>(named: &[(usize, u32)]) -> [u32; N] {
    let mut counts = [0_u32; N];
    for &(kind, count) in named {
        counts[kind] = counts[kind].saturating_add(count);
    }
    counts
}
