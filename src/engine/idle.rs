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

struct Timer {
    stage: Stage,
    delay: Duration,
    /// `None` once the stage has been reached.
    due: Option<Duration>,
}

pub struct Idle {
    /// One for each stage that is switched on.
    timers: Vec<Timer>,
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
        let mut timers = Vec::new();
        for (delay, stage) in stages {
            let Some(delay) = delay else { continue };
            // A box that has had no visitor yet has nothing to return from.
            let due = (stage != Stage::Return).then_some(now + delay);
            timers.push(Timer { stage, delay, due });
        }
        Self { timers, last_press: now }
    }

    /// Starts every timer afresh.
    pub fn pressed(&mut self, now: Duration) {
        self.last_press = now;
        for timer in &mut self.timers {
            timer.due = Some(now + timer.delay);
        }
    }

    /// The screen is moving, which puts every stage off. A return or an attract mode that has
    /// happened does not happen again, because the first screen may be a tale, which moves.
    pub fn moved(&mut self, now: Duration) {
        let abandoned = self.last_press + ABANDONED_AFTER;
        for timer in &mut self.timers {
            let due = now + timer.delay;
            timer.due = match timer.stage {
                Stage::Return | Stage::Attract if timer.due.is_none() => None,
                // A delay that is longer than the limit still holds for a screen that stops in time.
                Stage::Return if timer.delay <= ABANDONED_AFTER || now >= abandoned => {
                    Some(due.min(abandoned))
                }
                _ => Some(due),
            };
        }
    }

    /// Asks for one more round of the attract mode, unless somebody comes first.
    pub fn attract_at(&mut self, time: Duration) {
        for timer in self.timers.iter_mut().filter(|timer| timer.stage == Stage::Attract) {
            timer.due = Some(time);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.timers.iter().filter_map(|timer| timer.due).min()
    }

    /// A stage whose time has come.
    pub fn next_stage(&mut self, now: Duration) -> Option<Stage> {
        let soonest = self.deadline().filter(|&deadline| deadline <= now)?;
        let timer = self.timers.iter_mut().find(|timer| timer.due == Some(soonest))?;
        timer.due = None;
        Some(timer.stage)
    }

    pub fn has_reached(&self, stage: Stage) -> bool {
        self.timers.iter().any(|timer| timer.stage == stage && timer.due.is_none())
    }
}
