//! The general frontier, run by the command from a file. The times are its own `seconds`.

use std::fmt::Write;
use std::time::Duration;

use super::command::{median_and_slowest, puzzle_file, row, solve, talebox, whole_process};
use super::{Result, plain, time};

const CLASSIC: [[usize; 3]; 3] = [[1, 0, 2], [2, 1, 0], [2, 0, 1]];

/// The best time of a few runs, and the forests that the frontier reached.
fn run(counts: &[u32], meals: &[[usize; 3]], search: &str) -> Result<(Duration, f64)> {
    let mut text = String::new();
    for (kind, count) in counts.iter().enumerate() {
        writeln!(text, "[[animal]]\nname = 'k{kind}'\ncount = {count}")?;
    }
    for [eater, food, becomes] in meals {
        writeln!(text, "[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'\nbecomes = 'k{becomes}'")?;
    }
    let (file, mut command) = (puzzle_file(&text)?, talebox());
    command.arg("puzzle").arg(file.path()).args(["--search", search]);
    if search == "bfs" {
        command.args(["--budget", "1000000000"]);
    }
    let (best, answer) = solve(&mut command)?;
    Ok((best, answer["stats"]["reached"].as_f64().unwrap_or(0.0)))
}

pub fn compare() -> Result {
    let forest = [305, 295, 300];
    let listed =
        (0..3).map(|_| time(&mut || plain::listed_frontier(forest))).min().ok_or("no time")?;
    let (small, few) = run(&forest, &CLASSIC, "frontier")?;
    row("file 305 295 300: frontier, listed", small, listed);
    let (large, many) = run(&[2017, 2055, 2006], &CLASSIC, "frontier")?;
    row("file 2017 2055 2006: frontier, at the listed rate", large, listed.mul_f64(many / few));

    let dragons = vec![[1, 0, 2], [2, 1, 0], [3, 2, 1], [3, 0, 2]];
    let ring = |on| (0..6).map(|kind| [kind, (kind + 1) % 6, (kind + on) % 6]).collect::<Vec<_>>();
    for (counts, meals) in [
        (&[110, 70, 40, 30][..], dragons),
        (&[14, 13, 15, 14, 12, 16], ring(2)),
        (&[13, 12, 14, 13, 11, 15], ring(3)),
        (&[10, 9, 11, 10, 9, 10], [ring(2), ring(3), ring(4)].concat()),
    ] {
        let (frontier, reached) = run(counts, &meals, "frontier")?;
        let name = format!(
            "file of {} kinds, {} meals, {reached} forests: frontier, bfs",
            counts.len(),
            meals.len()
        );
        row(&name, frontier, run(counts, &meals, "bfs")?.0);
    }
    Ok(())
}

/// The whole process with no flags, on forests of 3 to 6 kinds with 20 to 9,999 of each. Every
/// second one has all sorts of meal, and in the others each meal turns two animals into one.
pub fn random_forests() -> Result {
    let (mut seed, mut times) = (1_u64, Vec::new());
    let mut below = |count: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) % count
    };
    for forest in 0..400 {
        let (kinds, mut text) = (3 + below(4), String::new());
        // Small counts are the frontier's, so they come up as often as large ones.
        let most = [100, 1000, 9999][forest % 3];
        for kind in 0..kinds {
            writeln!(text, "[[animal]]\nname = 'k{kind}'\ncount = {}", 20 + below(most - 19))?;
        }
        for _ in 0..3 + below(7) {
            let eater = below(kinds);
            let food = (eater + 1 + below(kinds - 1)) % kinds;
            let left = if forest % 2 == 0 { 1 } else { below(5).div_ceil(2) };
            let becomes: Vec<_> = (0..left).map(|_| format!("k{}", below(kinds))).collect();
            writeln!(
                text,
                "[[meal]]\neater = 'k{eater}'\nfood = 'k{food}'\nbecomes = {becomes:?}"
            )?;
        }
        let file = puzzle_file(&text)?;
        times.push(whole_process(talebox().arg("puzzle").arg(file.path()))?);
    }
    median_and_slowest("file: 400 random forests", times);
    Ok(())
}
