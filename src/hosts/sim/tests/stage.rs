//! The stage: its sizes in a game, its captions, its pace and its people.

use std::time::Duration;

use super::files::with_files;
use super::listener::Listener;
use super::mashing::assert_clean;
use super::path::linked;
use super::{FERRIES, LCDS, PUZZLES, SKIP_RULES, Simulator, TALE, after};
use crate::levels::FAMILIES;
use crate::testing::still;
use crate::view::{Block, Field, Figure, GameView, Target, View};

/// Each display, with the least heights of an animal that can be picked, of a digit and of the picked one.
const SIZES: [(&str, [u32; 3]); 5] = [
    (LCDS[0], [28, 14, 44]),
    (LCDS[1], [28, 14, 44]),
    (LCDS[2], [14, 7, 22]),
    ("controller = 'st7735s'\nsize = '160x128'\n", [14, 7, 22]),
    ("", [14, 7, 14]),
];

/// Moves the marker over everything on the board.
#[track_caller]
fn assert_can_be_read(talebox: &mut Simulator, [animal, digit, picked]: [u32; 3]) {
    for _ in talebox.list().0 {
        let Some(View::Game(GameView { field: Field::Board(board), list, .. })) =
            talebox.appliance.engine.view()
        else {
            panic!()
        };
        let drawing = &talebox.appliance.drawing;
        assert_clean(talebox);
        assert!(drawing.heights_of_digits().iter().all(|&height| height >= digit));
        if board.targets.get(list.selected).is_some_and(|&target| target != Target::Boat) {
            let sizes =
                [drawing.tallest_picture(Some(list.selected)), drawing.tallest_picture(None)];
            assert!(
                sizes[0] >= Some(animal) && sizes[1] >= Some(picked),
                "{sizes:?}: {}",
                talebox.text()
            );
        }
        talebox.then("down");
    }
}

#[test]
fn every_level_can_be_read_at_its_real_size() {
    for (seed, (display, sizes)) in (0..).zip(SIZES) {
        for (kind, number) in
            FAMILIES.into_iter().flat_map(|kind| (1..=20).map(move |it| (kind, it)))
        {
            let mut talebox = linked(display, kind, number, seed);
            assert_can_be_read(talebox.then(SKIP_RULES), sizes);
            // With a load aboard, and then on the other bank.
            if kind == FAMILIES[0] {
                assert_can_be_read(talebox.then("select"), sizes);
                talebox.then("open(Undo)").obey_a_hint();
                assert_can_be_read(talebox.then("wait:2500"), sizes);
            }
        }
    }
}

#[test]
fn every_built_in_puzzle_can_be_read_at_its_real_size() {
    for (display, sizes) in SIZES {
        for name in after(display, PUZZLES).list().0 {
            let mut talebox = after(display, &format!("{PUZZLES}, play({name})"));
            while still(talebox.screen() != "play") {
                talebox.then("select");
            }
            assert_can_be_read(&mut talebox, sizes);
        }
    }
}

#[test]
fn a_boat_crosses_at_twenty_pictures_a_second_or_more_on_a_bus_of_32_mhz() {
    for (name, load) in [("Easy: the old riddle", "goat"), ("Tricky: 3 chickens", "wolf+wolf")] {
        let mut talebox = after(LCDS[0], &format!("{PUZZLES}, play({name}), {SKIP_RULES}"));
        talebox.byte_time = Duration::from_nanos(250);
        talebox.then(&format!("carry({load}), wait:250"));
        let pictures = super::cost::turns(&mut talebox, "wait:1000")[0].len();
        println!("{name}: {pictures} pictures in a second");
        assert!(pictures >= 20);
    }
}

#[test]
fn with_a_voice_the_stage_has_a_caption_of_two_lines_and_no_labels_until_a_pause() {
    let (mut talebox, _listener) = Listener::to(&format!("{}paging = true", LCDS[0]));
    talebox.then(TALE);
    while still(!talebox.then("wait:300").report().ended) {
        assert!(talebox.report().text.len() <= 2, "{}", talebox.text());
    }
    talebox.shows("why?").then("back").then(TALE).then("wait:9000, select").shows("paused");
    let paused = talebox.view();
    assert!(paused == talebox.then("wait:5000").view());
}

#[test]
fn under_a_caption_up_and_down_step_by_a_sentence() {
    let (mut talebox, listener) = Listener::to(LCDS[0]);
    talebox.then(TALE).then("wait:40000");
    let told = listener.take_said();
    let last = told.len() - 1;
    talebox.then("up, up, wait:700");
    assert_eq!(listener.take_said(), told[last - 2..=last - 2]);
    talebox.then("down, wait:700");
    assert_eq!(listener.take_said(), told[(last - 1)..last]);
}

#[test]
fn without_animation_a_beat_is_one_picture_in_any_weather() {
    let (mut talebox, listener) = Listener::to(&format!("{}animate = false", LCDS[0]));
    talebox.then(TALE);
    for _ in 0..5 {
        let mut last = None;
        while still(!talebox.then("wait:400").report().ended) {
            let Some(began) = listener.sentence_at(talebox.now()).map(|it| it.began) else {
                continue;
            };
            let stage = talebox.view().pixels[..240 * 190].to_vec();
            assert!(last.is_none_or(|(then, picture)| then != began || picture == stage));
            last = Some((began, stage));
        }
        talebox.then("back").then(TALE);
    }
}

#[test]
fn every_plot_is_clean_and_none_flashes_more_than_three_times_a_second() {
    let bridge = "back, open(Puzzles), hear(The Bridge at Night)";
    for way in [TALE, &format!("{FERRIES}, open(The old riddle)"), bridge] {
        let (mut talebox, _listener) = Listener::to(LCDS[2]);
        talebox.then(way);
        for _ in 0..5 {
            let mut brightness = Vec::new();
            while still(!talebox.then("wait:100").report().ended) {
                brightness.push(
                    talebox.view().pixels.iter().map(|pixel| i64::from(pixel[1])).sum::<i64>()
                        / (128 * 128),
                );
                if brightness.len() % 10 == 0 {
                    assert_clean(&talebox);
                }
            }
            // A flash is two opposite changes, each by a twentieth of the whole range.
            let changes: Vec<_> =
                brightness.windows(2).map(|pair| (pair[1] - pair[0]).abs() > 12).collect();
            assert!(changes.windows(10).all(|second| second.iter().filter(|&&it| it).count() <= 6));
            talebox.then("back").then(if way == TALE { TALE } else { "select" });
        }
    }
}

#[test]
fn a_family_has_its_pictures_and_its_ending_shows_them_all() {
    let file = "traveller = [{ name = 'Mum', skin = 'dark', hair = 'black' }, { name = 'Opa Uwe' }, { name = 'Mia', picture = 'girl' }]";
    let ending = |file: &str| {
        let mut talebox =
            with_files(&format!("{}puzzles = 'x'\nmodes = 'tale'", LCDS[0]), &[("x.toml", file)]);
        talebox.then("select, hold:select:700, wait:3000");
        talebox
    };
    let talebox = ending(file);
    let Some(View::Tale(tale)) = talebox.appliance.engine.view() else { panic!() };
    let Block::Finale(finale) = &tale.passages[0].0[0] else { panic!() };
    let figures: Vec<_> = finale.company.iter().map(|group| group.figure).collect();
    assert_eq!(
        figures,
        [Figure("mother").with_looks("dark", "black"), Figure("grandfather"), Figure("girl")]
    );
    for (old, new) in [("'dark'", "'tan'"), ("'black'", "'red'")] {
        assert!(ending(&file.replace(old, new)).view() != talebox.view());
    }
}
