//! The opening and the middle of a forest's tale.

use super::life::Life;
use super::rules::{Forest, Meal};
use super::scenes::{acted, figures, meal_action, still, with_cast};
use crate::puzzle::cast::members;
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration::{self, Remarks};
use crate::puzzle::telling::plot::{Episode, Episodes};
use crate::puzzle::telling::route::Route;
use crate::search::Puzzle;
use crate::vocabulary::{Action, Arg, Block, Message, Passage, TaleOptions};

/// A run is acted for this many meals at most, and then the counts race on.
const MOST_MEALS_ACTED: usize = 2;

/// A tale lists this many of a forest's meals at most. Play lists them all.
const MOST_SPELLS_TOLD: usize = 6;

pub(super) struct Teller {
    pub route: Route<Forest>,
    pub episodes: Episodes,
    pub remarks: Remarks,
    pub life: Option<Life>,
    pub dice: Dice,
    pub options: TaleOptions,
}

impl Teller {
    pub fn with_hero(&self, message: Message) -> Message {
        let kind = self.life.as_ref().map_or(0, |life| life.first_kind);
        let noun = self.route.puzzle.kinds[kind].noun.clone();
        message.with("hero", self.dice.draw_anew("hero").borne_by(noun))
    }

    pub fn opening(&self) -> Passage {
        let (forest, from) = (&self.route.puzzle, self.route.state_after(0));
        let dwellers = members(&forest.kinds, &forest.counts(from));
        let mut passage = Passage::new();
        if self.options.played > 0 {
            passage = narration::taken_up(self.options.played);
        } else if let Some(intro) = forest.cover.intro.clone() {
            passage.push(Block::Words(intro));
        } else {
            passage.push(Block::Words(self.dice.draw_anew("forest-once")));
            let key = if dwellers.is_empty() { "forest-empty" } else { "forest-dwellers" };
            let total: u32 = forest.counts(from).iter().sum();
            let dwellers = self.dice.draw(key).with("herds", Arg::all_of(dwellers));
            passage.push(Block::Words(dwellers.count(total)));
        }
        passage.push(Block::Scene(still(forest, from)));
        if self.options.played == 0 && forest.cover.intro.is_none() {
            passage.extend(self.spell().into_iter().map(Block::Words));
        }
        if let Some(life) = &self.life {
            let kind = forest.kinds[life.first_kind].noun.clone();
            passage.push(Block::Words(
                self.with_hero(self.dice.draw("forest-hero")).with("kind", kind),
            ));
        }
        passage
    }

    /// The sentences that tell what eating does here.
    fn spell(&self) -> Vec<Message> {
        let (forest, meals) = (&self.route.puzzle, self.route.puzzle.moves());
        if forest.is_classic {
            return vec![self.dice.draw("forest-spell")];
        }
        let spell = |&meal: &Meal| with_cast(Message::new("forest-rule"), forest, meal);
        let mut spells = Vec::from_iter((!meals.is_empty()).then(|| Message::new("file-spells")));
        spells.extend(meals.iter().take(MOST_SPELLS_TOLD).map(spell));
        spells.extend((meals.len() > MOST_SPELLS_TOLD).then(|| Message::new("file-more-rules")));
        spells
    }

    pub fn episode(&self, number: usize) -> Passage {
        let episode = self.episodes.get(number);
        let (mut passage, actions) = if episode.is_repeat {
            self.repeat(episode, number)
        } else {
            self.meals(episode, number)
        };
        let [before, after] =
            [episode.start, episode.end()].map(|place| self.route.state_after(place));
        passage.push(Block::Scene(acted(&self.route.puzzle, before, actions, after)));
        passage
    }

    fn meals(&self, episode: Episode, number: usize) -> (Passage, Vec<Action>) {
        let (mut passage, mut actions) = (Passage::new(), Vec::new());
        for (i, meal) in (episode.start..episode.end()).enumerate() {
            let keys = if meal + 1 == self.route.moves.len() {
                ["forest-last-meal", "forest-last-meal-hero"]
            } else if meal + self.options.played == 0 {
                ["forest-first-meal", "forest-first-meal-hero"]
            } else {
                ["forest-meal", "forest-meal-hero"]
            };
            // Each meal takes the next wording. One is skipped every four episodes, so that the
            // same meal of a cycle does not always get the same wording.
            let wording = 2 * number + i + number / 4;
            passage.push(self.about_meal(keys, meal, wording));
            passage.extend(self.remarks.at(meal + 1));
            if i < MOST_MEALS_ACTED {
                actions.push(self.meal_action(meal));
            }
        }
        if episode.length > MOST_MEALS_ACTED {
            actions.push(self.rush(episode, episode.end()));
        }
        (passage, actions)
    }

    fn repeat(&self, episode: Episode, number: usize) -> (Passage, Vec<Action>) {
        let again = if episode.length == 1 {
            let (forest, meal) = (&self.route.puzzle, self.route.moves[episode.start]);
            let eaters = forest.kinds[forest.cast(meal).eater].noun.clone().count(episode.times);
            with_cast(self.dice.draw_nth("forest-again", number), forest, meal)
                .with("eaters", eaters)
        } else {
            self.dice.draw_nth("forest-again-cycle", number).with("length", episode.length)
        };
        let mut passage = vec![Block::Words(again.count(episode.times))];
        let last = self.route.moves.len() - 1;
        for meal in episode.end() - episode.length..episode.end() {
            if meal == last {
                passage.push(self.about_meal(
                    ["forest-last-of-those", "forest-last-of-those-hero"],
                    meal,
                    0,
                ));
            } else if self.is_the_heros(meal) {
                passage.push(self.about_meal(["forest-among-those-hero"; 2], meal, number));
            }
        }
        passage.extend(self.remarks.at(episode.end()));
        let actions = if episode.end() <= last {
            vec![self.rush(episode, episode.end())]
        } else if episode.start == last {
            vec![self.meal_action(last)]
        } else {
            vec![self.rush(episode, last), self.meal_action(last)]
        };
        (passage, actions)
    }

    fn is_the_heros(&self, meal: usize) -> bool {
        self.life.as_ref().is_some_and(|life| life.meals.binary_search(&meal).is_ok())
    }

    /// `keys` are for when the eater is just anybody, and for when it is the hero.
    fn about_meal(&self, keys: [&'static str; 2], meal: usize, nth: usize) -> Block {
        let sentence = if self.is_the_heros(meal) {
            self.with_hero(self.dice.draw_nth(keys[1], nth))
        } else {
            self.dice.draw_nth(keys[0], nth)
        };
        Block::Words(with_cast(sentence, &self.route.puzzle, self.route.moves[meal]))
    }

    fn meal_action(&self, meal: usize) -> Action {
        meal_action(&self.route.puzzle, self.route.moves[meal], self.route.state_after(meal + 1))
    }

    /// The animals that an episode's meals make run past, while the counts change to those after
    /// `place` meals.
    fn rush(&self, episode: Episode, place: usize) -> Action {
        let forest = &self.route.puzzle;
        let cycle = &self.route.moves[episode.start..][..episode.length];
        let runners = cycle.iter().map(|&meal| figures(forest, meal)[2]).collect();
        Action::Rush { runners, after: forest.counts(self.route.state_after(place)) }
    }
}
