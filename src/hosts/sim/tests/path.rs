//! The players, the path and the album.

use super::mashing::assert_clean;
use super::{LCDS, PATH, SHORT, SKIP_RULES, Simulator, after};
use crate::engine::bookmark::Purpose;
use crate::engine::{Bookmark, Button, Contact, Record, Variant};
use crate::levels::album::ALBUM;
use crate::levels::{FAMILIES, Level};
use crate::render::Touchable;
use crate::testing::still;

impl Simulator {
    /// Opens the stop that is picked, or the result's Next, or the first game after a friend.
    pub(super) fn begin(&mut self) -> &mut Self {
        while still(self.screen() != "rules") {
            self.then(if self.screen() == "making" { "wait:50" } else { "select" });
        }
        self
    }

    /// The same, as far as the board.
    pub(super) fn start(&mut self) -> &mut Self {
        self.begin().skip_to_the_board()
    }

    pub(super) fn skip_to_the_board(&mut self) -> &mut Self {
        if self.then(SKIP_RULES).screen() == "guide" { self.then("back") } else { self }
    }

    /// Wins that game with hints.
    pub(super) fn win(&mut self) -> &mut Self {
        self.start().follow_hints().then("wait:2500")
    }

    pub(super) fn level(&self) -> Level {
        let Variant::Level(level) = self.appliance.engine.bookmark().variant else { panic!() };
        level
    }
}

/// A box on which the first player has come to a level, and stands on the path.
pub fn at(config: &str, level: usize) -> Simulator {
    let mut talebox = after(config, "");
    talebox.appliance.engine.merge_progress(super::progress::at_level(level));
    talebox.then(PATH);
    talebox
}

#[test]
fn next_leads_through_every_level_and_challenge_and_goes_on_after_twenty() {
    let mut talebox = after("animate = false", PATH);
    assert_eq!(talebox.list().0, ["Level 1", "Album", "Together"]);
    let (mut numbers, mut challenges) = (Vec::new(), 0);
    for _ in 0..29 {
        assert_clean(talebox.win().shows("2 stars"));
        match talebox.appliance.engine.bookmark().variant {
            Variant::Level(level) => numbers.push(level.number),
            _ => challenges += 1,
        }
    }
    assert_eq!((numbers, challenges), ((1..=22).collect(), 7));
    talebox.then("back").shows("Level 22").then("open(Album)").shows("25 of 32");
}

#[test]
fn a_level_that_is_won_has_a_new_puzzle_and_keeps_its_best_stars() {
    let mut talebox = after("", PATH);
    let first = talebox.win().level();
    assert_ne!(talebox.then("back").win().level(), first);
    assert_eq!(talebox.appliance.engine.progress().players[0].stars(), 2);
    assert_eq!(talebox.then("back, back, open(owl)").list().0, ["Level 1", "Album", "Together"]);
}

#[test]
fn an_animal_that_is_won_turns_up_in_the_next_puzzle_and_has_a_tale() {
    let mut talebox = after("", PATH);
    talebox.win().win().start();
    assert!(talebox.list().0.contains(&"wolf".into()));
    talebox.then("back, open(Album)").shows("7 of 32").then("select, wait:9000");
    let mut told = String::new();
    while still(!talebox.then("wait:3000").report().ended) {
        told += &talebox.text();
    }
    assert!(told.contains("wolf") || told.contains("wolves"), "{told}");
}

#[test]
fn an_exhibit_has_no_players_and_starts_each_visitor_afresh() {
    let mut talebox = after("return_after_seconds = 60", "back, open(Adventure)");
    assert_eq!(talebox.win().then("back").list().0.len(), 3);
    assert_eq!(talebox.then("wait:61000, back, open(Adventure)").list().0, ["Level 1", "Album"]);
}

pub fn linked(display: &str, kind: &str, number: u32, seed: u32) -> Simulator {
    let album = ALBUM.len() - (seed + number) as usize;
    let variant = Variant::Level(Level { kind: kind.into(), number, seed, album });
    let mut talebox = after(display, "");
    let link = Bookmark { variant, is_started: true, ..Bookmark::menu(Purpose::Game) };
    talebox.appliance.engine.reopen(&link, &Record::default()).unwrap();
    talebox.then("wait:1");
    talebox
}

#[test]
fn every_level_fits_every_display_with_its_whole_cast() {
    let languages = ["en", "de", "es", "fr", "pl"];
    for (seed, display) in (0..).zip(["", SHORT, LCDS[0], LCDS[2], LCDS[4]]) {
        for (kind, number) in
            FAMILIES.into_iter().flat_map(|kind| (1..=20).map(move |it| (kind, it)))
        {
            let language = languages[(seed + number) as usize % 5];
            let mut talebox =
                linked(&format!("{display}language = '{language}'"), kind, number, seed);
            while still(talebox.screen() == "rules") {
                assert_clean(talebox.then("wait:2200"));
                talebox.then("select");
            }
            let entries = talebox.list().0.len();
            if kind == FAMILIES[0] && ![SHORT, LCDS[4]].contains(&display) {
                let pixels = (0..240).flat_map(|y| (0..240).map(move |x| (x, y)));
                let mut in_sight = vec![false; entries];
                pixels
                    .filter_map(|(x, y)| match talebox.appliance.drawing.touchable_at(x, y) {
                        Some(Touchable::Entry(entry)) => Some(entry),
                        _ => None,
                    })
                    .for_each(|it| in_sight[it] = true);
                assert!(!in_sight.contains(&false), "{display} {number}");
            }
            for _ in 0..entries {
                assert_clean(talebox.then("down"));
            }
        }
    }
}

#[test]
fn a_linked_level_counts_for_nobody() {
    let mut talebox = linked("", FAMILIES[1], 9, 1);
    assert_eq!(talebox.then(SKIP_RULES).follow_hints().list().0, ["Again", "The tale", "Why?"]);
    assert_eq!(talebox.appliance.engine.progress().players[0].stars(), 0);
}

#[test]
fn a_level_is_made_in_slices_and_back_cancels_it() {
    // This level's first seed is far from one that will do.
    let mut talebox = at("animate = false", 29);
    let now = talebox.now();
    let tap = |button| [(button, Contact::Pressed), (button, Contact::Released)];
    talebox.appliance.step(&tap(Button::Select), now);
    assert_eq!(talebox.screen(), "making");
    talebox.appliance.step(&tap(Button::Back), now);
    assert_eq!(talebox.screen(), "path");
}
