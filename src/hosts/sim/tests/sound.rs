//! What the box says and plays, and how the picture keeps pace.

use std::time::Duration;

use super::listener::Listener;
use super::mashing::assert_clean;
use super::{LCDS, PUZZLES, RIVER, SHORT, SKIP_RULES, Simulator, TALE};
use crate::testing::still;
use crate::view::{BREATH, Effect};
use crate::words::built_in;

const BRIDGE: &str = "back, open(Puzzles), hear(The Bridge at Night)";

/// A box that is in the middle of a tale's second sentence.
fn in_mid_sentence() -> (Simulator, Listener) {
    let (mut talebox, listener) = Listener::to("");
    talebox.then(TALE).then("wait:2500");
    assert!(listener.sentence_at(talebox.now() + Duration::from_secs(1)).is_some());
    (talebox, listener)
}

#[test]
fn every_sentence_is_in_sight_while_it_is_said_on_every_layout() {
    for layout in ["", SHORT, "paging = true"].into_iter().chain(LCDS) {
        for way in [TALE, BRIDGE] {
            let (mut talebox, listener) = Listener::to(layout);
            talebox.then(way);
            // Each sentence, with all that the display showed while it was said.
            let mut shown: Vec<(Duration, String, String)> = Vec::new();
            while still(!talebox.then("wait:100").report().ended) {
                assert_clean(&talebox);
                let Some(sentence) = listener.sentence_at(talebox.now()) else { continue };
                match shown.last_mut() {
                    Some((began, _, text)) if *began == sentence.began => *text += &talebox.text(),
                    _ => shown.push((sentence.began, sentence.text, talebox.text())),
                }
            }
            assert!(shown.len() > 15);
            for (_, sentence, text) in shown {
                // Numbers are said in words and shown in digits, so some words differ.
                let words: Vec<_> = sentence.split(' ').collect();
                let seen = words.iter().filter(|word| text.contains(*word)).count();
                assert!(seen * 2 >= words.len(), "{layout}: {sentence:?} during {text:?}");
            }
        }
    }
}

#[test]
fn only_a_scene_or_the_idea_makes_a_gap_and_each_sentence_is_made_while_the_last_is_said() {
    let (mut talebox, listener) = Listener::to("board = 'pirate-audio'");
    talebox.then("select, select, wait:5000");
    listener.take_said();
    talebox.then("select").hear_out();
    let notes = listener.0.borrow();
    for pair in notes.sentences.windows(2) {
        let gap = pair[0].ends..=pair[1].began;
        let has_a_scene = notes.effects.iter().any(|(at, _)| gap.contains(at));
        let is_a_breath = pair[1].began.saturating_sub(pair[0].ends) < BREATH * 11 / 10;
        assert!(
            pair[1].was_prepared
                && (is_a_breath
                    || has_a_scene
                    || ["do?", "make one!\""].iter().any(|end| pair[0].text.ends_with(end))),
            "{pair:?}"
        );
    }
    assert_eq!(notes.sentences.last().unwrap().text, "The End");
}

#[test]
fn no_digit_reaches_the_voice_in_any_language() {
    for code in built_in::codes() {
        let counts = "start_forest = [9999, 1021, 1]\nstart_river = [21, 12, 2]";
        let config = format!("language = '{code}'\nscroll_speed = 40\n{counts}");
        let mut said = Vec::new();
        for entry in 0..15 {
            let (mut talebox, listener) = Listener::to(&config);
            talebox.then("back").then(&"down, ".repeat(entry));
            talebox.then(&"select, wait:2000, ".repeat(3)).then("wait:250000");
            talebox.then(&"select, wait:30000, ".repeat(6));
            said.extend(listener.take_said());
        }
        assert!(said.len() > 300, "{code}: {}", said.len());
        said.retain(|sentence| sentence.contains(|letter: char| letter.is_ascii_digit()));
        assert_eq!(said, [""; 0]);
    }
}

#[test]
fn counts_and_entries_are_said_and_a_held_button_says_only_where_it_stopped() {
    let (mut talebox, listener) = Listener::to("");
    talebox.then("wait:5000");
    assert_eq!(listener.take_said(), [""; 0], "nobody is there yet");
    talebox.then("up, wait:4000");
    assert_eq!(listener.take_said(), ["How many goats?", "Eighteen goats"]);
    talebox.then("hold:down:9000, wait:4000");
    assert_eq!(listener.take_said(), ["Seventeen goats", "Zero goats"]);
    talebox.then("back, wait:4000, down, wait:4000");
    assert_eq!(listener.take_said(), ["Adventure", "Listen"]);
}

