//! The tales of the magic forest, as a [`Listener`] hears them.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::listener::Listener;
use crate::game::Playable;
use crate::levels::album::ALBUM;
use crate::levels::{Inventor, Level};
use crate::library::PuzzleFile;
use crate::library::forest::forest;
use crate::library::parse::parse;
use crate::search::any::Limit;
use crate::search::{Algorithm, Puzzle};
use crate::testing::seeded;
use crate::view::{TaleOptions, Verdict};

fn hear_best(counts: [u32; 3], options: TaleOptions) -> Listener {
    let forest = forest(counts);
    Listener::hear(&forest, forest.solver(forest.start()).advance(1).unwrap(), options)
}

#[test]
fn the_tale_of_every_small_forest_is_true_and_whole() {
    for n in 0..9 * 9 * 9 {
        for every_move in [false, true] {
            let options = TaleOptions { every_move, telling: n.into(), ..TaleOptions::default() };
            hear_best([n / 81, n / 9 % 9, n % 9], options);
        }
    }
}

#[test]
fn a_strategy_of_one_long_run_has_a_plot_too() {
    let heard = hear_best([100; 3], TaleOptions::default());
    assert!(
        ["-wish", "-far", "-near", "-answer"]
            .iter()
            .all(|part| heard.keys.iter().any(|key| key.ends_with(part)))
    );
}

#[test]
fn the_lion_is_tempted_but_the_wolves_must_go() {
    for telling in 0..8 {
        let heard = hear_best([17, 55, 6], TaleOptions { telling, ..TaleOptions::default() });
        assert_eq!((heard.price, heard.reason), (Some(21), Some("must-go")));
    }
}

#[test]
fn a_forest_with_no_choice_has_no_idea() {
    assert_eq!(hear_best([4, 4, 0], TaleOptions::default()).reason, None);
}

#[test]
fn the_tale_of_every_level_is_true_and_so_is_its_reason() {
    let mut reasons = BTreeSet::new();
    for (number, seed) in (1..=20).flat_map(|number| (0..4).map(move |seed| (number, seed))) {
        let level = Level { kind: "forest".into(), number, seed, album: ALBUM.len() };
        let text = Inventor::new(&level).unwrap().finish().file;
        let Ok(PuzzleFile::Forest(forest)) = parse(&text, "", None) else { panic!("{text}") };
        let solution = forest.solver(forest.start()).advance(u64::MAX).unwrap();
        reasons.extend(Listener::hear(&forest, solution, TaleOptions::default()).reason);
    }
    assert_eq!(
        Vec::from_iter(reasons),
        ["enough-already", "every-turn", "must-go", "runs-out", "two-at-once"]
    );
}

#[test]
fn a_kind_is_made_anew_or_saved_for_the_meal_that_needs_it() {
    for (reason, counts, meals) in [
        ("make-anew", [1, 0, 1, 1, 1], &[[0, 1, 3], [0, 2, 0], [4, 0, 2], [3, 2, 1]][..]),
        (
            "save-for-later",
            [1, 1, 1, 0, 1],
            &[[4, 1, 4], [4, 2, 1], [1, 0, 4], [1, 4, 1], [2, 0, 2]],
        ),
    ] {
        let animal =
            |kind: usize| format!("[[animal]]\nname = 'k{kind}'\ncount = {}\n", counts[kind]);
        let meal = |&[eater, food, becomes]: &[u32; 3]| {
            format!("[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'\nbecomes = 'k{becomes}'\n")
        };
        let text: String = (0..5).map(animal).chain(meals.iter().map(meal)).collect();
        let Ok(PuzzleFile::Forest(forest)) = parse(&text, "", None) else { panic!("{text}") };
        let solution = forest.solver(forest.start()).advance(u64::MAX).unwrap();
        assert_eq!(Listener::hear(&forest, solution, TaleOptions::default()).reason, Some(reason));
    }
}

#[test]
fn a_temptation_that_is_slow_to_price_is_given_up_and_the_tale_is_still_true() {
    let ring = |count: u32| {
        let animal = |kind| format!("[[animal]]\nname = 'k{kind}'\ncount = {}\n", count + kind);
        let meal = |kind: u32| {
            let [food, becomes] = [1, 3].map(|on| (kind + on) % 6);
            format!("[[meal]]\neater = 'k{kind}'\nfood = 'k{food}'\nbecomes = 'k{becomes}'\n")
        };
        let text: String = (0..6).map(animal).chain((0..6).map(meal)).collect();
        let Ok(PuzzleFile::Forest(forest)) = parse(&text, "ring", None) else { panic!() };
        forest
    };
    let forest = ring(10);
    let mut work = 1000;
    assert_eq!((forest.prospect(forest.start(), &mut work), work), (None, 0));
    let solution = forest.solver(forest.start()).advance(u64::MAX).unwrap();
    Listener::hear(&forest, solution, TaleOptions::default());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tale_of_any_forest_is_true_and_whole(start in [0..2000u32, 0..2000, 0..2000], telling: u64) {
        hear_best(start, TaleOptions { telling, ..TaleOptions::default() });
    }

    #[test]
    fn so_is_the_tale_of_any_searchs_way(start in [0..25u32, 0..25, 0..25], search in 0..4usize) {
        let forest = forest(start);
        let outcome = forest.search(forest.start(), Algorithm::ALL[search], Limit::Usual).advance(u64::MAX, None, None).unwrap();
        let options = TaleOptions { verdict: Verdict::Unproven, ..TaleOptions::default() };
        Listener::hear(&forest, outcome.into(), options);
    }
}
