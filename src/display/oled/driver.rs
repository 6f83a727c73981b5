//! Keeps the panel showing the latest frame, whatever happens to it.

use std::time::Duration;

use embedded_graphics::prelude::{OriginDimensions, Size};

use super::frame::Frame;
use super::link::{Link, OFF};
use super::model::Model;
use super::reset::Reset;
use super::wire::{self, Wiring};
use crate::display::Display;
use crate::render::Drawing;
use crate::vocabulary::Light;

const REFRESH_PERIOD: Duration = Duration::from_secs(1);
const RETRY_DELAY: Duration = Duration::from_millis(500);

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
    frame: Frame,
    state: State,
    /// When to refresh, or to try again.
    due: Duration,
    fault: Option<String>,
}

impl<W: Wiring> Panel<W> {
    pub fn new(wiring: W, model: Model) -> Self {
        let frame = Frame::new(model.height);
        Self { wiring, model, frame, state: State::Unknown, due: Duration::ZERO, fault: None }
    }

    fn switch_on(&mut self, contrast: u8, now: Duration) -> Result<(), String> {
        let (model, frame) = (self.model, self.frame.clone());
        let link = self.at_any_address(|wiring, address| {
            Link::open(wiring, model, address, &frame, contrast)
        })?;
        self.state = State::Lit(Box::new(link));
        self.due = now + REFRESH_PERIOD;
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

impl<W: Wiring> Display for Panel<W> {
    fn size(&self) -> Size {
        self.frame.size()
    }

    fn draw(&mut self, drawing: &Drawing) {
        let Ok(()) = drawing.draw(&mut self.frame);
        self.frame.scroll = drawing.scroll.to_le_bytes()[0];
    }

    fn present(&mut self, light: Light, now: Duration) {
        let contrast =
            if light == Light::Dim { self.model.contrast / 8 } else { self.model.contrast };
        let result = match (&mut self.state, light) {
            (State::Off, Light::Off) => return,
            (State::Unknown, _) if now < self.due => return,
            (State::Resetting(reset), _) => match reset.advance(&mut self.wiring, now) {
                Ok(false) => return,
                Ok(true) if light == Light::Off => self.switch_off(),
                Ok(true) => self.switch_on(contrast, now),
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
                    Err(error) => self.switch_on(contrast, now).map_err(|_| error.to_string()),
                }
            }
            (State::Lit(link), _) => {
                let mut sent = link.show(&mut self.wiring, &self.frame, contrast);
                if sent.is_ok() && now >= self.due {
                    self.due = now + REFRESH_PERIOD;
                    sent = link.refresh(&mut self.wiring);
                }
                sent.map_err(|error| error.to_string())
            }
            (State::Unknown | State::Off, _) => self.switch_on(contrast, now),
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
            State::Unknown | State::Lit(_) => Some(self.due),
        }
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn switch_off(&mut self) -> Result<(), String> {
        self.at_any_address(|wiring, address| wire::commands(wiring, address, OFF))?;
        self.state = State::Off;
        Ok(())
    }
}
