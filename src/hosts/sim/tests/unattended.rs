//! Nobody is there.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::{LISTEN, TALE, after};
use crate::engine::{Button, Contact};
use crate::hosts::sim::{Script, Simulator};
use crate::testing::still;

#[test]
fn an_idle_panel_dims_and_sleeps_and_the_waking_press_does_nothing_else() {
    for way in [
        "",
        "select, select, select, wait:5000, select",
        "select, select, select, hold:select:700, wait:2300",
    ] {
        let mut talebox = after("", way);
        let awake = talebox.then("wait:299000").view();
        assert!(!talebox.is_dim() && talebox.then("wait:2000").is_dim());
        assert!(
            talebox.then("wait:298000").report().lit && !talebox.then("wait:2000").report().lit
        );
        assert!(talebox.then("hold:up:2000").view() == awake);
    }
}

#[test]
fn a_moving_tale_never_dims() {
    let mut talebox = after("sleep_after_seconds = 2\npaging = true", TALE);
    while still(!talebox.then("wait:500").report().ended) {
        assert!(talebox.report().lit && !talebox.is_dim());
    }
    // The celebration takes 2.4 s.
    assert!(!talebox.then("wait:4600").report().lit);
    assert!(after("sleep_after_seconds = 0", "wait:3600000").report().lit);
}

#[test]
fn a_stuck_button_leaves_the_others_working_and_lets_the_panel_sleep() {
    for stuck in Button::ALL {
        let mut talebox = after("", "");
        let press = (Some((stuck, Contact::Pressed)), Duration::from_secs(631));
        talebox.play(&Script(vec![press]), |_, _| {});
        assert!(!talebox.report().lit, "{stuck:?}");
        let other = if stuck == Button::Down { "up" } else { "down" };
        let woken = talebox.then(other).view();
        assert!(talebox.then(other).view() != woken, "{stuck:?}");
    }
}

#[test]
fn the_next_visitor_finds_the_starting_counts() {
    let mut talebox = after(
        "start_forest = [2, 3, 4]\nreturn_after_seconds = 60",
        "up, select, up, select, select, hold:select:700, wait:2300",
    );
    assert_eq!(talebox.then("wait:59000").screen(), "tale");
    talebox.then("wait:2000").shows("goats? 2 goats 3 wolves 4 lions");
    after("", "up, wait:590000").shows("18 goats");
}

#[test]
fn the_attract_mode_tells_tales_for_a_while_and_then_sleeps() {
    let config = "attract_after_seconds = 10\nattract_for_seconds = 60\nsleep_after_seconds = 30";
    let mut talebox = after(config, "up, wait:10500");
    assert_eq!(
        (talebox.screen(), &talebox.report().text[0]),
        ("attract", &after("", LISTEN).report().text[0])
    );
    talebox.then("up").shows("18 goats");
    assert_eq!(talebox.then("wait:69000").screen(), "attract");
    assert!(talebox.report().lit && !talebox.then("wait:240000").report().lit);
    assert!(!talebox.then("wait:3600000").report().lit);
}

#[test]
fn the_menu_offers_only_what_staff_chose() {
    let mut talebox = after("puzzles = ['river']\nmodes = ['play', 'watch', 'tale']", "");
    assert_eq!(talebox.list().0, ["Tricky: 3 chickens", "Hard: 5 chickens", "Chickens and wolves"]);
    assert_eq!(talebox.then("back").list().0, ["Play it yourself", "Chickens and wolves"]);
}

#[test]
fn the_manuals_museum_box_tells_tales_all_day_with_rests_between() {
    let manual = include_str!("../../../../docs/configuration.md");
    let config = manual.split("```toml").last().unwrap().split("```").next().unwrap();
    let mut talebox = after(config, "wait:14400000");
    assert!((0..61).any(|_| talebox.then("wait:1000").screen() == "attract"));
    while still(talebox.screen() == "attract") {
        talebox.then("wait:1000");
    }
    assert!(!talebox.then("wait:58000").report().lit);
    assert!(talebox.then("wait:2500").screen() == "attract" && talebox.is_faithful());
    // A visitor puts the next round off by the full attract_after_seconds.
    assert_eq!(talebox.then("up, wait:119000").screen(), "challenges");
}

