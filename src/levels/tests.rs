//! The measures of a level, taken from its file by a plain search that shares no code with the inventor.

use std::collections::{BTreeSet, HashMap};

use super::album::{ALBUM, AT_FIRST};
use super::inventor::{FAMILIES, HARDEST, Inventor};
use super::level::Level;
use super::level::PATH;
use super::random::Random;
use super::{Seeker, lands};
use crate::game::{Game, Playable, fewest_for_a_star};
use crate::library::PuzzleFile;
use crate::library::parse::parse;
use crate::search::Puzzle;

fn file(kind: &str, number: u32, seed: u32, album: usize) -> String {
    Inventor::new(&Level { kind: kind.into(), number, seed, album }).unwrap().finish().file
}

#[derive(Default)]
struct Measures {
    cost: u32,
    most_moves: usize,
    luck: f64,
}

fn measure<P: Puzzle>(puzzle: &P) -> Measures {
    let next = |state| -> Vec<_> {
        let legal = |&step| Some((puzzle.cost(step), puzzle.apply(state, step).ok()?));
        puzzle.moves().iter().filter_map(legal).collect()
    };
    // For each state: its least cost, and of the paths at that cost the longest and their chance.
    let mut reached =
        HashMap::from([(puzzle.start(), Measures { luck: 1.0, ..Measures::default() })]);
    let mut by_cost = vec![vec![puzzle.start()]];
    for cost in 0.. {
        let mut goals = Measures { cost, ..Measures::default() };
        for state in by_cost[cost as usize].clone() {
            let Measures { cost: least, most_moves, luck } = reached[&state];
            if least == cost && puzzle.is_goal(state) {
                (goals.luck, goals.most_moves) =
                    (goals.luck + luck, goals.most_moves.max(most_moves));
            }
            let choices = next(state);
            for &(more, next) in choices.iter().filter(|_| least == cost) {
                let cost = cost + more;
                if reached.get(&next).is_none_or(|known| known.cost > cost) {
                    reached.insert(next, Measures { cost, ..Measures::default() });
                    by_cost.resize(by_cost.len().max(cost as usize + 1), Vec::new());
                    by_cost[cost as usize].push(next);
                }
                if let Some(known) = reached.get_mut(&next).filter(|known| known.cost == cost) {
                    known.luck += luck / f64::from(u32::try_from(choices.len()).unwrap());
                    known.most_moves = known.most_moves.max(most_moves + 1);
                }
            }
        }
        if goals.luck > 0.0 {
            return goals;
        }
    }
    unreachable!()
}

fn measures(file: &str) -> Measures {
    match parse(file, "level", None).unwrap() {
        PuzzleFile::Crossing(crossing) => measure(&*crossing),
        PuzzleFile::Forest(forest) => measure(&*forest),
    }
}

/// The file without each of its rules in turn.
fn without_each_rule(file: &str) -> Vec<String> {
    let blocks: Vec<_> = file.trim().split("\n\n").collect();
    let mut files = Vec::new();
    for (i, block) in blocks.iter().enumerate() {
        if block.starts_with("[[rule]]") || block.starts_with("[[meal]]") {
            files.push([&blocks[..i], &blocks[i + 1..]].concat().join("\n\n"));
        }
    }
    for key in
        ["most_weight", "rows", "minutes", "seats"].into_iter().filter(|it| file.contains(it))
    {
        let lines: Vec<_> = file.lines().filter(|line| !line.starts_with(key)).collect();
        files.push(format!(
            "{}{}",
            if key == "seats" { "seats = 20\n" } else { "" },
            lines.join("\n")
        ));
    }
    files
}

/// Files that differ in this differ in more than their names.
fn nameless(file: &str) -> Vec<String> {
    let bare: String = file.trim().split('"').step_by(2).collect();
    let mut blocks: Vec<_> = bare.split("\n\n").map(String::from).collect();
    blocks.sort();
    blocks
}

fn keeps_the_measures(kind: &str) {
    let mut medians = Vec::new();
    for number in 1..=HARDEST {
        let files: Vec<_> = (0..16).map(|seed| file(kind, number, seed, ALBUM.len())).collect();
        let mut lucks = Vec::new();
        for file in &files {
            let Measures { cost, most_moves, luck } = measures(file);
            assert!((2..=25).contains(&most_moves) && (number == 1 || luck < 1.0), "{file}");
            let others = without_each_rule(file);
            assert!((1..=4).contains(&others.len()), "{file}");
            assert!(others.iter().all(|other| measures(other).cost != cost), "{file}");
            lucks.push(luck);
        }
        lucks.sort_by(f64::total_cmp);
        medians.push(lucks[lucks.len() / 2]);
        let different: BTreeSet<_> = files[..15].iter().map(|file| nameless(file)).collect();
        assert!(number < 5 || different.len() >= 12, "{number}: {}", different.len());
    }
    println!("{kind}: one in {:.0?}", medians.iter().map(|luck| 1.0 / luck).collect::<Vec<_>>());
    assert!(medians[0] >= 0.1 && medians[19] < 0.001);
    assert!(medians.iter().zip(&medians[3..]).all(|(luck, higher)| higher < luck));
}

#[test]
fn crossings_keep_the_measures_of_their_levels() {
    keeps_the_measures(FAMILIES[0]);
}

#[test]
fn forests_keep_the_measures_of_their_levels() {
    keeps_the_measures(FAMILIES[1]);
}

#[test]
fn the_reference_has_the_luck_that_can_be_worked_out_by_hand() {
    let three = "[[traveller]]\nname = 'a'\n[[traveller]]\nname = 'b'\n[[traveller]]\nname = 'c'";
    assert!((measures(three).luck - 3.0 / 6.0 * 2.0 / 3.0 / 3.0).abs() < 1e-12);
}

