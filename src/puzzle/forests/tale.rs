//! The opening and the middle of a food chain's tale.

use super::hero::{self, Life};
use super::scenes::{acted, meal_action, scene, with_cast};
use super::{FoodChain, ending, turning_points};
use crate::puzzle::cast::{Kind, members};
use crate::puzzle::telling::dice::Dice;
use crate::puzzle::telling::narration::{self, Remarks};
use crate::puzzle::telling::plot::{Episode, Episodes, Plot};
use crate::puzzle::telling::route::Route;
use crate::search::Outcome;
use crate::vocabulary::{Action, Arg, Block, Message, Passage, Tale, TaleOptions, Title};

/// A run is acted for this many meals at most, and then the counts race on.
const MOST_MEALS_ACTED: usize = 2;

pub fn tell<F: FoodChain>(
    chain: &F,
    from: F::State,
    outcome: Outcome<F::Move>,
    options: TaleOptions,
) -> Tale {
    let dice = Dice::new(chain.counts(chain.start()), options.telling);
    // Every meal costs an animal, so no food chain is impossible.
    let is_solved = outcome.moves().is_some();
    let meals = if let Outcome::Solved(meals) = outcome { meals } else { Vec::new() };
    let mut plot = Plot::new(&meals, 1);
    let route = Route::new(chain.clone(), from, meals);
    let remarks = turning_points::find(&route, &mut plot, dice);
    let life = hero::find(&route, &plot, dice);
    let episodes = Episodes::new(plot, options.every_move);
    let teller = Teller { kinds: chain.kinds(), route, episodes, remarks, life, dice, options };

    let cast = teller.kinds.iter().take(3).map(|kind| kind.figure).collect();
    Tale {
        beginning: vec![vec![Block::Title(Title { name: chain.title(), cast })], teller.opening()],
        ending: if is_solved { ending::tell(&teller) } else { narration::gave_up() },
        middle_length: teller.episodes.len(),
        middle: Box::new(move |number| teller.episode(number)),
    }
}

pub(super) struct Teller<F: FoodChain> {
    pub kinds: Vec<Kind>,
    pub route: Route<F>,
    episodes: Episodes,
    remarks: Remarks,
    pub life: Option<Life>,
    pub dice: Dice,
    pub options: TaleOptions,
}

impl<F: FoodChain> Teller<F> {
    pub fn with_hero(&self, message: Message) -> Message {
        message.with("hero", self.dice.draw_anew("hero"))
    }

    fn opening(&self) -> Passage {
        let (chain, from) = (&self.route.puzzle, self.route.state_after(0));
        let dwellers = members(&self.kinds, &chain.counts(from));
        let mut passage = Passage::new();
        if self.options.played > 0 {
            passage = narration::taken_up(self.options.played);
        } else if let Some(intro) = chain.intro() {
            passage.push(Block::Words(intro));
        } else {
            passage.push(Block::Words(self.dice.draw_anew("forest-once")));
            let key = if dwellers.is_empty() { "forest-empty" } else { "forest-dwellers" };
            let total: u32 = chain.counts(from).iter().sum();
            let dwellers = self.dice.draw(key).with("herds", Arg::all_of(dwellers));
            passage.push(Block::Words(dwellers.count(total)));
        }
        passage.push(Block::Scene(scene(chain, from)));
        if self.options.played == 0 && chain.intro().is_none() {
            passage.extend(chain.spell(self.dice).into_iter().map(Block::Words));
        }
        if let Some(life) = &self.life {
            let kind = self.kinds[life.first_kind].noun.clone();
            passage.push(Block::Words(
                self.with_hero(self.dice.draw("forest-hero")).with("kind", kind),
            ));
        }
        passage
    }

    fn episode(&self, number: usize) -> Passage {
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
            passage.push(self.about_meal(keys, meal, 2 * number + i + number / 4));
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
            let cast = self.route.puzzle.cast(self.route.moves[episode.start]);
            let eaters = self.kinds[cast.eater].noun.clone().count(episode.times);
            with_cast(self.dice.draw_nth("forest-again", number), &self.kinds, cast)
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
        Block::Words(with_cast(
            sentence,
            &self.kinds,
            self.route.puzzle.cast(self.route.moves[meal]),
        ))
    }

    fn meal_action(&self, meal: usize) -> Action {
        meal_action(&self.route.puzzle, self.route.moves[meal], self.route.state_after(meal + 1))
    }

    /// Those whom an episode makes run by, while the counts race on to a place.
    fn rush(&self, episode: Episode, place: usize) -> Action {
        let chain = &self.route.puzzle;
        let cycle = &self.route.moves[episode.start..][..episode.length];
        let runners =
            cycle.iter().map(|&meal| self.kinds[chain.cast(meal).becomes].figure).collect();
        Action::Rush { runners, after: chain.counts(self.route.state_after(place)) }
    }
}
