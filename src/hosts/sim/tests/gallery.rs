//! The pictures in the docs.

use std::collections::BTreeSet;
use std::fs::File;

use super::listener::Listener;
use super::path::at;
use super::{
    FERRIES, GUESS, LCDS, LISTEN, PATH, PUZZLES, RACES, RIVER, SELF_TEST, SHORT, Simulator, TALE,
    WATCH, after,
};
use crate::appliance::Config;
use crate::engine::{Button, Contact};
use crate::hosts::sim::picture;
use crate::testing::assert_generated;

const WORST_GAME: &str = "play(Easy: tiny forest), hold:select:700, open(wolf eats goat), open(wolf eats goat), \
    open(lion eats wolf), open(lion eats goat), open(lion eats wolf), open(lion eats goat), wait:5000";

const BEST_GAME: &str = "play(Easy: tiny forest), hold:select:700, open(lion eats goat), open(lion eats goat), \
    wait:3000, hold:select:700, wait:3000";

/// Each picture's name and config, the way there, and the presses after that.
const GALLERY: &[(&str, &str, &str, &str)] = &[
    ("counts", "", "", ""),
    ("digits", "", "", "select, hold:select:700, select, select"),
    ("title", "", "", "select, select, select"),
    ("daydream", "", TALE, "until(Daydream), wait:3300"),
    ("meal", "", TALE, "until(Clearing), wait:500"),
    ("idea", "", TALE, "until(Idea), wait:1500"),
    ("paused", "", "", "select, select, select, wait:35700, select"),
    ("ending", "", "", "select, select, select, hold:select:700"),
    ("why", "", "", "select, select, select, hold:select:700, select"),
    ("menu", "", "", "back, wait:3000"),
    ("question", "children = 'Mia'", LISTEN, "come_to(question)"),
    ("sequels", "", LISTEN, "hold:select:700, wait:5000"),
    ("bedtime", "sound = true", "back", "point(Bedtime), wait:3000"),
    ("night", "sound = true", "back", "open(Bedtime), back, select"),
    ("ferries", "", FERRIES, ""),
    ("ferry-tale", "", FERRIES, "open(The old riddle), until(Crossing), wait:1500"),
    ("river-counts", "", RIVER, ""),
    ("river-tale", "", RIVER, "select, select, select, until(Crossing), wait:1500"),
    ("searching", "start_river = [999, 999, 9]", RIVER, "select, select, select"),
    ("puzzles", "", PUZZLES, ""),
    ("hear-or-play", "", PUZZLES, "open(The Bridge at Night)"),
    ("more", "", "back", "open(More)"),
    ("challenges", "modes = 'play'", "", ""),
    ("rules", "", PUZZLES, "play(Easy: tiny forest), wait:500"),
    ("play-forest", "", PUZZLES, "play(Easy: tiny forest), hold:select:700"),
    (
        "play-ferry",
        "",
        PUZZLES,
        "play(Easy: the old riddle), hold:select:700, carry(goat), wait:3000",
    ),
    (
        "play-river",
        "",
        PUZZLES,
        "play(Tricky: 3 chickens), hold:select:700, down, select, select, select, wait:3000",
    ),
    ("refusal", "", PUZZLES, "play(Easy: the old riddle), hold:select:700, carry(wolf), wait:5000"),
    ("leave", "", PUZZLES, "play(Easy: tiny forest), hold:select:700, open(wolf eats goat), back"),
    ("alarm", "", PUZZLES, "play(Easy: the old riddle), hold:select:700, carry(wolf), wait:1000"),
    (
        "play-bridge",
        "",
        PUZZLES,
        "play(The Bridge at Night), hold:select:700, open(Hint), back, select",
    ),
    ("hint", "", PUZZLES, "play(The Bridge at Night), hold:select:700, open(Hint)"),
    ("players", "", "back", "select"),
    ("path", "", PATH, ""),
    ("album", "", PATH, "open(Album)"),
    ("example", "", PUZZLES, "play(Tricky: 3 chickens), select, select, wait:3000"),
    ("guide", "", PATH, "select, hold:select:700"),
    ("partner", "", PATH, "open(Together)"),
    ("guess-counts", "", GUESS, ""),
    ("guess", "", GUESS, TALE),
    (
        "notebook",
        "",
        GUESS,
        "select, select, select, select, select, select, up, select, select, select, up, select, select",
    ),
    ("party", "", PUZZLES, WORST_GAME),
    ("result", "", PUZZLES, BEST_GAME),
    ("watch", "", WATCH, "wait:1500"),
    ("races", "", RACES, ""),
    (
        "race",
        "start_river = [11, 10, 2]",
        RACES,
        "open(Chickens and wolves), select, select, select, wait:2400",
    ),
    (
        "race-results",
        "",
        RACES,
        "open(Chickens and wolves), select, select, select, wait:9000, select",
    ),
    ("bridge", "", PUZZLES, "hear(The Bridge at Night), until(Idea), until(Crossing), wait:1500"),
    ("dragons", "", PUZZLES, "hear(The Dragon's Wood), select, select, select"),
    ("languages", "languages = ['en', 'de', 'es', 'fr', 'pl']", "back", "open(Language)"),
    ("polish", "language = 'pl'", "", "select, select, select, wait:9500"),
    ("grown-ups", "sound = true", "", "hold:back:5100"),
    ("self-test", "", SELF_TEST, "up, select"),
    ("attract", "attract_after_seconds = 1", "", "wait:1500"),
];

