//! What scripts rely on: fields, columns and exit codes.

use std::process::Stdio;

use serde_json::json;

use crate::{Run, command, talebox};

/// The indented lines of a tale, but for those in brackets, which are daydreams and ideas.
fn states_shown(line: &str) -> usize {
    let tale = talebox(line).out;
    tale.lines().filter(|line| line.starts_with("    ") && !line.starts_with("    (")).count()
}

#[test]
fn the_forest_is_told_and_given_as_json() {
    let tale = talebox("forest --why").out;
    assert!(tale.contains("The End: 23 lions") && tale.contains("So 23 is the answer!"));
    assert_eq!(states_shown("forest --every-meal"), 1 + 55);

    let answer = talebox("forest --json").json();
    assert_eq!(answer["outcome"], "solved");
    assert_eq!(answer["start"], json!({"goats": 17, "wolves": 55, "lions": 6}));
    assert_eq!(answer["endings"], json!([{"goats": 0, "wolves": 0, "lions": 23}]));
    assert_eq!(answer["strategy"][0], "wolf-devours-goat");
    assert_eq!(answer["strategy"].as_array().unwrap().len(), 55);
    assert_eq!(answer["stats"]["reached"], 3636);
}

#[test]
fn every_shortest_search_reports_the_ties_and_dfs_promises_nothing() {
    let endings = &talebox("forest 1 1 1 --json").json()["endings"];
    assert_eq!(endings.as_array().unwrap().len(), 3);
    for search in ["bfs", "iddfs", "astar"] {
        let answer = talebox(&format!("forest 1 1 1 --json --search {search}")).json();
        assert_eq!((&answer["endings"], &answer["guaranteed_best"]), (endings, &json!(true)));
    }
    assert!(talebox("forest --search dfs").out.contains("does not promise"));
}

#[test]
fn crossings_list_their_loads_and_impossible_is_an_answer() {
    let ferry = talebox("ferry --json").json();
    let loads = json!([["goat"], [], ["wolf"], ["goat"], ["cabbage"], [], ["goat"]]);
    assert_eq!(ferry["crossings"], loads);
    let river = talebox("river --json --search bfs").json();
    assert_eq!(river["crossings"][10].as_object().unwrap().len(), 2);
    assert_eq!(river["stats"]["expanded"], 14);

    let stuck = talebox("ferry --eats a:b --eats a:c --eats a:d --json");
    assert_eq!((stuck.code, &stuck.json()["smallest_seats"]), (Some(0), &json!(2)));
    let stuck = talebox("river 4 4 --json");
    assert_eq!((stuck.code, &stuck.json()["outcome"]), (Some(0), &json!("impossible")));
}

#[test]
fn a_search_may_be_spelt_as_the_box_spells_it() {
    for (typed, name) in [("BFS", "bfs"), ("A*", "astar"), ("a*", "astar"), ("IDDFS", "iddfs")] {
        for puzzle in ["forest", "ferry", "river"] {
            assert_eq!(
                talebox(&format!("{puzzle} --json --search {typed}")).json()["search"],
                name
            );
        }
    }
}

#[test]
fn every_crossing_can_be_told() {
    for flag in ["--every-meal", "--every-crossing"] {
        assert_eq!(states_shown(&format!("river 100 95 {flag}")), 1 + 387);
    }
}

#[test]
fn only_the_races_csv_has_field_names() {
    assert!(talebox("race river").out.contains("  peak frontier  "));
    assert!(talebox("race river --csv").out.contains(",peak_frontier,"));
}

#[test]
fn a_name_stays_text() {
    let name = "\"%s\\$(caf\u{e9})";
    assert_eq!(
        talebox(&format!("ferry --json --item {name}")).json()["crossings"],
        json!([[name]])
    );
}

#[test]
fn a_name_gets_an_article_only_where_it_needs_one() {
    for (eats, expected) in [
        ("the fox:a goose", ", the fox would eat a goose"),
        ("Tom:Jerry", ", Tom would eat Jerry"),
        ("theorist:hay", ", the theorist would eat the hay"),
    ] {
        let run = Run::from(command("ferry --eats").arg(eats).output().unwrap());
        assert!(run.out.contains(expected), "{}", run.out);
    }
}

#[test]
fn a_name_with_a_comma_is_one_item_and_gets_a_hint() {
    let run = talebox("ferry --eats wolf:goat,cabbage --json");
    assert_eq!(run.json()["crossings"], json!([["wolf"], [], ["goat,cabbage"]]));
    assert!(run.err.contains("\"goat,cabbage\" is one item"), "{}", run.err);
}

#[test]
fn a_reached_budget_fails_a_search_but_not_a_race() {
    let search = talebox("river --budget 9 --json");
    assert_eq!((search.code, &search.json()["outcome"]), (Some(1), &json!("budget-reached")));
    let race = talebox("race river --budget 9");
    assert_eq!((race.code, race.out.matches("budget-reached").count()), (Some(0), 4));
}

#[test]
fn the_trace_has_a_line_for_each_expansion_or_level() {
    let run = talebox("river --trace --json");
    assert_eq!(run.json()["stats"]["expanded"], run.err.lines().count());
    assert!(run.err.starts_with("g=0 h=9 f=9 frontier=0 "));
    assert_eq!(talebox("forest --trace").err.lines().count(), 1 + 55);
}

