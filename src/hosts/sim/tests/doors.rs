//! The main menu, and where a box starts.

use super::listener::Listener;
use super::mashing::assert_clean;
use super::{LCDS, PUZZLES, SHORT, TALE, after};

#[test]
fn back_opens_the_doors_at_the_first_and_each_says_its_name() {
    assert_eq!(
        after("", "back").list(),
        (["Adventure", "Listen", "Puzzles", "More"].map(String::from).into(), 0)
    );
    let (mut talebox, listener) = Listener::to("");
    talebox.then("back, wait:2000, down, wait:2000");
    assert_eq!(listener.take_said(), ["Adventure", "Listen"]);
    assert_eq!(talebox.list().0, ["Adventure", "Listen", "Bedtime", "Puzzles", "More"]);
    let more = talebox.then("open(More)").list().0;
    assert_eq!(more, ["Guess who is left", "Watch the search", "Race the searches", "Self-test"]);
}

#[test]
fn a_list_of_modes_has_its_own_entries_and_starts_on_the_first() {
    let mut talebox = after("modes = ['play', 'tale', 'watch']\npuzzles = 'forest'", "");
    assert_eq!(talebox.screen(), "challenges");
    assert_eq!(
        talebox.then("back").list().0,
        ["Play it yourself", "Magic forest", "Watch the search"]
    );
    assert_eq!(after("modes = ['game', 'tale']", "").screen(), "players");
}

#[test]
fn a_box_that_starts_on_the_doors_comes_home_to_the_first() {
    for (modes, first) in [("'auto'", "Adventure"), ("['race', 'tale']", "Race the searches")] {
        let mut talebox = after(&format!("start_on = 'menu'\nmodes = {modes}"), "");
        assert_eq!(talebox.shows(first).screen(), "menu");
        talebox.then("down, select, select, back, back, back, back").shows(first);
    }
}

#[test]
fn every_puzzle_and_challenge_can_be_heard_and_played() {
    let names = after("", PUZZLES).list().0;
    assert_eq!(names.len(), 11 + 7);
    for name in names {
        for (way, screen) in [("hear", "tale"), ("play", "rules")] {
            let mut talebox = after("", &format!("{PUZZLES}, {way}({name})"));
            assert!((0..6).any(|_| talebox.screen() == screen
                || talebox.then("select, wait:500").screen() == screen));
        }
    }
    // The tale that is started from the counts is not in their way.
    assert_eq!(after("", &format!("{TALE}, back, back, back, back")).screen(), "menu");
}

#[test]
fn a_door_moves_for_a_few_seconds_and_that_delays_nothing() {
    for display in ["", SHORT, LCDS[0], LCDS[2]] {
        let mut talebox =
            after(&format!("{display}start_on = 'menu'\nsleep_after_seconds = 4"), "");
        for _ in talebox.list().0 {
            let first = talebox.then("down").view();
            assert!((0..10).any(|_| talebox.then("wait:75").view() != first));
            assert_clean(&talebox);
        }
        assert!(talebox.then("down, wait:3700").report().lit);
        assert!(!talebox.then("wait:300").report().lit);
    }
    let mut talebox = after("start_on = 'menu'", "wait:3000");
    assert!(talebox.view() == talebox.then("wait:1234").view());
}

#[test]
fn a_box_that_starts_on_the_doors_invites_once_and_quietly() {
    let (mut talebox, listener) = Listener::to("start_on = 'menu'");
    talebox.then("wait:1500");
    assert_eq!(listener.0.borrow().volume, 30);
    talebox.then("wait:86400000");
    assert_eq!(listener.take_said(), ["Hello, press a button and let's begin!"]);
    assert_eq!(listener.0.borrow().volume, 0);
    talebox.then("select, wait:3000");
    assert_eq!((listener.take_said(), listener.0.borrow().volume), (vec!["Adventure".into()], 40));

    let (mut talebox, listener) = Listener::to("");
    talebox.then("wait:60000");
    assert_eq!(listener.take_said(), [""; 0]);
}
