//! What a visitor does, as button scripts.

use super::{FERRIES, LIT, RACES, RIVER, SELF_TEST, SHORT, TALE, WATCH, after};
use crate::testing::still;

#[test]
fn three_presses_tell_the_tale_and_its_ending_stays() {
    for config in ["", SHORT] {
        let mut talebox = after(config, "");
        assert_eq!(talebox.shows("17 goats 55 wolves 6 lions").screen(), "counts");
        assert!(!talebox.then(TALE).shows("The Magic Forest").report().ended);
        talebox.hear_out();
        assert!(talebox.then("wait:60000").shows("23 lions after 55 meals").report().ended);
        assert_eq!(talebox.then("back").screen(), "counts");
    }
}

#[test]
fn every_telling_ends_within_four_minutes_however_big_the_forest() {
    for config in ["", SHORT, "paging = true", "start_forest = [9999, 9999, 9999]"] {
        let mut talebox = after(config, "");
        let seconds = [(); 12].map(|()| {
            let seconds = talebox.then(TALE).hear_out().as_secs();
            assert_eq!(talebox.then("back").screen(), "counts");
            seconds
        });
        println!("{config:?}: {seconds:?} s");
        assert!(seconds.iter().all(|seconds| (90..240).contains(seconds)));
    }
    assert!(after("every_meal = true", TALE).hear_out().as_secs() > 300);
}

#[test]
fn the_box_tells_it_differently_each_time() {
    let mut talebox = after("", "");
    let [first, second] = [(); 2].map(|()| {
        let opening = talebox.then(TALE).then("wait:8000").text();
        talebox.then("back");
        opening
    });
    assert_ne!(first, second);
}

#[test]
fn counts_step_by_one_and_do_not_wrap() {
    after("", "up, select, down, down, select, up, back, down").shows("18 goats 52 wolves 7 lions");
    after("start_forest = [0, 9999, 1]", "down, select, up").shows("0 goats 9999 wolves 1 lion ");
}

#[test]
fn a_hold_repeats_and_speeds_up() {
    let goats = |held: u32| -> u32 {
        let talebox = after("start_forest = [0, 0, 0]", &format!("hold:up:{held}"));
        talebox.report().text[1].split(' ').next().unwrap().parse().unwrap()
    };
    assert_eq!([400, 1000, 3000, 8000].map(goats), [1, 5, 29, 330]);
}

#[test]
fn a_count_can_be_set_digit_by_digit() {
    // Each digit wraps, so none is more than five presses away.
    after("", "hold:select:700, down, select, up, up, up, up, up, select, down, down, select, up, up, up, select").shows("9590 goats").then("select").shows("wolves?");
}

#[test]
fn a_tale_pauses_scrolls_by_hand_and_jumps_to_its_end() {
    let mut talebox = after("", "select, select, select, wait:20000, select");
    let paused = talebox.shows("paused").view();
    assert!(talebox.then("wait:20000").view() == paused);
    assert!(talebox.then("down, down").view() != paused);
    assert!(talebox.then("up, up").view() == paused);
    assert!(
        talebox
            .then("hold:up:9000")
            .shows("The Magic Forest")
            .then("hold:select:700")
            .report()
            .ended
    );
    assert!(!talebox.then("up").report().ended);
}

#[test]
fn the_proof_follows_the_tale_at_both_sizes() {
    let [tall, short] = ["", SHORT].map(|config| {
        after(config, "select, select, select, hold:select:700, select").read_pages()
    });
    assert!(tall.starts_with("Why 23?") && tall.ends_with("So 23 is the answer!"), "{tall}");
    assert_eq!(tall, short);
}

#[test]
fn both_crossings_are_told() {
    after("", FERRIES).then("open(The old riddle), hold:select:700").shows("in 7 crossings");
    after("", FERRIES).then("open(Too small a boat), hold:select:700").shows("it needs two seats");
    after("", RIVER).then("select, select, select, hold:select:700").shows("in 11 crossings");
    after("", RIVER).then("up, select, up, select, select, hold:select:700").shows("No way!");
    after("start_river = [100, 95, 2]", RIVER)
        .then("select, select, select, hold:select:700")
        .shows("in 387 crossings");
}

