//! One animal who lives through a whole strategy, and eats as often as the tale can show.

use super::story::ForestStory;
use crate::search::Puzzle;
use crate::story::dice::Dice;
use crate::story::plot::{Episode, Plot};
use crate::story::route::Route;

#[derive(Clone)]
pub struct Life {
    pub first_kind: usize,
    pub last_kind: usize,
    /// The meals in which the hero is the eater, by their place in the strategy.
    pub meals: Vec<usize>,
    /// How good a tale it makes.
    merit: i64,
}

impl Life {
    /// What the hero is after so many meals.
    pub fn kind_at(&self, route: &Route<ForestStory>, place: usize) -> usize {
        let last_meal = self.meals.iter().rfind(|&&meal| meal < place);
        let changed =
            last_meal.and_then(|&meal| route.puzzle.rule(route.moves[meal]).eater_becomes());
        changed.unwrap_or(self.first_kind)
    }
}

/// Works through the plot, keeping for each kind the best life that has that kind now. There is
/// none if a survivor would have to eat in the middle of a repeat.
pub fn find(route: &Route<ForestStory>, plot: &Plot, dice: Dice) -> Option<Life> {
    let mut lives = Vec::new();
    let kinds = &route.puzzle.kinds;
    for (kind, count) in route.puzzle.counts(route.state_after(0)).into_iter().enumerate() {
        let life = Life { first_kind: kind, last_kind: kind, meals: Vec::new(), merit: 0 };
        lives.extend((count > 0 && kinds[kind].is_alive).then_some(life));
    }
    for &episode in &plot.episodes {
        let last_cycle = episode.end() - episode.length;
        lives.retain(|life| sits_out(route, life.last_kind, episode, last_cycle));
        for meal in last_cycle..episode.end() {
            // A meal within a repeat costs a sentence of its own, unless it is the very last.
            let is_told = !episode.is_folded() || meal + 1 == route.moves.len();
            // A bonus of 0 to 3 for each meal makes different tellings choose different heroes.
            let luck = dice.roll("hero").rotate_right(u32::try_from(meal % 61).unwrap_or(0)) % 4;
            let merit = if is_told { 4 + luck.cast_signed() } else { -10 };
            lives = through_meal(route, lives, meal, merit);
        }
    }
    lives.into_iter().max_by_key(|life| life.merit)
}

/// A life with no meals, for a tale that has no room to tell them. Its kind never runs out.
pub fn without_meals(route: &Route<ForestStory>) -> Option<Life> {
    let (mut herds, forest) = (route.state_after(0), &route.puzzle);
    let mut kinds: Vec<_> = (0..forest.kinds.len()).collect();
    kinds.retain(|&kind| herds.0[kind] > 0 && forest.kinds[kind].is_alive);
    for &meal in &route.moves {
        kinds.retain(|&kind| herds.0[kind] > forest.rule(meal).takes(kind).into());
        herds = forest.apply(herds, meal).ok()?;
    }
    let &kind = kinds.first()?;
    Some(Life { first_kind: kind, last_kind: kind, meals: Vec::new(), merit: 0 })
}

/// Whether one of a kind can stay out of an episode's meals before the place `until`. Counts
/// change steadily from cycle to cycle, so only the first cycle and the last need a look.
fn sits_out(route: &Route<ForestStory>, kind: usize, episode: Episode, until: usize) -> bool {
    let first = episode.start..until.min(episode.start + episode.length);
    let last = until.saturating_sub(episode.length).max(episode.start)..until;
    first.chain(last).all(|meal| can_be_spared(route, kind, meal))
}

/// Whether a kind has one more than the meal takes from it.
fn can_be_spared(route: &Route<ForestStory>, kind: usize, meal: usize) -> bool {
    let rule = route.puzzle.rule(route.moves[meal]);
    route.puzzle.counts(route.state_after(meal))[kind] > rule.takes(kind).into()
}

fn through_meal(
    route: &Route<ForestStory>,
    lives: Vec<Life>,
    meal: usize,
    merit: i64,
) -> Vec<Life> {
    let rule = route.puzzle.rule(route.moves[meal]);
    let mut next = Vec::new();
    for life in lives {
        if let Some(last_kind) = rule.eater_becomes().filter(|_| life.last_kind == rule.eater) {
            let meals = [&life.meals[..], &[meal]].concat();
            next.push(Life { last_kind, meals, merit: life.merit + merit, ..life });
        }
        if can_be_spared(route, life.last_kind, meal) {
            next.push(life);
        }
    }
    next.sort_by_key(|life| (life.last_kind, -life.merit));
    next.dedup_by_key(|life| life.last_kind);
    next
}
