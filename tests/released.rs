//! A program written against the library as it was released. It names every item with its type, so
//! a break stops it from compiling. Add to it with each release, and change nothing that is here.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use talebox::puzzle::MOST_SEATS;
use talebox::puzzle::ferry::{self, Ferry, FerryError, Items, Shores};
use talebox::puzzle::forest::{self, Bound, Forest, Frontier, Meal, Solution, Species, TooMany};
use talebox::puzzle::river::{self, Animals, Banks, River, RiverError, Side};
use talebox::search::{Algorithm, Counters, Expansion, Outcome, Puzzle, Search};
use talebox::sim::{self, Report, Simulator};

/// Compiles only if each type has the traits, and those that the compiler gives to plain data.
macro_rules! have {
    ($($kind:ty),+: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)+>() {}
            $(check::<$kind>();)+
        };
    };
}

have!(Forest, Items, Animals: Copy + Debug + Eq + Hash + Default);
have!(Shores, Banks, Side: Copy + Debug + Eq + Hash);
have!(Meal, Species, Bound, ferry::Refusal, river::Refusal, Algorithm: Copy + Debug + Eq);
have!(Counters: Copy + Debug + Eq + Default);
have!(Frontier, Expansion<u8>: Copy + Debug);
have!(Solution, Outcome<u8>: Clone + Debug + Eq);
have!(Report: Clone + Debug + Eq + serde::Serialize);
have!(TooMany, RiverError: Copy + Eq + Error);
have!(FerryError: Clone + Eq + Error);
have!(sim::Error: Error);
have!(Search<Forest>, Search<Ferry>, Search<River>, Search<Doubling>: Sized);
have!(Forest: Puzzle<State = Forest, Move = Meal, Refusal = Species>);
have!(Ferry: Clone + Debug + Puzzle<State = Shores, Move = Items, Refusal = ferry::Refusal>);
have!(River: Clone + Debug + Puzzle<State = Banks, Move = Animals, Refusal = river::Refusal>);

#[cfg(feature = "cli")]
const _: fn() -> std::process::ExitCode = talebox::cli::main;

#[test]
fn the_forest() {
    let start: Result<Forest, TooMany> = Forest::new(17_u32, 55_u32, 6_u32);
    let start = start.unwrap();
    assert_eq!((start.counts(), start.total()), ([17_u32, 55, 6], 78_u32));
    assert_eq!(Forest::MOST, 1_000_000_u32);

    let Solution { endings, strategy, reached, .. } = forest::solve(start);
    let (endings, strategy): (Vec<Forest>, Vec<Meal>) = (endings, strategy);
    assert!(endings[0].is_stable());
    assert_eq!((endings[0].count(Species::Lion), strategy.len(), reached), (23_u32, 55, 3636_u64));
    let Bound { partner, most, .. } = forest::bound(start, Species::Lion).unwrap();
    assert_eq!((partner, most), (Species::Goat, 23_u32));

    let level: Frontier = Frontier::new(start).advance().unwrap();
    assert_eq!((level.meals(), level.size(), level.reached()), (1_u32, 3_u64, 4_u64));
    assert_eq!(level.forests().map(Forest::total).collect::<Vec<_>>(), [77; 3]);

    let meals = Meal::ALL.map(|meal| match meal {
        Meal::WolfDevoursGoat => 0,
        Meal::LionDevoursWolf => 1,
        Meal::LionDevoursGoat => 2,
    });
    let species = Species::ALL.map(|species| match species {
        Species::Goat => 0,
        Species::Wolf => 1,
        Species::Lion => 2,
    });
    assert_eq!((meals, species), ([0, 1, 2], [0, 1, 2]));
}

#[test]
fn the_ferry() {
    let new = |eats: &[(&str, &str)], others: &[&str], seats: u32| Ferry::new(eats, others, seats);
    assert_eq!((Ferry::MOST_ITEMS, MOST_SEATS), (12_usize, 20_u32));
    assert_eq!(new(&[], &[], 1).unwrap_err(), FerryError::Items);
    assert_eq!(new(&[], &["a"], 21).unwrap_err(), FerryError::Seats);
    assert_eq!(new(&[], &[""], 1).unwrap_err(), FerryError::Name(String::new()));
    assert_eq!(new(&[("a", "a")], &[], 1).unwrap_err(), FerryError::EatsItself("a".to_owned()));

    let ferry = new(&[("wolf", "goat"), ("goat", "cabbage")], &[], 1).unwrap();
    let names = |items: Items| ferry.names(items).collect::<Vec<&str>>();
    let Shores { near, farmer_across, .. } = ferry.start();
    assert_eq!((names(near).len(), farmer_across, ferry.smallest_seats()), (3, false, 1_u32));
    let Err(ferry::Refusal::Eats(eater, food)) = ferry.apply(ferry.start(), Items::default())
    else {
        panic!("the farmer may not leave alone");
    };
    assert_eq!((names(eater), names(food)), (vec!["wolf"], vec!["goat"]));
    assert_ne!(ferry::Refusal::Seats, ferry::Refusal::NotHere);
}

