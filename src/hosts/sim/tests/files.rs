//! Puzzles from files, on the box.

use std::fs;

use super::mashing::assert_clean;
use super::{LCDS, PUZZLES, RACES, SHORT, SKIP_RULES, Simulator, after};
use crate::story::cast::pictures;
use crate::testing::still;

pub fn with_files(config: &str, files: &[(&str, &str)]) -> Simulator {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    after(&format!("{config}\npuzzle_folder = '{}'", folder.path().display()), "")
}

const POND: &str = include_str!("../../../../tests/puzzle-files/pond.toml");

#[test]
fn files_join_the_menu_and_a_broken_one_costs_a_line_of_log() {
    let files =
        [("pond.toml", POND), ("bad.toml", "[[animal]"), ("river.toml", POND), ("notes.txt", "x")];
    let mut talebox = with_files("", &files);
    assert!(talebox.log.len() == 1 && talebox.log[0].contains("bad.toml: line 1"));
    assert_eq!(talebox.screen(), "counts");
    let menu = talebox.then(PUZZLES).list().0;
    assert_eq!(menu[..3], ["The Hungry Pond", "The Hungry Pond", "Magic forest"]);
    talebox
        .then("hear(The Hungry Pond)")
        .shows("30 minnows")
        .then("up, select, select, select, hold:select:700")
        .shows("35 left");

    let chosen = with_files("puzzles = ['river', 'bad', 'pond']\nmodes = 'tale'", &files)
        .then("back")
        .list();
    assert_eq!(chosen.0, ["Chickens and wolves", "The Hungry Pond"]);
}

#[test]
fn a_file_replaces_the_puzzle_of_its_name_whatever_its_capitals() {
    let menu = with_files("", &[("Bridge.toml", POND)]).then(PUZZLES).list().0;
    assert!(menu.contains(&"The Hungry Pond".into()));
    assert!(!menu.contains(&"The Bridge at Night".into()));
    with_files("puzzles = 'CAF\u{c9}'", &[("cafe\u{301}.toml", POND)]).shows("30 minnows");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs file names that differ only in capitals")]
fn of_two_files_with_one_name_the_second_costs_a_line_of_log() {
    let log = with_files("", &[("Pond.toml", POND), ("pond.toml", POND)]).log;
    assert!(matches!(&log[..], [line] if line.contains("/pond.toml: another file has this name")));
}

#[test]
fn a_config_whose_only_puzzle_is_broken_or_missing_says_why() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("night.toml"), "[[traveller]]\nnmae = 'x'").unwrap();
    let error = |folder: &std::path::Path| {
        let config = format!("puzzles = ['night']\npuzzle_folder = '{}'", folder.display());
        Simulator::new(&config).err().unwrap().to_string()
    };
    assert!(error(folder.path()).contains("night.toml: line 2: \"nmae\" means nothing"));
    assert!(error(&folder.path().join("gone")).contains("gone: there is no such folder"));
    let log = after("puzzle_folder = '/no/where'", "").log;
    assert!(matches!(&log[..], [line] if line.contains("/no/where: there is no such folder")));
}

#[test]
fn hints_and_the_verdict_go_by_minutes() {
    let bridge = format!("{PUZZLES}, play(The Bridge at Night), {SKIP_RULES}");
    let mut talebox = after("", &bridge);
    talebox.follow_hints().shows("2 stars 17 minutes");
    let mut talebox = after("", &bridge);
    for load in ["hare+tortoise", "hare", "hare+badger", "hare", "hare+fox"] {
        talebox.then(&format!("carry({load})"));
    }
    talebox.then("wait:3000").shows("1 star 19 minutes best: 17 minutes");
    let race = after("", RACES).then("open(The Bridge at Night), wait:20000, select").read_pages();
    assert!(race.contains("A* took 5 moves and 17 minutes, the least."), "{race}");
    assert!(race.contains("BFS took 5 moves and 19 minutes, which is not"), "{race}");
}

#[test]
fn where_every_crossing_takes_no_time_the_race_goes_by_moves() {
    let file = include_str!("../../../../tests/puzzle-files/hens-three.toml")
        .replace("[[traveller]]", "[[traveller]]\nminutes = 0");
    let ten = (0..5).map(|i| format!("[[traveller]]\nname = 'k{i}'\nminutes = 0\ncount = 2\n"));
    let mut longer = 0;
    for file in [file, format!("seats = 3\n{}", ten.collect::<Vec<_>>().concat())] {
        let mut talebox = with_files("puzzles = 'x'\nmodes = 'race'", &[("x.toml", &file)]);
        let race = talebox.then("select, wait:60000, select").read_pages();
        let placings: Vec<_> = race.split(" took ").skip(1).collect();
        let moves = |placing: &str| placing.split(' ').next().unwrap().to_owned();
        for placing in &placings {
            assert_eq!(
                placing.contains("the fewest"),
                moves(placing) == moves(placings[0]),
                "{race}"
            );
        }
        longer += race.matches("too many").count();
    }
    assert!(longer > 0);
}

