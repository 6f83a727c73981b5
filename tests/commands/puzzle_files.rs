//! `talebox puzzle`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::talebox;

pub fn solved(text: &str, flags: &str) -> crate::Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    talebox(format!("puzzle {} {flags}", file.path().display()).trim())
}

#[test]
fn every_sample_has_the_reference_answer() {
    for line in include_str!("../answers/puzzle-files.tsv").lines().skip(1) {
        let [file, cost, endings, meals, reached] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let path = format!("tests/puzzle-files/{file}");
        let named = if Path::new(&path).exists() { &path } else { file.trim_end_matches(".toml") };
        let run = talebox(&format!("puzzle {named} --json"));
        let answer = run.json();
        match cost {
            _ if [cost, endings].contains(&"impossible") => {
                assert_eq!(answer["outcome"], "impossible");
                assert!(file != "hens-four.toml" || answer["smallest_seats"] == 3);
            }
            "-" => {
                // The text keeps the file's order of the names, which a parsed map does not.
                let listed =
                    run.out.split("\"endings\"").nth(1).unwrap().split(']').next().unwrap();
                let numbers = |text: &str| {
                    text.split(|it: char| !it.is_ascii_digit())
                        .filter(|it| !it.is_empty())
                        .map(String::from)
                        .collect::<Vec<_>>()
                };
                assert_eq!(numbers(listed), numbers(endings));
                assert_eq!(answer["strategy"].as_array().unwrap().len().to_string(), meals);
                assert!(["-", &answer["stats"]["reached"].to_string()].contains(&reached));
            }
            _ => assert_eq!(
                (answer["cost"].to_string(), &answer["guaranteed_best"]),
                (cost.into(), &json!(true))
            ),
        }
    }
}

/// Users have stored files like these, so they must keep their meaning in every release.
#[test]
fn the_first_format_keeps_its_meaning() {
    let crossing = talebox("puzzle tests/stored/puzzle-1-crossing.toml");
    assert!(
        crossing.out.starts_with("Every Key\n\nTwo owls, Rex and")
            && crossing.out.contains("in 19 minutes"),
        "{}",
        crossing.out
    );
    let forest = talebox("puzzle tests/stored/puzzle-1-forest.toml --json").json();
    assert_eq!(forest["endings"], json!([{ "newt": 1, "carp": 0 }]));
    let menu =
        talebox("sim --config tests/stored/config-1-displays.toml --press select,select,select");
    assert!(menu.out.contains("The Hungry Pond"), "{}", menu.err);
}

#[test]
fn the_keys_that_were_added_to_it_keep_their_meaning() {
    let space = talebox("puzzle tests/stored/puzzle-1-space.toml").out;
    for part in ["bathtub", "two ponies", "30 minutes", "in 12 minutes"] {
        assert!(space.contains(part), "{part}: {space}");
    }
    let meetings = talebox("puzzle tests/stored/puzzle-1-meetings.toml --json").json();
    assert_eq!(meetings["endings"], json!([{ "zombie": 5, "person": 0, "cat": 1 }]));
}

#[test]
fn the_fewest_crossings_are_not_called_the_best_when_minutes_differ() {
    let bfs = talebox("puzzle bridge --search bfs --json").json();
    assert_eq!((&bfs["cost"], &bfs["guaranteed_best"]), (&json!(19), &json!(false)));
    assert_eq!(talebox("puzzle raft --search iddfs --json").json()["guaranteed_best"], true);
    let race = talebox("race puzzle bridge --json").json();
    assert_eq!(["shortest", "cheapest"].map(|it| &race["results"][0][it]), [true, false]);
    talebox("puzzle bridge --search frontier").assert_refused("use astar");
}

