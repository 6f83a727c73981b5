//! Times each thing beside what it is compared with, in one run. `cargo bench -- river` picks rows.

mod command;
mod fast_states;
mod files;
mod plain;

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use talebox::puzzle::forest::{Forest, solve};
use talebox::puzzle::river::{Animals, River};
use talebox::search::{Algorithm, Puzzle, Search};
use talebox::sim::Simulator;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Prints the best time of each, and the second over the first. They take turns for a second, so
/// that a busy machine slows both.
fn compare<A, B>(name: &str, mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) {
    if !is_chosen(name) {
        return;
    }
    let (began, mut best, mut rounds) = (Instant::now(), [Duration::MAX; 2], 0);
    while rounds < 5 || began.elapsed() < Duration::from_secs(1) {
        best = [best[0].min(time(&mut first)), best[1].min(time(&mut second))];
        rounds += 1;
    }
    command::row(name, best[0], best[1]);
}

fn is_chosen(name: &str) -> bool {
    std::env::args().skip(1).all(|word| word.starts_with('-') || name.contains(&word))
}

/// The mean over as many calls as fill a millisecond, which dwarfs the cost of reading the clock.
fn time<T>(work: &mut impl FnMut() -> T) -> Duration {
    let (began, mut calls) = (Instant::now(), 0);
    while calls == 0 || began.elapsed() < Duration::from_millis(1) {
        let batch = calls.max(1);
        (0..batch).for_each(|_| drop(black_box(work())));
        calls += batch;
    }
    began.elapsed() / calls
}

fn forests() -> Result {
    let forest = Forest::new(305, 295, 300)?;
    assert_eq!(plain::listed_frontier([305, 295, 300]), solve(forest.clone()).strategy.len());
    compare(
        "forest 305 295 300: frontier, listed",
        || solve(black_box(forest.clone())),
        || plain::listed_frontier(black_box([305, 295, 300])),
    );
    let of_each = |count| Forest::new(count, count, count);
    let (small, large) = (of_each(100_000)?, of_each(1_000_000)?);
    compare(
        "forest: 100,000 of each, 1,000,000 of each",
        || solve(black_box(small.clone())),
        || solve(black_box(large.clone())),
    );
    Ok(())
}

fn searches<P: Puzzle + Clone>(name: &str, puzzle: &P) {
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar] {
        let ours = || {
            let mut search = Search::new(black_box(puzzle).clone(), algorithm);
            search.finish().moves().map(<[_]>::len)
        };
        let theirs = || plain::pathfinding(&black_box(puzzle).clone(), algorithm);
        assert!(ours().is_some() && (ours() == theirs() || !algorithm.finds_shortest()));
        compare(&format!("{name}, {algorithm:?}: talebox, pathfinding"), ours, theirs);
    }
}

/// Scrolls to and fro near the end of a tale. What is in sight changes the cost by half, so tales
/// are compared at the same place.
fn frames(count: u32) -> Result<impl FnMut() + use<>> {
    let config = format!("every_meal = true\nstart_forest = [{count}, {count}, {count}]");
    let mut talebox = Simulator::new(&config)?;
    talebox.press("select,select,select,hold:select:700,hold:up:3000,select")?;
    let there_and_back = ["up", "down"].repeat(20).join(",");
    Ok(move || assert!(talebox.press(&there_and_back).is_ok()))
}

/// The time is more than the box's own, since it includes the model's decoding of the bytes.
fn colour_frames() -> Result {
    /// Twenty steps of scrolling, at this speed.
    const SECOND: &str = "wait:1000";
    let endless = "every_meal = true\nstart_forest = [9999, 9999, 9999]\nscroll_speed = 10";
    for board in ["waveshare-lcd-1.3", "pirate-audio"] {
        let mut talebox =
            Simulator::new(&format!("board = '{board}'\nanimate = false\n{endless}"))?;
        talebox.press("select,select,select,wait:9000")?;
        let rounds = (0..20).map(|_| time(&mut || (0..30).try_for_each(|_| talebox.press(SECOND))));
        let name = format!("colour: a step of scrolling on {board}");
        println!("{name:<58}{:>11.2?}", rounds.min().unwrap_or_default() / (30 * 20));
    }
    // The view slides from one bank to the other.
    let mut talebox =
        Simulator::new("board = 'waveshare-lcd-1.3'\npuzzles = 'bridge-five'\nmodes = 'play'")?;
    talebox.press("select,hold:select:700")?;
    let mut slide = || -> Result<Duration> {
        talebox.press("select,select,select,wait:200")?;
        let began = Instant::now();
        talebox.press(SECOND)?;
        let taken = began.elapsed();
        talebox.press("wait:3000")?;
        assert!(talebox.report().text.concat().contains("lantern: far"));
        talebox.press("back,back,select,hold:select:700")?;
        Ok(taken)
    };
    let rounds = (0..50).map(|_| slide()).collect::<Result<Vec<_>>>()?;
    let name = "colour: one of 40 frames while the view slides";
    println!("{name:<58}{:>11.2?}", rounds.into_iter().min().unwrap_or_default() / 40);
    let luma = Command::new("python3").arg("benches/luma_frame.py").output();
    let said = luma.ok().filter(|run| run.status.success()).map(|run| run.stdout);
    let time = said.map_or("skipped: it needs luma.lcd".into(), |out| {
        String::from_utf8_lossy(&out).into_owned()
    });
    println!("{:<58}{:>11}", "colour: luma.lcd's encoding of a frame", time.trim());
    Ok(())
}

/// The whole command, for 25 seeds of each kind at each level.
fn levels() -> Result {
    let mut times = Vec::new();
    for run in 0..1000 {
        let (kind, level, seed) = (["crossing", "forest"][run % 2], run / 2 % 20 + 1, run / 40);
        let flags = format!("invent --kind {kind} --level {level} --seed {seed}");
        times.push(command::whole_process(command::talebox().args(flags.split(' ')))?);
    }
    command::median_and_slowest("levels: 1,000 of them", times);
    let mut times = Vec::new();
    for run in 0..1000 {
        let flags =
            format!("invent --kind path --level {} --seed {}", run % 40 + 1, run / 40 * 1000);
        times.push(command::whole_process(command::talebox().args(flags.split(' ')))?);
    }
    command::median_and_slowest("levels: 1,000 of the path, with the search for a seed", times);
    Ok(())
}

fn main() -> Result {
    println!("{:<58}{:>11}{:>11}{:>11}", "", "first", "second", "ratio");
    forests()?;
    if is_chosen("file") {
        files::compare()?;
    }
    if is_chosen("file: 400 random forests") {
        files::random_forests()?;
    }
    for (chickens, wolves) in [(100, 95), (1000, 990)] {
        let river = River::new(Animals { chickens, wolves }, 2)?;
        searches(&format!("river {chickens} {wolves}"), &river);
    }
    if is_chosen("fast state") {
        fast_states::compare()?;
    }
    compare("scrolling by hand: late in 20 meals, late in 9,999", frames(20)?, frames(9999)?);
    if is_chosen("levels") {
        levels()?;
    }
    if is_chosen("colour") {
        colour_frames()?;
    }
    Ok(())
}