#[test]
fn an_abandoned_tale_gives_way_after_ten_minutes_without_a_press() {
    let endless = "every_meal = true\nstart_forest = [9999, 9999, 9999]";
    for seconds in [90, 3600] {
        let mut talebox = after(&format!("{endless}\nreturn_after_seconds = {seconds}"), TALE);
        assert_eq!(talebox.then("wait:300000, down, wait:599000").screen(), "tale");
        assert_eq!(talebox.then("wait:2000").screen(), "counts");
    }
    assert_eq!(after(endless, "select, select, select, wait:900000").screen(), "tale");
    after("return_after_seconds = 3600\nsleep_after_seconds = 0", "up, wait:3590000")
        .shows("18 goats");
    let long_round =
        "return_after_seconds = 5\nattract_after_seconds = 9\nattract_for_seconds = 900";
    assert_eq!(after(long_round, "wait:890000").screen(), "attract");
}

#[test]
fn a_box_with_no_buttons_tells_tales_for_ever_and_rests_dark_between_rounds() {
    let none = "up_pin = 'none'\ndown_pin = 'none'\nselect_pin = 'none'\nback_pin = 'none'";
    for config in ["board = 'adafruit-pioled'", none] {
        let mut talebox = after(config, "");
        for _ in 0..3 {
            assert!(talebox.screen() == "attract" && talebox.is_faithful());
            while still(talebox.then("wait:1000").screen() == "attract") {}
            assert!(!talebox.report().lit && !talebox.then("wait:298000").report().lit);
            talebox.then("wait:2500");
        }
    }
    let mut restless = after(&format!("{none}\nattract_again_seconds = 0"), "");
    assert!((0..900).all(|_| restless.then("wait:1000").report().lit));
}

#[test]
fn a_first_screen_that_is_a_tale_is_told_once_after_each_visitor() {
    let mut talebox = after("puzzles = ['bridge']\nreturn_after_seconds = 90", "");
    talebox.hear_out();
    assert!(talebox.then("wait:100000").report().ended);
    assert_eq!(talebox.then("back, wait:89000").screen(), "menu");
    talebox.then("wait:1500").shows("The Bridge at Night").hear_out();
    assert!(!talebox.then("wait:7200000").report().lit);
}

#[test]
fn a_return_in_the_dark_wakes_nothing_and_the_next_visitor_hears_the_whole_tale() {
    let config = "puzzles = ['bridge']\nreturn_after_seconds = 90\nsleep_after_seconds = 30";
    let mut talebox = after(config, "back, wait:31000");
    assert!((0..200).all(|_| !talebox.then("wait:1000").report().lit));
    let took = talebox.then("select").shows("The Bridge at Night").hear_out();
    assert!(took > Duration::from_secs(30), "{took:?}");
}

#[test]
fn a_return_changes_the_language_of_the_attract_mode_only_between_tales() {
    let config = "languages = ['en', 'de']\nreturn_after_seconds = 20\nattract_after_seconds = 10";
    let mut talebox = after(config, "back, open(Language), open(Deutsch), up, wait:10500");
    let is_at_the_end = |talebox: &Simulator| talebox.report().text.contains(&"Ende".into());
    while still(!is_at_the_end(&talebox)) {
        assert_eq!(talebox.then("wait:1000").appliance.engine.language(), 1);
    }
    while still(is_at_the_end(&talebox)) {
        talebox.then("wait:500");
    }
    assert_eq!(talebox.appliance.engine.language(), 0);
    talebox.then("up").shows("17 goats");
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn a_box_that_is_left_alone_comes_to_rest_or_attracts(
        puzzles in select(vec!["'bridge'", "['raft', 'forest']", "'ferry'", "'dragon-forest'", "'all'"]),
        modes in select(vec!["'tale'", "['tale', 'play']", "['play', 'tale']", "['race', 'tale']"]),
        returns in select(vec![0, 1, 20, 90, 700]),
        attracts in select(vec![0, 0, 2, 40]),
        attracts_again in select(vec![0, 0, 1, 60]),
        sleeps in select(vec![0, 50, 200]),
        visit in prop::collection::vec(select(vec!["select", "down", "back", "hold:select:700"]), 0..6),
    ) {
        let config = format!(
            "controller = 'hd44780'\nscroll_speed = 70\nattract_for_seconds = 5\n\
             puzzles = {puzzles}\nmodes = {modes}\nreturn_after_seconds = {returns}\n\
             attract_after_seconds = {attracts}\nattract_again_seconds = {attracts_again}\n\
             sleep_after_seconds = {sleeps}"
        );
        let mut talebox = after(&config, &visit.join(","));
        talebox.then("wait:1200000");
        if attracts > 0 && attracts_again > 0 {
            prop_assert!((0..62).any(|_| talebox.then("wait:1000").screen() == "attract"));
        } else {
            prop_assert_eq!(talebox.report().lit, sleeps == 0);
            let now = talebox.now();
            prop_assert_eq!(talebox.appliance.step(&[], now).next_change, None);
        }
    }
}
