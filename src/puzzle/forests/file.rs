//! The part of a file that describes a forest.

use crate::puzzle::file::names::Cover;
use crate::puzzle::file::table::Table;
use crate::puzzle::file::{COMMON_KEYS, MEMBER_KEYS, members};
use crate::puzzle::forests::Cast;
use crate::puzzle::forests::{MOST_ANIMALS, MOST_KINDS, MOST_MEALS, Wood};
use crate::toml_file::Mistake;

pub const KEYS: [&str; 2] = ["animal", "meal"];

pub fn read(file: Table<'_>, cover: Cover) -> Result<Wood, Mistake> {
    file.allow(&[&COMMON_KEYS[..], &KEYS].concat())?;
    let animals = members(&file.each("animal", MOST_KINDS, &MEMBER_KEYS)?, MOST_ANIMALS)?;
    if animals.len() < 2 {
        return Err(file.mistake(
            "animal",
            "a forest needs two kinds of animal at least: add another [[animal]]",
        ));
    }
    let mut meals = Vec::new();
    for meal in file.each("meal", MOST_MEALS, &["eater", "food", "becomes"])? {
        let (eater, food) = (meal.member("eater", &animals)?, meal.member("food", &animals)?);
        let cast = Cast { eater, food, becomes: meal.member("becomes", &animals)? };
        if !meals.contains(&cast) {
            meals.push(cast);
        }
    }
    Ok(Wood::new(cover, animals, meals))
}
