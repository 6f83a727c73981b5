//! The guide, and what a game that was not best leads to.

use super::listener::Listener;
use super::path::at;
use super::play::{EASY_FOREST, HARD_FOREST, RIDDLE, challenge};
use super::progress::at_level;
use super::{LCDS, PATH, SHORT, Simulator, after};
use crate::testing::still;
use crate::view::{Block, Button, Picture, Sign, View};

impl Simulator {
    /// The button that is lit in the guide's picture.
    fn shown_button(&self) -> Option<Button> {
        let View::Page { passage, .. } = self.appliance.engine.view()? else { return None };
        let Block::Scene(scene) = passage.first()? else { return None };
        if let Picture::Guide(_, Sign::Button(button)) = scene.picture {
            Some(button)
        } else {
            None
        }
    }

    fn stars(&self) -> u32 {
        self.appliance.engine.progress().players[0].stars()
    }
}

#[test]
fn a_child_who_presses_only_select_is_spoken_to_and_helped_to_win_level_one() {
    for display in ["", SHORT, LCDS[0], LCDS[3]] {
        let (mut talebox, listener) = Listener::to(display);
        talebox.then(PATH);
        let presses = (1..=60).find(|_| talebox.then("select, wait:3000").stars() > 0);
        println!("{display:?}: {presses:?} presses");
        let said = listener.take_said().join(" ");
        assert!(
            said.contains("Press this button") && said.contains("Let's try it my way!"),
            "{said}"
        );
        assert_eq!(talebox.stars(), 2);
    }
}

#[test]
fn select_alone_never_sticks_in_any_land() {
    let mut talebox = after("animate = false", PATH);
    for level in 1..=20 {
        let is_won = |it: &Simulator| it.appliance.engine.progress().players[0].wins_at(level) > 0;
        // The challenges before it may be skipped, and some have no way on but a hint.
        if level % 4 == 1 && level > 8 {
            talebox = at("animate = false", level as usize);
        }
        assert!((0..300).any(|_| is_won(talebox.then("select"))), "{level}: {}", talebox.text());
    }
}

#[test]
fn each_button_is_shown_when_it_is_first_needed_and_then_does_its_work() {
    let mut talebox = after(LCDS[0], PATH);
    assert_eq!(talebox.begin().shown_button(), Some(Button::Select));
    assert_eq!(talebox.then(super::SKIP_RULES).shown_button(), Some(Button::Select));
    assert_eq!(talebox.then("select").board().load.iter().sum::<u32>(), 1);
    assert_eq!(
        talebox.then("select, select, wait:3000, select").shown_button(),
        Some(Button::Down)
    );
    assert_eq!(talebox.then("down").picked(), "Row!");
    assert_eq!(talebox.then("back").shown_button(), Some(Button::Back));
    talebox.then("select, select, wait:3000, select, select, select, wait:6000").shows("3 stars");
    assert_eq!(talebox.then("back").begin().then(super::SKIP_RULES).screen(), "play");
    let mut talebox = at(LCDS[0], 4);
    assert_eq!(talebox.begin().then(super::SKIP_RULES).shown_button(), Some(Button::Up));
    assert_eq!(talebox.then("up").picked(), "Hint");
}

#[test]
fn the_voice_says_who_is_picked_and_what_matters() {
    let (mut talebox, listener) = Listener::to("");
    talebox.then(&format!("{}, play(The Bridge at Night), {}", super::PUZZLES, super::SKIP_RULES));
    let said = listener.take_said();
    assert_eq!(said[said.len() - 1], "The hare. Takes one minute.");
}

#[test]
fn the_guide_speaks_up_once_and_a_sleeping_box_stays_asleep() {
    let (mut talebox, listener) = Listener::to("sleep_after_seconds = 200");
    talebox.appliance.engine.merge_progress(at_level(7));
    talebox.then(PATH).start().then("wait:59000");
    listener.take_said();
    assert_eq!(talebox.then("wait:2000").shows("Try a hint!").screen(), "play");
    assert!(!talebox.then("wait:140000").report().lit);
    assert_eq!(listener.take_said(), ["Try a hint!"]);
    talebox.then("down, down, wait:5000");
    listener.take_said();
    assert!(!talebox.then("wait:90000").text().contains("Try a hint!"));

    let (mut talebox, listener) = Listener::to("sleep_after_seconds = 10");
    talebox.then(PATH).start().then("wait:9000");
    listener.take_said();
    assert!(!talebox.then("wait:90000").report().lit && listener.take_said().is_empty());
    assert_eq!(talebox.then("select, wait:1000").screen(), "play");
}

