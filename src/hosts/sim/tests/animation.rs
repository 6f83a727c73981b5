//! Scenes that are acted.

use std::time::Duration;

use super::mashing::assert_clean;
use super::{FERRIES, PUZZLES, RIVER, SHORT, SKIP_RULES, Simulator, TALE, after};

/// The time and the wire bytes of each picture of a script that follows the one before so soon
/// that it is no step of scrolling.
fn acted_frames(talebox: &mut Simulator, script: &str) -> Vec<(Duration, u64)> {
    let (mut view, mut sent, mut shown) = (talebox.view(), 0, Duration::ZERO);
    let mut frames = Vec::new();
    talebox.play(&script.parse().unwrap(), |now, module| {
        if module.view() != view {
            if now.saturating_sub(shown) < Duration::from_millis(300) && sent > 0 {
                frames.push((now.saturating_sub(shown), module.wire_bytes - sent));
            }
            (view, sent, shown) = (module.view(), module.wire_bytes, now);
        }
    });
    frames
}

#[test]
fn scenes_on_the_oled_are_acted_in_frames_that_a_slow_bus_keeps_up_with() {
    let game = |name| format!("{PUZZLES}, play({name}), {SKIP_RULES}");
    let scenes = [
        ("the forest", TALE.into(), "wait:400000"),
        ("the ferry", format!("{FERRIES}, open(The old riddle)"), "wait:500000"),
        ("the river", format!("{RIVER}, {TALE}"), "wait:700000"),
        ("the ending", format!("{TALE}, hold:select:700"), "wait:3000"),
        ("a meal in Play", game("Easy: tiny forest") + ", select", "wait:3000"),
        ("a crossing in Play", game("Easy: the old riddle") + ", carry(goat)", "wait:3000"),
        ("the attract mode", String::new(), "wait:500000"),
    ];
    for size in ["", SHORT] {
        for (name, way, script) in &scenes {
            // At this speed a step of scrolling takes a third of a second.
            let idle = if way.is_empty() { "attract_after_seconds = 1" } else { "" };
            let config = format!("{size}scroll_speed = 3\n{idle}");
            let frames = acted_frames(&mut after(&config, way), script);
            let time: Duration = frames.iter().map(|frame| frame.0).sum();
            let count = frames.len() as u64;
            let (rate, bytes) = (
                1000 * count / u64::try_from(time.as_millis()).unwrap(),
                frames.iter().map(|frame| frame.1).sum::<u64>() / count,
            );
            println!("{name} {size:?}: {count} frames, {rate} a second, {bytes} bytes each");
            // A 100 kHz bus carries 833 bytes in the time of a frame.
            assert!(count >= 15 && rate >= 8 && bytes <= 600);
        }
    }
}

#[test]
fn without_animation_every_scene_is_a_still() {
    let mut talebox = after("animate = false\nscroll_speed = 3", TALE);
    assert_eq!(acted_frames(&mut talebox, "wait:1200000"), []);
    assert!(talebox.shows("23 lions").report().ended);
}

#[test]
fn a_press_cuts_an_animation_short_and_does_its_usual_job() {
    let game = format!("{PUZZLES}, play(Hard: 17, 55 and 6), {SKIP_RULES}");
    after("", &game).then("select, select, select, wait:3000").shows("14 goats, 52 wolves");
    let mut talebox = after("", "select, select, select, hold:select:700");
    assert!(talebox.report().ended && talebox.view() != talebox.then("wait:150").view());
    assert_eq!(talebox.then("select").screen(), "why");
}

#[test]
fn every_frame_of_a_game_is_clean() {
    for size in ["", SHORT] {
        for name in ["Easy: tiny forest", "Hard: the whole farm", "Hard: 5 chickens"] {
            let mut talebox = after(size, &format!("{PUZZLES}, play({name})"));
            for _ in 0..16 {
                (0..32).for_each(|_| assert_clean(talebox.then("wait:75")));
                talebox.then("select");
            }
        }
    }
}
