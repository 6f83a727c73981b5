//! `--check`.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, talebox, within_megabytes};

const PUZZLES: [&str; 6] = [
    "forest",
    "ferry",
    "river 5 5 --seats 3",
    "puzzle bridge",
    "puzzle raft",
    "puzzle dragon-forest",
];

fn checked(puzzle: &str, path: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, path).unwrap();
    talebox(&format!("{puzzle} --check {}", file.path().display()))
}

/// The verdict, the step and the exit code.
fn verdict(puzzle: &str, path: &str) -> Value {
    let run = checked(&format!("{puzzle} --json"), path);
    json!([run.json()["check"]["verdict"], run.json()["check"]["step"], run.code])
}

#[test]
fn the_products_own_output_is_the_best_path() {
    for puzzle in PUZZLES {
        for flag in ["--json", "--steps"] {
            let printed = talebox(&format!("{puzzle} {flag}")).out;
            assert_eq!(verdict(puzzle, &printed), json!(["best", null, 0]), "{puzzle} {flag}");
        }
    }
}

#[test]
fn a_path_is_judged_however_it_is_typed() {
    let riddle = "\u{feff}# mine\r\n1. Goat\r\n2) -\r\n\r\nStep 3: the farmer and the wolf\r\ngoat\r\ncabbage,\r\nnobody\r\n goat ";
    let states = "chickens,wolves,boat\n(0,0,0,1,1,1)\n[1, 1, 1]\n[0, 0, 0]";
    for (puzzle, path, expected) in [
        ("ferry", riddle, json!(["best", null, 0])),
        ("ferry", &format!("goat\ngoat\n{}", &riddle[3..]), json!(["longer", null, 0])),
        ("ferry", "goat\n-", json!(["unfinished", null, 1])),
        ("ferry", "", json!(["unfinished", null, 1])),
        ("ferry", "goat\n-\nwolf\n-", json!(["illegal", 4, 1])),
        ("ferry", "goat, goat", json!(["illegal", 1, 1])),
        ("river 1 1", "chickens,wolves\n1;1", json!(["best", null, 0])),
        ("river 1 1", "My path,\n,\n1,1\n; ;\n#Done!", json!(["best", null, 0])),
        ("ferry", "goat,\n,\n-,\nwolf,\n,", json!(["unfinished", null, 1])),
        ("river 1 1", "1 wolf and 1 chicken", json!(["best", null, 0])),
        ("river 1 1", states, json!(["best", null, 0])),
        ("river 1 1", "1,1,1,0,0,0\n0,0,0,1,1,1", json!(["best", null, 0])),
        ("river 1 1", "0,0,0,1,1,1\n1,1,0,0,0,1", json!(["illegal", 1, 1])),
        ("river 1 1", "0,0,0,1,1,1\n1,1,1,0,1,0", json!(["illegal", 1, 1])),
        ("river", "0 2\n0 1\n0,0", json!(["illegal", 3, 1])),
        ("forest 1 1 0", "A wolf eats a goat -> lion", json!(["best", null, 0])),
        ("forest 1 1 0", "goat wolf", json!(["illegal", 1, 1])),
        ("puzzle raft", "2 cubs\ncub\nbear + cub", json!(["illegal", 3, 1])),
        (
            "puzzle bridge --search bfs",
            "hare fox\nhare\nhare badger\nhare\nhare tortoise",
            json!(["longer", null, 0]),
        ),
    ] {
        assert_eq!(verdict(puzzle, path), expected, "{path}");
    }
}

#[test]
fn an_illegal_step_comes_with_its_rule_and_a_line_that_is_no_move_with_its_number() {
    let said = checked("river", "0,2\n0,1\n1,1").out;
    assert!(
        said.contains("step 3") && said.contains("left: 1 wolf |") && said.contains("would eat"),
        "{said}"
    );
    checked("ferry", "goat\n\ncabage")
        .assert_refused("line 3: nobody is called \"cabage\". Did you mean \"cabbage\"?");
    checked("river", "1,1\n-1,0").assert_refused("line 2");
    checked("river", "1,1\n#DIV/0!,1").assert_refused("line 2: a cell holds a spreadsheet's error");
    checked("ferry", "goat, #N/A").assert_refused("line 1: a cell holds a spreadsheet's error");
    checked("river", "wolves,chickens\n1,1").assert_refused("chickens first");
    checked("ferry", &"-\n".repeat(8 << 20 | 1)).assert_refused("limit of 16 MB");
}

