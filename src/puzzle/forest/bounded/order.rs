//! Puts meals into an order in which each is possible, as a few long runs and repeated cycles.
//!
//! It always takes the cycle that gets furthest and leaves no meal stranded. If that ends in a dead
//! end after all, it goes back and tries each single meal, so with enough work it misses no order.

use rustc_hash::FxHashSet;

use super::scarcity::{self, Step, in_use, members};
use crate::puzzle::fold::LONGEST_CYCLE;
use crate::puzzle::forest::meal::Meal;
use crate::puzzle::herds::MOST_KINDS;

/// Longer cycles are tried only while there are fewer than this to choose from.
const MOST_CYCLES: usize = 2_000;

/// A cycle is good enough if it does one in so many of the meals that are left.
const GOOD_SHARE: i64 = 4;

/// A run may stop so many cycles early, to leave some animals for the other meals.
const MOST_SPARED: i64 = 3;

/// What it costs to weigh a cycle, to look for a shortage and to take a step, in rows of the frontier.
const WORK_OF_A_CYCLE: u64 = 8;
const WORK_OF_A_CHECK: u64 = 50;
const WORK_OF_A_STEP: u64 = 100;

/// Of one attempt at an order.
const MOST_WORK: u64 = 300_000;

type Counts = [i64; MOST_KINDS];

#[derive(Clone)]
pub struct Run {
    cycle: Vec<usize>,
    times: i64,
}

pub fn unfold(runs: &[Run]) -> Vec<Meal> {
    let mut meals = Vec::new();
    for run in runs {
        for _ in 0..run.times {
            meals.extend(run.cycle.iter().filter_map(|&meal| meal.try_into().ok()).map(Meal));
        }
    }
    meals
}

pub enum Failure {
    NoOrder,
    GaveUp,
}

/// A place in the search for an order.
#[derive(Clone)]
struct Place {
    counts: Counts,
    /// How often each meal must still happen.
    owed: Vec<i64>,
}

/// The meals, and the same undone.
pub struct Steps {
    pub forward: Vec<Step>,
    pub backward: Vec<Step>,
}

/// Works forward from the start. If that is given up, it works backward from the ending, since the
/// last few meals can be as delicate as the first. The work that it takes is added to `work`.
pub fn find(
    steps: &Steps,
    [start, ending]: [Counts; 2],
    times: &[i64],
    work: &mut u64,
) -> Result<Vec<Run>, Failure> {
    let mut attempt = |steps, undone, from, ending| {
        let mut arranger =
            Arranger { steps, undone, ending, dead_ends: FxHashSet::default(), work: 0 };
        let order = arranger.arrange(from, times);
        *work += arranger.work;
        order
    };
    match attempt(&steps.forward, &steps.backward, start, ending) {
        Err(Failure::GaveUp) => {}
        settled => return settled,
    }
    let mut runs = attempt(&steps.backward, &steps.forward, ending, start)?;
    runs.reverse();
    for run in &mut runs {
        run.cycle.reverse();
    }
    Ok(runs)
}

struct Arranger<'a> {
    steps: &'a [Step],
    undone: &'a [Step],
    ending: Counts,
    /// What was owed at each dead end.
    dead_ends: FxHashSet<Vec<i64>>,
    work: u64,
}

