//! Listen: a new tale at one press, its question, and what follows it.

use std::fs;
use std::time::Duration;

use allocation_counter::measure;

use super::listener::Listener;
use super::mashing::assert_clean;
use super::saving::boot;
use super::{LCDS, LISTEN, SHORT, SKIP_RULES, Simulator, after};
use crate::engine::Series;
use crate::testing::still;
use crate::view::View;
use crate::words::built_in;

impl Simulator {
    fn at_tale(&mut self, listen: u32) -> &mut Self {
        self.appliance.engine.merge_series(Series { listen, bedtime: 0 });
        self.then(LISTEN)
    }

    fn crossed_out(&self) -> usize {
        let Some(View::Cards(view)) = self.appliance.engine.view() else { panic!() };
        view.cards.iter().filter(|card| card.is_crossed).count()
    }

    /// Waits until a reply has been told.
    fn hear_the_reply(&mut self) -> &'static str {
        while still(self.then("wait:200").screen() == "tale") {}
        self.screen()
    }
}

#[test]
fn select_tells_a_new_tale_at_once_and_the_plug_may_be_pulled() {
    let folder = tempfile::tempdir().unwrap();
    let mut titles = Vec::new();
    for _ in 0..3 {
        let mut talebox = boot(folder.path(), "");
        assert_eq!(talebox.then(LISTEN).screen(), "tale");
        titles.push(talebox.text());
    }
    assert!(titles[0] != titles[1] && titles[1] != titles[2]);
    let saved = fs::read_to_string(folder.path().join("series.toml")).unwrap();
    assert_eq!(saved, include_str!("../../../../tests/stored/series-1.toml"));
    assert_eq!(boot(folder.path(), "").then(LISTEN).text(), after("", "").at_tale(3).text());
}

#[test]
fn a_wrong_pick_is_dreamt_and_asked_again_and_the_right_one_is_her_idea() {
    for (number, display) in (0..12).zip(["", LCDS[2], SHORT, LCDS[4]].into_iter().cycle()) {
        let (mut talebox, listener) = Listener::to(display);
        talebox.at_tale(number).come_to("question");
        for wrong in 0..3 {
            assert_eq!(talebox.crossed_out(), wrong);
            listener.take_said();
            let picked = talebox.now();
            talebox.then("select");
            // The button is released 80 ms after it is pressed.
            assert!(listener.0.borrow().sentences[0].began < picked + Duration::from_millis(200));
            let (screen, said) = (talebox.hear_the_reply(), listener.take_said().join(" "));
            assert_eq!(said.contains("What if"), screen == "question", "{said}");
            assert_eq!(
                said.contains("You've found it!") || said.contains("just as well"),
                screen == "ending",
                "{said}"
            );
            if screen == "ending" {
                break;
            }
        }
        assert!(talebox.report().ended);
    }
}

#[test]
fn the_hero_answers_a_few_seconds_after_the_voice_has_asked() {
    let (mut talebox, listener) = Listener::to("children = 'Mia'");
    let asked = talebox.at_tale(2).come_to("question").now();
    assert_eq!(listener.take_said().last().unwrap(), "Mia! Who should go over?");
    let waited = talebox.come_to("tale").now().saturating_sub(asked);
    assert!((6..16).contains(&waited.as_secs()), "{waited:?}");
    talebox.come_to("ending");
    let said = listener.take_said().join(" ");
    assert!(
        said.contains("The two slowest must go together") && !said.contains("your idea"),
        "{said}"
    );
    // One who has begun to choose gets longer.
    assert_eq!(
        talebox.then("open(Again)").come_to("question").then("down, wait:14000").screen(),
        "question"
    );
}

#[test]
fn a_reply_that_scrolls_in_silence_is_acted_too() {
    for config in ["", "paging = true", SHORT, LCDS[0]] {
        let mut talebox = after(config, "");
        talebox.at_tale(2).come_to("question").come_to("tale").then("until(Daydream), until(Idea)");
        talebox.come_to("ending");
    }
}

#[test]
fn at_the_ending_select_is_another_tale_and_the_other_choices_are_pictures() {
    let mut talebox = after("", LISTEN);
    let first = talebox.text();
    talebox.then("hold:select:700").shows("The End").come_to("ending");
    assert_eq!(talebox.list().0, ["Another tale", "Again", "Play it", "Why?"]);
    assert!(talebox.then("open(Why?)").read_pages().contains("because"));
    assert_eq!(talebox.then("open(Play it)").then(SKIP_RULES).follow_hints().screen(), "result");
    assert_eq!(talebox.then("back, open(Again)").text(), first);
    assert_eq!(talebox.then("hold:select:700, select").text(), after("", "").at_tale(1).text());
    assert_eq!(talebox.then("back").shows("Listen").screen(), "menu");
}

#[test]
fn every_question_and_ending_is_clean_on_every_display_in_every_language() {
    let displays = ["", SHORT, LCDS[0], LCDS[1], LCDS[2], LCDS[3], LCDS[4]];
    for (round, code) in (0..).zip(built_in::codes()) {
        for (turn, display) in (0..).zip(displays) {
            let mut talebox = after(
                &format!("{display}language = '{code}'\nchildren = 'Maximiliane'\nanimate = false"),
                "",
            );
            talebox.at_tale(7 * round + turn);
            for _ in 0..2 {
                while still(talebox.screen() == "tale") {
                    talebox.then("down");
                }
                for press in [
                    "down",
                    "down",
                    "down",
                    "select",
                    "hold:select:700",
                    "down",
                    "down",
                    "down",
                    "down",
                    "down",
                ] {
                    assert_clean(talebox.then(press));
                }
                talebox.then("select");
            }
        }
    }
}

#[test]
fn memory_does_not_grow_over_two_hundred_tales() {
    let mut talebox = after(&format!("{}scroll_speed = 70\nanimate = false", LCDS[4]), LISTEN);
    let mut tales = |count| {
        measure(|| {
            for _ in 0..count {
                talebox.come_to("question").then("select").come_to("ending").then("select");
            }
        })
    };
    // A wording is parsed when it is first used, and is then kept.
    let (first, rest) = (tales(240), tales(240));
    println!("{} bytes more after 240 more tales", rest.bytes_current);
    assert!(rest.bytes_current < 20_000 && rest.bytes_max <= first.bytes_max, "{first:?} {rest:?}");
}

#[test]
fn the_first_three_children_are_the_players() {
    let mut talebox =
        after(include_str!("../../../../tests/stored/config-1-children.toml"), "open(Adventure)");
    assert_eq!(talebox.list().0, ["Mia", "Leo", "frog"]);
    assert_eq!(talebox.then("back").list().0, ["Listen", "Bedtime", "Adventure"]);
    for (typed, cause) in [
        ("'Mia, Leo'", "no comma"),
        ("['Mia', 'mia']", "differ"),
        ("[3]", "a list such as"),
        ("['']", "1 to 24"),
    ] {
        let error = Simulator::new(&format!("children = {typed}")).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
