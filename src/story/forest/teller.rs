//! The opening and the middle of a forest's tale.

use std::rc::Rc;

use super::life::Life;
use super::scenes::{acted, card, meal_action, still};
use super::story::ForestStory;
use super::wording::{with_goal, with_meal};
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;
use crate::story::cast::members;
use crate::story::dice::Dice;
use crate::story::hero::{self, Hero};
use crate::story::narration::{self, Remarks};
use crate::story::plot::{Episode, Manner};
use crate::story::route::Route;
use crate::story::shape::Shape;
use crate::view::{Action, Block, Figure, Passage, TaleOptions, sentences};
use crate::words::{Arg, Message};

/// A run is acted for this many meals at most, and then the counts race on.
const MOST_MEALS_ACTED: usize = 2;

/// No clearing has room for more.
const MOST_RUNNERS: usize = 12;

/// A tale lists this many of a forest's meals at most. Play lists them all.
const MOST_SPELLS_TOLD: usize = 6;

/// How much a tale says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// It has no plot.
    Plain,
    Full,
    /// It has no turning points, and no list of the meals that the spell allows.
    Brief,
    /// As well as that, each run is one sentence, and at most so many runs are told.
    Runs(usize),
}

pub struct Teller {
    pub route: Rc<Route<ForestStory>>,
    pub remarks: Remarks,
    /// A hero with no life among the meals is a visitor. Only a plain telling may have no hero.
    pub life: Option<Life>,
    pub hero: Option<Hero>,
    /// `None` in a plain telling, and where nobody can devour anybody.
    pub shape: Option<&'static Shape>,
    pub detail: Detail,
    pub dice: Dice,
    pub options: TaleOptions,
}

impl Teller {
    pub fn hero_of_a_plot(&self) -> Option<&Hero> {
        self.hero.as_ref().filter(|_| self.detail != Detail::Plain)
    }

    /// What the hero looks like after so many meals.
    pub fn hero_figure(&self, place: usize) -> Figure {
        match &self.life {
            Some(life) => self.route.puzzle.kinds[life.kind_at(&self.route, place)].figure,
            None => hero::visitor().figure,
        }
    }

    pub fn opening(&self) -> Passage {
        let (forest, from) = (&self.route.puzzle, self.route.state_after(0));
        let dwellers = members(&forest.kinds, &forest.counts(from));
        let (mut passage, mut spell) = (Passage::new(), Vec::new());
        if self.options.played > 0 {
            passage = narration::taken_up(self.options.played);
        } else if let Some(intro) = forest.cover.intro.clone() {
            passage.push(Block::Words(intro));
        } else {
            passage.push(Block::Words(self.dice.draw_anew("forest-once")));
            let key = if dwellers.is_empty() { "forest-empty" } else { "forest-dwellers" };
            let dwellers = self.dice.draw(key).with("herds", Arg::all_of(dwellers));
            passage.push(Block::Words(dwellers.count(from.total())));
            spell = self.spell();
        }
        if !forest.goal.is_empty() {
            spell.push(with_goal(Message::new("meeting-aim"), forest));
        } else if !forest.only_devours() {
            spell.push(Message::new("meeting-aim-most"));
        }
        passage.push(Block::Scene(still(forest, from)));
        let introduction = self.introduction();
        if let Some(hero) = self.hero_of_a_plot() {
            let wish = hero.sentence(self.shape.map_or("plot-forest-idle-wish", |it| it.wish));
            let spell = hero.sighing_over(spell);
            passage.extend(sentences(introduction.into_iter().chain(spell).chain([wish])));
        } else {
            passage.extend(sentences(spell.into_iter().chain(introduction)));
        }
        passage
    }

    fn introduction(&self) -> Option<Message> {
        let hero = self.hero.as_ref()?;
        let Some(life) = &self.life else { return Some(hero.introduced_as_a_visitor()) };
        let kind = self.route.puzzle.kinds[life.first_kind].noun.clone();
        Some(hero.sentence("forest-hero").with("kind", kind))
    }

