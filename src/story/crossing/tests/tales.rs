//! The tales of the ferry and the river, as a [`Listener`] hears them.

use proptest::prelude::*;

use super::listener::Listener;
use crate::game::Playable;
use crate::levels::album::ALBUM;
use crate::levels::{Inventor, Level};
use crate::library::ferry::ferry;
use crate::library::parse::parse;
use crate::library::{self, PuzzleFile};
use crate::puzzle::crossing::state::Load;
use crate::puzzle::river::{Animals, River};
use crate::search::any::Limit;
use crate::search::{Algorithm, Outcome, Puzzle};
use crate::story::crossing::rule_words;
use crate::story::crossing::story::CrossingStory;
use crate::story::testing::number;
use crate::testing::{english, seeded};
use crate::view::{Block, TaleOptions};

fn hear(crossing: &CrossingStory, algorithm: Algorithm, options: TaleOptions) -> Listener {
    Listener::hear(crossing, search(crossing, algorithm), options)
}

fn search(crossing: &CrossingStory, algorithm: Algorithm) -> Outcome<Load> {
    crossing.search(crossing.start, algorithm, Limit::Usual).advance(u64::MAX, None, None).unwrap()
}

fn river(chickens: u32, wolves: u32, seats: u32) -> Option<CrossingStory> {
    River::new(Animals { chickens, wolves }, seats).ok().map(library::river::crossing)
}

#[test]
fn the_old_riddles_have_their_moments() {
    let ferry = ferry(&[("wolf", "goat"), ("goat", "cabbage")], &[], 1).unwrap();
    let options = TaleOptions::default();
    let told = hear(&ferry, Algorithm::AStar, options).keys;
    for key in
        ["plot-crossing-close-call", "plot-crossing-price-eaten", "plot-crossing-idea-take-me"]
    {
        assert!(told.contains(&key), "{key}");
    }
    let told = hear(&river(3, 3, 2).unwrap(), Algorithm::AStar, options).keys;
    for key in [
        "crossing-hero-back",
        "crossing-half",
        "river-close-call",
        "plot-crossing-idea-back-with-me",
    ] {
        assert!(told.contains(&key), "{key}");
    }
}

#[test]
fn every_telling_of_the_bridge_prices_the_tempting_way_at_19_minutes() {
    let text = include_str!("../../../../puzzles/bridge.toml");
    let Ok(PuzzleFile::Crossing(bridge)) = parse(text, "bridge", None) else { panic!() };
    for telling in 0..24 {
        let heard =
            hear(&bridge, Algorithm::AStar, TaleOptions { telling, ..TaleOptions::default() });
        assert_eq!(heard.price, Some(19));
        assert!(heard.keys.contains(&"plot-crossing-idea-slow"));
    }
}

#[test]
fn an_impossible_crossing_names_the_smallest_boat_that_works() {
    for animals in 1..12 {
        let is_solved = |&seats: &u32| {
            search(&river(animals, animals, seats).unwrap(), Algorithm::Bfs).moves().is_some()
        };
        let river = river(animals, animals, 1).unwrap();
        let tale = river.tale(
            river.start(),
            Outcome::Impossible.into(),
            TaleOptions::default(),
            &english(),
        );
        let named = tale.passages().flatten().find_map(|block| match block {
            Block::Words(sentence) if sentence.key == "crossing-smallest" => Some(sentence),
            _ => None,
        });
        assert_eq!(Some(number(&named.unwrap(), "n")), (1..9).find(is_solved).map(|n| n as usize));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tale_of_any_river_is_true_and_whole(
        wolves in 0..40u32, more_chickens in 0..9u32, seats in 1..6u32,
        is_dfs: bool, every_move: bool, telling: u64,
    ) {
        let search = if is_dfs { Algorithm::Dfs } else { Algorithm::AStar };
        if let Some(river) = river(wolves + more_chickens, wolves, seats) {
            hear(&river, search, TaleOptions { every_move, telling, ..TaleOptions::default() });
        }
    }

    #[test]
    fn the_tale_of_any_ferry_is_true_and_whole(
        pairs in prop::collection::vec((0..6usize, 1..6usize), 1..5), seats in 1..4u32, telling: u64,
    ) {
        let names = ["wolf", "goat", "cabbage", "hen", "hay", "Rex"];
        let pairs: Vec<_> = pairs.iter().map(|&(i, on)| (names[i], names[(i + on) % 6])).collect();
        if let Ok(ferry) = ferry(&pairs, &[], seats) {
            hear(&ferry, Algorithm::Bfs, TaleOptions { telling, ..TaleOptions::default() });
        }
    }
}

fn hear_a_file(text: &str, telling: u64) -> Vec<&'static str> {
    let Ok(PuzzleFile::Crossing(crossing)) = parse(text, "", None) else { panic!("{text}") };
    hear(&crossing, Algorithm::AStar, TaleOptions { telling, ..TaleOptions::default() }).keys
}

#[test]
fn every_remark_in_the_tale_of_a_level_is_true() {
    let mut told = Vec::new();
    for (number, seed) in (1..=20).flat_map(|number| [6, 7, 2003].map(|seed| (number, seed))) {
        let level = Level { kind: "crossing".into(), number, seed, album: ALBUM.len() };
        told.extend(hear_a_file(&Inventor::new(&level).unwrap().finish().file, seed.into()));
    }
    assert!(told.contains(&"plot-crossing-idea-slow") && told.contains(&"crossing-half"));
}

#[test]
fn the_clock_is_blamed_only_where_more_time_would_help() {
    let pair = "[[traveller]]\nname = 'hare'\nminutes = 5\n[[traveller]]\nname = 'bear'";
    let blames = |limits| {
        hear_a_file(&format!("{limits}\n{pair}"), 0).contains(&"plot-crossing-try-minutes")
    };
    assert!(blames("seats = 2\nmost_minutes = 4") && !blames("seats = 1\nmost_minutes = 1000"));
}

#[test]
fn a_rule_says_whether_it_holds_only_on_land() {
    let travellers =
        ["cat", "dog", "hare", "cow"].map(|name| format!("[[traveller]]\nname = '{name}'\n"));
    for in_boat in [false, true] {
        let rules = ["['cat', 'dog']", "['cat', 'hare']"]
            .map(|pair| format!("[[rule]]\nnever = {pair}\nunless = 'cow'\nin_boat = {in_boat}\n"));
        let text = format!("seats = 3\n{}{}", travellers.concat(), rules.concat());
        let Ok(PuzzleFile::Crossing(crossing)) = parse(&text, "", None) else { panic!("{text}") };
        let scope = if in_boat { "The" } else { "On land, the" };
        let rule =
            english().sentence(&rule_words::sentence(&crossing.rules[0], &crossing.kinds, false));
        assert_eq!(
            rule,
            format!("{scope} cat and the dog must never be together, unless the cow is there too.")
        );
        assert_eq!(hear_a_file(&text, 0).contains(&"file-rule-on-land"), !in_boat);
    }
}
