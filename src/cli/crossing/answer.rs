//! Any crossing's states and loads as plain text, and its answer as JSON. The river writes a load
//! as two counts, and the others as names.

use serde::Serialize;
use serde_json::{Value, json};

use super::columns::COLUMNS;
use crate::cli::answer::Answerable;
use crate::cli::json::Streamed;
use crate::cli::notation::{Attempt, Bank, Notation, Place};
use crate::cli::searching::Found;
use crate::cli::table::{Columns, Vocabulary};
use crate::puzzle::crossing::state::{Load, State};
use crate::puzzle::{Side, Status};
use crate::search::Puzzle;
use crate::story::cast::spellings;
use crate::story::crossing::CrossingStory;
use crate::view::Vessel;

/// The words that a line may have besides names.
const SMALL_WORDS: [&str; 5] = ["and", "the", "a", "with", "take"];
const WORDS_FOR_NOBODY: [&str; 4] = ["nobody", "nothing", "none", "alone"];

const MOST_TESTS_OF_RULES: usize = 50_000_000;

/// A name for each one in a load.
fn names(crossing: &CrossingStory, load: Load) -> Vec<&str> {
    let kinds = crossing.kinds.iter().zip(load.0);
    kinds.flat_map(|(kind, count)| vec![kind.name.as_str(); count.into()]).collect()
}

impl Notation for CrossingStory {
    fn places(&self, state: State) -> Vec<Place> {
        let vessel = match (self.rower, &self.setting.name) {
            (Some(rower), _) => rower.0,
            (None, Some((name, _))) => name,
            (None, None) if self.setting.vessel == Vessel::Lantern => "lantern",
            (None, None) => "boat",
        };
        let place = |side: Side| {
            let mut contents = Vec::new();
            for ((kind, count), all) in
                self.kinds.iter().zip(self.bank(state, side)).zip(self.everyone)
            {
                match count {
                    0 => {}
                    1 if all == 1 => contents.push(kind.name.clone()),
                    1 => contents.push(format!("1 {}", kind.name)),
                    _ => contents.push(format!("{count} {}", kind.plural)),
                }
            }
            contents.extend((state.boat == side).then(|| format!("({vessel})")));
            Place { name: self.bank_name(side).key.trim_start_matches("bank-").into(), contents }
        };
        vec![place(Side::Left), place(Side::Right)]
    }

    fn write_move(&self, load: Load) -> String {
        match load.size() {
            _ if self.is_the_river() => format!("{},{}", load.0[0], load.0[1]),
            0 => "-".into(),
            _ => names(self, load).join(", "),
        }
    }

    /// One who rows every crossing may be named too, and alone that means an empty boat.
    fn vocabulary(&self) -> Vocabulary {
        let names = [spellings(&self.kinds), spellings(&self.absent)].concat();
        let rower = self.rower.map(|rower| rower.0);
        Vocabulary::new(&names, &SMALL_WORDS, &[&WORDS_FOR_NOBODY, rower.as_slice()].concat())
    }

    fn read_move(&self, named: &[(usize, u32)]) -> Result<Attempt<Load>, String> {
        let mut load = Load::default();
        for &(place, count) in named.iter().filter(|&&(_, count)| count > 0) {
            let Some(kind) = self.kinds.get(place) else {
                let name = &self.absent[place - self.kinds.len()].name;
                return Ok(Err(format!("There is no {name} in this puzzle.")));
            };
            match count.saturating_add(load.0[place].into()).try_into() {
                Ok(2..) if kind.is_unique => {
                    return Ok(Err(format!("There is only one {}.", kind.name)));
                }
                Ok(count) => load.0[place] = count,
                Err(_) => return Ok(Err(format!("No boat has room for so many {}.", kind.plural))),
            }
        }
        Ok(Ok(load))
    }

    /// Every rule is tested at every move.
    fn most_moves_checked(&self) -> usize {
        MOST_TESTS_OF_RULES / self.rules.len().max(1)
    }

    fn fields_of_a_move(&self) -> &[&str] {
        self.columns().map_or(&[], |columns| &columns.names[..2])
    }

    fn columns(&self) -> Option<&'static Columns> {
        self.is_the_river().then_some(&COLUMNS)
    }

    fn banks(&self, state: State) -> [Bank; 2] {
        [Side::Left, Side::Right].map(|side| {
            let [first, second, ..] = self.bank(state, side);
            [first.into(), second.into(), (state.boat == side).into()]
        })
    }
}

#[derive(Serialize)]
struct Answer<C> {
    crossings: C,
    cost: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smallest_seats: Option<u32>,
}

impl Answerable for CrossingStory {
    fn json(&self, found: &Found<Self>) -> impl Serialize {
        let json_of = |&load: &Load| -> Value {
            match self.fields_of_a_move() {
                &[first, second] => json!({ first: load.0[0], second: load.0[1] }),
                _ => names(self, load).into(),
            }
        };
        let (loads, is_impossible) =
            (found.solution.moves(), found.solution.status == Status::Impossible);
        Answer {
            crossings: Streamed(loads.unwrap_or_default().iter().map(json_of)),
            cost: loads.map(|loads| self.cost_of(loads)),
            smallest_seats: if is_impossible { self.smallest_boat() } else { None },
        }
    }
}
