//! The tales and the proof, in words.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::crossing::CrossingStory;
use super::testing::{assert_has_a_plot, in_every_language, sentences_of, words_beyond_the_rules};
use crate::game::Playable;
use crate::library::forest::forest;
use crate::library::parse::parse;
use crate::library::{self, PuzzleFile};
use crate::puzzle::river::{Animals, River};
use crate::search::Puzzle;
use crate::testing::{english, seeded};
use crate::view::{Block, Passage, Tale, TaleOptions};
use crate::words::{self, Arg, Message, built_in};

fn prose(passages: impl IntoIterator<Item = Passage>) -> String {
    let blocks: Vec<_> = passages.into_iter().flatten().collect();
    let sentences = blocks.iter().filter_map(Block::sentence).map(|it| english().text(it));
    sentences.collect::<Vec<_>>().join(" ")
}

fn best_tale(puzzle: &impl Playable, telling: u64) -> Tale {
    let solution = puzzle.solver(puzzle.start()).advance(u64::MAX).unwrap();
    puzzle.tale(
        puzzle.start(),
        solution,
        TaleOptions { telling, ..TaleOptions::default() },
        &english(),
    )
}

fn forest_tale(counts: [u32; 3], telling: u64) -> Tale {
    best_tale(&forest(counts), telling)
}

fn crossing_tale(crossing: &CrossingStory) -> Tale {
    best_tale(crossing, 0)
}

fn river(chickens: u32, wolves: u32, seats: u32) -> CrossingStory {
    library::river::crossing(River::new(Animals { chickens, wolves }, seats).unwrap())
}

fn ferry(pairs: &[(&str, &str)]) -> CrossingStory {
    library::ferry::ferry(pairs, &[], 1).unwrap()
}

fn small_forests() -> impl Iterator<Item = [u32; 3]> {
    (0..7 * 7 * 7).map(|n| [n / 49, n / 7 % 7, n % 7])
}

fn proof_of(forest: &super::forest::ForestStory) -> Vec<Passage> {
    forest.proof(&forest.solver(forest.start()).advance(u64::MAX).unwrap())
}

#[test]
fn endings_suit_none_one_many_and_ties() {
    for (start, expected) in [
        ([0, 0, 0], "the trees lived happily ever after"),
        ([0, 1, 0], "one wolf"),
        ([5, 0, 0], "five goats"),
        ([1, 1, 0], "one lion"),
        ([1, 1, 1], "two goats or two wolves"),
        ([2017, 2055, 2006], "4,023 lions"),
    ] {
        let text = prose(forest_tale(start, 0).ending).to_lowercase();
        assert!(text.contains(expected) && text.contains("lived happily ever after"), "{text}");
    }
}

#[test]
fn every_count_agrees_with_its_noun() {
    let is_count =
        |word: &str| word.parse::<u32>().is_ok() || ["one", "two", "six"].contains(&word);
    for start in small_forests() {
        let proof = proof_of(&forest(start));
        let text = prose(forest_tale(start, 0).passages().chain(proof));
        let text: Vec<_> = text.split(' ').map(|word| word.trim_matches(['.', ',', '!'])).collect();
        for pair in text.windows(2).filter(|pair| is_count(pair[0])) {
            let wrong = match pair[0] {
                "1" | "one" => ["goats", "wolves", "lions", "meals", "times"],
                _ => ["goat", "wolf", "lion", "meal", "time"],
            };
            assert!(!wrong.contains(&pair[1]), "{start:?}: {pair:?}");
        }
    }
}

#[test]
fn the_proof_uses_the_forests_own_numbers() {
    let proof = |g, w, l| prose(proof_of(&forest([g, w, l])));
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
        let tale = crossing_tale(&river(chickens, wolves, seats));
        assert!(tale.last() < 30, "{chickens} {wolves} {seats}: {}", tale.last());
    }
}

