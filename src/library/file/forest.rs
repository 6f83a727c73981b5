//! A forest from a file.

use super::Mistake;
use super::keys::{COMMON_KEYS, FOREST_KEYS, KIND_KEYS};
use super::table::Table;
use crate::library::file;
use crate::puzzle::MOST_KINDS;
use crate::puzzle::forest::Forest;
use crate::puzzle::forest::compact::MOST_ANIMALS;
use crate::puzzle::forest::meal::{Becomes, MOST_MEALS, MealRule};
use crate::puzzle::forest::rulebook::Goal;
use crate::story::cast::Kind;
use crate::story::cover::Cover;
use crate::story::forest::ForestStory;
use crate::text_file::quote;
use crate::words::Message;

pub const HEADINGS: [&str; 2] = ["animal", "meal"];

pub fn read(file: Table<'_>, cover: Cover) -> Result<ForestStory, Mistake> {
    file.allow(&[&COMMON_KEYS[..], &FOREST_KEYS, &HEADINGS].concat())?;
    let (kinds, counts) = file::kinds(&file.each("animal", MOST_KINDS, &KIND_KEYS)?, MOST_ANIMALS)?;
    if kinds.len() < 2 {
        return Err(file.wrong("animal", "mistake-one-kind"));
    }
    let mut rules = Vec::new();
    for meal in file.each("meal", MOST_MEALS, &["eater", "food", "becomes"])? {
        let (eater, food) = (meal.kind("eater", &kinds)?, meal.kind("food", &kinds)?);
        let becomes = match meal.kinds_with_repeats("becomes", &kinds)?[..] {
            _ if !meal.has("becomes") => Becomes::One(eater),
            [] => Becomes::Nobody,
            [only] => Becomes::One(only),
            [first, second] => Becomes::Two(first, second),
            _ => return Err(meal.wrong("becomes", "mistake-becomes")),
        };
        let rule = MealRule { eater, food, becomes };
        let is_the_same = |other: &MealRule| {
            (other.eater, other.food) == (eater, food)
                && (0..MOST_KINDS).all(|it| other.gives(it) == rule.gives(it))
        };
        if !rules.iter().any(is_the_same) {
            rules.push(rule);
        }
    }
    let goal = read_goal(file, &kinds)?;
    let counts: Vec<_> = counts.into_iter().map(u32::from).collect();
    let forest = Forest::with_rules(&counts, rules, goal);
    Ok(ForestStory { forest, cover, kinds })
}

fn read_goal(file: Table<'_>, kinds: &[Kind]) -> Result<Goal, Mistake> {
    let all_animals = kinds.iter().map(|_| u32::from(MOST_ANIMALS)).sum();
    let goal = file.inner("goal").map(|goal| goal.counts(kinds, all_animals)).transpose()?;
    match goal.unwrap_or_default() {
        goal if goal.is_empty() && file.has("goal") => {
            let example = format!("goal = {{ {} = 0 }}", quote(&kinds[0].name));
            Err(file.mistake("goal", Message::new("mistake-goal").with("example", example)))
        }
        goal => Ok(goal),
    }
}
