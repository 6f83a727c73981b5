//! The last counts across restarts, and what all the saved files have in common.

use std::fs;
use std::path::Path;

use super::{PATH, Simulator, TALE};
use crate::appliance::Config;

const FIRST_FORMAT: &str = include_str!("../../../../tests/stored/counts-1.toml");

pub fn boot(folder: &Path, config: &str) -> Simulator {
    let mut talebox = Simulator::with(&Config::parse(config).unwrap(), Some(folder.into()));
    talebox.then("wait:1");
    talebox
}

#[test]
fn counts_are_written_only_when_a_tale_starts_with_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("counts.toml");
    let mut talebox = boot(folder.path(), "");
    talebox.then("select, select, select, back, up");
    assert!(!file.exists());
    talebox.then(TALE);
    boot(folder.path(), "").shows("18 goats");
    fs::remove_file(&file).unwrap();
    talebox.then("back, select, select, select, back, up, down, select, select, select");
    assert!(!file.exists());
    talebox
        .then("back, back, open(Puzzles), hear(Chickens and wolves), up, select, select, select");
    assert_eq!(fs::read_to_string(&file).unwrap(), FIRST_FORMAT);
}

#[test]
fn the_first_format_opens_whole_even_beside_a_draft_that_was_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("counts.toml"), FIRST_FORMAT).unwrap();
    fs::write(folder.path().join("counts.new"), &FIRST_FORMAT[..20]).unwrap();
    boot(folder.path(), "")
        .shows("18 goats 55 wolves 6")
        .then("back, open(Puzzles), hear(Chickens and wolves)")
        .shows("4 chickens 3");
    boot(folder.path(), "return_after_seconds = 60").shows("17 goats");
}

#[test]
fn a_damaged_file_costs_one_line_of_log() {
    let folder = tempfile::tempdir().unwrap();
    let cut = (0..FIRST_FORMAT.len() - 1).map(|length| FIRST_FORMAT[..length].to_owned());
    // A file that ends after a whole line only lacks a puzzle.
    let cut = cut.filter(|text| !text.trim_end().ends_with(']'));
    let wrong = [("= 1", "= 2"), ("18", "10000"), ("2]", "0]"), ("55", "\0\0")];
    for text in cut.chain(wrong.map(|(right, wrong)| FIRST_FORMAT.replace(right, wrong))) {
        fs::write(folder.path().join("counts.toml"), &text).unwrap();
        assert_eq!(boot(folder.path(), "").shows("17 goats").log.len(), 1, "{text}");
    }
}

#[test]
fn a_save_that_fails_costs_one_line_of_log_and_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("counts.toml"), FIRST_FORMAT).unwrap();
    fs::create_dir(folder.path().join("counts.new")).unwrap();
    let mut talebox = boot(folder.path(), "");
    talebox
        .then("up, select, select, select, back, up, select, select, select, hold:select:700")
        .shows("61 wolves");
    assert!(matches!(&talebox.log[..], [line] if line.starts_with("cannot save")));
    boot(folder.path(), "").shows("18 goats");
}

#[test]
fn a_file_from_before_a_puzzle_was_added_keeps_the_others_counts() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("counts.toml"), "version = 1\nforest = [18, 55, 6]\n").unwrap();
    let mut talebox = boot(folder.path(), "");
    talebox
        .shows("18 goats")
        .then("back, open(Puzzles), hear(Chickens and wolves)")
        .shows("3 chickens");
    assert!(talebox.log.is_empty());
}

#[test]
fn a_files_forest_remembers_its_counts_until_the_file_has_others() {
    let (state, puzzles) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (saved, file) = (state.path().join("counts.toml"), puzzles.path().join("my pond.toml"));
    let pond = include_str!("../../../../tests/puzzle-files/pond.toml");
    fs::write(&file, pond).unwrap();
    let config = format!("puzzles = 'my pond'\npuzzle_folder = '{}'", puzzles.path().display());
    let mut talebox = boot(state.path(), &config);
    talebox.then(TALE);
    assert!(!saved.exists());
    talebox.then("back, up").then(TALE);
    let stored = include_str!("../../../../tests/stored/counts-1-files.toml");
    assert_eq!(fs::read_to_string(&saved).unwrap(), stored);
    boot(state.path(), &config).shows("31 minnows");

    fs::write(&file, pond.replace("count = 30", "count = 7")).unwrap();
    assert!(boot(state.path(), &config).shows("7 minnows").log.is_empty());
}

const FILES: [&str; 3] = ["counts", "preferences", "progress"];

fn change_all_three(talebox: &mut Simulator) {
    talebox.then("up").then(TALE).then("hold:back:5200, select, up, back, back");
    talebox.then(PATH).win();
}

#[test]
fn a_save_that_has_failed_is_made_later_with_no_press_or_as_the_box_stops() {
    for is_stopped in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let obstacles = FILES.map(|name| folder.path().join(name).with_extension("new"));
        obstacles.iter().try_for_each(fs::create_dir).unwrap();
        let mut talebox = boot(folder.path(), "");
        change_all_three(&mut talebox);
        assert_eq!(talebox.then("wait:60000").log.len(), 1);
        obstacles.iter().try_for_each(fs::remove_dir).unwrap();
        if is_stopped {
            talebox.appliance.shut_down();
        } else {
            assert_eq!(talebox.then("wait:10000").log[1..], ["the box can save again"]);
        }
        let mut next_day = boot(folder.path(), "");
        next_day.shows("18 goats").then(PATH).shows("Level 2").then("hold:back:5200").shows("120");
    }
}

#[test]
fn a_later_releases_file_is_kept_aside_whenever_it_appears() {
    for is_there_at_the_start in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name).with_extension("toml");
        let write = || FILES.map(|name| fs::write(path(name), "version = 99").unwrap());
        is_there_at_the_start.then(write);
        let mut talebox = boot(folder.path(), "");
        (!is_there_at_the_start).then(write);
        change_all_three(&mut talebox);
        assert_eq!(talebox.log.iter().filter(|it| it.contains("later release")).count(), 3);
        for name in FILES {
            assert_eq!(
                fs::read_to_string(path(&format!("{name}-kept-1"))).unwrap(),
                "version = 99"
            );
            assert!(fs::read_to_string(path(name)).unwrap().starts_with("version = 1"));
        }
    }
}

#[test]
fn the_manuals_examples_open() {
    let folder = tempfile::tempdir().unwrap();
    let examples = include_str!("../../../../docs/reliability.md").split("```toml").skip(1);
    for (name, example) in ["counts", "preferences", "series", "progress"].iter().zip(examples) {
        let path = folder.path().join(name).with_extension("toml");
        fs::write(path, example.split("```").next().unwrap()).unwrap();
    }
    let mut talebox = boot(folder.path(), "");
    assert!(talebox.shows("18 Ziegen").log.is_empty());
    assert_eq!(talebox.appliance.engine.progress().players[0].stars(), 7);
}
