//! The box in each language.

use super::{
    FERRIES, LCDS, PUZZLES, RACES, RIVER, SELF_TEST, SHORT, SKIP_RULES, Simulator, TALE, WATCH,
    after,
};
use crate::words::built_in;

/// Each language on each display that is narrower or lower than the rest of its kind.
fn configs() -> impl Iterator<Item = String> {
    let displays =
        ["", SHORT, "controller = 'st7789'\n", "board = 'waveshare-lcd-1.44'\n", LCDS[3], LCDS[4]];
    let on_each = move |code| displays.map(|display| format!("{display}language = '{code}'\n"));
    built_in::codes().into_iter().flat_map(on_each)
}

/// The glass is left out of it, since no language makes a difference there.
#[track_caller]
fn assert_clean(talebox: &Simulator) {
    assert_eq!(talebox.appliance.drawing.blemish(), None, "{}", talebox.text());
}

#[test]
fn a_visitor_chooses_the_language_and_the_next_finds_the_first() {
    let mut talebox = after("languages = ['de', 'en', 'pl']\nreturn_after_seconds = 60", "");
    talebox.shows("Wie viele Ziegen?").then("back, open(Language)");
    assert_eq!(talebox.list().0, ["Deutsch", "English", "Polski"]);
    talebox.then("open(Polski)").shows("Ile kóz?").then(TALE).shows("Zaczarowany las");
    talebox.then("back, wait:61000").shows("Wie viele Ziegen?");
    assert!(!after("language = 'fr'", "back").list().0.contains(&"Language".into()));
}

#[test]
fn every_screen_fits_in_every_language() {
    let to_the_end = format!("{TALE}, hold:select:700");
    let ways = [
        "up, select, select, hold:select:700".into(),
        format!("{TALE}, wait:4000, select, hold:select:700, select"),
        format!("{RIVER}, down, select, select, select, hold:down:30000, select, select"),
        format!("{RIVER}, up, up, select, up, select, select, hold:select:700"),
        format!("{RIVER}, {to_the_end}"),
        format!("{FERRIES}, open(Too small a boat), hold:select:700"),
        format!("{FERRIES}, open(The whole farm), hold:select:700"),
        format!("{WATCH}, wait:4000"),
        format!("{RACES}, open(Chickens and wolves), {TALE}, wait:1000, wait:9000, select"),
        format!("{SELF_TEST}, up, select"),
        format!("{PUZZLES}, play(Easy: tiny forest), {SKIP_RULES}, select, back"),
        "wait:20500".into(),
    ];
    for config in configs() {
        for counts in ["[9999, 9999, 9999]", "[1, 0, 0]", "[0, 0, 0]"] {
            let config = format!("{config}start_forest = {counts}\nstart_river = [999, 998, 9]");
            assert_clean(&after(&config, &to_the_end));
        }
        let config = config + "start_forest = [9999, 9998, 9997]\nattract_after_seconds = 20";
        for way in &ways {
            let mut talebox = after(&config, "");
            for step in way.split_inclusive(')').flat_map(steps) {
                assert_clean(talebox.then(step));
            }
        }
    }
}

/// A journey's steps, of which only the last may name an entry.
fn steps(journey: &str) -> Vec<&str> {
    let named =
        ["open(", "hear(", "play("].iter().find_map(|it| journey.find(it)).unwrap_or(journey.len());
    journey[..named].split(',').chain([&journey[named..]]).collect()
}

#[test]
fn every_entry_of_every_list_fits_in_every_language() {
    let challenges = after("", PUZZLES).list().0.into_iter().filter(|name| name.contains(": "));
    let games = challenges.map(|name| format!("{PUZZLES}, play({name}), {SKIP_RULES}"));
    let lists: Vec<_> = games.chain(["back", FERRIES, PUZZLES, RACES].map(String::from)).collect();
    for config in configs() {
        for way in &lists {
            let mut talebox = after(&config, way);
            for _ in talebox.list().0 {
                assert_clean(talebox.then("down"));
            }
        }
    }
}
