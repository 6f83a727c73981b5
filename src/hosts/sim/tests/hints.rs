//! The three steps of a hint.

use proptest::prelude::*;

use super::SKIP_RULES;
use super::files::with_files;
use super::path::at;
use super::play::{HARD_FOREST, RIDDLE, challenge};
use crate::appliance::Config;
use crate::engine::Record;
use crate::testing::{seeded, still};
use crate::view::Target;

#[test]
fn the_first_hint_asks_the_second_points_and_the_third_moves() {
    let mut talebox = challenge(RIDDLE);
    let question = talebox.then("open(wolf), open(Hint)").read_pages();
    assert!(question.contains("Could one of them come back again?"), "{question}");
    assert_eq!(talebox.board().hinted, []);
    assert_eq!(talebox.then("select").board().hinted, [Target::Aboard(0), Target::Ashore(1)]);
    assert_eq!(talebox.then("select, select").board().hinted, [Target::Boat]);
    talebox.then("open(Hint), wait:3000").shows("far: goat");
}

#[test]
fn at_the_ideas_move_the_second_hint_gives_the_tales_reason() {
    let mut talebox = challenge("The Bridge at Night");
    assert!(talebox.then("open(Hint)").read_pages().contains("Who are the two slowest?"));
    talebox.obey_a_hint().then("wait:3000").obey_a_hint().then("wait:3000");
    let hint = talebox.then("open(Hint)").read_pages();
    assert!(hint.contains("because then we wait for both of them at once! Try:"), "{hint}");
}

#[test]
fn a_users_file_has_a_question_if_it_has_a_reason_and_otherwise_the_hint_points() {
    for (minutes, screen) in [([1, 2, 7], "hint"), ([1, 1, 1], "play")] {
        let traveller = |(name, n)| format!("[[traveller]]\nname = '{name}'\nminutes = {n}\n");
        let file: String = ["Ann", "Ben", "Cy"].into_iter().zip(minutes).map(traveller).collect();
        let mut talebox = with_files("puzzles = 'x'\nmodes = 'play'", &[("x.toml", &file)]);
        while still(talebox.screen() != "play") {
            talebox.then("select");
        }
        assert_eq!(talebox.then("open(Hint)").screen(), screen);
    }
}

#[test]
fn after_a_wrong_turn_the_hint_counts_the_moves_to_take_back_and_then_takes_them_back() {
    let mut talebox = challenge(HARD_FOREST);
    talebox.then("open(wolf eats goat), open(wolf eats goat), open(lion eats goat)");
    talebox.then("open(wolf eats goat), open(lion eats wolf)");
    assert!(talebox.then("open(Hint)").read_pages().contains("run out of goats and wolves"));
    assert!(talebox.then("select").read_pages().contains("Take back 3 moves!"));
    assert_eq!(talebox.picked(), "Undo");
    talebox.then("select, open(Hint)").shows("15 goats, 53 wolves, 8 lions");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn obeying_every_hint_reaches_the_best_from_any_position(
        level in 1..=40_usize,
        detours in prop::collection::vec(0..50_usize, 1..8),
        lets_the_hint_move: bool,
    ) {
        let mut talebox = at("animate = false", level);
        talebox.start();
        let mut open = talebox.appliance.engine.bookmark();
        let listing = open.listing(&Config::default().settings).unwrap().unwrap();
        let mut game = listing.usual_game().unwrap();
        for detour in detours {
            let choices = game.choices();
            if game.play(choices[detour % choices.len()].0).is_ok() && game.is_solved() {
                game.undo();
            }
        }
        open.moves = game.history();
        talebox.appliance.engine.reopen(&open, &Record::default()).unwrap();
        if talebox.then("wait:1").screen() == "rules" {
            talebox.then(SKIP_RULES);
        }
        while still(lets_the_hint_move && ["play", "hint", "guide"].contains(&talebox.screen())) {
            talebox.then(if talebox.screen() == "play" { "open(Hint)" } else { "select" });
        }
        talebox.follow_hints().shows("The best!");
    }
}
