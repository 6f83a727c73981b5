//! Keeps a display of any family showing the latest picture, whatever happens to it.

use std::time::Duration;

use super::reset::Reset;
use super::{Display, Sent, Wiring};
use crate::render::Drawing;
use crate::view::Light;

const REFRESH_PERIOD: Duration = Duration::from_secs(1);
const RETRY_DELAY: Duration = Duration::from_millis(500);

/// What one family sends. After any error it is started again from its first step.
pub(super) trait Driver {
    fn draw(&mut self, drawing: &Drawing);

    /// Takes one step, counted from 0, of setting the display up, painting it and lighting it.
    /// Returns how long to wait before the next, if there is one.
    fn start(
        &mut self,
        wiring: &mut dyn Wiring,
        step: usize,
        light: Light,
    ) -> Result<Option<Duration>, String>;

    /// Sends what has changed.
    fn show(&mut self, wiring: &mut dyn Wiring, light: Light) -> Sent;

    /// Sends a part of everything again. A display that lost power for a moment gives no sign of
    /// it, so this is the only cure. On I2C it also finds out that a display has gone.
    fn refresh(&mut self, wiring: &mut dyn Wiring) -> Result<Refreshed, String>;

    fn switch_off(&mut self, wiring: &mut dyn Wiring) -> Sent;
}

#[derive(PartialEq, Eq)]
pub(super) enum Refreshed {
    Done,
    /// It is the turn of the whole set-up, which this family can repeat without a blink.
    StartAgain,
}

enum State {
    /// Nothing is known of the display: it may be missing, dark, or showing anything.
    Unknown,
    Resetting(Reset),
    /// `wait` is timed from the call after the step before, because a step may be slow.
    Starting {
        step: usize,
        wait: Option<Duration>,
    },
    Lit,
    Off,
}

pub(super) struct Panel<D> {
    driver: D,
    wiring: Box<dyn Wiring>,
    state: State,
    /// When to refresh, to take the next step, or to try again.
    due: Duration,
    fault: Option<String>,
}

impl<D: Driver> Panel<D> {
    pub fn new(driver: D, wiring: Box<dyn Wiring>) -> Self {
        Self { driver, wiring, state: State::Unknown, due: Duration::ZERO, fault: None }
    }

    fn start(&mut self, step: usize, light: Light, now: Duration) -> Sent {
        (self.state, self.due) = match self.driver.start(self.wiring.as_mut(), step, light)? {
            None => (State::Lit, now + REFRESH_PERIOD),
            wait => (State::Starting { step: step + 1, wait }, now),
        };
        Ok(())
    }

    fn keep_lit(&mut self, light: Light, now: Duration) -> Sent {
        self.driver.show(self.wiring.as_mut(), light)?;
        if now >= self.due {
            self.due = now + REFRESH_PERIOD;
            if self.driver.refresh(self.wiring.as_mut())? == Refreshed::StartAgain {
                return self.start(0, light, now);
            }
        }
        Ok(())
    }
}

impl<D: Driver> Display for Panel<D> {
    fn draw(&mut self, drawing: &Drawing) {
        self.driver.draw(drawing);
    }

    fn present(&mut self, light: Light, now: Duration) {
        let result = match (&mut self.state, light) {
            (State::Off, Light::Off) => return,
            (State::Starting { wait: wait @ Some(_), .. }, _) => {
                self.due = now + wait.take().unwrap_or_default();
                return;
            }
            (State::Unknown | State::Starting { .. }, _) if now < self.due => return,
            (State::Resetting(reset), _) => match reset.advance(self.wiring.as_mut(), now) {
                Ok(false) => return,
                Ok(true) if light == Light::Off => self.switch_off(),
                Ok(true) => self.start(0, light, now),
                Err(error) => Err(error),
            },
            (_, Light::Off) => self.switch_off(),
            (State::Unknown, _) if self.wiring.has_reset_line() => {
                match Reset::begin(self.wiring.as_mut()) {
                    Ok(reset) => {
                        self.state = State::Resetting(reset);
                        return;
                    }
                    // A line that cannot be driven matters only if the display stays silent.
                    Err(error) => self.start(0, light, now).map_err(|_| error),
                }
            }
            (&mut State::Starting { step, .. }, _) => self.start(step, light, now),
            (State::Lit, _) => self.keep_lit(light, now),
            (State::Unknown | State::Off, _) => self.start(0, light, now),
        };
        self.fault = result.err();
        if self.fault.is_some() {
            self.state = State::Unknown;
            self.due = now + if light == Light::Off { REFRESH_PERIOD } else { RETRY_DELAY };
        }
    }

    fn deadline(&self) -> Option<Duration> {
        match &self.state {
            State::Off => None,
            State::Resetting(reset) => Some(reset.deadline()),
            State::Unknown | State::Starting { .. } | State::Lit => Some(self.due),
        }
    }

    fn is_starting(&self) -> bool {
        matches!(self.state, State::Starting { .. })
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn switch_off(&mut self) -> Sent {
        self.driver.switch_off(self.wiring.as_mut())?;
        self.state = State::Off;
        Ok(())
    }
}