#[test]
fn the_built_in_puzzles_are_listed_and_told_in_any_language() {
    let list = talebox("puzzle --list").out;
    assert_eq!(list.lines().count(), 8);
    for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
        assert!(
            talebox(&format!("puzzle {name} --language pl")).out.contains("długo i szczęśliwie")
        );
    }
    talebox("puzzle brige").assert_refused("built-in puzzles are bridge,");
    talebox("puzzle").assert_refused("give a puzzle file");
}

#[test]
fn the_manuals_puzzle_has_ten_lines_and_the_answer_that_it_says() {
    let manual = include_str!("../../docs/puzzle-files.md");
    let file = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(file.lines().count(), 10);
    assert!(solved(file, "").out.contains("in 16 minutes") && manual.contains("16 minutes"));
}

#[test]
fn names_and_intros_stay_text() {
    let text = "intro = \"{ $n } \\u001b[2J\"\n[[traveller]]\nname = '\"<b>{x}, \\'";
    assert!(solved(text, "").out.contains("{ $n }  [2J"));
    assert_eq!(solved(text, "--json").json()["crossings"], json!([["\"<b>{x}, \\"]]));
}

#[test]
fn a_boat_with_countless_loads_ends_as_budget_reached() {
    let kinds: Vec<_> =
        (0..12).map(|i| format!("[[traveller]]\nname = 'k{i}'\ncount = 999\n")).collect();
    let run = solved(&format!("seats = 20\n{}", kinds.concat()), "--json");
    assert_eq!((run.code, &run.json()["outcome"]), (Some(1), &json!("budget-reached")));
}

#[test]
fn a_traveller_whose_count_is_zero_changes_nothing() {
    let here =
        "title = 'T'\n[[traveller]]\nname = 'fox'\n[[traveller]]\nname = 'hare'\ncount = 2\n";
    let ghost = "[[traveller]]\nname = 'ghost'\ncount = 0\nminutes = 9\nrows = false\n\
                 [[rule]]\nnever = ['ghost', 'fox']\n[[rule]]\nnever_more = 'hare'\nthan = 'ghost'\n";
    let rule = "[[rule]]\nnever_more = 'fox'\nthan = 'hare'\n";
    let haunted = solved(&format!("{here}{ghost}{rule}unless = 'ghost'"), "");
    assert_eq!(haunted.out, solved(&format!("{here}{rule}"), "").out);
    assert!(haunted.out.contains("outnumbered by the foxes"), "{}", haunted.err);
}

#[test]
fn a_tie_is_told_by_every_search_that_promises_the_best() {
    let classic = include_str!("../puzzle-files/magic-forest.toml");
    let ones = ["17", "55", "6"].iter().fold(classic.to_owned(), |file, count| {
        file.replace(&format!("count = {count}"), "count = 1")
    });
    for search in ["frontier", "ucs", "bfs"] {
        assert!(solved(&ones, &format!("--search {search}")).out.contains("a tie"), "{search}");
    }
}

#[test]
fn what_is_printed_of_any_sample_is_judged_best_when_it_is_read_back() {
    let rivals = "[[animal]]\nname = 'a'\ncount = 3\n[[animal]]\nname = 'b'\ncount = 3\n\
        [[meal]]\neater = 'a'\nfood = 'b'\nbecomes = []\n[[meal]]\neater = 'a'\nfood = 'b'\nbecomes = ['b', 'b']";
    let samples = ["chameleons", "zombies", "cats", "keepers", "baby"]
        .map(|name| fs::read_to_string(format!("tests/puzzle-files/{name}.toml")).unwrap());
    for text in samples.into_iter().chain([format!("goal = {{ a = 0, b = 2 }}\n{rivals}")]) {
        for form in ["--steps", "--json"] {
            let path = tempfile::NamedTempFile::new().unwrap();
            fs::write(&path, solved(&text, form).out).unwrap();
            let verdict = solved(&text, &format!("--check {}", path.path().display()));
            assert!(verdict.out.starts_with("best: "), "{text}{}{}", verdict.out, verdict.err);
        }
    }
}

