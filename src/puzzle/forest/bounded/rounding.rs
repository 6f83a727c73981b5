//! From a solution in fractions to one in whole numbers, by Gomory's group relaxation.
//!
//! Moving a variable off its limit shifts the remainders of the basic ones, and has a known cost.
//! The cheapest moves that leave no remainder are a shortest path among at most 512 sets of
//! remainders. If there is no such path, no whole solution exists, as when odd must become even.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::program::{Condition, Limits, Program};
use super::simplex::Tableau;
use crate::puzzle::herds::MOST_KINDS;

type Remainders = [i64; MOST_KINDS];

/// Whole values that fit the equations. Nothing within the limits is cheaper.
pub struct Rounded {
    pub values: Vec<i64>,
    /// Set if a value is outside its limits: the move that is to blame, as a condition.
    pub blame: Option<Condition>,
}

/// `None` if there is no whole solution.
pub fn solve(program: &Program, limits: &Limits) -> Option<Rounded> {
    let mut tableau = Tableau::solved(program, limits)?;
    let (moved, at_their_limits) = (cheapest_moves(&tableau, program.variables())?, tableau.values);
    for &variable in &moved {
        tableau.values[variable] += tableau.freedom[variable];
    }
    let mut values = tableau.values[..program.variables()].to_vec();
    for (row, &variable) in tableau.basic.iter().enumerate() {
        values[variable] = tableau.numerator(row) / tableau.denominator;
    }

    let pushes_out = |&variable: &usize| {
        let pushes_a_row_out = (0..MOST_KINDS).any(|row| {
            let (basic, push) =
                (tableau.basic[row], -tableau.rows[row][variable] * tableau.freedom[variable]);
            push < 0 && values[basic] < limits.least[basic]
                || push > 0 && values[basic] > limits.most[basic]
        });
        pushes_a_row_out || !limits.allows(variable, values[variable])
    };
    let blame = moved.into_iter().find(pushes_out).map(|variable| {
        if tableau.freedom[variable] > 0 {
            Condition::AtLeast(variable, at_their_limits[variable] + 1)
        } else {
            Condition::AtMost(variable, at_their_limits[variable] - 1)
        }
    });
    Some(Rounded { values, blame })
}

/// A variable for each step that it is moved, by Dijkstra's algorithm.
fn cheapest_moves(tableau: &Tableau, variables: usize) -> Option<Vec<usize>> {
    let modulo = tableau.denominator;
    let first: Remainders = std::array::from_fn(|row| tableau.numerator(row).rem_euclid(modulo));
    let after = |remainders: Remainders, variable: usize, steps: i64| -> Remainders {
        let shift = |row: usize| tableau.rows[row][variable] * tableau.freedom[variable] * steps;
        std::array::from_fn(|row| (remainders[row] - shift(row)).rem_euclid(modulo))
    };
    // For each set of remainders, the variable whose move led to it.
    let mut reached: FxHashMap<Remainders, Option<usize>> = FxHashMap::default();
    let mut open = BinaryHeap::from([Reverse((0, 0, first, None))]);
    while let Some(Reverse((cost, steps, mut remainders, last))) = open.pop() {
        if reached.contains_key(&remainders) {
            continue;
        }
        reached.insert(remainders, last);
        if remainders == [0; MOST_KINDS] {
            let mut moved = Vec::new();
            while let Some(&Some(variable)) = reached.get(&remainders) {
                moved.push(variable);
                remainders = after(remainders, variable, -1);
            }
            return Some(moved);
        }
        for variable in (0..variables).filter(|&variable| tableau.freedom[variable] != 0) {
            let next = after(remainders, variable, 1);
            if !reached.contains_key(&next) {
                open.push(Reverse((
                    cost + tableau.costs[variable].abs(),
                    steps + 1,
                    next,
                    Some(variable),
                )));
            }
        }
    }
    None
}
