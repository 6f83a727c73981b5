//! What would make an impossible crossing possible.

use super::ferry::Ferry;
use super::rulebook::{Crossing, Fast};
use super::state::{Load, State};
use super::terms::Terms;
use crate::puzzle::limits::MOST_SEATS;
use crate::puzzle::solution::SEARCH_BUDGET;
use crate::search::any::Limit;
use crate::search::{Algorithm, Outcome, Puzzle, Search};

/// The moves that each try at a changed puzzle may take, where there is no fast state.
const MOVES_FOR_A_TRY: u64 = 100_000;

/// One change that is enough by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The fewest seats that would do.
    Seats(u32),
    /// The minutes of the quickest way, which is too slow for the deadline.
    Minutes(usize),
    NoWeightLimit,
    EverybodyRows,
    NoRules,
}

/// `None` if no one change is known to help.
pub fn find(crossing: &Crossing) -> Option<Help> {
    if crossing.most_minutes.is_some()
        && let Outcome::Solved(way) = quickest_way(&crossing.without_deadline(), crossing.start)
    {
        return Some(Help::Minutes(crossing.cost_of(&way)));
    } else if let Some(seats) = crossing.smallest_boat() {
        return Some(Help::Seats(seats));
    } else if crossing.fast().is_some() {
        return None;
    }
    let helps = |&help: &Help| matches!(way_with(crossing, help), Outcome::Solved(_));
    [Help::NoWeightLimit, Help::EverybodyRows, Help::NoRules].into_iter().find(helps)
}

/// Whether the rest of the way from a state could be made with more time.
pub fn lacks_only_time(crossing: &Crossing, from: State) -> bool {
    crossing.most_minutes.is_some()
        && matches!(
            quickest_way(&crossing.without_deadline(), State { spent: 0, ..from }),
            Outcome::Solved(_)
        )
}

impl Crossing {
    /// The fewest seats that would do, for when these do not. `None` if no boat is known to.
    pub fn smallest_boat(&self) -> Option<u32> {
        let everyone = self.everyone.iter().map(|&count| u32::from(count)).sum();
        for seats in self.seats + 1..=MOST_SEATS.min(everyone) {
            let outcome = match self.fast() {
                Some(Fast::Ferry(_)) => {
                    any_way(Ferry::new(&Terms { seats, ..(**self).clone() }), Ferry::BUDGET)
                }
                Some(Fast::River(river)) => any_way(river.with_seats(seats), SEARCH_BUDGET),
                None => way_with(self, Help::Seats(seats)),
            };
            match outcome {
                Outcome::Solved(_) => return Some(seats),
                Outcome::Impossible => {}
                Outcome::BudgetReached => return None,
            }
        }
        None
    }
}

fn way_with(terms: &Terms, help: Help) -> Outcome<()> {
    let mut changed = terms.clone();
    match help {
        Help::Seats(seats) => changed.seats = seats,
        Help::Minutes(_) => changed.most_minutes = None,
        Help::NoWeightLimit => changed.most_weight = None,
        Help::EverybodyRows => changed.traits.iter_mut().for_each(|own| own.rows = true),
        Help::NoRules => changed.rules.clear(),
    }
    let changed = Crossing::new(changed);
    match changed.most_minutes {
        Some(_) => quickest_way(&changed, changed.start).map(drop),
        None => any_way(changed, MOVES_FOR_A_TRY),
    }
}

fn quickest_way(crossing: &Crossing, from: State) -> Outcome<Load> {
    let mut search = crossing.fastest_search(from, Algorithm::AStar, Limit::Small(MOVES_FOR_A_TRY));
    search.advance(u64::MAX, None, None).unwrap_or(Outcome::BudgetReached)
}

fn any_way(puzzle: impl Puzzle, budget: u64) -> Outcome<()> {
    Search::new(puzzle, Algorithm::Dfs).with_budget(budget).finish().map(drop)
}