impl Arranger<'_> {
    fn arrange(&mut self, from: Counts, times: &[i64]) -> Result<Vec<Run>, Failure> {
        let mut place = Place { counts: from, owed: times.into() };
        // Each run so far, with the place before it and the first single meal not yet tried there.
        let mut path: Vec<(Run, Place, usize)> = Vec::new();
        let mut untried = None;
        while in_use(&place.owed) != 0 {
            self.work += WORK_OF_A_STEP;
            if self.work > MOST_WORK {
                return Err(Failure::GaveUp);
            }
            let best = if untried.is_none() { self.best_run(&place) } else { None };
            let next =
                best.map(|run| (run, 0)).or_else(|| self.single(&place, untried.unwrap_or(0)));
            if let Some((run, first_untried)) = next {
                let after = self.after(&place, &run);
                path.push((run, std::mem::replace(&mut place, after), first_untried));
                untried = None;
            } else {
                let (_, before, first_untried) = path.pop().ok_or(Failure::NoOrder)?;
                self.dead_ends.insert(std::mem::replace(&mut place, before).owed);
                untried = Some(first_untried);
            }
        }
        Ok(path.into_iter().map(|(run, ..)| run).collect())
    }

    /// One meal from `first` on, and the meal to try after it.
    fn single(&mut self, place: &Place, first: usize) -> Option<(Run, usize)> {
        for meal in members(in_use(&place.owed)).filter(|&meal| meal >= first) {
            let run = Run { cycle: vec![meal], times: 1 };
            if self.after_meal(place.counts, meal).is_some()
                && self.is_hopeful(&self.after(place, &run))
            {
                return Some((run, meal + 1));
            }
        }
        None
    }

    /// Tries the cycles from the shortest up, each as its meals in ascending order.
    fn best_run(&mut self, place: &Place) -> Option<Run> {
        // A cycle takes a phrase for each meal to tell, and about two for the rest of its sentence.
        let merit = |length: usize, times: i64| {
            let length = i64::try_from(length).unwrap_or(1);
            length * times * 1000 / (length + 2)
        };
        let (mut best, mut best_merit) = (None, merit(1, 1));
        let (mut cycles, owed) = (vec![Vec::new()], place.owed.iter().sum::<i64>());
        for length in 1..=LONGEST_CYCLE {
            cycles = longer(&cycles, &place.owed);
            for meals in &cycles {
                self.work += WORK_OF_A_CYCLE;
                let most = self.most_times(place, meals);
                if most > 1
                    && merit(length, most) > best_merit
                    && let Some(run) = self.longest_run(place, meals, most)
                    && merit(length, run.times) > best_merit
                {
                    best_merit = merit(length, run.times);
                    best = Some(run);
                }
            }
            if best_merit * GOOD_SHARE >= merit(1, owed) || cycles.len() > MOST_CYCLES {
                break;
            }
        }
        best
    }

    /// How often some meals can all happen, if their order is left aside.
    fn most_times(&self, place: &Place, meals: &[usize]) -> i64 {
        let (mut most, mut loss) = (i64::MAX, [0; MOST_KINDS]);
        for same in meals.chunk_by(|one, other| one == other) {
            let (step, each) = (self.steps[same[0]], i64::try_from(same.len()).unwrap_or(1));
            most = most.min(place.owed[same[0]] / each);
            for (kind, loss) in loss.iter_mut().enumerate() {
                *loss += each * (i64::from(step.takes[kind]) - i64::from(step.gives[kind]));
            }
        }
        let falling = place.counts.iter().zip(loss).filter(|&(_, loss)| loss > 0);
        falling.map(|(count, loss)| count / loss).fold(most, i64::min)
    }

    /// Counts change steadily over a run, so an order that suits its first and last cycles suits all.
    fn longest_run(&mut self, place: &Place, meals: &[usize], most: i64) -> Option<Run> {
        for times in ((most - MOST_SPARED).max(2)..=most).rev() {
            let last = self.after(place, &Run { cycle: meals.into(), times: times - 1 }).counts;
            let mut counts = std::array::from_fn(|kind| place.counts[kind].min(last[kind]));
            let (mut cycle, mut left) = (Vec::new(), meals.to_vec());
            while let Some((i, after)) = left
                .iter()
                .enumerate()
                .find_map(|(i, &meal)| Some((i, self.after_meal(counts, meal)?)))
            {
                cycle.push(left.remove(i));
                counts = after;
            }
            self.work += WORK_OF_A_CYCLE;
            let run = Run { cycle, times };
            if left.is_empty() && self.is_hopeful(&self.after(place, &run)) {
                return Some(run);
            }
        }
        None
    }

    fn is_hopeful(&mut self, place: &Place) -> bool {
        self.work += WORK_OF_A_CHECK;
        let meals = in_use(&place.owed);
        !self.dead_ends.contains(&place.owed)
            && scarcity::find(self.steps, &place.counts, meals).is_none()
            && scarcity::find(self.undone, &self.ending, meals).is_none()
    }

    fn after_meal(&self, mut counts: Counts, meal: usize) -> Option<Counts> {
        let Step { takes, gives } = self.steps[meal];
        for (kind, count) in counts.iter_mut().enumerate() {
            if *count < takes[kind].into() {
                return None;
            }
            *count += i64::from(gives[kind]) - i64::from(takes[kind]);
        }
        Some(counts)
    }

    fn after(&self, place: &Place, run: &Run) -> Place {
        let mut after = place.clone();
        for &meal in &run.cycle {
            let Step { takes, gives } = self.steps[meal];
            after.owed[meal] -= run.times;
            for (kind, count) in after.counts.iter_mut().enumerate() {
                *count += run.times * (i64::from(gives[kind]) - i64::from(takes[kind]));
            }
        }
        after
    }
}

/// Each cycle with one more meal, if that is owed often enough for the cycle to happen twice.
fn longer(cycles: &[Vec<usize>], owed: &[i64]) -> Vec<Vec<usize>> {
    let mut longer = Vec::new();
    for cycle in cycles {
        for (meal, &owed) in owed.iter().enumerate().skip(cycle.last().copied().unwrap_or(0)) {
            let already = cycle.iter().filter(|&&other| other == meal).count();
            if usize::try_from(owed / 2).is_ok_and(|most| already < most) {
                longer.push([cycle, &[meal][..]].concat());
            }
        }
    }
    longer
}
