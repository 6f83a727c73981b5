//! Random puzzles, against plain searches that share nothing with the real ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use proptest::prelude::*;

use super::{PuzzleFile, parse};
use crate::game::Playable;
use crate::puzzle::forest::Forest;
use crate::puzzle::{Herds, Solution, Status};
use crate::search::any::Limit;
use crate::search::{Algorithm, Puzzle};
use crate::story::forest::ForestStory;
use crate::story::testing::{assert_has_a_plot, in_every_language, words_beyond_the_rules};
use crate::testing::seeded;
use crate::view::TaleOptions;

fn forest(counts: &[u16], meals: &[[usize; 3]]) -> ForestStory {
    let mut text = String::new();
    for (kind, count) in counts.iter().enumerate() {
        writeln!(text, "[[animal]]\nname = 'k{kind}'\ncount = {count}").unwrap();
    }
    for [eater, food, becomes] in meals {
        writeln!(text, "[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'\nbecomes = 'k{becomes}'")
            .unwrap();
    }
    let Ok(PuzzleFile::Forest(forest)) = parse(&text) else { panic!("{text}") };
    forest
}

/// The endings, the meals and the forests reached. The strategy must lead to the first ending.
fn by_frontier(forest: &ForestStory) -> (Vec<Vec<u16>>, usize, u64) {
    let mut frontier = forest.frontier(forest.start(), None);
    let (found, reached) = (frontier.finish(), frontier.effort().reached);
    let meals = found.moves().unwrap();
    let end =
        meals.iter().fold(forest.start(), |counts, &meal| forest.apply(counts, meal).unwrap());
    assert_eq!(end, found.endings[0]);
    // The box works in slices, and must find as good a way.
    let mut solver = forest.solver(forest.start());
    let sliced = std::iter::repeat_with(|| solver.advance(12)).flatten().next().unwrap();
    assert_eq!(sliced.moves().map(<[_]>::len), Some(meals.len()));
    assert!(sliced.may_have_more_endings || sliced.endings.len() == found.endings.len());
    let narrow =
        |&ending| forest.counts(ending).into_iter().map(|n| n.try_into().unwrap()).collect();
    (found.endings.iter().map(narrow).collect(), meals.len(), reached)
}

fn by_listing(counts: &[u16], meals: &[[usize; 3]]) -> (Vec<Vec<u16>>, usize, u64) {
    let after = |forest: &Vec<u16>, &[eater, food, becomes]: &[usize; 3]| {
        let mut next = forest.clone();
        next[eater] = next[eater].checked_sub(1)?;
        next[food] = next[food].checked_sub(1)?;
        next[becomes] += 1;
        Some(next)
    };
    let (mut level, mut depth, mut reached) = (BTreeSet::from([counts.to_vec()]), 0, 0);
    loop {
        reached += level.len() as u64;
        let is_stable = |forest: &&Vec<u16>| meals.iter().all(|meal| after(forest, meal).is_none());
        let endings: Vec<_> = level.iter().filter(is_stable).cloned().collect();
        if !endings.is_empty() {
            return (endings, depth, reached);
        }
        level =
            level.iter().flat_map(|it| meals.iter().filter_map(|meal| after(it, meal))).collect();
        depth += 1;
    }
}

fn forests() -> impl Strategy<Value = (Vec<u16>, Vec<[usize; 3]>)> {
    (2..=6_usize).prop_flat_map(|kinds| {
        let most: u16 = [0, 0, 60, 25, 11, 7, 5][kinds];
        (
            prop::collection::vec(0..most, kinds),
            prop::collection::vec([0..kinds, 0..kinds, 0..kinds], 0..9),
        )
    })
}

#[test]
fn the_classic_rules_agree_with_the_triangle() {
    // The last two are large enough for levels to be dropped, and met again on the way back.
    let large = [[305, 295, 300], [900, 1000, 1101], [2017, 2055, 2006]];
    for counts in (0..512).map(|n| [n / 64, n / 8 % 8, n % 8]).chain(large) {
        let classic = Forest::classic(counts.map(u32::from));
        let mut frontier = classic.frontier(classic.start(), None);
        let triangle = frontier.finish();
        let narrow =
            |herds: &Herds| herds.0[..3].iter().map(|&n| u16::try_from(n).unwrap()).collect();
        let endings =
            triangle.endings.iter().map(narrow).collect::<BTreeSet<_>>().into_iter().collect();
        let expected = (endings, triangle.strategy.len(), frontier.effort().reached);
        assert_eq!(by_frontier(&forest(&counts, &[[1, 0, 2], [2, 1, 0], [2, 0, 1]])), expected);
    }
}

