//! Keeps the panel showing the latest frame, whatever happens to it.

use std::time::Duration;

use super::frame::{Frame, Light};
use super::link::{Link, OFF};
use super::model::Model;
use super::reset::Reset;
use super::wire::{self, Wiring};

const REFRESH: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(500);

enum State {
    /// Nothing is known of the panel: it may be missing, dark, or showing anything.
    Unknown,
    Resetting(Reset),
    Lit(Box<Link>),
    Off,
}

pub struct Panel<W> {
    wiring: W,
    model: Model,
    state: State,
    /// When to refresh, or to try again.
    due: Duration,
    fault: Option<String>,
}

impl<W: Wiring> Panel<W> {
    pub fn new(wiring: W, model: Model) -> Self {
        Self { wiring, model, state: State::Unknown, due: Duration::ZERO, fault: None }
    }

    /// Brings the panel as near to this frame and light as it can be now. Frames are never queued.
    pub fn present(&mut self, frame: &Frame, light: Light, now: Duration) {
        let contrast =
            if light == Light::Dim { self.model.contrast / 8 } else { self.model.contrast };
        let result = match (&mut self.state, light) {
            (State::Off, Light::Off) => return,
            (State::Unknown, _) if now < self.due => return,
            (State::Resetting(reset), _) => match reset.advance(&mut self.wiring, now) {
                Ok(false) => return,
                Ok(true) if light == Light::Off => self.switch_off(),
                Ok(true) => self.switch_on(frame, contrast, now),
                Err(error) => Err(error.to_string()),
            },
            (_, Light::Off) => self.switch_off(),
            (State::Unknown, _) if self.wiring.has_reset_line() => {
                match Reset::begin(&mut self.wiring) {
                    Ok(reset) => {
                        self.state = State::Resetting(reset);
                        return;
                    }
                    // A line that cannot be driven matters only if the panel stays silent.
                    Err(error) => {
                        self.switch_on(frame, contrast, now).map_err(|_| error.to_string())
                    }
                }
            }
            (State::Lit(link), _) => link
                .show(&mut self.wiring, frame, contrast)
                .and_then(|()| {
                    if now < self.due {
                        return Ok(());
                    }
                    self.due = now + REFRESH;
                    link.refresh(&mut self.wiring)
                })
                .map_err(|error| error.to_string()),
            (State::Unknown | State::Off, _) => self.switch_on(frame, contrast, now),
        };
        self.fault = result.err();
        if self.fault.is_some() {
            self.state = State::Unknown;
            self.due = now + if light == Light::Off { REFRESH } else { RETRY };
        }
    }

    /// When [`present`](Self::present) has work to do even if nothing changes.
    pub fn deadline(&self) -> Option<Duration> {
        match &self.state {
            State::Off => None,
            State::Resetting(reset) => Some(reset.deadline()),
            State::Unknown | State::Lit(_) => Some(self.due),
        }
    }

    /// Why the panel is not showing what it should.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Switches the panel off now, whatever is known of it.
    pub fn switch_off(&mut self) -> Result<(), String> {
        self.at_any_address(|wiring, address| wire::commands(wiring, address, OFF))?;
        self.state = State::Off;
        Ok(())
    }

    fn switch_on(&mut self, frame: &Frame, contrast: u8, now: Duration) -> Result<(), String> {
        let model = self.model;
        let link = self.at_any_address(|wiring, address| {
            Link::open(wiring, model, address, frame, contrast)
        })?;
        self.state = State::Lit(Box::new(link));
        self.due = now + REFRESH;
        Ok(())
    }

    fn at_any_address<T>(
        &mut self,
        attempt: impl Fn(&mut W, u8) -> Result<T, W::Error>,
    ) -> Result<T, String> {
        let known = if let State::Lit(link) = &self.state { Some(link.address()) } else { None };
        let mut failure = String::new();
        for address in (Model { address: known.or(self.model.address), ..self.model }).addresses() {
            match attempt(&mut self.wiring, address) {
                Ok(value) => return Ok(value),
                Err(error) => failure = error.to_string(),
            }
        }
        Err(failure)
    }
}
