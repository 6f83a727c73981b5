//! The facts of a strategy that are worth stopping for.

use super::story::ForestStory;
use crate::search::Puzzle;
use crate::story::dice::Dice;
use crate::story::narration::Remarks;
use crate::story::plot::Plot;
use crate::story::route::Route;
use crate::words::Message;

/// These two keep a tale short.
const MOST_REMARKS: usize = 3;
const MOST_EPISODES_TO_CUT: usize = 4;

/// Half of fewer animals than this is no news.
const FEWEST_TO_HALVE: u32 = 6;

/// Finds the turning points, the most telling first, and cuts the plot's repeats at them. If the
/// idea makes a kind anew at some place, it says itself that the kind was gone and is back.
pub fn find(
    route: &Route<ForestStory>,
    plot: &mut Plot,
    made_anew: Option<usize>,
    dice: Dice,
) -> Remarks {
    let finder = Finder { route, plot, dice };
    let mut found = finder.vanishing_and_return();
    found.retain(|&(place, _)| made_anew.is_none_or(|idea| place != idea && place != idea + 1));
    let mut others = [finder.overtaking(), finder.half_eaten()];
    // A long tale has room for only one cut, so tellings differ in which it is.
    others.rotate_left(usize::from(dice.roll("turning points") % 2 == 1));
    found.extend(others.into_iter().flatten().chain(finder.halved_kind()));

    let mut remarks = Remarks::default();
    for (place, remark) in found {
        // The last meal is a turning point by itself.
        let is_last = place == route.moves.len();
        let is_too_long =
            plot.is_inside_repeat(place) && plot.episodes.len() > MOST_EPISODES_TO_CUT;
        if !is_last && !is_too_long && remarks.len() < MOST_REMARKS {
            plot.cut(place);
            remarks.add(place, remark);
        }
    }
    if plot.episodes.len() <= MOST_EPISODES_TO_CUT {
        plot.tell_last_cycle();
    }
    remarks
}

/// A place in the strategy, and what can be said there.
type Found = (usize, Message);

struct Finder<'a> {
    route: &'a Route<ForestStory>,
    plot: &'a Plot,
    dice: Dice,
}

impl Finder<'_> {
    fn counts(&self, place: usize) -> Vec<u32> {
        self.route.puzzle.counts(self.route.state_after(place))
    }

    /// The first place after `from` where a fact holds that does not hold at `from`.
    fn change(&self, from: usize, holds: impl Fn(&[u32]) -> bool) -> Option<usize> {
        let holds_at = |place| holds(&self.counts(place));
        if holds_at(from) { None } else { self.plot.first_place(from, holds_at) }
    }

    fn about(&self, key: &'static str, kind: usize) -> Message {
        self.dice.draw(key).with("kind", self.route.puzzle.kinds[kind].noun.clone())
    }

    /// The first kind to vanish, and its coming back.
    fn vanishing_and_return(&self) -> Vec<Found> {
        let gone = |kind: usize| Some((self.change(0, |counts| counts[kind] == 0)?, kind));
        let Some((place, kind)) = (0..self.counts(0).len()).filter_map(gone).min() else {
            return Vec::new();
        };
        let mut found = vec![(place, self.about("forest-gone", kind))];
        let back = self.change(place, |counts| counts[kind] > 0);
        if let Some(place) = back.filter(|&place| self.counts(place)[kind] == 1) {
            found.push((place, self.about("forest-back", kind)));
        }
        found
    }

    /// The kind that ends as the largest passes the largest of the others.
    fn overtaking(&self) -> Option<Found> {
        let (start, end) = (self.counts(0), self.counts(self.route.moves.len()));
        let winner = (0..end.len()).max_by_key(|&kind| end[kind])?;
        let rival =
            (0..start.len()).filter(|&kind| kind != winner).max_by_key(|&kind| start[kind])?;
        let place = self.change(0, |counts| counts[winner] > counts[rival])?;
        let other = self.route.puzzle.kinds[rival].noun.clone();
        (self.counts(place)[rival] > 0)
            .then(|| (place, self.about("forest-overtake", winner).with("other", other)))
    }

    fn half_eaten(&self) -> Option<Found> {
        let forest = &self.route.puzzle;
        let total: u32 = forest.counts(forest.start()).iter().sum();
        let place = self.change(0, |counts| 2 * counts.iter().sum::<u32>() <= total)?;
        let is_half = 2 * self.counts(place).iter().sum::<u32>() == total;
        (total >= FEWEST_TO_HALVE && is_half).then(|| (place, self.dice.draw("forest-half")))
    }

    /// The first meal's food is down to half of what there was.
    fn halved_kind(&self) -> Option<Found> {
        let forest = &self.route.puzzle;
        let kind = forest.rule(*self.route.moves.first()?).food;
        let all = forest.counts(forest.start())[kind];
        let place = self.change(0, |counts| 2 * counts[kind] <= all)?;
        let is_half = 2 * self.counts(place)[kind] == all;
        (all >= FEWEST_TO_HALVE && is_half).then(|| (place, self.about("forest-halved", kind)))
    }
}
