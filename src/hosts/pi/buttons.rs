//! The four buttons: edges from the kernel in, debounced contacts out.

use std::io;
use std::time::Duration;

use gpiocdev::chip::Chip;
use rustix::time::{ClockId, clock_gettime};

use super::busy::{self, Busy};
use super::debounce::Debouncer;
use super::header;
use super::lines::Inputs;
use crate::engine::{Button, Contact};

/// A line that never stops chattering must not keep the loop from its frames.
const MOST_EDGES: usize = 4096;

/// The clock that the kernel stamps edges with.
pub fn now() -> Duration {
    clock_gettime(ClockId::Monotonic).try_into().unwrap_or_default()
}

struct Switch {
    pin: u8,
    button: Button,
    debouncer: Debouncer,
}

/// Each pin is used if it is free, so a busy one costs nothing but itself.
pub struct Buttons {
    chip: Chip,
    /// The lines of all the switches, or `None` if there are no switches.
    inputs: Option<Inputs>,
    switches: Vec<Switch>,
    /// The pins that have not been taken yet.
    waiting: Vec<(u8, Button)>,
}

/// What became of the pins that the buttons were waiting for.
#[derive(Default)]
pub struct Attempt {
    pub busy: Vec<Busy>,
    pub taken: Vec<(u8, Button)>,
    /// Those of the taken pins that are down already.
    pub stuck: Vec<(u8, Button)>,
}

impl Buttons {
    /// Takes no pin yet.
    pub fn new(pins: &[(u8, Button)]) -> io::Result<Self> {
        let chip = header::chip()?;
        Ok(Self { chip, inputs: None, switches: Vec::new(), waiting: pins.to_vec() })
    }

    /// After an error, the buttons must be made anew.
    pub fn take_free_pins(&mut self) -> io::Result<Attempt> {
        let busy = busy::among(&self.chip, self.waiting.iter().map(|&(pin, _)| pin))?;
        let is_free = |&mut (pin, _): &mut (u8, Button)| busy.iter().all(|busy| busy.pin != pin);
        let taken: Vec<_> = self.waiting.extract_if(.., is_free).collect();
        if taken.is_empty() {
            return Ok(Attempt { busy, ..Attempt::default() });
        }
        // A request cannot grow, so the lines are released and requested again. The switches keep
        // their debouncers, so a button that is held meanwhile stays held.
        self.inputs = None;
        let mut pins: Vec<_> = self.switches.iter().map(|switch| switch.pin).collect();
        pins.extend(taken.iter().map(|&(pin, _)| pin));
        let inputs = self.inputs.insert(Inputs::open(self.chip.path(), &pins)?);
        // The pull-ups need a moment to charge long wires.
        std::thread::sleep(Duration::from_millis(2));
        let mut stuck = Vec::new();
        for &(pin, button) in &taken {
            let is_down = inputs.is_down(pin)?;
            stuck.extend(is_down.then_some((pin, button)));
            self.switches.push(Switch { pin, button, debouncer: Debouncer::new(is_down) });
        }
        Ok(Attempt { busy, taken, stuck })
    }

    /// Returns `None` while every pin is busy.
    pub fn library(&self) -> Option<&'static str> {
        self.inputs.as_ref().map(Inputs::library)
    }

    pub fn has_taken_a_pin(&self) -> bool {
        !self.switches.is_empty()
    }

    pub fn has_several_pins(&self, button: Button) -> bool {
        self.switches.iter().filter(|switch| switch.button == button).count() > 1
    }

    /// Sleeps until an edge, a signal or the deadline. Returns the contacts in the order they were made.
    pub fn wait(&mut self, deadline: Duration) -> io::Result<Vec<(Button, Contact)>> {
        let Some(inputs) = &self.inputs else {
            std::thread::sleep(deadline.saturating_sub(now()));
            return Ok(Vec::new());
        };
        let deadline = self
            .switches
            .iter()
            .filter_map(|switch| switch.debouncer.deadline())
            .fold(deadline, Duration::min);
        let mut edges = Vec::from_iter(inputs.next_edge(deadline.saturating_sub(now()))?);
        // The time is read first: a level lasted until then only if no edge before it is unread.
        let sampled_at = now();
        while edges.len() < MOST_EDGES
            && let Some(edge) = inputs.next_edge(Duration::ZERO)?
        {
            edges.push(edge);
        }

        let mut contacts = Vec::new();
        for Switch { pin, button, debouncer } in &mut self.switches {
            for &edge in edges.iter().filter(|edge| edge.pin == *pin) {
                let settled_at = debouncer.deadline();
                contacts.extend(debouncer.edge(edge).map(|is_down| (settled_at, *button, is_down)));
            }
            let settled_at = debouncer.deadline();
            contacts.extend(
                debouncer
                    .sample(inputs.is_down(*pin)?, sampled_at)
                    .map(|is_down| (settled_at, *button, is_down)),
            );
        }
        contacts.sort_by_key(|&(settled_at, ..)| settled_at);
        Ok(contacts
            .into_iter()
            .map(|(_, button, is_down)| {
                (button, if is_down { Contact::Pressed } else { Contact::Released })
            })
            .collect())
    }
}
