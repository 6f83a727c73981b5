//! The four buttons: edges from the kernel in, debounced contacts out.

use std::io;
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use super::debounce::Debouncer;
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

pub struct Buttons {
    inputs: Inputs,
    switches: Vec<Switch>,
    /// Those that were down at the start.
    pub stuck: Vec<(u8, Button)>,
}

impl Buttons {
    pub fn open(pins: &[(u8, Button)]) -> io::Result<Self> {
        let inputs = Inputs::open(&pins.iter().map(|&(pin, _)| pin).collect::<Vec<_>>())?;
        // The pull-ups need a moment to charge long wires.
        std::thread::sleep(Duration::from_millis(2));
        let mut buttons = Self { inputs, switches: Vec::new(), stuck: Vec::new() };
        for &(pin, button) in pins {
            let is_down = buttons.inputs.is_down(pin)?;
            buttons.stuck.extend(is_down.then_some((pin, button)));
            buttons.switches.push(Switch { pin, button, debouncer: Debouncer::new(is_down) });
        }
        Ok(buttons)
    }

    pub fn library(&self) -> &'static str {
        self.inputs.library()
    }

    /// Sleeps until an edge, a signal or the deadline. Returns the contacts in the order they were made.
    pub fn wait(&mut self, deadline: Duration) -> io::Result<Vec<(Button, Contact)>> {
        let deadline = self
            .switches
            .iter()
            .filter_map(|switch| switch.debouncer.deadline())
            .fold(deadline, Duration::min);
        let mut edges = Vec::from_iter(self.inputs.next_edge(deadline.saturating_sub(now()))?);
        // The time is read first: a level lasted until then only if no edge before it is unread.
        let sampled_at = now();
        while edges.len() < MOST_EDGES
            && let Some(edge) = self.inputs.next_edge(Duration::ZERO)?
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
                    .sample(self.inputs.is_down(*pin)?, sampled_at)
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
