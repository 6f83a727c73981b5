//! Random forests with any `becomes` and any goal, against a plain search.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::answers::say_all;
use super::{PuzzleFile, parse};
use crate::game::Playable;
use crate::levels::random::Random;
use crate::puzzle::Status;
use crate::puzzle::forest::solver::ForestSolver;
use crate::search::any::Limit;
use crate::search::{Algorithm, Outcome, Puzzle};
use crate::story::forest::tests::listener::Listener;
use crate::testing::seeded;
use crate::view::TaleOptions;

#[derive(Clone, Debug)]
pub struct Sample {
    counts: Vec<u32>,
    /// The eater, its food, and what they become if the file says.
    meals: Vec<(usize, usize, Option<Vec<usize>>)>,
    goal: BTreeMap<usize, u32>,
}

pub fn samples() -> impl Strategy<Value = Sample> {
    (2..=4_usize).prop_flat_map(|kinds| {
        let becomes = prop::option::weighted(0.85, prop::collection::vec(0..kinds, 0..=2));
        let goal = prop_oneof![
            Just(BTreeMap::new()),
            prop::collection::btree_map(0..kinds, 0..3_u32, 1..3)
        ];
        let meals = prop::collection::vec((0..kinds, 0..kinds, becomes), 1..6);
        (prop::collection::vec(0..9_u32, kinds), meals, goal)
            .prop_map(|(counts, meals, goal)| Sample { counts, meals, goal })
    })
}

impl Sample {
    /// Unless it is mixed, it has no goal and each meal leaves one animal.
    pub fn random(
        random: &mut Random,
        kinds: RangeInclusive<u32>,
        meals: RangeInclusive<u32>,
        counts: RangeInclusive<u32>,
        is_mixed: bool,
    ) -> Self {
        let kinds = random.within(kinds) as usize;
        let mut sample = Self { counts: Vec::new(), meals: Vec::new(), goal: BTreeMap::new() };
        for _ in 0..kinds {
            let is_scarce = *counts.start() == 0 && random.one_in(3);
            sample.counts.push(random.within(if is_scarce { 0..=2 } else { counts.clone() }));
        }
        for _ in 0..random.within(meals) {
            let left = if is_mixed { [0, 1, 1, 2, 2][random.below(5)] } else { 1 };
            let becomes = (0..left).map(|_| random.below(kinds)).collect();
            sample.meals.push((random.below(kinds), random.below(kinds), Some(becomes)));
        }
        if is_mixed && random.one_in(2) {
            for _ in 0..random.within(1..=3) {
                let count = if random.one_in(3) { random.within(counts.clone()) } else { 0 };
                sample.goal.insert(random.below(kinds), count);
            }
        }
        sample
    }

    pub fn forest(&self) -> crate::story::forest::ForestStory {
        let mut text = String::new();
        for (kind, count) in &self.goal {
            writeln!(text, "goal.k{kind} = {count}").unwrap();
        }
        for (kind, count) in self.counts.iter().enumerate() {
            writeln!(text, "[[animal]]\nname = 'k{kind}'\ncount = {count}").unwrap();
        }
        for (eater, food, becomes) in &self.meals {
            writeln!(text, "[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'").unwrap();
            if let Some(kinds) = becomes {
                let names: Vec<_> = kinds.iter().map(|kind| format!("k{kind}")).collect();
                writeln!(text, "becomes = {names:?}").unwrap();
            }
        }
        let Ok(PuzzleFile::Forest(forest)) = parse(&text) else { panic!("{text}") };
        forest
    }

    fn after_one_meal(&self, counts: &[u32]) -> Vec<Vec<u32>> {
        let after = |(eater, food, becomes): &(usize, usize, Option<Vec<usize>>)| {
            let mut next = counts.to_vec();
            next[*eater] = next[*eater].checked_sub(1)?;
            next[*food] = next[*food].checked_sub(1)?;
            for &kind in becomes.as_deref().unwrap_or(&[*eater]) {
                next[kind] += 1;
            }
            Some(next)
        };
        self.meals.iter().filter_map(after).collect()
    }

    /// The least cost, and each best ending with the fewest meals that lead to it.
    pub fn best(&self) -> Option<(usize, BTreeMap<Vec<u32>, usize>)> {
        let (mut reached, mut level) = (BTreeMap::new(), vec![self.counts.clone()]);
        for meals in 0.. {
            level.retain(|it| {
                !reached.contains_key(it) && reached.insert(it.clone(), meals).is_none()
            });
            level = level.iter().flat_map(|it| self.after_one_meal(it)).collect();
            if level.is_empty() {
                break;
            }
        }
        let cost = |counts: &[u32], meals: usize| {
            if self.goal.is_empty() {
                let lost = self.counts.iter().sum::<u32>() - counts.iter().sum::<u32>();
                self.after_one_meal(counts).is_empty().then_some(lost as usize)
            } else {
                self.goal.iter().all(|(&kind, &count)| counts[kind] == count).then_some(meals)
            }
        };
        let least = reached.iter().filter_map(|(counts, &meals)| cost(counts, meals)).min()?;
        reached.retain(|counts, meals| cost(counts, *meals) == Some(least));
        Some((least, reached))
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_search_ends_and_promises_only_what_is_true(sample in samples(), telling: u64) {
        use Algorithm::{AStar, Bfs, Dfs, Greedy, Iddfs, Ucs};
        let (forest, best) = (sample.forest(), sample.best());
        for algorithm in [Bfs, Dfs, Iddfs, AStar, Ucs, Greedy] {
            let outcome = forest.search(forest.start(), algorithm, Limit::Usual).advance(u64::MAX, None, None).unwrap();
            prop_assert_eq!(outcome == Outcome::Impossible, best.is_none());
            if algorithm.finds_best(forest.has_costs()) {
                prop_assert_eq!(outcome.moves().map(|it| forest.cost_of(it)), best.as_ref().map(|it| it.0));
            }
        }
        let found = forest.frontier(forest.start(), None).finish();
        say_all(&forest, &found, telling, 350);
        let Some((_, endings)) = best else { prop_assert_eq!(found.status, Status::Impossible); return Ok(()); };
        let meals = found.moves().unwrap();
        let end = meals.iter().fold(forest.start(), |it, &meal| forest.apply(it, meal).unwrap());
        prop_assert_eq!((end, meals.len()), (found.endings[0], endings[&forest.counts(end)]));
        let mut listed: Vec<_> = found.endings.iter().map(|&it| forest.counts(it)).collect();
        prop_assert!(!sample.goal.is_empty() || listed.is_sorted());
        listed.sort();
        prop_assert!(listed.iter().eq(endings.keys()));
        let bounded = forest.bounded_solver(None).finish();
        prop_assert!(bounded.may_have_more_endings || bounded.endings.len() == endings.len());
        let mut solver = forest.solver(forest.start());
        let sliced = std::iter::repeat_with(|| solver.advance(12)).flatten().next().unwrap();
        Listener::hear(&forest, sliced, TaleOptions { telling, ..TaleOptions::default() });
    }
}
