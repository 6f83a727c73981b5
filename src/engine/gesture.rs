//! Presses and releases into gestures: taps, holds, and repeats that speed up.

use std::time::Duration;

pub use crate::view::Button;

const FIRST_REPEAT: Duration = Duration::from_millis(450);
const HOLD: Duration = Duration::from_millis(600);
/// Longer than a small child keeps a button down.
pub const LONG_BACK: Duration = Duration::from_secs(5);
const STUCK: Duration = Duration::from_secs(30);

/// From this many repeats on, some five seconds in, they come slower and count for more.
const STRIDING: u32 = 60;

/// What a debounced button has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Pressed,
    Released,
    /// It was down before anyone was listening, so it is no press.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Up or Down, as it goes down and then again while it is held.
    Step {
        up: bool,
        repeats: u32,
    },
    /// Select, released before it became a hold.
    Select,
    /// Select, held, and then again while it stays held.
    Hold {
        repeats: u32,
    },
    Back,
}

impl Gesture {
    /// For screens with no use for a hold, where a slow press must still count.
    pub fn selects(self) -> bool {
        matches!(self, Self::Select | Self::Hold { repeats: 0 })
    }
}

/// How much one repeat counts for.
pub fn stride(repeats: u32) -> u32 {
    if repeats < STRIDING { 1 } else { 10 }
}

fn interval(repeats: u32) -> Duration {
    Duration::from_millis(match repeats {
        0..5 => 180,
        5..15 => 100,
        15..STRIDING => 60,
        _ => 120,
    })
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Released,
    Down {
        since: Duration,
        next: Duration,
        repeats: u32,
    },
    /// Down, and ignored until it is released.
    Muted,
}

#[derive(Default)]
pub struct Gestures {
    states: [State; 4],
    /// While Back is down, when that becomes a long hold.
    long_back: Option<Duration>,
}

impl Gestures {
    pub fn contact(&mut self, button: Button, contact: Contact, now: Duration) -> Option<Gesture> {
        if button == Button::Back && contact != Contact::Pressed {
            self.long_back = None;
        }
        let state = &mut self.states[button as usize];
        let before = *state;
        match (contact, before) {
            (Contact::Released, _) => {
                *state = State::Released;
                let was_a_tap = matches!(before, State::Down { repeats: 0, .. });
                (button == Button::Select && was_a_tap).then_some(Gesture::Select)
            }
            (Contact::Stuck, _) => {
                *state = State::Muted;
                None
            }
            (Contact::Pressed, State::Down { .. } | State::Muted) => None,
            (Contact::Pressed, State::Released) => match button {
                Button::Back => {
                    *state = State::Muted;
                    self.long_back = Some(now + LONG_BACK);
                    Some(Gesture::Back)
                }
                Button::Select => {
                    *state = State::Down { since: now, next: now + HOLD, repeats: 0 };
                    None
                }
                Button::Up | Button::Down => {
                    *state = State::Down { since: now, next: now + FIRST_REPEAT, repeats: 1 };
                    Some(Gesture::Step { up: button == Button::Up, repeats: 0 })
                }
            },
        }
    }

    /// A repeat that is due. Those that a slow loop has missed are dropped.
    pub fn repeat(&mut self, now: Duration) -> Option<Gesture> {
        for (button, state) in Button::ALL.into_iter().zip(&mut self.states) {
            let State::Down { since, next, repeats } = *state else { continue };
            if now >= since + STUCK {
                *state = State::Muted;
            } else if now >= next {
                *state = State::Down { since, next: now + interval(repeats), repeats: repeats + 1 };
                return Some(match button {
                    Button::Select => Gesture::Hold { repeats },
                    _ => Gesture::Step { up: button == Button::Up, repeats },
                });
            }
        }
        None
    }

    /// Whether Back has just become a long hold. With another button down too it has not, since
    /// something is then lying on the box.
    pub fn is_long_back(&mut self, now: Duration) -> bool {
        let is_due = self.long_back.take_if(|due| now >= *due).is_some();
        is_due && self.held().into_iter().filter(|&is_held| is_held).count() == 1
    }

    /// Whether a button has been held for long enough to repeat.
    pub fn is_repeating(&self) -> bool {
        self.states.iter().any(|state| matches!(state, State::Down { repeats: 2.., .. }))
    }

    pub fn deadline(&self) -> Option<Duration> {
        let next_repeat = |state| match state {
            State::Down { next, .. } => Some(next),
            State::Released | State::Muted => None,
        };
        self.states.into_iter().filter_map(next_repeat).chain(self.long_back).min()
    }

    /// Ignores whatever is held now, so that a hold does not run on into another screen.
    pub fn mute(&mut self) {
        for state in self.states.iter_mut().filter(|state| matches!(state, State::Down { .. })) {
            *state = State::Muted;
        }
    }

    pub fn held(&self) -> [bool; 4] {
        self.states.map(|state| !matches!(state, State::Released))
    }
}
