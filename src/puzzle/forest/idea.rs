//! The idea in a best strategy: a meal, a worse one that tempts there, and the reason why.
//!
//! A reason names a kind, and must account for the whole difference between the two meals.
//! `docs/mathematics.md` gives each one's condition.

use std::collections::BTreeSet;

use super::choice::Prospect;
use super::meal::{Meal, MealRule};
use super::rulebook::Forest;
use super::{bounded, targets};
use crate::puzzle::fold::first_cycles;
use crate::puzzle::{Herds, Solution};
use crate::search::Puzzle;

/// It is about two slices of the box's solver.
const MOST_WORK: u64 = 300_000;

/// The places that are looked at where a run begins, and again at the end of the strategy.
const MOST_PLACES: usize = 24;

/// The most particular first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The best meal makes one of the kind, which is needed to use up the kind `other`.
    MakeAnew { other: usize },
    /// The tempting meal takes one of the kind, which is needed for the same.
    SaveForLater { other: usize },
    /// No best ending has any of the kind, or of the kind `other`, and the best meal takes one of each.
    TwoAtOnce { other: usize },
    /// The kind must run out, and those that there are will do to use up the kind `other`. The
    /// tempting meal has been eaten before, and makes one more.
    EnoughAlready { other: usize },
    /// The kind must run out, and every meal that is left takes one. The tempting meal takes none.
    EveryTurn,
    /// No ending at all has any of the kind.
    MustGo,
    /// No best ending has any.
    RunsOut,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::MakeAnew { .. } => "make-anew",
            Self::SaveForLater { .. } => "save-for-later",
            Self::TwoAtOnce { .. } => "two-at-once",
            Self::EnoughAlready { .. } => "enough-already",
            Self::EveryTurn => "every-turn",
            Self::MustGo => "must-go",
            Self::RunsOut => "runs-out",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Idea {
    pub reason: Reason,
    pub kind: usize,
    /// The number of meals that come before the idea's.
    pub place: usize,
    pub tempting: Meal,
    /// The best that can follow the tempting meal.
    pub prospect: Prospect,
}

impl Idea {
    /// The second kind that the reason names, or else its only one.
    pub fn other_kind(self) -> usize {
        match self.reason {
            Reason::MakeAnew { other }
            | Reason::SaveForLater { other }
            | Reason::TwoAtOnce { other }
            | Reason::EnoughAlready { other } => other,
            Reason::EveryTurn | Reason::MustGo | Reason::RunsOut => self.kind,
        }
    }
}

/// The most particular idea, at the first place that has it. A tempting meal that has not been
/// eaten before comes first, since it is easier to follow. The solution must be a best one.
pub fn find(forest: &Forest, from: Herds, solution: &Solution<Meal>) -> Option<Idea> {
    let (meals, mut work) = (&solution.strategy, MOST_WORK);
    let last_places = meals.len().saturating_sub(MOST_PLACES)..meals.len();
    let places: BTreeSet<_> = first_cycles(meals, 1).take(MOST_PLACES).chain(last_places).collect();
    let (mut herds, mut passed, mut ideas) = (from, 0, Vec::new());
    for place in places {
        (herds, passed) = (forest.after(herds, &meals[passed..place]), place);
        let turn = Turn { forest, solution, from, place, herds };
        ideas.extend(forest.moves().iter().filter_map(|&meal| turn.against(meal, &mut work)));
    }
    ideas.into_iter().min_by_key(|idea| (meals[..idea.place].contains(&idea.tempting), idea.reason))
}

/// The meals that some herds allow between other pairs than those of `known`, each with the best that can follow it.
pub fn alternatives(
    forest: &Forest,
    herds: Herds,
    known: [Meal; 2],
) -> impl Iterator<Item = (Meal, Prospect)> {
    let (pairs, mut work) = (known.map(|meal| forest.rule(meal).pair()), MOST_WORK);
    let others =
        forest.moves().iter().filter(move |&&meal| !pairs.contains(&forest.rule(meal).pair()));
    others.filter_map(move |&meal| {
        Some((meal, forest.prospect(forest.apply(herds, meal).ok()?, &mut work)?))
    })
}

/// Whether a meal, and the best that can follow it, cost no more than the meals `best`.
pub fn is_as_good(forest: &Forest, meal: Meal, prospect: Prospect, best: &[Meal]) -> bool {
    let Prospect::Ends { cost, .. } = prospect else { return false };
    forest.cost_of(&[meal]) + cost <= forest.cost_of(best)
}

/// What it costs at the least to be rid of some kinds, by counting them. It is 0 if no meal lowers their number.
fn least_cost_to_use_up(forest: &Forest, herds: Herds, kinds: &[usize]) -> usize {
    let animals: u32 = kinds.iter().map(|&kind| herds.0[kind]).sum();
    let by_one_meal = |&meal: &Meal| {
        let fall: i16 = kinds.iter().map(|&kind| -forest.rule(meal).change(kind)).sum();
        let fall = u32::try_from(fall).ok().filter(|&fall| fall > 0)?;
        Some((animals * forest.cost(meal)).div_ceil(fall) as usize)
    };
    forest.moves().iter().filter_map(by_one_meal).min().unwrap_or(0)
}

/// One place in a strategy.
struct Turn<'a> {
    forest: &'a Forest,
    solution: &'a Solution<Meal>,
    from: Herds,
    place: usize,
    herds: Herds,
}