#[test]
fn becomes_is_a_name_for_one_animal_and_otherwise_a_list() {
    let becomes = |name: &str| {
        let answer = talebox(&format!("puzzle tests/puzzle-files/{name}.toml --json")).json();
        answer["strategy"]
            .as_array()
            .unwrap()
            .iter()
            .map(|meal| meal["becomes"].clone())
            .collect::<Vec<_>>()
    };
    assert!(becomes("cats").contains(&json!("dog")) && becomes("zombies").contains(&json!([])));
    assert!(becomes("chameleons").contains(&json!(["blue", "blue"])));
}

#[test]
fn a_path_that_misses_the_deadline_is_illegal() {
    let path = tempfile::NamedTempFile::new().unwrap();
    fs::write(&path, "robot, owl\nrobot\nrobot, unicorn\nrobot\nrobot, alien\n").unwrap();
    let verdict = talebox(&format!("puzzle moon --check {}", path.path().display())).out;
    assert!(
        verdict.starts_with("illegal: step 5") && verdict.contains("not enough time"),
        "{verdict}"
    );
}

#[test]
fn a_daydream_is_too_slow_only_if_it_misses_the_deadline() {
    let bridge = include_str!("../../puzzles/bridge.toml");
    for telling in 1..=6 {
        let told = |most_minutes: u32| {
            let file = format!("most_minutes = {most_minutes}\n{bridge}");
            let tale = solved(&file, &format!("--telling {telling}")).out.to_lowercase();
            assert!(tale.contains("would take 19 minutes"), "{tale}");
            tale
        };
        assert!(told(18).contains("and they had only 18 minutes!"));
        let in_time = told(19);
        for reproach in ["and they had only", "too long"] {
            assert!(!in_time.contains(reproach), "{in_time}");
        }
    }
}

#[test]
fn a_name_with_an_emoji_opens_and_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("zoo.toml"),
        "traveller = [{ name = 'Mia 🦄' }, { name = 'Zoë' }]",
    )
    .unwrap();
    std::fs::write(folder.path().join("box.conf"), "puzzle_folder = '.'").unwrap();
    for arguments in ["puzzle zoo.toml", "sim --json --config box.conf"] {
        let run =
            crate::Run::from(crate::command(arguments).current_dir(&folder).output().unwrap());
        assert_eq!((run.code, run.err.lines().count()), (Some(0), 1), "{}", run.err);
        assert!(run.err.contains("cannot show 🦄 in \"Mia 🦄\""), "{}", run.err);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_phones_largest_picture_loads_in_96_mb_or_is_refused_before_it_is_decoded() {
    let folder = tempfile::tempdir().unwrap();
    let load = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let puzzle = folder.path().join("zoo.toml");
        std::fs::write(&puzzle, format!("traveller = [{{ name = 'yak', picture = '{name}' }}]"))
            .unwrap();
        crate::within_megabytes(96, &format!("puzzle {}", puzzle.display()))
    };
    // With a palette, it is quick to make, and three bytes a pixel once it is decoded.
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 8192, 6144);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(&[255, 255, 255, 200, 0, 0][..]);
    let is_drawn =
        |byte: usize| (byte % 1024).abs_diff(512) * 8 + (byte / 1024).abs_diff(3072) < 2000;
    let pixels: Vec<_> =
        (0..1024 * 6144).map(|byte| if is_drawn(byte) { 255 } else { 0 }).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    let run = load("yak.png", &file);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));

    let mut progressive = include_bytes!("../pictures/lynx-on-a-table.jpg").to_vec();
    let frame = progressive.windows(2).position(|it| it == [0xFF, 0xC2]).unwrap();
    progressive[frame + 5..frame + 9].copy_from_slice(&[0x18, 0, 0x20, 0]);
    load("yak.jpg", &progressive)
        .assert_refused("progressive JPEG, which needs 320 MB of free memory");
}