    /// The sentences that tell what eating does here.
    fn spell(&self) -> Vec<Message> {
        let (forest, meals) = (&self.route.puzzle, self.route.puzzle.moves());
        if let Some(key) = forest.spell {
            return vec![self.dice.draw(key)];
        } else if matches!(self.detail, Detail::Brief | Detail::Runs(_))
            || meals.is_empty() && self.detail == Detail::Full
        {
            return vec![self.dice.draw("plot-forest-spell")];
        }
        let spell = |&meal: &Meal| with_meal(Message::new("forest-rule"), forest, meal);
        let mut spells = Vec::from_iter((!meals.is_empty()).then(|| Message::new("file-spells")));
        spells.extend(meals.iter().take(MOST_SPELLS_TOLD).map(spell));
        spells.extend((meals.len() > MOST_SPELLS_TOLD).then(|| Message::new("file-more-rules")));
        spells
    }

    pub fn episode(&self, episode: Episode, number: usize) -> Passage {
        let (mut passage, actions) = match episode.manner {
            Manner::Told => self.meals(episode, number),
            Manner::Again | Manner::Run => self.repeat(episode, number),
            Manner::Counted => {
                let counted = self.dice.draw_nth("plot-forest-counted", number);
                (
                    sentences([counted.count(episode.length)]),
                    vec![self.rush(episode, episode.end())],
                )
            }
        };
        let [before, after] =
            [episode.start, episode.end()].map(|place| self.route.state_after(place));
        passage.push(Block::Scene(acted(&self.route.puzzle, before, actions, after)));
        passage
    }

    fn meals(&self, episode: Episode, number: usize) -> (Passage, Vec<Action>) {
        let (mut passage, mut actions) = (Passage::new(), Vec::new());
        for (i, meal) in (episode.start..episode.end()).enumerate() {
            let keys = if self.route.moves.len() + self.options.played == 1 {
                ["forest-meal", "forest-meal-hero"]
            } else if meal + 1 == self.route.moves.len() {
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
        let again = if episode.manner == Manner::Run {
            self.dice.draw_nth("plot-forest-run", number).with("meals", self.cycle(episode))
        } else if episode.length == 1 {
            let (forest, meal) = (&self.route.puzzle, self.route.moves[episode.start]);
            let eaters = forest.kinds[forest.rule(meal).eater].noun.clone().count(episode.times);
            with_meal(self.dice.draw_nth("forest-again", number), forest, meal)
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

    /// A phrase for each meal of an episode's cycle. It says what the eater becomes only where that
    /// tells two meals apart.
    fn cycle(&self, episode: Episode) -> Arg {
        let forest = &self.route.puzzle;
        let phrase = |&meal: &Meal| {
            let is_alone = forest.is_the_only_meal_of_its_pair(meal);
            let key = if is_alone { "plot-forest-bite" } else { "plot-forest-bite-becomes" };
            with_meal(Message::new(key), forest, meal)
        };
        Arg::all_of(self.route.moves[episode.start..][..episode.length].iter().map(phrase))
    }

    pub fn is_the_heros(&self, meal: usize) -> bool {
        self.life.as_ref().is_some_and(|life| life.meals.binary_search(&meal).is_ok())
    }

    /// `keys` are for when the eater is just anybody, and for when it is the hero.
    fn about_meal(&self, keys: [&'static str; 2], meal: usize, nth: usize) -> Block {
        let sentence = match self.hero.as_ref().filter(|_| self.is_the_heros(meal)) {
            Some(hero) => hero.named_in(self.dice.draw_nth(keys[1], nth)),
            None => self.dice.draw_nth(keys[0], nth),
        };
        Block::Words(with_meal(sentence, &self.route.puzzle, self.route.moves[meal]))
    }

    fn meal_action(&self, meal: usize) -> Action {
        meal_action(&self.route.puzzle, self.route.moves[meal], self.route.state_after(meal + 1))
    }

    /// The animals that an episode's meals make run past, while the counts change to those after
    /// `place` meals.
    fn rush(&self, episode: Episode, place: usize) -> Action {
        let forest = &self.route.puzzle;
        let cycle = &self.route.moves[episode.start..][..episode.length];
        let made = cycle.iter().flat_map(|&meal| card(forest, meal).becomes);
        let runners = made.take(MOST_RUNNERS).collect();
        Action::Rush { runners, after: forest.counts(self.route.state_after(place)) }
    }
}
