//! The rules against the answer tables.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::rulebook::Crossing;
use super::state::Load;
use crate::library::ferry::{FerryError, ferry};
use crate::puzzle::river::{Animals, River, RiverError};
use crate::puzzle::side::Side;
use crate::search::any::Limit;
use crate::search::tests::{ferries, rivers};
use crate::search::{Algorithm, Outcome, Puzzle, Search};
use crate::story::crossing::CrossingStory;
use crate::testing::seeded;

use crate::testing::rows;

fn river(chickens: u32, wolves: u32, seats: u32) -> River {
    River::new(Animals { chickens, wolves }, seats).unwrap()
}

fn names(crossing: &CrossingStory) -> Vec<&str> {
    crossing.kinds.iter().map(|kind| kind.name.as_str()).collect()
}

/// Runs all four searches against one row of a table.
fn check<P: Puzzle + Clone>(puzzle: &P, crossings: &str, referee: impl Fn(&[P::Move])) {
    for &algorithm in Algorithm::ALL {
        match Search::new(puzzle.clone(), algorithm).finish() {
            Outcome::Solved(moves) => {
                referee(&moves);
                let best: usize = crossings.parse().unwrap();
                assert!(moves.len() == best || moves.len() > best && algorithm == Algorithm::Dfs);
            }
            Outcome::Impossible => assert_eq!(crossings, "impossible"),
            Outcome::BudgetReached => panic!("{algorithm:?} ran out of budget"),
        }
    }
}

#[test]
fn the_river_table_holds() {
    for row in rows(include_str!("../../../tests/answers/river.tsv")) {
        let [chickens, wolves, seats] = [0, 1, 2].map(|i| row[i].parse().unwrap());
        let puzzle = crate::library::river::crossing(river(chickens, wolves, seats));
        // The rules are written out anew, so that a fault in `apply` cannot vouch for itself.
        check(&puzzle.crossing, row[3], |loads| {
            let (mut here, mut there) = ((chickens, wolves), (0, 0));
            for Load([taken_chickens, taken_wolves, ..]) in loads {
                let load = (u32::from(*taken_chickens), u32::from(*taken_wolves));
                assert!((1..=seats).contains(&(load.0 + load.1)));
                assert!(load.0 <= here.0 && load.1 <= here.1);
                let behind = (here.0 - load.0, here.1 - load.1);
                (here, there) = ((there.0 + load.0, there.1 + load.1), behind);
                assert!([here, there].iter().all(|&(c, w)| c == 0 || c >= w));
            }
            assert_eq!((there, loads.len() % 2), ((0, 0), 1));
        });
        if let Ok(expanded) = row[4].parse::<u64>() {
            let mut search = Search::new(puzzle.crossing, Algorithm::Bfs);
            search.finish();
            assert_eq!(search.counters().expanded, expanded, "{row:?}");
        }
    }
}

#[test]
fn the_ferry_table_holds() {
    for row in rows(include_str!("../../../tests/answers/ferry.tsv")) {
        let eats: Vec<_> = row[0].split(' ').map(|pair| pair.split_once(':').unwrap()).collect();
        let seats = row[1].parse().unwrap();
        let ferry = ferry(&eats, &[], seats).unwrap();
        check(&ferry.crossing, row[2], |loads: &[Load]| {
            let mut here: BTreeSet<_> = eats.iter().flat_map(|&(a, b)| [a, b]).collect();
            let mut there = BTreeSet::new();
            for &load in loads {
                assert!(load.size() <= seats);
                let aboard = ferry.kinds.iter().zip(load.0).filter(|&(_, count)| count > 0);
                assert!(
                    aboard
                        .map(|(kind, _)| kind.name.as_str())
                        .all(|name| here.remove(name) && there.insert(name))
                );
                assert!(!eats.iter().any(|(a, b)| here.contains(a) && here.contains(b)));
                std::mem::swap(&mut here, &mut there);
            }
            assert!(there.is_empty() && loads.len() % 2 == 1);
        });
        assert!(row[2] != "impossible" || ferry.smallest_boat() > Some(seats));
    }
}

