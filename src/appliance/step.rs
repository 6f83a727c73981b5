//! The one step that the Pi, the terminal and the tests all repeat.

use std::path::PathBuf;
use std::time::Duration;

use super::config::Config;
use super::fault_log::{CALM_PERIOD, FaultLog};
use super::languages::{self, Lazy};
use super::pictures;
use super::saved::Store;
use super::sounding::Sounding;
use crate::display::{self, Display, Wiring};
use crate::engine::{Button, Contact, Engine, Preferences, Progress};
use crate::render::{Drawing, Touchable};
use crate::sound::Speaker;
use crate::view::{Speech, View};

/// What a host must do after a step.
pub struct Step {
    /// When to step again if no button moves.
    pub deadline: Option<Duration>,
    /// When the picture, the light or the sound changes next if no button moves. It leaves out the refreshes
    /// of the display, which the web page's display does not need because it cannot fail.
    #[cfg_attr(
        not(any(test, feature = "web")),
        expect(dead_code, reason = "only the page reads it")
    )]
    pub next_change: Option<Duration>,
    pub log: Vec<String>,
}

pub struct Appliance {
    pub engine: Engine,
    /// The latest picture.
    pub drawing: Drawing,
    /// In the engine's order.
    languages: Vec<Lazy>,
    sounding: Option<Sounding>,
    display: Box<dyn Display>,
    store: Option<Store>,
    display_fault: FaultLog,
    log: Vec<String>,
}

impl Appliance {
    /// With no folder for its state, the box saves nothing.
    pub fn new(
        config: &Config,
        wiring: impl Wiring + 'static,
        state_folder: Option<PathBuf>,
        now: Duration,
    ) -> Self {
        let settings = config.settings.clone();
        let mut log: Vec<_> =
            config.broken_puzzles.iter().map(|(_, why)| format!("leaving out {why}")).collect();
        log.extend(config.unshown_names());
        // A box that forgets each visitor's counts has nothing to remember.
        let state_folder = state_folder.filter(|_| !settings.is_an_exhibit());
        let store = state_folder.map(|folder| Store::open(&folder, config, &mut log));
        let (counts, preferences, progress) = match &store {
            Some(it) => {
                (it.counts.saved.clone(), it.preferences.saved.clone(), it.progress.saved.clone())
            }
            None => (config.starting_counts(), Preferences::default(), Progress::default()),
        };
        let series = store.as_ref().map(|it| it.series.saved).unwrap_or_default();
        let (for_the_engine, languages) = languages::all(config);
        Self {
            engine: Engine::new(
                settings,
                for_the_engine,
                counts,
                preferences,
                progress,
                series,
                now,
            ),
            drawing: Drawing::default(),
            languages,
            sounding: None,
            display: display::open(config.panel(), wiring),
            store,
            display_fault: FaultLog::until_calm_for(CALM_PERIOD),
            log,
        }
    }

    /// Waits until the users' own pictures are loaded. A host that cannot wait loads them by itself.
    pub fn load_pictures(&mut self, config: &Config) {
        self.log.extend(config.pictures().iter().filter_map(|it| pictures::show(it, it.load())));
    }

    /// Without a speaker the box is silent.
    pub fn connect(&mut self, speaker: impl Speaker + 'static) {
        self.sounding = Some(Sounding::new(Box::new(speaker)));
    }

    /// Handles the contacts since the last step, and shows the result. All are handled before the
    /// next frame is drawn, so none waits for more than one.
    pub fn step(&mut self, contacts: &[(Button, Contact)], now: Duration) -> Step {
        let words = &self.languages[self.engine.language()].words;
        let speech = self
            .sounding
            .as_mut()
            .map_or(Speech::Unavailable, |it| it.speech(&mut self.engine, words, now));
        let output = self.engine.step(contacts, speech, now);
        let (language, mut next_change) =
            (&self.languages[self.engine.language()], output.deadline);
        // Sound comes before the picture, which may take a tenth of a second to cross the bus.
        if let Some(sounding) = &mut self.sounding {
            let wake =
                sounding.perform((output.cues, output.plan), &self.engine, &language.words, now);
            next_change = next_change.into_iter().chain(wake).min();
            self.log.extend(sounding.log(now));
        }
        if let Some(view) = &output.view {
            self.drawing = language.renderer.compose(view);
            self.display.draw(&self.drawing);
        }
        self.display.present(output.light, now);
        let fault = self.display.fault().map(|cause| {
            format!("the panel does not answer: {cause}. Trying until it does; `talebox doctor` can say more")
        });
        self.log.extend(self.display_fault.update(fault, "the panel answers again", now));
        if let Some(store) = &mut self.store {
            store.save_if_due(&mut self.engine, now, &mut self.log);
        }
        let retry = self.store.as_ref().and_then(|store| store.retry_at);
        let deadline = [next_change, self.display.deadline(), retry].into_iter().flatten().min();
        Step { deadline, next_change, log: std::mem::take(&mut self.log) }
    }

    /// Does what a finger on a pixel means. The next step shows the result.
    #[cfg_attr(
        not(any(test, feature = "web")),
        expect(dead_code, reason = "only the page has fingers")
    )]
    pub fn touch(&mut self, x: i32, y: i32, now: Duration) {
        // A finger that does not wait for a move to be acted means the picture that comes after it.
        if !self.engine.skip_acting(now) {
            return;
        }
        let Some(view) = self.engine.view() else { return };
        match self.languages[self.engine.language()].renderer.compose(&view).touchable_at(x, y) {
            Some(Touchable::Entry(entry)) => self.engine.touch(entry, now),
            Some(Touchable::Hint(button)) => self.engine.tap(button, now),
            None if matches!(view, View::Page { .. } | View::Tale(_) | View::Night) => {
                self.engine.tap(Button::Select, now);
            }
            None => {}
        }
    }

    /// While the display is part of the way through its set-up, when it takes the next step.
    pub fn display_starts_at(&self) -> Option<Duration> {
        self.display.deadline().filter(|_| self.display.is_starting())
    }

    /// Leaves the display dark, since it would otherwise burn in its last picture.
    pub fn shut_down(mut self) {
        // A display that does not answer cannot be helped.
        self.display.switch_off().ok();
        if let Some(store) = &mut self.store {
            // This is a last try at a save that has failed before, and the log has that failure.
            store.save(&mut self.engine, &mut self.log).ok();
        }
    }
}
