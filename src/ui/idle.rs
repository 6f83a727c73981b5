//! What happens while nobody is there, and when.

use std::time::Duration;

use super::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Back to the first screen and the starting counts, for the next visitor.
    Return,
    Attract,
    Dim,
    Sleep,
}

pub struct Idle {
    /// Every stage that is switched on, with its delay, soonest first.
    schedule: Vec<(Duration, Stage)>,
    since: Duration,
    passed: usize,
}

impl Idle {
    pub fn new(settings: &Settings, now: Duration) -> Self {
        let stages = [
            (settings.return_after, Stage::Return),
            (settings.attract_after, Stage::Attract),
            (settings.sleep_after.map(|delay| delay / 2), Stage::Dim),
            (settings.sleep_after, Stage::Sleep),
        ];
        let mut schedule: Vec<_> =
            stages.into_iter().filter_map(|(delay, stage)| Some((delay?, stage))).collect();
        schedule.sort_by_key(|&(delay, _)| delay);
        Self { schedule, since: now, passed: 0 }
    }

    /// Somebody is there, or something is moving.
    pub fn restart(&mut self, now: Duration) {
        (self.since, self.passed) = (now, 0);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.schedule.get(self.passed).map(|&(delay, _)| self.since + delay)
    }

    /// A stage whose time has come. Each comes once.
    pub fn next_stage(&mut self, now: Duration) -> Option<Stage> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        self.passed += 1;
        Some(self.schedule[self.passed - 1].1)
    }

    pub fn has_reached(&self, stage: Stage) -> bool {
        self.schedule[..self.passed].iter().any(|&(_, passed)| passed == stage)
    }
}
