//! Keys into buttons. Most terminals report no releases, so there a key is a tap, and holds have
//! keys of their own.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::engine::{Button, Contact, LONG_BACK};

/// Long enough to count as a hold, and to last until the keyboard's own repeat renews it.
const HOLD: Duration = Duration::from_millis(900);

pub fn quits(key: KeyEvent) -> bool {
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
    matches!(
        (key.code, is_control),
        (KeyCode::Char('q' | 'Q'), _) | (KeyCode::Char('c' | 'd'), true)
    )
}

pub struct Keys {
    reports_releases: bool,
    /// When to let go of each button that a hold key has pressed.
    holds: [Option<Duration>; 4],
}

impl Keys {
    pub fn new(reports_releases: bool) -> Self {
        Self { reports_releases, holds: [None; 4] }
    }

    pub fn contacts(&mut self, key: KeyEvent, now: Duration) -> Vec<(Button, Contact)> {
        let (button, is_hold) = match key.code {
            KeyCode::Up => (Button::Up, false),
            KeyCode::Down => (Button::Down, false),
            KeyCode::Enter | KeyCode::Right | KeyCode::Char(' ') => (Button::Select, false),
            KeyCode::Esc | KeyCode::Left | KeyCode::Backspace => (Button::Back, false),
            KeyCode::PageUp => (Button::Up, true),
            KeyCode::PageDown => (Button::Down, true),
            KeyCode::End => (Button::Select, true),
            KeyCode::Home => (Button::Back, true),
            _ => return Vec::new(),
        };
        let hold = &mut self.holds[button as usize];
        let contacts: &[_] = match (key.kind, is_hold) {
            (KeyEventKind::Release, true) | (KeyEventKind::Repeat, false) => &[],
            (KeyEventKind::Release, false) => &[Contact::Released],
            (_, true) => {
                let length = if button == Button::Back { LONG_BACK + HOLD } else { HOLD };
                *hold = Some(now + length);
                &[Contact::Pressed]
            }
            (KeyEventKind::Press, false) if self.reports_releases => &[Contact::Pressed],
            (KeyEventKind::Press, false) => &[Contact::Pressed, Contact::Released],
        };
        // A button's own key takes over from its hold key.
        let let_go = (!is_hold && hold.take().is_some()).then_some(Contact::Released);
        let_go.iter().chain(contacts).map(|&contact| (button, contact)).collect()
    }

    /// The holds that have run out.
    pub fn releases(&mut self, now: Duration) -> Vec<(Button, Contact)> {
        let holds = Button::ALL.into_iter().zip(&mut self.holds);
        holds
            .filter_map(|(button, hold)| {
                hold.take_if(|until| *until <= now).map(|_| (button, Contact::Released))
            })
            .collect()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.holds.into_iter().flatten().min()
    }
}