#[test]
fn six_kinds_find_their_way_back_across_dropped_levels() {
    let ring: Vec<_> = (0..6).map(|kind| [kind, (kind + 1) % 6, (kind + 3) % 6]).collect();
    let (_, meals, reached) = by_frontier(&forest(&[14, 13, 15, 14, 12, 16], &ring));
    assert!(meals > 30 && reached > 2_000_000, "{meals} {reached}");
}

#[test]
fn a_frontier_stops_at_its_budget() {
    let forest = forest(&[300; 3], &[[1, 0, 2], [2, 1, 0], [2, 0, 1]]);
    let mut frontier = forest.frontier(forest.start(), Some(5000));
    assert!(
        frontier.finish().status == Status::BudgetReached && !frontier.effort().has_budget_left
    );
}

/// Count, rows, weight and minutes.
type Traveller = (u16, bool, u32, u32);

/// Whether it is about numbers, the kinds on its two sides, who lifts it, and whether it holds in the boat.
type Rule = (bool, Vec<usize>, Vec<usize>, Option<usize>, bool);

/// The least cost, by relaxing every move until nothing changes. An error is a bad start.
fn by_relaxing(
    travellers: &[Traveller],
    rules: &[Rule],
    seats: u16,
    most: u32,
) -> Result<Option<u32>, ()> {
    let breaks = |group: &[u16], is_boat: bool| {
        rules.iter().any(|&(is_more, ref a, ref b, unless, in_boat)| {
            let sum = |kinds: &[usize]| kinds.iter().map(|&kind| group[kind]).sum::<u16>();
            let is_banned = if is_more {
                sum(b) > 0 && sum(a) > sum(b)
            } else {
                a.iter().chain(b).all(|&kind| group[kind] > 0)
            };
            is_banned && (in_boat || !is_boat) && unless.is_none_or(|guard| group[guard] == 0)
        })
    };
    let all: Vec<_> = travellers.iter().map(|it| it.0).collect();
    if breaks(&all, false) || !travellers.iter().any(|it| it.1) {
        return Err(());
    }
    let mut groups = vec![Vec::new()];
    for &count in &all {
        groups = groups
            .iter()
            .flat_map(|it| (0..=count).map(move |n| [&it[..], &[n]].concat()))
            .collect();
    }
    let rest = |group: &[u16], taken: &[u16]| -> Option<Vec<u16>> {
        group.iter().zip(taken).map(|(have, take)| have.checked_sub(*take)).collect()
    };
    // A state is who is beside the boat, and whether that is the far bank.
    let (mut best, mut changed) = (BTreeMap::new(), vec![((all.clone(), false), 0)]);
    while let Some(((here, is_far), cost)) = changed.pop() {
        if best.get(&(here.clone(), is_far)).is_some_and(|&known| known <= cost) {
            continue;
        }
        best.insert((here.clone(), is_far), cost);
        for load in &groups {
            let aboard = || load.iter().zip(travellers).filter(|(n, _)| **n > 0);
            let Some(behind) = rest(&here, load) else { continue };
            let ahead = rest(&all, &behind).unwrap();
            if load.iter().sum::<u16>() <= seats
                && aboard().any(|(_, it)| it.1)
                && aboard().map(|(&n, it)| u32::from(n) * it.2).sum::<u32>() <= most
                && !(breaks(load, true) || breaks(&behind, false) || breaks(&ahead, false))
            {
                changed.insert(
                    0,
                    ((ahead, !is_far), cost + aboard().map(|(_, it)| it.3).max().unwrap()),
                );
            }
        }
    }
    Ok(best.get(&(all, true)).copied())
}