const LCD_GALLERY: [(&str, &str); 4] =
    [("240x240", LCDS[0]), ("128x128", LCDS[2]), ("20x4", LCDS[4]), ("16x2", LCDS[3])];
const ON_EVERY_LCD: [&str; 21] = [
    "guide",
    "hint",
    "party",
    "question",
    "sequels",
    "path",
    "album",
    "play-forest",
    "play-bridge",
    "result",
    "notebook",
    "counts",
    "menu",
    "daydream",
    "meal",
    "idea",
    "ferry-tale",
    "bridge",
    "ending",
    "play-river",
    "self-test",
];

fn complaining(size: &str) -> Simulator {
    let error = Config::parse(&format!("{size}brigthness = 80")).unwrap_err();
    let mut talebox = Simulator::with(&error.salvaged.complaining(error.message), None);
    talebox.then("wait:1");
    talebox
}

/// The screens that no short script leads to.
fn by_other_ways(size: &str) -> Vec<(&'static str, Simulator)> {
    let [mut later, mut friend, mut blocks, mut idea] = [15, 21, 3, 3].map(|level| at(size, level));
    later.then("up");
    friend.then("up, up, up, select, wait:3000");
    blocks.start().then("select");
    idea.win().then("back, open(Album), open(The quickest goes back)");
    let (mut making, mut forget) = (at(size, 29), at(size, 16));
    let now = making.now();
    making
        .appliance
        .step(&[Contact::Pressed, Contact::Released].map(|it| (Button::Select, it)), now);
    forget.then("hold:back:5100, open(Forget: fox)");
    let right = format!("{TALE}, open(wolves), select, select, ");
    let secret = after(size, &format!("{GUESS}, {}", right.repeat(5)));
    vec![
        ("bad-config", complaining(size)),
        ("later", later),
        ("friend", friend),
        ("blocks", blocks),
        ("lesson", idea),
        ("making", making),
        ("forget", forget),
        ("secret", secret),
    ]
}

#[test]
fn generated_pictures_are_current_and_all_in_the_docs() {
    let scratch = tempfile::tempdir().unwrap();
    let file = |name: &str| File::create(scratch.path().join(name)).unwrap();
    let mut pictured = BTreeSet::new();
    for (size, rows) in [("", 64), (SHORT, 32)] {
        let screens = GALLERY.iter().map(|&(name, config, way, presses)| {
            (name, after(&format!("{size}{config}"), &format!("{way}, {presses}")))
        });
        for (name, talebox) in screens.chain(by_other_ways(size)) {
            let name = format!("{name}-{rows}.png");
            assert!(include_str!("../../../../docs/gallery.md").contains(&name), "{name}");
            assert_eq!(talebox.appliance.drawing.blemish(), None, "{name}: {}", talebox.text());
            picture::png(&talebox, file(&name)).unwrap();
            pictured.insert(talebox.screen());
        }
    }
    for (display, config) in LCD_GALLERY {
        for &(name, _, way, presses) in GALLERY.iter().filter(|it| ON_EVERY_LCD.contains(&it.0)) {
            let name = format!("{name}-{display}.png");
            assert!(include_str!("../../../../docs/gallery.md").contains(&name), "{name}");
            // Only the Pirate Audio has a loudspeaker.
            let mut talebox =
                if config == LCDS[0] { Listener::to(config).0 } else { after(config, "") };
            picture::png(talebox.then(way).then(presses), file(&name)).unwrap();
        }
    }
    // The web page shows this one while its box is starting.
    let first_door = after("board = 'display-hat-mini'\nstart_on = 'menu'", "wait:3000");
    picture::png(&first_door, file("cover.png")).unwrap();
    let manual = include_str!("../../../../docs/command-line.md");
    let named = manual.split("`screen` is one of").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(pictured, named.split('`').skip(1).step_by(2).chain(["bad-config"]).collect());
    let (mut talebox, _listener) = Listener::to(&format!("{}start_forest = [15, 55, 6]", LCDS[0]));
    let tour = "wait:900, up, wait:300, up, wait:600, select, wait:600, select, wait:600, select, wait:88000, hold:select:700, wait:3000".parse().unwrap();
    picture::gif(&mut talebox, &tour, file("tour.gif")).unwrap();
    assert_generated("docs/pictures", scratch.path());
}