#[test]
fn the_manuals_race_table_is_what_the_race_finds() {
    let manual = include_str!("../../docs/searches.md");
    for case in ["3 3", "11 10", "100 95"] {
        let csv = talebox(&format!("race river {case} --csv")).out;
        let json = talebox(&format!("race river {case} --json")).json();
        assert_eq!(csv.lines().count(), 5);
        for (line, result) in csv.lines().skip(1).zip(json["results"].as_array().unwrap()) {
            let cells: Vec<_> = line.split(',').collect();
            assert_eq!(result["stats"]["expanded"].to_string(), cells[4]);
            let row =
                format!("| {case} | {} | {} | {} |", cells[0], cells[2], cells[4..7].join(" | "));
            assert!(manual.contains(&row), "{row}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["forest 99999 99999 99999 --every-meal", "forest 99999 99999 99999 --json"] {
        let mut child =
            command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    }
}

#[test]
fn a_closed_pipe_costs_no_other_output() {
    for arguments in [
        "river 100 95 --trace --output kept",
        "forest 9999 9999 9999 --trace --output kept",
        "sim --png kept",
        #[cfg(unix)]
        "sim --gif /dev/stdout --png kept",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let kept = || std::fs::read(folder.path().join("kept")).unwrap();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut closed = command(arguments);
        closed.current_dir(&folder).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert!(closed.status().unwrap().success(), "{arguments}");
        let despite_the_pipe = kept();
        command(arguments).current_dir(&folder).output().unwrap();
        assert!(despite_the_pipe == kept(), "{arguments}");
    }
}

#[test]
fn a_headless_run_reports_its_screen_and_saves_its_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let mut sim =
        command("sim --press select,select,select,hold:select:700 --json --png p --gif g");
    sim.current_dir(&folder).env("STATE_DIRECTORY", folder.path().join("state"));
    let report = Run::from(sim.output().unwrap()).json();
    assert_eq!((&report["screen"], &report["text"][1]), (&json!("tale"), &json!("23 lions")));
    assert!(report["ended"] == true && report["lit"] == true);
    let file = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert!(file("p").starts_with(b"\x89PNG") && file("g").starts_with(b"GIF89a"));
    assert!(!folder.path().join("state").exists());
}

#[test]
fn a_telling_is_repeatable_and_comes_in_any_language() {
    let [first, again, other] =
        ["", " --telling 0", " --telling 1"].map(|flag| talebox(&format!("forest{flag}")).out);
    assert!(first == again && first != other && other.contains("happily ever after"));
    assert!(talebox("river --language es").out.contains("vivieron felices para siempre"));
    let json = talebox("forest --why --json --language de").json();
    assert_eq!((&json["outcome"], &json["endings"][0]["lions"]), (&"solved".into(), &23.into()));
    assert!(json["why"][0].as_str().unwrap().starts_with("Warum 23?"));
    talebox("forest --language xx").assert_refused("de, en, es, fr, pl");
}

#[test]
fn no_folded_forest_tale_passes_sixty_lines() {
    for search in ["frontier", "bfs", "dfs", "iddfs", "astar"] {
        for start in ["17 55 6", "9 10 11", "30 7 29", "4 40 21", "33 32 1"] {
            let lines = talebox(&format!("forest {start} --search {search}")).out.lines().count();
            assert!((15..=60).contains(&lines), "{start} {search}: {lines}");
        }
    }
    assert!(talebox("forest 1000000 999999 3").out.lines().count() <= 60);
}

#[test]
fn a_language_that_lacks_the_plot_is_told_plainly_with_no_english() {
    for name in ["words-1-language.ftl", "words-1-whole-language.ftl"] {
        let file = format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"));
        let run =
            |line: &str| Run::from(command(line).args(["--words", &file]).output().unwrap()).out;
        let puzzles =
            ["forest", "forest 0 4 0", "ferry", "river 4 4", "puzzle bridge", "puzzle raft"];
        for (puzzle, code) in puzzles.into_iter().flat_map(|it| [(it, "lb"), (it, "en")]) {
            let tale = run(&format!("{puzzle} --language {code}"));
            let is_english = |word: &str| ["the", "and", "a", "of", "to"].contains(&word);
            assert!(tale.lines().count() > 6 && !tale.split_whitespace().any(is_english), "{tale}");
        }
        let missing = run("words --language lb");
        assert!(missing.contains("told with no plot") && missing.contains("\nplot-cake-wish = "));
        assert!(!missing.contains("forest-once") && missing.contains("no longer told"));
    }
}

#[test]
fn the_json_of_a_tale_has_its_idea() {
    let idea = |line: &str| talebox(&format!("{line} --json")).json()["idea"].clone();
    assert_eq!(idea("ferry"), json!({ "reason": "taken-back", "move": 4 }));
    assert_eq!(idea("puzzle bridge"), json!({ "reason": "slow-together", "move": 3 }));
    assert_eq!(idea("forest"), json!({ "reason": "must-go", "move": 1 }));
    assert_eq!([idea("river 4 4"), idea("forest 4 4 0")], [json!(null), json!(null)]);
}

#[test]
fn a_museums_words_are_used_in_the_plot() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/words-1.ftl");
    let tale = Run::from(command("forest").args(["--words", file]).output().unwrap()).out;
    for own in ["The Museum Wood", "behind the museum", "17 deer", "(only a daydream)"] {
        assert!(tale.contains(own), "{own}: {tale}");
    }
    assert!(tale.matches("Agnes").count() > 8 && !tale.contains("goat"), "{tale}");
}
