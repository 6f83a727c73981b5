//! Finds a strategy's temptation and its idea.

use super::story::ForestStory;
use crate::puzzle::Herds;
use crate::puzzle::forest::choice::Prospect;
use crate::puzzle::forest::meal::Meal;
use crate::search::Puzzle;
use crate::story::plot::Plot;
use crate::story::route::Route;

/// The work that may go on a temptation near the start, and again on one near the end. Each is
/// about one slice of the box's solver.
const MOST_WORK: u64 = 150_000;

/// The places that are looked at near the start, and again near the end.
const MOST_PLACES: usize = 12;

/// A new animal counts as needed if it is eaten within so many meals.
const MEALS_LOOKED_AHEAD: usize = 12;

pub struct Insight {
    pub temptation: Option<Temptation>,
    /// The place before the idea's meal. It is never before the temptation's.
    pub place: usize,
    pub idea: Idea,
}

/// A meal that could be eaten at a place, after which the best can no longer be reached.
pub struct Temptation {
    pub place: usize,
    pub meal: Meal,
    pub prospect: Prospect,
}

#[derive(Clone, Copy)]
pub enum Idea {
    /// The meal makes the kind `made`, of which there is none, because `hungry` must eat it.
    Anew { hungry: usize, made: usize },
    /// The meal is the one to eat in the temptation's place.
    Better,
    /// There is nothing to outwit, and the meal is only the first.
    First,
}

/// The route has one meal at least.
pub fn find(route: &Route<ForestStory>) -> Insight {
    // A meal that a run repeats is told the first time, so only told meals need a look.
    let places: Vec<_> = Plot::new(&route.moves, 1).told_places().collect();
    let early = places.iter().copied().take(MOST_PLACES);
    let late = (route.moves.len().saturating_sub(MOST_PLACES)..route.moves.len()).rev();
    let temptation = first_temptation(route, early).or_else(|| first_temptation(route, late));
    let from = temptation.as_ref().map_or(0, |temptation| temptation.place);
    let mut later = places.into_iter().filter(|&place| place >= from);
    let (place, idea) = match later.find_map(|place| Some((place, made_anew(route, place)?))) {
        Some(found) => found,
        None if temptation.is_some() => (from, Idea::Better),
        None => (0, Idea::First),
    };
    Insight { temptation, place, idea }
}

fn first_temptation(
    route: &Route<ForestStory>,
    places: impl Iterator<Item = usize>,
) -> Option<Temptation> {
    let (forest, mut work) = (&route.puzzle, MOST_WORK);
    for place in places {
        let (herds, eaten) = (route.state_after(place), route.moves[place]);
        // A tale names a meal by its pair, so another meal of the same pair would sound like the idea.
        let differs = |&&meal: &&Meal| forest.rule(meal).pair() != forest.rule(eaten).pair();
        let mut others: Vec<_> = forest.moves().iter().filter(differs).collect();
        // A rival for the same food makes the clearest temptation.
        others.sort_by_key(|&&meal| forest.rule(meal).food != forest.rule(eaten).food);
        for &meal in others {
            let Ok(after) = forest.apply(herds, meal) else { continue };
            if work == 0 {
                return None;
            }
            let prospect = forest.prospect(after, &mut work)?;
            let rest = forest.cost_of(&route.moves[place..]);
            if !matches!(prospect, Prospect::Ends { cost, .. } if forest.cost_of(&[meal]) + cost <= rest)
            {
                return Some(Temptation { place, meal, prospect });
            }
        }
    }
    None
}

fn made_anew(route: &Route<ForestStory>, place: usize) -> Option<Idea> {
    let (forest, Herds(counts)) = (&route.puzzle, route.state_after(place));
    let made = forest.rule(route.moves[place]).eater_becomes().filter(|_| forest.only_devours())?;
    let next = route.moves[place + 1..].iter().take(MEALS_LOOKED_AHEAD);
    let hungry = next.map(|&meal| forest.rule(meal)).find(|rule| rule.food == made)?.eater;
    (counts[made] == 0 && counts[hungry] > 0).then_some(Idea::Anew { hungry, made })
}
