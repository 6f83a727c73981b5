//! The forest as something to tell, to play and to watch.

use super::frontier::{Frontier, solve};
use super::rules::{Forest, Meal, Species};
use super::why;
use crate::puzzle::forests;
use crate::search::Outcome;
use crate::vocabulary::{
    Diagram, Figure, Message, Passage, Replay, Scene, Solver, Tale, TaleOptions, Tellable,
};

/// No display can tell the forests of a level apart when they have more animals than this.
const MOST_ANIMALS_TO_LIST: u32 = 60;

impl Tellable for Forest {
    const MOVES_REPEAT: bool = true;

    fn tale(&self, from: Self, outcome: Outcome<Meal>, options: TaleOptions) -> Tale {
        forests::tell(self, from, outcome, options)
    }

    fn scene(&self, forest: Self) -> Scene {
        forests::scene(self, forest)
    }

    fn move_scene(&self, forest: Self, meal: Meal) -> Scene {
        forests::meal_scene(self, forest, meal)
    }

    fn rules(&self) -> Vec<Passage> {
        forests::rules(self)
    }

    fn emblem(&self, forest: Self) -> Figure {
        forest.survivor().map_or(Figure("tree"), Species::figure)
    }

    fn choice(&self, _: Self, meal: Meal) -> Option<Message> {
        let [eater, food, _] = meal.cast().map(Species::noun);
        Some(Message::new("forest-choice").with("eater", eater).with("food", food))
    }

    fn refusal(&self, meal: Meal, missing: Species) -> Passage {
        forests::refusal(self, meal, missing as usize)
    }

    fn score(&self, meals: usize) -> Message {
        Message::new("forest-score").count((self.total() as usize).saturating_sub(meals))
    }

    fn proof(&self) -> Vec<Passage> {
        why::pages(*self)
    }

    fn solver(&self, from: Self) -> Box<dyn Solver<Meal>> {
        Box::new(Outcome::Solved(solve(from).strategy))
    }

    fn replay(&self) -> Option<Replay> {
        let start = *self;
        let last = level(start, u32::MAX).meals();
        Some(Replay { last, diagram: Box::new(move |meals| diagram(level(start, meals))) })
    }
}

/// The level after so many meals, or the last one.
fn level(start: Forest, meals: u32) -> Frontier {
    let mut level = Frontier::new(start);
    while level.meals() < meals
        && let Some(next) = level.advance()
    {
        level = next;
    }
    level
}

fn diagram(level: Frontier) -> Diagram {
    let corners = Species::ALL.map(|species| level.corner(species));
    let is_small = corners[0].total() <= MOST_ANIMALS_TO_LIST;
    Diagram {
        corners: Species::ALL.map(Species::figure),
        region: corners.map(Forest::counts),
        states: if is_small { level.forests().map(Forest::counts).collect() } else { Vec::new() },
        step: Message::new("forest-step").count(level.meals()),
        reached: level.reached(),
        noun: Message::new("noun-forest"),
    }
}
