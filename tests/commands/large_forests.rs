//! `--search bounded`, and `--why` for a file.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::puzzle_files::solved;
use crate::talebox;

type Meal = (usize, usize, &'static [usize]);

const DRAGONS: [Meal; 4] = [(1, 0, &[2]), (2, 1, &[0]), (3, 2, &[1]), (3, 0, &[2])];

fn file(counts: &[u32], meals: &[Meal]) -> String {
    let mut text = String::new();
    for (kind, count) in counts.iter().enumerate() {
        writeln!(text, "[[animal]]\nname = 'k{kind}'\ncount = {count}").unwrap();
    }
    for (eater, food, becomes) in meals {
        let names: Vec<_> = becomes.iter().map(|kind| format!("k{kind}")).collect();
        writeln!(text, "[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'\nbecomes = {names:?}")
            .unwrap();
    }
    text
}

fn left(answer: &Value) -> u64 {
    answer["endings"][0].as_object().unwrap().values().filter_map(Value::as_u64).sum()
}

#[test]
fn a_forest_that_the_frontier_cannot_finish_at_once_goes_to_the_bounded_solver() {
    let middling = file(&[40, 30, 20, 10], &DRAGONS);
    let [usual, frontier, bounded] = ["", " --search frontier", " --search bounded"]
        .map(|search| solved(&middling, &format!("--json{search}")).json());
    for field in ["search", "endings", "strategy"] {
        assert_eq!(usual[field], frontier[field]);
    }
    assert_eq!((&bounded["search"], left(&bounded)), (&json!("bounded"), left(&frontier)));

    for count in [150, 999, 9999] {
        let large = solved(&file(&[count; 4], &DRAGONS), "--json").json();
        assert_eq!(
            (&large["search"], &large["guaranteed_best"]),
            (&json!("bounded"), &json!(true))
        );
        let meals = large["strategy"].as_array().unwrap().len() as u64;
        assert_eq!(left(&large) + meals, 4 * u64::from(count));
    }
}

#[test]
fn the_magic_forest_gets_the_same_answer_from_both() {
    for counts in ["17 55 6", "305 295 300", "4 4 4", "0 0 0", "100000 99999 3"] {
        let [usual, bounded] = ["", " --search bounded"]
            .map(|it| talebox(&format!("forest {counts} --json{it}")).json());
        let [all, own] = [&usual, &bounded].map(|it| it["endings"].as_array().unwrap());
        assert!(usual["search"] == "frontier" && all.len() == own.len());
        assert!(all.iter().all(|ending| own.contains(ending)));
    }
    talebox("puzzle bridge --search bounded")
        .assert_refused("--search bounded is for a puzzle of meals");
}

#[test]
fn a_list_of_endings_that_is_cut_short_says_so() {
    let choice = file(&[9000, 9000, 0, 0], &[(0, 1, &[2]), (0, 1, &[3])]);
    let answer = solved(&choice, "--json --search bounded").json();
    assert_eq!(
        (&answer["endings_cut_short"], &answer["guaranteed_best"]),
        (&json!(true), &json!(true))
    );
    assert!(
        solved(&choice, "--search bounded").out.contains("There were other endings just as good")
    );
    assert_eq!(
        talebox("puzzle dragon-forest --json --search bounded").json().get("endings_cut_short"),
        None
    );
}

#[test]
fn what_is_not_proved_comes_with_its_bound() {
    let hard = "puzzle tests/puzzle-files/unproved.toml --budget 12000000 --why";
    let run = talebox(&format!("{hard} --json"));
    let answer = run.json();
    assert_eq!(
        (run.code, &answer["outcome"], &answer["guaranteed_best"]),
        (Some(0), &json!("solved"), &json!(false))
    );
    assert!(answer["bound"].as_u64().unwrap() > left(&answer));
    let tale = talebox(hard).out;
    assert!(
        tale.contains("Perhaps there is a better way") && tale.contains("has no proof"),
        "{tale}"
    );
}

#[test]
fn the_chameleons_reason_is_a_remainder_by_three() {
    let answer = talebox("puzzle tests/puzzle-files/chameleons-never.toml --why --json").json();
    let invariants = answer["invariants"].as_array().unwrap();
    assert_eq!(
        invariants[0],
        json!({ "weights": { "red": -1, "green": 1, "blue": 0 }, "modulo": 3 })
    );
    assert!(
        invariants
            .contains(&json!({ "weights": { "red": 1, "green": 1, "blue": 1 }, "modulo": 0 }))
    );
    assert!(answer["why"].to_string().contains("Divide it by 3, and the remainder is 2."));
    assert_eq!(talebox("puzzle chameleons --json").json().get("invariants"), None);
}

#[test]
fn a_file_of_the_classic_meals_finds_odd_and_even_whatever_the_search() {
    for search in ["frontier", "bounded", "dfs"] {
        let told = talebox(&format!(
            "puzzle tests/puzzle-files/magic-forest.toml --why --search {search}"
        ))
        .out;
        assert_eq!(told.matches("it stays odd").count(), 2, "{told}");
        assert!(
            told.contains("at most 23 can be left") && !told.contains("tried every way"),
            "{told}"
        );
    }
    talebox("puzzle bridge --why").assert_refused("--why is for a forest");
}
