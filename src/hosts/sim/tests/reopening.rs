//! A box that is started from another's bookmark shows the same game.

use super::{FERRIES, PUZZLES, RIVER, SKIP_RULES, Simulator, after};
use crate::engine::bookmark::Purpose;
use crate::engine::{Bookmark, Record, Variant};
use crate::testing::still;
use crate::view::View;

/// Without animation, a screen shows the same at any moment after it opens.
const STILL: &str = "animate = false\n";

impl Simulator {
    fn bookmark(&self) -> Bookmark {
        self.appliance.engine.bookmark()
    }

    fn is_at_menu(&self) -> bool {
        matches!(self.appliance.engine.view(), Some(View::Menu { .. } | View::Door(_)))
    }
}

fn reopened(config: &str, bookmark: &Bookmark) -> Result<Simulator, String> {
    let mut talebox = Simulator::new(config).unwrap();
    talebox.appliance.engine.reopen(bookmark, &Record::default())?;
    talebox.press("wait:1").unwrap();
    Ok(talebox)
}

/// Returns a second box, which was started from the bookmark of the first.
#[track_caller]
fn twin_of(talebox: &Simulator) -> Simulator {
    let twin = reopened(STILL, &talebox.bookmark()).unwrap();
    assert_eq!(twin.bookmark(), talebox.bookmark());
    twin
}

/// Follows every entry of every menu from the end of a journey. Returns the puzzles started.
fn explore(journey: &str) -> Vec<Bookmark> {
    let mut talebox = after(STILL, journey);
    if talebox.screen() == "self-test" || talebox.bookmark().purpose == Purpose::Listen {
        return Vec::new();
    }
    let next = |place| explore(&format!("{journey}, {} select", "down,".repeat(place)));
    // These have no bookmark of their own.
    if ["more", "hear-or-play"].contains(&talebox.screen()) {
        return (0..talebox.list().0.len()).flat_map(next).collect();
    }
    let mut twin = twin_of(&talebox);
    assert_eq!(twin.screen(), talebox.screen(), "{journey}");
    if talebox.is_at_menu() {
        assert_eq!(twin.list().0, talebox.list().0, "{journey}");
        return (0..talebox.list().0.len()).flat_map(next).collect();
    }
    if talebox.screen() == "path" {
        assert_eq!(twin.text(), talebox.text(), "{journey}");
        return explore(&format!("{journey}, select"));
    }
    if let Some(View::Dials(view)) = talebox.appliance.engine.view() {
        assert_eq!(twin.text(), talebox.text(), "{journey}");
        return explore(&format!("{journey}, up{}", ", select".repeat(view.dials.len())));
    }

    let started = talebox.bookmark();
    assert!(started.is_started, "{journey}");
    let onward = match started.purpose {
        Purpose::Play | Purpose::Game | Purpose::Guess => SKIP_RULES,
        Purpose::Race => "wait:500",
        Purpose::Tale | Purpose::Watch | Purpose::Listen => "wait:8000, hold:select:700",
    };
    talebox.then(onward);
    twin.then(onward);
    // The bars of a race depend on the time that the bus has taken.
    if started.purpose != Purpose::Race {
        assert_eq!(twin.text(), talebox.text(), "{journey}");
    }
    // The same menus lie under the puzzle, with the same entries selected.
    while still(talebox.screen() != "menu") {
        assert_eq!(twin.then("back").screen(), talebox.then("back").screen(), "{journey}");
        assert_eq!(twin.text(), talebox.text(), "{journey}");
    }
    vec![started]
}

#[test]
fn every_way_through_the_menus_has_its_own_bookmark_and_reopens() {
    let started = explore("back");
    assert!(started.len() > 40, "{}", started.len());
    for (i, bookmark) in started.iter().enumerate() {
        assert!(!started[..i].contains(bookmark), "{bookmark:?}");
    }
}

#[test]
fn the_bookmark_names_the_challenge_or_the_preset_that_is_open() {
    let challenge = after("", &format!("{PUZZLES}, play(Tricky: 3 chickens)")).bookmark();
    assert_eq!(challenge.puzzle.as_deref(), Some("river"));
    assert_eq!(challenge.variant, Variant::Challenge("river-tricky".into()));
    assert_eq!(challenge.purpose, Purpose::Play);

    let mut talebox = after("", &format!("{FERRIES}, down"));
    assert_eq!(talebox.bookmark().variant, Variant::Preset("ferry-lion".into()));
    assert!(!talebox.bookmark().is_started);
    assert!(talebox.then("select").bookmark().is_started);
    assert_eq!(talebox.then("back, back, back, back").bookmark(), Bookmark::default());
}