#[test]
fn an_impossible_crossing_ends_well_too() {
    let river = river(4, 4, 2);
    let ferry = ferry(&[("wolf", "goat"), ("lion", "goat"), ("goat", "hay")]);
    for (tale, boat) in
        [(crossing_tale(&river), "three seats"), (crossing_tale(&ferry), "two seats")]
    {
        let text = prose(tale.passages());
        let (_, ending) = text.split_once("it was impossible").unwrap();
        assert!(ending.contains(boat) && ending.contains("happily ever after"), "{text}");
    }
}

/// Formatting a message with a variable that it lacks fails an assertion in `Words`.
#[test]
fn every_wording_of_every_sentence_can_be_said_in_every_language() {
    let mut passages = Vec::new();
    for start in small_forests().chain([[17, 55, 6], [100; 3], [60, 9, 70]]) {
        let forest = forest(start);
        for telling in 0..5 {
            passages.extend(forest_tale(start, telling).passages());
        }
        passages.extend([forest.rule_pages(false), proof_of(&forest)].concat());
    }
    for (chickens, wolves) in [(1, 0), (3, 3), (4, 4), (30, 20)] {
        let river = river(chickens, wolves, 2);
        passages.extend(crossing_tale(&river).passages().chain(river.rule_pages(false)));
    }
    let pairs = [("wolf", "goat"), ("goat", "cabbage"), ("goat", "hay")];
    for pairs in [&pairs[..2], &pairs] {
        let ferry = ferry(pairs);
        passages.extend(crossing_tale(&ferry).passages().chain(ferry.rule_pages(false)));
    }
    let mut sentences = BTreeMap::new();
    for block in passages.into_iter().flatten() {
        if let Some(sentence) = block.sentence() {
            sentences.insert(sentence.key, sentence.clone());
        }
    }
    assert!(sentences.len() > 75, "{}", sentences.len());
    for code in built_in::codes() {
        let words = words::load(code, None).unwrap();
        for (sentence, draw) in sentences.values().flat_map(|it| (0..20).map(move |n| (it, n))) {
            let text = words.sentence(&Message { draw, ..sentence.clone() });
            let is_whole = text.ends_with(['.', '!', '?', '"', '”', '“', '»'])
                && !text.starts_with(char::is_lowercase);
            assert!(is_whole && !text.contains(['{', '$']) && !text.contains("  "), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_telling_is_repeatable_and_the_next_one_begins_differently(
        start in [0..50u32, 0..50, 0..50], telling in 0..u64::MAX,
    ) {
        let opening = |telling| prose([forest_tale(start, telling).passage(1)]);
        prop_assert_eq!(opening(telling), opening(telling));
        prop_assert_ne!(opening(telling), opening(telling + 1));
        let wish = |telling| sentences_of(&forest_tale([17, 55, 6], telling)).into_iter().find(|it| it.key.ends_with("-wish")).map(|it| it.key);
        prop_assert_ne!(wish(telling), wish(telling + 1));
    }
}

fn built_in_crossing(name: &str) -> CrossingStory {
    let text = std::fs::read_to_string(format!("puzzles/{name}.toml")).unwrap();
    let Ok(PuzzleFile::Crossing(crossing)) = parse(&text, name, None) else { panic!() };
    crossing
}

#[test]
fn there_are_twelve_shapes_and_in_each_the_trouble_comes_nearer() {
    let crossings = [river(3, 3, 2), built_in_crossing("bridge"), built_in_crossing("moon")];
    let mut props = BTreeSet::new();
    for telling in 0..5 {
        let tales = crossings.iter().map(|crossing| best_tale(crossing, telling));
        for tale in tales.chain([forest_tale([17, 55, 6], telling)]) {
            let scenery =
                |block| if let Block::Beat(beat) = block { Some(beat.shot.scenery) } else { None };
            let mut scenery: Vec<_> = tale.passages().flatten().filter_map(scenery).collect();
            scenery.dedup();
            assert_eq!(scenery.iter().map(|it| it.trouble).collect::<Vec<_>>(), [0, 1, 2, 3]);
            props.insert(scenery[0].prop.unwrap());
            in_every_language(|words| assert_has_a_plot(&tale, words));
        }
    }
    assert_eq!(props.len(), 12);
}

#[test]
fn a_forest_of_any_size_has_a_plot_in_350_words_beyond_its_rules_in_any_language() {
    let large = [[17, 55, 6], [100; 3], [60, 9, 70], [2017, 2055, 2006], [9999, 1, 9999]];
    for (telling, start) in (0..).zip(small_forests().step_by(5).chain(large.repeat(12))) {
        let forest = forest(start);
        in_every_language(|words| {
            let solution = forest.solver(forest.start()).advance(u64::MAX).unwrap();
            let options = TaleOptions { telling, ..TaleOptions::default() };
            let tale = forest.tale(forest.start(), solution, options, words);
            assert_has_a_plot(&tale, words);
            assert!(words_beyond_the_rules(&tale, words) <= 350, "{start:?} in {words:?}");
            assert_eq!(sentences_of(&tale).iter().filter(|it| it.key == "forest-rule").count(), 3);
        });
    }
}

#[test]
fn the_words_for_a_family_have_their_gender() {
    let polish = words::load("pl", None).unwrap();
    for (name, said) in [
        ("Babcia", "powiedziała"),
        ("Oma Ute", "powiedziała"),
        ("Mum", "powiedziała"),
        ("Papi", "powiedział"),
        ("Tata", "powiedział"),
    ] {
        let file = format!("traveller = [{{ name = '{name}' }}, {{ name = 'cabbage' }}]");
        let Ok(PuzzleFile::Crossing(crossing)) = parse(&file, "test", None) else { panic!() };
        let tale = best_tale(&crossing, 0);
        let hero = sentences_of(&tale).iter().find_map(|it| it.arg("hero").cloned()).unwrap();
        let sentence = polish.text(&Message::new("plot-ask-instead").with("hero", hero));
        assert!(sentence.contains(&format!("{said} {name}")), "{sentence}");
    }
}

#[test]
fn a_rule_about_one_traveller_is_in_the_present_in_play_and_in_the_past_in_a_tale() {
    let file = "[[traveller]]\nname = 'wolf'\n[[traveller]]\nname = 'farmer'\n\
        [[rule]]\nnever = 'wolf'\nunless = 'farmer'";
    let Ok(PuzzleFile::Crossing(crossing)) = parse(file, "test", None) else { panic!() };
    let rules = prose(crossing.rule_pages(false));
    assert!(rules.contains("wolf must never be without the farmer"), "{rules}");
    let tale = prose(best_tale(&crossing, 0).passages());
    assert!(tale.contains("wolf was never to be without the farmer"), "{tale}");
}

#[test]
fn a_traveller_called_me_is_a_child_with_a_name() {
    for (me, minutes) in [("me", 1), ("Ich", 5), ("moi", 10), ("yo", 1), ("JA", 2)] {
        let file = format!(
            "over = 'bridge'\ntraveller = [{{ name = '{me}', minutes = {minutes} }}, {{ name = 'Mia', minutes = 2 }}, \
            {{ name = 'Dad', minutes = 5 }}, {{ name = 'hare', minutes = 1 }}]"
        );
        let Ok(PuzzleFile::Crossing(crossing)) = parse(&file, "test", None) else { panic!() };
        let tale = prose(best_tale(&crossing, 0).passages());
        let sentences = sentences_of(&best_tale(&crossing, 0));
        let Some(Arg::Message(hero)) = sentences.iter().find_map(|it| it.arg("hero")) else {
            panic!()
        };
        let everyone = format!("{}, Mia, Dad and the hare", english().text(hero));
        assert!(tale.contains(&everyone) && !tale.contains("child"), "{tale}");
    }
}
