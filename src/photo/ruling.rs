//! The printed lines of lined or squared paper.

use super::grid::{Grid, quantile};

/// Paper is ruled if it has at least so many straight lines from edge to edge, all the same way.
const FEWEST_LINES: usize = 5;

/// Such a line is seen along so many hundredths of its length, and rises by a tenth of that at most.
const SEEN: usize = 80;

/// The pixels of at least some strength, less those that are only a printed line.
pub fn remove(strengths: &Grid<u8>, least: u8) -> Grid<bool> {
    let turned = |grid: &Grid<u8>| Grid::new(grid.height, grid.width, |x, y| grid.at(y, x));
    let ((across, rows), (down, columns)) =
        (printed(strengths, least / 2), printed(&turned(strengths), least / 2));
    if rows.max(columns) < FEWEST_LINES {
        return strengths.map(|strength| strength >= least);
    }
    let printed = across.zip(&turned(&down), u8::max).spread(1, u8::max);
    // A pen that crosses a printed line is darker than that.
    strengths.zip(&printed, |own, printed| own >= printed.saturating_add(least.max(printed / 2)))
}

/// The strength of any straight line from side to side at each pixel, and how many such lines there are.
fn printed(strengths: &Grid<u8>, least: u8) -> (Grid<u8>, usize) {
    let Grid { width, height, .. } = *strengths;
    // Paper is never quite flat, so a line may stray by a row.
    let near = Grid::new(width, height, |x, y| {
        [y.saturating_sub(1), y, (y + 1).min(height - 1)]
            .map(|y| strengths.at(x, y))
            .into_iter()
            .max()
            .unwrap_or(0)
    });
    let (mut printed, most_rise) = (strengths.map(|_| 0), width / 10);
    for left in 0..height {
        for right in left.saturating_sub(most_rise)..height.min(left + most_rise + 1) {
            let places = (0..width).map(|x| (left * (width - x) + right * x) / width * width + x);
            let mut gaps = places.clone().step_by(8).filter(|&place| near.cells[place] < least);
            if gaps.nth(width / 8 * (100 - SEEN) / 100).is_none() {
                let usual = quantile(places.clone().map(|place| near.cells[place]), 600);
                for place in places {
                    printed.cells[place] = printed.cells[place].max(usual);
                }
            }
        }
    }
    let count = (1..height)
        .filter(|&y| printed.at(width / 2, y) > 0 && printed.at(width / 2, y - 1) == 0)
        .count();
    (printed, count)
}
