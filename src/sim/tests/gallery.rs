//! The pictures in the docs.

use std::collections::BTreeSet;
use std::fs::File;

use super::{CHALLENGES, FERRIES, RACES, RIVER, SELF_TEST, SHORT, Simulator, WATCH, after, script};
use crate::appliance::Config;
use crate::sim::picture;
use crate::testing::assert_generated;

/// Each picture's name and config, the way there, and the presses after that.
const GALLERY: &[(&str, &str, &str, &str)] = &[
    ("counts", "", "", ""),
    ("digits", "", "", "s S s s"),
    ("title", "", "", "s s s"),
    ("meal", "", "", "s s s 23000"),
    ("paused", "", "", "s s s 35700 s"),
    ("ending", "", "", "s s s S"),
    ("why", "", "", "s s s S s"),
    ("menu", "", "", "b"),
    ("ferries", "", FERRIES, ""),
    ("ferry-tale", "", FERRIES, "s 29700"),
    ("river-counts", "", RIVER, ""),
    ("river-tale", "", RIVER, "s s s 28100"),
    ("searching", "start_river = [999, 999, 9]", RIVER, "s s s"),
    ("challenges", "", CHALLENGES, ""),
    ("play-forest", "", CHALLENGES, "s"),
    ("play-ferry", "", CHALLENGES, "d s d s"),
    ("play-river", "", CHALLENGES, "d d d s d d d s"),
    ("refusal", "", CHALLENGES, "d s s"),
    ("leave", "", CHALLENGES, "s s b"),
    ("hint", "", CHALLENGES, "s u u s"),
    ("result", "", CHALLENGES, "s s s d s d s u s d s"),
    ("watch", "", WATCH, "1500"),
    ("races", "", RACES, ""),
    ("race", "start_river = [11, 10, 2]", RACES, "u s s s s 2400"),
    ("race-results", "", RACES, "u s s s s 9000 s"),
    ("self-test", "", SELF_TEST, "u s"),
    ("attract", "attract_after_seconds = 1", "", "1500"),
];

fn complaining(size: &str) -> Simulator {
    let error = Config::parse(&format!("{size}brigthness = 80")).unwrap_err();
    let mut config = *error.salvaged;
    config.settings.complaint = Some(error.message);
    let mut talebox = Simulator::with(&config, None);
    talebox.then("1");
    talebox
}

#[test]
fn generated_pictures_are_current_and_all_in_the_docs() {
    let scratch = tempfile::tempdir().unwrap();
    let file = |name: &str| File::create(scratch.path().join(name)).unwrap();
    let mut pictured = BTreeSet::new();
    for (size, rows) in [("", 64), (SHORT, 32)] {
        let screens = GALLERY.iter().map(|&(name, config, way, presses)| {
            (name, after(&format!("{size}{config}"), &format!("{way} {presses}")))
        });
        for (name, talebox) in screens.chain([("bad-config", complaining(size))]) {
            let name = format!("{name}-{rows}.png");
            assert!(include_str!("../../../docs/gallery.md").contains(&name), "{name}");
            assert!(!talebox.appliance.canvas.blemished, "{name}");
            picture::png(&talebox, file(&name)).unwrap();
            pictured.insert(talebox.screen());
        }
    }
    let manual = include_str!("../../../docs/command-line.md");
    let named = manual.split("`screen` is one of").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(pictured, named.split('`').skip(1).step_by(2).chain(["bad-config"]).collect());
    let mut talebox = after("scroll_speed = 18\nstart_forest = [15, 55, 6]", "");
    let tour = script("900 u 300 u 600 s 600 s 600 s 16000 S 3000").parse().unwrap();
    picture::gif(&mut talebox, &tour, file("tour.gif")).unwrap();
    assert_generated("docs/pictures", scratch.path());
}
