//! The words for meals in which nobody changes, and for those that are no devouring.
//!
//! A forest's tale is made of sentences in which one eats another and changes. These tables give
//! the sentences that take their place.

use super::story::ForestStory;
use crate::puzzle::forest::meal::Meal;
use crate::story::cast::{any_of, members};
use crate::words::{Arg, Message};

fn lookup(table: &[(&str, &'static str)], message: &Message) -> Option<&'static str> {
    table.iter().find(|(usual, _)| *usual == message.key).map(|&(_, key)| key)
}

/// Gives a message the nouns of a meal, and the wording for that sort of meal.
pub fn with_meal(message: Message, forest: &ForestStory, meal: Meal) -> Message {
    let (rule, noun) = (forest.rule(meal), |kind: usize| forest.kinds[kind].noun.clone());
    let message = message.with("eater", noun(rule.eater)).with("food", noun(rule.food));
    if let Some(becomes) = rule.eater_becomes() {
        let message = message.with("becomes", noun(becomes));
        return match lookup(&WITH_NO_CHANGE, &message).filter(|_| becomes == rule.eater) {
            Some(key) => message.specialised(key),
            None => message,
        };
    }
    let results = match rule.becomes.kinds()[..] {
        [first, second] if first == second => members(&forest.kinds[first..], &[2]),
        ref kinds => kinds.iter().map(|&kind| any_of(&forest.kinds[kind])).collect(),
    };
    let key = lookup(&OF_A_MEETING, &message).unwrap_or(message.key);
    Message {
        key,
        ..message.with("vanish", results.is_empty()).with("results", Arg::all_of(results))
    }
}

/// Turns a sentence about the whole forest into one that is true of this forest.
pub fn reword(forest: &ForestStory, message: Message) -> Message {
    let all_change = forest.rules.iter().all(|rule| rule.eater_becomes() != Some(rule.eater));
    match lookup(&AMONG_MEETINGS, &message) {
        Some(key) if !forest.only_devours() => Message { key, ..message },
        Some(key @ "plot-meeting-refrain") if !all_change => Message { key, ..message },
        _ => message,
    }
}

/// Gives a sentence the counts that a goal asks for.
pub fn with_goal(message: Message, forest: &ForestStory) -> Message {
    let counted = forest.goal.iter().map(|&(kind, count)| forest.kinds[kind].counted(count));
    message.with("goal", Arg::all_of(counted))
}

#[rustfmt::skip]
const WITH_NO_CHANGE: [(&str, &str); 11] = [
    ("forest-rule", "forest-eats-rule"),
    ("forest-first-meal", "forest-eats"),
    ("forest-meal", "forest-eats"),
    ("forest-last-meal", "forest-eats"),
    ("forest-first-meal-hero", "forest-eats-hero"),
    ("forest-meal-hero", "forest-eats-hero"),
    ("forest-last-meal-hero", "forest-eats-hero"),
    ("forest-among-those-hero", "forest-eats-hero"),
    ("forest-last-of-those-hero", "forest-eats-hero"),
    ("forest-again", "forest-eats-again"),
    ("forest-last-of-those", "forest-eats-last"),
];

#[rustfmt::skip]
const OF_A_MEETING: [(&str, &str); 10] = [
    ("forest-rule", "meeting-rule"),
    ("forest-first-meal", "meeting"),
    ("forest-meal", "meeting"),
    ("forest-last-meal", "meeting"),
    ("forest-again", "meeting-again"),
    ("forest-last-of-those", "meeting-last"),
    ("forest-choice", "meeting-choice"),
    ("forest-choice-becomes", "meeting-choice-becomes"),
    ("plot-forest-bite", "plot-meeting-bite"),
    ("plot-forest-bite-becomes", "plot-meeting-bite-becomes"),
];

#[rustfmt::skip]
const AMONG_MEETINGS: [(&str, &str); 20] = [
    ("forest-again-cycle", "meeting-again-cycle"),
    ("forest-empty-end", "meeting-empty-end"),
    ("forest-best", "meeting-best"),
    ("forest-detail", "meeting-detail"),
    ("forest-goal", "meeting-goal"),
    ("forest-refusal", "meeting-refusal"),
    ("forest-refusal-two", "meeting-refusal"),
    ("forest-detail-tie", "meeting-detail"),
    ("forest-tie", "meeting-ties"),
    ("forest-ties", "meeting-ties"),
    ("plot-forest-spell", "plot-meeting-spell"),
    ("plot-forest-refrain", "plot-meeting-refrain"),
    ("plot-forest-counted", "plot-meeting-counted"),
    ("plot-forest-price", "plot-meeting-price"),
    ("plot-forest-count", "plot-meeting-count"),
    ("plot-forest-stop", "plot-crossing-stop"),
    ("plot-forest-stop-only", "plot-crossing-stop"),
    ("plot-forest-doubt", "plot-crossing-doubt"),
    ("plot-forest-idea-better", "plot-meeting-idea"),
    ("plot-forest-idea-first", "plot-meeting-idea"),
];