/// A best path for `talebox river`, as the chickens and wolves in the boat.
const LOADS: [(u32, u32); 11] =
    [(0, 2), (0, 1), (0, 2), (0, 1), (2, 0), (1, 1), (2, 0), (0, 1), (0, 2), (0, 1), (0, 2)];

/// That path, with each move written by a function of its number and its load.
fn moves(between: &str, write: impl Fn(usize, u32, u32) -> String) -> String {
    (1..).zip(LOADS).map(|(i, (c, w))| write(i, c, w)).collect::<Vec<_>>().join(between)
}

/// Its states from the start on, each written from the right bank's numbers.
fn states(between: &str, write: impl Fn(usize, u32, u32, u32) -> String) -> String {
    let (mut all, mut bank) = (vec![write(0, 3, 3, 1)], (3, 3));
    for (i, (c, w)) in (1..).zip(LOADS) {
        bank = if i % 2 == 1 { (bank.0 - c, bank.1 - w) } else { (bank.0 + c, bank.1 + w) };
        all.push(write(i, bank.0, bank.1, u32::from(i % 2 == 0)));
    }
    all.join(between)
}

#[test]
fn a_right_path_is_best_in_every_form_and_the_form_is_named() {
    let plain = moves("\n", |_, c, w| format!("{c},{w}"));
    let numbered = moves("\n", |i, c, w| format!("{i},{c},{w}"));
    let steps = talebox("river --steps --heuristic wolves/2").out;
    for (path, form) in [
        (
            states("\n", |_, c, w, b| format!("({c},{w},{b})")),
            "states, as chickens,wolves,boat of the right",
        ),
        (states("\n", |_, c, w, b| format!("{} {} {}", 3 - c, 3 - w, 1 - b)), "of the left bank"),
        (states(" -> ", |_, c, w, b| format!("({c},{w},{b})")), "of the right bank"),
        (states("\n", |i, c, w, b| format!("{i};{c};{w};{b}")), "numbered states"),
        (
            states("\n", |_, c, w, b| format!("{c},{w},{b}\n{},{},{}\n", 3 - c, 3 - w, 1 - b)),
            "the right first",
        ),
        (format!("[{}]", moves(", ", |_, c, w| format!("({c}, {w})"))), "moves"),
        (plain.replace('\n', " "), "moves"),
        (plain.replace('\n', ","), "moves"),
        (plain.replace('\n', ";"), "moves"),
        (numbered.clone(), "numbered moves"),
        (
            format!("Homework 3\n\"step\",\"chickens\",\"wolves\"\n{numbered}"),
            "line 1 is a title; line 2 is a header",
        ),
        (format!("x,y\n{plain}"), "line 1 is a header of unknown names"),
        (format!("Wolves and Chickens\n{plain}"), "line 1 is a"),
        (moves("\n", |i, c, w| format!("{i}){c},{w}")), "moves"),
        (moves("\r", |_, c, w| format!("{c}.0,{w}.0")), "moves"),
        (moves("\n", |_, c, w| format!("{c},0;{w},0")), "moves"),
        (plain.replacen("0,2", "wolf and wolf", 1), "as names"),
        (format!("#TODO!\n#0,1\n{}", plain.replacen("0,2", "0,2# two wolves", 1)), "moves"),
        (format!("# mine\n{steps}"), "--steps"),
        (format!("# mine\n{}", talebox("river --json").out), "--json"),
    ] {
        let run = checked("river", &path);
        assert!(run.out.starts_with("best: "), "{path}\n{}{}", run.out, run.err);
        assert!(run.out.lines().last().unwrap().contains(form), "{}", run.out);
    }
    let bridge = "1,hare,fox\n2,hare\n3,badger,tortoise\n4,fox\n5,hare,fox";
    for path in [bridge.into(), format!("step,who\n{bridge}"), bridge.replace(',', " ")] {
        assert_eq!(verdict("puzzle bridge", &path), json!(["best", null, 0]), "{path}");
    }
}

