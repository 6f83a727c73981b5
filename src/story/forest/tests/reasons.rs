//! Each reason's condition, replayed with a plain search.

use pathfinding::prelude::bfs_reach;

use crate::puzzle::Herds;
use crate::puzzle::forest::Forest;
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;

/// Every ending is listed only in a forest with no more animals than this.
const MOST_ANIMALS_SEARCHED: u32 = 40;

/// The number of meals in a best strategy, and every best ending, by the frontier.
pub fn best_endings(forest: &Forest, from: Herds) -> Option<(usize, Vec<Herds>)> {
    let found = forest.frontier(from, None).finish();
    Some((found.moves()?.len(), found.endings))
}

/// What an idea says of one or two kinds, where a meal tempts and the best meals are `rest`.
pub struct Claim<'a> {
    pub forest: &'a Forest,
    pub now: Herds,
    pub rest: &'a [Meal],
    pub tempting: Meal,
    pub kind: usize,
    pub other: usize,
}

impl Claim<'_> {
    pub fn assert_holds(&self, reason: &str) {
        let Self { forest, kind, other, .. } = *self;
        let [best, tempting] = [self.rest[0], self.tempting].map(|meal| forest.rule(meal));
        let runs_out = |kind: usize| {
            best_endings(forest, forest.start()).unwrap().1.iter().all(|ending| ending.0[kind] == 0)
        };
        assert_ne!(best.pair(), tempting.pair());
        match reason {
            "make-anew" | "save-for-later" => {
                let uses_up = |&meal: &Meal| {
                    forest.rule(meal).takes(kind) > 0 && forest.rule(meal).change(other) < 0
                };
                assert!(runs_out(other) && self.rest[1..].iter().any(uses_up));
                assert!(best.change(kind) >= 0 && best.change(kind) > tempting.change(kind));
                assert_eq!(reason == "save-for-later", tempting.change(kind) < 0);
                assert!(self.is_all_that_the_temptation_lacks(kind));
            }
            "two-at-once" => {
                assert!(runs_out(kind) && runs_out(other) && kind != other);
                assert_eq!(best.change(kind) + best.change(other), -2);
                assert!(tempting.change(kind) + tempting.change(other) > -2);
            }
            _ => {
                assert!(
                    runs_out(kind)
                        && tempting.change(kind) >= 0
                        && best.change(kind) < tempting.change(kind)
                );
                let mut rest = self.rest.iter().map(|&meal| forest.rule(meal));
                assert!(match reason {
                    "must-go" => !self.is_ever_left(kind),
                    "every-turn" =>
                        tempting.change(kind) == 0 && rest.all(|rule| rule.change(kind) < 0),
                    "enough-already" =>
                        runs_out(other)
                            && tempting.change(kind) > 0
                            && rest.all(|rule| rule.change(kind) <= 0
                                && (rule.change(other) >= 0 || rule.takes(kind) > 0)),
                    _ => reason == "runs-out",
                });
                assert!(
                    self.is_all_that_the_temptation_lacks(kind) || self.takes_too_many_meals(kind)
                );
            }
        }
    }

    /// With the count of a kind as the best meal leaves it, the tempting meal would do as well.
    fn is_all_that_the_temptation_lacks(&self, kind: usize) -> bool {
        let forest = self.forest;
        let mut mended = forest.after(self.now, &[self.tempting]);
        mended.0[kind] = forest.after(self.now, &self.rest[..1]).0[kind];
        let cost =
            forest.frontier(mended, None).finish().moves().map(|meals| forest.cost_of(meals));
        cost.is_some_and(|cost| {
            forest.cost_of(&[self.tempting]) + cost <= forest.cost_of(self.rest)
        })
    }

    /// After the tempting meal, no meal could use a kind up in time, even if it were always at hand.
    fn takes_too_many_meals(&self, kind: usize) -> bool {
        let forest = self.forest;
        let count = forest.after(self.now, &[self.tempting]).0[kind] as usize;
        let to_spare = forest.cost_of(self.rest).saturating_sub(forest.cost_of(&[self.tempting]));
        forest.moves().iter().all(|&meal| {
            let fall = usize::try_from(-forest.rule(meal).change(kind)).unwrap_or(0);
            fall == 0 || count * forest.cost_of(&[meal]) > to_spare * fall
        })
    }

    fn is_ever_left(&self, kind: usize) -> bool {
        let forest = self.forest;
        let successors = |&herds: &Herds| {
            forest.moves().iter().filter_map(move |&meal| forest.apply(herds, meal).ok())
        };
        forest.start().total() <= MOST_ANIMALS_SEARCHED
            && bfs_reach(forest.start(), successors)
                .any(|herds| forest.is_goal(herds) && herds.0[kind] > 0)
    }
}
