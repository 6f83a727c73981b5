//! The tales and the proof, in English.

use super::ferry::Ferry;
use super::forest::{Forest, Meal, solve};
use super::river::{Animals, River};
use crate::search::{Algorithm, Outcome, Search};
use crate::vocabulary::{Block, Passage, Picture, Tale, TaleOptions, Tellable};
use crate::words::Words;

thread_local!(static ENGLISH: Words = Words::english());

fn prose(passages: impl IntoIterator<Item = Passage>) -> String {
    let mut sentences = Vec::new();
    for block in passages.into_iter().flatten() {
        if let Block::Words(sentence) = block {
            sentences.push(ENGLISH.with(|words| words.text(&sentence)));
        }
    }
    sentences.join(" ")
}

fn forest_tale([goats, wolves, lions]: [u32; 3], every_move: bool) -> Tale {
    let forest = Forest::new(goats, wolves, lions).unwrap();
    let options = TaleOptions { every_move, ..TaleOptions::default() };
    forest.tale(forest, Outcome::Solved(solve(forest).strategy), options)
}

fn crossing_tale<P: Tellable>(puzzle: &P) -> Tale {
    let outcome = Search::new(puzzle.clone(), Algorithm::AStar).finish();
    puzzle.tale(puzzle.start(), outcome, TaleOptions::default())
}

/// The meal that a block pictures.
fn pictured_meal(block: &Block) -> Option<Meal> {
    let Block::Scene(scene) = block else { return None };
    let Picture::Meal { becomes, .. } = scene.picture else { return None };
    Meal::ALL
        .into_iter()
        .zip(["lion", "goat", "wolf"])
        .find(|(_, made)| *made == becomes.0)
        .map(|(meal, _)| meal)
}

fn small_forests() -> impl Iterator<Item = [u32; 3]> {
    (0..7 * 7 * 7).map(|n| [n / 49, n / 7 % 7, n % 7])
}

#[test]
fn endings_suit_none_one_many_and_ties() {
    for (start, expected) in [
        ([0, 0, 0], "nobody lived in it"),
        ([0, 1, 0], "no goats, 1 wolf and no lions lived"),
        ([0, 1, 0], "nobody to eat, so 1 wolf had"),
        ([5, 0, 0], "so all 5 goats lived on"),
        ([1, 1, 0], "1 lion was left"),
        ([1, 1, 1], "could have left 2 goats or 2 wolves"),
        ([2017, 2055, 2006], "4,023 lions were left"),
    ] {
        let text = prose(forest_tale(start, false).passages());
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn every_count_agrees_with_its_noun() {
    for start in small_forests() {
        let proof = Forest::new(start[0], start[1], start[2]).unwrap().proof();
        let text = prose(forest_tale(start, false).passages().chain(proof));
        let text: Vec<_> = text.split(' ').map(|word| word.trim_matches(['.', ',', '!'])).collect();
        for pair in text.windows(2).filter(|pair| pair[0].parse::<u32>().is_ok()) {
            let wrong = match pair[0] {
                "1" => ["goats", "wolves", "lions", "meals", "times"],
                _ => ["goat", "wolf", "lion", "meal", "time"],
            };
            assert!(!wrong.contains(&pair[1]), "{start:?}: {pair:?}");
        }
    }
}

#[test]
fn a_reader_can_rebuild_the_strategy_and_the_counts_from_the_tale() {
    use crate::search::Puzzle;
    for (start, every_move) in
        small_forests().chain([[17, 55, 6], [999, 3, 500]]).flat_map(|s| [(s, false), (s, true)])
    {
        let mut forest = Forest::new(start[0], start[1], start[2]).unwrap();
        let strategy = solve(forest).strategy;
        let mut told: Vec<Meal> = Vec::new();
        for passage in forest_tale(start, every_move).passages() {
            let text = prose([passage.clone()]).replace("twice", "2 times");
            let times = text
                .split_once("happened ")
                .map_or("1", |(_, rest)| &rest[..rest.find(' ').unwrap()]);
            for meal in passage
                .iter()
                .filter_map(pictured_meal)
                .collect::<Vec<_>>()
                .repeat(times.parse().unwrap())
            {
                forest = forest.apply(forest, meal).unwrap();
                told.push(meal);
            }
            if let Some(Block::Scene(scene)) = passage.last() {
                assert_eq!(*scene, forest.scene(forest));
            }
        }
        assert_eq!(told, strategy);
    }
}

#[test]
fn the_proof_uses_the_forests_own_numbers() {
    let proof = |g, w, l| prose(Forest::new(g, w, l).unwrap().proof());
    for (text, expected) in [
        (proof(17, 55, 6), "17 goats (odd), 55 wolves (odd) and 6 lions (even)"),
        (proof(17, 55, 6), "Can goats be last? No: 55 wolves and 6 lions do not match."),
        (proof(17, 55, 6), "the lions and the goats: 6 + 17 = 23."),
        (proof(17, 55, 6), "does leave 23 lions, after 55 meals"),
        (proof(2, 4, 6), "So at most 6 goats can be left."),
        (proof(2, 4, 6), "The highest limit is 8 lions."),
        (proof(1, 1, 1), "a tie: 2 lions, 2 goats or 2 wolves"),
        (proof(0, 4, 0), "only 4 wolves, so no meal can ever happen"),
        (proof(0, 0, 0), "This forest is empty"),
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn long_crossings_fold_into_a_few_passages() {
    for (chickens, wolves, seats) in [(100, 95, 2), (999, 998, 2), (999, 500, 3), (999, 999, 9)] {
        let tale = crossing_tale(&River::new(Animals { chickens, wolves }, seats).unwrap());
        assert!(tale.last() < 20, "{chickens} {wolves} {seats}: {}", tale.last());
    }
}

#[test]
fn impossible_crossings_end_unhappily() {
    let river = River::new(Animals { chickens: 4, wolves: 4 }, 2).unwrap();
    assert!(prose(crossing_tale(&river).passages()).contains("it was impossible"));
    let ferry = Ferry::new(&[("wolf", "goat"), ("lion", "goat"), ("goat", "hay")], &[], 1).unwrap();
    assert!(
        prose(crossing_tale(&ferry).passages()).contains("smallest boat that works has 2 seats")
    );
}