#[test]
fn the_river() {
    let animals = |chickens: u32, wolves: u32| Animals { chickens, wolves };
    let (everyone, nobody, few) = (animals(3, 3), animals(0, 0), animals(1, 3));
    assert_eq!(River::MOST, 10_000_u32);
    assert_eq!(River::new(nobody, 2_u32).unwrap_err(), RiverError::NoAnimals);
    assert_eq!(River::new(animals(10_001, 0), 2).unwrap_err(), RiverError::TooMany);
    assert_eq!(River::new(everyone, 21).unwrap_err(), RiverError::Seats);

    let goal = Banks { left: nobody, boat: Side::Right };
    let from = |left| River::between(everyone, Banks { left, boat: Side::Left }, goal, 2_u32);
    assert_eq!(from(animals(4, 0)).unwrap_err(), RiverError::NotAmongThem);
    assert_eq!(from(few).unwrap_err(), RiverError::Outnumbered(Side::Left, few));

    let river = from(everyone).unwrap();
    let refusal = river.apply(river.start(), animals(2, 0)).unwrap_err();
    assert_eq!(refusal, river::Refusal::Outnumbered(Side::Left, few));
    assert_ne!(river::Refusal::Seats, river::Refusal::NotHere);
    match goal.boat {
        Side::Left => panic!("the boat ends on the right"),
        Side::Right => assert_eq!(river.bank(goal, Side::Right), everyone),
    }
}

/// A user's own puzzle, whose types have only the traits that `Puzzle` asks for.
struct Doubling;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Number(u8);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Times(u8);

struct TooLarge;

impl Puzzle for Doubling {
    type State = Number;
    type Move = Times;
    type Refusal = TooLarge;

    fn start(&self) -> Number {
        Number(1)
    }

    fn moves(&self) -> &[Times] {
        &[Times(2)]
    }

    fn apply(&self, state: Number, step: Times) -> Result<Number, TooLarge> {
        state.0.checked_mul(step.0).map(Number).ok_or(TooLarge)
    }

    fn is_goal(&self, state: Number) -> bool {
        state.0 == 8
    }

    fn estimate(&self, _: Number) -> u32 {
        0
    }
}

#[test]
fn the_searches() {
    let all: &[Algorithm] = Algorithm::ALL;
    assert_eq!(all[..4], [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Iddfs, Algorithm::AStar]);
    assert!(Algorithm::Bfs.finds_shortest() && Doubling.may_apply(Number(1), Times(2)));
    assert_eq!(Doubling::BUDGET, 3_500_000_u64);

    let describe = |outcome: Outcome<Times>| match outcome {
        Outcome::Solved(moves) => format!("{} moves", Vec::<Times>::len(&moves)),
        Outcome::Impossible => "impossible".to_owned(),
        Outcome::BudgetReached => "budget".to_owned(),
    };
    let search = || Search::new(Doubling, Algorithm::Bfs);
    assert_eq!(describe(search().finish()), "3 moves");
    assert_eq!(describe(search().with_budget(1_u64).finish()), "budget");
    let mut past_it = Search::from_state(Doubling, Number(16), Algorithm::Dfs);
    assert_eq!(past_it.advance(100_u64).map(describe).unwrap(), "impossible");

    let (mut search, mut trace) = (search(), Vec::<(u8, u32, usize)>::new());
    let outcome = search.advance_traced(100_u64, |Expansion { state, depth, frontier, .. }| {
        trace.push((state.0, depth, frontier));
    });
    assert_eq!(outcome.unwrap().moves().map(<[Times]>::len), Some(3));
    assert_eq!(trace, [(1, 0, 0), (2, 1, 0), (4, 2, 0)]);
    let Counters { expanded, generated, peak_frontier, tried, .. } = search.counters();
    assert_eq!((expanded, generated, peak_frontier), (3_u64, 3_u64, 1_usize));
    assert!(tried >= generated);
}

#[test]
fn the_simulator() {
    let mut talebox: Simulator = Simulator::new("").unwrap();
    let refused: Result<(), sim::Error> = talebox.press("jump");
    assert!(refused.is_err());
    talebox.press("select,select,select").unwrap();
    let Report { screen, text, ended, lit, wire_bytes, .. } = talebox.report();
    let (screen, text): (&'static str, Vec<String>) = (screen, text);
    assert_eq!((screen, ended, lit), ("tale", false, true));
    assert!(!text.is_empty() && wire_bytes > 0_u64);
}
