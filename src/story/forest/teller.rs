//! The meals of a forest's tale, one episode at a time.

use std::rc::Rc;

use super::scenes::{acted, card, meal_action, still};
use super::story::ForestStory;
use super::wording::with_meal;
use crate::puzzle::forest::meal::Meal;
use crate::story::dice::Dice;
use crate::story::episodes::{Episode, Manner};
use crate::story::plot::Plot;
use crate::story::route::Route;
use crate::story::script::Script;
use crate::view::{Action, Passage, TaleOptions};
use crate::words::{Arg, Message};

/// No clearing has room for more.
const MOST_RUNNERS: usize = 12;

pub struct Teller {
    pub route: Rc<Route<ForestStory>>,
    /// `None` in a plain telling.
    pub plot: Option<Plot>,
    pub dice: Dice,
    pub options: TaleOptions,
}

impl Teller {
    /// A script that begins after so many meals, and after so many troubles.
    pub fn script_with(&self, place: usize, trouble: usize) -> Script {
        let picture = still(&self.route.puzzle, self.route.state_after(place)).picture;
        let of_the_plot = self.plot.as_ref().map(|plot| plot.scenery(trouble));
        Script::new(picture, of_the_plot.unwrap_or_else(|| self.route.puzzle.scenery()))
    }

    pub fn script(&self, place: usize) -> Script {
        self.script_with(place, self.plot.as_ref().map_or(0, |plot| plot.trouble_at(place)))
    }

    pub fn episode(&self, episode: Episode, number: usize) -> Passage {
        let (forest, first) = (&self.route.puzzle, self.route.moves[episode.start]);
        let [before, after] =
            [episode.start, episode.end()].map(|place| self.route.state_after(place));
        let action = if episode.end() == episode.start + 1 {
            meal_action(forest, first, after)
        } else {
            let cycle = &self.route.moves[episode.start..][..episode.length];
            let made = cycle.iter().flat_map(|&meal| card(forest, meal).becomes);
            Action::Rush { runners: made.take(MOST_RUNNERS).collect(), after: forest.counts(after) }
        };
        let mut script = self.script(episode.start);
        script.show(self.sentence(episode, number), acted(forest, before, vec![action], after));
        script.finish().concat()
    }

    fn sentence(&self, episode: Episode, number: usize) -> Message {
        let (forest, meal) = (&self.route.puzzle, self.route.moves[episode.start]);
        let draw = |key| self.dice.draw_nth(key, number);
        match episode.manner {
            Manner::Told => {
                let is_first = episode.start + self.options.played == 0;
                let key = match (is_first, episode.end() == self.route.moves.len()) {
                    (true, false) => "forest-first-meal",
                    (false, true) => "forest-last-meal",
                    _ => "forest-meal",
                };
                with_meal(draw(key), forest, meal)
            }
            Manner::Again if episode.length == 1 => {
                let eaters = forest.kinds[forest.rule(meal).eater]
                    .counted(u32::try_from(episode.times).unwrap_or(u32::MAX));
                with_meal(draw("forest-again"), forest, meal)
                    .with("eaters", eaters)
                    .count(episode.times)
            }
            Manner::Again => {
                draw("forest-again-cycle").with("length", episode.length).count(episode.times)
            }
            Manner::Run => {
                draw("plot-forest-run").with("meals", self.cycle(episode)).count(episode.times)
            }
            Manner::Counted => draw("plot-forest-counted").count(episode.length),
        }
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
}
