//! Believes a pin's level once it has lasted.
//!
//! Edges carry the kernel's timestamps, so a tap that came and went during a slow frame still
//! counts. Edges can also be lost, so the level is sampled as well.

use std::time::Duration;

/// Longer than a switch bounces, and shorter than the quickest tap.
const STABLE: Duration = Duration::from_millis(15);

#[derive(Clone, Copy)]
pub struct Edge {
    pub pin: u8,
    pub is_down: bool,
    pub at: Duration,
}

/// Why the level is thought to have changed, and since when.
#[derive(Clone, Copy)]
enum Change {
    /// It lasts until the next edge.
    Edge(Duration),
    /// It may be a bounce, and counts only if later samples agree.
    Sample(Duration),
}

pub struct Debouncer {
    is_down: bool,
    change: Option<Change>,
}

impl Debouncer {
    pub fn new(is_down: bool) -> Self {
        Self { is_down, change: None }
    }

    /// Returns the level that this edge shows to have lasted.
    pub fn edge(&mut self, edge: Edge) -> Option<bool> {
        let lasted = self.settle(edge.at);
        self.change = (edge.is_down != self.is_down).then_some(Change::Edge(edge.at));
        lasted
    }

    /// Call when no edge is waiting. Returns the level that has lasted until now.
    pub fn sample(&mut self, is_down: bool, now: Duration) -> Option<bool> {
        if let Some(Change::Sample(_)) = self.change
            && is_down == self.is_down
        {
            self.change = None;
        }
        let lasted = self.settle(now);
        if self.change.is_none() && is_down != self.is_down {
            self.change = Some(Change::Sample(now));
        }
        lasted
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.change.map(|(Change::Edge(since) | Change::Sample(since))| since + STABLE)
    }

    fn settle(&mut self, now: Duration) -> Option<bool> {
        self.deadline().filter(|&deadline| now >= deadline)?;
        (self.is_down, self.change) = (!self.is_down, None);
        Some(self.is_down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `v` and `^` are edges down and up, `_` and `-` are low and high samples, and each number is
    /// the time in milliseconds. The result has `v` for a press and `^` for a release.
    fn debounced(events: &str) -> String {
        let mut debouncer = Debouncer::new(false);
        let believed = events.split(' ').filter_map(|event| {
            let at = Duration::from_millis(event[1..].parse().unwrap());
            match &event[..1] {
                kind @ ("v" | "^") => debouncer.edge(Edge { pin: 0, is_down: kind == "v", at }),
                kind => debouncer.sample(kind == "_", at),
            }
        });
        believed.map(|is_down| if is_down { 'v' } else { '^' }).collect()
    }

    #[test]
    fn a_bouncing_press_is_one_press() {
        assert_eq!(debounced("v0 ^2 v3 ^9 v11 _20 _26 ^90 v91 ^93 -108"), "v^");
    }

    #[test]
    fn a_spike_is_no_press() {
        assert_eq!(debounced("v0 ^4 -30 _40 -41 -70"), "");
    }

    #[test]
    fn taps_that_are_read_late_all_count() {
        assert_eq!(debounced("v0 ^20 v40 ^60 -500"), "v^v^");
    }

    #[test]
    fn a_lost_edge_is_made_up_for_by_the_level() {
        assert_eq!(debounced("v0 _15 -200 -215"), "v^");
        assert_eq!(debounced("_0 _15 ^80 -95"), "v^");
    }
}
