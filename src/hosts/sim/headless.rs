//! The box on a virtual clock, which sleeps in no time but waits for the bus as a Pi would.

use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::image::Image;
use super::module::{Bus, Module};
use super::script::Script;
use crate::appliance::{Appliance, Config};

/// Nine clocks at a Pi's stock 100 kHz.
const I2C_BYTE_TIME: Duration = Duration::from_micros(90);

/// A config or a script is wrong. The message says where, and how to mend it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// What the box shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The screen's name. The first is `counts`.
    pub screen: &'static str,
    /// Each line in sight, with pictures put into words.
    pub text: Vec<String>,
    /// Whether a tale rests on its ending.
    pub ended: bool,
    /// Whether the panel is switched on.
    pub lit: bool,
    /// All the bytes that have crossed the bus, I2C addresses included.
    pub wire_bytes: u64,
}

/// A fresh box that saves nothing, and makes no sound.
pub struct Simulator {
    pub(crate) appliance: Appliance,
    pub(super) bus: Bus,
    pub(super) byte_time: Duration,
    pub(crate) log: Vec<String>,
    slept: Duration,
}

impl Simulator {
    /// Switches a box on, with the text of its config file.
    ///
    /// # Errors
    ///
    /// If the config is wrong.
    pub fn new(config: &str) -> Result<Self, Error> {
        let mut simulator =
            Self::with(&Config::parse(config).map_err(|error| Error(error.message))?, None);
        simulator.play(&Script::default(), |_, _| {});
        Ok(simulator)
    }

    /// Plays a script such as `up,hold:select:800,wait:5000`, going on from the one before.
    ///
    /// # Errors
    ///
    /// If the script is wrong.
    pub fn press(&mut self, script: &str) -> Result<(), Error> {
        self.play(&script.parse().map_err(Error)?, |_, _| {});
        Ok(())
    }

    /// What the box shows now.
    #[must_use]
    pub fn report(&self) -> Report {
        let module = self.bus.0.borrow();
        let lit = module.is_lit();
        Report {
            screen: self.appliance.engine.screen_name(),
            text: if lit { self.appliance.drawing.text.clone() } else { Vec::new() },
            ended: self.appliance.engine.has_ended(),
            lit,
            wire_bytes: module.wire_bytes,
        }
    }

    /// A box that has drawn nothing yet.
    pub(crate) fn with(config: &Config, state_folder: Option<PathBuf>) -> Self {
        let bus = Bus::new(config);
        let mut appliance = Appliance::new(config, bus.clone(), state_folder, Duration::ZERO);
        appliance.load_pictures(config);
        let byte_time =
            config.panel().spi.map_or(I2C_BYTE_TIME, |spi| Duration::from_secs(8) / spi.hertz);
        Self { appliance, bus, byte_time, log: Vec::new(), slept: Duration::ZERO }
    }

    /// The watcher sees the time and the module after every step of the box, and at the end.
    pub(crate) fn play(&mut self, script: &Script, mut watcher: impl FnMut(Duration, &Module)) {
        let mut cues = script.0.iter();
        let (mut contact, mut next_cue) = (None, Duration::ZERO);
        loop {
            let step = self.appliance.step(contact.take().as_slice(), self.now());
            self.log.extend(step.log);
            watcher(self.now(), &self.bus.0.borrow());
            let wake = step.deadline.map_or(next_cue, |deadline| deadline.min(next_cue));
            self.slept += wake.saturating_sub(self.now());
            if self.now() >= next_cue {
                let Some(&(next_contact, pause)) = cues.next() else { break };
                (contact, next_cue) = (next_contact, self.now() + pause);
            }
        }
        // An LCD takes a moment to start, and the last picture is the one that it then shows.
        while let Some(due) = self.appliance.display_starts_at() {
            self.slept += due.saturating_sub(self.now());
            let step = self.appliance.step(&[], self.now());
            self.log.extend(step.log);
        }
        watcher(self.now(), &self.bus.0.borrow());
    }

    pub(crate) fn now(&self) -> Duration {
        let on_the_bus = self.byte_time.as_nanos() * u128::from(self.bus.0.borrow().wire_bytes);
        self.slept + Duration::from_nanos_u128(on_the_bus)
    }

    pub(crate) fn view(&self) -> Image {
        self.bus.0.borrow().view()
    }
}
