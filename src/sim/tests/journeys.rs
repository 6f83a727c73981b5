//! What a visitor does, as button scripts.

use super::{FERRIES, RACES, RIVER, SELF_TEST, SHORT, TALE, WATCH, after};

#[test]
fn three_presses_tell_the_tale_and_its_ending_stays() {
    for config in ["", SHORT] {
        let mut talebox = after(config, "");
        assert_eq!(talebox.shows("17 goats 55 wolves 6 lions").screen(), "counts");
        assert!(!talebox.then(TALE).shows("The Magic Forest").report().ended);
        talebox.hear_out();
        assert!(talebox.then("60000").shows("23 lions after 55 meals").report().ended);
        assert_eq!(talebox.then("b").screen(), "counts");
    }
}

#[test]
fn a_tale_takes_about_a_minute_however_big_the_forest() {
    for config in ["", SHORT, "paging = true", "start_forest = [9999, 9999, 9999]"] {
        let seconds = after(config, TALE).hear_out().as_secs();
        assert!((30..=90).contains(&seconds), "{config}: {seconds} s");
    }
    assert!(after("every_meal = true", TALE).hear_out().as_secs() > 300);
}

#[test]
fn counts_step_by_one_and_do_not_wrap() {
    after("", "u s d d s u b d").shows("18 goats 52 wolves 7 lions");
    after("start_forest = [0, 9999, 1]", "d s u").shows("0 goats 9999 wolves 1 lion ");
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
    after("", "S d s u u u u u s d d s u u u s").shows("9590 goats").then("s").shows("wolves?");
}

#[test]
fn a_tale_pauses_scrolls_by_hand_and_jumps_to_its_end() {
    let mut talebox = after("", "s s s 20000 s");
    let paused = talebox.shows("paused").view();
    assert!(talebox.then("20000").view() == paused);
    assert!(talebox.then("d d").view() != paused);
    assert!(talebox.then("u u").view() == paused);
    assert!(talebox.then("hold:up:9000").shows("The Magic Forest").then("S").report().ended);
    assert!(!talebox.then("u").report().ended);
}

#[test]
fn the_proof_follows_the_tale_at_both_sizes() {
    let [tall, short] = ["", SHORT].map(|config| after(config, "s s s S s").read_pages());
    assert!(tall.starts_with("Why 23?") && tall.ends_with("So 23 is the answer!"), "{tall}");
    assert_eq!(tall, short);
}

#[test]
fn both_crossings_are_told() {
    after("", FERRIES).then("s S").shows("in 7 crossings");
    after("", FERRIES).then("u s S").shows("she needs 2 seats");
    after("", RIVER).then("s s s S").shows("in 11 crossings");
    after("", RIVER).then("u s u s s S").shows("No way!");
    after("start_river = [100, 95, 2]", RIVER).then("s s s S").shows("in 387 crossings");
}

#[test]
fn an_illegal_river_says_why_and_stays_on_its_counts() {
    let mut talebox = after("", RIVER);
    assert_eq!(talebox.then("d s s s").shows("Wolves outnumber chickens").screen(), "river-counts");
    talebox.then("d d s d d d s s").shows("Nobody is there");
}

#[test]
fn a_long_search_shows_progress_and_back_cancels_it() {
    let mut talebox = after("start_river = [999, 999, 9]", RACES);
    let early = talebox.then("u s s s s 1000").shows("stop").text();
    assert_ne!(talebox.then("500").text(), early);
    assert_eq!(talebox.then("b").screen(), "river-counts");

    let mut talebox = after("start_river = [999, 999, 9]", RIVER);
    assert_eq!(talebox.then("s s s").shows("moves tried").screen(), "searching");
    assert_eq!(talebox.then("b").screen(), "river-counts");
    assert_eq!(talebox.then("s s s 3000").screen(), "tale");
}

#[test]
fn the_race_ends_on_the_searches_own_counters() {
    let mut talebox = after("start_river = [100, 95, 2]", RACES);
    talebox.then("u s s s s 60000").shows("BFS 1,344").shows("A* 387").then("s");
    assert!(talebox.read_pages().contains("IDDFS took 387 moves, the fewest."));
}

#[test]
fn the_watch_counts_the_real_frontier_and_any_button_skips_it() {
    let mut talebox = after("", WATCH);
    talebox.then("4300").shows("3,636 forests meal 55");
    assert_eq!(talebox.then("2000").screen(), "tale");
    for button in ["u", "d", "s", "b"] {
        let mut talebox = after("watch = true", TALE);
        assert_eq!(talebox.screen(), "watch");
        assert_eq!(talebox.then(button).screen(), "tale");
    }
}

#[test]
fn the_self_test_has_a_border_and_ticks_off_each_button() {
    let mut talebox = after("", SELF_TEST);
    let frame = talebox.view().frame;
    assert!(frame.columns[0] == u64::MAX && frame.columns[127] == u64::MAX);
    talebox.then("u s").shows("Up: works Down: not yet Select: works Back: not yet");
    assert_eq!(talebox.then("b").screen(), "menu");
}

#[test]
fn back_is_labelled_menu_only_where_it_opens_the_menu() {
    for way in ["", RIVER, "b d d d s u s", "b u u s s", "b u u u s"] {
        let mut talebox = after("", way);
        assert_eq!(talebox.text().contains("menu"), talebox.then("b").screen() == "menu", "{way}");
    }
}

#[test]
fn the_watch_begins_with_one_forest() {
    for size in ["", SHORT] {
        let text = after(&format!("{size}start_forest = [1, 1, 0]"), WATCH).text();
        assert!(text.contains("1 forest") && !text.contains("forests"), "{text}");
    }
}
