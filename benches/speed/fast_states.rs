//! The river and the ferry in their fast states, against the same puzzles from files, which are
//! searched by the rulebook.

use std::fmt::Write;

use super::Result;
use super::command::{puzzle_file, row, solve, talebox};

const RIVER: &str =
    "traveller = [{ name = 'chicken', count = 999 }, { name = 'wolf', count = 990 }]
    rule = [{ never_more = 'wolf', than = 'chicken' }]";

fn against_its_file(name: &str, arguments: &str, text: &str) -> Result {
    let file = puzzle_file(text)?;
    let (fast, own) = solve(talebox().args(arguments.split(' ')).args(["--search", "bfs"]))?;
    let (plain, other) = solve(talebox().arg("puzzle").arg(file.path()).args(["--search", "bfs"]))?;
    assert_eq!(own["cost"], other["cost"]);
    row(&format!("{name}, BFS: fast state, rulebook"), fast, plain);
    Ok(())
}

pub fn compare() -> Result {
    against_its_file("river 999 990", "river 999 990", RIVER)?;

    let mut arguments = String::from("ferry --seats 3");
    let mut text = String::from("seats = 4\n[[traveller]]\nname = 'farmer'\n");
    for item in 'a'..='k' {
        write!(arguments, " --item {item}")?;
        writeln!(text, "[[traveller]]\nname = '{item}'\nrows = false")?;
    }
    for (eater, food) in [('a', 'b'), ('b', 'c'), ('d', 'e'), ('e', 'f')] {
        write!(arguments, " --eats {eater}:{food}")?;
        writeln!(text, "[[rule]]\nnever = ['{eater}', '{food}']\nunless = 'farmer'")?;
    }
    against_its_file("ferry of 11", &arguments, &text)
}