#[test]
fn the_album_chooses_only_the_cast_and_its_newest_animal_is_always_there() {
    for kind in FAMILIES {
        for album in AT_FIRST..=ALBUM.len() {
            let (small, whole) = (file(kind, 7, 3, album), file(kind, 7, 3, ALBUM.len()));
            let has = |name| small.contains(&format!("name = \"{name}\""));
            assert!(has(ALBUM[album - 1].name) && !ALBUM[album..].iter().any(|it| has(it.name)));
            assert_eq!(nameless(&small), nameless(&whole));
        }
    }
}

#[test]
fn the_higher_levels_have_space_and_meals_of_other_sorts() {
    let all =
        |kind| (0..24).map(|seed| file(kind, 13 + seed % 4, seed, ALBUM.len())).collect::<String>();
    let (crossings, forests) = (all(FAMILIES[0]), all(FAMILIES[1]));
    assert!(crossings.contains("\"space\"") && crossings.contains("\"bridge\""));
    assert!(
        forests.contains("becomes = []")
            && forests.matches("becomes").count() < forests.matches("eater").count()
    );
}

fn reason_in(file: &str) -> Option<&'static str> {
    fn of(puzzle: &impl Playable) -> Option<&'static str> {
        Some(puzzle.idea(&puzzle.solver(puzzle.start()).advance(u64::MAX).unwrap())?.0)
    }
    match parse(file, "level", None).unwrap() {
        PuzzleFile::Crossing(crossing) => of(&crossing),
        PuzzleFile::Forest(forest) => of(&forest),
    }
}

/// Most forests of the ladder need a kind to grow before it dies out, which gives them the reason
/// `enough-already`. So that one has more than half.
#[test]
fn eight_levels_in_ten_have_a_reason_and_the_reasons_differ() {
    for family in FAMILIES {
        let levels = (3..=HARDEST).flat_map(|number| (0..12).map(move |seed| (number, seed)));
        let (mut counts, mut all) = (HashMap::new(), 0);
        for (number, seed) in levels {
            all += 1;
            if let Some(reason) = reason_in(&file(family, number, seed, ALBUM.len())) {
                *counts.entry(reason).or_insert(0) += 1;
            }
        }
        let with_one: u32 = counts.values().sum();
        println!("{family}: {with_one} of {all}, {counts:?}");
        let most_percent = if family == "forest" { 65 } else { 50 };
        assert!(10 * with_one >= 8 * all);
        assert!(counts.values().all(|&count| 100 * count <= most_percent * with_one));
    }
}

fn on_the_path(number: u32, seed: u32) -> (Level, Box<dyn Game>) {
    let mut seeker = Seeker::new(Level { kind: PATH.into(), number, seed, album: 12 }).unwrap();
    (0..200).find_map(|_| seeker.advance(2000)).unwrap()
}

/// A land's first level may bring in one reason, and the first land's third does.
#[test]
fn every_level_of_the_path_has_a_reason_that_has_been_brought_in() {
    let mut known = BTreeSet::new();
    for number in 1..=60 {
        let brought_in = known.len();
        for seed in (0..6).map(|it| it * 1000) {
            let (level, _) = on_the_path(number, seed);
            let reason = reason_in(&file(PATH, number, level.seed, level.album));
            assert_eq!(reason.is_some(), number >= 3, "{level:?}");
            known.extend(reason);
        }
        let may_bring_one = number == 3 || number > 4 && number % 4 == 1 && number < 37;
        assert_eq!(known.len() - brought_in, usize::from(may_bring_one), "{number}");
        assert_eq!(lands::brings_in_its_reason(number), may_bring_one);
    }
}

#[test]
fn random_meals_earn_a_star_in_at_most_one_try_in_four_from_the_second_land_on() {
    let (mut random, mut luckiest) = (Random::new([1]), 0);
    for (number, seed) in (5..=40).flat_map(|number| [(number, 0), (number, 1000), (number, 2000)])
    {
        let (_, start) = on_the_path(number, seed);
        let best = start.cost_with(&start.solver().advance(u64::MAX).unwrap().strategy);
        let Some(chairs) = start.party(best).and_then(|party| party.chairs) else { continue };
        let earns_a_star = |_: &u32| {
            let mut game = start.duplicate();
            while !game.is_solved() {
                let choices = game.choices();
                game.play(choices[random.below(choices.len())].0).unwrap();
            }
            game.party(best).unwrap().size() >= fewest_for_a_star(chairs)
        };
        luckiest = luckiest.max((0..1000).filter(earns_a_star).count());
    }
    println!("the luckiest forest: {luckiest} of 1000");
    assert!((1..=250).contains(&luckiest));
}

#[test]
fn a_lands_forests_keep_their_animals_and_their_spell() {
    let without_counts = |number, seed| {
        let file = file(PATH, number, seed, ALBUM.len() - seed as usize);
        let lines: Vec<_> = file.lines().filter(|line| !line.starts_with("count")).collect();
        file.contains("[[meal]]").then(|| lines.join("\n"))
    };
    for first in (1..=40).step_by(4) {
        let levels = (first..first + 4).flat_map(|number| (0..3).map(move |seed| (number, seed)));
        let spells: BTreeSet<_> =
            levels.filter_map(|(it, seed)| without_counts(it, seed)).collect();
        assert_eq!(spells.len(), 1, "{first}");
    }
}

/// Links name these by their number and their seed.
#[test]
fn the_levels_of_the_path_stay_as_they_are() {
    let titled =
        |number| format!("# {number}\n{}\n", file(PATH, number, 7, 9).replace("\n\n", "\n").trim());
    let all: String = (1..=40).map(titled).collect();

    assert!(all == include_str!("../../tests/stored/path-levels-1.txt"));
}