#[test]
fn the_smallest_boat_for_five_who_all_eat_each_other_has_four_seats() {
    let names = ["a", "b", "c", "d", "e"];
    let eats: Vec<_> = (0..5).flat_map(|i| (0..i).map(move |j| (names[i], names[j]))).collect();
    assert_eq!(ferry(&eats, &[], 1).unwrap().smallest_boat(), Some(4));
}

#[test]
fn astar_walks_straight_across_100_and_95() {
    let mut search = Search::new(river(100, 95, 2), Algorithm::AStar);
    search.finish();
    assert_eq!(search.counters().expanded, 387);
}

#[test]
fn two_seats_are_filled_in_the_courses_order() {
    let loads: Vec<_> = river(3, 3, 2).moves().iter().map(|l| (l.chickens, l.wolves)).collect();
    assert_eq!(loads, [(1, 0), (2, 0), (0, 1), (1, 1), (0, 2)]);
}

#[test]
fn bad_rivers_are_refused() {
    let refusal = |chickens, wolves, seats| River::new(Animals { chickens, wolves }, seats).err();
    let eaten = RiverError::Outnumbered(Side::Right, Animals { chickens: 2, wolves: 3 });
    assert_eq!(refusal(2, 3, 2), Some(eaten));
    assert_eq!(refusal(0, 0, 2), Some(RiverError::NoAnimals));
    assert_eq!(refusal(u32::MAX, u32::MAX, 2), Some(RiverError::TooMany));
    assert_eq!([refusal(3, 3, 0), refusal(3, 3, 21)], [Some(RiverError::Seats); 2]);
}

#[test]
fn names_that_look_the_same_are_one_item() {
    for pair in [
        ["ch\u{e8}vre", "CHE\u{300}VRE"],
        ["old goat", "old\u{a0}goat"],
        ["old goat", "\u{feff}old  go\u{200b}at"],
    ] {
        let ferry = ferry(&[], &pair, 1).unwrap();
        assert_eq!(names(&ferry), [pair[0]]);
    }
}

#[test]
fn ferry_names_are_tidied_or_refused() {
    let tidied = ferry(&[("Wolf", " goat "), ("GOAT", "cabbage")], &["wolf"], 1).unwrap();
    assert_eq!(names(&tidied), ["Wolf", "goat", "cabbage"]);
    let refusal = |eats: &[(&str, &str)], items: &[&str]| ferry(eats, items, 1).err().unwrap();
    assert_eq!(refusal(&[("ant", "Ant")], &[]), FerryError::EatsItself("ant".into()));
    assert_eq!(refusal(&[], &["a\x1b[2J"]), FerryError::Name("a\x1b[2J".into()));
    assert_eq!(refusal(&[], &[]), FerryError::Items);
    assert_eq!(
        refusal(&[], &"a b c d e f g h i j k l m".split(' ').collect::<Vec<_>>()),
        FerryError::Items
    );
}

/// Every search in the fast state finds what it finds by the rulebook, with the same work.
fn assert_is_held_to_the_rulebook(crossing: &Crossing) {
    for &algorithm in Algorithm::ALL {
        let mut by_the_book = Search::new(crossing.clone(), algorithm);
        let mut fast = crossing.fastest_search(crossing.start, algorithm, Limit::Usual);
        assert_eq!(fast.advance(u64::MAX, None, None), Some(by_the_book.finish()));
        assert_eq!(fast.counters(), by_the_book.counters());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_rivers_fast_state_is_held_to_the_rulebook(river in rivers()) {
        assert_is_held_to_the_rulebook(&Crossing::of_a_river(river));
    }

    #[test]
    fn the_ferrys_fast_state_is_held_to_the_rulebook(cargo in ferries()) {
        assert_is_held_to_the_rulebook(&cargo.crossing());
    }
}
