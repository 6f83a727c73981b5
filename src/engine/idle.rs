//! What happens while nobody is there, and when.

use std::time::Duration;

use super::settings::Settings;

/// Where the box returns to its first screen, nothing runs on for longer than this without a press.
const ABANDONED_AFTER: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Back to the first screen and the starting counts, for the next visitor.
    Return,
    Attract,
    Dim,
    Sleep,
}

pub struct Idle {
    /// Every stage that is switched on, with its delay.
    delays: Vec<(Duration, Stage)>,
    /// The stages still to come, with their times.
    pending: Vec<(Duration, Stage)>,
    last_press: Duration,
}

impl Idle {
    pub fn new(settings: &Settings, now: Duration) -> Self {
        let stages = [
            (settings.return_after, Stage::Return),
            (settings.attract_after, Stage::Attract),
            (settings.sleep_after.map(|delay| delay / 2), Stage::Dim),
            (settings.sleep_after, Stage::Sleep),
        ];
        let delays =
            stages.into_iter().filter_map(|(delay, stage)| Some((delay?, stage))).collect();
        let mut idle = Self { delays, pending: Vec::new(), last_press: now };
        idle.pressed(now);
        idle
    }

    pub fn pressed(&mut self, now: Duration) {
        self.last_press = now;
        self.moved(now);
    }

    /// Something that a visitor started is moving, which puts every stage off.
    pub fn moved(&mut self, now: Duration) {
        self.pending.clear();
        for &(delay, stage) in &self.delays {
            let mut due = now + delay;
            if stage == Stage::Return {
                let abandoned = self.last_press + ABANDONED_AFTER;
                // A still screen keeps a delay that is longer than the limit.
                if delay <= ABANDONED_AFTER || now >= abandoned {
                    due = due.min(abandoned);
                }
            }
            self.pending.push((due, stage));
        }
    }

    /// Asks for one more round of the attract mode, unless somebody comes first.
    pub fn attract_at(&mut self, time: Duration) {
        self.pending.push((time, Stage::Attract));
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.pending.iter().map(|&(due, _)| due).min()
    }

    /// A stage whose time has come.
    pub fn next_stage(&mut self, now: Duration) -> Option<Stage> {
        let soonest = self.deadline().filter(|&deadline| deadline <= now)?;
        let place = self.pending.iter().position(|&(due, _)| due == soonest)?;
        Some(self.pending.remove(place).1)
    }

    pub fn has_reached(&self, stage: Stage) -> bool {
        let has = |stages: &[(Duration, Stage)]| stages.iter().any(|&(_, listed)| listed == stage);
        has(&self.delays) && !has(&self.pending)
    }
}
