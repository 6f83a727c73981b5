//! Any buttons at all, on any panel.

use std::time::Duration;

use proptest::prelude::*;

use super::listener::Listener;
use super::{
    FERRIES, GUESS, LCDS, LISTEN, PATH, PUZZLES, RACES, RIVER, SHORT, Simulator, TALE, WATCH,
    after, panels,
};
use crate::engine::{Button, Contact};
use crate::hosts::sim::Script;
use crate::hosts::sim::script::Cue;
use crate::testing::still;
use crate::view::Light;
use crate::words::built_in;

fn counts(most: u32) -> impl Strategy<Value = u32> {
    prop_oneof![3 => 0..6_u32, 2 => 0..=most, 1 => Just(most)]
}

fn config() -> impl Strategy<Value = String> {
    let forest = [counts(9999), counts(9999), counts(9999)];
    let river = (counts(999), counts(999), 1..=9_u32);
    let panel = prop_oneof![4 => prop::sample::select(panels()), 1 => prop::sample::select(&LCDS[..]).prop_map(String::from)];
    let language = prop::sample::select(built_in::codes());
    (panel, language, any::<[bool; 4]>(), forest, river).prop_map(
        |(panel, language, [paging, every_meal, watch, listing], forest, (one, other, seats))| {
            let river = [one.max(other).max(1), one.min(other), seats];
            let idle =
                "return_after_seconds = 2\nattract_after_seconds = 3\nsleep_after_seconds = 4";
            format!(
                "{panel}language = '{language}'\npaging = {paging}\nevery_meal = {every_meal}\nwatch = {watch}\n\
                 scroll_speed = 40\nstart_forest = {forest:?}\nstart_river = {river:?}\n{}",
                if listing { idle } else { "" }
            )
        },
    )
}

/// Mostly taps, which get somewhere, and some contacts in no sensible order.
fn steps() -> impl Strategy<Value = Vec<Cue>> {
    use Button::{Back, Down, Select, Up};
    let button = || prop::sample::select(vec![Up, Down, Down, Select, Select, Select, Back]);
    let contact = prop::sample::select(vec![Contact::Pressed, Contact::Released, Contact::Stuck]);
    let pause = || prop_oneof![6 => 0..200_u64, 1 => 0..5000_u64].prop_map(Duration::from_millis);
    let long_back = Just(vec![
        (Some((Back, Contact::Pressed)), Duration::from_millis(5100)),
        (Some((Back, Contact::Released)), Duration::ZERO),
    ]);
    let tap = (button(), pause(), pause()).prop_map(|(button, held, then)| {
        vec![(Some((button, Contact::Pressed)), held), (Some((button, Contact::Released)), then)]
    });
    let stray = (button(), contact, pause()).prop_map(|(b, c, then)| vec![(Some((b, c)), then)]);
    prop::collection::vec(prop_oneof![50 => tap, 10 => stray, 1 => long_back], 0..50)
        .prop_map(|steps| steps.concat())
}

#[track_caller]
pub fn assert_clean(talebox: &Simulator) {
    assert_eq!(talebox.appliance.drawing.blemish(), None, "{}", talebox.text());
    if talebox.appliance.engine.light() == Light::Off {
        assert!(!talebox.report().lit);
    } else {
        assert!(talebox.is_faithful(), "the glass differs: {}", talebox.text());
    }
}

#[test]
#[should_panic = "the glass differs"]
fn a_dark_panel_does_not_pass_for_a_right_one() {
    let talebox = after("", "");
    talebox.bus.0.borrow_mut().reset();
    assert_clean(&talebox);
}

proptest! {
    #![proptest_config(crate::testing::seeded(250))]

    #[test]
    fn the_glass_shows_the_drawn_frame_and_back_leads_out(
        config in config(),
        way in prop::sample::select(vec!["", TALE, FERRIES, RIVER, PUZZLES, PATH, GUESS, WATCH, RACES, LISTEN, "back, down, down, select"]),
        steps in steps(),
        has_sound: bool,
    ) {
        let mut talebox = if has_sound { Listener::to(&config).0 } else { after(&config, "") };
        talebox.then(way);
        for step in steps {
            talebox.play(&Script(vec![step]), |_, _| {});
            assert_clean(&talebox);
        }
        let release = |button| (Some((button, Contact::Released)), Duration::ZERO);
        talebox.play(&Script(Button::ALL.map(release).to_vec()), |_, _| {});
        prop_assert!((0..12).any(|_| talebox.then("back").screen() == "menu"));
    }
}

#[test]
fn every_row_of_a_tale_reaches_every_panel_both_ways() {
    for panel in panels() {
        let mut talebox = after(&panel, TALE);
        while still(!talebox.then("wait:111").report().ended) {
            assert_clean(&talebox);
        }
        for _ in 0..60 {
            assert_clean(talebox.then("up"));
        }
    }
}

#[test]
fn the_widest_numbers_and_every_preset_fit() {
    let ways = [
        TALE,
        WATCH,
        "back, open(Puzzles), hear(Chickens and wolves), select, select, select",
        "back, open(Puzzles), hear(Wolf, goat, cabbage), open(The old riddle)",
        "back, open(Puzzles), hear(Wolf, goat, cabbage), open(A lion comes too)",
        "back, open(Puzzles), hear(Wolf, goat, cabbage), open(The whole farm)",
        "back, open(Puzzles), hear(Wolf, goat, cabbage), open(Too small a boat)",
    ];
    for size in ["", SHORT] {
        for forest in ["9999, 9999, 9999", "9999, 9998, 9997", "0, 0, 0", "9999, 0, 0", "1, 1, 1"] {
            let config = format!("{size}start_forest = [{forest}]\nstart_river = [999, 998, 2]");
            for way in ways {
                let mut talebox = after(&config, way);
                while still(!talebox.then("wait:1500").report().ended) {
                    assert_clean(&talebox);
                }
                for _ in 0..50 {
                    assert_clean(talebox.then("select"));
                }
            }
        }
    }
}