impl Turn<'_> {
    fn against(&self, tempting: Meal, work: &mut u64) -> Option<Idea> {
        let (forest, place) = (self.forest, self.place);
        let rest = &self.solution.strategy[place..];
        // A tale names a meal by its pair, so another meal of the same pair would sound like the idea.
        if forest.rule(tempting).pair() == forest.rule(rest[0]).pair() || *work == 0 {
            return None;
        }
        let (after, after_the_best) =
            (forest.apply(self.herds, tempting).ok()?, forest.after(self.herds, &rest[..1]));
        let best = forest.cost_of(rest);
        let is_as_good = |prospect| is_as_good(forest, tempting, prospect, rest);
        let prospect = forest.prospect(after, work).filter(|&it| !is_as_good(it))?;
        let mut reasons: Vec<_> = (0..forest.kind_count)
            .filter_map(|kind| Some((self.reason(tempting, kind)?, kind)))
            .collect();
        reasons.extend(self.two_at_once(tempting));
        reasons.sort_unstable();
        let takes_too_long = |kinds: &[usize]| {
            let to_spare = best.checked_sub(forest.cost_of(&[tempting]));
            to_spare.is_some_and(|to_spare| least_cost_to_use_up(forest, after, kinds) > to_spare)
        };
        let (reason, kind) = reasons.into_iter().find(|&(reason, kind)| {
            let mut mended = after;
            mended.0[kind] = after_the_best.0[kind];
            match reason {
                Reason::TwoAtOnce { other } => {
                    takes_too_long(&[kind, other])
                        && !takes_too_long(&[kind])
                        && !takes_too_long(&[other])
                }
                Reason::MustGo | Reason::RunsOut if takes_too_long(&[kind]) => true,
                _ => forest.prospect(mended, work).is_some_and(is_as_good),
            }
        })?;
        let reason = match reason {
            Reason::MustGo | Reason::RunsOut => {
                self.more_particular(tempting, kind).unwrap_or(reason)
            }
            _ => reason,
        };
        Some(Idea { reason, kind, place, tempting, prospect })
    }

    /// What more can be said of a kind that must run out.
    fn more_particular(&self, tempting: Meal, kind: usize) -> Option<Reason> {
        let (earlier, later) = self.solution.strategy.split_at(self.place);
        let later = || later.iter().map(|&meal| self.forest.rule(meal));
        if self.forest.rule(tempting).change(kind) == 0 {
            return later().all(|rule| rule.change(kind) < 0).then_some(Reason::EveryTurn);
        }
        let other = self.used_up_by(kind).filter(|_| earlier.contains(&tempting))?;
        let is_enough = later().all(|rule| {
            rule.change(kind) <= 0 && (rule.change(other) >= 0 || rule.takes(kind) > 0)
        });
        is_enough.then_some(Reason::EnoughAlready { other })
    }

    /// What could truly be said of a kind, if the two meals treat it differently.
    fn reason(&self, tempting: Meal, kind: usize) -> Option<Reason> {
        let (forest, rest) = (self.forest, &self.solution.strategy[self.place..]);
        let [by_the_best, by_the_tempting] =
            [rest[0], tempting].map(|it| forest.rule(it).change(kind).signum());
        match (by_the_best, by_the_tempting) {
            (1, 0) => Some(Reason::MakeAnew { other: self.used_up_by(kind)? }),
            (0 | 1, -1) => Some(Reason::SaveForLater { other: self.used_up_by(kind)? }),
            (-1, 0) | (-1 | 0, 1) if self.is_never_left(kind) => Some(Reason::MustGo),
            (-1, 0) | (-1 | 0, 1) if self.is_in_no_best_ending(kind) => Some(Reason::RunsOut),
            _ => None,
        }
    }

    fn two_at_once(&self, tempting: Meal) -> Option<(Reason, usize)> {
        let best = self.forest.rule(self.solution.strategy[self.place]);
        let change = |rule: MealRule| rule.change(best.eater) + rule.change(best.food);
        let both_run_out =
            [best.eater, best.food].iter().all(|&kind| self.is_in_no_best_ending(kind));
        (best.eater != best.food
            && both_run_out
            && change(best) == -2
            && change(self.forest.rule(tempting)) > -2)
            .then_some((Reason::TwoAtOnce { other: best.food }, best.eater))
    }

    /// Another kind that must run out, and whose count a later meal with this kind lowers.
    fn used_up_by(&self, kind: usize) -> Option<usize> {
        self.solution.strategy[self.place + 1..].iter().find_map(|&meal| {
            let rule = self.forest.rule(meal);
            let other = if rule.eater == kind { rule.food } else { rule.eater };
            (rule.takes(kind) == 1 && rule.change(other) < 0 && self.is_in_no_best_ending(other))
                .then_some(other)
        })
    }

    fn is_in_no_best_ending(&self, kind: usize) -> bool {
        let Solution { endings, may_have_more_endings, .. } = self.solution;
        let is_listed_in_none =
            !endings.is_empty() && endings.iter().all(|ending| ending.0[kind] == 0);
        self.forest.goal.contains(&(kind, 0)) || is_listed_in_none && !may_have_more_endings
    }

    /// Whether every sort of ending that may have the kind is out of reach from the very start.
    fn is_never_left(&self, kind: usize) -> bool {
        let mut targets =
            targets::of(self.forest).into_iter().filter(|target| target[kind] != Some(0));
        targets.all(|target| bounded::floor(self.forest, self.from, target).is_none())
    }
}
