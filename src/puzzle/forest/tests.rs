//! The classic forest against the answer table, and against a plain listing.

use std::collections::BTreeSet;

use super::classic::bound::bound;
use super::classic::{Frontier, Species, Trio};
use super::meal::Meal;
use super::solver::ForestSolver;
use super::{Forest, solve};
use crate::puzzle::herds::Herds;
use crate::search::any::Limit;
use crate::search::{Algorithm, Puzzle, Search};
use proptest::prelude::*;

use crate::testing::{replay, rows, seeded};

fn forest([goats, wolves, lions]: [u32; 3]) -> Forest {
    Forest::new(goats, wolves, lions).unwrap()
}

fn small_forests(most: u32) -> impl Iterator<Item = [u32; 3]> {
    (0..=most).flat_map(move |g| (0..=most).flat_map(move |w| (0..=most).map(move |l| [g, w, l])))
}

#[test]
fn the_answer_table_holds() {
    for row in rows(include_str!("../../../tests/answers/forest.tsv")) {
        let start = forest([0, 1, 2].map(|i| row[i].parse().unwrap()));
        let mut solver = start.usual_solver(None);
        let solution = solver.finish();
        let endings: Vec<_> = (solution.endings.iter())
            .map(|&ending| Trio::from(ending).0.map(|count| count.to_string()).join(","))
            .collect();
        let letter = |meal: &Meal| char::from(b'A' + meal.0);
        assert_eq!(endings.join(";"), row[3], "{row:?}");
        assert_eq!(solver.effort().reached.to_string(), row[4], "{row:?}");
        assert_eq!(
            solution.strategy.iter().map(letter).collect::<String>(),
            row[5].replace('-', "")
        );
    }
}

#[test]
fn the_larger_kangaroo_forest_leaves_4023_lions() {
    assert_eq!(solve(forest([2017, 2055, 2006])).endings, [Herds::new(&[0, 0, 4023])]);
}

#[test]
fn reached_is_exact_at_the_limit() {
    // With equal counts no level is clipped, so the levels are the triangular numbers.
    let n = 1_000_001_u64;
    assert_eq!(
        Frontier::new(Trio([Forest::MOST; 3])).last_level().reached(),
        n * (n + 1) * (n + 2) / 6
    );
    assert!(Forest::new(0, Forest::MOST + 1, 0).is_err());
}

/// Lists every level by rules written out anew, and holds the triangle equal to it.
fn matches_the_listed_frontier(start: [u32; 3]) {
    let mut listed = BTreeSet::from([start]);
    let mut level = Frontier::new(Trio(start));
    let mut reached = 0;
    loop {
        reached += listed.len() as u64;
        assert_eq!(level.forests().map(|it| it.0).collect::<BTreeSet<_>>(), listed);
        assert_eq!((level.size(), level.reached()), (listed.len() as u64, reached));
        let is_stable = |&[g, w, l]: &[u32; 3]| g * w + w * l + l * g == 0;
        let stable: BTreeSet<_> = listed.iter().copied().filter(is_stable).collect();
        let Some(next) = level.advance() else {
            let endings = solve(forest(start)).endings;
            assert_eq!(endings.len(), stable.len());
            assert_eq!(
                endings.into_iter().map(|it| Trio::from(it).0).collect::<BTreeSet<_>>(),
                stable
            );
            return assert!(!stable.is_empty());
        };
        assert!(stable.is_empty(), "{start:?} ran past a stable forest");
        level = next;
        listed = (listed.iter())
            .flat_map(|&[g, w, l]| {
                [
                    (g > 0 && w > 0).then(|| [g - 1, w - 1, l + 1]),
                    (w > 0 && l > 0).then(|| [g + 1, w - 1, l - 1]),
                    (g > 0 && l > 0).then(|| [g - 1, w + 1, l - 1]),
                ]
            })
            .flatten()
            .collect();
    }
}

#[test]
fn every_small_forest_matches_the_listed_frontier() {
    small_forests(14).for_each(matches_the_listed_frontier);
}

#[test]
fn every_shortest_search_finds_the_frontiers_strategy() {
    for start in small_forests(8).chain([[17, 55, 6]]).map(forest) {
        let strategy = solve(start.clone()).strategy;
        for &algorithm in Algorithm::ALL {
            let outcome = Search::new(start.clone(), algorithm).finish();
            replay(&start, outcome.moves().unwrap());
            if algorithm.finds_shortest() {
                assert_eq!(outcome.moves().unwrap(), strategy, "{start:?} {algorithm:?}");
            }
        }
    }
}

#[test]
fn the_default_budget_covers_bfs_on_117_155_106() {
    let start = forest([117, 155, 106]);
    let mut search = start.fastest_search(start.start(), Algorithm::Bfs, Limit::Usual);
    assert_eq!(
        search.advance(u64::MAX, None, None).unwrap().moves().unwrap(),
        solve(start).strategy
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn larger_forests_match_the_listed_frontier(start in prop::array::uniform3(0..70_u32)) {
        matches_the_listed_frontier(start);
    }

    #[test]
    fn the_small_state_is_held_to_the_general_rules(start in prop::array::uniform3(0..12_u32)) {
        let forest = forest(start);
        for &algorithm in Algorithm::ALL {
            let mut general = Search::new(forest.clone(), algorithm);
            let mut fast = forest.fastest_search(forest.start(), algorithm, Limit::Usual);
            prop_assert_eq!(fast.advance(u64::MAX, None, None), Some(general.finish()));
            prop_assert_eq!(fast.counters(), general.counters());
        }
    }

    #[test]
    fn the_strategy_meets_the_best_bound(
        start in prop::array::uniform3(prop_oneof![0..4_u32, 0..=Forest::MOST, Just(Forest::MOST)])
    ) {
        let start = forest(start);
        let solution = solve(start.clone());
        prop_assert_eq!(replay(&start, &solution.strategy), solution.endings[0]);
        let limits = Species::ALL.map(|species| bound(start.start().into(), species).map(|bound| bound.most));
        let best = limits.into_iter().flatten().max().unwrap();
        prop_assert_eq!(solution.endings[0].total(), best);
        for (species, limit) in Species::ALL.into_iter().zip(limits) {
            let wins = solution.endings.iter().any(|ending| ending.count(species) == best);
            prop_assert_eq!(wins, limit == Some(best));
        }
    }
}
