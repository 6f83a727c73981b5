//! Guessing who will be left.

use super::mashing::assert_clean;
use super::{GUESS, LCDS, SHORT, TALE, after};
use crate::library;
use crate::testing::still;
use crate::words::built_in;

#[test]
fn a_guess_is_acted_and_entered_in_the_notebook() {
    let mut talebox = after("", GUESS);
    talebox
        .shows("2 goats 3 wolves 4 lions")
        .then(TALE)
        .shows("Who will be left?")
        .then("open(lions)");
    let mut last = String::new();
    while still(talebox.screen() == "guess") {
        last = talebox.text();
        talebox.then("wait:500");
    }
    assert!(last.contains("0 goats, 5 wolves, 0 lions"), "{last}");
    talebox
        .shows("Not this time")
        .then("select, up")
        .then(TALE)
        .then("open(lions), select")
        .shows("You were right");
    talebox
        .shows("3 goats, 3 wolves, 4 lions. Left: lions 2 goats, 3 wolves, 4 lions. Left: wolves");
    // The tale's own counts are another matter.
    talebox.then("select, back, back, open(Puzzles), hear(Magic forest)").shows("17 goats");
}

#[test]
fn five_right_guesses_running_bring_the_question_and_the_proof() {
    let mut talebox = after("animate = false", GUESS);
    for guess in ["wolves", "wolves", "goats", "wolves", "wolves", "wolves", "wolves"] {
        assert_eq!(
            talebox.then(TALE).then(&format!("open({guess}), select")).screen(),
            "guess-counts"
        );
    }
    talebox.then(TALE).then("open(wolves), select").shows("Found the secret?").then("select");
    assert!(talebox.read_pages().ends_with("So 5 is the answer!"));
}

#[test]
fn the_winner_is_the_odd_one_out_or_else_any_that_leaves_the_most() {
    let listings = library::listings();
    let guessing = listings[0].guessing.as_ref().unwrap();
    for counts in (0..729).map(|n| [n % 9 + 1, n / 9 % 9 + 1, n / 81 + 1]) {
        let left = |kind: usize| {
            let (one, other) = (counts[(kind + 1) % 3], counts[(kind + 2) % 3]);
            (one % 2 == other % 2).then(|| counts[kind] + one.min(other))
        };
        let best = (0..3).map(left).max().unwrap();
        let mut winners = (guessing.winners)(&counts);
        winners.sort();
        let kinds: Vec<_> = winners.iter().map(|winner| winner.0).collect();
        assert_eq!(
            kinds,
            (0..3).filter(|&kind| left(kind) == best).collect::<Vec<_>>(),
            "{counts:?}"
        );
        for (kind, moves) in winners {
            let mut game = (guessing.dials.game)(&counts).unwrap();
            assert!(moves.iter().all(|&step| game.play(step).is_ok()) && game.is_solved());
            assert_eq!(game.emblem(), guessing.dials.dials[kind].figure);
            assert_eq!(
                Some(counts.iter().sum::<u32>() - u32::try_from(moves.len()).unwrap()),
                best
            );
        }
    }
}

#[test]
fn the_largest_herds_fit_every_display_in_every_language() {
    for language in built_in::codes() {
        for display in ["", SHORT].into_iter().chain(LCDS) {
            let mut talebox = after(&format!("{display}language = '{language}'"), GUESS);
            talebox.then(&"hold:up:2500, select, ".repeat(3));
            for round in 0..5 {
                for step in ["down", "select", "wait:900", "select", "down", "select"] {
                    assert_clean(talebox.then(step));
                }
                talebox.then(if round < 4 { TALE } else { "" });
            }
            assert_eq!(talebox.screen(), "secret");
        }
    }
}
