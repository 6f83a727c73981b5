//! The panel misbehaves.

use super::{Simulator, TALE, after, panels};
use crate::appliance::Config;

impl Simulator {
    pub(super) fn plug(&mut self, is_plugged: bool) -> &mut Self {
        let mut module = self.bus.0.borrow_mut();
        module.reset();
        module.is_plugged = is_plugged;
        drop(module);
        self
    }
}

#[test]
fn a_missing_panel_loses_no_press_and_is_logged_once() {
    let mut talebox = Simulator::with(&Config::default(), None);
    for goats in ["19 goats", "21 goats"] {
        talebox.plug(false).then("up, wait:60000, up, wait:20").plug(true).then("wait:1900");
        assert!(talebox.shows(goats).is_faithful());
        talebox.then("wait:61000");
    }
    let log: Vec<_> = talebox.log.iter().map(|line| &line[..17]).collect();
    assert_eq!(log, ["the panel does no", "the panel answers"].repeat(2));
}

#[test]
fn a_loose_wire_is_one_fault() {
    let mut talebox = after("", TALE);
    for _ in 0..20 {
        talebox.plug(false).then("wait:1500").plug(true).then("wait:3000");
    }
    assert_eq!(talebox.log.len(), 1);
    assert_eq!(talebox.then("wait:60000").log.len(), 2);
}

#[test]
fn a_panel_that_resets_in_silence_is_back_within_twenty_seconds() {
    for panel in panels() {
        for (way, phase) in ["", TALE].into_iter().flat_map(|way| (0..9).map(move |s| (way, s))) {
            let mut talebox = after(&panel, &format!("{way}, wait:{phase}500"));
            // Its memory may be repainted before its columns are turned the right way round.
            assert!(talebox.plug(true).then("wait:18500").is_faithful(), "{panel} {way} {phase}");
            assert!(talebox.log.is_empty());
        }
    }
}

#[test]
fn the_picture_ends_up_right_wherever_a_write_breaks_off() {
    // The first frame, a small change, a new screen, a scroll, the refreshes, and waking.
    let scenes = [
        (None, "wait:1"),
        (Some(""), "up"),
        (Some(""), "back"),
        (Some("select, select, select, wait:9000"), "wait:300, select"),
        (Some(""), "wait:9500"),
        (Some("wait:700000"), "up"),
    ];
    for panel in &panels()[..4] {
        for ((before, during), arrived) in
            scenes.into_iter().flat_map(|s| [0, 2, 3, 9].map(|n| (s, n)))
        {
            for writes in 0.. {
                let mut talebox = Simulator::with(&Config::parse(panel).unwrap(), None);
                before.map(|before| talebox.then(before));
                talebox.bus.0.borrow_mut().glitch = Some((writes, arrived));
                talebox.then(during);
                if talebox.bus.0.borrow().glitch.is_some() {
                    assert!(writes > 1);
                    break;
                }
                assert!(
                    talebox.then("wait:700").is_faithful(),
                    "{panel} {during} {writes} {arrived}"
                );
            }
        }
    }
}

#[test]
fn a_panel_that_missed_its_bedtime_is_switched_off_when_it_answers() {
    let mut talebox = after("", "wait:599000");
    talebox.bus.0.borrow_mut().is_plugged = false;
    assert!(talebox.then("wait:5000").report().lit);
    talebox.bus.0.borrow_mut().is_plugged = true;
    assert!(!talebox.then("wait:1100").report().lit);
}

#[test]
fn a_panel_at_the_other_address_is_found_unless_the_config_forbids_it() {
    for (config, is_found) in [("", true), ("address = 0x3C", false)] {
        let mut talebox = Simulator::with(&Config::parse(config).unwrap(), None);
        talebox.bus.0.borrow_mut().model.address = Some(0x3D);
        assert_eq!(talebox.then("wait:1").is_faithful(), is_found);
    }
}

#[test]
fn a_reset_lasts_100_ms_and_so_does_the_wait_and_presses_count_meanwhile() {
    let mut talebox = Simulator::with(&Config::default(), None);
    talebox.bus.0.borrow_mut().reset_line = Some(true);
    // Each change of the line or of the bus's silence, with its time in milliseconds.
    let mut changes: Vec<(u128, (Option<bool>, bool))> = Vec::new();
    talebox.play(&"hold:up:20,hold:up:20".parse().unwrap(), |now, module| {
        let seen = (module.reset_line, module.wire_bytes > 0);
        if changes.last().is_none_or(|&(_, last)| last != seen) {
            changes.push((now.as_millis() - u128::from(module.wire_bytes) * 90 / 1000, seen));
        }
    });
    let (low, high) = (Some(false), Some(true));
    assert_eq!(changes, [(0, (low, false)), (100, (high, false)), (200, (high, true))]);
    assert!(talebox.shows("19 goats").is_faithful());
}
