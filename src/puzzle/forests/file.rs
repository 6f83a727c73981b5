//! A forest from a file.

use super::compact::MOST_ANIMALS;
use super::rules::{Cast, Forest, MOST_KINDS, MOST_MEALS};
use crate::puzzle::file::table::Table;
use crate::puzzle::file::{self, COMMON_KEYS, Cover, KIND_KEYS, Mistake};

pub const HEADINGS: [&str; 2] = ["animal", "meal"];

pub fn read(file: Table<'_>, cover: Cover) -> Result<Forest, Mistake> {
    file.allow(&[&COMMON_KEYS[..], &HEADINGS].concat())?;
    let (kinds, counts) = file::kinds(&file.each("animal", MOST_KINDS, &KIND_KEYS)?, MOST_ANIMALS)?;
    if kinds.len() < 2 {
        return Err(file.wrong("animal", "mistake-one-kind"));
    }
    let mut casts = Vec::new();
    for meal in file.each("meal", MOST_MEALS, &["eater", "food", "becomes"])? {
        let (eater, food) = (meal.kind("eater", &kinds)?, meal.kind("food", &kinds)?);
        let cast = Cast { eater, food, becomes: meal.kind("becomes", &kinds)? };
        if !casts.contains(&cast) {
            casts.push(cast);
        }
    }
    let counts: Vec<_> = counts.into_iter().map(u32::from).collect();
    Ok(Forest::new(cover, kinds, casts, false).starting_with(&counts))
}