#[test]
fn a_wrong_step_is_found_in_every_form() {
    for (puzzle, path, step) in [
        ("river", "(3,3,1)\n(1,3,0)", 1),
        ("river", "(3,3,1)\n(3,1,0)\n(3,1,1)", 2),
        ("river", "3,3,1\n0,0,0\n1,3,0\n2,0,1", 1),
        ("river", "1,2,0\n2,0,1", 1),
        ("river", "[(0, 2), (0, 1), (1, 1)]", 3),
        ("river", "My try\n0,2\n2,0", 2),
        ("puzzle raft", "1 cub\n2 cubs", 2),
        ("puzzle bridge", "1,hare,fox\n2,badger", 2),
    ] {
        assert_eq!(verdict(puzzle, path), json!(["illegal", step, 1]), "{path}");
    }
}

#[test]
fn a_line_that_is_not_understood_is_refused_with_its_number() {
    let plain = moves("\n", |_, c, w| format!("{c},{w}"));
    let swapped = moves("\n", |_, c, w| format!("{w},{c}"));
    for first in [
        "#REF!|1",
        "#WERT!",
        "#¡VALOR!;1",
        "#ЗНАЧ!",
        "#N/D",
        "#NV",
        "1,#XYZ!",
        "####,1",
        "Err:502,1",
        "?,?",
        "two chickens",
        "zwei Hühner",
        "-2 wolves",
        "0.5,2",
        "Solution: 0,2",
        "\"0,2",
        "---",
    ] {
        checked("river", &format!("{first}\n{plain}")).assert_refused("line 1: ");
    }
    for header in ["W,C", "Wölfe,Hühner", "# wolves,chickens", "b,a", "wolves chickens", "n,W,C"]
    {
        checked("river", &format!("{header}\n{swapped}")).assert_refused("line 1: ");
    }
    let steps = talebox("river --steps").out.replace("state 2:", "move 2:9,9\nstate 2:");
    checked("river", &steps).assert_refused("line 5: \"move 2:9,9\" is not a line");
    checked("river", "{\"crossings\":[\n{\"c\":9,\"w\":9},{\"chickens\":0,\"wolves\":2}]}")
        .assert_refused("line 2: move 1: ");
    checked("river", "1,0,2\n2,0,1\n2,0,2").assert_refused("line 3: its step number");
    checked("river", "(3,3,0)\n(3,1,1)").assert_refused("line ");
    for second in ["?", "...", "[['goat'], []]"] {
        checked("ferry", &format!("goat\n{second}")).assert_refused("line 2: ");
    }
    let run = checked("ferry", "Take the goat over");
    run.assert_refused("line 1: nobody is called \"over\". The names are");
}

#[test]
fn a_traveller_who_is_not_there_makes_an_illegal_step() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "[[traveller]]\nname = 'owl'\ncount = 0\n[[traveller]]\nname = 'C#'").unwrap();
    let puzzle = format!("puzzle {}", file.path().display());
    assert_eq!(verdict(&puzzle, "C#, owl"), json!(["illegal", 1, 1]));
    assert_eq!(verdict(&puzzle, "C# # alone"), json!(["best", null, 0]));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn the_largest_json_fits_in_little_memory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{{\"crossings\":[{}0]}}", "{\"\":0},".repeat(2_300_000))).unwrap();
    within_megabytes(128, &format!("river --check {}", file.path().display()))
        .assert_refused("line 1: move 1: ");
}

#[test]
fn a_path_that_would_take_too_long_is_refused() {
    checked("ferry", &"-\n".repeat(2_000_001)).assert_refused("more lines than the limit");

    let file = tempfile::NamedTempFile::new().unwrap();
    let travellers = "[[traveller]]\nname = 'hen'\n[[traveller]]\nname = 'fox'\n";
    let rule = "[[rule]]\nnever_more = 'fox'\nthan = 'hen'\n";
    fs::write(&file, travellers.to_owned() + &rule.repeat(100)).unwrap();
    checked(&format!("puzzle {}", file.path().display()), &"fox\n".repeat(500_001))
        .assert_refused("limit of 500000");
}
