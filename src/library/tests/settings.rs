//! The words of crossings that have no boat on a river, and of forests that have no devouring.

use super::{PuzzleFile, parse};
use crate::game::Playable;
use crate::search::Puzzle;
use crate::story::testing::in_every_language;
use crate::view::TaleOptions;
use crate::words::Words;

/// A dozen tellings, the rules and every first refusal, as words in small letters.
fn all_words(puzzle: &impl Playable, words: &Words) -> Vec<String> {
    let mut passages = puzzle.rule_pages(false);
    let refused = |&step| Some(puzzle.refusal(step, puzzle.apply(puzzle.start(), step).err()?));
    passages.extend(puzzle.moves().iter().filter_map(refused));
    let solution = puzzle.solver(puzzle.start()).advance(u64::MAX).unwrap();
    for telling in 0..12 {
        let options = TaleOptions { telling, ..TaleOptions::default() };
        passages.extend(puzzle.tale(puzzle.start(), solution.clone(), options, words).passages());
    }
    let text: String =
        words.lines(&passages.concat()).iter().map(|line| line.text.to_lowercase() + " ").collect();
    text.split(|letter: char| !letter.is_alphabetic()).map(String::from).collect()
}

/// `stems` has a line for each language: its code, and the beginnings of the words to avoid.
fn assert_avoids(text: &str, stems: &str) {
    let puzzle = parse(text).unwrap();
    in_every_language(|words| {
        let said = match &puzzle {
            PuzzleFile::Crossing(crossing) => all_words(crossing, words),
            PuzzleFile::Forest(forest) => all_words(forest, words),
        };
        let own = stems.lines().find_map(|line| line.trim().strip_prefix(words.code())).unwrap();
        let found =
            said.iter().position(|word| own.split_whitespace().any(|stem| word.starts_with(stem)));
        assert_eq!(found.map(|at| said[at.saturating_sub(6)..=at].join(" ")), None, "{text}");
    });
}

const BOAT: &str = "en boat row oar paddl\nde boot ruder\nes barca remo rema remó\nfr barque bateau rama ramèr rames\npl łódk łodz wios";

const WATER: &str = "en river water fish bank splash splish duck heron frog wet rain shore
    de fluss wasser fisch ufer platsch ente reiher frosch frösche regen welle
    es río agua pez peces orilla pato garza rana lluvia ola
    fr rivière eau poisson rive canard héron grenouille pluie vague
    pl rzek rzec wod ryb brzeg plusk kaczk czapl żab deszcz fal";

fn crossings() -> [String; 5] {
    let two = |rest: &str| {
        format!(
            "[[traveller]]\nname = 'robot'\nweight = 5\ncount = 4\n[[traveller]]\nname = 'alien'\nweight = 3\ncount = 4\n{rest}"
        )
    };
    [
        two("rows = false\ncount = 9").replace("count = 4\nrows", "rows"),
        two("[[rule]]\nnever_more = 'alien'\nthan = 'robot'"),
        format!("most_weight = 6\n{}", two("")),
        format!("most_weight = 4\n{}", two("")),
        format!("most_minutes = 30\n{}", two("minutes = 2")),
    ]
}

#[test]
fn in_space_there_is_no_water_and_no_boat() {
    for text in crossings()
        .map(|it| format!("over = 'space'\n{it}"))
        .into_iter()
        .chain([include_str!("../../../puzzles/moon.toml").into()])
    {
        assert_avoids(&text, WATER);
        assert_avoids(&text, BOAT);
    }
}

#[test]
fn a_vessel_with_a_name_is_never_called_a_boat() {
    for text in crossings() {
        assert_avoids(&format!("boat = 'raft'\n{text}"), BOAT);
        assert_avoids(&format!("boat = {{ name = 'Wanne', article = 'die' }}\n{text}"), BOAT);
    }
}

#[test]
fn a_meeting_is_not_told_as_a_meal() {
    let eating = "en eat ate gulp gobbl munch meal bite hungr tumm dinner
        de fress friss fraß mahl happs bissen hunger
        es comi comer comen bocad hambr ñam
        fr mang repas croqu bouchée gloups faim
        pl zje zjad posił chaps chrup kęs głod";
    for text in [
        include_str!("../../../puzzles/chameleons.toml"),
        include_str!("../../../tests/puzzle-files/chameleons-never.toml"),
        include_str!("../../../tests/puzzle-files/zombies.toml"),
        include_str!("../../../tests/puzzle-files/for-ever.toml"),
    ] {
        assert_avoids(text, eating);
    }
}