#[test]
fn a_large_forest_is_told_at_once_and_says_why() {
    let large = include_str!("../../../../tests/puzzle-files/magic-forest.toml")
        .replace("count = ", "count = 20");
    let mut talebox =
        with_files("puzzles = 'large'", &[("large.toml", &large.replace("= 206", "= 2006"))]);
    assert_eq!(talebox.then("select, select, select").screen(), "tale");
    talebox.then("hold:select:700").shows("4,023 lions");
    talebox.then("select").shows("4,023");
    assert_eq!(talebox.screen(), "why");
}

#[test]
fn a_hard_forest_shows_progress_and_back_cancels_it() {
    let hard = include_str!("../../../../tests/puzzle-files/unproved.toml");
    let mut talebox = with_files("puzzles = 'hard'", &[("hard.toml", hard)]);
    assert_eq!(talebox.then("select, select, select").screen(), "searching");
    assert_eq!(talebox.then("back").screen(), "puzzle-counts");
    talebox.then("select, select, select, wait:20000, hold:select:700").shows("10,553");
}

#[test]
fn the_reasons_fit_every_display_in_every_language() {
    let names = ["dragon-forest", "chameleons"];
    for (i, language) in ["en", "de", "es", "fr", "pl"].into_iter().enumerate() {
        for (display, name) in
            ["", SHORT, LCDS[2 * (i % 2)], LCDS[4]].into_iter().zip(names.repeat(2))
        {
            let mut talebox =
                after(&format!("{display}language = '{language}'\npuzzles = '{name}'"), "");
            while still(talebox.screen() != "tale") {
                talebox.then("select");
            }
            assert_eq!(talebox.then("hold:select:700, select").screen(), "why");
            while still(talebox.screen() == "why") {
                assert_clean(&talebox);
                talebox.then("select");
            }
        }
    }
}

#[test]
fn the_built_in_puzzles_fit_every_display_in_every_language() {
    let names = after("", PUZZLES).list().0[3..9].to_vec();
    for (i, language) in ["en", "de", "es", "fr", "pl"].into_iter().enumerate() {
        for display in ["", SHORT, LCDS[2 * (i % 2)], LCDS[4]] {
            for name in &names {
                let mut talebox =
                    after(&format!("{display}language = '{language}'\nscroll_speed = 70"), PUZZLES);
                assert_clean(talebox.then(&format!("point({name})")));
                while still(talebox.screen() != "tale") {
                    assert_clean(talebox.then("select"));
                }
                assert_clean(talebox.then("wait:9000"));
                assert_clean(talebox.then("hold:select:700"));
            }
        }
    }
}

#[test]
fn the_largest_files_and_the_longest_names_are_drawn_within_the_display() {
    let name = |i: usize| format!("{i}{}", "W".repeat(38));
    let block =
        |kind: &str, i, count| format!("[[{kind}]]\nname = '{}'\ncount = {count}\n", name(i));
    let animals: Vec<_> = (0..6).map(|i| block("animal", i, 9999)).collect();
    let forest = format!(
        "{}[[meal]]\neater = '{1}'\nfood = '{1}'\nbecomes = '{2}'",
        animals.concat(),
        name(0),
        name(5)
    );
    let crossing: Vec<_> =
        (0..12).map(|i| block("traveller", i, if i == 0 { 999 } else { 1 })).collect();
    for display in ["", SHORT, LCDS[0], LCDS[3]] {
        for file in [&forest, &crossing.concat()] {
            for mode in ["tale", "play"] {
                let config = format!("{display}puzzles = 'x'\nmodes = '{mode}'");
                let mut talebox = with_files(&config, &[("x.toml", file)]);
                for _ in 0..30 {
                    let blemish = talebox.then("select, wait:1500").appliance.drawing.blemish();
                    assert!(
                        blemish.is_none_or(|it| it == "a text is shortened")
                            && talebox.is_faithful(),
                        "{display} {:?}",
                        talebox.appliance.drawing.blemish()
                    );
                }
            }
        }
    }
}

/// A crossing of so many of each of these.
fn travellers(names: &[&str], count: u32) -> String {
    let block = |name| format!("[[traveller]]\nname = '{name}'\ncount = {count}\n");
    names.iter().map(block).collect::<Vec<_>>().concat()
}