#[test]
fn a_reopened_game_keeps_its_moves_and_is_judged_from_its_start() {
    let journey = format!("{PUZZLES}, play(Hard: 17, 55 and 6), {SKIP_RULES}");
    let mut talebox = after(STILL, &journey);
    talebox.then("open(lion eats goat), open(wolf eats goat), open(Hint)");
    let mut twin = twin_of(&talebox);
    twin.shows("15 goats, 55 wolves, 6 lions");
    twin.then("open(Hint)").read_pages();
    let hint = twin.then("open(Hint)").read_pages();
    assert!(hint.contains("Take back 2 moves!"), "{hint}");
    twin.then("open(Undo), select").shows("17 goats, 55 wolves, 6 lions");
}

#[test]
fn a_game_keeps_its_moves_while_a_long_search_reopens_it() {
    let journey = format!("{PUZZLES}, play(Chickens and wolves), select, select, select");
    let config = "start_river = [999, 999, 9]";
    let mut talebox = after(config, &format!("{journey}, wait:9000, {SKIP_RULES}, carry(wolf)"));
    assert_eq!(talebox.bookmark().moves.len(), 1);
    let mut twin = twin_of(&talebox);
    assert_eq!(twin.screen(), "searching");
    assert_eq!(twin.then("wait:9000").list().0, talebox.then("wait:9000").list().0);
}

#[test]
fn counts_that_make_no_puzzle_stay_on_their_dials() {
    let talebox = after(STILL, &format!("{RIVER}, down"));
    twin_of(&talebox).shows("2 chickens");
    let started = Bookmark { is_started: true, ..talebox.bookmark() };
    assert_eq!(reopened("", &started).err().unwrap(), "the counts make no puzzle");
}

#[test]
fn a_wrong_bookmark_is_refused_with_its_cause() {
    let describe = |purpose, puzzle: &str, variant, moves: &[usize]| Bookmark {
        purpose,
        puzzle: Some(puzzle.into()),
        variant,
        is_started: true,
        moves: moves.to_vec(),
        place: None,
    };
    let tricky = || Variant::Challenge("river-tricky".into());
    let (play, tale) = (Purpose::Play, Purpose::Tale);
    for (bookmark, cause) in [
        (describe(tale, "moat", Variant::Usual, &[]), "there is no puzzle \"moat\""),
        (describe(tale, "river", Variant::Counts(vec![1]), &[]), "the counts do not suit"),
        (describe(tale, "bridge", Variant::Counts(vec![1]), &[]), "the counts do not suit"),
        (describe(tale, "ferry", Variant::Preset("raft".into()), &[]), "has no preset \"raft\""),
        (describe(play, "ferry", tricky(), &[]), "has no challenge \"river-tricky\""),
        (describe(Purpose::Race, "river", tricky(), &[]), "does not offer \"river\" in that mode"),
        (describe(Purpose::Watch, "river", Variant::Usual, &[]), "in that mode"),
        (describe(tale, "forest", Variant::Usual, &[0]), "only a game can have moves"),
        (describe(play, "bridge", Variant::Usual, &[usize::MAX]), "move 1 is against the rules"),
        (describe(play, "forest", Variant::Usual, &[0; 18]), "move 18 is against the rules"),
    ] {
        let problem = reopened("", &bookmark).err().unwrap();
        assert!(problem.contains(cause), "{problem}");
    }
    let problem = reopened("modes = ['tale']", &Bookmark::menu(play)).err().unwrap();
    assert_eq!(problem, "the box does not have that mode");
}

#[test]
fn a_forest_to_guess_opens_on_its_question_unless_its_counts_are_too_large() {
    let forest = |counts: [u32; 3]| Bookmark {
        variant: Variant::Counts(counts.into()),
        is_started: true,
        ..Bookmark::menu(Purpose::Guess)
    };
    let mut talebox = reopened(STILL, &forest([1, 6, 8])).unwrap();
    talebox.shows("Who will be left?").then("select").shows("You were right!");
    assert!(reopened(STILL, &forest([1, 6, 10])).is_err_and(|it| it.contains("from 1 to 9")));
}
