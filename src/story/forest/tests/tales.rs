//! The tales of the magic forest, as a [`Listener`] hears them.

use proptest::prelude::*;

use super::listener::Listener;
use crate::game::Playable;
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
    for telling in 0..4 {
        let heard = hear_best([100; 3], TaleOptions { telling, ..TaleOptions::default() });
        assert!(heard.turning_points >= 2 && !heard.hero_meals.is_empty());
    }
}

#[test]
fn the_lion_is_tempted_and_a_goat_is_made_anew() {
    for telling in 0..8 {
        let heard = hear_best([17, 55, 6], TaleOptions { telling, ..TaleOptions::default() });
        assert_eq!(heard.price, Some(21));
        assert!(heard.keys.iter().any(|key| key.starts_with("plot-forest-idea-anew")));
    }
}

#[test]
fn a_temptation_that_is_slow_to_price_gives_way_to_another_beat() {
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
    let heard = Listener::hear(&forest, solution, TaleOptions::default());
    assert!(heard.keys.iter().any(|key| key.starts_with("plot-forest-idea")));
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
