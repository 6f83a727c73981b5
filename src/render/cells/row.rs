//! Putting text into a row of so many characters.

use crate::render::pixels::px;
use crate::render::wrap::wrap_evenly;

pub fn length(text: &str) -> usize {
    text.chars().count()
}

pub fn lines(text: &str, columns: usize) -> Vec<String> {
    wrap_evenly(text, px(columns), |_| 1)
}

pub fn centred(text: &str, columns: usize) -> String {
    format!("{text:^columns$}")
}

/// One text at each end.
pub fn apart(left: &str, right: &str, columns: usize) -> String {
    let room = columns.saturating_sub(length(left));
    format!("{left}{right:>room$}")
}

/// The first of some wordings that fits, or else the last.
pub fn first_fitting(wordings: impl IntoIterator<Item = String>, columns: usize) -> String {
    let mut last = String::new();
    for wording in wordings {
        last = wording;
        if length(&last) <= columns {
            break;
        }
    }
    last
}

/// The items with as much space between them as there is room for, up to two.
pub fn spaced(items: &[String], columns: usize) -> String {
    first_fitting(["  ", " ", ""].map(|gap| items.join(gap)), columns)
}

/// A count in four characters at most.
pub fn brief(n: u64) -> String {
    match n {
        0..10_000 => n.to_string(),
        10_000..1_000_000 => format!("{}k", n / 1000),
        1_000_000..1_000_000_000 => format!("{}M", n / 1_000_000),
        _ => format!("{}G", n / 1_000_000_000),
    }
}

pub fn bar(done: u64, total: u64, columns: usize) -> String {
    let filled = (columns as u64 * done.min(total)).div_ceil(total.max(1));
    format!("{:.<columns$}", "█".repeat(usize::try_from(filled).unwrap_or(columns)))
}
