//! Learns how fast the engine is, and works out whether it can keep ahead of a tale.

use std::time::Duration;

use super::order::Order;
use crate::view::BREATH;

/// A sentence may take this much longer to make than its letters suggest, and be this much shorter.
const SLOWER: f64 = 1.15;
const SHORTER: f64 = 0.85;

/// What each earlier sentence still counts for, when another has been measured.
const MEMORY: f64 = 0.9;

/// A tale may wait this long for its first word.
const FIRST_WORD: Duration = Duration::from_secs(1);

/// Sums over the latest sentences.
#[derive(Default)]
pub struct Forecast {
    letters: f64,
    speech: f64,
    work: f64,
}

/// Even the shortest sentence costs as much as a few more letters, and a slower one is longer.
fn letters(order: &Order) -> f64 {
    let count = u32::try_from(order.text.chars().count()).unwrap_or(u32::MAX);
    (f64::from(count) + 5.0) * 100.0 / f64::from(order.speed.max(1))
}

impl Forecast {
    pub fn learn(&mut self, order: &Order, speech: Duration, work: Duration) {
        self.letters = self.letters * MEMORY + letters(order);
        self.speech = self.speech * MEMORY + speech.as_secs_f64();
        self.work = self.work * MEMORY + work.as_secs_f64();
    }

    fn share(&self, order: &Order, seconds: f64) -> Option<Duration> {
        Duration::try_from_secs_f64(seconds * letters(order) / self.letters).ok()
    }

    /// The most that a sentence should take to make. `None` until one has been measured.
    pub fn work(&self, order: &Order) -> Option<Duration> {
        self.share(order, self.work * SLOWER)
    }

    /// The earliest that each line of a tale can be needed. `length` knows those that have been made.
    pub fn needed_at(
        &self,
        orders: &[Order],
        length: impl Fn(&Order) -> Option<Duration>,
    ) -> Vec<Duration> {
        let least = |order| {
            length(order).or_else(|| self.share(order, self.speech * SHORTER)).unwrap_or_default()
        };
        let mut times: Vec<Duration> = Vec::new();
        for order in orders {
            times.push(
                order.follows.map_or(Duration::ZERO, |it| times[it] + least(&orders[it]) + BREATH),
            );
        }
        times
    }

    /// Whether some sentences, which are in the order of their need, will each be there in time if
    /// the engine can begin them after `free_in`.
    pub fn keeps_ahead(&self, unmade: &[(Duration, &Order)], free_in: Duration) -> bool {
        let mut made_at = free_in;
        unmade.iter().all(|&(needed_at, order)| {
            let Some(work) = self.work(order) else { return false };
            made_at += work;
            made_at <= needed_at.max(FIRST_WORD)
        })
    }
}