#[test]
fn it_remarks_once_on_a_return_to_an_earlier_position_and_not_on_undo() {
    let mut talebox = challenge(RIDDLE);
    assert_eq!(talebox.then("carry(goat), open(Undo), carry(goat), wait:3000").screen(), "play");
    assert!(
        talebox.then("carry(goat), wait:3000").read_pages().contains("We have been here before.")
    );
    assert_eq!(talebox.picked(), "Hint");
    assert_eq!(talebox.then("carry(goat), wait:3000").screen(), "play");
}

#[test]
fn a_forest_with_empty_chairs_has_no_star_and_opens_no_level() {
    let mut talebox = at("animate = false", 5);
    talebox.start();
    while still(talebox.screen() == "play") {
        talebox.then("select");
    }
    assert!(talebox.read_pages().contains("still empty"));
    assert_eq!(
        talebox.shows("0 stars").list().0,
        ["What went wrong?", "Again", "The tale", "Why?"]
    );
    assert_eq!(talebox.appliance.engine.progress(), &at_level(5));
}

#[test]
fn one_empty_chair_in_eight_is_a_fair_try() {
    let mut talebox = challenge(HARD_FOREST);
    talebox.then("open(lion eats goat), point(wolf eats goat), hold:select:6000");
    while still(talebox.screen() == "play") {
        let meal = talebox.list().0.into_iter().find(|it| it == "wolf eats goat");
        talebox.then(&format!("open({})", meal.as_deref().unwrap_or("lion eats wolf")));
        talebox.then("wait:2000");
    }
    assert!(talebox.read_pages().contains("Two chairs are still empty"));
    talebox.shows("1 star");
}

#[test]
fn a_worse_game_goes_on_from_where_it_went_wrong_and_after_two_misses_the_guide_leads() {
    let mut talebox = challenge(RIDDLE);
    let rest = "carry(wolf), carry(goat), carry(cabbage), carry(), carry(goat), wait:6000";
    talebox.then("carry(goat), carry(), carry(), wait:3000, back, carry()");
    talebox.then(rest).shows("1 star");
    let slip = talebox.then("open(What went wrong?)").read_pages();
    assert!(slip.contains("went wrong: row alone"), "{slip}");
    assert_eq!(talebox.appliance.engine.bookmark().moves.len(), 2);
    talebox.then(rest).shows("2 stars").shows("The best!");

    let mut talebox = challenge(EASY_FOREST);
    for tip in ["This is where it went wrong", "Let's try it my way!"] {
        while still(talebox.screen() == "play") {
            talebox.then("select, wait:2000");
        }
        assert!(talebox.then("select, select").read_pages().contains(tip));
        if talebox.screen() == "hint" {
            assert!(talebox.read_pages().contains("Try: lion eats goat"));
            talebox.then("point(wolf eats goat)");
        }
    }
    while still(talebox.screen() != "result") {
        talebox.then("select, wait:2000");
    }
    talebox.shows("2 stars");
}

#[test]
fn the_voice_says_when_the_aim_is_missed_and_why_a_star_is_missing() {
    let (mut talebox, listener) = Listener::to("");
    talebox.appliance.engine.merge_progress(at_level(5));
    talebox.then(PATH).start().then("select, wait:9000, select, wait:9000, select, wait:9000");
    assert!(!listener.take_said().concat().contains("too few"));
    talebox.then("select, wait:9000");
    assert!(listener.take_said().concat().contains("too few for the chairs"));
    talebox.follow_hints().then("wait:30000");
    assert!(listener.take_said().concat().contains("with no help, and the third star is yours"));
}

/// On a second page, the button would turn the page and not do what the guide has said.
#[test]
fn a_button_and_its_words_share_one_page_in_every_language() {
    for (language, display) in
        crate::words::built_in::codes().into_iter().flat_map(|it| [(it, ""), (it, LCDS[2])])
    {
        for level in [1, 2, 4] {
            let mut talebox =
                after(&format!("{display}animate = false\nlanguage = '{language}'"), "");
            talebox.appliance.engine.merge_progress(at_level(level));
            talebox.then("back, select, select").begin().then(super::SKIP_RULES);
            let mut tips = 0;
            for step in ["wait:1", "select", "wait:21000"].into_iter().chain(["select"; 8]) {
                if talebox.then(step).shown_button().is_some() {
                    assert!(
                        matches!(
                            talebox.appliance.engine.view(),
                            Some(View::Page { count: 1, .. })
                        ),
                        "{language}: {level}, {tips}"
                    );
                    tips += 1;
                }
            }
            assert!(tips >= if level == 1 { 4 } else { 1 });
        }
    }
}
