//! The tales of the ferry and the river, as a [`Listener`] hears them.

use std::collections::BTreeSet;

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
use crate::story::testing::{number, sentences_of};
use crate::testing::{english, seeded};
use crate::view::TaleOptions;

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
fn in_the_old_riddles_somebody_is_taken_back() {
    let ferry = ferry(&[("wolf", "goat"), ("goat", "cabbage")], &[], 1).unwrap();
    for (crossing, price) in [
        (ferry, "plot-crossing-price-eaten"),
        (river(3, 3, 2).unwrap(), "plot-crossing-price-outnumbered"),
    ] {
        let heard = hear(&crossing, Algorithm::AStar, TaleOptions::default());
        assert!(heard.reason == Some("taken-back") && heard.keys.contains(&price));
    }
}

#[test]
fn a_crossing_with_nothing_to_see_has_no_idea() {
    assert_eq!(
        hear(&river(3, 0, 2).unwrap(), Algorithm::AStar, TaleOptions::default()).reason,
        None
    );
}

#[test]
fn every_telling_of_the_bridge_prices_the_tempting_way_at_19_minutes() {
    let text = include_str!("../../../../puzzles/bridge.toml");
    let Ok(PuzzleFile::Crossing(bridge)) = parse(text, "bridge", None) else { panic!() };
    for telling in 0..24 {
        let heard =
            hear(&bridge, Algorithm::AStar, TaleOptions { telling, ..TaleOptions::default() });
        assert_eq!((heard.price, heard.reason), (Some(19), Some("slow-together")));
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
        let named = sentences_of(&tale).into_iter().find(|it| it.key == "crossing-smallest");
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

fn hear_a_file(text: &str, telling: u64) -> Listener {
    let Ok(PuzzleFile::Crossing(crossing)) = parse(text, "", None) else { panic!("{text}") };
    hear(&crossing, Algorithm::AStar, TaleOptions { telling, ..TaleOptions::default() })
}

#[test]
fn the_tale_of_every_level_is_true_and_every_reason_is_told() {
    let mut reasons = BTreeSet::new();
    for (number, seed) in (1..=20).flat_map(|number| [6, 7, 2003].map(|seed| (number, seed))) {
        let level = Level { kind: "crossing".into(), number, seed, album: ALBUM.len() };
        reasons
            .extend(hear_a_file(&Inventor::new(&level).unwrap().finish().file, seed.into()).reason);
    }
    assert_eq!(
        Vec::from_iter(reasons),
        ["quick-back", "slow-together", "someone-waits", "taken-back"]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tale_of_any_file_is_true_and_so_is_its_reason(
        travellers in prop::collection::vec((1..3u32, 1..13u32, 1..5u32, prop::bool::weighted(0.8)), 2..5),
        seats in 2..4u32, most_weight in 4..12u32, has_a_rule: bool, telling: u64,
    ) {
        let mut lines = vec![format!("seats = {seats}\nmost_weight = {most_weight}")];
        for (name, (count, minutes, weight, rows)) in ["cat", "dog", "hare", "cow"].iter().zip(travellers) {
            lines.push(format!("[[traveller]]\nname = '{name}'\ncount = {count}\nminutes = {minutes}\nweight = {weight}"));
            lines.push(format!("rows = {}", rows || *name == "cat"));
        }
        if has_a_rule {
            lines.push("[[traveller]]\nname = 'owl'\n[[rule]]\nnever = ['cat', 'dog']\nunless = 'owl'".into());
        }
        hear_a_file(&lines.join("\n"), telling);
    }
}

#[test]
fn the_clock_is_blamed_only_where_more_time_would_help() {
    let pair = "[[traveller]]\nname = 'hare'\nminutes = 5\n[[traveller]]\nname = 'bear'";
    let blames = |limits| {
        hear_a_file(&format!("{limits}\n{pair}"), 0).keys.contains(&"plot-crossing-try-minutes")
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
        assert_eq!(hear_a_file(&text, 0).keys.contains(&"file-rule-on-land"), !in_boat);
    }
}
