use super::*;
use crate::game::Playable;
use crate::levels::random::Random;
use crate::library::tests::answers::say_all;
use crate::library::tests::meetings::Sample;
use crate::library::{PuzzleFile, built_in};
use crate::puzzle::fold::fold;
use crate::puzzle::solution::{Solution, Status};

fn solver(forest: &Forest) -> Bounded {
    Bounded::new(forest, forest.start(), DEFAULT_BUDGET, MOST_ENDINGS)
}

fn small(seed: u32) -> Sample {
    Sample::random(&mut Random::new([seed]), 2..=5, 1..=8, 0..=7, !seed.is_multiple_of(3))
}

fn assert_is_best(sample: &Sample, found: &Solution<Meal>) {
    let forest = sample.forest();
    assert_eq!(found.bound, None, "{sample:?}");
    let Some((cost, endings)) = sample.best() else {
        return assert_eq!(found.status, Status::Impossible, "{sample:?}");
    };
    let meals = found.moves().unwrap();
    let end = meals.iter().fold(forest.start(), |it, &meal| forest.apply(it, meal).unwrap());
    let own: Vec<_> = found.endings.iter().map(|&it| forest.counts(it)).collect();
    assert_eq!((end, forest.cost_of(meals)), (found.endings[0], cost), "{sample:?}");
    assert_eq!(meals.len(), endings[&own[0]], "{sample:?}");
    assert!(own.iter().all(|it| endings.contains_key(it)), "{sample:?}");
    let is_whole = forest.goal.is_empty() && !found.may_have_more_endings;
    assert!(!is_whole || own.iter().eq(endings.keys()), "{sample:?}");
}

#[test]
fn it_agrees_with_a_plain_search_on_thousands_of_small_forests() {
    let mut fallbacks = 0;
    for sample in (0..3000).map(small) {
        let mut solver = solver(&sample.forest());
        let found = std::iter::repeat_with(|| solver.work_for(700)).flatten().next().unwrap();
        assert_is_best(&sample, &found);
        fallbacks += usize::from(solver.fallback.is_some());
    }
    assert!(fallbacks < 30, "{fallbacks}");
}

#[test]
fn so_does_the_pruned_frontier_by_itself() {
    let (mut pruned, mut plain) = (0, 0);
    for sample in (0..1000).map(small) {
        let forest = sample.forest();
        let mut solver = Bounded { patience: 0, ..solver(&forest) };
        assert_is_best(&sample, &solver.work_for(u64::MAX).unwrap());
        if solver.fallback.is_some() {
            let mut whole = PlainFrontier::new(&forest, forest.start(), DEFAULT_BUDGET);
            whole.work_for(u64::MAX);
            pruned += solver.levels().iter().sum::<u64>();
            plain += whole.levels().iter().sum::<u64>();
        }
    }
    assert!(0 < pruned && pruned < plain, "{pruned} {plain}");
}

#[test]
fn it_agrees_with_the_frontier_on_forests_of_middle_size() {
    for seed in 0..150 {
        let forest =
            Sample::random(&mut Random::new([seed]), 3..=4, 3..=6, 10..=50, false).forest();
        let (own, theirs) = (
            solver(&forest).work_for(u64::MAX).unwrap(),
            forest.frontier(forest.start(), None).finish(),
        );
        assert_eq!((own.bound, own.endings[0].total()), (None, theirs.endings[0].total()));
        assert!(own.endings.iter().all(|it| theirs.endings.contains(it)));
        assert!(own.may_have_more_endings || own.endings == theirs.endings);
    }
}

#[test]
fn a_large_forest_is_proved_and_told_in_a_few_runs() {
    for seed in 0..200 {
        let sample =
            Sample::random(&mut Random::new([seed]), 4..=6, 3..=9, 500..=9999, seed % 2 == 0);
        let forest = sample.forest();
        let found = solver(&forest).work_for(u64::MAX).unwrap();
        assert!(found.bound.is_none() && found.status != Status::BudgetReached, "{sample:?}");
        assert!(fold(found.moves().unwrap_or_default(), 1).len() <= 30, "{sample:?}");
        if seed < 20 {
            say_all(&forest, &found, seed.into(), 350);
        }
    }
}

#[test]
fn the_box_answers_any_setting_of_the_dragons_wood_within_three_slices() {
    let Some(PuzzleFile::Forest(wood)) = built_in("dragon-forest") else { panic!() };
    let mut random = Random::new([]);
    for setting in 0..200 {
        let most = [9999, 9999, 300, 3].map(|most| if setting % 2 == 0 { 9999 } else { most });
        let counts = [0; 4].map(|_| most[random.below(4)]).map(|most| random.within(0..=most));
        let forest = wood.starting_with(&counts);
        let mut solver = forest.solver(forest.start());
        let solution = (0..3).find_map(|_| solver.advance(40_000)).unwrap();
        assert!(solution.moves().is_some() && solution.bound.is_none(), "{counts:?}");
    }
}
