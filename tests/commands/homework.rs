//! `--steps`, `--heuristic` and `--graph`.

use std::fs;

use serde_json::json;

use crate::{Run, command, talebox};

#[test]
fn the_steps_end_with_the_figures_that_courses_ask_for() {
    let steps = talebox("river --search bfs --steps").out;
    assert!(
        steps.starts_with(
            "state 0: left: nobody | right: 3 chickens, 3 wolves, (boat)\nmove 1: 1,1\n"
        )
    );
    assert!(
        steps.contains("\nlength: 11\ncost: 11\nexpanded: 14\nseconds: ")
            && steps.lines().count() == 27
    );
    assert!(talebox("puzzle bridge --steps").out.contains("length: 5\ncost: 17\n"));
    assert!(talebox("forest 1 1 1 --steps").out.contains("expanded: 1\nreached: 4\n"));
}

#[test]
fn a_heuristic_is_held_against_the_true_distances() {
    let judged = |river: &str, formula: &str| {
        Run::from(command(river).args(["--json", "--heuristic", formula]).output().unwrap())
    };
    let popular = judged("river", "chickens + wolves").json();
    let example = json!({ "chickens": 0, "wolves": 2, "boat": 1, "estimate": 2.0, "distance": 1 });
    assert_eq!(
        popular["heuristic"],
        json!({ "admissible": false, "consistent": false, "counterexample": example })
    );
    for (river, formula, expected) in [
        ("river", "chickens + wolves", json!([false, false, false])),
        ("river 11 10", "ceil((chickens + wolves) / seats)", json!([true, true, true])),
        ("river", "wolves * boat / 2", json!([true, false, true])),
        ("river --search bfs", "99", json!([false, false, true])),
        ("river 100 50 --budget 5000", "0 + 2 * (chickens + wolves)", json!([null, null, false])),
    ] {
        let answer = judged(river, formula).json();
        let found = json!([
            answer["heuristic"]["admissible"],
            answer["heuristic"]["consistent"],
            answer["guaranteed_best"]
        ]);
        assert_eq!(found, expected, "{formula}");
    }
    let expanded = |run: Run| run.json()["stats"]["expanded"].clone();
    assert_eq!(
        expanded(judged("river 11 10", "0")),
        expanded(talebox("river 11 10 --search ucs --json"))
    );
    judged("river", "2 * chikens").assert_refused("column 5");
    judged("river", "1 / boat").assert_refused("gives no number at chickens=0 wolves=0 boat=0");
    judged("river", &"(".repeat(300)).assert_refused("nested too deeply");
    judged("river", &"1+".repeat(300)).assert_refused("limit of 400");
}

#[test]
fn a_search_goes_by_a_formula_at_any_scale_and_traces_the_h_that_it_used() {
    let run = |arguments: &str, formula: &str| {
        Run::from(command(arguments).args(["--heuristic", formula]).output().unwrap())
    };
    let [plain, large, small] = ["1", "1000000", "0.0000001"].map(|scale| {
        let answer =
            run("river 11 10 --search greedy --json", &format!("{scale}*(chickens+wolves)")).json();
        (answer["crossings"].clone(), answer["stats"]["expanded"].clone())
    });
    assert!(plain == large && plain == small);
    for (search, formula, first) in [
        ("astar", "0.4 * wolves", "g=0 h=1.2 f=1.2 "),
        ("astar", "-wolves", "g=0 h=0 f=0 "),
        ("astar", "-0 * wolves", "g=0 h=0 f=0 "),
        ("bfs", "wolves", "g=0 h=0 f=0 "),
    ] {
        let trace = run(&format!("river --trace --search {search}"), formula).err;
        assert!(trace.starts_with(first), "{trace}");
    }
    assert!(run("river", "0.1 * 3 * 4").out.contains("it says 1.2,"));
    run("river", "wolves+0/0").assert_refused("gives no number");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_search_that_runs_out_of_memory_ends_as_at_its_budget() {
    for search in ["bfs", "ucs"] {
        let forest = format!("forest 9999 9999 9999 --search {search} --budget 9999999999 --json");
        let run = crate::within_megabytes(60, &forest);
        assert_eq!((run.code, &run.json()["outcome"]), (Some(1), &json!("budget-reached")));
        assert!(run.err.contains("memory"), "{}", run.err);
    }
}

#[test]
fn a_race_has_the_runners_that_it_is_given() {
    let race = talebox("race puzzle bridge --searches ucs,greedy,A* --json").json();
    let results = race["results"].as_array().unwrap();
    assert!(results.iter().map(|it| &it["search"]).eq(["ucs", "greedy", "astar"]));
    assert!(
        results[0]["cost"] == 17
            && results[2]["stats"]["expanded"].as_u64() < results[0]["stats"]["expanded"].as_u64()
    );
    assert_eq!(talebox("river --search greedy --json").json()["guaranteed_best"], false);
}

#[test]
fn a_graph_marks_the_solution_shades_what_was_expanded_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |arguments: &str, name: &str| {
        let file = folder.path().join(name);
        let run = talebox(&format!("{arguments} --graph {}", file.display()));
        (run, fs::read_to_string(file).unwrap_or_default())
    };
    for (search, expanded) in [("bfs", 14), ("astar", 12)] {
        let svg = drawn(&format!("river --search {search}"), "river.svg").1;
        let counts = ["<g class=\"state", " expanded\"", " expanded solution\"", "class=\"step\""]
            .map(|it| svg.matches(it).count());
        assert_eq!(counts, [16, expanded - 11, 11, 11]);
    }
    let dot = drawn("ferry", "ferry.dot").1;
    assert_eq!([" -> ", "penwidth=2, label"].map(|it| dot.matches(it).count()), [10, 7]);
    assert!(drawn("ferry --item <a>&\"\\", "x.svg").1.contains("&lt;a&gt;&amp;&quot;\\<"));
    assert!(drawn("ferry --item <a>&\"\\", "x.dot").1.contains("<a>&amp;\\\"\\\\"));
    let (run, written) = drawn("forest", "large.svg");
    run.assert_refused("more than 2,000 states");
    assert_eq!(written, "");
    let stopped =
        drawn("puzzle tests/stored/puzzle-1-forest.toml --budget 2 --json", "stopped.dot");
    let expanded = &stopped.0.json()["stats"]["expanded"];
    assert!(
        *expanded != 0 && stopped.1.contains(&format!("frontier: {expanded} of")),
        "{}",
        stopped.1
    );
    let twice = format!("ferry --output {}/./new.svg", folder.path().display());
    drawn(&twice, "new.svg").0.assert_refused("name one file");
    assert!(!folder.path().join("new.svg").exists());
    drawn("ferry", "ferry.png").0.assert_refused(".svg or .dot");
}
