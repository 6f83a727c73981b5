//! The pictures of a forest.

use super::story::ForestStory;
use crate::puzzle::Herds;
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;
use crate::story::cast::groups;
use crate::view::{Action, Clearing, Figure, MealCard, Picture, Scene};
use crate::words::{Arg, Message};

pub fn still(forest: &ForestStory, herds: Herds) -> Scene {
    acted(forest, herds, Vec::new(), herds)
}

pub fn meal(forest: &ForestStory, before: Herds, meal: Meal) -> Scene {
    let after = forest.apply(before, meal).unwrap_or(before);
    acted(forest, before, vec![meal_action(forest, meal, after)], after)
}

pub fn acted(forest: &ForestStory, before: Herds, actions: Vec<Action>, after: Herds) -> Scene {
    let tally = forest.kinds.iter().zip(after.0).map(|(kind, count)| kind.counted(count));
    Scene {
        picture: Picture::Clearing(Clearing { herds: groups(&forest.kinds, &before.0), actions }),
        caption: Some(Message::new("forest-tally").with("herds", Arg::series(tally))),
        scenery: forest.scenery(),
    }
}

pub fn meal_action(forest: &ForestStory, meal: Meal, after: Herds) -> Action {
    let (MealCard { pair, becomes }, after) = (card(forest, meal), forest.counts(after));
    match becomes[..] {
        [becomes] => Action::Meal { eater: pair[0], food: pair[1], becomes, after },
        _ => Action::Meeting { pair, becomes, after },
    }
}

pub fn card(forest: &ForestStory, meal: Meal) -> MealCard {
    let (rule, figure) = (forest.rule(meal), |kind: usize| forest.kinds[kind].figure);
    let becomes = rule.becomes.kinds().into_iter().map(figure).collect();
    MealCard { pair: [rule.eater, rule.food].map(figure), becomes }
}

/// The kind that there are most of, or a tree in an empty forest.
pub fn emblem(forest: &ForestStory, herds: Herds) -> Figure {
    let most = forest.kinds.iter().zip(herds.0).max_by_key(|&(_, count)| count);
    most.filter(|&(_, count)| count > 0).map_or(Figure("tree"), |(kind, _)| kind.figure)
}
