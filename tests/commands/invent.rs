//! `talebox invent`.

use std::fs;

use crate::{Run, command};

fn run(arguments: &str) -> Run {
    command(arguments).output().unwrap().into()
}

#[test]
fn a_level_is_the_same_everywhere_and_has_a_tale() {
    for (kind, expected) in [
        ("crossing", include_str!("../puzzle-files/invented-crossing.toml")),
        ("forest", include_str!("../puzzle-files/invented-forest.toml")),
    ] {
        assert_eq!(run(&format!("invent --kind {kind} --level 20 --seed 7")).out, expected);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("level.toml");
        fs::write(&file, run(&format!("invent --kind {kind} --level 5 --language pl")).out)
            .unwrap();
        let tale = run(&format!("puzzle {} --language pl", file.display()));
        assert!(tale.code == Some(0) && tale.out.contains("Koniec"), "{}", tale.err);
    }
}

#[test]
fn what_is_no_level_is_refused() {
    for (flags, cause) in [
        ("--kind forest --level 0", "from 1 to 20"),
        ("--kind crossing --level 21", "from 1 to 20"),
        ("--kind maze --level 1", "crossing, forest"),
        ("--kind forest --level 1 --album 33", "1 to 32"),
        ("--kind forest --level 1 --seed 99999999999", "--seed"),
    ] {
        let run = run(&format!("invent {flags}"));
        assert!(
            run.code == Some(2) && run.out.is_empty() && run.err.contains(cause),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_level_of_the_path_has_the_idea_that_it_teaches() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.toml");
    for (level, reason) in [(4, "quick-back"), (8, "runs-out"), (29, "enough-already")] {
        fs::write(&file, run(&format!("invent --kind path --level {level}")).out).unwrap();
        let answer = run(&format!("puzzle {} --json", file.display())).out;
        let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
        assert_eq!(answer["idea"]["reason"], reason);
    }
}