fn playing(display: &str, file: &str) -> Simulator {
    let config = format!("{display}puzzles = 'x'\nmodes = 'play'");
    let mut talebox = with_files(&config, &[("x.toml", file)]);
    talebox.then("select").then(SKIP_RULES);
    talebox
}

#[test]
fn a_crowded_bank_is_not_drawn_as_any_one_of_its_kinds() {
    let names: Vec<_> = pictures().take(12).collect();
    let mut talebox = playing(LCDS[3], &travellers(&names, 2));
    let scene = |talebox: &mut Simulator| talebox.report().text[0].clone();
    // Each of the first five trips over leaves one more kind on both banks.
    for name in &names[1..6] {
        talebox.point_at(&format!("1 goat, 1 {name}"));
        talebox.then("select").point_at("1 goat");
        talebox.then("select, wait:3000");
    }
    assert_eq!(scene(&mut talebox).replace('≈', ""), "👥19⛵👥5");
}

#[test]
fn no_two_moves_look_alike_on_any_display() {
    let long = ["Grandmother", "Grandfather", "Great-grandmother", "Anna", "Albert"];
    for names in [&long[..], &["hen", "chicken", "狼", "羊"]] {
        for display in [SHORT, LCDS[3]] {
            let mut talebox = playing(display, &format!("seats = 3\n{}", travellers(names, 1)));
            let mut pictures = Vec::new();
            for _ in talebox.list().0 {
                let mut picture = talebox.then("down").view();
                // The scroll bar at the right edge differs for every entry.
                for row in picture.pixels.chunks_mut(picture.width).filter(|_| display == SHORT) {
                    row[123..].fill([0; 3]);
                }
                assert!(!pictures.contains(&picture), "{display}{}", talebox.text());
                pictures.push(picture);
            }
        }
    }
}

#[test]
fn every_picture_that_a_file_may_name_is_drawn() {
    let views: Vec<_> = pictures()
        .map(|picture| {
            let file =
                format!("[[animal]]\nname = 'a'\npicture = '{picture}'\n[[animal]]\nname = 'b'");
            with_files("puzzles = 'x'", &[("x.toml", &file)]).view()
        })
        .collect();
    assert!((0..views.len()).all(|i| !views[..i].contains(&views[i])));
}

const HER_OWN: &str = "title = 'Mine'\n[[animal]]\nname = 'lynx'\ncount = 2\npicture = 'NAME'\n\
    [[animal]]\nname = 'mouse'\n[[meal]]\neater = 'lynx'\nfood = 'mouse'";

/// A box whose only puzzle has a picture, in a folder that has `lynx.jpg` and `torn.jpg`.
fn with_picture(config: &str, picture: &str) -> Simulator {
    let (outer, lynx) = (tempfile::tempdir().unwrap(), crate::photo::tests::LYNX);
    let folder = outer.path().join("puzzles");
    fs::create_dir(&folder).unwrap();
    for (name, bytes) in [("lynx.jpg", lynx), ("torn.jpg", &lynx[..900]), ("../outside.jpg", lynx)]
    {
        fs::write(folder.join(name), bytes).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside.jpg", folder.join("link.jpg")).unwrap();
    fs::write(folder.join("mine.toml"), HER_OWN.replace("NAME", picture)).unwrap();
    after(&format!("{config}\npuzzles = 'mine'\npuzzle_folder = '{}'", folder.display()), "")
}

#[test]
fn her_drawing_takes_the_letters_place_from_a_file_or_from_the_puzzle_itself() {
    let png = crate::photo::cut_out(crate::photo::tests::LYNX).unwrap().to_png().unwrap();
    for config in ["", "board = 'pirate-audio'"] {
        let [file, embedded, missing] =
            ["lynx.jpg", &crate::photo::Source::embedding(&png), "gone.png"]
                .map(|it| with_picture(config, it));
        assert!(file.log.is_empty() && embedded.log.is_empty());
        assert!(file.view() == embedded.view() && file.view() != missing.view());
    }
}

#[test]
fn a_picture_that_cannot_be_had_is_named_in_the_log_and_the_puzzle_still_opens() {
    let escape = cfg!(unix).then_some(("link.jpg", "outside the puzzle"));
    for (name, cause) in
        [("gone.png", "cannot be read"), ("torn.jpg", "damaged"), ("mine.toml", "neither")]
            .into_iter()
            .chain(escape)
    {
        let mut talebox = with_picture("", name);
        assert!(
            matches!(&talebox.log[..], [line] if line.contains(&format!("{name:?}")) && line.contains(cause)),
            "{:?}",
            talebox.log
        );
        talebox.shows("2 lynxes");
    }
}
