//! The words for meals in which nobody changes, and for those that are no devouring.
//!
//! A forest's tale is made of sentences in which one eats another and changes. Here they get
//! their nouns, and the variant that is true of the forest.

use super::story::ForestStory;
use crate::puzzle::forest::meal::Meal;
use crate::story::cast::{any_of, members};
use crate::words::{Arg, Message};

/// Gives a message the nouns of a meal, and the wording for that sort of meal.
pub fn with_meal(message: Message, forest: &ForestStory, meal: Meal) -> Message {
    let (rule, noun) = (forest.rule(meal), |kind: usize| forest.kinds[kind].noun.clone());
    let message = message.with("eater", noun(rule.eater)).with("food", noun(rule.food));
    if let Some(becomes) = rule.eater_becomes() {
        let message = message.with("becomes", noun(becomes));
        return if becomes == rule.eater { message.in_variant("unchanged") } else { message };
    }
    let results = match rule.becomes.kinds()[..] {
        [first, second] if first == second => members(&forest.kinds[first..], &[2]),
        ref kinds => kinds.iter().map(|&kind| any_of(&forest.kinds[kind])).collect(),
    };
    let message = message.with("vanish", results.is_empty()).with("results", Arg::all_of(results));
    message.only_in_variant("meeting")
}

/// Turns a sentence about the whole forest into one that is true of this forest.
pub fn reword(forest: &ForestStory, message: Message) -> Message {
    if !forest.only_devours() {
        message.only_in_variant("meetings")
    } else if forest.rules.iter().any(|rule| rule.eater_becomes() == Some(rule.eater)) {
        message.only_in_variant("some-unchanged")
    } else {
        message
    }
}

/// Gives a sentence the counts that a goal asks for.
pub fn with_goal(message: Message, forest: &ForestStory) -> Message {
    let counted = forest.goal.iter().map(|&(kind, count)| forest.kinds[kind].counted(count));
    message.with("goal", Arg::all_of(counted))
}
