//! Bedtime, by what is heard and by whether the panel is lit.

use std::fs;

use super::listener::Listener;
use super::saving::boot;
use super::{LCDS, Simulator, after};
use crate::testing::still;
use crate::view::Effect;

const BEDTIME: &str = "back, open(Bedtime)";

fn volume(listener: &Listener) -> u32 {
    listener.0.borrow().volume
}

#[track_caller]
fn assert_asleep(talebox: &mut Simulator, listener: &Listener) {
    let sent = talebox.then("wait:1").report().wire_bytes;
    assert_eq!((talebox.report().lit, volume(listener)), (false, 0));
    assert_eq!((talebox.then("wait:3600000").report().wire_bytes, volume(listener)), (sent, 0));
}

#[test]
fn three_tales_in_the_dark_grow_slower_and_softer_and_then_the_box_sleeps() {
    for display in ["attract_after_seconds = 60\n", LCDS[0], "sleep_after_seconds = 0\n"] {
        let (mut talebox, listener) = Listener::to(&format!("{display}children = ['Mia']"));
        assert!(talebox.then(BEDTIME).report().lit);
        talebox.then("wait:4100");
        listener.take_effects();
        let (mut paces, mut volumes) = (Vec::new(), Vec::new());
        while still(volume(&listener) > 0) {
            assert!(!talebox.then("wait:500").report().lit);
            volumes.push(volume(&listener));
            if listener.sentence_at(talebox.now()).is_some() {
                paces.push((volume(&listener), listener.0.borrow().speed));
            }
        }
        paces.dedup();
        assert_eq!(paces, [(36, 95), (32, 90), (28, 85)]);
        let said = listener.take_said();
        assert_eq!(said.iter().filter(|it| *it == "The End").count(), 3);
        assert!(said.last().unwrap().ends_with("Good night, Mia."));
        assert_eq!(
            listener.take_effects().iter().filter(|&&it| it == Effect::Lullaby).count(),
            2 + 3
        );
        assert!(
            volumes.is_sorted_by(|a, b| a >= b)
                && volumes.iter().filter(|&&it| it < 28).count() > 60
        );
        assert_asleep(&mut talebox, &listener);
    }
}

#[test]
fn in_the_dark_select_pauses_back_stops_and_no_press_is_loud_or_bright() {
    let (mut talebox, listener) = Listener::to("");
    talebox.then(BEDTIME).then("wait:20000");
    listener.0.borrow_mut().effects.clear();
    talebox.then("up, hold:down:2000, select");
    assert!(listener.0.borrow().effects.iter().all(|it| it.1 != Effect::Press));
    listener.take_said();
    assert!(!talebox.then("wait:60000").report().lit && listener.take_said().is_empty());
    assert!(!talebox.then("select, wait:2000").report().lit && !listener.take_said().is_empty());
    assert_asleep(talebox.then("back"), &listener);

    // The next press shows only a dim moon, which goes again.
    assert!(talebox.then("select").is_dim() && volume(&listener) == 0);
    assert_asleep(talebox.then("wait:9000"), &listener);
    assert_eq!(talebox.then("select, select").screen(), "menu");

    // A pause that nobody ends becomes sleep.
    assert_asleep(talebox.then("open(Bedtime), wait:20000, select, wait:601000"), &listener);
}

#[test]
fn a_grown_up_sets_how_many_and_tomorrows_are_new() {
    let folder = tempfile::tempdir().unwrap();
    boot(folder.path(), "sound = true").then("hold:back:5100, open(Bedtime tales: 3), down");
    let saved = fs::read_to_string(folder.path().join("preferences.toml")).unwrap();
    assert_eq!(saved, include_str!("../../../../tests/stored/preferences-1-bedtime.toml"));
    let nights = [(); 2].map(|()| {
        let (mut talebox, listener) = (boot(folder.path(), "sound = true"), Listener::default());
        talebox.appliance.connect(listener.clone());
        talebox.then(BEDTIME).then("wait:3600000");
        listener.take_said()
    });
    assert!(nights.iter().all(|said| said.iter().filter(|it| *it == "The End").count() == 2));
    assert_ne!(nights[0], nights[1]);
}

#[test]
fn it_needs_sound_and_with_no_voice_it_can_be_read_aloud() {
    assert_eq!(after("modes = ['bedtime', 'game']", "").list().0, ["Adventure"]);
    assert!(Simulator::new("modes = 'bedtime'").is_err());
    assert_eq!(Listener::to("modes = 'bedtime'").0.screen(), "menu");
    let mut talebox = after("sound = true", BEDTIME);
    assert!(talebox.then("wait:30000").report().text.len() > 1);
    assert!(!talebox.then("wait:3600000").report().lit);
}
