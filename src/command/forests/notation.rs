//! Any food chain's states and meals as plain text. `names` has each kind's singular and plural.

use crate::command::notation::{Attempt, Place};
use crate::command::table::Vocabulary;
use crate::puzzle::forests::{Cast, FoodChain};

/// The words that a line may have besides names.
const SMALL_WORDS: [&str; 13] = [
    "eats", "eat", "ate", "devours", "and", "becomes", "became", "turns", "into", "to", "a", "an",
    "the",
];

pub const FIELDS_OF_A_MEAL: [&str; 3] = ["eater", "food", "becomes"];

pub fn vocabulary(names: &[[&str; 2]]) -> Vocabulary {
    Vocabulary::new(names, &SMALL_WORDS, &[])
}

pub fn places<F: FoodChain>(chain: &F, state: F::State, names: &[[&str; 2]]) -> Vec<Place> {
    let counted =
        |(count, both): (u32, &[&str; 2])| format!("{count} {}", both[usize::from(count != 1)]);
    vec![Place {
        name: String::new(),
        contents: chain.counts(state).into_iter().zip(names).map(counted).collect(),
    }]
}

fn alike<F: FoodChain>(chain: &F, eater: usize, food: usize) -> impl Iterator<Item = F::Move> {
    let is_alike =
        move |&meal: &F::Move| (chain.cast(meal).eater, chain.cast(meal).food) == (eater, food);
    chain.moves().iter().copied().filter(is_alike)
}

/// What the eater becomes is there only where it tells two meals apart.
pub fn write_meal<F: FoodChain>(chain: &F, meal: F::Move, names: &[[&str; 2]]) -> String {
    let Cast { eater, food, becomes } = chain.cast(meal);
    let shown = if alike(chain, eater, food).count() > 1 { 3 } else { 2 };
    [eater, food, becomes].map(|kind| names[kind][0])[..shown].join(", ")
}

pub fn read_meal<F: FoodChain>(
    chain: &F,
    written: &[(usize, u32)],
    names: &[[&str; 2]],
) -> Result<Attempt<F::Move>, String> {
    let (eater, food, becomes) = match *written {
        [(eater, 1), (food, 1)] => (eater, food, None),
        [(eater, 1), (food, 1), (becomes, 1)] => (eater, food, Some(becomes)),
        _ => return Err(
            "write one meal to a line: the eater and its food, and perhaps what the eater becomes"
                .into(),
        ),
    };
    let fits = |&meal: &F::Move| becomes.is_none_or(|becomes| chain.cast(meal).becomes == becomes);
    let [eater_name, food_name] = [eater, food].map(|kind| names[kind][0]);
    match alike(chain, eater, food).filter(fits).collect::<Vec<_>>()[..] {
        [meal] => Ok(Ok(meal)),
        [] => {
            let result =
                becomes.map(|kind| format!(" and becomes {}", names[kind][0])).unwrap_or_default();
            Ok(Err(format!("There is no meal in which {eater_name} eats {food_name}{result}.")))
        }
        _ => Err(format!(
            "{eater_name} eats {food_name} in several meals: add what the eater becomes"
        )),
    }
}