#[test]
fn an_illegal_river_says_why_and_stays_on_its_counts() {
    let mut talebox = after("", RIVER);
    assert_eq!(
        talebox.then("down, select, select, select").shows("Wolves outnumber chickens").screen(),
        "river-counts"
    );
    talebox.then("down, down, select, down, down, down, select, select").shows("Nobody is there");
}

#[test]
fn a_long_search_shows_progress_and_back_cancels_it() {
    let mut talebox = after("start_river = [999, 999, 9]", RACES);
    let early = talebox
        .then("open(Chickens and wolves), select, select, select, wait:1000")
        .shows("stop")
        .text();
    assert_ne!(talebox.then("wait:500").text(), early);
    assert_eq!(talebox.then("back").screen(), "river-counts");

    let mut talebox = after("start_river = [999, 999, 9]", RIVER);
    assert_eq!(talebox.then("select, select, select").shows("moves tried").screen(), "searching");
    assert_eq!(talebox.then("back").screen(), "river-counts");
    assert_eq!(talebox.then("select, select, select, wait:3000").screen(), "tale");
}

#[test]
fn the_race_ends_on_the_searches_own_counters() {
    let mut talebox = after("start_river = [100, 95, 2]", RACES);
    talebox
        .then("open(Chickens and wolves), select, select, select, wait:60000")
        .shows("BFS 1,344")
        .shows("A* 387")
        .then("select");
    assert!(talebox.read_pages().contains("IDDFS took 387 moves, the fewest."));
}

#[test]
fn the_watch_counts_the_real_frontier_and_any_button_skips_it() {
    let mut talebox = after("", WATCH);
    talebox.then("wait:4300").shows("3,636 forests meal 55");
    assert_eq!(talebox.then("wait:2000").screen(), "tale");
    for button in ["up", "down", "select", "back"] {
        let mut talebox = after("watch = true", TALE);
        assert_eq!(talebox.screen(), "watch");
        assert_eq!(talebox.then(button).screen(), "tale");
    }
}

#[test]
fn the_self_test_has_a_border_and_ticks_off_each_button() {
    let mut talebox = after("", SELF_TEST);
    let view = talebox.view();
    assert!((0..64).all(|y| view.pixel(0, y) == LIT && view.pixel(127, y) == LIT));
    talebox.then("up, select").shows("Up: works Down: not yet Select: works Back: not yet");
    assert_eq!(talebox.then("back").screen(), "more");
}

#[test]
fn back_is_labelled_menu_only_where_it_opens_the_menu() {
    for way in [
        "",
        RIVER,
        "back, open(Puzzles), play(Chickens and wolves)",
        "back, open(More), open(Race the searches), open(Magic forest)",
        "back, open(More), open(Watch the search)",
    ] {
        let mut talebox = after("", way);
        assert_eq!(
            talebox.text().contains("menu"),
            talebox.then("back").screen() == "menu",
            "{way}"
        );
    }
}

#[test]
fn the_watch_begins_with_one_forest() {
    for size in ["", SHORT] {
        let text = after(&format!("{size}start_forest = [1, 1, 0]"), WATCH).text();
        assert!(text.contains("1 forest") && !text.contains("forests"), "{text}");
    }
}

#[test]
fn the_tale_stands_still_after_its_idea_with_or_without_animation() {
    for config in ["", "animate = false"] {
        let mut talebox = after(config, TALE);
        let (mut longest, mut since, mut before) = (0, 0, talebox.view());
        while still(!talebox.then("wait:100").report().ended) {
            let is_idea = talebox.text().contains("(an idea!)");
            since = if is_idea && talebox.view() == before { since + 100 } else { 0 };
            (longest, before) = (longest.max(since), talebox.view());
        }
        assert!(longest >= 1300, "{config}: {longest} ms");
    }
}
