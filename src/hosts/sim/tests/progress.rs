//! The players' stars, across restarts and power cuts.

use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::saving::boot;
use super::{PATH, after};
use crate::appliance::{Format, ProgressFormat};
use crate::engine::Progress;
use crate::testing::seeded;

const FIRST_FORMAT: &str = include_str!("../../../../tests/stored/progress-1.toml");

const WITH_IDEAS: &str = include_str!("../../../../tests/stored/progress-1-ideas.toml");

/// The first player has three stars for each level before this one.
pub fn at_level(level: usize) -> Progress {
    let levels = "[3, 1],".repeat(level - 1);
    let text =
        format!("version = 1\n[[player]]\nlevels = [{levels}]\nchallenges = []\nforgotten = 0");
    ProgressFormat.parse(&text).unwrap()
}

fn stars(folder: &Path) -> [u32; 3] {
    stars_of(boot(folder, "").appliance.engine.progress())
}

fn stars_of(progress: &Progress) -> [u32; 3] {
    [0, 1, 2].map(|player| progress.players[player].stars())
}

#[test]
fn each_win_is_saved_at_once_with_its_idea_and_its_partner() {
    let folder = tempfile::tempdir().unwrap();
    let mut talebox = boot(folder.path(), "");
    talebox.then(PATH).win().win().then("back, down, open(Together), open(frog)").win();
    assert_eq!(fs::read_to_string(folder.path().join("progress.toml")).unwrap(), WITH_IDEAS);
    assert_eq!(stars(folder.path()), [6, 0, 2]);
    boot(folder.path(), "").then(PATH).shows("Level 4");
    boot(folder.path(), "return_after_seconds = 60")
        .then("back, open(Adventure)")
        .shows("Level 1")
        .win();
    assert_eq!(stars(folder.path()), [6, 0, 2]);
}

#[test]
fn a_file_with_no_ideas_opens_with_every_star_on_its_stop_and_every_animal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.toml"), FIRST_FORMAT).unwrap();
    assert_eq!(stars(folder.path()), [8, 0, 2]);
    let mut talebox = boot(folder.path(), "");
    talebox.then(PATH).shows("Level 4").then("open(Album)").shows("8 of 32");
    let fox = &talebox.appliance.engine.progress().players[0];
    assert_eq!((1..=4).map(|level| fox.wins_at(level)).collect::<Vec<_>>(), [1, 1, 1, 0]);
}

#[test]
fn a_write_that_is_cut_short_anywhere_loses_only_the_last_game() {
    let folder = tempfile::tempdir().unwrap();
    let (file, draft) = (folder.path().join("progress.toml"), folder.path().join("progress.new"));
    fs::write(&file, FIRST_FORMAT).unwrap();
    // A link to the draft shows that all is written there, and nothing in the file's own place.
    let (old, written) = (folder.path().join("old"), folder.path().join("written"));
    fs::write(&draft, "").unwrap();
    fs::hard_link(&file, &old).and_then(|()| fs::hard_link(&draft, &written)).unwrap();
    boot(folder.path(), "").then(PATH).win();
    let next = fs::read(&written).unwrap();
    assert!(fs::read(&file).unwrap() == next && fs::read_to_string(&old).unwrap() == FIRST_FORMAT);
    for length in 0..=next.len() {
        fs::write(&file, FIRST_FORMAT).and_then(|()| fs::write(&draft, &next[..length])).unwrap();
        assert_eq!(stars(folder.path()), [8, 0, 2]);
    }
    boot(folder.path(), "").then(PATH).win();
    assert_eq!(stars(folder.path()), [10, 0, 2]);
}

#[test]
fn a_damaged_or_later_file_is_kept_aside_and_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let cut =
        (0..FIRST_FORMAT.len() - 1).step_by(3).map(|length| FIRST_FORMAT[..length].to_owned());
    // A file that ends after a whole player only lacks the others.
    let cut = cut.filter(|text| !text.trim_end().ends_with("forgotten = 0"));
    let wrong = [("version = 1", "version = 2"), ("[2,", "[4,"), ("levels", "\0\0")];
    let texts: Vec<_> =
        cut.chain(wrong.map(|(right, wrong)| FIRST_FORMAT.replace(right, wrong))).collect();
    for text in &texts {
        fs::write(folder.path().join("progress.toml"), text).unwrap();
        let log = boot(folder.path(), "").log;
        assert!(matches!(&log[..], [line] if line.contains("It is kept as")), "{text}");
        assert_eq!(log[0].contains("later release"), text.contains("version = 2"));
    }
    boot(folder.path(), "").then(PATH).win();
    assert_eq!(stars(folder.path()), [2, 0, 0]);
    for (number, text) in (1..).zip(&texts) {
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("progress-kept-{number}.toml"))).unwrap(),
            *text
        );
    }
}

#[test]
fn stars_that_reach_the_disk_from_elsewhere_are_kept_beside_the_boxs_own() {
    let folder = tempfile::tempdir().unwrap();
    let mut talebox = boot(folder.path(), "");
    fs::write(folder.path().join("progress.toml"), FIRST_FORMAT).unwrap();
    talebox.then("back, open(Adventure), open(owl)").win();
    assert_eq!(stars(folder.path()), [8, 2, 2]);
    assert_eq!(stars_of(talebox.appliance.engine.progress()), [8, 2, 2]);
}

#[test]
fn a_grown_up_forgets_one_player_after_being_asked() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.toml"), FIRST_FORMAT).unwrap();
    let mut talebox = boot(folder.path(), "");
    talebox.then(PATH).then("select, hold:back:5200");
    assert_eq!(talebox.list().0[2..], ["Forget: fox", "Forget: frog"]);
    talebox.then("open(Forget: fox)").shows("Forget fox? Dial 4736: 0___").then("up, back");
    assert_eq!(stars(folder.path()), [8, 0, 2]);
    assert_eq!(talebox.then("select, up, select").screen(), "grown-ups");
    talebox.then("select, up, up, up, up, select, down, down, down").shows("47__");
    talebox.then("select, up, up, up, select, down, down, down, down");
    assert_eq!(stars(folder.path()), [8, 0, 2]);
    talebox.then("select, back").then(PATH).shows("Level 1");
    assert_eq!(stars(folder.path()), [0, 0, 2]);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_child_who_presses_everything_erases_nobody(
        presses in prop::collection::vec(
            prop::sample::select(vec!["up", "down", "select", "hold:up:900", "hold:select:900"]),
            1000,
        ),
    ) {
        let mut talebox = after("", "");
        talebox.appliance.engine.merge_progress(at_level(3));
        talebox.then("hold:back:5200").then(&presses.join(","));
        prop_assert_eq!(talebox.appliance.engine.progress(), &at_level(3));
    }
}

#[test]
fn two_copies_merge_to_all_that_either_has_won_and_a_forgotten_player_stays_forgotten() {
    let merged = |mut one: Progress, other: &Progress| {
        one.merge(other.clone());
        one
    };
    let (stored, further): (Progress, _) =
        (ProgressFormat.parse(FIRST_FORMAT).unwrap(), at_level(3));
    let both = merged(stored.clone(), &further);
    assert_eq!(both, merged(further.clone(), &stored));
    assert_eq!(stars_of(&both), [3 + 3 + 2 + 2, 0, 2]);
    let mut forgotten = both.clone();
    forgotten.players[0].forget();
    assert!(
        merged(both.clone(), &forgotten) == forgotten
            && merged(forgotten.clone(), &both) == forgotten
    );
}
