use super::invariants::{size, sum};
use super::*;
use crate::game::Playable;
use crate::levels::random::Random;
use crate::library::tests::meetings::Sample;
use crate::story::forest::ForestStory;
use crate::words::Words;

fn samples(count: u32) -> impl Iterator<Item = Sample> {
    (0..count).map(|it| Sample::random(&mut Random::new([it]), 2..=4, 1..=6, 0..=9, it % 3 > 0))
}

fn changes(forest: &Forest, weights: Weights) -> Vec<i64> {
    let of = |rule: &crate::puzzle::forest::meal::MealRule| {
        sum(weights, std::array::from_fn(|it| rule.change(it)))
    };
    forest.rules.iter().map(of).collect()
}

fn holds(forest: &Forest, invariant: Invariant) -> bool {
    changes(forest, invariant.weights).iter().all(|&change| invariant.remainder(change) == 0)
}

#[test]
fn every_invariant_holds_against_every_meal_and_says_something() {
    let mut checked = 0;
    for seed in 0..1500 {
        let forest = Sample::random(&mut Random::new([seed]), 2..=6, 1..=7, 0..=99, true).forest();
        for invariant in forest.invariants() {
            assert!(holds(&forest, invariant), "{seed}: {invariant:?}");
            assert!(invariant.weights.iter().any(|&it| invariant.remainder(it) != 0));
            checked += 1;
        }
    }
    assert!(checked > 1000);
}

/// Small weights are tried one by one, with no algebra.
#[test]
fn no_invariant_that_rules_a_target_out_is_missed() {
    for forest in samples(300).map(|sample| sample.forest()) {
        for target in targets::of(&forest) {
            let mut rules_it_out = false;
            for (n, modulo) in (0..7_i64.pow(4)).flat_map(|n| [2, 3, 4, 5, 7].map(|it| (n, it))) {
                let digit = |kind: usize| n / 7_i64.pow(kind.try_into().unwrap()) % 7;
                let weights = std::array::from_fn(|kind| target[kind].map_or(0, |_| digit(kind)));
                let gap = sum(weights, forest.start().0) - fixed_sum(weights, target);
                rules_it_out |= gap % modulo != 0 && holds(&forest, Invariant { weights, modulo });
            }
            assert!(
                !rules_it_out || invariants::against(&forest, forest.start(), target).is_some()
            );
        }
    }
}

/// Each reason is checked as a reader would check it. It is also offered a cost that is too high,
/// for which it must never settle every target.
#[test]
fn a_reason_that_claims_to_settle_the_matter_does() {
    let mut settled = 0;
    for sample in samples(600) {
        let (forest, cost) = (sample.forest(), sample.best().map(|best| best.0));
        let cases = find(&forest, cost).into_iter().filter(|_| cost != Some(0));
        for (target, reason) in cases.filter_map(|(target, it)| Some((target, it?))) {
            check(&forest, target, reason, cost);
            settled += 1;
        }
        for wrong in cost.into_iter().flat_map(|cost| [Some(cost + 1), None]) {
            assert!(find(&forest, wrong).iter().any(|case| case.1.is_none()), "{sample:?}");
        }
    }
    assert!(settled > 400, "{settled}");
}

fn check(forest: &ForestStory, target: Target, reason: Reason, cost: Option<usize>) {
    let (Reason::Unchanging(Invariant { weights, .. }) | Reason::Falling(weights, _)) = reason;
    let spare = sum(weights, forest.start().0) - fixed_sum(weights, target);
    let mut free = (0..MOST_KINDS).filter(|&it| target[it].is_none()).map(|it| weights[it]);
    let never_rises = changes(forest, weights).iter().all(|&change| change <= 0);
    let best = i64::try_from(forest.points(cost.unwrap_or(0))).unwrap();
    let is_sound = match reason {
        Reason::Unchanging(it) => {
            holds(forest, it) && free.all(|w| w == 0) && it.remainder(spare) != 0
        }
        Reason::Falling(_, Lesson::TooSmall) => never_rises && spare < 0 && free.all(|it| it >= 0),
        Reason::Falling(_, Lesson::AtMost { each, most }) => {
            let one_more = most + 1 - fixed_sum([1; MOST_KINDS], target);
            never_rises && free.all(|it| it >= each) && one_more * each > spare && most <= best
        }
        Reason::Falling(_, Lesson::AtLeast { pace, meals }) => {
            let is_slow = changes(forest, weights).iter().all(|&change| change >= -pace);
            is_slow && free.all(|it| it <= 0) && (meals - 1) * pace < spare && meals == best
        }
    };
    assert!(is_sound, "{reason:?} for {target:?}");
}

#[test]
fn the_classic_meals_are_settled_by_odd_and_even_and_one_sum() {
    let forest = crate::library::forest::forest([17, 55, 6]);
    let reasons: Vec<_> = find(&forest, Some(55)).into_iter().map(|it| it.1.unwrap()).collect();
    let [Reason::Unchanging(goats), Reason::Unchanging(wolves), Reason::Falling(weights, lesson)] =
        reasons[..]
    else {
        panic!("{reasons:?}");
    };
    assert_eq!([goats, wolves].map(|it| (it.modulo, size(it.weights).0)), [(2, 2); 2]);
    assert_eq!((weights, lesson), ([1, 0, 1, 0, 0, 0], Lesson::AtMost { each: 1, most: 23 }));
}

#[test]
fn every_reason_can_be_said_in_every_language() {
    let languages =
        ["en", "de", "es", "fr", "pl"].map(|code| crate::words::load(code, None).unwrap());
    let mut keys = std::collections::BTreeSet::new();
    for forest in samples(400).map(|sample| sample.forest()) {
        let pages =
            forest.proof(&forest.solver(forest.start()).advance(u64::MAX).unwrap()).concat();
        for block in &pages {
            if let crate::view::Block::Words(message) = block {
                keys.insert(message.key);
            }
        }
        for sentence in languages.iter().flat_map(|words: &Words| words.said(&pages)) {
            assert!(!sentence.contains(['{', '$']) && !sentence.contains("reason-"), "{sentence}");
        }
    }
    assert!(keys.len() >= 26, "{keys:?}");
}
