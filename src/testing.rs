//! What the unit tests share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::panic::Location;
use std::path::Path;
use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};

use crate::search::Puzzle;
use crate::words::Words;

/// The English words, which are read only once for each test.
pub fn english() -> Rc<Words> {
    thread_local!(static ENGLISH: Rc<Words> = Rc::new(Words::english()));
    ENGLISH.with(Rc::clone)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

/// The rows of an answer table, without its header.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 5);
    rows
}

/// Plays the moves from the start, and insists on legal moves that end on a goal.
pub fn replay<P: Puzzle>(puzzle: &P, moves: &[P::Move]) -> P::State {
    let end = moves.iter().fold(puzzle.start(), |state, &step| {
        puzzle.apply(state, step).unwrap_or_else(|_| panic!("an illegal move"))
    });
    assert!(puzzle.is_goal(end));
    end
}

/// The condition of a `while` loop. A loop that would never end fails its test, and does not hang.
#[track_caller]
pub fn still(goes_on: bool) -> bool {
    const MOST_ROUNDS: u32 = 20_000;
    thread_local! {
        static ROUNDS: RefCell<BTreeMap<&'static Location<'static>, u32>> = RefCell::default();
    }
    let place = Location::caller();
    let rounds = ROUNDS.with_borrow_mut(|rounds| {
        let own = rounds.entry(place).or_default();
        *own = if goes_on { *own + 1 } else { 0 };
        *own
    });
    assert!(rounds <= MOST_ROUNDS, "this loop does not end");
    goes_on
}

#[test]
#[should_panic = "does not end"]
fn an_endless_loop_fails() {
    while still(true) {}
}

/// Insists that a folder of the project holds just what has been made afresh, or with
/// `REGENERATE` set makes it so.
pub fn assert_generated(folder: &str, fresh: &Path) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let fresh = files(fresh);
    if std::env::var_os("REGENERATE").is_some() {
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).unwrap();
        for (name, bytes) in &fresh {
            fs::write(folder.join(name), bytes).unwrap();
        }
    }
    let kept = files(&folder);
    let stale = fresh.keys().chain(kept.keys()).find(|&name| fresh.get(name) != kept.get(name));
    assert_eq!(stale, None, "stale: run `REGENERATE=1 cargo test generated`");
}

fn files(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
}
