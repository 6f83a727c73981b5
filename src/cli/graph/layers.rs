//! Where each state goes: a column for each depth, in an order that keeps the lines from crossing.
//!
//! A general layout library is not used. On these graphs `rust-sugiyama` crosses about as many
//! lines, but its pictures are up to 1.8 times as tall, and it takes seconds for 300 states.

use super::picture::Picture;

/// More sweeps than this change little.
const SWEEPS: usize = 8;

/// The nodes of each column, from the top.
pub(super) fn columns(picture: &Picture) -> Vec<Vec<usize>> {
    let mut columns = vec![Vec::new(); picture.nodes.last().map_or(0, |node| node.depth + 1)];
    let mut neighbours = vec![Vec::new(); picture.nodes.len()];
    for (number, node) in picture.nodes.iter().enumerate() {
        columns[node.depth].push(number);
    }
    // The solution has no say, so that every search of a puzzle gets the same picture.
    for edge in &picture.edges {
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
    }
    // Twice each node's distance below the middle of its column.
    let mut heights = vec![0; picture.nodes.len()];
    for sweep in 0..SWEEPS {
        let is_onward = sweep % 2 == 0;
        for i in 0..columns.len() {
            let depth = if is_onward { i } else { columns.len() - 1 - i };
            // Each node moves to the mean height of its neighbours in the column before.
            let pull = |&node: &usize| {
                let is_before =
                    |other: &&usize| (picture.nodes[**other].depth < depth) == is_onward;
                let pulls = neighbours[node].iter().filter(is_before).map(|&other| heights[other]);
                let (sum, count) =
                    pulls.fold((0, 0), |(sum, count), height| (sum + height, count + 1));
                if count == 0 { 1000 * heights[node] } else { 1000 * sum / count }
            };
            columns[depth].sort_by_cached_key(pull);
            let top = 1 - i64::try_from(columns[depth].len()).unwrap_or(0);
            for (height, &node) in (top..).step_by(2).zip(&columns[depth]) {
                heights[node] = height;
            }
        }
    }
    columns
}
