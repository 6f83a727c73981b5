//! Turns a fault that lasts into two lines of log: one when it begins, and one when it ends.

use std::time::Duration;

/// A loose wire comes and goes, and is one fault until its device has behaved for this long.
pub const CALM_PERIOD: Duration = Duration::from_mins(1);

/// By default a fault ends as soon as it is gone.
#[derive(Default)]
pub struct FaultLog {
    calm: Duration,
    /// While there is a fault, the earliest that it can end.
    ends: Option<Duration>,
}

impl FaultLog {
    /// A fault that comes and goes is one fault, until it has stayed away for this long.
    pub fn until_calm_for(calm: Duration) -> Self {
        Self { calm, ends: None }
    }

    /// The line to log, if the fault has just begun or ended.
    pub fn update(
        &mut self,
        fault: Option<String>,
        recovery: &str,
        now: Duration,
    ) -> Option<String> {
        match fault {
            Some(fault) => self.ends.replace(now + self.calm).is_none().then_some(fault),
            None => self.ends.take_if(|ends| now >= *ends).map(|_| recovery.to_owned()),
        }
    }
}
