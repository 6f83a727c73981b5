//! Two children at one puzzle.

use super::mashing::assert_clean;
use super::path::at;
use super::{LCDS, SHORT, after};
use crate::view::Figure;

#[test]
fn they_take_turns_and_the_box_shows_whose_it_is() {
    for display in ["", SHORT, LCDS[0], LCDS[2], LCDS[4]] {
        for level in [3, 7, 8] {
            let mut talebox = at(&format!("{display}children = ['Mia', 'Leo']"), level);
            assert_eq!(talebox.then("open(Together)").list().0, ["Leo", "frog", "Only me"]);
            assert_clean(talebox.then("select"));
            let mut turns = Vec::new();
            talebox.start();
            for _ in 0..3 {
                let turn = talebox.board().turn.unwrap();
                assert_clean(talebox.shows(if turn == Figure("fox") {
                    "Now Mia!"
                } else {
                    "Now Leo!"
                }));
                turns.push(turn);
                talebox.obey_a_hint().then("wait:2500");
            }
            assert!(turns[0] != turns[1] && turns[0] == turns[2]);
        }
    }
}

#[test]
fn both_get_the_stars_even_on_a_level_that_one_has_not_come_to() {
    let mut talebox = at("animate = false", 3);
    talebox.then("open(Together), select").win();
    let players = &talebox.appliance.engine.progress().players;
    assert_eq!([0, 1, 2].map(|it| players[it].stars()), [8, 2, 0]);
    assert!(players[1].has_found("quick-back") && players[1].level() == 1);

    talebox.then("back, back, open(owl)").win().win();
    let players = &talebox.appliance.engine.progress().players;
    assert_eq!((players[0].stars(), players[1].stars(), players[1].level()), (8, 6, 4));
}

#[test]
fn they_can_part_and_an_exhibit_has_no_second_player() {
    let mut talebox = at("", 1);
    assert_eq!(talebox.then("open(Together), select, open(Together)").picked(), "Only me");
    assert_eq!(talebox.then("select").start().board().turn, None);
    assert_eq!(after("return_after_seconds = 60", "back, open(Adventure)").list().0.len(), 2);
}
