//! A pulse on the reset line, timed without sleeping so that the buttons are read meanwhile.

use std::time::Duration;

use super::{Line, Wiring};

/// How long the line is held low, and how long the panel is then left alone. The datasheets ask
/// for microseconds, but some modules need this much, which u8g2 and Waveshare both allow.
pub const RESET_TIME: Duration = Duration::from_millis(100);

pub(super) struct Reset {
    is_released: bool,
    /// When the line's level has lasted long enough. It is timed from the call after the one that
    /// set it, because setting it may be slow.
    until: Option<Duration>,
}

impl Reset {
    pub fn begin(wiring: &mut dyn Wiring) -> Result<Self, String> {
        wiring.set_line(Line::Reset, false)?;
        Ok(Self { is_released: false, until: None })
    }

    /// Returns whether the panel is ready for commands.
    pub fn advance(&mut self, wiring: &mut dyn Wiring, now: Duration) -> Result<bool, String> {
        if now < *self.until.get_or_insert(now + RESET_TIME) {
            return Ok(false);
        }
        if self.is_released {
            return Ok(true);
        }
        wiring.set_line(Line::Reset, true)?;
        *self = Self { is_released: true, until: None };
        Ok(false)
    }

    pub fn deadline(&self) -> Duration {
        self.until.unwrap_or_default()
    }
}
