//! Notices a device that is there and will not open, which a restart may cure.
//!
//! systemd works out a service's groups and devices once, as it starts. If a driver loads after
//! that, its device appears and is refused to this process for good.

use std::io::{self, ErrorKind};
use std::time::Duration;

/// Long enough for udev to set a new device's permissions, even in a slow boot.
const RESTART_DELAY: Duration = Duration::from_secs(15);

/// A missing device and a held pin would be the same after a restart. Anything else may not.
pub fn is_lockout(error: &io::Error) -> bool {
    !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ResourceBusy)
}

#[derive(Default)]
pub struct Lockout {
    since: Option<Duration>,
}

impl Lockout {
    /// Returns whether the lockout has lasted long enough to call for a restart.
    pub fn update(&mut self, is_locked_out: bool, now: Duration) -> bool {
        self.since = is_locked_out.then(|| self.since.unwrap_or(now));
        self.since.is_some_and(|since| now >= since + RESTART_DELAY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unbroken_lockout_calls_for_a_restart() {
        let mut lockout = Lockout::default();
        let seen = [(0, true), (14, false), (16, true), (30, true), (31, true)];
        let restarts =
            seen.map(|(at, is_locked_out)| lockout.update(is_locked_out, Duration::from_secs(at)));
        assert_eq!(restarts, [false, false, false, false, true]);
    }
}
