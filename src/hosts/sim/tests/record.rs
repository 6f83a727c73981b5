//! A box that is reopened from another's record behaves as that one does.

use std::time::Duration;

use proptest::prelude::*;

use super::{GUESS, LCDS, LISTEN, PATH, PUZZLES, RACES, SHORT, SKIP_RULES, Simulator, TALE, after};
use crate::engine::{Button, Contact, Record};
use crate::testing::{seeded, still};
use crate::view::View;

const STILL: &str = "animate = false\n";

fn twin_of(talebox: &Simulator, config: &str) -> Simulator {
    let engine = &talebox.appliance.engine;
    let record = engine.record();
    // The page keeps the counts of every puzzle's dials, and the progress, by itself.
    let mut twin_config = crate::appliance::Config::parse(config).unwrap();
    twin_config.settings.start.clone_from(engine.dials());
    let mut twin = Simulator::with(&twin_config, None);
    twin.appliance.engine.merge_progress(engine.progress().clone());
    twin.appliance.engine.merge_series(engine.series());
    twin.appliance.engine.reopen(&engine.bookmark(), &record).unwrap();
    twin.then("wait:1");
    twin
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Tap(Button),
    HoldSelect,
    /// Makes the next move of a game by a hint, so that journeys reach their results.
    Obey,
}

/// A box on a clock that stands still during taps, so that a tale is not ahead in one of two boxes.
struct Stopped {
    talebox: Simulator,
    now: Duration,
}

impl Stopped {
    fn new(talebox: Simulator) -> Self {
        let mut stopped = Self { now: talebox.now(), talebox };
        stopped.settle();
        stopped
    }

    fn step(&mut self, contacts: &[(Button, Contact)], later: u64) {
        self.now += Duration::from_millis(later);
        self.talebox.appliance.step(contacts, self.now);
    }

    fn settle(&mut self) {
        let is_racing = |talebox: &Simulator| matches!(talebox.appliance.engine.view(), Some(View::Chart { hints, .. }) if hints.select.is_none());
        while still(
            ["making", "searching", "watch"].contains(&self.talebox.screen())
                || is_racing(&self.talebox),
        ) {
            self.step(&[], 50);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Tap(button) => {
                self.step(&[(button, Contact::Pressed), (button, Contact::Released)], 0);
            }
            Action::HoldSelect => {
                self.step(&[(Button::Select, Contact::Pressed)], 0);
                self.step(&[], 600);
                self.step(&[(Button::Select, Contact::Released)], 0);
            }
            Action::Obey if self.talebox.screen() == "play" => {
                let before = self.talebox.appliance.engine.bookmark().moves;
                while still(self.talebox.picked() != "Hint") {
                    self.act(Action::Tap(Button::Up));
                }
                for _ in 0..14 {
                    if self.talebox.appliance.engine.bookmark().moves == before {
                        self.act(Action::Tap(Button::Select));
                    }
                }
            }
            Action::Obey => self.act(Action::Tap(Button::Select)),
        }
        self.settle();
    }

    fn all(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let engine = &self.talebox.appliance.engine;
        let text = self.talebox.appliance.drawing.text.clone();
        (engine.screen_name(), text, engine.bookmark(), engine.record(), engine.progress().clone())
    }
}

fn actions(most: usize) -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        2 => Just(Action::Tap(Button::Up)),
        3 => Just(Action::Tap(Button::Down)),
        5 => Just(Action::Tap(Button::Select)),
        1 => Just(Action::Tap(Button::Back)),
        1 => Just(Action::HoldSelect),
        4 => Just(Action::Obey),
    ];
    prop::collection::vec(action, 0..most)
}

fn displays() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec!["", "", SHORT, LCDS[3]])
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn after_any_journey_a_reopened_box_behaves_as_the_original(
        way in prop::sample::select(vec!["", "back", TALE, PUZZLES, PATH, PATH, GUESS, RACES, LISTEN, "back, open(Listen), hold:down:30000", "back, open(Adventure), select, open(Together), select"]),
        (display, other_display) in (displays(), displays()),
        level in prop::sample::select(vec![1, 1, 2, 4, 5, 8]),
        journey in actions(50),
        onward in actions(15),
    ) {
        let config = format!("{STILL}{display}");
        let mut talebox = after(&config, "");
        talebox.appliance.engine.merge_progress(super::progress::at_level(level));
        talebox.then(way);
        let mut original = Stopped::new(talebox);
        for action in journey {
            original.act(action);
        }
        let mut twin = Stopped::new(twin_of(&original.talebox, &config));
        prop_assert_eq!(twin.all(), original.all());

        // Another language and display may lay things out anew, but make no move and win no star.
        let other = twin_of(&original.talebox, &format!("{STILL}language = 'de'\n{other_display}"));
        let (one, other) = (&original.talebox.appliance.engine, &other.appliance.engine);
        prop_assert_eq!(one.bookmark(), other.bookmark());
        prop_assert_eq!(one.progress(), other.progress());
        prop_assert_eq!(one.record().notebook, other.record().notebook);

        for action in onward {
            original.act(action);
            twin.act(action);
            prop_assert_eq!(twin.all(), original.all());
        }
    }
}

#[test]
fn a_hint_is_remembered_and_a_win_counts_once_even_in_the_middle_of_its_last_move() {
    let mut talebox = after("", PATH);
    talebox.start().then("open(Hint), select");
    let mut twin = twin_of(&talebox, "");
    assert_eq!(twin.list(), talebox.list());
    twin.then("carry(hare) wait:3000, open(hare), back, carry() wait:3000, carry(hare+goat)");
    assert_eq!(twin.screen(), "play");
    let mut won = twin_of(&twin, "");
    won.then("wait:3000").shows("2 stars");
    let mut again = twin_of(&won, "language = 'fr'");
    again.then("wait:3000").shows("2 étoiles");
    assert_eq!(again.appliance.engine.progress().players[0].wins_at(1), 1);
}

#[test]
fn a_record_that_belongs_to_other_screens_does_no_harm() {
    let boxes = [
        after("", TALE),
        after("", &format!("{PATH}, select, wait:500, {SKIP_RULES}, select")),
        after("", &format!("{GUESS}, select, select, select, select, select")),
        after("", &format!("{PUZZLES}, play(Easy: tiny forest)")),
    ];
    for (one, other) in boxes.iter().flat_map(|one| boxes.iter().map(move |other| (one, other))) {
        let record = other.appliance.engine.record();
        for skipped in 0..record.screens.len() {
            let record = Record { screens: record.screens[skipped..].to_vec(), ..record.clone() };
            let mut talebox = after("", "");
            talebox.appliance.engine.reopen(&one.appliance.engine.bookmark(), &record).unwrap();
            assert!((0..12).any(|_| talebox.then("select, back, back").screen() == "menu"));
        }
    }
}
