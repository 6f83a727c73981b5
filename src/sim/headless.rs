//! The box on a virtual clock, which sleeps in no time but waits for the bus as a Pi would.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::Serialize;

use super::module::{Bus, Module, View};
use super::script::{Script, Step};
use crate::appliance::{Appliance, Config, Host, Store};
use crate::ui::{Button, Contact};

/// Nine clocks at a Pi's stock 100 kHz.
const BYTE_TIME: Duration = Duration::from_micros(90);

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
    /// All the bytes that have crossed the I2C bus, addresses included.
    pub wire_bytes: u64,
}

pub(super) struct Clock {
    pub bus: Bus,
    pub byte_time: Duration,
    pub slept: Duration,
    pub log: Vec<String>,
}

/// The host of one script.
struct Player<'a, F> {
    clock: &'a mut Clock,
    steps: std::slice::Iter<'a, Step>,
    next_step: Duration,
    watcher: F,
}

impl<F: FnMut(Duration, &Module)> Host for Player<'_, F> {
    fn now(&self) -> Duration {
        let on_the_bus =
            self.clock.byte_time.as_nanos() * u128::from(self.clock.bus.0.borrow().wire_bytes);
        self.clock.slept + Duration::from_nanos_u128(on_the_bus)
    }

    fn wait(&mut self, deadline: Option<Duration>) -> ControlFlow<(), Vec<(Button, Contact)>> {
        let now = self.now();
        (self.watcher)(now, &self.clock.bus.0.borrow());
        let wake =
            deadline.map_or(self.next_step, |deadline| deadline.min(self.next_step)).max(now);
        self.clock.slept += wake.saturating_sub(now);
        if wake < self.next_step {
            return ControlFlow::Continue(Vec::new());
        }
        let Some(&(contact, pause)) = self.steps.next() else {
            (self.watcher)(wake, &self.clock.bus.0.borrow());
            return ControlFlow::Break(());
        };
        self.next_step = wake + pause;
        ControlFlow::Continue(contact.into_iter().collect())
    }

    fn log(&mut self, line: &str) {
        self.clock.log.push(line.to_owned());
    }
}

impl Clock {
    fn player<'a, F>(&'a mut self, script: &'a Script, watcher: F) -> Player<'a, F> {
        Player { clock: self, steps: script.0.iter(), next_step: Duration::ZERO, watcher }
    }
}

/// A fresh box that saves nothing.
pub struct Simulator {
    pub(super) appliance: Appliance<Bus>,
    pub(super) clock: Clock,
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
        let module = self.clock.bus.0.borrow();
        let lit = module.controller.is_lit();
        Report {
            screen: self.appliance.ui.screen_name(),
            text: if lit { self.appliance.canvas.text.clone() } else { Vec::new() },
            ended: self.appliance.ui.has_ended(),
            lit,
            wire_bytes: module.wire_bytes,
        }
    }

    /// A box that has drawn nothing yet.
    pub(crate) fn with(config: &Config, store: Option<Store>) -> Self {
        let bus = Bus::new(config.panel);
        let mut clock = Clock {
            bus: bus.clone(),
            byte_time: BYTE_TIME,
            slept: Duration::ZERO,
            log: Vec::new(),
        };
        let appliance = Appliance::new(
            config,
            bus,
            store,
            &mut clock.player(&Script::default(), |_: Duration, _: &Module| {}),
        );
        Self { appliance, clock }
    }

    /// The watcher sees the module, and the time, after every turn of the loop.
    pub(crate) fn play(&mut self, script: &Script, watcher: impl FnMut(Duration, &Module)) {
        self.appliance.run(&mut self.clock.player(script, watcher));
    }

    pub(crate) fn view(&self) -> View {
        self.clock.bus.0.borrow().view()
    }
}
