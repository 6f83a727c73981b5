//! `talebox story`.

use serde_json::Value;

use crate::{command, talebox};

#[test]
fn a_number_gives_the_same_tale_wherever_the_list_begins() {
    let list = talebox("story --count 6 --json").json();
    assert_eq!(list.as_array().unwrap().len(), 6);
    assert_eq!(talebox("story --telling 4 --json").json(), Value::Array(vec![list[4].clone()]));
    let printed = talebox("story --telling 4").out;
    assert!(
        list[4]["tale"].as_array().unwrap().iter().all(|it| printed.contains(it.as_str().unwrap()))
    );
}

#[test]
fn each_puzzle_is_a_file_with_the_same_idea() {
    let folder = tempfile::tempdir().unwrap();
    for tale in talebox("story --count 10 --json --language de").json().as_array().unwrap() {
        std::fs::write(folder.path().join("x.toml"), tale["puzzle"].as_str().unwrap()).unwrap();
        let run: crate::Run =
            command("puzzle x.toml --json").current_dir(&folder).output().unwrap().into();
        assert_eq!(run.json()["idea"], tale["idea"]);
        assert!(["plot", "place", "hero"].iter().all(|&key| tale[key].is_string()));
    }
}

#[test]
fn a_bedtime_has_three_tales_and_ends_with_her_name() {
    let told = talebox("story --bedtime --for Mia --for \"Leo\"").out;
    assert_eq!(told.matches("The End").count(), 3);
    assert!(told.ends_with("Good night, Mia and \"Leo\".\n"), "{told}");
}

#[test]
fn bad_flags_are_refused() {
    for (flags, cause) in [
        ("--count 0", "1..=30"),
        ("--count 31", "1..=30"),
        ("--count -1", "1..=30"),
        ("--telling 4294967295", "--telling"),
        ("--for Mia,Leo", "no comma"),
        ("--for Mia --for MIA", "differ"),
        ("--for \u{1b}[2J", "one child's name"),
        ("--audio tales.mp3", ".wav"),
        ("--language xx", "xx"),
    ] {
        talebox(&format!("story {flags}")).assert_refused(cause);
    }
}
