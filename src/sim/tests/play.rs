//! A visitor makes the moves.

use super::{CHALLENGES, Simulator, after};

fn challenge(number: usize) -> Simulator {
    after("", &format!("{CHALLENGES} {} s", "d ".repeat(number)))
}

/// The choice under the highlight, found by the row at which the left edge is lit.
fn pointed(talebox: &Simulator) -> String {
    let top = talebox.drawn().columns[0] >> 19 << 19 & u64::MAX >> 9;
    let rows = &talebox.report().text[4..];
    rows[rows.len() - 1 - (top.leading_zeros() as usize - 10) / 12].clone()
}

fn choose<'a>(talebox: &'a mut Simulator, choice: &str, press: &str) -> &'a mut Simulator {
    let is_found = (0..20).any(|_| pointed(talebox.then("d")) == choice);
    assert!(is_found, "{choice} is not on offer");
    talebox.then(press)
}

#[test]
fn following_the_hints_wins_every_challenge() {
    for number in 0..7 {
        let mut talebox = challenge(number);
        while talebox.screen() == "play" {
            let hint = choose(&mut talebox, "Hint", "s").read_pages();
            assert!(hint.starts_with("Try: "), "{hint}");
            talebox.then("s");
        }
        assert!(talebox.read_pages().contains("Nobody can beat that"));
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut talebox = challenge(1);
    choose(&mut talebox, "take cabbage", "s").shows("the wolf would eat the goat");
    talebox.then("b").shows("far: nobody");
    choose(&mut challenge(3), "1 chicken", "s").shows("3 wolves would eat 2 chickens");
    choose(&mut challenge(0), "wolf eats goat", "s s s").shows("needs a goat");
}

#[test]
fn a_hold_repeats_a_meal_and_undo_goes_all_the_way_back() {
    let mut talebox = challenge(6);
    choose(&mut talebox, "wolf eats goat", "hold:select:6000")
        .shows("0 goats, 38 wolves, 23 lions");
    choose(&mut talebox, "Undo", "hold:select:6000").shows("17 goats, 55 wolves, 6 lions");
    talebox.then("s").shows("no move to undo");
}

#[test]
fn a_big_forest_is_playable_with_one_hold() {
    let mut talebox = after("start_forest = [9999, 9999, 9999]", CHALLENGES);
    talebox.then("u u u s s s s hold:select:25000").shows("19,998 animals left");
}

#[test]
fn a_wrong_turn_is_owned_up_to_by_the_hint_and_by_the_finish() {
    let mut talebox = challenge(6);
    choose(&mut talebox, "lion eats goat", "s");
    let hint = choose(&mut talebox, "Hint", "s").read_pages();
    assert!(hint.contains("The best, 23 animals left, is no longer within reach"), "{hint}");
    choose(&mut talebox, "Finish it for me", "s S").shows("21 lions");
    talebox.then("u u u u").shows("The best is");
    assert_eq!(talebox.then("b").shows("1 move").then("b b").screen(), "challenges");
}

#[test]
fn back_asks_before_it_throws_a_game_away() {
    assert_eq!(challenge(0).then("b").screen(), "challenges");
    for answer in ["s", "hold:select:2000", "u"] {
        let mut talebox = challenge(0);
        talebox.then("s b").shows("Leave this game?").then(answer).shows("1 move");
        assert_eq!(talebox.then("b b").screen(), "challenges");
    }
}
