//! The open screens, and the one place where buttons and time reach them.

use std::time::Duration;

use super::draw::Canvas;
use super::gesture::{Button, Contact, Gesture, Gestures};
use super::idle::{Idle, Stage};
use super::routes;
use super::screen::{Context, Go, Screen};
use super::screens::Attract;
use super::settings::{Counts, Settings};
use crate::display::oled::{Height, Light};

pub struct Ui {
    context: Context,
    /// Never empty. The last is the one that the visitor is at.
    screens: Vec<Box<dyn Screen>>,
    /// Shown over the screens until someone presses a button.
    attract: Option<Attract>,
    /// The tales that whole rounds have told, so that the next round tells others.
    attractions: usize,
    gestures: Gestures,
    idle: Idle,
    changed: bool,
}

impl Ui {
    pub fn new(settings: Settings, height: Height, counts: Counts, now: Duration) -> Self {
        let idle = Idle::new(&settings, now);
        let mut context = Context {
            now,
            settings,
            height,
            dials: counts,
            told: counts,
            held: [false; 4],
            is_attracting: false,
            is_next_to_menu: true,
        };
        let screens = routes::home(&mut context);
        Self {
            context,
            screens,
            attract: None,
            attractions: 0,
            gestures: Gestures::default(),
            idle,
            changed: true,
        }
    }

    pub fn handle(&mut self, button: Button, contact: Contact, now: Duration) {
        self.context.now = now;
        let mut gesture = self.gestures.contact(button, contact, now);
        if contact == Contact::Pressed {
            // The press that wakes the box does nothing else.
            if self.light() == Light::Off || self.attract.take().is_some() {
                self.gestures.mute();
                gesture = None;
            }
            self.idle.pressed(now);
        }
        self.context.held = self.gestures.held();
        self.on_top(|screen, context| screen.held_changed(context));
        if let Some(gesture) = gesture {
            self.gesture(gesture);
        }
    }

    /// Does whatever has come due.
    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        while let Some(gesture) = self.gestures.repeat(now) {
            self.gesture(gesture);
        }
        let (is_moving, is_due) = self
            .shown()
            .and_then(Screen::deadline)
            .map_or((false, false), |deadline| (true, deadline <= now));
        if let Some(attract) = &mut self.attract {
            self.changed |= is_due;
            if is_due && matches!(attract.tick(&mut self.context), Go::Back) {
                self.attractions = attract.next_number();
                self.attract = None;
                if let Some(rest) = self.context.settings.attract_again {
                    self.idle.attract_at(now + rest);
                }
            }
        } else if is_moving {
            self.idle.moved(now);
            if is_due {
                self.on_top(|screen, context| screen.tick(context));
            }
        }
        while let Some(stage) = self.idle.next_stage(now) {
            match stage {
                Stage::Return => {
                    self.context.dials = self.context.settings.start;
                    self.screens = routes::home(&mut self.context);
                }
                Stage::Attract => {
                    self.attract =
                        Some(Attract::new(routes::attraction, self.attractions, &mut self.context));
                }
                Stage::Dim | Stage::Sleep => {}
            }
            self.changed = true;
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        [self.gestures.deadline(), self.shown().and_then(Screen::deadline), self.idle.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    /// A new picture, if there may be one.
    pub fn redraw(&mut self) -> Option<Canvas> {
        std::mem::take(&mut self.changed).then(|| {
            self.context.is_attracting = self.attract.is_some();
            self.context.is_next_to_menu = self.screens.len() == 2;
            let mut canvas = Canvas::new(self.context.height);
            if let Some(screen) = self.shown() {
                screen.draw(&mut canvas, &self.context);
            }
            canvas
        })
    }

    pub fn light(&self) -> Light {
        match [Stage::Dim, Stage::Sleep]
            .map(|stage| self.attract.is_none() && self.idle.has_reached(stage))
        {
            [_, true] => Light::Off,
            [true, _] => Light::Dim,
            _ => Light::Bright,
        }
    }

    pub fn screen_name(&self) -> &'static str {
        self.shown().map_or("", Screen::name)
    }

    pub fn has_ended(&self) -> bool {
        self.shown().is_some_and(Screen::has_ended)
    }

    /// The counts that each puzzle's last tale began with.
    pub fn told(&self) -> Counts {
        self.context.told
    }

    fn shown(&self) -> Option<&dyn Screen> {
        self.attract
            .as_ref()
            .map(|attract| attract as &dyn Screen)
            .or(self.screens.last().map(AsRef::as_ref))
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.idle.pressed(self.context.now);
        self.on_top(|screen, context| screen.gesture(gesture, context));
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        self.changed = true;
        let Some(screen) = self.screens.last_mut() else { return };
        match act(screen.as_mut(), &mut self.context) {
            Go::Stay => return,
            Go::Mute => {}
            Go::Open(next) => self.screens.push(next),
            Go::Replace(next) => *screen = next,
            Go::Back => drop(self.screens.pop()),
        }
        if self.screens.is_empty() {
            self.screens = routes::home(&mut self.context);
        }
        self.gestures.mute();
    }
}
