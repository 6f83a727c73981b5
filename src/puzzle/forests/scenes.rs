//! The pictures of a forest, and the nouns of a meal.

use super::rules::{Cast, Forest, Herds, Meal};
use crate::puzzle::cast::groups;
use crate::search::Puzzle;
use crate::vocabulary::{Action, Arg, Clearing, Figure, Message, Picture, Scene};

pub fn still(forest: &Forest, herds: Herds) -> Scene {
    acted(forest, herds, Vec::new(), herds)
}

pub fn meal(forest: &Forest, before: Herds, meal: Meal) -> Scene {
    let after = forest.apply(before, meal).unwrap_or(before);
    acted(forest, before, vec![meal_action(forest, meal, after)], after)
}

pub fn acted(forest: &Forest, before: Herds, actions: Vec<Action>, after: Herds) -> Scene {
    let tally = forest.kinds.iter().zip(after.0).map(|(kind, count)| kind.counted(count));
    Scene {
        picture: Picture::Clearing(Clearing { herds: groups(&forest.kinds, &before.0), actions }),
        caption: Some(Message::new("forest-tally").with("herds", Arg::series(tally))),
    }
}

pub fn meal_action(forest: &Forest, meal: Meal, after: Herds) -> Action {
    let [eater, food, becomes] = figures(forest, meal);
    Action::Meal { eater, food, becomes, after: forest.counts(after) }
}

/// Of the eater, its food, and what the eater becomes.
pub fn figures(forest: &Forest, meal: Meal) -> [Figure; 3] {
    let Cast { eater, food, becomes } = forest.cast(meal);
    [eater, food, becomes].map(|kind| forest.kinds[kind].figure)
}

/// The kind that there are most of, or a tree in an empty forest.
pub fn emblem(forest: &Forest, herds: Herds) -> Figure {
    let most = forest.kinds.iter().zip(herds.0).max_by_key(|&(_, count)| count);
    most.filter(|&(_, count)| count > 0).map_or(Figure("tree"), |(kind, _)| kind.figure)
}

/// Gives a message the three nouns of a meal.
pub fn with_cast(message: Message, forest: &Forest, meal: Meal) -> Message {
    let (cast, noun) = (forest.cast(meal), |kind: usize| forest.kinds[kind].noun.clone());
    message
        .with("eater", noun(cast.eater))
        .with("food", noun(cast.food))
        .with("becomes", noun(cast.becomes))
}