#[test]
fn rules_refusals_and_hints_are_said() {
    let (mut talebox, listener) = Listener::to("");
    talebox.then(PUZZLES).then("play(Easy: the old riddle), wait:20000");
    assert!(listener.take_said().concat().contains("Take everyone across"));
    talebox.then(SKIP_RULES).then("carry(wolf), wait:20000");
    assert!(listener.take_effects().contains(&Effect::Refusal));
    assert!(listener.take_said().last().unwrap().contains("cabbage"));
    talebox.then("select, open(Hint), wait:20000");
    assert!(listener.take_said().concat().contains("Who must not be left together?"));
    talebox.then("back, select, wait:20000");
    assert!(listener.take_said().contains(&"Try: take goat.".into()));
}

#[test]
fn pause_back_and_scrolling_stop_the_voice_at_once() {
    for button in ["select", "back", "up", "down"] {
        let (mut talebox, listener) = in_mid_sentence();
        let (before, pressed) = (listener.0.borrow().sentences.len(), talebox.now());
        talebox.then(button);
        let ended = listener.0.borrow().sentences[before - 1].ends;
        assert!(ended < pressed + Duration::from_millis(100), "{button}");
    }
}

#[test]
fn after_a_pause_the_sentence_is_said_from_its_start() {
    let (mut talebox, listener) = in_mid_sentence();
    talebox.then("select");
    let cut_off = listener.take_said().pop().unwrap();
    talebox.then("wait:20000");
    assert_eq!(listener.take_said(), [""; 0]);
    talebox.then("select, wait:500");
    assert_eq!(listener.take_said(), [cut_off]);
}

#[test]
fn a_tale_outlives_its_voice_and_takes_it_back() {
    let (mut talebox, listener) = in_mid_sentence();
    listener.0.borrow_mut().has_lost_its_voice = true;
    listener.take_said();
    let before = talebox.text();
    talebox.then("wait:40000");
    assert!(listener.take_said().is_empty() && talebox.text() != before);
    assert!(matches!(&talebox.log[..], [line] if line.starts_with("there is no voice: it died")));
    listener.0.borrow_mut().has_lost_its_voice = false;
    talebox.hear_out();
    assert!(listener.take_said().len() > 10);
}

#[test]
fn the_effects_are_the_same_with_no_voice() {
    let river = format!("{RIVER}, {TALE}");
    let cases = [
        (TALE, &[Effect::Meal, Effect::Change, Effect::Daydream, Effect::Refusal][..]),
        (&river, &[Effect::Oars]),
        (BRIDGE, &[Effect::Steps, Effect::Idea, Effect::Ending]),
    ];
    for (way, expected) in cases {
        let [voiced, voiceless] = [false, true].map(|has_lost_its_voice| {
            let (mut talebox, listener) = Listener::to("");
            listener.0.borrow_mut().has_lost_its_voice = has_lost_its_voice;
            talebox.then(way).hear_out();
            talebox.then("wait:3000");
            listener.take_effects()
        });
        assert_eq!(voiced, voiceless);
        assert!(expected.iter().all(|effect| voiced.contains(effect)), "{voiced:?}");
    }
}

#[test]
fn a_sleeping_box_lets_go_of_its_speaker() {
    let (mut talebox, listener) = Listener::to("sleep_after_seconds = 20");
    talebox.then("up");
    assert_eq!(listener.0.borrow().volume, 40);
    talebox.then("wait:21000");
    assert_eq!(listener.0.borrow().volume, 0);
    talebox.then("up");
    assert_eq!(listener.0.borrow().volume, 40);
}

#[test]
fn the_attract_mode_is_silent_unless_it_is_asked_not_to_be() {
    for is_asked in [false, true] {
        let config = format!("attract_after_seconds = 5\nattract_sound = {is_asked}");
        let (mut talebox, listener) = Listener::to(&config);
        assert_eq!(talebox.then("wait:100000").screen(), "attract");
        assert_eq!(listener.take_said().len() > 5, is_asked);
        assert_eq!(listener.take_effects().is_empty(), !is_asked);
        assert_eq!(listener.0.borrow().volume > 0, is_asked);
    }
}