/// Formatting a message with a variable that it lacks fails an assertion in `Words`.
pub fn say_all<P: Playable>(
    puzzle: &P,
    solution: &Solution<P::Move>,
    telling: u64,
    most_words: usize,
) {
    let options = TaleOptions { telling, ..TaleOptions::default() };
    let refused = |&step| Some(puzzle.refusal(step, puzzle.apply(puzzle.start(), step).err()?));
    let pages =
        puzzle.rule_pages(false).into_iter().chain(puzzle.moves().iter().filter_map(refused));
    let pages: Vec<_> = pages.flatten().collect();
    in_every_language(|words| {
        let tale = puzzle.tale(puzzle.start(), solution.clone(), options, words);
        if solution.moves() != Some(&[]) {
            assert_has_a_plot(&tale, words);
        }
        assert!(
            !words
                .said(&tale.passages().flatten().collect::<Vec<_>>())
                .concat()
                .contains(['{', '$'])
        );
        assert!(words_beyond_the_rules(&tale, words) <= most_words);
        assert!(!words.said(&pages).concat().contains(['{', '$']));
    });
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_forest_agrees_with_a_plain_listing((counts, meals) in forests(), telling: u64) {
        let (forest, expected) = (forest(&counts, &meals), by_listing(&counts, &meals));
        prop_assert_eq!(&by_frontier(&forest), &expected);
        let outcome = forest.search(forest.start(), Algorithm::AStar, Limit::Usual).advance(u64::MAX, None, None).unwrap();
        prop_assert_eq!(outcome.moves().map(<[_]>::len), Some(expected.1));
        say_all(&forest, &outcome.clone().into(), telling, 350);
        let solution = forest.solver(forest.start()).advance(u64::MAX).unwrap();
        crate::story::forest::tests::listener::Listener::hear(&forest, solution, TaleOptions { telling, ..TaleOptions::default() });
    }

    #[test]
    fn any_crossing_agrees_with_plain_relaxation(
        travellers in prop::collection::vec((1..4_u16, prop::bool::weighted(0.7), 0..5_u32, 0..9_u32), 4),
        rules in prop::collection::vec((any::<bool>(), 0..4_usize, 1..3_usize, 0..3_usize, prop::option::weighted(0.8, 0..4_usize), any::<bool>()), 0..3),
        seats in 1..5_u16, most in 4..14_u32, deadline in prop::option::weighted(0.3, 0..60_u32), telling: u64,
        place in prop::sample::select(vec!["", "over = 'bridge'", "over = 'space'", "boat = 'raft'", "boat = 'bath'"]),
    ) {
        let kinds = |first: usize, count: usize| (first..first + count).map(|kind| kind % 4).collect::<Vec<_>>();
        let rule = |&(more, first, a, b, unless, boat): &(bool, usize, usize, usize, _, _)| (more, kinds(first, a), kinds(first + a, b.max(more.into())), unless, boat);
        let rules: Vec<_> = rules.iter().map(rule).collect();
        let mut text = format!("seats = {seats}\nmost_weight = {most}\n{place}\n");
        text.extend(deadline.map(|minutes| format!("most_minutes = {minutes}\n")));
        for (kind, (count, rows, weight, minutes)) in travellers.iter().enumerate() {
            writeln!(text, "[[traveller]]\nname = 'k{kind}'\ncount = {count}\nrows = {rows}\nweight = {weight}\nminutes = {minutes}").unwrap();
        }
        for (is_more, a, b, unless, in_boat) in &rules {
            let list = |kinds: &[usize]| format!("{:?}", kinds.iter().map(|kind| format!("k{kind}")).collect::<Vec<_>>());
            let ban = if *is_more { format!("never_more = {}\nthan = {}", list(a), list(b)) } else { format!("never = {}", list(&[&a[..], b].concat())) };
            let unless = unless.map(|guard| format!("unless = ['k{guard}']")).unwrap_or_default();
            writeln!(text, "[[rule]]\n{ban}\n{unless}\nin_boat = {in_boat}").unwrap();
        }
        let expected = by_relaxing(&travellers, &rules, seats, most).map(|best| best.filter(|&best| deadline.is_none_or(|it| best <= it)));
        let Ok(PuzzleFile::Crossing(crossing)) = parse(&text) else {
            prop_assert!(expected.is_err(), "{}", text);
            return Ok(());
        };
        let by = |algorithm| crossing.search(crossing.start(), algorithm, Limit::Usual).advance(u64::MAX, None, None).unwrap();
        for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Greedy] {
            let cost = by(algorithm).moves().map(|moves| crossing.cost_of(moves));
            prop_assert_eq!(Ok(cost.is_some()), expected.map(|best| best.is_some()), "{}", text);
            prop_assert!(deadline.is_none_or(|it| cost <= Some(it as usize)));
        }
        for algorithm in [Algorithm::AStar, Algorithm::Ucs] {
            let outcome = by(algorithm);
            let cost = outcome.moves().map(|moves| u32::try_from(crossing.cost_of(moves)).unwrap());
            prop_assert_eq!(Ok(cost), expected, "{}", text);
            if algorithm == Algorithm::AStar {
                say_all(&crossing, &outcome.clone().into(), telling, usize::MAX);
            }
            crate::story::crossing::tests::listener::Listener::hear(&crossing, outcome, TaleOptions { telling, ..TaleOptions::default() });
        }
    }
}
