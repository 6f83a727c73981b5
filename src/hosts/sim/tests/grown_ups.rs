//! The grown-ups' screen, and what it saves.

use std::fs;

use super::listener::Listener;
use super::saving::boot;
use super::{TALE, after};

const OPEN: &str = "hold:back:5200";
const FIRST_FORMAT: &str = include_str!("../../../../tests/stored/preferences-1.toml");

#[test]
fn only_a_long_hold_opens_it_and_never_in_an_exhibit() {
    assert_eq!(after("", OPEN).screen(), "grown-ups");
    assert_eq!(after("", &format!("{TALE}, {OPEN}")).screen(), "grown-ups");
    assert_eq!(after("", "hold:back:4000").screen(), "menu");
    assert_eq!(after("return_after_seconds = 60", OPEN).screen(), "menu");
}

#[test]
fn the_volume_stops_at_the_configs_limit_and_at_silence() {
    let (mut talebox, listener) = Listener::to("max_volume = 55");
    talebox.then(OPEN).then("select, hold:up:3000").shows("55%");
    assert_eq!(listener.0.borrow().volume, 55);
    talebox.then("hold:down:3000").shows("Volume 0%");
    assert_eq!(listener.0.borrow().volume, 0);
    assert_eq!(Listener::to("max_volume = 5").1.0.borrow().volume, 5);
}

#[test]
fn the_speed_and_the_language_reach_the_voice() {
    let (mut talebox, listener) = Listener::to("");
    talebox.then(OPEN).then("down, select, down, select, down, select, down, wait:3000");
    assert_eq!(listener.take_said().last().unwrap(), "Sprache: Deutsch");
    let notes = listener.0.borrow();
    assert_eq!((notes.speed, notes.language.as_str()), (85, "de"));
}

#[test]
fn the_speed_is_also_that_of_a_silent_tale() {
    let usual = after("", TALE).hear_out();
    let fast = after(
        "",
        &format!("{OPEN}, select, up, up, back, back, open(Puzzles), hear(Magic forest), {TALE}"),
    )
    .hear_out();
    assert!(fast < usual * 9 / 10, "{fast:?} against {usual:?}");
}

#[test]
fn what_is_set_is_saved_at_once_and_the_first_format_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("preferences.toml");
    let mut talebox = boot(folder.path(), "sound = true");
    talebox.then(OPEN);
    assert!(!file.exists());
    talebox.then("select, up, up, select, down, select, down, select, down, select, down");
    assert_eq!(fs::read_to_string(&file).unwrap(), FIRST_FORMAT);
    boot(folder.path(), "sound = true").shows("Ziegen").then(OPEN).shows("60").shows("85");
    // A later change to the config counts for more.
    let config = "sound = true\nmax_volume = 30\nlanguage = 'fr'";
    boot(folder.path(), config).shows("chèvres").then(OPEN).shows("30");
    boot(folder.path(), "return_after_seconds = 60").shows("goats");
}

#[test]
fn a_damaged_file_costs_one_line_of_log() {
    let folder = tempfile::tempdir().unwrap();
    let cut = (0..FIRST_FORMAT.len() - 1).map(|length| FIRST_FORMAT[..length].to_owned());
    let wrong = [("= 1", "= 2"), ("60", "101"), ("85", "0")];
    for text in cut.chain(wrong.map(|(right, wrong)| FIRST_FORMAT.replace(right, wrong))) {
        fs::write(folder.path().join("preferences.toml"), &text).unwrap();
        assert_eq!(boot(folder.path(), "").shows("17 goats").log.len(), 1, "{text}");
    }
}
