//! The cheapest solution of a program if meals could be fractions, by the dual simplex method.
//!
//! Every number is a whole numerator over one denominator, so nothing is ever rounded. The
//! denominator and each entry are determinants of at most six meals, and so at most 512.

use super::program::{Limits, MOST_VARIABLES, Program, times_of};
use crate::puzzle::herds::MOST_KINDS;

type Row = [i64; MOST_VARIABLES];

/// Each row is an equation that gives one variable, its basic one. The others sit at a limit.
pub struct Tableau {
    pub rows: [Row; MOST_KINDS],
    pub basic: [usize; MOST_KINDS],
    /// What it costs to raise each variable by one, while the basic ones make up for that.
    pub costs: Row,
    pub denominator: i64,
    /// For each variable that is not basic, its value, and 1 if it can only rise or -1 if it can
    /// only fall. Both are 0 for a basic one, and the second for a fixed one.
    pub values: Row,
    pub freedom: Row,
    variables: usize,
    start: [i64; MOST_KINDS],
}

impl Tableau {
    /// `None` if not even fractions keep within the limits.
    pub fn solved(program: &Program, limits: &Limits) -> Option<Self> {
        let mut tableau = Self::with_fewest_meals(program, limits);
        // Taking the first variable wherever there is a choice rules out going round in a circle.
        while let Some((row, direction)) = tableau.first_out_of_limits(limits) {
            let entering = tableau.cheapest_to_move(row, direction)?;
            tableau.pivot(row, entering, direction, limits);
        }
        // Rounding may move a basic variable, so none that is fixed should stay basic.
        for row in 0..MOST_KINDS {
            if limits.is_fixed(tableau.basic[row])
                && let Some(entering) =
                    [1, -1].iter().find_map(|&it| tableau.cheapest_to_move(row, it))
            {
                tableau.pivot(row, entering, 1, limits);
            }
        }
        Some(tableau)
    }

    fn with_fewest_meals(program: &Program, limits: &Limits) -> Self {
        let mut tableau = Self {
            rows: std::array::from_fn(|row| std::array::from_fn(|kind| (row == kind).into())),
            basic: std::array::from_fn(|kind| kind),
            costs: [0; MOST_VARIABLES],
            denominator: 1,
            values: [0; MOST_VARIABLES],
            freedom: [0; MOST_VARIABLES],
            variables: program.variables(),
            start: program.start,
        };
        for (meal, changes) in program.changes.iter().enumerate() {
            let variable = times_of(meal);
            for (row, change) in tableau.rows.iter_mut().zip(changes) {
                row[variable] = -change;
            }
            tableau.costs[variable] = program.costs[meal];
            tableau.values[variable] = limits.least[variable];
            tableau.freedom[variable] = (!limits.is_fixed(variable)).into();
        }
        tableau
    }

    /// The value of a row's basic variable, times the denominator.
    pub fn numerator(&self, row: usize) -> i64 {
        let times =
            |values: &[i64]| self.rows[row].iter().zip(values).map(|(a, b)| a * b).sum::<i64>();
        times(&self.start) - times(&self.values[..self.variables])
    }

    /// A row, and 1 if its variable must rise or -1 if it must fall.
    fn first_out_of_limits(&self, limits: &Limits) -> Option<(usize, i64)> {
        let direction = |row: usize| {
            let (numerator, variable) = (self.numerator(row), self.basic[row]);
            if numerator < limits.least[variable] * self.denominator {
                Some((row, 1))
            } else {
                (numerator > limits.most[variable].saturating_mul(self.denominator))
                    .then_some((row, -1))
            }
        };
        (0..MOST_KINDS).filter_map(direction).min_by_key(|&(row, _)| self.basic[row])
    }

    /// The variable that moves a row's basic one in a direction at the least cost.
    fn cheapest_to_move(&self, row: usize, direction: i64) -> Option<usize> {
        let push = |variable: usize| -self.rows[row][variable] * self.freedom[variable] * direction;
        let cost = |variable: usize| self.costs[variable].abs();
        (0..self.variables)
            .filter(|&variable| push(variable) > 0)
            .min_by(|&one, &other| (cost(one) * push(other)).cmp(&(cost(other) * push(one))))
    }

    /// Makes a variable basic. The one that it replaces stays at the limit that it was moving to.
    fn pivot(&mut self, row: usize, entering: usize, direction: i64, limits: &Limits) {
        let leaving = std::mem::replace(&mut self.basic[row], entering);
        (self.values[entering], self.freedom[entering]) = (0, 0);
        self.values[leaving] =
            if direction > 0 { limits.least[leaving] } else { limits.most[leaving] };
        self.freedom[leaving] = if limits.is_fixed(leaving) { 0 } else { direction };

        let sign = self.rows[row][entering].signum();
        let pivot_row = self.rows[row].map(|entry| entry * sign);
        let (old, new) = (self.denominator, pivot_row[entering]);
        for other in self.rows.iter_mut().chain([&mut self.costs]) {
            let factor = other[entering];
            for (entry, pivot_entry) in other[..self.variables].iter_mut().zip(pivot_row) {
                // The division is always exact, which is Bareiss's theorem.
                *entry = (*entry * new - factor * pivot_entry) / old;
            }
        }
        (self.rows[row], self.denominator) = (pivot_row, new);
    }
}
