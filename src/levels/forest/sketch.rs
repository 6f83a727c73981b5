//! A forest that is drawn at random, and its file.

use std::fmt::Write;

use super::ladder::Rung;
use crate::levels::album::Animal;
use crate::levels::brief::Draft;
use crate::levels::random::Random;
use crate::puzzle::forest::meal::{Becomes, MealRule};
use crate::words::Message;

#[derive(Clone)]
pub struct Sketch {
    pub counts: Vec<u32>,
    pub rules: Vec<MealRule>,
}

impl Sketch {
    /// Draws the meals, each between two different kinds. `None` if some kind has
    /// no part in any.
    pub fn draw(rung: &Rung, random: &mut Random) -> Option<Self> {
        let (mut rules, meals) =
            (Vec::<MealRule>::new(), random.within(rung.meals.clone()) as usize);
        while rules.len() < meals {
            let order = random.order(rung.kinds);
            // The kinds are in the order of their size, and the larger eats the smaller.
            let (eater, food) = (order[0].max(order[1]), order[0].min(order[1]));
            let becomes = if rung.may_vanish && random.one_in(5) {
                Becomes::Nobody
            } else {
                Becomes::One(if rung.may_stay && random.one_in(4) { eater } else { order[2] })
            };
            let rule = MealRule { eater, food, becomes };
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        let has_a_part = |kind| rules.iter().any(|it| it.takes(kind) > 0 || it.gives(kind) > 0);
        (0..rung.kinds).all(has_a_part).then(|| Self { counts: vec![0; rung.kinds], rules })
    }

    /// What stays the same whichever way the kinds are ordered.
    pub fn fingerprint(&self) -> Vec<[u32; 6]> {
        let row = |(kind, &count)| {
            let taken = self.rules.iter().map(|rule| u32::from(rule.takes(kind))).sum();
            let made = self.rules.iter().map(|rule| u32::from(rule.gives(kind))).sum();
            [count, taken, made, 0, 0, 0]
        };
        self.counts.iter().enumerate().map(row).collect()
    }

    fn write(&self, cast: &[Animal], file: &mut String) -> std::fmt::Result {
        for (animal, count) in cast.iter().zip(&self.counts) {
            writeln!(file, "\n[[animal]]\nname = {:?}\ncount = {count}", animal.name)?;
        }
        for meal in &self.rules {
            let [eater, food] = [meal.eater, meal.food].map(|it| cast[it].name);
            writeln!(file, "\n[[meal]]\neater = {eater:?}\nfood = {food:?}")?;
            match meal.eater_becomes() {
                Some(kind) if kind == meal.eater => {}
                Some(kind) => writeln!(file, "becomes = {:?}", cast[kind].name)?,
                None => writeln!(file, "becomes = []")?,
            }
        }
        Ok(())
    }
}

impl Draft for Sketch {
    fn kinds(&self) -> usize {
        self.counts.len()
    }

    fn title(&self) -> Message {
        Message::new("level-forest")
    }

    fn file(&self, mut cast: Vec<Animal>) -> String {
        cast.sort_by_key(|animal| animal.size);
        let mut file = String::new();
        // Writing to a string cannot fail.
        self.write(&cast, &mut file).ok();
        file
    }
}
