//! A visitor makes the moves.

use super::{CHALLENGES, SHORT, SKIP_RULES, Simulator, after};
use crate::testing::still;

const EASY_FOREST: &str = "Easy: tiny forest";
const HARD_FOREST: &str = "Hard: 17, 55 and 6";

fn challenge(name: &str) -> Simulator {
    after("", &format!("{CHALLENGES}, open({name}), {SKIP_RULES}"))
}

#[test]
fn a_game_says_its_rules_and_its_goal_before_the_first_move() {
    for size in ["", SHORT] {
        for (name, rule, goal) in [
            (EASY_FOREST, "A wolf that eats a goat turns into a lion.", "Keep as many"),
            ("Easy: the old riddle", "Left alone, the goat eats the cabbage.", "Take everyone"),
            ("Tricky: 3 chickens", "More wolves than chickens on a bank?", "Take everyone"),
        ] {
            let mut talebox = after(size, &format!("{CHALLENGES}, open({name})"));
            assert_eq!(talebox.screen(), "rules");
            let rules = talebox.read_pages();
            assert!(rules.contains(rule) && rules.contains(goal), "{rules}");
            assert_eq!(talebox.screen(), "play");
        }
    }
}

#[test]
fn following_the_hints_wins_every_challenge() {
    let names = after("", CHALLENGES).list().0;
    for name in names.iter().filter(|name| name.contains(": ")) {
        let mut talebox = challenge(name);
        while still(talebox.screen() == "play") {
            let hint = talebox.then("open(Hint)").read_pages();
            assert!(hint.starts_with("Try: "), "{hint}");
            talebox.then("select");
        }
        assert!(talebox.read_pages().contains("Nobody can beat that"));
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut talebox = challenge("Easy: the old riddle");
    talebox.then("open(take cabbage)").shows("the wolf would eat the goat");
    talebox.then("back").shows("far: nobody");
    challenge("Tricky: 3 chickens").then("open(1 chicken)").shows("3 wolves would eat 2 chickens");
    challenge(EASY_FOREST).then("open(wolf eats goat), select, select").shows("needs a goat");
}

#[test]
fn a_hold_repeats_a_meal_and_undo_goes_all_the_way_back() {
    let mut talebox = challenge(HARD_FOREST);
    talebox.then("point(wolf eats goat), hold:select:6000").shows("0 goats, 38 wolves, 23 lions");
    talebox.then("point(Undo), hold:select:6000").shows("17 goats, 55 wolves, 6 lions");
    talebox.then("select").shows("no move to undo");
}

#[test]
fn a_big_forest_is_playable_with_one_hold() {
    let mut talebox = after("start_forest = [9999, 9999, 9999]", CHALLENGES);
    talebox.then("open(Magic forest), select, select, select, hold:select:700, hold:select:25000");
    assert!(talebox.read_pages().contains("19,998 animals left"));
}

#[test]
fn a_wrong_turn_is_owned_up_to_by_the_hint_and_by_the_finish() {
    let mut talebox = challenge(HARD_FOREST);
    talebox.then("open(lion eats goat)");
    let hint = talebox.then("open(Hint)").read_pages();
    assert!(hint.contains("The best, 23 animals left, is no longer within reach"), "{hint}");
    talebox.then("open(Finish it for me), hold:select:700").shows("21 lions");
    let is_said = |_| talebox.then("up").text().contains("The best is");
    assert!((0..20).any(is_said));
    assert_eq!(talebox.then("back").shows("1 move").then("back, back").screen(), "challenges");
}

#[test]
fn back_asks_before_it_throws_a_game_away() {
    assert_eq!(challenge(EASY_FOREST).then("back").screen(), "challenges");
    for answer in ["select", "hold:select:2000", "up"] {
        let mut talebox = challenge(EASY_FOREST);
        talebox.then("select, back").shows("Leave this game?").then(answer).shows("1 move");
        assert_eq!(talebox.then("back, back").screen(), "challenges");
    }
}
